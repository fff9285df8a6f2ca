//! The list of bodies.

use std::collections::BTreeMap;
use std::path::Path;

use super::materials::{Materials, read_surface};
use super::math::DIMENSIONS;
use super::names::Names;
use super::shapes::Shapes;
use super::state::{AxisLocks, BodyDef, BodyId, BodyType, Flight, MaterialId, Reports, SurfaceVelocity};
use super::values::{read_axes, set_angular};
use super::world::World;
use super::{Scene, SceneBody, SceneCharacter, dimension};
use crate::formats::dimensions::{BODY_FIELDS, check_fields};
use crate::formats::fields::{Fields, at, inside, list, mistyped, object, refusal};
use crate::formats::json::Json;
use crate::transient::Transient;
use crate::{Error, ErrorKind, Result};

/// A body that has been read, and still refers to others by name.
struct Entry<'a> {
    name: Option<&'a str>,
    key: u64,
    def: BodyDef,
    thrower: Option<&'a Json>,
    ignores: Option<&'a Json>,
    enabled: bool,
    asleep: bool,
    character: Option<SceneCharacter>,
}

/// What must wait until the whole list has been read, by the index of its body. Most bodies have none of it.
#[derive(Default)]
struct Waiting<'a> {
    thrown: BTreeMap<usize, (&'a Json, BodyDef)>,
    characters: Vec<(usize, SceneCharacter)>,
    ignores: Vec<(usize, &'a Json)>,
    disabled: Vec<usize>,
    sleepers: Vec<usize>,
}

/// Reads the list, and adds its bodies to the world. The `baked` ones are there already, and follow them. It also gives
/// the indices of those that start asleep, and the characters.
pub fn add(
    json: &Json,
    baked: Vec<SceneBody>,
    world: &mut World,
    materials: &Materials,
    folder: Option<&Path>,
) -> Result<(Vec<SceneBody>, Vec<usize>, Vec<SceneCharacter>)> {
    let (mut shapes, mut bodies, mut waiting) = (Shapes::new(materials, folder), Vec::new(), Waiting::default());
    let given_names = Transient(list(json, Scene::MAX_BODIES, |index, json| {
        let entry = object(json, |fields| read_body(fields, index, &mut shapes, materials))?;
        bodies.push(SceneBody::new(String::new(), BodyId::NONE, entry.key, &entry.def));
        match entry.thrower {
            Some(thrower) => drop(waiting.thrown.insert(index, (thrower, entry.def))),
            None => add_body(index, &entry.def, &mut bodies, world)?,
        }
        waiting.characters.extend(entry.character.map(|character| (index, character)));
        waiting.ignores.extend(entry.ignores.map(|names| (index, names)));
        waiting.disabled.extend((!entry.enabled).then_some(index));
        waiting.sleepers.extend(entry.asleep.then_some(index));
        Ok(entry.name)
    })?);
    // Names that were made between the bodies would leave holes in the heap when they are dropped.
    for (index, (body, name)) in bodies.iter_mut().zip(given_names.iter()).enumerate() {
        body.name = name.map_or_else(|| index.to_string(), String::from);
    }
    let listed = bodies.len();
    bodies.extend(baked);

    add_thrown(waiting.thrown, &mut bodies, listed, world)?;
    let mut characters = BTreeMap::new();
    for (index, character) in waiting.characters {
        let character = SceneCharacter { body: bodies[index].id, ..character };
        character.check(world).map_err(|error| at(index, &inside("character", &error)))?;
        characters.insert(bodies[index].key, character);
    }
    ignore_pairs(&waiting.ignores, &bodies, world)?;
    waiting.disabled.into_iter().try_for_each(|index| world.set_enabled(bodies[index].id, false))?;
    Ok((bodies, waiting.sleepers, characters.into_values().collect()))
}

fn add_body(index: usize, def: &BodyDef, bodies: &mut [SceneBody], world: &mut World) -> Result<()> {
    let key = bodies[index].key;
    if let Some(other) = world.find_body(key) {
        let listed = bodies.iter().position(|body| body.id == other);
        let owner = listed.map_or_else(|| "a body of the baked level".to_owned(), |owner| format!("bodies[{owner}]"));
        let cause = format!("is {key}, as is that of {owner}; ids must differ, and default to the index");
        return Err(Error::new(ErrorKind::Duplicate, "id", cause));
    }
    bodies[index].id = world.add_body(def)?;
    Ok(())
}

/// Adds the bodies that have a thrower, each after its own, whose handle it needs. The first `listed` are the file's.
fn add_thrown(
    mut thrown: BTreeMap<usize, (&Json, BodyDef)>,
    bodies: &mut [SceneBody],
    listed: usize,
    world: &mut World,
) -> Result<()> {
    let names = Names::new(bodies);
    let find = |(&index, &(name, _)): (&usize, &(&Json, BodyDef))| {
        Ok((index, names.resolve(name).map_err(|error| at(index, &inside("thrower", &error)))?))
    };
    let throwers: BTreeMap<usize, usize> = thrown.iter().map(find).collect::<Result<_>>()?;
    drop(names);
    for &first in throwers.keys() {
        let (mut chain, mut next) = (Vec::new(), first);
        while let Some((_, def)) = thrown.remove(&next) {
            chain.push((next, def));
            next = throwers[&next];
        }
        if bodies[next].id == BodyId::NONE {
            return Err(at(next, &refusal("thrower", "leads back to this body; it must be another")));
        }
        for (index, def) in chain.into_iter().rev() {
            let thrower = bodies[throwers[&index]].id;
            bodies[index].start.thrower = thrower;
            let def = BodyDef { thrower: Some(thrower), ..def };
            add_body(index, &def, &mut bodies[..listed], world).map_err(|error| at(index, &error))?;
        }
    }
    Ok(())
}

fn read_body<'a>(
    fields: &mut Fields<'a>,
    index: usize,
    shapes: &mut Shapes<'a>,
    materials: &Materials,
) -> Result<Entry<'a>> {
    let name = fields.optional("name")?;
    let body_type = fields.optional("type")?.unwrap_or(BodyType::Dynamic);
    let mut def = BodyDef::new(body_type, shapes.read_field(fields)?);
    let key = fields.optional("id")?.unwrap_or(index as u64);
    def.key = Some(key);
    fields.set("position", &mut def.position)?;
    fields.set("rotation", &mut def.rotation)?;
    fields.set("velocity", &mut def.velocity)?;
    set_angular(fields, "angular_velocity", &mut def.angular_velocity)?;
    fields.set("mass", &mut def.mass)?;
    fields.set("center_of_mass", &mut def.mass_override.center)?;
    set_angular(fields, "inertia", &mut def.mass_override.inertia)?;
    check_fields(fields, BODY_FIELDS, DIMENSIONS)?;
    dimension::read_body(fields, &mut def)?;
    read_material(fields, &mut def, materials)?;
    fields.with("surface_velocity", |json| object(json, |fields| read_conveyor(fields, &mut def.surface_velocity)))?;
    read_flight(fields, &mut def.flight)?;
    fields.set("layers", &mut def.filter.layers)?;
    fields.set("mask", &mut def.filter.mask)?;
    fields.with("locks", |json| object(json, |fields| read_locks(fields, &mut def.locks)))?;
    fields.set("can_sleep", &mut def.can_sleep)?;
    fields.with("reports", |json| object(json, |fields| read_reports(fields, &mut def.reports)))?;
    fields.set("projectile", &mut def.projectile)?;
    fields.set("sensor", &mut def.sensor)?;
    fields.set("sticky", &mut def.sticky)?;
    fields.set("cosmetic_spin", &mut def.cosmetic_spin)?;
    fields.set("release_fraction", &mut def.release_fraction)?;
    fields.set("fuse", &mut def.fuse)?;
    fields.set("user_data", &mut def.user_data)?;
    let character = fields.with("character", |json| object(json, SceneCharacter::read))?;
    let (enabled, asleep) = (fields.optional("enabled")?.unwrap_or(true), fields.optional("asleep")?.unwrap_or(false));
    let (thrower, ignores) = (fields.optional("thrower")?.flatten(), fields.optional("ignores")?);
    Ok(Entry { name, key, def, thrower, ignores, enabled, asleep, character })
}

fn ignore_pairs(lists: &[(usize, &Json)], bodies: &[SceneBody], world: &mut World) -> Result<()> {
    let names = Names::new(bodies);
    for &(index, json) in lists {
        let ignore = |_, name| match names.resolve(name)? {
            other if other == index => Err(mistyped(name, "the name of another body")),
            other => world.set_pair_ignored(bodies[index].id, bodies[other].id, true),
        };
        list(json, Scene::MAX_BODIES, ignore).map_err(|error| at(index, &inside("ignores", &error)))?;
    }
    Ok(())
}

/// This comes last, since any other edit may wake a body.
pub fn put_to_sleep(sleepers: &[usize], bodies: &[SceneBody], world: &mut World) -> Result<()> {
    for &index in sleepers {
        let refused = |_| refusal("asleep", "is true, but the body is static or is not allowed to sleep");
        world.put_to_sleep(bodies[index].id).map_err(|error| at(index, &refused(error)))?;
    }
    Ok(())
}

fn read_material(fields: &mut Fields, def: &mut BodyDef, materials: &Materials) -> Result<()> {
    def.material = materials.read_field(fields)?;
    let earlier = fields.asked();
    def.surface = read_surface(fields, def.surface)?;
    match fields.first_given_since(earlier).filter(|_| def.material != MaterialId::NONE) {
        Some(field) => Err(refusal(field, "would have no effect, as the body has a material; set it there")),
        None => Ok(()),
    }
}

fn read_flight(fields: &mut Fields, flight: &mut Flight) -> Result<()> {
    fields.set("gravity_scale", &mut flight.gravity_scale)?;
    fields.set("linear_damping", &mut flight.linear_damping)?;
    fields.set("angular_damping", &mut flight.angular_damping)?;
    fields.set("linear_drag", &mut flight.linear_drag)?;
    fields.set("quadratic_drag", &mut flight.quadratic_drag)?;
    fields.set("magnus", &mut flight.magnus)?;
    fields.set("integrator", &mut flight.integrator)
}

fn read_locks(fields: &mut Fields, locks: &mut AxisLocks) -> Result<()> {
    locks.linear = fields.with("linear", read_axes)?.unwrap_or_default();
    locks.angular = fields.with("angular", dimension::read_angular_locks)?.unwrap_or_default();
    Ok(())
}

fn read_conveyor(fields: &mut Fields, velocity: &mut SurfaceVelocity) -> Result<()> {
    fields.set("linear", &mut velocity.linear)?;
    set_angular(fields, "angular", &mut velocity.angular)
}

fn read_reports(fields: &mut Fields, reports: &mut Reports) -> Result<()> {
    fields.set("contacts", &mut reports.contacts)?;
    fields.set("persistence", &mut reports.persistence)?;
    fields.set("sleep", &mut reports.sleep)
}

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
use crate::{Error, ErrorKind, Result};

/// A body that has been read, and still refers to others by name.
struct Entry<'a> {
    name: String,
    def: BodyDef,
    thrower: Option<&'a Json>,
    ignores: Option<&'a Json>,
    enabled: bool,
    asleep: bool,
    character: Option<SceneCharacter>,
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
    let mut shapes = Shapes::new(materials, folder);
    let read = |index, json| object(json, |fields| read_body(fields, index, &mut shapes, materials));
    let mut entries = list(json, Scene::MAX_BODIES, read)?;
    check_keys(&entries, world)?;
    let (listed, mut ids) = (entries.len(), vec![BodyId::NONE; entries.len()]);
    for SceneBody { name, id, def } in baked {
        let enabled = world.body(id)?.is_enabled();
        entries.push(Entry { name, def, thrower: None, ignores: None, enabled, asleep: false, character: None });
        ids.push(id);
    }
    let throwers = find_throwers(&entries)?;

    for index in throwers_first(&throwers)?.into_iter().filter(|&index| index < listed) {
        let def = &mut entries[index].def;
        def.thrower = throwers[index].map(|thrower| ids[thrower]);
        ids[index] = world.add_body(def).map_err(|error| at(index, &error))?;
    }
    let mut characters = BTreeMap::new();
    for (index, entry) in entries.iter_mut().enumerate() {
        if let Some(character) = entry.character.take() {
            let character = SceneCharacter { body: ids[index], ..character };
            character.check(world).map_err(|error| at(index, &inside("character", &error)))?;
            characters.insert(entry.def.key, character);
        }
    }
    finish(&entries, &ids, world)?;
    let sleepers = (0..entries.len()).filter(|&index| entries[index].asleep).collect();
    let bodies = entries.into_iter().zip(ids).map(|(entry, id)| SceneBody { name: entry.name, id, def: entry.def });
    Ok((bodies.collect(), sleepers, characters.into_values().collect()))
}

fn read_body<'a>(
    fields: &mut Fields<'a>,
    index: usize,
    shapes: &mut Shapes<'a>,
    materials: &Materials,
) -> Result<Entry<'a>> {
    let name = fields.optional("name")?.map_or_else(|| index.to_string(), <&str>::into);
    let body_type = fields.optional("type")?.unwrap_or(BodyType::Dynamic);
    let mut def = BodyDef::new(body_type, shapes.read_field(fields)?);
    def.key = Some(fields.optional("id")?.unwrap_or(index as u64));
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
    Ok(Entry { name, def, thrower, ignores, enabled, asleep, character })
}

/// Makes the edits that need all the bodies to be there.
fn finish(entries: &[Entry], ids: &[BodyId], world: &mut World) -> Result<()> {
    let names = names_of(entries);
    for (index, (entry, &id)) in entries.iter().zip(ids).enumerate() {
        let ignore = |_, name| match ids[names.resolve(name)?] {
            other if other == id => Err(mistyped(name, "the name of another body")),
            other => world.set_pair_ignored(id, other, true),
        };
        let ignored = entry.ignores.map(|json| list(json, Scene::MAX_BODIES, ignore)).transpose();
        ignored.map_err(|error| at(index, &inside("ignores", &error)))?;
        world.set_enabled(id, entry.enabled)?;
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

fn check_keys(entries: &[Entry], world: &World) -> Result<()> {
    let mut owners = BTreeMap::new();
    for (index, key) in entries.iter().filter_map(|entry| entry.def.key).enumerate() {
        let baked = world.find_body(key).map(|_| "a body of the baked level".to_owned());
        if let Some(owner) = owners.insert(key, index).map(|owner| format!("bodies[{owner}]")).or(baked) {
            let cause = format!("is {key}, as is that of {owner}; ids must differ, and default to the index");
            return Err(at(index, &Error::new(ErrorKind::Duplicate, "id", cause)));
        }
    }
    Ok(())
}

fn names_of<'a>(entries: &'a [Entry]) -> Names<'a> {
    Names::new(entries.iter().map(|entry| &*entry.name))
}

fn find_throwers(entries: &[Entry]) -> Result<Vec<Option<usize>>> {
    let names = names_of(entries);
    let find = |(index, entry): (usize, &Entry)| {
        let thrower = entry.thrower.map(|name| names.resolve(name)).transpose();
        thrower.map_err(|error| at(index, &inside("thrower", &error)))
    };
    entries.iter().enumerate().map(find).collect()
}

/// The file's order, except that each thrower is moved ahead of what it throws, which needs its handle.
fn throwers_first(throwers: &[Option<usize>]) -> Result<Vec<usize>> {
    let mut order = Vec::with_capacity(throwers.len());
    let mut reached_from = vec![None; throwers.len()];
    for start in 0..throwers.len() {
        let placed = order.len();
        for index in std::iter::successors(Some(start), |&index| throwers[index]) {
            match reached_from[index].replace(start) {
                None => order.push(index),
                Some(earlier) if earlier < start => break,
                Some(_) => return Err(at(index, &refusal("thrower", "leads back to this body; it must be another"))),
            }
        }
        order[placed..].reverse();
    }
    Ok(order)
}

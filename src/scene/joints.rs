//! The list of joints.

use super::dimension::{JOINT_TYPES, PLAIN_JOINT};
use super::math::{DIMENSIONS, Pose, Real, ZERO};
use super::names::Names;
use super::state::{Freedom, JointDef, JointKind, Motor, Spring};
use super::world::World;
use super::{Scene, SceneBody, SceneJoint};
use crate::formats::dimensions::{self, JOINT_FIELDS, check_fields, check_word};
use crate::formats::fields::{Fields, FromJson, choice, list, mistyped, object, refusal};
use crate::formats::json::{Json, Value};
use crate::{Error, ErrorKind, Result};

/// Reads the fields of one type of joint. The number is the present distance between its anchors.
pub type Reader = fn(&mut Fields, Real) -> Result<JointKind>;

/// Reads the list, and adds its joints to the world.
pub fn add(json: &Json, world: &mut World, bodies: &[SceneBody]) -> Result<Vec<SceneJoint>> {
    let names = Names::new(bodies);
    let find = |name: &Json| Ok(&bodies[names.resolve(name)?]);
    list(json, Scene::MAX_JOINTS, |index, json| object(json, |fields| add_joint(fields, index, world, find)))
}

fn add_joint<'b>(
    fields: &mut Fields,
    index: usize,
    world: &mut World,
    find: impl Fn(&Json) -> Result<&'b SceneBody>,
) -> Result<SceneJoint> {
    let name = fields.optional("name")?.map_or_else(|| index.to_string(), <&str>::into);
    let key = fields.optional("id")?.unwrap_or(index as u64);
    if world.find_joint(key).is_some() {
        let cause = format!("is {key}, as is that of an earlier joint; ids must differ, and default to the index");
        return Err(Error::new(ErrorKind::Duplicate, "id", cause));
    }
    let read_type =
        |json| check_word(json, dimensions::JOINT_TYPES, DIMENSIONS).and_then(|()| choice(json, &JOINT_TYPES));
    let read_kind = fields.with("type", read_type)?.ok_or_else(|| fields.missing("type"))?;
    let body = fields.with("body", &find)?.ok_or_else(|| fields.missing("body"))?;
    let base = fields.with("base", |json| (!json.is_null()).then(|| find(json)).transpose())?.flatten();
    let base = base.map(|base| base.id);
    let mut def = JointDef { key: Some(key), ..JointDef::new(PLAIN_JOINT, body.id, base, body.start.position) };
    read_place(fields, &mut def)?;
    fields.set("collide", &mut def.collide)?;
    fields.set("break_force", &mut def.break_force)?;
    fields.set("break_torque", &mut def.break_torque)?;
    fields.set("user_data", &mut def.user_data)?;

    // The kind comes last, since its defaults depend on where the frames are.
    let id = world.add_joint(&def)?;
    let [from, to] = world.joint(id)?.frames();
    let kind = read_kind(fields, (to.position - from.position).length())?;
    if matches!(kind, JointKind::Distance(_)) && def.base_anchor.is_none() && def.frames.is_none() {
        return Err(fields.missing("base_anchor"));
    }
    world.set_joint_kind(id, &kind)?;
    Ok(SceneJoint { name, id, key })
}

fn read_place(fields: &mut Fields, def: &mut JointDef) -> Result<()> {
    fields.set("frames", &mut def.frames)?;
    let earlier = fields.asked();
    fields.set("anchor", &mut def.anchor)?;
    fields.set("base_anchor", &mut def.base_anchor)?;
    fields.set("axis", &mut def.axis)?;
    check_fields(fields, JOINT_FIELDS, DIMENSIONS)?;
    fields.set("normal", &mut def.normal)?;
    match fields.first_given_since(earlier).filter(|_| def.frames.is_some()) {
        Some(field) => Err(refusal(field, "would have no effect, as the joint has frames")),
        None => Ok(()),
    }
}

/// With no rule, it is a rod.
pub fn read_distance(fields: &mut Fields, length: Real) -> Result<JointKind> {
    let rule = read_freedom(fields, length)?;
    Ok(JointKind::Distance(if rule == Freedom::FREE { Freedom::between(length, length) } else { rule }))
}

/// A spring pulls towards `rest`, unless it has a target.
pub fn read_freedom(fields: &mut Fields, rest: Real) -> Result<Freedom> {
    let motor = |fields: &mut Fields| {
        Ok(Motor { speed: fields.optional("speed")?.unwrap_or(ZERO), max_force: fields.required("max_force")? })
    };
    let spring = |fields: &mut Fields| {
        let (target, damping) = (fields.optional("target")?.unwrap_or(rest), fields.optional("damping")?);
        Ok(Spring { target, stiffness: fields.required("stiffness")?, damping: damping.unwrap_or(ZERO) })
    };
    Ok(Freedom {
        limits: fields.optional("limits")?.flatten(),
        motor: fields.with("motor", |json| object(json, motor))?,
        spring: fields.with("spring", |json| object(json, spring))?,
    })
}

impl FromJson<'_> for Freedom {
    fn from_json(json: &Json) -> Result<Self> {
        if let Value::Object(_) = json.value() {
            return object(json, |fields| read_freedom(fields, ZERO));
        }
        choice(json, &[("free", Self::FREE), ("locked", Self::LOCKED)])
            .map_err(|_| mistyped(json, r#""free", "locked", or an object with any of limits, motor and spring"#))
    }
}

impl FromJson<'_> for Pose {
    fn from_json(json: &Json) -> Result<Self> {
        let mut pose = Self::IDENTITY;
        object(json, |fields| {
            fields.set("position", &mut pose.position)?;
            fields.set("rotation", &mut pose.rotation)
        })?;
        Ok(pose)
    }
}

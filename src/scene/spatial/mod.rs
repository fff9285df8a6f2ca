//! What only 3D scenes have.

mod baking;
mod mesh_file;
mod shapes;

pub use baking::bake_mesh;

use super::joints::{Reader, read_distance, read_freedom};
use super::math::{Quat, ZERO};
use super::state::{BodyDef, Freedom, JointKind, WorldDef};
use super::values::read_axes;
use crate::Result;
use crate::formats::dimensions::misshapen;
use crate::formats::fields::{Fields, FromJson};
use crate::formats::json::{Json, Value};

/// What a joint is until its own fields have been read.
pub const PLAIN_JOINT: JointKind = JointKind::Ball;

pub const JOINT_TYPES: [(&str, Reader); 7] = [
    ("fixed", |_, _| Ok(JointKind::Fixed)),
    ("ball", |_, _| Ok(JointKind::Ball)),
    ("hinge", |fields, _| read_freedom(fields, ZERO).map(JointKind::Hinge)),
    ("slider", |fields, _| read_freedom(fields, ZERO).map(JointKind::Slider)),
    ("distance", read_distance),
    ("cone_twist", |fields, _| {
        let (cone, twist) = (fields.required("cone")?, fields.optional("twist")?.unwrap_or(Freedom::FREE));
        Ok(JointKind::ConeTwist { cone, twist })
    }),
    ("six_axis", |fields, _| {
        let mut read = |name| fields.optional(name).map(|rules| rules.unwrap_or([Freedom::LOCKED; 3]));
        Ok(JointKind::SixAxis { linear: read("linear")?, angular: read("angular")? })
    }),
];

pub fn read_world(_: &mut Fields) -> Result<WorldDef> {
    Ok(WorldDef::default())
}

pub fn read_body(fields: &mut Fields, def: &mut BodyDef) -> Result<()> {
    fields.set("inertia_axes", &mut def.mass_override.inertia_axes)
}

pub fn read_rotation(json: &Json) -> Result<Quat> {
    FromJson::from_json(json).map(Quat::from_array)
}

pub fn read_angular_locks(json: &Json) -> Result<[bool; 3]> {
    if let Value::Bool(_) = json.value() { Err(misshapen(json, "a list of axes", 3)) } else { read_axes(json) }
}

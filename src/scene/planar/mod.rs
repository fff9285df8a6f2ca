//! What only 2D scenes have.

mod shapes;

use std::path::Path;

use super::BakeOptions;
use super::joints::{Reader, read_distance, read_freedom};
use super::level::Level;
use super::math::{Rot2, ZERO, real};
use super::state::{BodyDef, Freedom, JointKind, WorldDef};
use crate::Result;
use crate::formats::dimensions::misshapen;
use crate::formats::fields::{Fields, FromJson, mistyped, refusal};
use crate::formats::file;
use crate::formats::json::{Json, Value};

/// What a joint is until its own fields have been read.
pub const PLAIN_JOINT: JointKind = JointKind::Weld;

pub const JOINT_TYPES: [(&str, Reader); 6] = [
    ("weld", |_, _| Ok(JointKind::Weld)),
    ("pin", |fields, _| read_freedom(fields, ZERO).map(JointKind::Pin)),
    ("slider", |fields, _| read_freedom(fields, ZERO).map(JointKind::Slider)),
    ("distance", read_distance),
    ("wheel", |fields, _| {
        let (travel, turn) = (fields.required("travel")?, fields.optional("turn")?.unwrap_or(Freedom::FREE));
        Ok(JointKind::Wheel { travel, turn })
    }),
    ("three_axis", |fields, _| {
        let linear = fields.optional("linear")?.unwrap_or([Freedom::LOCKED; 2]);
        Ok(JointKind::ThreeAxis { linear, angular: fields.optional("angular")?.unwrap_or(Freedom::LOCKED) })
    }),
];

pub fn read_world(fields: &mut Fields) -> Result<WorldDef> {
    let mut def = WorldDef::default();
    fields.set("length_scale", &mut def.length_scale)?;
    Ok(def)
}

pub fn read_body(_: &mut Fields, _: &mut BodyDef) -> Result<()> {
    Ok(())
}

pub fn read_rotation(json: &Json) -> Result<Rot2> {
    /// In radians. A float of this size is within a thousandth of what was written.
    const MOST: f64 = 10_000.0;
    match f64::from_json(json)? {
        angle if angle.abs() <= MOST => Ok(Rot2::from_angle(real(angle))),
        _ => Err(mistyped(json, format_args!("from -{MOST} to {MOST} radians"))),
    }
}

pub fn read_angular_locks(json: &Json) -> Result<bool> {
    if let Value::List(_) = json.value() { Err(misshapen(json, "true or false", 2)) } else { bool::from_json(json) }
}

pub fn bake_mesh(path: &Path, _: &BakeOptions) -> Result<Level> {
    Err(file::named(path, &refusal("", "is a 3D mesh; a 2D level is baked from a scene")))
}

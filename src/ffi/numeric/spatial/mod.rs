//! What differs in 3D. The header has each alias and constant of this file spelt out.

mod height_field;
pub mod joint;
pub mod mass;
mod mesh_file;
pub mod shape;
pub mod vector;

use self::vector::{CaromQuat, CaromVec3};
use super::engine::WorldDef;
use super::engine::math::LengthScale;
use super::{Only2d, Scalar, ZERO};

pub type CaromVector = CaromVec3;
pub type CaromRotation = CaromQuat;
pub type CaromSpin = CaromVec3;
pub const CONTACT_POINTS: usize = 4;
pub const FREEDOMS: usize = 6;

pub fn length_scale_of(_def: &WorldDef) -> Only2d<Scalar> {
    Only2d::new(ZERO)
}

pub fn edited_length_scale(_given: Only2d<Scalar>, before: LengthScale) -> LengthScale {
    before
}

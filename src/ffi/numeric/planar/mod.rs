//! What differs in 2D. The header has each alias and constant of this file spelt out.

pub mod joint;
pub mod mass;
mod one_way;
pub mod shape;
pub mod vector;

use self::vector::{CaromRot2, CaromVec2};
use super::engine::WorldDef;
use super::engine::math::LengthScale;
use super::world::edited;
use super::{Only2d, Scalar, to_scalar};

pub type CaromVector = CaromVec2;
pub type CaromRotation = CaromRot2;
pub type CaromSpin = Scalar;
pub const CONTACT_POINTS: usize = 2;
pub const FREEDOMS: usize = 3;

pub fn length_scale_of(def: &WorldDef) -> Only2d<Scalar> {
    Only2d::new(to_scalar(def.length_scale))
}

pub fn edited_length_scale(given: Only2d<Scalar>, before: LengthScale) -> LengthScale {
    given.get().map_or(before, |given| edited(given, before))
}

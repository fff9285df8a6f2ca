//! Vectors and rotations in a plane.

mod rotation;
mod spin;
mod vector;
mod wide;
mod wire;

use super::*;

pub use number::Vec2;
pub use rotation::Rot2;

pub(crate) use number::planar_direction as direction;
pub(crate) use rotation::{chord_between, mirrored_turn, renormalized, share_of_turn, turn, turn_between};
pub(crate) use spin::*;
pub(crate) use vector::*;
pub(crate) use wide::WideVec;

/// The components of a [`Vector`].
pub const DIMENSIONS: usize = 2;

/// A point or a direction.
pub type Vector = Vec2;
/// How a frame is turned.
pub type Rotation = Rot2;
/// An angular velocity, a torque or an angular impulse, counter-clockwise.
pub type Spin = Real;
/// The game's units of length in a metre.
pub type LengthScale = Real;

/// The length scale of a world that works in metres.
pub(crate) const METRES: LengthScale = ONE;

/// What a rotation must be, for messages.
pub(crate) const ROTATION_FORM: &str = "a pair [cos, sin]";

//! Vectors and rotations in space.

mod quads;
mod spin;
mod stretched;
mod vector;
mod wide;
mod wire;

use super::*;

pub use number::{Mat3, Quat, Vec3};

pub(crate) use number::direction;
pub(crate) use quads::QuadVec;
pub(crate) use spin::*;
pub(crate) use stretched::Stretched;
pub(crate) use vector::*;
pub(crate) use wide::{WideQuat, WideVec};

/// The components of a [`Vector`].
pub const DIMENSIONS: usize = 3;

/// A point or a direction.
pub type Vector = Vec3;
/// How a frame is turned.
pub type Rotation = Quat;
/// An angular velocity, a torque or an angular impulse, in world axes.
pub type Spin = Vec3;
/// The game's units of length in a metre.
pub type LengthScale = Metre;

/// The one length scale that a 3D world has. Multiplying by it changes nothing, and costs nothing.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Metre;

impl std::ops::Mul<Metre> for Real {
    type Output = Self;

    #[inline(always)]
    fn mul(self, _: Metre) -> Self {
        self
    }
}

/// The length scale of a world that works in metres.
pub(crate) const METRES: LengthScale = Metre;

/// What a rotation must be, for messages.
pub(crate) const ROTATION_FORM: &str = "a quaternion [x, y, z, w]";

//! A position and a rotation.

use super::{Rotation, Vector};
use crate::wire::wire_struct;

/// Where a frame is, and how it is turned.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Pose {
    /// The frame's origin.
    pub position: Vector,
    /// Of unit length.
    pub rotation: Rotation,
}

wire_struct!(Pose { position, rotation });

impl Pose {
    /// At the origin and not turned.
    pub const IDENTITY: Self = Self { position: Vector::ZERO, rotation: Rotation::IDENTITY };

    /// Takes a point out of this frame.
    #[inline]
    pub fn transform(&self, local: Vector) -> Vector {
        self.position + self.rotation * local
    }

    /// Takes a point into this frame.
    #[inline]
    pub fn localize(&self, point: Vector) -> Vector {
        self.rotation.conjugate() * (point - self.position)
    }

    /// This pose as seen from `frame`.
    #[inline]
    pub fn relative_to(&self, frame: &Self) -> Self {
        Self { position: frame.localize(self.position), rotation: frame.rotation.conjugate() * self.rotation }
    }

    /// Takes a pose out of this frame.
    #[inline]
    pub fn compose(&self, local: &Self) -> Self {
        Self { position: self.transform(local.position), rotation: self.rotation * local.rotation }
    }
}

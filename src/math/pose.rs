//! A position and a rotation.

use super::{Quat, Vec3};

/// Where a frame is, and how it is turned.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Pose {
    /// The frame's origin.
    pub position: Vec3,
    /// A unit quaternion.
    pub rotation: Quat,
}

impl Pose {
    /// At the origin and not turned.
    pub const IDENTITY: Self = Self { position: Vec3::ZERO, rotation: Quat::IDENTITY };

    /// Takes a point out of this frame.
    #[inline]
    pub fn transform(&self, local: Vec3) -> Vec3 {
        self.position + self.rotation * local
    }

    /// Takes a point into this frame.
    #[inline]
    pub fn localize(&self, point: Vec3) -> Vec3 {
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

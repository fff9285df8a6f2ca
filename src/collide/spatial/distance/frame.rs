//! A pose as a matrix, and directions that keep their precision at any length.

use super::math::{Mat3, Pose, Vec3, direction, largest, unit_scale};

/// A pose that is cheap to apply many times.
#[derive(Clone, Copy)]
pub struct Frame {
    pub axes: Mat3,
    pub position: Vec3,
}

impl Frame {
    #[inline]
    pub fn new(pose: &Pose) -> Self {
        Self { axes: Mat3::from_quat(pose.rotation), position: pose.position }
    }

    /// Takes a direction out of the frame.
    #[inline]
    pub fn rotate(&self, local: Vec3) -> Vec3 {
        self.axes * local
    }

    /// Takes a direction into the frame.
    #[inline]
    pub fn unrotate(&self, v: Vec3) -> Vec3 {
        Vec3::new(self.axes.x_axis.dot(v), self.axes.y_axis.dot(v), self.axes.z_axis.dot(v))
    }

    /// Takes a point out of the frame.
    #[inline]
    pub fn transform(&self, local: Vec3) -> Vec3 {
        self.position + self.rotate(local)
    }

    /// The outer frame as seen from this one.
    #[inline]
    pub fn inverse(&self) -> Self {
        Self { axes: self.axes.transpose(), position: -self.unrotate(self.position) }
    }
}

/// The same direction, at a length whose products stay in range.
#[inline]
pub fn rescaled(v: Vec3) -> Vec3 {
    v * unit_scale(largest(v))
}

/// The direction of `v`, to full precision however short it is.
#[inline]
pub fn unit(v: Vec3) -> Option<Vec3> {
    direction(rescaled(v)).map(|(unit, _)| unit)
}

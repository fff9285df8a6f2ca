//! Poses, and the vectors and rotations of this dimension.

pub use super::dimension::vector::{from_spin, to_spin};
pub use super::dimension::{CaromRotation, CaromSpin, CaromVector};
use super::engine::Pose;

/// Where a frame is, and how it is turned.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct CaromPose {
    /// The frame's origin.
    pub position: CaromVector,
    /// From the frame's axes to the world's.
    pub rotation: CaromRotation,
}

impl From<CaromPose> for Pose {
    fn from(pose: CaromPose) -> Self {
        Self { position: pose.position.into(), rotation: pose.rotation.into() }
    }
}

impl From<Pose> for CaromPose {
    fn from(pose: Pose) -> Self {
        Self { position: pose.position.into(), rotation: pose.rotation.into() }
    }
}

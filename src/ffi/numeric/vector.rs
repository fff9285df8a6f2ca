//! Vectors, rotations and poses, and the range of the numbers in them.

use super::{Scalar, call, to_real, to_scalar};
use crate::ffi::engine::math::range;
use crate::ffi::engine::{Pose, Quat, Vec3};
use crate::ffi::pointer::{Growable, put_sized};
use crate::ffi::result::CaromResult;

/// A point or a direction.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct CaromVec3 {
    pub x: Scalar,
    pub y: Scalar,
    pub z: Scalar,
}

/// A rotation, as a unit quaternion. One of a length from 0.5 to 2 is normalised, and any other is refused.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct CaromQuat {
    pub x: Scalar,
    pub y: Scalar,
    pub z: Scalar,
    pub w: Scalar,
}

/// Where a frame is, and how it is turned.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct CaromPose {
    /// The frame's origin.
    pub position: CaromVec3,
    /// From the frame's axes to the world's.
    pub rotation: CaromQuat,
}

impl From<CaromVec3> for Vec3 {
    fn from(CaromVec3 { x, y, z }: CaromVec3) -> Self {
        Self::from_array([x, y, z].map(to_real))
    }
}

impl From<Vec3> for CaromVec3 {
    fn from(vector: Vec3) -> Self {
        let [x, y, z] = vector.to_array().map(to_scalar);
        Self { x, y, z }
    }
}

impl From<CaromQuat> for Quat {
    fn from(CaromQuat { x, y, z, w }: CaromQuat) -> Self {
        Self::from_array([x, y, z, w].map(to_real))
    }
}

impl From<Quat> for CaromQuat {
    fn from(rotation: Quat) -> Self {
        let [x, y, z, w] = rotation.to_array().map(to_scalar);
        Self { x, y, z, w }
    }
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

/// The range of input that a library's number type accepts. It may grow.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct CaromLimits {
    /// The least size of a shape.
    pub min_size: Scalar,
    /// The greatest size of a shape, and the greatest coordinate within one.
    pub max_size: Scalar,
    /// The greatest coordinate of a body.
    pub max_position: Scalar,
    /// The least mass.
    pub min_mass: Scalar,
    /// The greatest mass.
    pub max_mass: Scalar,
    /// The greatest component of a velocity.
    pub max_speed: Scalar,
    /// The greatest component of an angular velocity.
    pub max_spin: Scalar,
    /// The greatest component of gravity.
    pub max_acceleration: Scalar,
    /// The greatest component of a force, torque or impulse.
    pub max_force: Scalar,
}

impl Growable for CaromLimits {
    const LEAST_SIZE: usize = std::mem::offset_of!(Self, max_spin);
}

/// Gets the range of input that this library accepts. `size` is `sizeof *limits`.
#[unsafe(export_name = symbol!("get_limits"))]
pub unsafe extern "C" fn carom_get_limits(limits: *mut CaromLimits, size: usize) -> CaromResult {
    call(|| {
        let value = CaromLimits {
            min_size: to_scalar(range::MIN_SIZE),
            max_size: to_scalar(range::MAX_SIZE),
            max_position: to_scalar(range::MAX_POSITION),
            min_mass: to_scalar(range::MIN_MASS),
            max_mass: to_scalar(range::MAX_MASS),
            max_speed: to_scalar(range::MAX_SPEED),
            max_spin: to_scalar(range::MAX_SPIN),
            max_acceleration: to_scalar(range::MAX_ACCELERATION),
            max_force: to_scalar(range::MAX_FORCE),
        };
        // SAFETY: the caller gives the size of its struct.
        unsafe { put_sized("limits", limits, size, value) }
    })
}

//! Vectors and rotations in 3D.

use super::super::engine::{Quat, Vec3};
use super::super::{Only2d, Scalar, ZERO, to_real, to_scalar};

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

impl CaromVec3 {
    pub fn to_array(self) -> [Scalar; 3] {
        [self.x, self.y, self.z]
    }
}

impl From<CaromVec3> for Vec3 {
    fn from(vector: CaromVec3) -> Self {
        Self::from_array(vector.to_array().map(to_real))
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

pub fn to_spin(spin: CaromVec3) -> Vec3 {
    spin.into()
}

pub fn from_spin(spin: Vec3) -> CaromVec3 {
    spin.into()
}

pub fn angle_of(_rotation: Quat) -> Only2d<Scalar> {
    Only2d::new(ZERO)
}

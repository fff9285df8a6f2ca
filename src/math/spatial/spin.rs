//! Spins and torques in space, under the names that code for either dimension uses.

use super::{Mat3, Quat, Real, Vec3};

/// The parts of a spin.
pub const SPIN_AXES: usize = 3;
pub const NO_SPIN: Vec3 = Vec3::ZERO;

/// A linear map between spins or torques.
pub type SpinMap = Mat3;

pub const NO_MAP: SpinMap = Mat3::ZERO;

/// The velocity that a spin gives the end of an arm.
#[inline(always)]
pub fn swirl(spin: Vec3, arm: Vec3) -> Vec3 {
    spin.cross(arm)
}

/// The torque of a force at the end of an arm.
#[inline(always)]
pub fn moment(arm: Vec3, force: Vec3) -> Vec3 {
    arm.cross(force)
}

/// The magnitude.
#[inline(always)]
pub fn spin_rate(spin: Vec3) -> Real {
    spin.length()
}

#[inline(always)]
pub fn spin_dot(a: Vec3, b: Vec3) -> Real {
    a.dot(b)
}

/// Takes a spin out of a turned frame.
#[inline(always)]
pub fn rotate_spin(rotation: Quat, spin: Vec3) -> Vec3 {
    rotation * spin
}

/// The part of a spin that is about a unit vector.
#[inline(always)]
pub fn spin_about(spin: Vec3, axis: Vec3) -> Real {
    spin.dot(axis)
}

#[inline(always)]
pub fn spin_parts(spin: Vec3) -> [Real; SPIN_AXES] {
    spin.to_array()
}

#[inline(always)]
pub fn spin_of_parts(parts: [Real; SPIN_AXES]) -> Vec3 {
    Vec3::from_array(parts)
}

#[inline(always)]
pub fn transposed(map: &SpinMap) -> SpinMap {
    map.transpose()
}

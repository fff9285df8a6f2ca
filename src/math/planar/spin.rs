//! Spins and torques in a plane. Each is one number, about the axis that points out of it.

use super::{Real, Rot2, Vec2, ZERO};

/// The parts of a spin.
pub const SPIN_AXES: usize = 1;
pub const NO_SPIN: Real = ZERO;

/// A linear map between spins or torques.
pub type SpinMap = Real;

pub const NO_MAP: SpinMap = ZERO;

/// The velocity that a spin gives the end of an arm.
#[inline(always)]
pub fn swirl(spin: Real, arm: Vec2) -> Vec2 {
    arm.perp() * spin
}

/// The torque of a force at the end of an arm.
#[inline(always)]
pub fn moment(arm: Vec2, force: Vec2) -> Real {
    arm.perp_dot(force)
}

/// The magnitude.
#[inline(always)]
pub fn spin_rate(spin: Real) -> Real {
    spin.abs()
}

#[inline(always)]
pub fn spin_dot(a: Real, b: Real) -> Real {
    a * b
}

/// A spin is the same in every frame.
#[inline(always)]
pub fn rotate_spin(_rotation: Rot2, spin: Real) -> Real {
    spin
}

/// Nothing turns about a vector that lies in the plane.
#[inline(always)]
pub fn spin_about(_spin: Real, _axis: Vec2) -> Real {
    ZERO
}

#[inline(always)]
pub fn spin_parts(spin: Real) -> [Real; SPIN_AXES] {
    [spin]
}

#[inline(always)]
pub fn spin_of_parts([spin]: [Real; SPIN_AXES]) -> Real {
    spin
}

#[inline(always)]
pub fn transposed(map: &SpinMap) -> SpinMap {
    *map
}

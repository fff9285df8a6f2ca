//! Torque-free rotation, which in a plane is steady.

use super::math::{Real, Rot2, turn};
use super::state::Inertia;

/// The rotation and spin after `time`.
#[inline(always)]
pub fn tumble(_inertia: &Inertia, rotation: Rot2, spin: Real, time: Real, _horizon: Real) -> (Rot2, Real) {
    (turn(spin * time) * rotation, spin)
}

/// The fastest that a body ever spins as it flies from this state.
#[inline]
pub fn greatest_spin(_inertia: &Inertia, _rotation: Rot2, spin: Real) -> Real {
    spin.abs()
}

/// The rate of turning that moves a body's points of contact.
#[inline]
pub fn wobble(_inertia: &Inertia, _rotation: Rot2, spin: Real) -> Real {
    spin.abs()
}

/// The acceleration of a point of the surface towards the centre, over its distance from there.
#[inline]
pub fn surface_bend(_inertia: &Inertia, _rotation: Rot2, _spin: Real, rate: Real, _kick: Real) -> Real {
    rate * rate
}

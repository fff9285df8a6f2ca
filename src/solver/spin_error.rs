//! The energy that a solve gives a tumbling body for nothing.
//!
//! A solve takes a body's inertia as it is at the start, and its wobble as a steady torque. For a free body the work of
//! that torque makes up for the turn of the inertia. Once contacts or joints change the motion, it no longer does.

use super::math::{HALF, ONE, Real, Rotation, Spin, spin_dot};
use super::state::Inertia;

/// For one kilogram. `end` is the last rotation and spin. `wobble` is how the spin would change in free flight.
pub fn unpaid_spin_energy(
    inertia: &Inertia,
    start: Rotation,
    end: (Rotation, Spin),
    wobble: Spin,
    mean_spin: Spin,
) -> Real {
    let [wobble, mean_spin, assumed] = [wobble, mean_spin, end.1].map(|spin| inertia.unscale(start, ONE, spin));
    let real = inertia.unscale(end.0, ONE, end.1);
    spin_dot(wobble, mean_spin) + spin_dot(real - assumed, real + assumed) * HALF
}

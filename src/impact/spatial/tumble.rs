//! Torque-free rotation, as a function of time.
//!
//! A ball turns steadily, and a symmetric top has a closed form: it spins about its axis, which circles the angular
//! momentum. For any other body the energy is split into a part that turns it about the momentum, which is exact, and
//! two that turn it about principal axes, taken in turn (Dullweber, Leimkuhler and McLachlan, 1997). Each part keeps
//! the angular momentum exactly, and a last small turn puts back the energy that the splitting moved.

use super::math::{HALF, ONE, Quat, Real, TWO, Vec3, ZERO, max, real, tolerance, turn};
use super::state::{Inertia, Symmetry};

/// The rotation and spin after `time`. `horizon` is the longest time that will be asked for from this start.
#[inline]
pub fn tumble(inertia: &Inertia, rotation: Quat, spin: Vec3, time: Real, horizon: Real) -> (Quat, Vec3) {
    match inertia.symmetry {
        Symmetry::Round => (turn(spin * time) * rotation, spin),
        Symmetry::Axial => {
            let axis = rotation * inertia.axis;
            let about_axis = axis * (spin.dot(axis) * (ONE - inertia.ratios.x));
            let precession = turn((spin - about_axis) * time);
            (precession * turn(about_axis * time) * rotation, precession * spin)
        }
        Symmetry::Uneven => tumble_unevenly(inertia, rotation, spin, time, horizon),
    }
}

fn tumble_unevenly(inertia: &Inertia, rotation: Quat, spin: Vec3, time: Real, horizon: Real) -> (Quat, Vec3) {
    /// Bounds the work for a very fast spin. Past it the steps grow, and only the phase suffers.
    const LEAST_STEP_SHARE: Real = real(1.0 / 128.0);

    let rate = spin.length();
    if rate * horizon < tolerance::NEGLIGIBLE_TURN {
        return (turn(spin * time) * rotation, spin);
    }
    // From here on, time is in radians of the starting spin, and vectors are in the principal frame.
    let (frame, ratios) = (rotation * inertia.axes, inertia.ratios);
    let start = frame.conjugate() * (spin / rate);
    let mut momentum = start * ratios;
    let energy = momentum.dot(start);
    let mut turned = turn(momentum * (rate * time));
    let mut twist = |by: Vec3, momentum: &mut Vec3| {
        let part = turn(by);
        (turned, *momentum) = (turned * part, part.conjugate() * *momentum);
    };
    let longest = max(tolerance::TUMBLE_STEP, rate * horizon * LEAST_STEP_SHARE);
    let mut left = rate * time;
    while left > ZERO {
        let step = if left < longest { left } else { longest };
        twist(Vec3::X * ((momentum.x / ratios.x - momentum.x) * step * HALF), &mut momentum);
        twist(Vec3::Z * ((momentum.z / ratios.z - momentum.z) * step), &mut momentum);
        twist(Vec3::X * ((momentum.x / ratios.x - momentum.x) * step * HALF), &mut momentum);
        left -= step;
    }
    let (now, size) = (momentum / ratios, momentum.length());
    let slope = momentum.cross(now) / size;
    let excess = (momentum.dot(now) - energy) / size;
    twist(slope * (excess / (TWO * (slope.length_squared() + tolerance::FLAT_ENERGY))), &mut momentum);

    let frame = (frame * turned).normalize();
    (frame * inertia.axes.conjugate(), frame * (momentum / ratios) * rate)
}

/// The fastest that a body ever spins as it tumbles from this state. It follows from Euler's two invariants.
#[inline]
pub fn greatest_spin(inertia: &Inertia, rotation: Quat, spin: Vec3) -> Real {
    if inertia.symmetry != Symmetry::Uneven {
        return spin.length();
    }
    let ratios = inertia.ratios;
    let middle = spin.dot(rotation * (inertia.axes * Vec3::Y));
    let gain = ((ONE - ratios.x) / ratios.x * ((ratios.z - ONE) / ratios.z)).abs();
    Vec3::new(spin.length(), middle * gain.sqrt(), ZERO).length()
}

/// The rate of turning that moves a body's points of contact.
#[inline]
pub fn wobble(inertia: &Inertia, rotation: Quat, spin: Vec3) -> Real {
    if inertia.is_axial { (spin.cross(rotation * Vec3::Y).length() * spin.length()).sqrt() } else { spin.length() }
}

/// A bound on the acceleration of a point of the surface, over its distance from the centre. The body starts with
/// `spin`, never turns faster than `rate`, and gains `kick` from a torque.
#[inline]
pub fn surface_bend(inertia: &Inertia, rotation: Quat, spin: Vec3, rate: Real, kick: Real) -> Real {
    /// By Euler's equations a free body's angular acceleration is under 0.6 of its spin squared. For a symmetric
    /// one, the axis circles at up to twice the spin.
    const WOBBLE: Real = real(1.6);

    if inertia.is_axial { TWO * rate * (spin.cross(rotation * Vec3::Y).length() + kick) } else { WOBBLE * rate * rate }
}

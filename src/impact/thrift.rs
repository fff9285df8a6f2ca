//! Keeps a supported body that turns fast from gaining energy.
//!
//! The solver sees contacts as fixed and the wobble of a spin as a straight line. Over many turns the error adds up, so
//! where nothing outside does work, any gain is taken back out of the spin, which leaves the momentum alone.

use super::flight::drift;
use super::group::Member;
use super::math::{
    HALF, NO_SPIN, ONE, Real, Rotation, Spin, TWO, Vector, ZERO, capped_ratio, max, spin_dot, spin_rate, tolerance,
    turn,
};
use super::solver::{Outcome, unpaid_spin_energy};
use super::state::{Bodies, Body, Kinematics, Traits, WorldDef};

/// Twice the energy of a spin, for one kilogram.
fn spin_energy(traits: &Traits, rotation: Rotation, spin: Spin) -> Real {
    let scaled = traits.inertia.unscale(rotation, ONE, traits.felt_spin(spin));
    spin_dot(scaled, scaled)
}

/// Whether a body turns so far in one solve that the error matters.
#[inline(always)]
pub fn turns_far(outcome: &Outcome) -> bool {
    spin_rate(outcome.turn) > tolerance::GUARDED_TURN
}

/// The final spin of such a body, if it is solved only once. Its neighbours may do work on it, so it gives back only what
/// came from the turn of its inertia, and from being lifted out of the floor that it has turned into.
#[cold]
pub fn earned_spin(body: &Body, traits: &Traits, at: &Kinematics, settings: &WorldDef, outcome: &Outcome) -> Spin {
    let Outcome { duration, offset, velocity, spin, .. } = *outcome;
    let (fall, free) = drift(body, traits, at, settings, duration);
    let (wobble, rotation) =
        (free - traits.spin_from(at.rotation, body.torque * duration), turn(outcome.turn) * at.rotation);
    let turning = unpaid_spin_energy(&traits.inertia, at.rotation, (rotation, spin), wobble, outcome.turn / duration);
    let climb = max(-fall.dot(at.velocity), -fall.dot(velocity));
    let gain = turning + max(-fall.dot(offset) / duration - climb, ZERO);
    if gain > ZERO {
        spin * (ONE - capped_ratio(gain * TWO, spin_energy(traits, rotation, spin), ONE)).sqrt()
    } else {
        spin
    }
}

/// The share of their final spins that the members can keep without a gain of energy.
pub fn affordable_spin(
    bodies: &Bodies,
    settings: &WorldDef,
    members: &[Member],
    outcome: impl Fn(usize) -> Option<Outcome>,
) -> Real {
    let yielding = members.iter().filter(|member| member.yields);
    let heaviest = yielding.fold(ZERO, |most, member| max(most, bodies.traits(member.slot).mass));
    let (mut gain, mut turning) = (ZERO, ZERO);
    for (place, Member { slot, at, yields }) in members.iter().enumerate() {
        let (body, traits) = (bodies.body(*slot), bodies.traits(*slot));
        let is_pushed = body.force != Vector::ZERO || body.torque != NO_SPIN || settings.wind != Vector::ZERO;
        if traits.is_conveyor || if *yields { is_pushed } else { !at.is_still() } {
            return ONE;
        }
        let Some(end) = outcome(place).filter(|_| *yields) else { continue };
        let (share, last) = (traits.mass / heaviest, spin_energy(traits, turn(end.turn) * at.rotation, end.spin));
        let fall = traits.flight.gravity_in(settings).dot(end.offset) * traits.flight.gravity_scale;
        let moving = (end.velocity - at.velocity).dot(end.velocity + at.velocity) - TWO * fall;
        gain += (moving + last - spin_energy(traits, at.rotation, at.spin)) * share;
        turning += last * share;
    }
    // A large gain is no such error, but a body that is being lifted out of an overlap.
    if gain > ZERO && gain < turning * HALF { (ONE - capped_ratio(gain, turning, ONE)).sqrt() } else { ONE }
}

//! A body that has joints, as the sub-steps move it.

use super::super::{Twist, untwist};
use super::block::{Mobility, NO_SHIFT, Shift};
use super::math::{HALF, ONE, Real, Rotation, Spin, Vector, ZERO, turn};
use super::state::{Bodies, BodyId, Inertia, Kinematics};

/// What the energy of a body depends on.
#[derive(Clone, Copy)]
pub struct Heft {
    pub mass: Real,
    pub inverse_mass: Real,
    pub inertia: Inertia,
    pub torque: Spin,
    /// The change of velocity that it would have over the solve, if it were free.
    pub drift: Shift,
}

impl Heft {
    pub fn of(bodies: &Bodies, id: BodyId, drift: Shift) -> Self {
        let (body, traits) = (bodies.body(bodies.slot(id)), bodies.traits(bodies.slot(id)));
        Self {
            mass: traits.mass,
            inverse_mass: traits.inverse_mass,
            inertia: traits.inertia,
            torque: body.torque,
            drift,
        }
    }
}

pub struct Limb {
    /// Its number in the solver.
    pub number: usize,
    pub start: Kinematics,
    pub mobility: Mobility,
    /// `None` for an obstacle.
    pub heft: Option<Heft>,
    pub rotation: Rotation,
    /// The travel that `rotation` already includes.
    pub travel: Shift,
    /// The part of the linear travel that velocities made, and not position projection.
    pub coasted: Vector,
    /// The change of velocity as the last sub-step ended, and the mean of that and the one before.
    pub pace: Shift,
    pub mean_pace: Shift,
    /// The velocity and spin that it must give back at the end.
    pub excess: (Vector, Spin),
}

impl Limb {
    pub fn new(number: usize, start: Kinematics, mobility: Mobility, heft: Option<Heft>) -> Self {
        let ([travel, pace, mean_pace, excess], rotation) = ([NO_SHIFT; 4], start.rotation);
        Self { number, start, mobility, heft, rotation, travel, coasted: Vector::ZERO, pace, mean_pace, excess }
    }

    /// Brings it up to date, after `time` more has passed.
    #[inline]
    pub fn catch_up(&mut self, travel: &[Twist], time: Real) {
        let old = std::mem::replace(&mut self.travel, untwist(&travel[self.number]));
        let (moved, turned) = (self.travel.0 - old.0, self.travel.1 - old.1);
        self.rotation = turn(self.start.spin * time + self.mobility.response * turned) * self.rotation;
        if time > ZERO {
            let pace = (moved * (ONE / time), turned * (ONE / time));
            self.mean_pace = ((self.pace.0 + pace.0) * HALF, (self.pace.1 + pace.1) * HALF);
            (self.pace, self.coasted) = (pace, self.travel.0);
        }
    }

    /// Its state, with its centre measured from `origin`.
    #[inline]
    pub fn state(&self, origin: Vector, time: Real, change: &[Twist], travel: &[Twist]) -> Kinematics {
        let (velocity, spin) = untwist(&change[self.number]);
        Kinematics {
            center: self.start.center - origin + self.start.velocity * time + untwist(&travel[self.number]).0,
            rotation: self.rotation,
            velocity: self.start.velocity + velocity,
            spin: self.start.spin + self.mobility.response * spin,
        }
    }
}

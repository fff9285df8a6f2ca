//! A body's path through part of a tick. Sweeps and the step evaluate the same function of time.

use super::dimension::tumble::{greatest_spin, surface_bend, wobble};
use super::flight::{Forces, spin_freely};
use super::math::{
    Aabb, HALF, NO_SPIN, ONE, Real, Rotation, Spin, TWO, Vector, ZERO, capped_ratio, max, min, real, share_of_turn,
    spin_rate, tolerance, turn,
};
use super::solver::Outcome;
use super::state::{Body, Integrator, Kinematics, Traits, WorldDef};

const THREE: Real = real(3.0);

#[derive(Clone, Copy)]
enum Turning {
    /// Through `angle`, evenly, while the spin that impacts see changes by `change`. Joints
    /// add a small `extra` turn by the end.
    Steady {
        angle: Spin,
        change: Spin,
        extra: Option<Rotation>,
    },
    Free {
        torque: Spin,
    },
}

/// The longest that a supported projectile may follow one solve, if it turns too fast for a whole tick of that.
#[inline]
pub fn supported_span(traits: &Traits, at: &Kinematics, tick_length: Real) -> Option<Real> {
    /// Bounds the solves in a tick.
    const LEAST_SHARE: Real = real(1.0 / 16.0);

    if !traits.projectile || traits.lever == ZERO || !traits.joints.is_empty() {
        return None;
    }
    let rate = wobble(&traits.inertia, at.rotation, at.spin);
    (rate * tick_length > tolerance::SUPPORTED_TURN)
        .then(|| max(tolerance::SUPPORTED_TURN / rate, tick_length * LEAST_SHARE))
}

/// With `s` running from 0 at the start to 1 at the end, the centre is offset by a cubic in `s`, and the velocity
/// changes by a quadratic. They agree on a true path, but not on one that the solver or Euler's method gave.
#[derive(Clone, Copy)]
pub struct Motion {
    /// Seconds into the tick.
    pub start: Real,
    pub end: Real,
    pub from: Kinematics,
    /// Whether lasting contacts shaped it.
    pub is_supported: bool,
    offset: [Vector; 3],
    change: [Vector; 2],
    turning: Turning,
}

/// Bounds on how a body turns over a motion, in radians, with time in units of the whole motion.
#[derive(Clone, Copy)]
pub struct Whirl {
    pub rate: Real,
    /// The acceleration of a point of the surface, over its distance from the centre.
    pub bend: Real,
}

impl Motion {
    /// Stays where it is, but keeps its velocities for later.
    #[inline]
    pub fn held(from: Kinematics, start: Real, end: Real) -> Self {
        let turning = Turning::Steady { angle: NO_SPIN, change: NO_SPIN, extra: None };
        Self { start, end, from, is_supported: false, offset: [Vector::ZERO; 3], change: [Vector::ZERO; 2], turning }
    }

    /// Keeps its velocities.
    #[inline]
    pub fn steady(from: Kinematics, start: Real, end: Real) -> Self {
        let turning = Turning::Steady { angle: from.spin * (end - start), change: NO_SPIN, extra: None };
        Self {
            offset: [from.velocity * (end - start), Vector::ZERO, Vector::ZERO],
            turning,
            ..Self::held(from, start, end)
        }
    }

    /// Goes straight to where the solver put it.
    #[inline(always)]
    pub fn supported(from: Kinematics, start: Real, end: Real, outcome: &Outcome) -> Self {
        let extra = outcome.rotation.map(|last| last * (turn(outcome.turn) * from.rotation).conjugate());
        Self {
            start,
            end,
            from,
            is_supported: true,
            offset: [outcome.offset, Vector::ZERO, Vector::ZERO],
            change: [outcome.velocity - from.velocity, Vector::ZERO],
            turning: Turning::Steady { angle: outcome.turn, change: outcome.spin - from.spin, extra },
        }
    }

    /// The flight of a dynamic body. Under strong drag it ends before `end`, where one cubic would no longer fit.
    pub fn free(body: &Body, traits: &Traits, from: Kinematics, start: Real, end: Real, settings: &WorldDef) -> Self {
        let forces = Forces::on(body, traits, from.spin, settings);
        match forces.steady_pull() {
            Some(pull) => Self::parabola(body, from, start, end, pull),
            None => Self::parabola(body, from, start, end, Vector::ZERO).integrated(
                &forces,
                traits.flight.integrator,
                settings,
            ),
        }
    }

    /// The same, under a steady `pull`.
    #[inline(always)]
    pub fn parabola(body: &Body, from: Kinematics, start: Real, end: Real, pull: Vector) -> Self {
        let (held, step) = (Self::held(from, start, end), end - start);
        let is_turning = from.spin != NO_SPIN || body.torque != NO_SPIN;
        Self {
            offset: [from.velocity * step, pull * step * (step * HALF), Vector::ZERO],
            change: [pull * step, Vector::ZERO],
            turning: if is_turning { Turning::Free { torque: body.torque } } else { held.turning },
            ..held
        }
    }

    /// The same motion, with the path that `forces` give it.
    fn integrated(self, forces: &Forces<'_>, integrator: Integrator, settings: &WorldDef) -> Self {
        /// Bounds the pieces in a tick.
        const LEAST_PIECE: Real = real(1.0 / 32.0);

        let Self { start, mut end, from: Kinematics { velocity, .. }, .. } = self;
        let mut step = end - start;
        // Both are relative to the starting velocity: the mean over the motion, and the last.
        let cubic = |(mean, last): (Vector, Vector), step: Real| {
            let (second, third) = (mean * THREE - last, last - mean * TWO);
            ([second * step, third * step], [second * TWO, third * THREE])
        };
        let (offset, change, boost) = match integrator {
            Integrator::SemiImplicitEuler => {
                let change = forces.at(velocity, ZERO, step) * step;
                ([Vector::ZERO; 2], [change, Vector::ZERO], change)
            }
            Integrator::Verlet => {
                let first = forces.at(velocity, ZERO, step) * step;
                let second = forces.at(velocity + first, step, step) * step;
                ([first * (step * HALF), Vector::ZERO], [first, (second - first) * HALF], Vector::ZERO)
            }
            Integrator::RungeKutta4 => {
                let (offset, change) = cubic(forces.runge_kutta(velocity, ZERO, step), step);
                (offset, change, Vector::ZERO)
            }
            Integrator::Exact => {
                let fitting = capped_ratio(tolerance::FLIGHT_STEP, forces.stiffness(velocity, step), step);
                let piece = max(fitting, settings.tick_length() * LEAST_PIECE);
                if piece < step {
                    (end, step) = (start + piece, (start + piece) - start);
                }
                let (offset, change) = cubic(forces.follow(velocity, step), step);
                (offset, change, Vector::ZERO)
            }
        };
        Self { end, offset: [(velocity + boost) * step, offset[0], offset[1]], change, ..self }
    }

    #[inline]
    pub fn duration(&self) -> Real {
        self.end - self.start
    }

    /// The share of the motion that a stretch of time takes.
    #[inline]
    pub fn share(&self, duration: Real) -> Real {
        capped_ratio(duration, self.duration(), ONE)
    }

    /// How far the centre has moved at `time`. Keeping this apart from the position keeps its precision far from the
    /// origin.
    #[inline]
    pub fn offset_at(&self, time: Real) -> Vector {
        let (s, [first, second, third]) = (self.share(time - self.start), self.offset);
        (first + (second + third * s) * s) * s
    }

    #[inline]
    pub fn center_at(&self, time: Real) -> Vector {
        if time <= self.start { self.from.center } else { self.from.center + self.offset_at(time) }
    }

    #[inline(always)]
    pub fn at(&self, time: Real, traits: &Traits) -> Kinematics {
        if time <= self.start {
            return self.from;
        }
        let s = self.share(time - self.start);
        let ((rotation, spin), [first, second, third]) = (self.turned(time, s, traits), self.offset);
        let velocity = self.from.velocity + (self.change[0] + self.change[1] * s) * s;
        Kinematics { center: self.from.center + (first + (second + third * s) * s) * s, rotation, velocity, spin }
    }

    /// The rotation and the spin at `time`, which is the share `s` of the way through.
    #[inline(always)]
    fn turned(&self, time: Real, s: Real, traits: &Traits) -> (Rotation, Spin) {
        match self.turning {
            _ if time <= self.start => (self.from.rotation, self.from.spin),
            Turning::Steady { angle, change, extra } => {
                let rotation = if angle == NO_SPIN { self.from.rotation } else { turn(angle * s) * self.from.rotation };
                (extra.map_or(rotation, |extra| share_of_turn(extra, s) * rotation), self.from.spin + change * s)
            }
            Turning::Free { torque } => spin_freely(traits, &self.from, torque, time - self.start, self.duration()),
        }
    }

    /// How far the centre has moved at `time`, the rotation, and the rates at which those change. Unless it `turns`, it
    /// keeps its first rotation.
    #[inline(always)]
    pub fn progress(&self, time: Real, traits: &Traits, turns: bool) -> Kinematics {
        let (s, [first, second, third]) = (self.share(time - self.start), self.offset);
        let per_second = ONE / max(self.duration(), tolerance::INSTANT);
        let (rotation, spin) = match self.turning {
            _ if !turns => (self.from.rotation, NO_SPIN),
            Turning::Steady { angle, .. } => (self.turned(time, s, traits).0, angle * per_second),
            Turning::Free { .. } => self.turned(time, s, traits),
        };
        let velocity = (first + (second * TWO + third * (THREE * s)) * s) * per_second;
        Kinematics { center: (first + (second + third * s) * s) * s, rotation, velocity, spin }
    }

    /// Whether the acceleration of the centre changes.
    #[inline]
    pub fn is_cubic(&self) -> bool {
        self.offset[2] != Vector::ZERO
    }

    /// The acceleration of the centre at `time`, with time in units of `unit`.
    #[inline]
    pub fn curvature(&self, time: Real, unit: Real) -> Vector {
        let (s, scale) = (self.share(time - self.start), self.share(unit));
        (self.offset[1] + self.offset[2] * (THREE * s)) * (TWO * scale * scale)
    }

    /// How the collider turns, with time in units of `unit`.
    #[inline]
    pub fn whirl(&self, traits: &Traits, unit: Real) -> Whirl {
        if traits.lever == ZERO {
            return Whirl { rate: ZERO, bend: ZERO };
        }
        let (spin, rate, kick) = match self.turning {
            Turning::Steady { angle, .. } => {
                let spin = angle * self.share(unit);
                (spin, spin_rate(spin), ZERO)
            }
            Turning::Free { torque } => {
                let Kinematics { rotation, spin, .. } = self.from;
                let kick = if torque == NO_SPIN {
                    ZERO
                } else {
                    spin_rate(traits.spin_from(rotation, torque * self.duration()))
                };
                (spin * unit, (greatest_spin(&traits.inertia, rotation, spin) + kick) * unit, kick * unit)
            }
        };
        Whirl { rate, bend: surface_bend(&traits.inertia, self.from.rotation, spin, rate, kick) + kick }
    }

    /// The most that the centre strays from the straight line between any two of its places, or a little more.
    #[inline]
    pub fn stray(&self) -> Real {
        const QUARTER: Real = real(0.25);
        (self.offset[1].abs() + self.offset[2].abs() * THREE).dot(Vector::splat(QUARTER))
    }

    /// A box around the collider throughout the motion.
    pub fn bounds(&self, traits: &Traits) -> Aabb {
        self.extent(traits).0
    }

    /// The same, and whether the body could get its centre through a thin wall.
    #[inline(always)]
    pub fn extent(&self, traits: &Traits) -> (Aabb, bool) {
        let (ball, [first, second, third]) = (Aabb::around(self.from.center, Vector::splat(traits.reach)), self.offset);
        // A projectile is swept however slow it is.
        if traits.projectile {
            return (self.swept(ball), true);
        }
        let turned = match self.turning {
            Turning::Steady { angle, .. } => spin_rate(angle),
            Turning::Free { .. } => self.whirl(traits, self.duration()).rate,
        };
        let start = traits.bounds(&self.from).grown(min(turned, TWO) * traits.lever).intersection(&ball);
        let travel = (first.abs() + second.abs() + third.abs()).length() + turned * traits.lever;
        (self.swept(start), traits.is_dynamic() && travel > traits.thickness * tolerance::FAST_TRAVEL)
    }

    #[inline(always)]
    fn swept(&self, start: Aabb) -> Aabb {
        let [first, second, third] = self.offset;
        match self.is_supported {
            true => start.swept(first.to_array()),
            false if self.is_cubic() => start.swept(first.to_array()).swept(second.to_array()).swept(third.to_array()),
            false => start.swept(first.to_array()).swept(second.to_array()),
        }
    }
}

//! The launch velocities that carry a body's centre of mass to a target, if nothing is in the way.
//!
//! In a vacuum, a flight of time `T` over the offset `d` starts with `v = d / T - g T / 2`, and setting `|v|` gives a
//! quadratic in `T²`. Otherwise that is the first guess for Newton's method on the body's own flight: an inner search
//! finds the velocity for a time, and an outer one the time at which that velocity has the given speed.

use super::World;
use super::impact::Motion;
use super::math::{
    DIMENSIONS, HALF, NO_SPIN, ONE, Real, TWO, Vector, ZERO, capped_ratio, check, determinants, direction, largest,
    max, min, range, real, take_overflow, tolerance,
};
use super::state::{Body, BodyDef, Integrator, Kinematics, Traits, WorldDef};
use crate::{Result, float_mode};

/// Seconds. No flight that is aimed is shorter or longer.
const FLIGHT_TIMES: [Real; 2] = [real(1e-4), real(120.0)];

/// A throw that reaches a target.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Launch {
    /// For [`BodyDef::velocity`].
    pub velocity: Vector,
    /// Seconds from the release to the target.
    pub time: Real,
}

/// The throws of one speed that reach a target. Both are `None` if it is out of range.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Arcs {
    /// The quicker, flatter one.
    pub low: Option<Launch>,
    /// The lob. Without gravity or wind there is none.
    pub high: Option<Launch>,
}

impl World {
    /// The velocities of a given speed that take a throw's centre of mass through `target` within 120 s, whatever
    /// velocity the throw has now. Its drag, lift, gravity scale and integrator count, and so does the wind, but
    /// obstacles do not: check the answer with [`World::preview`].
    pub fn aim_at_speed(&self, throw: &BodyDef, target: Vector, speed: Real) -> Result<Arcs> {
        float_mode::standard(|| {
            check::within("speed", speed, real(0.01), range::MAX_SPEED)?;
            let shot = Shot::new(self, throw, target)?;
            let [low, high] = shot.vacuum_times(speed);
            Ok(Arcs { low: shot.at_speed(speed, low, -ONE), high: shot.at_speed(speed, high, ONE) })
        })
    }

    /// The velocity that takes a throw's centre of mass to `target` in `time` seconds from its release, from 0.0001 to
    /// 120. It is `None` if no speed in the number type's range will do.
    pub fn aim_in_time(&self, throw: &BodyDef, target: Vector, time: Real) -> Result<Option<Launch>> {
        float_mode::standard(|| {
            check::within("time", time, FLIGHT_TIMES[0], FLIGHT_TIMES[1])?;
            let shot = Shot::new(self, throw, target)?;
            Ok(shot.in_time(time, None).map(|(launch, _)| launch))
        })
    }
}

/// A throw, moved to the origin for precision.
struct Shot {
    settings: WorldDef,
    traits: Traits,
    body: Body,
    target: Vector,
    gravity: Vector,
    /// Whether the path is a parabola.
    is_ballistic: bool,
}

impl Shot {
    fn new(world: &World, throw: &BodyDef, target: Vector) -> Result<Self> {
        /// The true path does not depend on the tick rate, so it is flown at no more than this.
        const ENOUGH_TICKS: Real = real(16.0);

        world.check_throw(throw)?;
        check::vector("target", target, range::MAX_POSITION)?;
        let (mut settings, flight) = (world.state.settings, &throw.flight);
        let traits = Traits::new(throw, 0, None)?;
        // The lift of a body that wobbles is sampled once a tick.
        let wobbles = flight.magnus > ZERO && !traits.inertia.is_round();
        if flight.integrator == Integrator::Exact && !wobbles {
            settings.tick_rate = min(settings.tick_rate, ENOUGH_TICKS);
        }
        let mut body = World::first_state(throw, &traits)?;
        let target = target - std::mem::take(&mut body.now.center);
        let is_ballistic = [flight.linear_damping, flight.linear_drag, flight.quadratic_drag] == [ZERO; 3]
            && traits.felt_spin(body.now.spin) * flight.magnus == NO_SPIN
            && flight.integrator != Integrator::SemiImplicitEuler
            && traits.locks.linear == [false; DIMENSIONS];
        let gravity = flight.gravity_in(&settings) * flight.gravity_scale * traits.linear_freedom();
        Ok(Self { settings, traits, body, target, gravity, is_ballistic })
    }

    /// The state after `time`, by the motions that the step would give.
    fn fly(&self, velocity: Vector, time: Real) -> Kinematics {
        let tick_length = self.settings.tick_length();
        let mut at = Kinematics { velocity: velocity * self.traits.linear_freedom(), ..self.body.now };
        if self.traits.flight.magnus == ZERO {
            at.spin = NO_SPIN;
        }
        let mut start = self.body.release_fraction * tick_length;
        let (mut tick, end) = (ZERO, start + time);
        loop {
            let motion = Motion::free(&self.body, &self.traits, at, start, tick_length, &self.settings);
            let left = end - tick / self.settings.tick_rate;
            at = motion.at(min(left, motion.end), &self.traits);
            if left <= motion.end || !at.is_in_range() {
                return at;
            }
            (tick, start) = if motion.end < tick_length { (tick, motion.end) } else { (tick + ONE, ZERO) };
        }
    }

    /// The times of the low and high arcs in a vacuum.
    fn vacuum_times(&self, speed: Real) -> [Option<Real>; 2] {
        const FAR: Real = real(1e4);
        let (heading, distance) = direction(self.target).unwrap_or((Vector::ZERO, ZERO));
        let (down, pull) = direction(self.gravity).unwrap_or((Vector::ZERO, ZERO));
        let (straight, climb) = (capped_ratio(distance, speed, FAR), capped_ratio(speed, pull, FAR));
        let bend = capped_ratio(straight, climb, FAR);
        let middle = ONE + bend * heading.dot(down);
        if middle < bend {
            return [None; 2];
        }
        let root = (TWO * (middle + (middle - bend).sqrt() * (middle + bend).sqrt())).sqrt();
        [Some(straight * TWO / root), (pull > ZERO).then_some(climb * root)]
    }

    /// The launch for a time, and the rate at which its velocity changes with that time.
    fn in_time(&self, time: Real, guess: Option<Vector>) -> Option<(Launch, Vector)> {
        const MOST_STEPS: u32 = 32;
        /// The share of the speed by which it is nudged, to find how the end point depends on it.
        const NUDGE: Real = real(1.0 / 256.0);

        take_overflow();
        let is_allowed = |velocity: Vector| velocity.to_array().iter().all(|part| part.abs() <= range::MAX_SPEED);
        if largest(self.target) > range::MAX_SPEED * time * TWO {
            return None;
        }
        let mut velocity = guess.unwrap_or_else(|| self.target / time - self.gravity * (time * HALF));
        if self.is_ballistic {
            return is_allowed(velocity).then_some((Launch { velocity, time }, Vector::ZERO));
        }
        let freedom = self.traits.linear_freedom();
        velocity *= freedom;
        let mut end = self.fly(velocity, time);
        let scale = self.target.length() + self.gravity.length() * time * time * HALF * HALF;
        let mut columns = [Vector::ZERO; DIMENSIONS];
        for steps in 0..MOST_STEPS {
            let (miss, nudge) =
                ((self.target - end.center).length(), max(velocity.length(), ONE * self.settings.length_scale) * NUDGE);
            // Near the answer the last slopes will do.
            if steps == 0 || miss > scale * NUDGE {
                columns = Vector::AXES.map(|axis| match axis.dot(freedom) {
                    ZERO => axis,
                    _ => (self.fly(velocity + axis * nudge, time).center - end.center) / nudge,
                });
            }
            let step = solve(columns, self.target - end.center)? * freedom;
            // Far from the answer a whole step may overshoot.
            let better = [ONE, HALF, real(0.125)].into_iter().find_map(|share| {
                let tried = velocity + step * share;
                let end = (miss > scale * tolerance::AIM_GOAL && is_allowed(tried)).then(|| self.fly(tried, time))?;
                ((self.target - end.center).length() < miss).then_some((tried, end))
            });
            let Some(better) = better else {
                let hits = miss <= tolerance::TOUCHING * self.settings.length_scale + scale * tolerance::AIM_MISS
                    && is_allowed(velocity);
                let rate = solve(columns, -end.velocity)?;
                return (hits && !take_overflow()).then_some((Launch { velocity, time }, rate));
            };
            (velocity, end) = better;
        }
        None
    }

    /// The speed that is needed falls with the time of flight, and then rises. `side` is -1 for the time at which it
    /// falls through `speed`, and 1 for the time at which it rises through it.
    fn at_speed(&self, speed: Real, in_vacuum: Option<Real>, side: Real) -> Option<Launch> {
        const MOST_STEPS: u32 = 40;

        let [mut early, mut late] = FLIGHT_TIMES;
        if self.is_ballistic {
            let time = in_vacuum.filter(|time| (early..=late).contains(time))?;
            return self.in_time(time, None).map(|(launch, _)| launch);
        }
        if side > ZERO && self.gravity == Vector::ZERO && self.settings.wind == Vector::ZERO {
            return None;
        }
        let cheapest = capped_ratio(self.target.length() * TWO, self.gravity.length(), late).sqrt();
        // Under drag, a lob as long as the vacuum's can need an enormous speed.
        let mut time = max(min(in_vacuum.unwrap_or(cheapest), cheapest * TWO), early);
        let mut last: Option<Launch> = None;
        for _ in 0..MOST_STEPS {
            let mut newton = None;
            let is_early = if let Some((launch, rate)) = self.in_time(time, last.map(|launch| launch.velocity)) {
                let (heading, needed) = direction(launch.velocity).unwrap_or((Vector::ZERO, ZERO));
                let (excess, slope) = (needed - speed, heading.dot(rate) * side);
                let is_pinned = late - early <= time * tolerance::AIM_GOAL;
                let allowed = speed * if is_pinned { tolerance::AIM_MISS } else { tolerance::AIM_SPEED };
                if excess.abs() <= allowed && (slope > ZERO || is_pinned) {
                    return Some(launch);
                }
                if slope > ZERO {
                    let shift = capped_ratio(excess.abs(), slope, time) * side;
                    newton = Some(if excess > ZERO { time - shift } else { time + shift });
                }
                last = Some(launch);
                (slope > ZERO && excess > ZERO) == (side < ZERO)
            } else {
                time < last.map_or(cheapest, |launch| min(launch.time, cheapest))
            };
            if late - early <= time * tolerance::AIM_GOAL {
                break;
            }
            (early, late) = if is_early { (time, late) } else { (early, time) };
            let fallback = if time * TWO * TWO < late { time * TWO } else { (early + late) * HALF };
            time = newton.filter(|&next| early < next && next < late).unwrap_or(fallback);
        }
        None
    }
}

/// The weights with which some columns add up to `sum`, by Cramer's rule on their directions.
fn solve(columns: [Vector; DIMENSIONS], sum: Vector) -> Option<Vector> {
    let (mut units, mut sizes) = (columns, Vector::ZERO);
    for (axis, unit) in units.iter_mut().enumerate() {
        (*unit, sizes[axis]) = direction(*unit)?;
    }
    let (volume, weights) = determinants(units, sum);
    (volume.abs() > tolerance::AIM_GOAL).then(|| weights / sizes / volume)
}

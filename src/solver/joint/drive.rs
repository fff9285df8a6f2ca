//! The spring, motor and limits of one freedom, within a sub-step.

use super::block::stop_at_limits;
use super::gauge::wrapped;
use super::math::{ONE, Real, ZERO, capped_ratio, clamp, max, min, range};
use super::state::{Freedom, Hold, Spring};

/// How far a freedom's spring is from its target. An angle without limits goes the short way round.
#[inline]
pub fn stretch(freedom: &Freedom, spring: &Spring, position: Real, is_angle: bool) -> Real {
    let stretch = position - spring.target;
    if is_angle && freedom.limits.is_none() { wrapped(stretch) } else { stretch }
}

/// One freedom at the start of a sub-step.
#[derive(Clone, Copy)]
pub struct Drive<'a> {
    pub freedom: &'a Freedom,
    pub position: Real,
    pub is_angle: bool,
    pub step: Real,
    /// The gap that a loaded limit leaves open.
    pub loaded_gap: Real,
}

impl Drive<'_> {
    /// Updates `hold` for a freedom that moves at `speed`, and whose speed an impulse changes by `give`. Returns the
    /// change of impulse.
    #[inline]
    pub fn adjust(&self, hold: &mut Hold, speed: Real, give: Real) -> Real {
        let (before, step) = (hold.total(), self.step);
        let speed_now = |hold: &Hold| speed + (hold.total() - before) * give;
        if let Some(spring) = self.freedom.spring {
            let stretch = stretch(self.freedom, &spring, self.position, self.is_angle);
            // A soft spring is explicit, and keeps its energy. One that is too stiff for the step becomes implicit.
            let pull = spring.stiffness * step;
            let implicit = capped_ratio(pull * step, ONE / give, ONE);
            let drag = spring.damping * step + pull * step * implicit;
            let mass = ONE / give;
            let unheld = speed - hold.spring * give;
            hold.spring = -(pull * stretch + drag * unheld) * (mass / (mass + drag));
        }
        if let Some(motor) = self.freedom.motor {
            let most = motor.max_force * step;
            hold.motor = clamp(hold.motor + (motor.speed - speed_now(hold)) / give, -most, most);
        }
        if let Some([least, greatest]) = self.freedom.limits {
            let room = |gap: Real, is_loaded: bool| {
                let gap = if is_loaded { gap - self.loaded_gap } else { gap };
                max(min(gap, range::MAX_SPIN * step), ZERO) / step
            };
            let rooms =
                [room(self.position - least, hold.stop > ZERO), room(greatest - self.position, hold.stop < ZERO)];
            let speed = speed_now(hold);
            stop_at_limits(&mut hold.stop, speed, give, rooms);
        }
        hold.total() - before
    }
}

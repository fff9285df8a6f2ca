//! A joint's limits, motors and springs.

use super::convert::within;
use super::engine::Freedom;
use super::engine::math::range::{MAX_FORCE, MAX_SPEED};

/// Takes Godot's measure of a slide or a turn to Carom's, within Carom's ranges. Scripts use infinity for no limit.
#[derive(Clone, Copy)]
pub struct Gauge {
    pub sign: f32,
    pub reach: f32,
}

impl Gauge {
    fn position(self, value: f32) -> f32 {
        within(value * self.sign, -self.reach, self.reach)
    }

    /// Limits that cross leave it free.
    pub fn limits(self, lower: f32, upper: f32) -> Freedom {
        match [lower, upper].map(|limit| self.position(limit)) {
            _ if lower > upper || upper - lower >= self.reach * 1.9999 => Freedom::FREE,
            [a, b] if a <= b => Freedom::between(a, b),
            [a, b] => Freedom::between(b, a),
        }
    }

    /// Limits on a turn. They are measured from the middle of their range, which is also given, so that the angle never
    /// has to pass from π to -π.
    pub fn centered_limits(self, lower: f32, upper: f32) -> (Freedom, f32) {
        if !(0.0..std::f32::consts::TAU).contains(&(upper - lower)) {
            return (Freedom::FREE, 0.0);
        }
        let middle = (lower + upper) / 2.0;
        (self.limits(lower - middle, upper - middle), middle * self.sign)
    }

    pub fn motor(self, freedom: Freedom, speed: f32, force: f32) -> Freedom {
        freedom.with_motor(within(speed * self.sign, -MAX_SPEED, MAX_SPEED), within(force, 0.0, MAX_FORCE))
    }

    pub fn spring(self, freedom: Freedom, target: f32, rates: [f32; 2]) -> Freedom {
        let [stiffness, damping] = rates.map(|rate| within(rate, 0.0, MAX_FORCE));
        freedom.with_spring(self.position(target), stiffness, damping)
    }
}

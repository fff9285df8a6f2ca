//! Godot's joint parameters, and the Carom joint that they make. Godot measures B from A.

use std::f32::consts::PI;

use carom::planar::math::range::MAX_SIZE;
use carom::planar::{Freedom, JointKind, Rot2};
use godot::classes::physics_server_2d::JointType;

use super::super::gauge::Gauge;
use crate::planar::convert::within;
use crate::settings::ticks_per_second;

/// Godot's default for `physics/2d/solver/default_constraint_bias`.
const USUAL_BIAS: f32 = 0.2;
/// Godot applies a spring's damping in every second one of its 16 iterations, and games are tuned to that.
const DAMPING_ROUNDS: f32 = 8.0;

/// What a joint keeps whatever its kind, by the numbers of `JointParam`.
pub struct Tuning(pub [f32; 3]);

impl Default for Tuning {
    fn default() -> Self {
        Self([0.0, f32::MAX, f32::MAX])
    }
}

#[derive(Clone)]
pub struct Rules {
    pub kind: JointType,
    /// By the numbers of Godot's constants. A groove has its length.
    pub params: Vec<f32>,
    pub flags: [bool; 2],
    /// Turns a pin's softness into a spring.
    tick_rate: f32,
}

impl Rules {
    pub fn new(kind: JointType, params: &[f32]) -> Self {
        Self { kind, params: params.to_vec(), flags: [false; 2], tick_rate: ticks_per_second() }
    }

    pub fn is_soft_pin(&self) -> bool {
        self.kind == JointType::PIN && self.params[0] > 0.0
    }

    /// Carom's joint, and the turns from Godot's frames to those of its base and its body. These are A and B, unless
    /// it `is_reversed`.
    pub fn translate(&self, tuning: &Tuning, is_reversed: bool) -> (JointKind, [Rot2; 2]) {
        let slide = Gauge { sign: 1.0, reach: MAX_SIZE };
        let kind = match self.params[..] {
            [softness, upper, lower, speed] => {
                let turn = Gauge { sign: if is_reversed { -1.0 } else { 1.0 }, reach: PI };
                let ([has_limits, has_motor], [bias, _, max_force]) = (self.flags, tuning.0);
                let (free, middle) = if has_limits { turn.centered_limits(lower, upper) } else { (Freedom::FREE, 0.0) };
                let angular = if has_motor { turn.motor(free, speed, max_force) } else { free };
                let kind = match self.is_soft_pin().then(|| self.spring_rates(softness, bias)) {
                    Some(rates) => {
                        JointKind::ThreeAxis { linear: [slide.spring(Freedom::FREE, 0.0, rates); 2], angular }
                    }
                    None => JointKind::Pin(angular),
                };
                return (kind, [Rot2::from_angle(middle), Rot2::IDENTITY]);
            }
            [rest_length, stiffness, damping] => {
                let rates = [stiffness, damping * DAMPING_ROUNDS];
                JointKind::Distance(slide.spring(Freedom::FREE, within(rest_length, 0.0, MAX_SIZE), rates))
            }
            _ => {
                let along = slide.limits(0.0, self.params[0]);
                JointKind::ThreeAxis { linear: [along, Freedom::LOCKED], angular: Freedom::FREE }
            }
        };
        (kind, [Rot2::IDENTITY; 2])
    }

    /// Godot solves `speed + softness × impulse = -bias × error / step`, which is an implicit step of this stiffness
    /// and damping.
    fn spring_rates(&self, softness: f32, bias: f32) -> [f32; 2] {
        let (bias, rate) = (if bias == 0.0 { USUAL_BIAS } else { within(bias, 0.0, 1.0) }, self.tick_rate);
        [bias * rate * rate / softness, (1.0 - bias) * rate / softness]
    }
}

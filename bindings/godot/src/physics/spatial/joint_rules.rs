//! Godot's joint parameters, and the Carom joint that they make.
//!
//! Godot measures a slide as B's from A, and a turn as A's from B. A hinge turns about Z, and the rest use X.

use std::f32::consts::{FRAC_1_SQRT_2, FRAC_PI_2, FRAC_PI_4, PI, TAU};

use carom::math::range::MAX_SIZE;
use carom::{Freedom, JointKind, Quat, Vec3};
use godot::classes::physics_server_3d::{
    ConeTwistJointParam as Cone, G6dofJointAxisFlag as SixFlag, G6dofJointAxisParam as Six, HingeJointFlag,
    HingeJointParam as Hinge, JointType, PinJointParam as Pin, SliderJointParam as Slider,
};
use godot::obj::EngineEnum;

use super::super::gauge::Gauge;
use super::Tuning;
use crate::report::{Error, Result, unsupported};
use crate::settings::ticks_per_second;

#[derive(Clone)]
pub struct Rules {
    pub kind: JointType,
    /// For each axis, by the numbers of Godot's constants.
    params: [Vec<f32>; 3],
    flags: [Vec<bool>; 3],
    /// Turns a hinge motor's impulse into a torque.
    tick_rate: f32,
}

/// The default of each parameter, as its node has it.
fn defaults(kind: JointType) -> &'static [f32] {
    match kind {
        JointType::PIN => &[0.3, 1.0, 0.0],
        JointType::HINGE => &[0.3, FRAC_PI_2, -FRAC_PI_2, 0.3, 0.9, 1.0, 1.0, 1.0],
        JointType::SLIDER => &[
            1.0, -1.0, 1.0, 0.7, 1.0, 1.0, 0.7, 0.0, 1.0, 0.7, 1.0, // Linear.
            0.0, 0.0, 1.0, 0.7, 0.0, 1.0, 0.7, 1.0, 1.0, 0.7, 1.0, // Angular.
        ],
        JointType::CONE_TWIST => &[FRAC_PI_4, PI, 0.3, 0.8, 1.0],
        _ => &[
            0.0, 0.0, 0.7, 0.5, 1.0, 0.0, 0.0, 0.01, 0.01, 0.0, // Linear.
            0.0, 0.0, 0.5, 1.0, 0.0, 0.0, 0.5, 0.0, 300.0, 0.0, 0.0, 0.0, // Angular.
        ],
    }
}

/// The name of a parameter that only tunes Godot's own solver.
fn tuning_name(kind: JointType, param: i32) -> Option<String> {
    let (node, name) = match kind {
        JointType::PIN => ("PinJoint3D", Pin::from_ord(param).as_str()),
        JointType::HINGE => ("HingeJoint3D", Hinge::from_ord(param).as_str()),
        JointType::SLIDER => ("SliderJoint3D", Slider::from_ord(param).as_str()),
        JointType::CONE_TWIST => ("ConeTwistJoint3D", Cone::from_ord(param).as_str()),
        _ => ("Generic6DOFJoint3D", Six::from_ord(param).as_str()),
    };
    let is_used = ["UPPER", "LOWER", "MOTOR", "SPRING", "SPAN"].iter().any(|word| name.contains(word));
    (!is_used).then(|| format!("{node}.PARAM_{name}"))
}

fn place<T>(lists: &[Vec<T>; 3], axis: i32, constant: i32) -> Result<(usize, usize)> {
    let is_known = (0..3).contains(&axis) && (0..lists[0].len() as i32).contains(&constant);
    let refuse = || Error::invalid("the axis and constant", format_args!("{axis}, {constant}"), "this joint's");
    is_known.then_some((axis as usize, constant as usize)).ok_or_else(refuse)
}

impl Rules {
    pub fn new(kind: JointType) -> Self {
        let flags = match kind {
            JointType::HINGE => vec![false; 2],
            JointType::TYPE_6DOF => vec![true, true, false, false, false, false],
            _ => Vec::new(),
        };
        let (params, flags) = ([(); 3].map(|()| defaults(kind).to_vec()), [(); 3].map(|()| flags.clone()));
        Self { kind, params, flags, tick_rate: ticks_per_second() }
    }

    pub fn set(&mut self, axis: i32, param: i32, value: f32) -> Result<()> {
        let (axis, index) = place(&self.params, axis, param)?;
        if value.is_nan() {
            return Err(Error::invalid("value", value, "a number"));
        }
        self.params[axis][index] = value;
        if (value - defaults(self.kind)[index]).abs() > 1e-6 {
            tuning_name(self.kind, param).inspect(|name| unsupported(name));
        }
        Ok(())
    }

    pub fn get(&self, axis: i32, param: i32) -> Result<f32> {
        place(&self.params, axis, param).map(|(axis, index)| self.params[axis][index])
    }

    pub fn set_flag(&mut self, axis: i32, flag: i32, enabled: bool) -> Result<()> {
        place(&self.flags, axis, flag).map(|(axis, index)| self.flags[axis][index] = enabled)
    }

    pub fn flag(&self, axis: i32, flag: i32) -> Result<bool> {
        place(&self.flags, axis, flag).map(|(axis, index)| self.flags[axis][index])
    }

    fn value(&self, axis: usize, param: impl EngineEnum) -> f32 {
        self.params[axis][param.ord() as usize]
    }

    fn is_on(&self, axis: usize, flag: impl EngineEnum) -> bool {
        self.flags[axis][flag.ord() as usize]
    }

    /// Carom's joint, and the turns from Godot's frames to those of its base and its body. These are A and B, unless
    /// it `is_reversed`.
    pub fn translate(&self, _tuning: &Tuning, is_reversed: bool) -> (JointKind, [Quat; 2]) {
        let sign = if is_reversed { -1.0 } else { 1.0 };
        let (slide, turn) = (Gauge { sign, reach: MAX_SIZE }, Gauge { sign: -sign, reach: PI });
        let kind = match self.kind {
            JointType::PIN => JointKind::Ball,
            JointType::HINGE => return self.hinge(turn),
            JointType::SLIDER => {
                let [along, about] = [
                    (slide, Slider::LINEAR_LIMIT_LOWER, Slider::LINEAR_LIMIT_UPPER),
                    (turn, Slider::ANGULAR_LIMIT_LOWER, Slider::ANGULAR_LIMIT_UPPER),
                ]
                .map(|(gauge, lower, upper)| gauge.limits(self.value(0, lower), self.value(0, upper)));
                let locked = Freedom::LOCKED;
                JointKind::SixAxis { linear: [along, locked, locked], angular: [about, locked, locked] }
            }
            JointType::CONE_TWIST => {
                let (cone, span) = (self.value(0, Cone::SWING_SPAN), self.value(0, Cone::TWIST_SPAN));
                match turn.limits(-span, span) {
                    twist if (0.0..PI).contains(&cone) => JointKind::ConeTwist { cone, twist },
                    _ => JointKind::Ball,
                }
            }
            _ => return self.six_axis(slide, turn),
        };
        (kind, [Quat::IDENTITY; 2])
    }

    fn hinge(&self, turn: Gauge) -> (JointKind, [Quat; 2]) {
        const X_TO_Z: Quat = Quat::from_xyzw(0.0, -FRAC_1_SQRT_2, 0.0, FRAC_1_SQRT_2);

        let (lower, upper) = (self.value(0, Hinge::LIMIT_LOWER), self.value(0, Hinge::LIMIT_UPPER));
        let (mut freedom, mut middle) = (Freedom::FREE, 0.0);
        if self.is_on(0, HingeJointFlag::USE_LIMIT) {
            (freedom, middle) = turn.centered_limits(lower, upper);
        }
        if self.is_on(0, HingeJointFlag::ENABLE_MOTOR) {
            let torque = self.value(0, Hinge::MOTOR_MAX_IMPULSE) * self.tick_rate;
            freedom = turn.motor(freedom, self.value(0, Hinge::MOTOR_TARGET_VELOCITY), torque);
        }
        (JointKind::Hinge(freedom), [X_TO_Z * Quat::from_axis_angle(Vec3::X, middle), X_TO_Z])
    }

    fn six_axis(&self, slide: Gauge, turn: Gauge) -> (JointKind, [Quat; 2]) {
        let freedom = |axis: usize, gauge: Gauge, flags: [SixFlag; 3], params: [Six; 7]| {
            let [has_limits, has_motor, has_spring] = flags.map(|flag| self.is_on(axis, flag));
            let [lower, upper, speed, force, target, stiffness, damping] = params.map(|param| self.value(axis, param));
            let freedom = if has_limits { gauge.limits(lower, upper) } else { Freedom::FREE };
            let freedom = if has_motor { gauge.motor(freedom, speed, force) } else { freedom };
            if has_spring { gauge.spring(freedom, target, [stiffness, damping]) } else { freedom }
        };
        let mut linear = [0, 1, 2].map(|axis| freedom(axis, slide, LINEAR_FLAGS, LINEAR_PARAMS));
        let mut angular = [0, 1, 2].map(|axis| freedom(axis, turn, ANGULAR_FLAGS, ANGULAR_PARAMS));
        // Only Carom's X can turn without end, so it is laid along the axis with the most room.
        let room = |axis: usize| angular[axis].limits.map_or(TAU, |[least, greatest]| greatest - least);
        let widest = (1..3).fold(0, |widest, axis| if room(axis) > room(widest) { axis } else { widest });
        linear.rotate_left(widest);
        angular.rotate_left(widest);
        let cycle = [Quat::IDENTITY, Quat::from_xyzw(0.5, 0.5, 0.5, 0.5), Quat::from_xyzw(-0.5, -0.5, -0.5, 0.5)];
        (JointKind::SixAxis { linear, angular }, [cycle[widest]; 2])
    }
}

const LINEAR_FLAGS: [SixFlag; 3] =
    [SixFlag::ENABLE_LINEAR_LIMIT, SixFlag::ENABLE_LINEAR_MOTOR, SixFlag::ENABLE_LINEAR_SPRING];
const ANGULAR_FLAGS: [SixFlag; 3] =
    [SixFlag::ENABLE_ANGULAR_LIMIT, SixFlag::ENABLE_MOTOR, SixFlag::ENABLE_ANGULAR_SPRING];
const LINEAR_PARAMS: [Six; 7] = [
    Six::LINEAR_LOWER_LIMIT,
    Six::LINEAR_UPPER_LIMIT,
    Six::LINEAR_MOTOR_TARGET_VELOCITY,
    Six::LINEAR_MOTOR_FORCE_LIMIT,
    Six::LINEAR_SPRING_EQUILIBRIUM_POINT,
    Six::LINEAR_SPRING_STIFFNESS,
    Six::LINEAR_SPRING_DAMPING,
];
const ANGULAR_PARAMS: [Six; 7] = [
    Six::ANGULAR_LOWER_LIMIT,
    Six::ANGULAR_UPPER_LIMIT,
    Six::ANGULAR_MOTOR_TARGET_VELOCITY,
    Six::ANGULAR_MOTOR_FORCE_LIMIT,
    Six::ANGULAR_SPRING_EQUILIBRIUM_POINT,
    Six::ANGULAR_SPRING_STIFFNESS,
    Six::ANGULAR_SPRING_DAMPING,
];

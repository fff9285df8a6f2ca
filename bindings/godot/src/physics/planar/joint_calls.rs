//! Making each kind of joint, and its parameters. Anchors are given in the world.

use carom::planar::{Pose, Rot2, Vec2};
use godot::classes::physics_server_2d::{DampedSpringParam, JointParam, JointType, PinJointFlag, PinJointParam};
use godot::obj::EngineEnum;
use godot::prelude::*;

use super::super::Physics;
use super::super::space::unknown;
use super::{Rules, Tuning};
use crate::planar::convert::{finite_vector, within};
use crate::report::{Error, Result, unsupported};

/// Those of a spring that the server has just made.
const USUAL_STIFFNESS: f32 = 20.0;
const USUAL_DAMPING: f32 = 1.5;

fn get<T: Copy>(list: &[T], constant: impl EngineEnum) -> Result<T> {
    list.get(constant.ord() as usize).copied().ok_or_else(|| unknown(constant))
}

fn set<T>(list: &mut [T], constant: impl EngineEnum, value: T) -> Result<()> {
    *list.get_mut(constant.ord() as usize).ok_or_else(|| unknown(constant))? = value;
    Ok(())
}

/// Scripts use infinity for no limit.
fn number(value: f32) -> Result<f32> {
    if value.is_nan() { Err(Error::invalid("value", value, "a number")) } else { Ok(value) }
}

impl Physics {
    /// Each end is a body and its anchor. The frames of both have their X along `axis`.
    fn make_joint(&mut self, joint: Rid, rules: Rules, ends: [(Rid, Vector2); 2], axis: Vec2) -> Result<()> {
        let [a, b] = ends.map(|(body, anchor)| -> Result<Pose> {
            let frame =
                Pose { position: finite_vector("anchor", anchor)?, rotation: Rot2::from_array(axis.to_array()) };
            // As in Godot, only a pin can hold a body to the world.
            if !body.is_valid() && rules.kind == JointType::PIN {
                return Ok(frame);
            }
            let local = frame.relative_to(&self.motion(body)?.pose);
            Ok(Pose { position: self.collider(body)?.stretch.inverse() * local.position, ..local })
        });
        self.connect(joint, rules, ends.map(|(body, _)| body), [a?, b?])
    }

    pub fn joint_make_pin(&mut self, joint: Rid, anchor: Vector2, a: Rid, b: Rid) -> Result<()> {
        self.make_joint(joint, Rules::new(JointType::PIN, &[0.0; 4]), [(a, anchor), (b, anchor)], Vec2::X)
    }

    pub fn joint_make_groove(
        &mut self,
        joint: Rid,
        start: Vector2,
        end: Vector2,
        anchor: Vector2,
        a: Rid,
        b: Rid,
    ) -> Result<()> {
        let (axis, length) = finite_vector("the groove", end - start)?.normalize_and_length();
        self.make_joint(joint, Rules::new(JointType::GROOVE, &[length]), [(a, start), (b, anchor)], axis)
    }

    pub fn joint_make_damped_spring(&mut self, joint: Rid, on_a: Vector2, on_b: Vector2, a: Rid, b: Rid) -> Result<()> {
        let rules = Rules::new(JointType::DAMPED_SPRING, &[on_a.distance_to(on_b), USUAL_STIFFNESS, USUAL_DAMPING]);
        self.make_joint(joint, rules, [(a, on_a), (b, on_b)], Vec2::X)
    }

    pub fn joint_set_param(&mut self, rid: Rid, param: JointParam, value: f32) -> Result<()> {
        let joint = self.joints.get_mut(rid)?;
        set(&mut joint.tuning.0, param, number(value)?)?;
        let is_used = joint.rules.as_ref().is_some_and(|rules| match param {
            JointParam::BIAS => rules.is_soft_pin(),
            JointParam::MAX_FORCE => rules.kind == JointType::PIN,
            _ => false,
        });
        if !is_used && within(value, f32::MIN, f32::MAX) != get(&Tuning::default().0, param)? {
            unsupported(match param {
                JointParam::BIAS => "Joint2D.bias, but for that of a soft pin,",
                JointParam::MAX_FORCE => "JOINT_PARAM_MAX_FORCE, but for that of a pin's motor,",
                _ => "JOINT_PARAM_MAX_BIAS",
            });
        }
        self.update_joint(rid)
    }

    pub fn joint_get_param(&self, joint: Rid, param: JointParam) -> Result<f32> {
        get(&self.joints.get(joint)?.tuning.0, param)
    }

    pub fn pin_joint_set_param(&mut self, joint: Rid, param: PinJointParam, value: f32) -> Result<()> {
        self.edit_rules(joint, JointType::PIN, |rules| set(&mut rules.params, param, number(value)?))
    }

    pub fn pin_joint_get_param(&self, joint: Rid, param: PinJointParam) -> Result<f32> {
        get(&self.joints.get(joint)?.rules_of(JointType::PIN)?.params, param)
    }

    pub fn pin_joint_set_flag(&mut self, joint: Rid, flag: PinJointFlag, enabled: bool) -> Result<()> {
        self.edit_rules(joint, JointType::PIN, |rules| set(&mut rules.flags, flag, enabled))
    }

    pub fn pin_joint_get_flag(&self, joint: Rid, flag: PinJointFlag) -> Result<bool> {
        get(&self.joints.get(joint)?.rules_of(JointType::PIN)?.flags, flag)
    }

    pub fn damped_spring_joint_set_param(&mut self, joint: Rid, param: DampedSpringParam, value: f32) -> Result<()> {
        self.edit_rules(joint, JointType::DAMPED_SPRING, |rules| set(&mut rules.params, param, number(value)?))
    }

    pub fn damped_spring_joint_get_param(&self, joint: Rid, param: DampedSpringParam) -> Result<f32> {
        get(&self.joints.get(joint)?.rules_of(JointType::DAMPED_SPRING)?.params, param)
    }
}

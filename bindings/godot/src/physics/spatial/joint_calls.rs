//! Making each kind of joint, and its parameters.

use carom::math::Mat3;
use carom::{Quat, Vec3};
use godot::classes::physics_server_3d::JointType;
use godot::prelude::*;

use super::super::Physics;
use super::joint_rules::Rules;
use crate::report::{Error, Result, unsupported};
use crate::spatial::convert::{Frame, finite_vector, to_basis, to_godot};

/// Names a parameter or a flag: the kind of joint, the axis, which is 0 but for a 6DOF joint, and Godot's constant.
pub type Setting = (JointType, i32, i32);

/// What a joint keeps whatever its kind.
pub struct Tuning {
    solver_priority: i32,
}

impl Default for Tuning {
    fn default() -> Self {
        Self { solver_priority: 1 }
    }
}

fn at(origin: Vector3) -> Transform3D {
    Transform3D::new(Basis::IDENTITY, origin)
}

impl Physics {
    pub fn make_joint(&mut self, joint: Rid, kind: JointType, [a, b]: [(Rid, Transform3D); 2]) -> Result<()> {
        self.connect(joint, Rules::new(kind), [a.0, b.0], [Frame::of(a.1)?.pose, Frame::of(b.1)?.pose])
    }

    pub fn joint_set_solver_priority(&mut self, joint: Rid, priority: i32) -> Result<()> {
        self.joints.get_mut(joint)?.tuning.solver_priority = priority;
        if priority != 1 {
            unsupported("Joint3D.solver_priority");
        }
        Ok(())
    }

    pub fn joint_get_solver_priority(&self, joint: Rid) -> Result<i32> {
        Ok(self.joints.get(joint)?.tuning.solver_priority)
    }

    pub fn joint_make_pin(&mut self, joint: Rid, a: Rid, local_a: Vector3, b: Rid, local_b: Vector3) -> Result<()> {
        self.make_joint(joint, JointType::PIN, [(a, at(local_a)), (b, at(local_b))])
    }

    /// Each end is a body, a pivot and an axis.
    pub fn joint_make_hinge_simple(&mut self, joint: Rid, ends: [(Rid, Vector3, Vector3); 2]) -> Result<()> {
        let [a, b] = ends.map(|(body, pivot, axis)| -> Result<_> {
            let unit = finite_vector("axis", axis)?.try_normalize();
            let turn =
                Quat::from_rotation_arc(Vec3::Z, unit.ok_or_else(|| Error::invalid("axis", axis, "a direction"))?);
            Ok((body, Transform3D::new(to_basis(Mat3::from_quat(turn)), pivot)))
        });
        self.make_joint(joint, JointType::HINGE, [a?, b?])
    }

    pub fn pin_joint_set_local(&mut self, rid: Rid, end: usize, position: Vector3) -> Result<()> {
        let joint = self.joints.get_mut(rid)?;
        joint.rules_of(JointType::PIN)?;
        joint.frames[end].position = finite_vector("position", position)?;
        self.update_joint(rid)
    }

    pub fn pin_joint_get_local(&self, rid: Rid, end: usize) -> Result<Vector3> {
        let joint = self.joints.get(rid)?;
        joint.rules_of(JointType::PIN)?;
        Ok(to_godot(joint.frames[end].position))
    }

    pub fn joint_set_param(&mut self, joint: Rid, (kind, axis, param): Setting, value: f32) -> Result<()> {
        self.edit_rules(joint, kind, |rules| rules.set(axis, param, value))
    }

    pub fn joint_get_param(&self, joint: Rid, (kind, axis, param): Setting) -> Result<f32> {
        self.joints.get(joint)?.rules_of(kind)?.get(axis, param)
    }

    pub fn joint_set_flag(&mut self, joint: Rid, (kind, axis, flag): Setting, enabled: bool) -> Result<()> {
        self.edit_rules(joint, kind, |rules| rules.set_flag(axis, flag, enabled))
    }

    pub fn joint_get_flag(&self, joint: Rid, (kind, axis, flag): Setting) -> Result<bool> {
        self.joints.get(joint)?.rules_of(kind)?.flag(axis, flag)
    }
}

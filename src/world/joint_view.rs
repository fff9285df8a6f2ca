//! Reading joints.

use super::World;
use super::collide::Stage;
use super::math::{Pose, Real, Spin, Vector};
use super::solver::Linkage;
use super::state::{BodyId, FREEDOMS, Joint, JointDef, JointId};
use crate::{Result, float_mode};

/// One joint of a world, as it is between ticks.
#[derive(Clone, Copy)]
pub struct JointView<'a> {
    state: &'a Stage,
    joint: &'a Joint,
}

impl JointView<'_> {
    /// Its handle.
    pub fn id(&self) -> JointId {
        self.joint.id
    }

    /// A definition that would make it again, with its key and frames.
    pub fn def(&self) -> JointDef {
        let Joint { key, kind, body, base, frames, collide, break_force, break_torque, user_data, .. } = *self.joint;
        let placed = JointDef::new(kind, body, base, Vector::ZERO);
        JointDef { key: Some(key), frames: Some(frames), collide, break_force, break_torque, user_data, ..placed }
    }

    /// The frames of the base and of the body, in the world.
    pub fn frames(&self) -> [Pose; 2] {
        float_mode::standard(|| {
            [(self.joint.base, 0), (Some(self.joint.body), 1)]
                .map(|(body, end)| shape_pose(self.state, body).compose(&self.joint.frames[end]))
        })
    }

    /// The position and the speed of its six freedoms: along X, Y and Z, and then about them. A slider's or distance
    /// joint's is the first, a hinge's angle or a twist the fourth, and the swing within a cone the fifth.
    ///
    /// In 2D there are three: along X, along Y, and the angle.
    pub fn freedoms(&self) -> [(Real, Real); FREEDOMS] {
        let bodies = &self.state.bodies;
        let now = |body: BodyId| bodies.body(bodies.slot(body)).now;
        let ends = [self.joint.base.map_or(Linkage::ground(self.joint), now), now(self.joint.body)];
        float_mode::standard(|| {
            Linkage::of(self.joint, bodies, self.state.settings.length_scale)
                .measure(&ends, true)
                .map(|gauge| (gauge.position, gauge.speed(&ends)))
        })
    }

    /// The mean force that it put on its body in the last tick in which that was awake, in world axes. Motors, springs
    /// and impacts count.
    pub fn force(&self) -> Vector {
        float_mode::standard(|| self.joint.reaction.0 * self.state.settings.tick_rate)
    }

    /// The same for torque about the anchor.
    pub fn torque(&self) -> Spin {
        float_mode::standard(|| self.joint.reaction.1 * self.state.settings.tick_rate)
    }
}

pub(super) fn shape_pose(state: &Stage, body: Option<BodyId>) -> Pose {
    let Some(slot) = body.map(|body| state.bodies.slot(body)) else { return Pose::IDENTITY };
    let now = &state.bodies.body(slot).now;
    Pose { position: now.center - now.rotation * state.bodies.traits(slot).shape_center, rotation: now.rotation }
}

impl World {
    /// Reads a joint.
    pub fn joint(&self, joint: JointId) -> Result<JointView<'_>> {
        Ok(JointView { state: &self.state, joint: &self.state.joints[self.state.joints.resolve(joint)?] })
    }

    /// The joint with this key.
    pub fn find_joint(&self, key: u64) -> Option<JointId> {
        self.state.joints.find(key).map(|index| self.state.joints[index].id)
    }

    /// The joints, in key order.
    pub fn joints(&self) -> impl ExactSizeIterator<Item = JointView<'_>> {
        self.state.joints.by_key().map(|index| JointView { state: &self.state, joint: &self.state.joints[index] })
    }
}

//! One joint.

use super::body::check_pose;
use super::joints::check_breaking;
use super::math::{Pose, Real, Spin, Vector};
use super::state::{Bodies, BodyId, FREEDOMS, Hold, Joint, JointId, JointKind};
use crate::Result;
use crate::wire::{require, wire_struct};

/// A [`Joint`] that names its bodies by key.
#[derive(Clone)]
pub struct SavedJoint {
    pub key: u64,
    pub body: u64,
    pub base: Option<u64>,
    kind: JointKind,
    frames: [Pose; 2],
    collide: bool,
    break_force: Option<Real>,
    break_torque: Option<Real>,
    user_data: u64,
    loads: [Hold; FREEDOMS],
    reaction: (Vector, Spin),
    strain: (Real, Real),
}

wire_struct!(SavedJoint {
    key,
    body,
    base,
    kind,
    frames,
    collide,
    break_force,
    break_torque,
    user_data,
    loads,
    reaction,
    strain,
});

impl SavedJoint {
    pub fn of(joint: &Joint, bodies: &Bodies) -> Self {
        let Joint { key, kind, frames, collide, break_force, break_torque, user_data, loads, reaction, strain, .. } =
            *joint;
        let key_of = |body: BodyId| bodies.traits(bodies.slot(body)).key;
        let (body, base) = (key_of(joint.body), joint.base.map(key_of));
        Self { key, body, base, kind, frames, collide, break_force, break_torque, user_data, loads, reaction, strain }
    }

    pub fn without_user_data(&self) -> Self {
        Self { user_data: 0, ..self.clone() }
    }

    /// The same, and without its loads.
    pub fn definition(&self) -> Self {
        let (loads, reaction, strain) = Default::default();
        Self { loads, reaction, strain, ..self.without_user_data() }
    }

    pub fn check(&self) -> Result<()> {
        self.kind.check()?;
        check_breaking(self.break_force, self.break_torque)?;
        self.frames.iter().try_for_each(check_pose)?;
        require(self.base != Some(self.body), "a joint joins a body to itself")
    }

    /// The joint between these bodies, or else the key of one that is not among them.
    pub fn in_world(&self, bodies: &Bodies) -> std::result::Result<Joint, u64> {
        let Self { key, kind, frames, collide, break_force, break_torque, user_data, loads, reaction, strain, .. } =
            *self;
        let handle = |key: u64| bodies.find(key).map(|slot| bodies.traits(slot).id).ok_or(key);
        let (id, body, base) = (JointId::NONE, handle(self.body)?, self.base.map(handle).transpose()?);
        Ok(Joint {
            id,
            key,
            kind,
            base,
            body,
            frames,
            collide,
            break_force,
            break_torque,
            user_data,
            loads,
            reaction,
            strain,
        })
    }
}

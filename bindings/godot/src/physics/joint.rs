//! A joint's record, and its mirror in the world of its bodies.

use godot::prelude::*;

use super::api::JointType;
use super::dimension::{Rules, Tuning};
use super::engine::{JointDef, JointId, Pose};
use super::{Id, Physics};
use crate::report::{Result, refusal};

pub struct Joint {
    /// `None` until it is made into one of the kinds.
    pub rules: Option<Rules>,
    /// A and B. B is 0 for the world, and both are once either has been freed.
    pub bodies: [Id; 2],
    /// In each body's own coordinates, before its scale.
    pub frames: [Pose; 2],
    pub disables_collisions: bool,
    pub tuning: Tuning,
    /// The space that it was last put in, and its handle there. That goes stale when either body leaves.
    pub(super) mirror: Option<(Id, JointId)>,
    /// The key that it takes in a space, or `None` for the world's next.
    pub(super) key: Option<u64>,
    /// The one that it had before the space's state was last replaced.
    pub(super) last_key: Option<u64>,
}

impl Joint {
    pub(super) fn rules_of(&self, kind: JointType) -> Result<&Rules> {
        let rules = self.rules.as_ref().filter(|rules| rules.kind == kind);
        rules.ok_or_else(|| refusal(format!("the joint is not of the type {}", kind.as_str())))
    }
}

impl Physics {
    pub fn joint_create(&mut self) -> Result<Rid> {
        Ok(self.joints.add(|_| Joint {
            rules: None,
            bodies: [0; 2],
            frames: [Pose::IDENTITY; 2],
            disables_collisions: true,
            tuning: Tuning::default(),
            mirror: None,
            key: None,
            last_key: None,
        }))
    }

    pub fn joint_clear(&mut self, joint: Rid) -> Result<()> {
        self.release_joint(joint)?;
        self.joints.get_mut(joint)?.rules = None;
        Ok(())
    }

    /// Lets go of both bodies.
    pub(super) fn release_joint(&mut self, rid: Rid) -> Result<()> {
        for body in std::mem::take(&mut self.joints.get_mut(rid)?.bodies) {
            if let Some(body) = self.bodies.find_mut(body) {
                body.joints.remove(&rid.to_u64());
            }
        }
        self.update_joint(rid)
    }

    pub(super) fn connect(&mut self, rid: Rid, rules: Rules, [a, b]: [Rid; 2], frames: [Pose; 2]) -> Result<()> {
        self.bodies.get(a)?;
        if b.is_valid() {
            self.bodies.get(b)?;
        }
        if a == b {
            return Err(refusal("a joint needs two different bodies, or one and the world"));
        }
        self.release_joint(rid)?;
        let joint = self.joints.get_mut(rid)?;
        (joint.rules, joint.bodies, joint.frames) = (Some(rules), [a, b].map(Rid::to_u64), frames);
        for body in joint.bodies {
            if let Some(body) = self.bodies.find_mut(body) {
                body.joints.insert(rid.to_u64());
            }
        }
        self.update_joint(rid)
    }

    /// The space and the definition, if the joint's bodies are together in one.
    pub(super) fn joint_def(&self, joint: &Joint) -> Option<(Id, JointDef)> {
        let (a, b) = (self.bodies.find(joint.bodies[0])?, self.bodies.find(joint.bodies[1]));
        if a.collider.space == 0 || b.is_some_and(|b| b.collider.space != a.collider.space) {
            return None;
        }
        let mut frames = joint.frames;
        for (frame, body) in frames.iter_mut().zip([Some(a), b]) {
            frame.position = body.map_or(frame.position, |body| body.collider.stretch * frame.position);
        }
        // Godot measures B from A. Carom measures a body from the world, so a joint to that is turned round.
        let (kind, turns) = joint.rules.as_ref()?.translate(&joint.tuning, b.is_none());
        let mut def = match b {
            Some(b) => JointDef::new(kind, b.handle, Some(a.handle), Default::default()),
            None => {
                frames.reverse();
                JointDef::new(kind, a.handle, None, Default::default())
            }
        };
        def.frames =
            Some([0, 1].map(|end| Pose { rotation: (frames[end].rotation * turns[end]).normalize(), ..frames[end] }));
        (def.key, def.collide) = (joint.key, !joint.disables_collisions);
        Some((a.collider.space, def))
    }

    /// Makes the world's joint agree with the record. It is replaced only if more than its rules have changed.
    pub(super) fn update_joint(&mut self, rid: Rid) -> Result<()> {
        let wanted = self.joint_def(self.joints.get(rid)?);
        let joint = self.joints.get_mut(rid)?;
        if let Some((space, handle)) = joint.mirror
            && let Some(world) = self.spaces.find_mut(space).map(|space| &mut space.world)
            && let Ok(old) = world.joint(handle).map(|joint| joint.def())
        {
            match wanted {
                Some((_, new)) if is_placed_alike(&old, &new) => return world.set_joint_kind(handle, &new.kind),
                _ => world.remove_joint(handle)?,
            }
        }
        joint.mirror = None;
        if let Some((space, def)) = wanted {
            joint.mirror = Some((space, self.spaces.get_mut(Rid::new(space))?.world.add_joint(&def)?));
        }
        Ok(())
    }

    pub(super) fn edit_rules(
        &mut self,
        rid: Rid,
        kind: JointType,
        edit: impl FnOnce(&mut Rules) -> Result<()>,
    ) -> Result<()> {
        let joint = self.joints.get_mut(rid)?;
        let mut rules = joint.rules_of(kind)?.clone();
        edit(&mut rules)?;
        joint.rules = Some(rules);
        self.update_joint(rid)
    }

    pub fn joint_get_type(&self, joint: Rid) -> Result<JointType> {
        Ok(self.joints.get(joint)?.rules.as_ref().map_or(JointType::MAX, |rules| rules.kind))
    }

    pub fn joint_disable_collisions(&mut self, joint: Rid, disable: bool) -> Result<()> {
        self.joints.get_mut(joint)?.disables_collisions = disable;
        self.update_joint(joint)
    }

    pub fn joint_disables_collisions(&self, joint: Rid) -> Result<bool> {
        Ok(self.joints.get(joint)?.disables_collisions)
    }
}

fn is_placed_alike(old: &JointDef, new: &JointDef) -> bool {
    // The world normalises rotations again, which may change their last bit.
    let is_alike = |(a, b): (&Pose, &Pose)| {
        a.position == b.position
            && a.rotation.to_array().iter().zip(b.rotation.to_array()).all(|(a, b)| (a - b).abs() <= 1e-6)
    };
    (old.body, old.base, old.collide) == (new.body, new.base, new.collide)
        && old.frames.iter().flatten().zip(new.frames.iter().flatten()).all(is_alike)
}

//! Making, changing and breaking joints.

use super::World;
use super::command::{Command, JointEdit};
use super::joint_view::shape_pose;
use super::math::{Pose, Real, ZERO, check, range};
use super::saved::SavedJoint;
use super::solver::NO_SHIFT;
use super::state::{Event, EventKind, FREEDOMS, Hold, Joint, JointDef, JointId, JointKind, Slot, frame_rotation};
use crate::{Error, Result, float_mode};

pub(super) fn check_breaking(force: Option<Real>, torque: Option<Real>) -> Result<()> {
    force.map(|force| check::within("break_force", force, ZERO, range::MAX_FORCE)).transpose()?;
    torque.map(|torque| check::within("break_torque", torque, ZERO, range::MAX_FORCE)).transpose()?;
    Ok(())
}

impl World {
    /// Joins two bodies, or a body and the world. It acts while one of them is dynamic and neither is stuck or
    /// disabled.
    pub fn add_joint(&mut self, def: &JointDef) -> Result<JointId> {
        self.state.bodies.resolve("body", def.body)?;
        def.base.map(|base| self.state.bodies.resolve("base", base)).transpose()?;
        if def.base == Some(def.body) {
            return Err(Error::invalid("base", "the joint's own body", "another, or none for the world"));
        }
        def.kind.check()?;
        check_breaking(def.break_force, def.break_torque)?;
        float_mode::standard(|| {
            let JointDef { kind, base, body, collide, break_force, break_torque, user_data, .. } = *def;
            let joint = Joint {
                id: JointId::NONE,
                key: self.state.joints.key_for(def.key)?,
                kind,
                base,
                body,
                frames: self.joint_frames(def)?,
                collide,
                break_force,
                break_torque,
                user_data,
                loads: [Hold::default(); FREEDOMS],
                reaction: NO_SHIFT,
                strain: (ZERO, ZERO),
            };
            Ok(self.attach(joint, def.key.is_none()))
        })
    }

    /// Adds a joint that has been checked, and whose key is free.
    pub(super) fn attach(&mut self, joint: Joint, key_is_own: bool) -> JointId {
        let index = self.state.joints.insert(joint, &mut self.state.bodies);
        if key_is_own {
            self.state.joints.pass_key(joint.key);
        }
        self.disturb_joint(index);
        let bodies = &self.state.bodies;
        self.journal.note(|| Command::AddJoint { joint: Box::new(SavedJoint::of(&joint, bodies)), key_is_own });
        self.state.joints[index].id
    }

    fn joint_frames(&self, def: &JointDef) -> Result<[Pose; 2]> {
        if let Some([base, body]) = def.frames {
            let checked = |frame: Pose, field: &str| {
                check::vector("position", frame.position, range::MAX_POSITION).map_err(|error| error.within(field))?;
                let rotation = check::rotation("rotation", frame.rotation).map_err(|error| error.within(field))?;
                Ok(Pose { rotation, ..frame })
            };
            return Ok([checked(base, "frames[0]")?, checked(body, "frames[1]")?]);
        }
        let base_anchor = def.base_anchor.unwrap_or(def.anchor);
        check::vector("anchor", def.anchor, range::MAX_POSITION)?;
        check::vector("base_anchor", base_anchor, range::MAX_POSITION)?;
        let rotation = frame_rotation(def)?;
        let ends = [(def.base, base_anchor), (Some(def.body), def.anchor)];
        Ok(ends.map(|(body, position)| Pose { position, rotation }.relative_to(&shape_pose(&self.state, body))))
    }

    /// Removes a joint. Its bodies wake.
    pub fn remove_joint(&mut self, joint: JointId) -> Result<()> {
        self.edit_joint(joint, JointEdit::Remove, |world| {
            let index = world.state.joints.resolve(joint)?;
            world.detach(index);
            Ok(())
        })
    }

    /// Changes what a joint allows, such as its limits or its motor's speed. Its frames stay as they are.
    pub fn set_joint_kind(&mut self, joint: JointId, kind: &JointKind) -> Result<()> {
        self.edit_joint(joint, JointEdit::Kind(*kind), |world| {
            let index = world.state.joints.resolve(joint)?;
            kind.check()?;
            let joint = &mut world.state.joints[index];
            let old = std::mem::replace(&mut joint.kind, *kind);
            let is_alike = std::mem::discriminant(&old) == std::mem::discriminant(kind);
            for ((load, old), new) in joint.loads.iter_mut().zip(old.freedoms()).zip(kind.freedoms()) {
                let kept = |load: Real, is_there: bool| if is_there && is_alike { load } else { ZERO };
                *load = Hold {
                    spring: kept(load.spring, new.spring.is_some() && !new.is_locked()),
                    motor: kept(load.motor, new.motor.is_some() && !new.is_locked()),
                    stop: kept(load.stop, new.limits.is_some() && new.is_locked() == old.is_locked()),
                };
            }
            if old != *kind {
                world
                    .joint_slots(index)
                    .into_iter()
                    .flatten()
                    .filter(|slot| !slot.is_static())
                    .for_each(|slot| world.rouse(slot));
            }
            Ok(())
        })
    }

    /// Changes the force and the torque that break a joint.
    pub fn set_joint_breaking(&mut self, joint: JointId, force: Option<Real>, torque: Option<Real>) -> Result<()> {
        self.edit_joint(joint, JointEdit::Breaking(force, torque), |world| {
            let index = world.state.joints.resolve(joint)?;
            check_breaking(force, torque)?;
            (world.state.joints[index].break_force, world.state.joints[index].break_torque) = (force, torque);
            world.disturb_joint(index);
            Ok(())
        })
    }

    fn joint_slots(&self, index: u32) -> [Option<Slot>; 2] {
        let (base, body) = self.state.joints[index].slots(&self.state.bodies);
        [base, Some(body)]
    }

    fn disturb_joint(&mut self, index: u32) {
        self.joint_slots(index).into_iter().flatten().for_each(|slot| self.disturb(slot));
    }

    pub(super) fn detach(&mut self, index: u32) {
        self.disturb_joint(index);
        self.state.joints.remove(index, &mut self.state.bodies);
    }

    /// Wakes the bodies that are joined to one that has been edited.
    pub(super) fn disturb_joined(&mut self, slot: Slot) {
        for place in 0..self.state.bodies.traits(slot).joints.len() {
            self.disturb_joint(self.state.bodies.traits(slot).joints[place].joint);
        }
    }

    fn joint_event(&self, kind: EventKind, time: Real, index: u32) -> Event {
        let (joint, bodies) = (&self.state.joints[index], &self.state.bodies);
        let (base, body) = joint.slots(bodies);
        let (base, body) = (base.map(|base| bodies.traits(base)), bodies.traits(body));
        let point = shape_pose(&self.state, Some(joint.body)).transform(joint.frames[1].position);
        let event =
            base.map_or(Event::of(kind, time, body, point), |base| Event::between(kind, time, body, base, point));
        Event { joint: joint.id, joint_key: joint.key, impulse: joint.reaction.0, ..event }
    }

    /// Removes the joints of a body that is about to be removed. The next tick reports them.
    pub(super) fn remove_joints_of(&mut self, slot: Slot) {
        while let Some(&attachment) = self.state.bodies.traits(slot).joints.last() {
            let event = self.joint_event(EventKind::JointRemoved, ZERO, attachment.joint);
            self.state.pending_events.push(event);
            self.detach(attachment.joint);
        }
    }

    /// Wakes the sleepers that a moving body is joined to.
    pub(super) fn wake_joined(&mut self) {
        let mut place = 0;
        while let Some(&slot) = self.state.bodies.awake().get(place).filter(|_| !self.state.joints.is_empty()) {
            let (body, traits) = (self.state.bodies.body(slot), self.state.bodies.traits(slot));
            let count = if traits.is_dynamic() || !body.now.is_still() { traits.joints.len() } else { 0 };
            for number in 0..count {
                let other =
                    self.state.bodies.traits(slot).joints[number].other.map(|other| self.state.bodies.slot(other));
                if let Some(other) = other.filter(|&other| self.state.bodies.traits(other).is_dynamic()) {
                    self.state.wake(other);
                }
            }
            place += 1;
        }
    }

    /// Breaks the joints that this tick has overloaded.
    pub(super) fn break_joints(&mut self) {
        let mut active = std::mem::take(&mut self.work.joints);
        self.state.joints.list_active(&self.state.bodies, &mut active);
        let tick_length = self.state.settings.tick_length();
        for &(_, index) in &active {
            let joint = &self.state.joints[index];
            let passes = |strain: Real, limit: Option<Real>| limit.is_some_and(|limit| strain > limit * tick_length);
            if passes(joint.strain.0, joint.break_force) || passes(joint.strain.1, joint.break_torque) {
                self.log.events.push(self.joint_event(EventKind::JointBroken, tick_length, index));
                self.detach(index);
            }
        }
        self.work.joints = active;
    }
}

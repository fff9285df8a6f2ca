//! Makes the records agree with a world whose state has been replaced.
//!
//! Handles do not survive that, so each record looks for its key. One that does not find it becomes absent: it is in no
//! space until a later state has it. A body that no record claims goes on without one.

use std::collections::BTreeSet;

use godot::prelude::*;

use super::super::{Body, Id, Physics};
use super::Notice;
use super::engine::{BodyId, BodyState, BodyView, Geometry, JointId, World};
use crate::report::{Result, reported};

/// The keys from here on are those that a world gives out by itself.
const FIRST_OWN_KEY: u64 = 1 << 62;

/// How a body was before the state was replaced.
pub struct Seen {
    state: BodyState,
    shape: u64,
    /// The key and slot of each of its planes.
    pieces: Vec<(u64, usize)>,
}

impl Body {
    fn see(&mut self, world: &World) -> Result<()> {
        let view = world.body(self.handle)?;
        let piece = |&(handle, slot): &(BodyId, usize)| Some((world.body(handle).ok()?.key(), slot));
        let pieces = self.collider.pieces.iter().filter_map(piece).collect();
        let seen = Seen { state: view.state(), shape: view.shape().content_hash(), pieces };
        match &mut self.extras.seen {
            Some(old) => **old = seen,
            none => *none = Some(Box::new(seen)),
        }
        Ok(())
    }

    /// Its body in the new state. `is_sure` asks for one that this very record made.
    fn recognise<'a>(&self, world: &'a World, is_sure: bool) -> Option<BodyView<'a>> {
        let seen = self.extras.seen.as_ref()?;
        let key = self.key.unwrap_or(seen.state.key);
        let view = world.body(world.find_body(key)?).ok()?;
        // A world gives its own keys out again after a restore, perhaps to quite another body.
        let is_alike = key < FIRST_OWN_KEY || view.shape().content_hash() == seen.shape;
        (view.user_data() == self.collider.id || (is_alike && !is_sure)).then_some(view)
    }
}

impl Physics {
    /// Call this before replacing a space's state, and [`Self::rebind`] after.
    pub(super) fn remember_bodies(&mut self, rid: Rid) -> Result<()> {
        self.check_not_flushing()?;
        self.settle();
        let space = self.spaces.get(rid)?;
        for &id in &space.bodies {
            let motion = self.motion(Rid::new(id))?;
            let body = self.bodies.get_mut(Rid::new(id))?;
            body.parked = motion;
            body.see(&space.world)?;
            for &joint in &body.joints {
                let joint = self.joints.get_mut(Rid::new(joint))?;
                let view = joint.mirror.and_then(|(_, handle)| space.world.joint(handle).ok());
                joint.last_key = view.and_then(|view| view.def().key).or(joint.last_key);
            }
        }
        Ok(())
    }

    /// `is_own` says that the state is from this process, so that its user data are RIDs.
    pub(super) fn rebind(&mut self, rid: Rid, is_own: bool) -> Result<()> {
        let (found, lost) = self.match_records(rid, is_own)?;
        lost.into_iter().try_for_each(|id| self.make_absent(rid, id))?;
        let mut misshapen = Vec::new();
        for &(id, handle) in &found {
            if !self.seat(rid, id, handle)? {
                misshapen.push(id);
            }
        }
        self.list_unclaimed(rid)?;
        self.rebind_joints(rid, is_own)?;
        for id in misshapen {
            reported("restoring a body whose shapes or mode have changed", self.rebuild_body(Rid::new(id)));
        }
        let space = self.spaces.get_mut(rid)?;
        space.extras.notices.push(Notice::Restored(space.world.tick()));
        Ok(())
    }

    /// The records that have a body in the new state, and those in the space that have none.
    #[allow(clippy::type_complexity, reason = "two plain lists")]
    fn match_records(&self, rid: Rid, is_own: bool) -> Result<(Vec<(Id, BodyId)>, Vec<Id>)> {
        let space = self.spaces.get(rid)?;
        let mut waiting: Vec<Id> = space.bodies.iter().chain(&space.extras.absent).copied().collect();
        let (mut found, mut taken) = (Vec::new(), BTreeSet::new());
        for is_sure in [true, false] {
            waiting.retain(|&id| {
                let view = self.bodies.find(id).and_then(|body| body.recognise(&space.world, is_sure));
                let view = view.filter(|view| taken.insert(view.key()));
                found.extend(view.map(|view| (id, view.id())));
                view.is_none()
            });
        }
        // A body that has left the space and come back has another key.
        let mut waiting: BTreeSet<Id> = waiting.into_iter().collect();
        if is_own && !waiting.is_empty() {
            for view in space.world.moving_bodies().chain(space.world.static_bodies()) {
                let is_piece = matches!(view.shape().geometry(), Geometry::Plane);
                if !is_piece && !taken.contains(&view.key()) && waiting.remove(&view.user_data()) {
                    found.push((view.user_data(), view.id()));
                }
            }
        }
        Ok((found, waiting.intersection(&space.bodies).copied().collect()))
    }

    fn make_absent(&mut self, rid: Rid, id: Id) -> Result<()> {
        let (body, space) = (self.bodies.get_mut(Rid::new(id))?, self.spaces.get_mut(rid)?);
        // Its handles may be another body's by now.
        body.handle = BodyId::NONE;
        body.collider.pieces.clear();
        space.extras.notices.push(Notice::Vanished(body.collider.instance));
        self.body_set_space(Rid::new(id), Rid::Invalid)?;
        self.bodies.get_mut(Rid::new(id))?.extras.absent_from = rid.to_u64();
        self.spaces.get_mut(rid)?.extras.absent.insert(id);
        Ok(())
    }

    /// Gives a record its body. Returns whether that has the record's shape and mode.
    fn seat(&mut self, rid: Rid, id: Id, handle: BodyId) -> Result<bool> {
        let (body, space) = (self.bodies.get_mut(Rid::new(id))?, self.spaces.get_mut(rid)?);
        let (seen, is_new) = (body.extras.seen.take(), body.collider.space == 0);
        let shape = match &seen {
            Some(seen) if !is_new => seen.shape,
            _ => {
                body.collider.build(&mut self.shapes);
                body.assemble()?.content_hash()
            }
        };
        if space.extras.absent.remove(&id) {
            space.extras.notices.push(Notice::Returned(body.collider.instance));
        }
        (body.handle, body.collider.space, body.extras.absent_from) = (handle, rid.to_u64(), 0);
        let pieces = seen.as_ref().map_or(&[][..], |seen| &seen.pieces);
        let piece = |&(key, slot): &(u64, usize)| Some((space.world.find_body(key)?, slot));
        body.collider.pieces = pieces.iter().filter_map(piece).collect();
        for handle in body.handles() {
            if space.world.body(handle)?.user_data() != id {
                space.world.set_user_data(handle, id)?;
            }
        }
        let view = space.world.body(handle)?;
        let is_whole = (view.shape().content_hash(), view.body_type()) == (shape, body.body_type())
            && body.collider.pieces.len() == pieces.len();
        if is_whole && !body.parts.is_empty() {
            body.collider.layer = view.filter().layers;
            if body.is_rigid() {
                (body.collider.mask, body.params.mass) = (view.filter().mask, view.mass());
            }
        }
        if is_new || seen.as_ref().is_none_or(|seen| seen.state != view.state()) {
            body.target = None;
            space.file(body, true);
            space.note_change(body);
            self.displace(rid, id)?;
        }
        self.bodies.get_mut(Rid::new(id))?.extras.seen = seen;
        Ok(is_whole)
    }

    /// Makes a body's node take its state at the next flush.
    pub(super) fn displace(&mut self, space: Rid, id: Id) -> Result<()> {
        let (body, space) = (self.bodies.get_mut(Rid::new(id))?, self.spaces.get_mut(space)?);
        if !std::mem::replace(&mut body.extras.is_muted, true) {
            space.extras.displaced.push(id);
        }
        body.announce(&mut space.moved);
        Ok(())
    }

    fn list_unclaimed(&mut self, rid: Rid) -> Result<()> {
        let space = self.spaces.get_mut(rid)?;
        let is_unclaimed = |view: &BodyView| {
            let record = self.bodies.find(view.user_data()).filter(|body| body.collider.space == rid.to_u64());
            !record.is_some_and(|body| body.handles().any(|handle| handle == view.id()))
        };
        let all = space.world.moving_bodies().chain(space.world.static_bodies());
        let strays: Vec<_> = all.filter(is_unclaimed).map(|view| (view.id(), view.key(), view.user_data())).collect();
        let known = std::mem::take(&mut space.extras.unclaimed);
        for (handle, key, user_data) in strays {
            if user_data != 0 {
                space.world.set_user_data(handle, 0)?;
            }
            if !space.extras.level.contains_key(&key) {
                space.extras.unclaimed.insert(key);
                space.extras.notices.extend((!known.contains(&key)).then_some(Notice::Unclaimed(key)));
            }
        }
        Ok(())
    }

    /// Joints follow their nodes: one that the state lacks is made, and one whose node has been freed is removed.
    fn rebind_joints(&mut self, rid: Rid, is_own: bool) -> Result<()> {
        let (mut claimed, mut missing) = (BTreeSet::new(), Vec::new());
        for id in self.joints.ids().into_iter().map(Rid::new) {
            let joint = self.joints.get(id)?;
            let is_here = |body: Id| self.bodies.find(body).is_some_and(|body| body.collider.space == rid.to_u64());
            if joint.mirror.map_or(!is_here(joint.bodies[0]), |(space, _)| space != rid.to_u64()) {
                continue;
            }
            let handle = self.find_joint(rid, id).filter(|handle| claimed.insert(handle.to_bits()));
            self.joints.get_mut(id)?.mirror = handle.map(|handle| (rid.to_u64(), handle));
            missing.extend(handle.is_none().then_some(id));
        }
        let world = &mut self.spaces.get_mut(rid)?.world;
        let has_record = |body: BodyId| world.body(body).is_ok_and(|view| view.user_data() != 0);
        let freed = world.joints().filter(|joint| is_own && !claimed.contains(&joint.id().to_bits()));
        let freed = freed.filter(|joint| has_record(joint.def().body) && joint.def().base.is_none_or(has_record));
        for joint in freed.map(|joint| joint.id()).collect::<Vec<_>>() {
            world.remove_joint(joint)?;
        }
        for joint in missing {
            reported("restoring a joint", self.update_joint(joint));
        }
        Ok(())
    }

    /// The world's joint that has a record's key and its bodies.
    fn find_joint(&self, space: Rid, joint: Rid) -> Option<JointId> {
        let (joint, world) = (self.joints.get(joint).ok()?, &self.spaces.get(space).ok()?.world);
        let handle = world.find_joint(joint.key.or(joint.last_key)?)?;
        let (held, wanted) = (world.joint(handle).ok()?.def(), self.joint_def(joint)?.1);
        ((held.body, held.base) == (wanted.body, wanted.base)).then_some(handle)
    }

    /// Gives a body that is entering a space the unclaimed one with its key. Returns whether there was one.
    pub(in super::super) fn claim(&mut self, rid: Rid, space_rid: Rid) -> Result<bool> {
        let (body, space) = (self.bodies.get_mut(rid)?, self.spaces.get_mut(space_rid)?);
        space.extras.is_watched |= body.extras.watcher != 0;
        let key = body.key.filter(|key| space.extras.unclaimed.remove(key));
        let Some(handle) = key.and_then(|key| space.world.find_body(key)) else { return Ok(false) };
        (body.extras.seen, body.entered_at) = (None, space.steps);
        if !self.seat(space_rid, rid.to_u64(), handle)? {
            self.rebuild_body(rid)?;
        }
        self.rebind_joints(space_rid, false).map(|()| true)
    }

    /// A body that is given a space, or none, no longer waits for a state that has it.
    pub(in super::super) fn end_absence(&mut self, rid: Rid) -> Result<()> {
        let extras = &mut self.bodies.get_mut(rid)?.extras;
        if let Some(space) = self.spaces.find_mut(std::mem::take(&mut extras.absent_from)) {
            space.extras.absent.remove(&rid.to_u64());
        }
        Ok(())
    }

    pub fn remove_unclaimed(&mut self, space: Rid, key: u64) -> Result<()> {
        let space = self.spaces.get_mut(space)?;
        let handle = space.world.find_body(key).filter(|_| space.extras.unclaimed.remove(&key));
        space.world.remove_body(handle.ok_or_else(|| carom::Error::invalid("key", key, "that of an unclaimed body"))?)
    }
}

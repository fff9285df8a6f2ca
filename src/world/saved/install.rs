//! Puts saved bodies into a world, in the place of any that have their keys.

use std::collections::BTreeMap;

use super::body::Standing;
use super::collide::{is_flying_projectile, pair_of};
use super::math::{Aabb, Vector, to_raw, tolerance};
use super::state::{Body, BodyId, BodyType, Fuse, Materials, Rider, Slot, State, Status, Traits};
use super::{Cast, Command, SavedBody, World};
use crate::{Result, float_mode};

impl World {
    /// Installs some bodies among the others, and wakes what they leave.
    pub(crate) fn correct(&mut self, cast: &Cast) -> Result<()> {
        float_mode::standard(|| {
            let mut traits = self.prepare(cast, &self.state.materials)?;
            for new in &mut traits {
                let Some(slot) = self.state.bodies.find(new.key) else { continue };
                new.reports = self.state.bodies.traits(slot).reports;
                self.disturb_around(slot);
                self.untie(slot, cast);
            }
            for slot in self.install(cast, traits)? {
                self.introduce(slot);
            }
            self.state.admit_pairs();
            self.carry_riders();
            self.journal.note(|| Command::Correct(Box::new(cast.clone())));
            Ok(())
        })
    }

    /// Checks a cast, and makes its traits. After this, installing it cannot fail.
    pub(super) fn prepare(&self, cast: &Cast, materials: &Materials) -> Result<Vec<Traits>> {
        cast.check()?;
        self.state.bodies.check_room_for(cast.bodies.len())?;
        self.state.joints.check_room(cast.joints.len())?;
        cast.bodies.iter().map(|saved| materials.check_body(&saved.def).and_then(|()| saved.traits())).collect()
    }

    /// Ends a body's exceptions, and those of its joints that a cast lacks.
    pub(super) fn untie(&mut self, slot: Slot, cast: &Cast) {
        if self.state.bodies.traits(slot).ignored.is_some() {
            self.forget_exceptions(slot);
        }
        for attachment in self.state.bodies.traits(slot).joints.clone() {
            if cast.joints.binary_search_by_key(&attachment.key, |joint| joint.key).is_err() {
                self.state.joints.remove(attachment.joint, &mut self.state.bodies);
            }
        }
    }

    /// Gives the slots of the cast's bodies. A tie to a body that the world lacks is left out.
    pub(super) fn install(&mut self, cast: &Cast, traits: Vec<Traits>) -> Result<Vec<Slot>> {
        let placed = cast.bodies.iter().zip(traits).map(|(saved, traits)| self.put_body(saved, traits));
        let slots = placed.collect::<Result<Vec<_>>>()?;
        let bodies = &self.state.bodies;
        self.state
            .leaving
            .retain(|&id| bodies.slot_of(id).is_some_and(|slot| cast.body(bodies.traits(slot).key).is_none()));
        let mut islands = BTreeMap::new();
        for (saved, &slot) in cast.bodies.iter().zip(&slots) {
            self.resume(saved, slot, &mut islands);
        }
        self.install_ties(cast);
        self.seat_riders(cast);
        cast.contacts.install(&mut self.state, &|key| cast.body(key).is_some());
        if cast.contacts.are_lost {
            for &slot in &slots {
                if self.state.bodies.body(slot).awake_index().is_some() {
                    self.state.bodies.body_mut(slot).roomy_bounds = Aabb::EMPTY;
                }
            }
        }
        Ok(slots)
    }

    /// Stores a body, awake unless it is disabled. One that was there leaves it its handle, ties and user data.
    pub(super) fn put_body(&mut self, saved: &SavedBody, mut traits: Traits) -> Result<Slot> {
        let body = Body { status: Status::Disabled, ..Body::new(saved.now) };
        let slot = match self.state.bodies.find(saved.key) {
            Some(old) => {
                self.come_loose(old);
                self.state.wake(old);
                if saved.standing == Standing::Disabled {
                    self.shed_riders(old);
                }
                let before = self.state.bodies.traits(old);
                (traits.id, traits.user_data) = (before.id, before.user_data);
                (traits.joints, traits.ignored) = (before.joints.clone(), before.ignored.clone());
                let is_unsensed = traits.body_type == BodyType::Static && !traits.sensor;
                if saved.standing == Standing::Disabled || is_unsensed || traits.sensor != before.sensor {
                    self.state.end_overlaps(old);
                }
                self.index.forget(&mut self.state.bodies, old);
                self.state.bodies.disable(old);
                let slot = self.state.bodies.replace(old, body, traits)?;
                self.state.follow_remade_body(old, slot, Vector::ZERO);
                slot
            }
            None => {
                let slot = self.state.bodies.insert(body, traits, false)?;
                self.state.bodies.leave_awake(slot, Status::Disabled);
                slot
            }
        };
        if saved.standing != Standing::Disabled {
            self.enter(slot);
        }
        self.state.bodies.body_mut(slot).is_said_to_sleep = saved.is_said_to_sleep;
        Ok(slot)
    }

    /// Gives a stored body the rest of its state. `opened` are the islands so far, by their names.
    fn resume(&mut self, saved: &SavedBody, slot: Slot, opened: &mut BTreeMap<u64, u32>) {
        let State { bodies, islands, targets, leaving, tick, .. } = &mut self.state;
        if let Standing::Asleep(name) = saved.standing {
            let island = *opened.entry(name).or_insert_with(|| islands.open());
            islands.add_body(island, slot, bodies);
            self.index.place(bodies, slot, saved.roomy_bounds.union(&bodies.traits(slot).bounds(&saved.now)));
        }
        let orders = saved.orders.unwrap_or_default();
        if let Some(thrower) = orders.thrower {
            let thrower = thrower.and_then(|key| bodies.find(key)).filter(|&thrower| thrower != slot);
            let thrower = thrower.filter(|_| bodies.traits(slot).is_dynamic());
            bodies.traits_mut(slot).thrower = thrower.map_or(BodyId::NONE, |thrower| bodies.traits(thrower).id);
            leaving.push(bodies.traits(slot).id);
        }
        let body = bodies.body_mut(slot);
        (body.now, body.rest_time, body.is_edited) = (saved.now, saved.rest_time, saved.is_edited);
        (body.force, body.torque, body.release_fraction) = (orders.force, orders.torque, orders.release_fraction);
        body.driven_until = orders.driven.map_or(0, |is_next| *tick + u64::from(is_next));
        if !slot.is_static() {
            body.roomy_bounds = saved.roomy_bounds;
        }
        if let Some(target) = orders.target {
            body.target = targets.len() as u32;
            targets.push((slot, target));
        }
        self.state.has_lulled |= body.is_lulled();
    }

    fn install_ties(&mut self, cast: &Cast) {
        let State { bodies, joints, fuses, tick, .. } = &mut self.state;
        for &[a, b] in &cast.exceptions {
            if let Some((first, second)) = bodies.find(a).zip(bodies.find(b)) {
                bodies.traits_mut(first).set_ignored(b, true);
                bodies.traits_mut(second).set_ignored(a, true);
            }
        }
        for saved in &cast.joints {
            if let Ok(mut joint) = saved.in_world(bodies) {
                joint.user_data = joints.find(saved.key).map_or(joint.user_data, |old| joints[old].user_data);
                joints.insert(joint, bodies);
            } else if let Some(old) = joints.find(saved.key) {
                joints.remove(old, bodies);
            }
        }
        for saved in &cast.fuses {
            let Some(slot) = bodies.find(saved.key) else { continue };
            let (tick, time) = (*tick + u64::from(saved.ticks_left), saved.time);
            bodies.traits_mut(slot).fuse = Some((tick, time));
            fuses.push(Fuse { tick, time, key: saved.key, body: bodies.traits(slot).id });
        }
        fuses.retain(|fuse| fuse.burning_on(bodies).is_some());
        fuses.sort_by_key(|fuse| (fuse.tick, to_raw(fuse.time.abs()), fuse.key));
        fuses.dedup_by_key(|fuse| fuse.key);
    }

    /// Sticks the cast's riders to their carriers, and puts each rider after its carrier. One whose carrier is lacking,
    /// or that would close a loop, flies on.
    fn seat_riders(&mut self, cast: &Cast) {
        let bodies = &self.state.bodies;
        let new = cast.riders.iter().filter_map(|saved| {
            let carrier = bodies.find(saved.carrier).filter(|&carrier| !bodies.body(carrier).is_disabled())?;
            Some(Rider { body: bodies.find(saved.key)?, carrier, grip: saved.grip })
        });
        let all: Vec<Rider> = self.state.riders.drain(..).chain(new).collect();
        let mut waiting: BTreeMap<u32, Rider> = all.iter().map(|rider| (rider.body.raw(), *rider)).collect();
        for first in &all {
            let (mut chain, mut top) = (Vec::new(), first.body);
            while let Some(rider) = waiting.remove(&top.raw()) {
                chain.push(rider);
                top = rider.carrier;
            }
            let is_loop = chain.iter().any(|rider| rider.body == top);
            if let Some(freed) =
                chain.pop_if(|_| is_loop).filter(|rider| self.state.bodies.body(rider.body).status == Status::Stuck)
            {
                self.enter(freed.body);
            }
            for rider in chain.into_iter().rev() {
                self.seat(&rider);
                self.state.riders.push(rider);
            }
        }
    }

    /// Pairs an installed body with those near it that its record did not know of, and tells the sensors.
    fn introduce(&mut self, slot: Slot) {
        if slot.is_static() || self.state.bodies.traits(slot).sensor {
            return self.disturb_around(slot);
        }
        let State { bodies, contacts, settings, .. } = &mut self.state;
        let (body, own) = (bodies.body(slot), bodies.traits(slot));
        if !body.is_present() {
            return;
        }
        // The index holds a body that has just been placed by its tight box, which is smaller than its roomy one.
        self.index.visit(bodies, &body.roomy_bounds.grown(tolerance::ROOM * settings.length_scale), |other| {
            let (near, traits) = (bodies.body(other), bodies.traits(other));
            if other != slot
                && (body.awake_index().is_some() || near.awake_index().is_some())
                && body.roomy_bounds.overlaps(&near.roomy_bounds)
                && own.collides_with(traits)
                && !(is_flying_projectile(body, own) || is_flying_projectile(near, traits))
            {
                contacts.arrivals.push(pair_of(own, traits));
            }
        });
    }
}

//! Bodies that have stuck to others, and bodies that are still leaving their thrower.

use super::World;
use super::collide::{Encounter, Outlook, SeparationCache, Side, comes_first};
use super::command::Edit;
use super::math::{Aabb, ZERO, swirl};
use super::state::{BodyId, Kinematics, Rider, Slot, State, Status};
use crate::{Result, float_mode};

impl Rider {
    /// The rider's state, for a state of its carrier.
    pub(super) fn on(&self, carrier: &Kinematics) -> Kinematics {
        let arm = carrier.rotation * self.grip.position;
        Kinematics {
            center: carrier.center + arm,
            rotation: carrier.rotation * self.grip.rotation,
            velocity: carrier.velocity + swirl(carrier.spin, arm),
            spin: carrier.spin,
        }
    }
}

impl World {
    /// Frees a body that has stuck, at its carrier's velocity, and makes it no longer sticky. It does nothing to a body
    /// that has not stuck.
    pub fn unstick(&mut self, body: BodyId) -> Result<()> {
        self.edit(body, Edit::Unstick, |world| {
            let slot = world.state.bodies.resolve("body", body)?;
            if world.state.bodies.body(slot).status == Status::Stuck {
                world.state.bodies.traits_mut(slot).sticky = false;
                float_mode::standard(|| world.come_loose(slot));
            }
            Ok(())
        })
    }

    /// Frees a body from what it has stuck to.
    pub(super) fn come_loose(&mut self, slot: Slot) {
        if self.state.bodies.body(slot).status == Status::Stuck {
            self.release_riders(|rider| rider.body == slot);
        }
    }

    /// Frees what has stuck to a body.
    pub(super) fn shed_riders(&mut self, slot: Slot) {
        if let Ok(place) = self.state.carriers.binary_search(&slot.raw()) {
            self.state.carriers.remove(place);
            self.release_riders(|rider| rider.carrier == slot);
        }
    }

    pub(super) fn release_riders(&mut self, is_chosen: impl Fn(&Rider) -> bool) {
        let State { riders, bodies, .. } = &mut self.state;
        for rider in riders.extract_if(.., |rider| is_chosen(rider)) {
            bodies.enter_awake(rider.body);
            let bounds = bodies.traits(rider.body).bounds(&bodies.body(rider.body).now);
            self.index.place(bodies, rider.body, bounds);
        }
    }

    /// Takes the bodies that stuck in this tick out of the awake list.
    pub(super) fn seat_new_riders(&mut self) {
        for place in 0..self.work.timeline.stuck.len() {
            let rider = self.work.timeline.stuck[place];
            self.seat(&rider);
            // Its carrier has not stuck, but it may carry others.
            self.state.riders.insert(0, rider);
        }
    }

    /// Takes a rider out of the simulation. The caller lists it.
    pub(super) fn seat(&mut self, rider: &Rider) {
        self.state.note_carrier(rider.carrier);
        let bodies = &mut self.state.bodies;
        self.index.forget(bodies, rider.body);
        bodies.leave_awake(rider.body, Status::Stuck);
        bodies.body_mut(rider.body).roomy_bounds = Aabb::EMPTY;
    }

    pub(super) fn carry_riders(&mut self) {
        let State { riders, bodies, .. } = &mut self.state;
        for rider in riders.iter() {
            bodies.body_mut(rider.body).now = rider.on(&bodies.body(rider.carrier).now);
        }
    }

    pub(super) fn forget_cleared_throwers(&mut self) {
        let mut leaving = std::mem::take(&mut self.state.leaving);
        leaving.retain(|&id| {
            let Some(slot) = self.state.bodies.slot_of(id) else { return false };
            let thrower = self.state.bodies.resolve("", self.state.bodies.traits(slot).thrower);
            if thrower.is_ok_and(|thrower| self.are_touching(slot, thrower)) {
                return true;
            }
            self.state.bodies.traits_mut(slot).thrower = BodyId::NONE;
            let body = self.state.bodies.body_mut(slot);
            if body.awake_index().is_some() {
                body.roomy_bounds = Aabb::EMPTY;
            }
            false
        });
        self.state.leaving = leaving;
    }

    fn are_touching(&mut self, first: Slot, second: Slot) -> bool {
        let bodies = &self.state.bodies;
        let [first, second] =
            [first, second].map(|slot| Side { traits: bodies.traits(slot), at: &bodies.body(slot).now });
        let [a, b] = if comes_first(first.traits, second.traits) { [first, second] } else { [second, first] };
        let meeting = Encounter::new(a, b, self.state.settings.length_scale);
        meeting.find_patches(Outlook::within(ZERO), &mut SeparationCache::default(), &mut self.work.patches);
        !self.work.patches.is_empty()
    }
}

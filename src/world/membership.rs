//! Adding and removing bodies, and waking what that disturbs.

use super::World;
use super::command::{Command, Edit};
use super::math::{check, tolerance};
use super::state::{Body, BodyDef, BodyId, Kinematics, Slot, Status, Traits};
use crate::{Result, float_mode};

impl World {
    /// Adds a body.
    pub fn add_body(&mut self, def: &BodyDef) -> Result<BodyId> {
        self.add_keyed_body(def, def.key.is_none())
    }

    /// `key_is_own` makes the world's count of its own keys go on from this body's.
    pub(super) fn add_keyed_body(&mut self, def: &BodyDef, key_is_own: bool) -> Result<BodyId> {
        float_mode::standard(|| {
            self.check_body(def)?;
            let key = self.state.bodies.key_for(def.key)?;
            let traits = Traits::new(def, key, None)?;
            let slot = self.state.bodies.insert(Self::first_state(def, &traits)?, traits, key_is_own)?;
            self.enrol(slot, def);
            let thrower = def.thrower.and_then(|thrower| self.key_of(thrower));
            let def = || Box::new(BodyDef { key: Some(key), thrower: None, ..def.clone() });
            self.journal.note(|| Command::AddBody { def: def(), key_is_own, thrower });
            Ok(self.state.bodies.traits(slot).id)
        })
    }

    pub(super) fn first_state(def: &BodyDef, traits: &Traits) -> Result<Body> {
        let rotation = check::rotation("rotation", def.rotation)?;
        let now = Kinematics {
            center: def.position + rotation * traits.shape_center,
            rotation,
            velocity: def.velocity * traits.linear_freedom(),
            spin: def.angular_velocity * traits.angular_freedom(),
        };
        Ok(Body { release_fraction: def.release_fraction, ..Body::new(now) })
    }

    /// Enters a body that has just been stored in the index and the lists.
    pub(super) fn enrol(&mut self, slot: Slot, def: &BodyDef) {
        self.locate(slot);
        if slot.is_static() {
            self.disturb_around(slot);
        }
        if let Some(seconds) = def.fuse {
            self.light_fuse(slot, seconds, def.release_fraction);
        }
        if def.thrower.is_some() {
            self.state.leaving.push(self.state.bodies.traits(slot).id);
        }
    }

    pub(super) fn check_body(&self, def: &BodyDef) -> Result<()> {
        def.check()?;
        self.state.materials.check_body(def)?;
        def.thrower.map(|thrower| self.state.bodies.resolve("thrower", thrower)).transpose()?;
        Ok(())
    }

    /// Removes a body and its joints. What rested on it wakes, and what had stuck to it flies on, and may stick again.
    pub fn remove_body(&mut self, body: BodyId) -> Result<()> {
        self.edit(body, Edit::Remove, |world| {
            let slot = world.state.bodies.resolve("body", body)?;
            float_mode::standard(|| {
                world.come_loose(slot);
                world.shed_riders(slot);
                world.disturb_around(slot);
                world.remove_joints_of(slot);
            });
            world.index.forget(&mut world.state.bodies, slot);
            world.state.end_overlaps(slot);
            world.forget_exceptions(slot);
            world.state.bodies.remove(slot);
            Ok(())
        })
    }

    /// Tells the index where a body that is static or awake now is.
    pub(super) fn locate(&mut self, slot: Slot) {
        let (body, traits) = self.state.bodies.both_mut(slot);
        if body.is_disabled() {
            return;
        }
        let bounds = traits.bounds(&body.now);
        if slot.is_static() {
            body.roomy_bounds = bounds;
        }
        self.index.place(&mut self.state.bodies, slot, bounds);
    }

    /// Wakes a body, and makes it look for its pairs and manifolds afresh.
    pub(super) fn disturb(&mut self, slot: Slot) {
        self.state.wake(slot);
        if self.state.bodies.body(slot).awake_index().is_some() {
            self.state.bodies.body_mut(slot).mark_edited();
        }
    }

    /// Disturbs a body and the dynamic bodies that may touch it. A sensor touches none.
    pub(super) fn disturb_around(&mut self, slot: Slot) {
        let bodies = &self.state.bodies;
        if bodies.body(slot).is_disabled() {
            return;
        }
        let mut near = Vec::new();
        if bodies.traits(slot).sensor {
            self.state.overlaps.edited.push(bodies.traits(slot).address);
        } else if bodies.body(slot).status != Status::Stuck && bodies.moving_by_key().len() > 0 {
            let room = tolerance::ROOM * self.state.settings.length_scale;
            let bounds = bodies.traits(slot).bounds(&bodies.body(slot).now).grown(room);
            self.index.visit_moving(bodies, &bounds, |other| {
                let (body, traits) = (bodies.body(other), bodies.traits(other));
                if traits.is_dynamic() && traits.bounds(&body.now).overlaps(&bounds) {
                    near.push(other);
                }
            });
        }
        near.into_iter().chain([slot]).for_each(|slot| self.disturb(slot));
        self.disturb_joined(slot);
    }

    pub(super) fn disturb_all(&mut self) {
        let all: Vec<Slot> = self.state.bodies.moving_by_key().collect();
        all.into_iter().for_each(|slot| self.disturb(slot));
    }
}

//! Some bodies, with all that ties them to each other and to the rest.

use std::collections::{BTreeMap, BTreeSet};

use super::body::{Orders, Standing, check_pose};
use super::collide::Stage;
use super::math::{ONE, Pose, Real, ZERO};
use super::pairs::SavedPairs;
use super::state::{Slot, Status};
use super::{SavedBody, SavedJoint};
use crate::Result;
use crate::wire::{require, wire_struct};

#[derive(Clone, Copy)]
pub struct SavedFuse {
    pub key: u64,
    /// Whole ticks before the one in which it runs out.
    pub ticks_left: u32,
    pub time: Real,
}

#[derive(Clone, Copy)]
pub struct SavedRider {
    pub key: u64,
    pub carrier: u64,
    pub grip: Pose,
}

/// Each list but `riders` is in key order.
#[derive(Clone, Default)]
pub struct Cast {
    pub bodies: Vec<SavedBody>,
    pub fuses: Vec<SavedFuse>,
    pub riders: Vec<SavedRider>,
    /// The pairs that pass through each other, with the lesser key first.
    pub exceptions: Vec<[u64; 2]>,
    pub joints: Vec<SavedJoint>,
    pub contacts: SavedPairs,
}

wire_struct!(SavedFuse { key, ticks_left, time });
wire_struct!(SavedRider { key, carrier, grip });
wire_struct!(Cast { bodies, fuses, riders, exceptions, joints, contacts });

impl Cast {
    /// The `chosen` bodies, which are in key order, with their ties. With `has_all_ties`, those of the others too.
    /// Contacts are left out.
    pub fn of(state: &Stage, chosen: &[Slot], has_all_ties: bool) -> Self {
        let bodies = &state.bodies;
        let key_of = |slot: Slot| bodies.traits(slot).key;
        let is_chosen =
            |slot: Slot| has_all_ties || chosen.binary_search_by_key(&key_of(slot), |&slot| key_of(slot)).is_ok();
        let others = bodies.static_by_key().take(if has_all_ties { usize::MAX } else { 0 });

        let mut exceptions = BTreeSet::new();
        let mut joints = BTreeMap::new();
        for traits in chosen.iter().copied().chain(others).map(|slot| bodies.traits(slot)) {
            let ignored = traits.ignored.iter().flat_map(|keys| keys.iter());
            exceptions.extend(ignored.map(|&other| [traits.key.min(other), traits.key.max(other)]));
            joints.extend(traits.joints.iter().map(|attachment| (attachment.key, attachment.joint)));
        }
        let burning = state.fuses.iter().filter(|fuse| fuse.burning_on(bodies).is_some_and(is_chosen));
        let mut fuses: Vec<_> = burning
            .map(|fuse| SavedFuse { key: fuse.key, ticks_left: (fuse.tick - state.tick) as u32, time: fuse.time })
            .collect();
        fuses.sort_by_key(|fuse| fuse.key);
        let riders = state.riders.iter().filter(|rider| is_chosen(rider.body));
        Self {
            bodies: save_bodies(state, chosen),
            fuses,
            riders: riders
                .map(|rider| SavedRider { key: key_of(rider.body), carrier: key_of(rider.carrier), grip: rider.grip })
                .collect(),
            exceptions: exceptions.into_iter().collect(),
            joints: joints.into_values().map(|index| SavedJoint::of(&state.joints[index], bodies)).collect(),
            contacts: SavedPairs::default(),
        }
    }

    /// Adds the contacts of its bodies, from the state that it was made of.
    #[must_use]
    pub fn with_contacts(self, state: &Stage) -> Self {
        let chosen: Vec<Slot> = self.bodies.iter().filter_map(|body| state.bodies.find(body.key)).collect();
        let contacts = SavedPairs::of(state, &chosen, &|slot| self.body(state.bodies.traits(slot).key).is_some());
        Self { contacts, ..self }
    }

    pub fn body(&self, key: u64) -> Option<&SavedBody> {
        self.bodies.binary_search_by_key(&key, |body| body.key).ok().map(|place| &self.bodies[place])
    }

    /// Checks all that does not depend on a world.
    pub fn check(&self) -> Result<()> {
        let is_in_order = self.bodies.is_sorted_by(|a, b| a.key < b.key)
            && self.fuses.is_sorted_by(|a, b| a.key < b.key)
            && self.joints.is_sorted_by(|a, b| a.key < b.key)
            && self.exceptions.iter().all(|[a, b]| a < b);
        require(is_in_order, "keys repeat, or are out of order")?;
        self.bodies.iter().try_for_each(SavedBody::check)?;
        self.joints.iter().try_for_each(SavedJoint::check)?;
        require(self.fuses.iter().all(|fuse| (ZERO..=ONE).contains(&fuse.time)), "a fuse's time is out of range")?;
        let mut seated = BTreeSet::new();
        self.riders.iter().try_for_each(|rider| {
            let is_stuck = self.body(rider.key).is_some_and(|body| body.standing == Standing::Stuck);
            require(is_stuck && seated.insert(rider.key), "a body rides, but has not stuck")?;
            check_pose(&rider.grip)
        })
    }
}

fn save_bodies(state: &Stage, chosen: &[Slot]) -> Vec<SavedBody> {
    let bodies = &state.bodies;
    let leaving: BTreeSet<u64> = state.leaving.iter().map(|id| id.to_bits()).collect();
    let mut islands = BTreeMap::new();
    let save = |&slot: &Slot| {
        let (body, traits, mut saved) = (bodies.body(slot), bodies.traits(slot), SavedBody::of(bodies, slot));
        if let Status::Asleep { island } = body.status {
            saved.standing = Standing::Asleep(*islands.entry(island).or_insert(traits.key));
        }
        let thrower = bodies.slot_of(traits.thrower).map(|thrower| bodies.traits(thrower).key);
        let orders = Orders {
            force: body.force,
            torque: body.torque,
            release_fraction: body.release_fraction,
            target: state.targets.get(body.target as usize).map(|&(_, target)| target),
            thrower: leaving.contains(&traits.id.to_bits()).then_some(thrower),
            driven: (body.driven_until >= state.tick.max(1)).then_some(body.driven_until > state.tick),
        };
        SavedBody { orders: Some(orders).filter(|orders| *orders != Orders::default()), ..saved }
    };
    chosen.iter().map(save).collect()
}

//! The stores of bodies, with their handles, keys and awake list.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::math::{Aabb, ONE, ZERO};
use super::shape::Shape;
use super::{Body, BodyId, BodyType, Slot, Status, Traits};
use crate::{Error, ErrorKind, Result};

#[derive(Clone, Default)]
struct Store {
    bodies: Vec<Body>,
    traits: Vec<Traits>,
    generations: Vec<u32>,
    free: Vec<u32>,
    by_key: BTreeMap<u64, Slot>,
    sensors: usize,
}

/// The default belongs to no world, and is for a scratch one.
#[derive(Clone, Default)]
pub struct Bodies {
    world_mark: u16,
    next_key: u64,
    moving: Store,
    /// Shared with previews, and copied only if it is edited while one is running.
    level: Arc<Store>,
    /// Kinematic and dynamic bodies that are being simulated, in no meaningful order.
    awake: Vec<Slot>,
    /// In order of slots.
    kinematic: Vec<Slot>,
}

impl Bodies {
    const FIRST_OWN_KEY: u64 = 1 << 62;

    pub fn new() -> Self {
        Self { world_mark: BodyId::new_world_mark(), next_key: Self::FIRST_OWN_KEY, ..Self::default() }
    }

    /// Makes a scratch world hold the static bodies of `other`, and no others.
    pub fn share_level(&mut self, other: &Self) {
        (self.world_mark, self.level) = (other.world_mark, Arc::clone(&other.level));
        self.moving.bodies.clear();
        self.moving.traits.clear();
        self.moving.sensors = 0;
        self.awake.clear();
    }

    /// Adds an awake body to a scratch world. It is not listed by key, which would allocate.
    pub fn push_unlisted(&mut self, body: Body, traits: Traits) -> Slot {
        let slot = Slot::new(self.moving_slots(), false);
        self.moving.sensors += usize::from(traits.sensor);
        self.moving.bodies.push(body);
        self.moving.traits.push(Traits { id: BodyId::new(self.world_mark, 0, slot), ..traits });
        self.enter_awake(slot);
        slot
    }

    /// The number of slots for kinematic and dynamic bodies, with the empty ones.
    pub fn moving_slots(&self) -> usize {
        self.moving.bodies.len()
    }

    pub fn kinematic(&self) -> &[Slot] {
        &self.kinematic
    }

    #[inline]
    fn store(&self, slot: Slot) -> &Store {
        if slot.is_static() { &self.level } else { &self.moving }
    }

    #[inline]
    fn store_mut(&mut self, is_static: bool) -> &mut Store {
        if is_static { Arc::make_mut(&mut self.level) } else { &mut self.moving }
    }

    #[inline]
    pub fn body(&self, slot: Slot) -> &Body {
        &self.store(slot).bodies[slot.index()]
    }

    #[inline]
    pub fn traits(&self, slot: Slot) -> &Traits {
        &self.store(slot).traits[slot.index()]
    }

    #[inline]
    pub fn body_mut(&mut self, slot: Slot) -> &mut Body {
        &mut self.store_mut(slot.is_static()).bodies[slot.index()]
    }

    pub fn traits_mut(&mut self, slot: Slot) -> &mut Traits {
        &mut self.store_mut(slot.is_static()).traits[slot.index()]
    }

    #[inline]
    pub fn both_mut(&mut self, slot: Slot) -> (&mut Body, &Traits) {
        let store = self.store_mut(slot.is_static());
        (&mut store.bodies[slot.index()], &store.traits[slot.index()])
    }

    #[inline]
    pub fn awake(&self) -> &[Slot] {
        &self.awake
    }

    pub fn len(&self) -> usize {
        self.moving.by_key.len() + self.level.by_key.len()
    }

    pub fn has_sensors(&self) -> bool {
        self.has_static_sensors() || self.has_moving_sensors()
    }

    pub fn has_static_sensors(&self) -> bool {
        self.level.sensors > 0
    }

    pub fn has_moving_sensors(&self) -> bool {
        self.moving.sensors > 0
    }

    /// The kinematic and dynamic bodies, in key order.
    pub fn moving_by_key(&self) -> impl ExactSizeIterator<Item = Slot> {
        self.moving.by_key.values().copied()
    }

    /// The static bodies, in key order.
    pub fn static_by_key(&self) -> impl ExactSizeIterator<Item = Slot> {
        self.level.by_key.values().copied()
    }

    pub fn find(&self, key: u64) -> Option<Slot> {
        self.moving.by_key.get(&key).or_else(|| self.level.by_key.get(&key)).copied()
    }

    /// The slot of a live body of this world.
    #[inline]
    pub fn resolve(&self, field: &str, id: BodyId) -> Result<Slot> {
        let slot = id.slot();
        if id != BodyId::NONE && self.store(slot).traits.get(slot.index()).is_some_and(|traits| traits.id == id) {
            return Ok(slot);
        }
        let cause = match id.world_mark() {
            _ if id == BodyId::NONE => "is the null handle",
            mark if mark == self.world_mark => "is a stale handle: the body has been removed",
            _ => "is not a handle of this world",
        };
        Err(Error::new(ErrorKind::InvalidHandle, field, cause))
    }

    /// The key that a new body gets: the one asked for, if it is free, or else the next of the world's own.
    pub fn key_for(&self, wanted: Option<u64>) -> Result<u64> {
        match wanted {
            Some(key) if self.find(key).is_some() => {
                Err(Error::new(ErrorKind::Duplicate, "key", format!("is {key}, which another body has")))
            }
            Some(key) => Ok(key),
            None => Ok((self.next_key..).find(|&key| self.find(key).is_none()).unwrap_or(u64::MAX)),
        }
    }

    /// Stores a body whose key is free, and gives it a handle. It is awake unless it is static.
    pub fn insert(&mut self, body: Body, mut traits: Traits, key_is_own: bool) -> Result<Slot> {
        let (is_static, world_mark, key) = (traits.body_type == BodyType::Static, self.world_mark, traits.key);
        let store = self.store_mut(is_static);
        let index = store.free.pop().map_or(store.bodies.len(), |index| index as usize);
        if index == Slot::LIMIT {
            let cause = format!("a world holds {} static bodies, and as many others", Slot::LIMIT);
            return Err(Error::new(ErrorKind::LimitExceeded, "", cause));
        }
        let slot = Slot::new(index, is_static);
        traits.id = BodyId::new(world_mark, store.generations.get(index).copied().unwrap_or(0), slot);
        store.sensors += usize::from(traits.sensor);
        store.by_key.insert(key, slot);
        if index == store.bodies.len() {
            store.bodies.push(body);
            store.traits.push(traits);
            store.generations.push(0);
        } else {
            (store.bodies[index], store.traits[index]) = (body, traits);
        }
        if key_is_own {
            self.next_key = key + 1;
        }
        if !is_static {
            self.enter_awake(slot);
        }
        if self.traits(slot).body_type == BodyType::Kinematic {
            self.kinematic.insert(self.kinematic.partition_point(|other| other.raw() < slot.raw()), slot);
        }
        Ok(slot)
    }

    /// Removes a body that is not asleep.
    pub fn remove(&mut self, slot: Slot) {
        self.leave_awake(slot, Status::Inert);
        if let Ok(place) = self.kinematic.binary_search_by_key(&slot.raw(), |other| other.raw()) {
            self.kinematic.remove(place);
        }
        let store = self.store_mut(slot.is_static());
        let traits = &mut store.traits[slot.index()];
        store.by_key.remove(&traits.key);
        store.sensors -= usize::from(traits.sensor);
        traits.id = BodyId::NONE;
        // An empty slot must not keep a large mesh alive.
        if let Ok(small) = Shape::sphere(ONE) {
            (traits.collider, traits.shape) = (small.clone(), small);
        }
        store.generations[slot.index()] = store.generations[slot.index()].wrapping_add(1);
        store.free.push(slot.index() as u32);
    }

    pub fn enter_awake(&mut self, slot: Slot) {
        let body = &mut self.moving.bodies[slot.index()];
        body.status = Status::Awake { index: self.awake.len() as u32 };
        (body.rest_time, body.roomy_bounds) = (ZERO, Aabb::EMPTY);
        self.awake.push(slot);
    }

    /// Gives a body another status. If it was awake, the last awake body takes its place in the list.
    pub fn leave_awake(&mut self, slot: Slot, status: Status) {
        if let Status::Awake { index } = std::mem::replace(&mut self.body_mut(slot).status, status) {
            self.awake.swap_remove(index as usize);
            if let Some(moved) = self.awake.get(index as usize) {
                self.moving.bodies[moved.index()].status = Status::Awake { index };
            }
        }
    }
}

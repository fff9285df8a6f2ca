//! The stores of bodies, with their handles, keys and awake list.

use std::collections::BTreeSet;
use std::ops::Range;
use std::sync::Arc;

use super::math::{Aabb, DIMENSIONS, ZERO};
use super::shape::Shape;
use super::store::Store;
use super::{Address, Body, BodyId, BodyType, Reports, Slot, Status, Traits};
use crate::mirror::mirror_struct;
use crate::simd::prefetch;
use crate::tasks::{Crew, Padded, Shared};
use crate::{Error, ErrorKind, Result, world_mark};

/// The bodies that are worth a task, for a few tens of nanoseconds each.
pub const BODIES_IN_A_TASK: usize = 128;

/// How many turns ahead a loop over bodies fetches their traits.
pub const FETCH_AHEAD: usize = 14;

/// Some of the awake bodies, each with its place in the list. No other part has them.
pub struct AwakePart<'a> {
    places: Range<usize>,
    awake: &'a [Slot],
    bodies: Shared<'a, Body>,
    traits: &'a [Arc<Traits>],
}

impl<'a> Iterator for AwakePart<'a> {
    type Item = (usize, &'a mut Body, &'a Traits);

    #[inline(always)]
    fn next(&mut self) -> Option<Self::Item> {
        let place = self.places.next()?;
        let index = self.awake[place].index();
        if let Some(next) = self.awake.get(place + FETCH_AHEAD) {
            self.traits[next.index()].prefetch();
        }
        // SAFETY: no body is in the awake list twice, and each place comes once.
        Some((place, unsafe { self.bodies.item(index) }, &self.traits[index]))
    }
}

/// The default belongs to no world, and is for a scratch one.
#[derive(Clone, Default)]
pub struct Bodies {
    world_mark: u16,
    next_key: u64,
    moving: Store,
    /// Shared with previews and snapshots, and copied only if it is edited while one of them has it.
    level: Arc<Store>,
    /// How often that has been changed.
    level_edits: u64,
    /// The static bodies as they stood when the level was marked. Portable snapshots hold only the changes since.
    marked_level: Option<Arc<Store>>,
    /// Kinematic and dynamic bodies that are being simulated, in no meaningful order.
    awake: Vec<Slot>,
    /// The numbers of their slots.
    kinematic: Arc<BTreeSet<u32>>,
    /// A scratch world's emptied traits, to be used again.
    spare: Vec<Arc<Traits>>,
    /// The shape of empty slots, which must not keep a large mesh alive.
    no_shape: Option<Shape>,
}

mirror_struct!([] Bodies {
    cloned: world_mark, next_key, marked_level, level_edits;
    mirrored: moving, level, awake, kinematic;
    scratch: spare, no_shape;
});

impl Bodies {
    pub const FIRST_OWN_KEY: u64 = 1 << 62;

    pub fn new() -> Self {
        Self { world_mark: world_mark::new(DIMENSIONS), next_key: Self::FIRST_OWN_KEY, ..Self::default() }
    }

    /// Makes a scratch world hold the static bodies of `other`, and no others.
    pub fn share_level(&mut self, other: &Self) {
        (self.world_mark, self.level) = (other.world_mark, Arc::clone(&other.level));
        self.marked_level = None;
        self.moving.bodies.clear();
        for mut traits in self.moving.traits.0.drain(..) {
            Arc::make_mut(&mut traits).vacate(self.no_shape.get_or_insert_with(Shape::plane));
            self.spare.push(traits);
        }
        (self.moving.sensors, self.moving.reporters) = (0, 0);
        self.awake.clear();
    }

    /// Adds an awake body to a scratch world. It is not listed by key, which would allocate.
    pub fn push_unlisted(&mut self, body: Body, traits: Traits) -> Slot {
        let slot = Slot::new(self.moving_slots(), false);
        self.moving.count(&traits);
        self.moving.bodies.push(body);
        // The last generation, since a static body may have the handle of a slot in this store.
        let id = BodyId::new(self.world_mark, u32::MAX, slot);
        let traits = Traits { id, address: Address(id), joints: Vec::new(), ..traits };
        self.moving.traits.0.push(match self.spare.pop() {
            Some(mut spare) => {
                *Arc::make_mut(&mut spare) = traits;
                spare
            }
            None => Arc::new(traits),
        });
        self.enter_awake(slot);
        slot
    }

    /// Takes the static bodies as they stand for the level.
    pub fn mark_level(&mut self) {
        self.marked_level = Some(Arc::clone(&self.level));
    }

    pub fn level_edits(&self) -> u64 {
        self.level_edits
    }

    pub fn is_level_marked(&self) -> bool {
        self.marked_level.is_some()
    }

    /// Takes the static bodies of `level` for the marked level, or has none.
    pub fn set_marked_level(&mut self, level: Option<&Self>) {
        self.marked_level = level.map(|level| Arc::clone(&level.level));
    }

    /// The static bodies alone, as they stand.
    pub fn present_level(&self) -> Self {
        Self { level: Arc::clone(&self.level), ..Self::default() }
    }

    /// The same, as they stood when the level was marked, if it has been.
    pub fn marked_level(&self) -> Self {
        Self { level: Arc::clone(self.marked_level.as_ref().unwrap_or(&self.level)), ..Self::default() }
    }

    /// Whether the two are known to have the same static bodies.
    pub fn shares_level_with(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.level, &other.level)
    }

    /// The hash of the static bodies, which is kept until one is edited.
    pub fn level_hash(&self, work_out: impl FnOnce() -> u64) -> u64 {
        *self.level.hash.get_or_init(work_out)
    }

    /// Where the search for a key of the world's own starts.
    pub fn next_key(&self) -> u64 {
        self.next_key
    }

    pub fn set_next_key(&mut self, key: u64) {
        self.next_key = key;
    }

    /// The number of slots for kinematic and dynamic bodies, with the empty ones.
    pub fn moving_slots(&self) -> usize {
        self.moving.bodies.len()
    }

    pub fn kinematic(&self) -> impl Iterator<Item = Slot> {
        self.kinematic.iter().map(|&raw| Slot::from_raw(raw))
    }

    #[inline]
    fn store(&self, slot: Slot) -> &Store {
        if slot.is_static() { &self.level } else { &self.moving }
    }

    #[inline]
    fn store_mut(&mut self, is_static: bool) -> &mut Store {
        if is_static { self.level_mut() } else { &mut self.moving }
    }

    #[cold]
    fn level_mut(&mut self) -> &mut Store {
        self.level_edits += 1;
        let level = Arc::make_mut(&mut self.level);
        level.hash.take();
        level
    }

    #[inline]
    pub fn body(&self, slot: Slot) -> &Body {
        &self.store(slot).bodies[slot.index()]
    }

    #[inline]
    pub fn traits(&self, slot: Slot) -> &Traits {
        &self.store(slot).traits.0[slot.index()]
    }

    /// Starts to fetch the box of a static body, which may have gone.
    #[inline(always)]
    pub fn prefetch_static_box(&self, slot: Slot) {
        self.level.bodies.get(slot.index()).inspect(|body| prefetch(&body.roomy_bounds));
    }

    /// Starts to fetch what a tick reads of a body. Static ones are few, and usually at hand.
    #[inline(always)]
    pub fn prefetch(&self, slot: Slot) {
        if !slot.is_static() {
            let body = &self.moving.bodies[slot.index()];
            prefetch(&body.now);
            prefetch(&body.roomy_bounds);
            self.moving.traits.0[slot.index()].prefetch();
        }
    }

    #[inline]
    pub fn body_mut(&mut self, slot: Slot) -> &mut Body {
        &mut self.store_mut(slot.is_static()).bodies[slot.index()]
    }

    pub fn traits_mut(&mut self, slot: Slot) -> &mut Traits {
        self.store_mut(slot.is_static()).traits_mut(slot)
    }

    #[inline]
    pub fn both_mut(&mut self, slot: Slot) -> (&mut Body, &Traits) {
        let store = self.store_mut(slot.is_static());
        (&mut store.bodies[slot.index()], &store.traits.0[slot.index()])
    }

    #[inline]
    pub fn awake(&self) -> &[Slot] {
        &self.awake
    }

    /// Calls `job` with parts of the awake list, each with an output of its own, which it returns in order.
    #[inline]
    pub fn edit_awake<'a, T: Default + Send>(
        &mut self,
        crew: Crew<'_>,
        outputs: &'a mut Vec<Padded<T>>,
        job: impl Fn(AwakePart<'_>, &mut T) + Sync,
    ) -> &'a mut [Padded<T>] {
        let (awake, traits, bodies) = (&self.awake, &self.moving.traits.0, Shared::new(&mut self.moving.bodies));
        let cuts = crew.cut(awake.len(), BODIES_IN_A_TASK);
        crew.each(outputs, cuts.parts, |part, output| {
            job(AwakePart { places: cuts.range(part), awake, bodies, traits }, output)
        })
    }

    pub fn len(&self) -> usize {
        self.moving.directory.by_key.len() + self.level.directory.by_key.len()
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
        self.moving.directory.by_key.values().copied()
    }

    /// The static bodies, in key order.
    pub fn static_by_key(&self) -> impl ExactSizeIterator<Item = Slot> {
        self.level.directory.by_key.values().copied()
    }

    pub fn find(&self, key: u64) -> Option<Slot> {
        self.moving.directory.by_key.get(&key).or_else(|| self.level.directory.by_key.get(&key)).copied()
    }

    /// Whether the body at an address has not since been removed, disabled or remade.
    #[inline]
    pub fn is_live(&self, address: Address) -> bool {
        self.traits(address.slot()).address == address
    }

    /// The slot of a live body of this world.
    #[inline]
    pub fn slot_of(&self, id: BodyId) -> Option<Slot> {
        let slot = id.first_slot();
        if id != BodyId::NONE && self.store(slot).traits.0.get(slot.index()).is_some_and(|traits| traits.id == id) {
            return Some(slot);
        }
        self.moving
            .directory
            .guests
            .get(&id.to_bits())
            .or_else(|| self.level.directory.guests.get(&id.to_bits()))
            .copied()
    }

    /// The same, for a handle that is known to be live.
    #[inline]
    pub fn slot(&self, id: BodyId) -> Slot {
        self.slot_of(id).unwrap_or(id.first_slot())
    }

    /// The same, with an error that says what is wrong with the handle.
    #[inline]
    pub fn resolve(&self, field: &str, id: BodyId) -> Result<Slot> {
        if let Some(slot) = self.slot_of(id) {
            return Ok(slot);
        }
        let cause = match id.world_mark() {
            _ if id == BodyId::NONE => "is the null handle",
            mark if mark == self.world_mark => "is a stale handle: the body has been removed",
            mark => world_mark::mismatch(mark, DIMENSIONS).unwrap_or("is not a handle of this world"),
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
    pub fn insert(&mut self, body: Body, traits: Traits, key_is_own: bool) -> Result<Slot> {
        let key = traits.key;
        let slot = self.occupy(body, traits)?;
        if key_is_own {
            self.next_key = self.next_key.max(key + 1);
        }
        if !slot.is_static() {
            self.enter_awake(slot);
        }
        Ok(slot)
    }

    /// Finds a slot. Traits that have no handle get the slot's.
    fn occupy(&mut self, body: Body, mut traits: Traits) -> Result<Slot> {
        let (is_static, world_mark) = (traits.body_type == BodyType::Static, self.world_mark);
        let store = self.store_mut(is_static);
        store.check_room(1)?;
        store.count(&traits);
        let directory = store.directory_mut();
        let index = directory.free.pop().map_or(directory.generations.len(), |index| index as usize);
        if index == directory.generations.len() {
            directory.generations.push(0);
        }
        let (slot, is_kinematic) = (Slot::new(index, is_static), traits.body_type == BodyType::Kinematic);
        traits.address = Address(BodyId::new(world_mark, directory.generations[index], slot));
        if traits.id == BodyId::NONE {
            traits.id = traits.address.0;
        } else if traits.id.first_slot() != slot {
            directory.guests.insert(traits.id.to_bits(), slot);
        }
        directory.by_key.insert(traits.key, slot);
        if index == store.bodies.len() {
            store.bodies.push(body);
            store.traits.0.push(Arc::new(traits));
        } else {
            (store.bodies[index], store.traits.0[index]) = (body, Arc::new(traits));
        }
        if is_kinematic {
            Arc::make_mut(&mut self.kinematic).insert(slot.raw());
        }
        Ok(slot)
    }

    /// Refuses to go on unless each store has room for this many more bodies.
    pub fn check_room_for(&self, more: usize) -> Result<()> {
        self.moving.check_room(more).and(self.level.check_room(more))
    }

    /// Refuses a change of type that would move a body to a full store.
    pub fn check_room(&self, slot: Slot, body_type: BodyType) -> Result<()> {
        let is_static = body_type == BodyType::Static;
        if is_static == slot.is_static() { Ok(()) } else { self.store(Slot::new(0, is_static)).check_room(1) }
    }

    /// Replaces a disabled body. It keeps its slot, which is the last to be freed, unless it belongs in the other
    /// store.
    pub fn replace(&mut self, slot: Slot, body: Body, traits: Traits) -> Result<Slot> {
        self.remove(slot);
        self.occupy(body, traits)
    }

    /// Disables a body that is not asleep, and gives it a new address.
    pub fn disable(&mut self, slot: Slot) {
        self.leave_awake(slot, Status::Disabled);
        self.body_mut(slot).rest_time = ZERO;
        let world_mark = self.world_mark;
        let store = self.store_mut(slot.is_static());
        store.traits_mut(slot).address = Address(BodyId::new(world_mark, store.age(slot), slot));
    }

    /// Removes a body that is not asleep.
    pub fn remove(&mut self, slot: Slot) {
        self.leave_awake(slot, Status::Inert);
        let Traits { key, id, sensor, reports, body_type, .. } = *self.traits(slot);
        if body_type == BodyType::Kinematic {
            Arc::make_mut(&mut self.kinematic).remove(&slot.raw());
        }
        let no_shape = self.no_shape.get_or_insert_with(Shape::plane).clone();
        let store = self.store_mut(slot.is_static());
        store.sensors -= usize::from(sensor);
        store.reporters -= usize::from(reports != Reports::NONE);
        store.traits_mut(slot).vacate(&no_shape);
        store.age(slot);
        let directory = store.directory_mut();
        directory.by_key.remove(&key);
        directory.guests.remove(&id.to_bits());
        directory.free.push(slot.index() as u32);
    }

    /// Whether any body asks for events.
    #[inline]
    pub fn has_reporters(&self) -> bool {
        self.moving.reporters + self.level.reporters > 0
    }

    pub fn set_reports(&mut self, slot: Slot, reports: Reports) {
        let store = self.store_mut(slot.is_static());
        let earlier = std::mem::replace(&mut store.traits_mut(slot).reports, reports);
        store.reporters += usize::from(reports != Reports::NONE);
        store.reporters -= usize::from(earlier != Reports::NONE);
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

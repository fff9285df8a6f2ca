//! Tables of objects that C holds by handle.
//!
//! A handle is a kind, a generation and the index of a slot. Slots are never freed, so any number can be checked
//! safely. Each slot has one atomic word: its generation, whether it is live, and how many calls are using it. A call
//! pins the object by raising that count, removal ends its life, and whoever drops the last pin frees it.
//! Checking a handle takes no lock.

use std::marker::PhantomData;
use std::ops::Deref;
use std::ptr::null_mut;
use std::sync::atomic::Ordering::{AcqRel, Acquire, Relaxed, Release};
use std::sync::atomic::{AtomicPtr, AtomicU32, AtomicU64};

use parking_lot::Mutex;

use super::engine::IS_FIXED;
use super::pointer::Place;
use super::result::{CAROM_ERROR_INVALID_HANDLE, CAROM_ERROR_LIMIT_EXCEEDED, Failure, Outcome};
use crate::world_mark::of_the_other;

const INDEX_BITS: u32 = 24;
const KIND_SHIFT: u32 = INDEX_BITS + u32::BITS;
/// The most objects of one kind.
const LIMIT: u32 = 1 << INDEX_BITS;
/// The slots in the table itself, so that a small program leaves nothing on the heap. Each later segment doubles them.
const INLINE: usize = 256;
const SEGMENTS: usize = (LIMIT as usize / INLINE).ilog2() as usize;

/// The parts of a slot's word. The pins are below the live bit, and the generation above it.
const LIVE: u64 = 1 << 31;
const GENERATION: u64 = 1 << 32;

/// The kinds of object, each with its own table.
#[derive(Clone, Copy)]
pub enum Kind {
    World,
    Shape,
    Preview,
    Scene,
    Level,
    HitList,
    Buffer,
    Snapshot,
    Ring,
    History,
    Player,
    Predictor,
    PacketWriter,
    PacketReader,
    Smoother,
    Interpolator,
    Workers,
    Job,
}

/// The bit of a handle's top byte that is set in 2D.
const PLANAR: u64 = 0x20;

impl Kind {
    /// The top byte of its handles. No small number or pointer has it, and it differs between the two libraries.
    const fn tag(self, dimensions: Option<usize>) -> u64 {
        let planar = if matches!(dimensions, Some(2)) { PLANAR } else { 0 };
        0x80 | (IS_FIXED as u64) << 6 | planar | self as u64
    }

    fn name(self) -> &'static str {
        match self {
            Self::World => "world",
            Self::Shape => "shape",
            Self::Buffer => "buffer",
            Self::Snapshot => "snapshot",
            Self::Ring => "ring",
            Self::History => "history",
            Self::Player => "player",
            Self::Predictor => "predictor",
            Self::PacketWriter => "packet writer",
            Self::PacketReader => "packet reader",
            Self::Smoother => "smoother",
            Self::Interpolator => "interpolator",
            Self::Preview => "preview",
            Self::Scene => "scene",
            Self::Level => "level",
            Self::HitList => "list",
            Self::Workers => "set of workers",
            Self::Job => "job",
        }
    }
}

struct Slot<T> {
    word: AtomicU64,
    object: AtomicPtr<T>,
    /// While it is free: one more than the index of the next free slot, or 0.
    next_free: AtomicU32,
}

impl<T> Slot<T> {
    const fn new() -> Self {
        Self { word: AtomicU64::new(0), object: AtomicPtr::new(null_mut()), next_free: AtomicU32::new(0) }
    }
}

/// Objects of one kind. It is meant to be a static: it frees nothing when it is dropped.
pub struct Table<T> {
    kind: Kind,
    /// 2 or 3, unless its objects serve both.
    dimensions: Option<usize>,
    tag: u64,
    inline: [Slot<T>; INLINE],
    /// Segment `n` holds the `INLINE << n` slots from that index on.
    segments: [AtomicPtr<Slot<T>>; SEGMENTS],
    /// Slots that have ever been used.
    used: AtomicU32,
    /// The top of the stack of free slots, like `next_free`. The upper half counts changes, so that a thread that has
    /// fallen behind cannot mistake the same top for the same stack.
    free: AtomicU64,
    /// Any thread may use or free an object.
    sharing: PhantomData<std::sync::Arc<T>>,
}

impl<T> Table<T> {
    pub const fn new(kind: Kind, dimensions: Option<usize>) -> Self {
        Self {
            kind,
            dimensions,
            tag: kind.tag(dimensions),
            inline: [const { Slot::new() }; INLINE],
            segments: [const { AtomicPtr::new(null_mut()) }; SEGMENTS],
            used: AtomicU32::new(0),
            free: AtomicU64::new(0),
            sharing: PhantomData,
        }
    }

    /// Stores an object, and returns its handle.
    pub fn insert(&self, object: T) -> Outcome<u64> {
        let Some((index, slot)) = self.take_free().or_else(|| self.take_new()) else {
            let message = format_args!("there are {LIMIT} {} handles; destroy some", self.kind.name());
            return Err(Failure::new(CAROM_ERROR_LIMIT_EXCEEDED, message));
        };
        slot.object.store(Box::into_raw(Box::new(object)), Relaxed);
        let generation = slot.word.fetch_or(LIVE, Release) / GENERATION;
        Ok(self.tag << KIND_SHIFT | generation << INDEX_BITS | u64::from(index))
    }

    /// Keeps an object from being freed.
    pub fn get(&self, handle: u64) -> Outcome<Pinned<'_, T>> {
        self.pin(handle, 1)
    }

    /// Makes a handle stale. The object is freed once no call is using it.
    pub fn remove(&self, handle: u64) -> Outcome {
        self.pin(handle, 1_u64.wrapping_sub(LIVE)).map(drop)
    }

    /// Adds `change` to the word of a live slot.
    #[inline(never)]
    fn pin(&self, handle: u64, change: u64) -> Outcome<Pinned<'_, T>> {
        let (index, generation) = (handle as u32 % LIMIT, u64::from((handle >> INDEX_BITS) as u32));
        let slot = self.slot(index).filter(|_| handle >> KIND_SHIFT == self.tag);
        let is_named = |word: u64| word / GENERATION == generation && word & LIVE != 0;
        let changed = |word: u64| is_named(word).then(|| word.wrapping_add(change));
        match slot.map(|slot| (slot, slot.word.try_update(AcqRel, Acquire, changed))) {
            Some((slot, Ok(_))) => Ok(Pinned { table: self, slot, index }),
            Some((_, Err(word))) => Err(refuse(self.kind, self.dimensions, handle, word / GENERATION >= generation)),
            None => Err(refuse(self.kind, self.dimensions, handle, false)),
        }
    }

    /// For an index past the inline slots, its segment and the index at which that starts, which is also its length.
    fn segment_of(&self, index: u32) -> (&AtomicPtr<Slot<T>>, usize) {
        let segment = (index as usize / INLINE).ilog2();
        (&self.segments[segment as usize], INLINE << segment)
    }

    fn slot(&self, index: u32) -> Option<&Slot<T>> {
        self.inline.get(index as usize).or_else(|| {
            let (segment, start) = self.segment_of(index);
            let slots = segment.load(Acquire);
            // SAFETY: a published segment has `start` slots and is never freed, and `index` is below `2 * start`.
            (!slots.is_null()).then(|| unsafe { &*slots.add(index as usize - start) })
        })
    }

    fn take_new(&self) -> Option<(u32, &Slot<T>)> {
        let index = self.used.try_update(Relaxed, Relaxed, |used| (used < LIMIT).then_some(used + 1)).ok()?;
        if self.slot(index).is_none() {
            let (segment, length) = self.segment_of(index);
            let slots: *mut [Slot<T>] = Box::into_raw((0..length).map(|_| Slot::new()).collect());
            if segment.compare_exchange(null_mut(), slots.cast(), AcqRel, Acquire).is_err() {
                // SAFETY: another thread published its own segment, so nothing else has seen this one.
                drop(unsafe { Box::from_raw(slots) });
            }
        }
        Some((index, self.slot(index)?))
    }

    fn take_free(&self) -> Option<(u32, &Slot<T>)> {
        let top_of = |stack: u64| (stack as u32).checked_sub(1).and_then(|index| Some((index, self.slot(index)?)));
        let pop = |stack: u64| Some(with_top(stack, top_of(stack)?.1.next_free.load(Relaxed)));
        top_of(self.free.try_update(AcqRel, Acquire, pop).ok()?)
    }

    /// Readies an emptied slot for its next generation. One that has had them all is not used again.
    fn recycle(&self, index: u32, slot: &Slot<T>) {
        if slot.word.try_update(Relaxed, Relaxed, |word| word.checked_add(GENERATION)).is_ok() {
            self.free.update(AcqRel, Acquire, |stack| {
                slot.next_free.store(stack as u32, Relaxed);
                with_top(stack, index + 1)
            });
        }
    }
}

/// For objects whose calls take turns. Lock one before any world, so that no two calls can wait for each other.
impl<T> Table<Mutex<T>> {
    pub fn create<H>(&self, place: Place<H>, handle: fn(u64) -> H, object: T) -> Outcome {
        self.insert(Mutex::new(object)).map(|id| place.set(handle(id)))
    }

    pub fn with<R>(&self, handle: u64, work: impl FnOnce(&mut T) -> Outcome<R>) -> Outcome<R> {
        work(&mut self.get(handle)?.lock())
    }

    pub fn change(&self, handle: u64, work: impl FnOnce(&mut T)) -> Outcome {
        self.get(handle).map(|object| work(&mut object.lock()))
    }
}

#[cold]
fn refuse(kind: Kind, dimensions: Option<usize>, handle: u64, is_stale: bool) -> Failure {
    let (name, is_of_the_other) = (kind.name(), handle >> KIND_SHIFT == kind.tag(dimensions) ^ PLANAR);
    let message = match dimensions {
        _ if is_stale => format!("{name} is a stale handle: the {name} has been destroyed"),
        _ if handle == 0 => format!("{name} is the null handle"),
        Some(dimensions) if is_of_the_other => format!("{name} {}", of_the_other(dimensions)),
        _ => format!("{name} is {handle:#x}, which is not a {name} of this library"),
    };
    Failure::new(CAROM_ERROR_INVALID_HANDLE, message)
}

fn with_top(stack: u64, top: u32) -> u64 {
    (stack | u64::from(u32::MAX)).wrapping_add(1) | u64::from(top)
}

/// An object that is not freed while this lasts, even if its handle goes stale.
pub struct Pinned<'a, T> {
    table: &'a Table<T>,
    slot: &'a Slot<T>,
    index: u32,
}

impl<T> Deref for Pinned<'_, T> {
    type Target = T;

    fn deref(&self) -> &T {
        // SAFETY: the object was stored before the slot went live, and is freed only when no pin is left.
        unsafe { &*self.slot.object.load(Relaxed) }
    }
}

impl<T> Drop for Pinned<'_, T> {
    #[inline(never)]
    fn drop(&mut self) {
        let was_last_of_the_dead = self.slot.word.fetch_sub(1, AcqRel) % GENERATION == 1;
        if was_last_of_the_dead {
            // SAFETY: the pointer came from a box. No other pin is left, and a slot that is not live gives no new one.
            let _object = unsafe { Box::from_raw(self.slot.object.swap(null_mut(), Relaxed)) };
            self.table.recycle(self.index, self.slot);
        }
    }
}

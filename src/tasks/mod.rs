//! Loops over ranges: on one thread, on Carom's workers, or on the host's job system.
//!
//! The stepping thread posts a loop, and works on it too. It waits only for tasks that a helper has begun, so helpers may
//! come late or never. No task may depend on which thread runs it, or on how a loop was cut.

mod board;
mod helpers;
mod shared;
#[cfg(all(test, not(target_family = "wasm")))]
mod tests;

use std::fmt;
use std::ops::Range;
use std::sync::Arc;

pub use helpers::{Job, JobSystem};
pub(crate) use shared::{Shared, as_cells};

use crate::{Error, Result};
use helpers::Helpers;

/// The threads that help a world to step. Any number gives the same bits.
///
/// A clone shares them. They serve one step at a time: a world that finds them busy steps alone, and does not wait.
#[derive(Clone, Default)]
pub struct Workers(Option<Arc<Helpers>>);

impl Workers {
    /// The most threads, with the one that steps.
    pub const MAX_THREADS: usize = 64;

    /// Carom's own. The count includes the thread that steps, so 1 starts none. They sleep while there is no work, and
    /// end with the last clone.
    pub fn new(threads: usize) -> Result<Self> {
        Self::made(threads, || Helpers::own(threads))
    }

    /// The host's, of which up to `threads - 1` are asked for at once.
    pub fn hosted(threads: usize, system: impl JobSystem) -> Result<Self> {
        Self::made(threads, || Ok(Helpers::hosted(threads, Box::new(system))))
    }

    fn made(threads: usize, make: impl FnOnce() -> Result<Helpers>) -> Result<Self> {
        match threads {
            1 => Ok(Self(None)),
            2..=Self::MAX_THREADS => Ok(Self(Some(Arc::new(make()?)))),
            _ => Err(Error::invalid("threads", threads, format_args!("from 1 to {}", Self::MAX_THREADS))),
        }
    }

    /// The count, with the thread that steps.
    pub fn threads(&self) -> usize {
        self.0.as_ref().map_or(1, |helpers| helpers.board.seats())
    }

    /// Runs `work` with the helpers, unless another step has them.
    pub(crate) fn engage<T>(&self, work: impl FnOnce(Crew<'_>) -> T) -> T {
        let shift = self.0.as_deref().and_then(Helpers::begin_shift);
        work(Crew(shift.as_ref().map(|shift| shift.helpers), std::marker::PhantomData))
    }
}

impl fmt::Debug for Workers {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Workers({})", self.threads())
    }
}

/// The threads of one step. It cannot be shared, so a task cannot post a loop of its own.
#[derive(Clone, Copy)]
pub(crate) struct Crew<'a>(Option<&'a Helpers>, std::marker::PhantomData<*const ()>);

/// A range, cut into nearly equal parts.
#[derive(Clone, Copy)]
pub(crate) struct Cuts {
    length: usize,
    pub parts: usize,
}

impl Cuts {
    #[inline]
    pub fn range(self, part: usize) -> Range<usize> {
        if self.parts == 1 {
            return 0..self.length;
        }
        let edge = |part: usize| (self.length as u64 * part as u64 / self.parts as u64) as usize;
        edge(part)..edge(part + 1)
    }
}

impl Crew<'_> {
    pub const ALONE: Self = Self(None, std::marker::PhantomData);

    /// Enough that a slow part leaves the other threads something to take.
    const PARTS_FOR_A_THREAD: usize = 8;

    #[inline]
    pub fn threads(self) -> usize {
        self.0.map_or(1, |helpers| helpers.board.seats())
    }

    /// Cuts `0..length` into parts of at least `grain`, which should be some microseconds of work.
    #[inline]
    pub fn cut(self, length: usize, grain: usize) -> Cuts {
        let parts = match self.threads() {
            1 => 1,
            threads => match length / grain {
                few if few < threads => few.max(1),
                many => (many / threads).min(Self::PARTS_FOR_A_THREAD) * threads,
            },
        };
        Cuts { length, parts }
    }

    /// Calls `job` with each task in `0..count`, and the seat of the thread that runs it.
    #[inline]
    pub fn run(self, count: usize, job: &(dyn Fn(usize, usize) + Sync)) {
        match self.0 {
            Some(helpers) if count > 1 => helpers.run(count, job),
            _ => (0..count).for_each(|task| job(task, 0)),
        }
    }

    /// Calls `job` with each part of `0..length`.
    #[inline]
    pub fn split(self, length: usize, grain: usize, job: impl Fn(Range<usize>) + Sync) {
        let cuts = self.cut(length, grain);
        self.run(cuts.parts, &|part, _| job(cuts.range(part)));
    }

    /// The same with one part for each thread, for work that is even, and so short that each claim counts.
    #[inline]
    pub fn deal(self, range: Range<usize>, grain: usize, job: impl Fn(Range<usize>) + Sync) {
        let threads = self.threads();
        if threads == 1 || range.len() < 2 * grain {
            return job(range);
        }
        let cuts = Cuts { length: range.len(), parts: threads.min(range.len() / grain) };
        self.run(cuts.parts, &|part, _| job(range.start + cuts.range(part).start..range.start + cuts.range(part).end));
    }

    /// Calls `job` with the first `count` of `outputs`, which grow to that many. Returns those.
    #[inline]
    pub fn each<T: Default + Send>(
        self,
        outputs: &mut Vec<Padded<T>>,
        count: usize,
        job: impl Fn(usize, &mut T) + Sync,
    ) -> &mut [Padded<T>] {
        outputs.resize_with(outputs.len().max(count), Padded::default);
        let shared = Shared::new(outputs);
        // SAFETY: each task is run once.
        self.run(count, &|task, _| job(task, unsafe { &mut shared.item(task).0 }));
        &mut outputs[..count]
    }

    /// Calls `job` with each task in `0..count`, and the scratch of the thread that runs it.
    #[inline]
    pub fn with_scratch<T: Default + Send>(
        self,
        scratch: &mut Vec<Padded<T>>,
        count: usize,
        job: impl Fn(usize, &mut T) + Sync,
    ) {
        scratch.resize_with(scratch.len().max(self.threads()), Padded::default);
        let shared = Shared::new(scratch);
        // SAFETY: a seat has one thread at a time.
        self.run(count, &|task, seat| job(task, unsafe { &mut shared.item(seat).0 }));
    }

    /// Makes `items` hold `make` of each index in `0..length`.
    #[inline]
    pub fn fill<T: Copy + Send>(
        self,
        items: &mut Vec<T>,
        length: usize,
        grain: usize,
        make: impl Fn(usize) -> T + Sync,
    ) {
        items.clear();
        items.reserve(length);
        let places = Shared::new(&mut items.spare_capacity_mut()[..length]);
        self.split(length, grain, |range| {
            // SAFETY: the parts do not overlap.
            for (place, index) in unsafe { places.slice(range.clone()) }.iter_mut().zip(range) {
                place.write(make(index));
            }
        });
        // SAFETY: every part has been written, or a panic has passed this by.
        unsafe { items.set_len(length) };
    }
}

/// A value with cache lines of its own, so that threads do not fight over them.
#[derive(Default)]
#[repr(align(128))]
pub(crate) struct Padded<T>(pub T);

//! Where a loop is posted, and its tasks are claimed.
//!
//! Each seat is dealt a run of tasks, so that a thread meets the same data in loop after loop. One that has finished its
//! own takes from the ends of the others'.

use std::any::Any;
use std::cell::UnsafeCell;
use std::panic::{AssertUnwindSafe, catch_unwind, resume_unwind};
use std::sync::atomic::Ordering::{Acquire, Relaxed, Release, SeqCst};
use std::sync::atomic::{AtomicBool, AtomicU64, AtomicUsize};

use parking_lot::Mutex;

use super::Padded;
use crate::overflow;

type Loop<'a> = &'a (dyn Fn(usize, usize) + Sync);

pub struct Board {
    /// For each seat: its next task in the lower half, and the end of its run in the upper.
    runs: Box<[Padded<AtomicU64>]>,
    unfinished: Padded<AtomicUsize>,
    /// Written only while no task is left, and read only by a thread that has claimed one.
    job: UnsafeCell<Loop<'static>>,
    /// Whether a task has left something in the next two.
    has_news: AtomicBool,
    has_overflowed: AtomicBool,
    panic: Mutex<Option<Box<dyn Any + Send>>>,
}

// SAFETY: the claims order every use of `job`, and all else is made for sharing.
unsafe impl Sync for Board {}

impl Board {
    pub fn new(seats: usize) -> Self {
        let (unfinished, has_news, has_overflowed, panic) = Default::default();
        let runs = (0..seats).map(|_| Padded::default()).collect();
        Self { runs, unfinished, job: UnsafeCell::new(&|_, _| {}), has_news, has_overflowed, panic }
    }

    pub fn seats(&self) -> usize {
        self.runs.len()
    }

    /// Runs a loop from seat 0, and calls `summon` once its tasks can be claimed.
    ///
    /// # Safety
    ///
    /// Only one call may be under way at a time.
    pub unsafe fn run(&self, count: usize, job: Loop<'_>, summon: impl FnOnce()) {
        // SAFETY: no task is left, so nothing reads the job. This does not return, even by a panic, until that is so
        // again, so the job outlives its use.
        unsafe { *self.job.get() = std::mem::transmute::<Loop<'_>, Loop<'static>>(job) };
        self.unfinished.0.store(count, Relaxed);
        let edge = |seat: usize| (count * seat).div_ceil(self.seats()) as u64;
        for (seat, run) in self.runs.iter().enumerate().rev() {
            run.0.store(edge(seat + 1) << 32 | edge(seat), SeqCst);
        }
        self.attempt(summon);
        self.work(0);
        let mut patience = Patience::default();
        while self.unfinished.0.load(Acquire) > 0 {
            patience.wait();
        }
        if self.has_news.load(Relaxed) {
            self.pass_on_news();
        }
    }

    #[cold]
    fn pass_on_news(&self) {
        self.has_news.store(false, Relaxed);
        if self.has_overflowed.swap(false, Relaxed) {
            overflow::raise();
        }
        if let Some(payload) = self.panic.lock().take() {
            resume_unwind(payload);
        }
    }

    pub fn has_tasks(&self) -> bool {
        self.runs.iter().map(|run| run.0.load(SeqCst)).any(|run| u64::from(run as u32) < run >> 32)
    }

    /// Runs tasks until none is left to claim. Returns whether there was one.
    pub fn work(&self, seat: usize) -> bool {
        let mut done = 0;
        for other in (seat..self.seats()).chain(0..seat) {
            while let Some(task) = self.claim(other, other == seat) {
                // SAFETY: the loop cannot end, or another begin, before this task is counted as finished.
                self.attempt(|| unsafe { (*self.job.get())(task, seat) });
                done += 1;
            }
        }
        if done > 0 {
            if seat > 0 && overflow::take() {
                self.has_overflowed.store(true, Relaxed);
                self.has_news.store(true, Relaxed);
            }
            self.unfinished.0.fetch_sub(done, Release);
        }
        done > 0
    }

    fn claim(&self, seat: usize, is_own: bool) -> Option<usize> {
        let shorten =
            |run: u64| (u64::from(run as u32) < run >> 32).then(|| if is_own { run + 1 } else { run - (1 << 32) });
        let run = self.runs[seat].0.try_update(Acquire, Relaxed, shorten).ok()?;
        Some(if is_own { run as u32 } else { (run >> 32) as u32 - 1 } as usize)
    }

    /// Keeps a panic for the thread that posted the loop.
    fn attempt(&self, work: impl FnOnce()) {
        if let Err(payload) = catch_unwind(AssertUnwindSafe(work)) {
            self.panic.lock().get_or_insert(payload);
            self.has_news.store(true, Relaxed);
        }
    }
}

/// A short wait for another thread.
#[derive(Default)]
pub struct Patience {
    pub rounds: u32,
}

impl Patience {
    /// With more threads than cores, the one that is waited for may need this core.
    const SPINS_FOR_A_YIELD: u32 = 128;

    #[inline]
    pub fn wait(&mut self) {
        self.rounds = self.rounds.wrapping_add(1);
        if self.rounds.is_multiple_of(Self::SPINS_FOR_A_YIELD) {
            std::thread::yield_now()
        } else {
            std::hint::spin_loop()
        }
    }
}

//! The threads that come to the board: when they are called, and when they leave.

use std::fmt;
use std::sync::Arc;
use std::sync::atomic::Ordering::{Acquire, Relaxed, Release, SeqCst};
use std::sync::atomic::{AtomicBool, AtomicU64};
use std::thread::{self, JoinHandle};

use super::board::{Board, Patience};
use crate::{Error, ErrorKind, Result, float_mode, overflow};

/// Rounds of [`Patience`] without a task, after which a helper leaves. The first is about a millisecond, which bridges
/// the parts of a step that one thread does. The second is for after the step, and is a few microseconds.
const WAIT_IN_A_STEP: u32 = 20_000;
const WAIT_BETWEEN_STEPS: u32 = 500;

/// A host's pool of threads.
pub trait JobSystem: Send + Sync + 'static {
    /// Queues a job to be run once, on any other thread, and returns without waiting for it. It is called from the thread
    /// that steps. A job that is run late, or dropped, costs only speed.
    fn submit(&self, job: Job);
}

/// One helper's turn. It takes tasks for as long as a step has them, and never waits for another job.
pub struct Job {
    hall: Arc<Hall>,
    seat: usize,
    submitter: thread::ThreadId,
}

impl Job {
    /// Helps the step, if one is still under way.
    pub fn run(self) {
        // On the stepping thread it could only wait for itself.
        if thread::current().id() != self.submitter {
            self.hall.attend(self.seat);
        }
    }
}

impl Drop for Job {
    fn drop(&mut self) {
        self.hall.absent.fetch_or(1 << self.seat, SeqCst);
    }
}

impl fmt::Debug for Job {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Job")
    }
}

/// What helpers share.
pub struct Hall {
    pub board: Board,
    /// A bit for each seat whose helper has left, and must be called.
    absent: AtomicU64,
    is_engaged: AtomicBool,
    is_closing: AtomicBool,
}

impl Hall {
    fn new(seats: usize) -> Arc<Self> {
        let absent = AtomicU64::new(u64::MAX >> (u64::BITS as usize - seats) & !1);
        Arc::new(Self { board: Board::new(seats), absent, is_engaged: false.into(), is_closing: false.into() })
    }

    /// Takes tasks until none has come for a while.
    fn attend(&self, seat: usize) {
        // A host's thread may have stepped some other world.
        overflow::take();
        float_mode::standard(|| {
            let mut patience = Patience::default();
            while patience.rounds < if self.is_engaged.load(Relaxed) { WAIT_IN_A_STEP } else { WAIT_BETWEEN_STEPS } {
                if self.board.work(seat) { patience.rounds = 0 } else { patience.wait() }
            }
        });
    }

    /// The life of one of Carom's own threads.
    fn serve(&self, seat: usize) {
        while !self.is_closing.load(SeqCst) {
            self.absent.fetch_or(1 << seat, SeqCst);
            if !self.board.has_tasks() {
                thread::park();
            }
            self.absent.fetch_and(!(1 << seat), SeqCst);
            self.attend(seat);
        }
    }
}

enum Source {
    Own(Vec<JoinHandle<()>>),
    Host(Box<dyn JobSystem>),
}

pub struct Helpers {
    hall: Arc<Hall>,
    source: Source,
}

impl std::ops::Deref for Helpers {
    type Target = Hall;

    fn deref(&self) -> &Hall {
        &self.hall
    }
}

/// One step's hold on the helpers.
pub struct Shift<'a> {
    pub helpers: &'a Helpers,
}

impl Drop for Shift<'_> {
    fn drop(&mut self) {
        self.helpers.is_engaged.store(false, Release);
    }
}

impl Helpers {
    pub fn own(threads: usize) -> Result<Self> {
        // If a thread cannot start, dropping this ends those that did.
        let mut helpers = Self { hall: Hall::new(threads), source: Source::Own(Vec::new()) };
        for seat in 1..threads {
            let (hall, builder) = (Arc::clone(&helpers.hall), thread::Builder::new().name(format!("carom-{seat}")));
            let thread = builder.spawn(move || hall.serve(seat)).map_err(|error| {
                Error::new(
                    ErrorKind::LimitExceeded,
                    "threads",
                    format!("is {threads}, and one could not start: {error}"),
                )
            })?;
            if let Source::Own(threads) = &mut helpers.source {
                threads.push(thread);
            }
        }
        Ok(helpers)
    }

    pub fn hosted(threads: usize, system: Box<dyn JobSystem>) -> Self {
        Self { hall: Hall::new(threads), source: Source::Host(system) }
    }

    pub fn begin_shift(&self) -> Option<Shift<'_>> {
        (!self.is_engaged.swap(true, Acquire)).then(|| Shift { helpers: self })
    }

    /// Only the holder of the shift calls this, and from one thread.
    pub(super) fn run(&self, count: usize, job: &(dyn Fn(usize, usize) + Sync)) {
        // SAFETY: a crew comes from a shift, and is neither `Send` nor `Sync`, so it cannot be in a job.
        unsafe { self.board.run(count, job, || self.summon(count)) }
    }

    /// Calls those that a loop of `count` tasks can use.
    fn summon(&self, count: usize) {
        let wanted = u64::MAX >> (u64::BITS as usize).saturating_sub(count);
        if self.absent.load(SeqCst) & wanted == 0 {
            return;
        }
        let called = self.absent.fetch_and(!wanted, SeqCst) & wanted;
        for seat in (1..self.board.seats()).filter(|seat| called >> seat & 1 != 0) {
            match &self.source {
                Source::Own(threads) => threads[seat - 1].thread().unpark(),
                Source::Host(system) => {
                    system.submit(Job { hall: Arc::clone(&self.hall), seat, submitter: thread::current().id() });
                }
            }
        }
    }
}

impl Drop for Helpers {
    fn drop(&mut self) {
        self.hall.is_closing.store(true, SeqCst);
        if let Source::Own(threads) = &mut self.source {
            threads.iter().for_each(|thread| thread.thread().unpark());
            // Each task's panic has been caught, so no thread ends in one.
            threads.drain(..).for_each(|thread| drop(thread.join()));
        }
    }
}

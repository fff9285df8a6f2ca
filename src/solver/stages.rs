//! The parts of a solve that run on lanes. Each takes a run of batches, or of bodies.

use std::cell::Cell;
use std::ops::Range;

use super::dimension::record::{Record, Twist};
use super::dimension::{Batch, position, prepare, velocity};
use super::math::lanes::{Ahead, Doubled, Held, Kernel, Row, Wide, numbers_of};
use super::math::{DIMENSIONS, ONE, Real, ZERO, tolerance, widths};
use super::rules::Constants;
use super::schedule::{Lanes, Schedule};
use super::state::Manifold;
use crate::Simd;
use crate::simd::{prefetch_all, prefetch_whole};
use crate::tasks::Shared;

/// A pass over one batch takes less time than memory does to answer.
const BATCHES_AHEAD: usize = 2;

/// The arrays of one solve, as its tasks share them.
///
/// Tasks that run at once have different regions, or different batches of one colour in the seam. No two links of a
/// colour share a body that yields, and where there are several threads, each link has an obstacle of its own. So they
/// never meet.
pub struct Table<'a> {
    pub constants: Constants,
    pub schedule: &'a Schedule,
    pub rows: Held<'a>,
    /// Whether the rows are too many for a core's cache, so that each batch should fetch a later one.
    pub fetches: bool,
    pub records: Shared<'a, Record>,
    pub manifolds: Shared<'a, Manifold>,
    pub change: Shared<'a, Twist>,
    pub earlier: Shared<'a, Twist>,
    pub travel: Shared<'a, Twist>,
    /// Whether a contact has pushed each body.
    pub pushed: Shared<'a, bool>,
}

#[derive(Clone, Copy)]
pub enum Stage {
    /// Makes the rows, and applies the last tick's impulses.
    Prepare,
    Velocities,
    /// The first pass stores the loads, and the last the totals.
    Positions {
        is_first: bool,
        is_last: bool,
    },
}

/// The lanes that a solve runs on.
#[derive(Clone, Copy)]
pub struct Width {
    pub simd: Simd,
    pub lanes: usize,
    is_doubled: bool,
}

impl Default for Width {
    fn default() -> Self {
        Self { simd: Simd::Scalar, lanes: 1, is_doubled: false }
    }
}

impl Width {
    /// Every width gives the same bits, so the choice is only one of speed.
    pub fn new(widest: Simd, links: usize, colours: usize) -> Self {
        if links <= 2 * colours {
            return Self::default();
        }
        let lanes = widths::dispatch(widest, LaneCount);
        // The rows of a contact in space would not fit in the registers twice.
        let is_doubled = DIMENSIONS == 2 && lanes > 1 && links > 8 * lanes * colours;
        Self { simd: widest, lanes: lanes << u8::from(is_doubled), is_doubled }
    }

    #[inline(always)]
    fn run<K: Kernel>(self, kernel: K) -> K::Output {
        if const { DIMENSIONS == 2 } && self.is_doubled {
            return widths::dispatch(self.simd, Doubled(kernel));
        }
        widths::dispatch(self.simd, kernel)
    }
}

struct LaneCount;

impl Kernel for LaneCount {
    type Output = usize;

    #[inline(always)]
    fn run<W: Wide>(self) -> usize {
        W::LANES
    }
}

/// Defines a kernel over some batches. Each is a function of its own, so that the hot ones have small stack frames.
macro_rules! stage {
    ($Name:ident($own:ident, $batch:ident, $lanes:ident) $body:block) => {
        struct $Name<'a>(&'a Task<'a>);

        impl Kernel for $Name<'_> {
            type Output = ();

            #[inline(always)]
            fn run<W: Wide>(self) {
                let $own = self.0;
                let Table { schedule, rows, fetches, .. } = *$own.table;
                for number in $own.batches.clone() {
                    let ((form, vectors), $lanes) = (schedule.rows(number), &schedule.lanes(number, W::LANES));
                    // SAFETY: see `Table::run`.
                    let $batch = &mut Batch::<W>::new(unsafe { rows.slice(vectors) }, form);
                    if W::LANES > 1 && fetches && number + BATCHES_AHEAD < $own.batches.end {
                        // SAFETY: that batch is this task's too, and is not in use.
                        $batch.ahead = Ahead(unsafe { rows.slice(schedule.rows(number + BATCHES_AHEAD).1) });
                        $own.fetch::<W>(number + BATCHES_AHEAD);
                    }
                    $body
                }
            }
        }
    };
}

/// What one task sees.
struct Task<'a> {
    table: &'a Table<'a>,
    batches: Range<usize>,
    stage: Stage,
    records: &'a [Cell<Record>],
    manifolds: &'a [Cell<Manifold>],
    change: &'a [Cell<Twist>],
    earlier: &'a [Cell<Twist>],
    travel: &'a [Cell<Twist>],
    pushed: &'a [Cell<bool>],
}

impl Task<'_> {
    /// Starts to fetch what a batch will need, but for the rows that [`Ahead`] sees to.
    #[inline(always)]
    fn fetch<W: Wide>(&self, batch: usize) {
        let Lanes { a, b, manifold: places } = self.table.schedule.lanes(batch, W::LANES);
        [a, b].into_iter().for_each(prefetch_all);
        let manifolds = places.iter().map(|&place| self.manifolds.as_ptr().wrapping_add(place as usize));
        match self.stage {
            Stage::Prepare => {
                manifolds.for_each(prefetch_whole);
                a.iter().chain(b).for_each(|&body| prefetch_whole(self.records.as_ptr().wrapping_add(body as usize)));
            }
            Stage::Positions { is_first, is_last } if is_first || is_last => {
                // The loads are in the last two rows.
                manifolds.for_each(|it| prefetch_whole(it.wrapping_add(1).cast::<[Row; 2]>().wrapping_sub(1)));
            }
            _ => {}
        }
    }
}

stage!(Prepare(task, batch, lanes) {
    prepare::prepare(batch, lanes, task.records, Manifold::records(task.manifolds), &task.table.constants);
    batch.ahead.fetch(0, 2);
    velocity::apply(batch, lanes, task.change, W::splat(ONE));
    batch.ahead.fetch(1, 2);
});

stage!(Velocities(task, batch, lanes) {
    let load = velocity::project(batch, lanes, task.change);
    velocity::forget_blows(batch, lanes, load, task.earlier, tolerance::BLOW_SPEED * task.table.constants.unit);
});

stage!(Positions(task, batch, lanes) {
    let Stage::Positions { is_first, is_last } = task.stage else { return };
    let (manifolds, constants) = (Manifold::records(task.manifolds), &task.table.constants);
    if is_first {
        prepare::store(batch, lanes, manifolds, constants);
        position::reset(batch);
    }
    position::project(batch, lanes, task.travel);
    if is_last {
        let totals = prepare::store_total(batch, lanes, manifolds, constants);
        for ((&total, &a), &b) in totals.numbers().iter().zip(lanes.a).zip(lanes.b) {
            for pushed in [&task.pushed[a as usize], &task.pushed[b as usize]] {
                pushed.set(pushed.get() | (total > ZERO));
            }
        }
    }
});

impl Table<'_> {
    /// # Safety
    ///
    /// Calls that are under way at once must have different regions, or different batches of one colour.
    #[inline]
    pub unsafe fn run(&self, stage: Stage, batches: Range<usize>) {
        // SAFETY: such batches have different manifolds and bodies, and the records are only read.
        let task = &unsafe {
            let [change, earlier, travel] = [self.change.cells(), self.earlier.cells(), self.travel.cells()];
            let (records, manifolds, pushed) = (self.records.cells(), self.manifolds.cells(), self.pushed.cells());
            Task { table: self, batches, stage, records, manifolds, change, earlier, travel, pushed }
        };
        match stage {
            Stage::Prepare => self.schedule.width.run(Prepare(task)),
            Stage::Velocities => self.schedule.width.run(Velocities(task)),
            Stage::Positions { .. } => self.schedule.width.run(Positions(task)),
        }
    }
}

/// Moves some bodies through a sub-step. With `repeat`, it then applies that sub-step's forces once more.
pub struct Advance<'a> {
    pub change: &'a mut [Twist],
    pub earlier: &'a mut [Twist],
    pub travel: &'a mut [Twist],
    pub step: Real,
    pub repeat: bool,
}

impl Kernel for Advance<'_> {
    type Output = ();

    #[inline(always)]
    fn run<W: Wide>(self) {
        let Self { change, earlier, travel, step, repeat } = self;
        let (change, earlier, travel) = (numbers_of(change), numbers_of(earlier), numbers_of(travel));
        for ((change, earlier), travel) in change.iter_mut().zip(earlier).zip(travel) {
            let (now, before) = (*change, *earlier);
            *travel += now * step;
            (*earlier, *change) = (now, if repeat { now + (now - before) } else { now });
        }
    }
}

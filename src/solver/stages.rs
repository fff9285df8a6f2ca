//! The parts of a solve that run on lanes. Each takes a run of batches, or of bodies.

use std::cell::Cell;
use std::ops::Range;

use super::colouring::{Colouring, Lanes};
use super::dimension::record::{Record, Twist};
use super::dimension::{Batch, position, prepare, velocity};
use super::math::lanes::{Doubled, Held, Kernel, Wide, numbers_of};
use super::math::{DIMENSIONS, ONE, Real, ZERO, tolerance, widths};
use super::rules::Constants;
use super::state::Manifold;
use crate::Simd;
use crate::tasks::Shared;

/// The arrays of one solve, as its tasks share them.
///
/// Tasks that run at once have different batches of one colour, or different bodies. No two links of a colour share a
/// body that yields, and where there are several threads, each link has an obstacle of its own. So they never meet.
pub struct Table<'a> {
    pub width: Width,
    pub constants: Constants,
    pub colouring: &'a Colouring,
    pub lanes: Shared<'a, Lanes>,
    pub batches: Held<'a>,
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
    /// Makes the rows of batches of this colour, and applies the last tick's impulses.
    Prepare(usize),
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
    is_doubled: bool,
}

impl Width {
    /// Every width gives the same bits, so the choice is only one of speed.
    pub fn new(widest: Simd, links: usize, colours: usize) -> Self {
        let simd = if links <= 2 * colours { Simd::Scalar } else { widest };
        let lanes = widths::dispatch(simd, Layout).0;
        Self { simd, is_doubled: lanes > 1 && links > 8 * lanes * colours }
    }

    #[inline(always)]
    pub fn run<K: Kernel>(self, kernel: K) -> K::Output {
        // The rows of a contact in space would not fit in the registers twice.
        if const { DIMENSIONS == 2 } && self.is_doubled {
            return widths::dispatch(self.simd, Doubled(kernel));
        }
        widths::dispatch(self.simd, kernel)
    }
}

/// The lanes in a batch, and its bytes.
pub struct Layout;

impl Kernel for Layout {
    type Output = (usize, usize);

    #[inline(always)]
    fn run<W: Wide>(self) -> (usize, usize) {
        (W::LANES, size_of::<Batch<W>>())
    }
}

/// Defines a kernel over some batches. Each is a function of its own, so that the hot ones have small stack frames.
macro_rules! stage {
    ($Name:ident($own:ident, $batch:ident, $lanes:ident, $place:pat_param) $body:block) => {
        struct $Name<'a>(&'a Task<'a>);

        impl Kernel for $Name<'_> {
            type Output = ();

            #[inline(always)]
            fn run<W: Wide>(self) {
                let $own = self.0;
                let (table, range) = ($own.table, &$own.batches);
                let (batches, all_lanes) =
                    // SAFETY: see `Table::run`.
                    unsafe { (table.batches.slice::<Batch<W>>(range.clone()), table.lanes.slice(range.clone())) };
                for (($batch, $lanes), $place) in batches.iter_mut().zip(all_lanes).zip(range.clone()) $body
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

stage!(Prepare(task, batch, lanes, place) {
    let Stage::Prepare(colour) = task.stage else { return };
    task.table.colouring.fill(lanes, colour, place, W::LANES);
    prepare::prepare(batch, lanes, task.records, Manifold::records(task.manifolds), &task.table.constants);
    velocity::apply(batch, lanes, task.change, W::splat(ONE));
});

stage!(Velocities(task, batch, lanes, _) {
    let load = velocity::project(batch, lanes, task.change);
    velocity::forget_blows(batch, lanes, load, task.earlier, tolerance::BLOW_SPEED * task.table.constants.unit);
});

stage!(Positions(task, batch, lanes, _) {
    let Stage::Positions { is_first, is_last } = task.stage else { return };
    let (manifolds, constants) = (Manifold::records(task.manifolds), &task.table.constants);
    if is_first {
        prepare::store(batch, lanes, manifolds, constants);
        position::reset(batch, lanes);
    }
    position::project(batch, lanes, task.travel);
    if is_last {
        let totals = prepare::store_total(batch, lanes, manifolds, constants);
        for ((&total, a), b) in totals.numbers().iter().zip(lanes.a).zip(lanes.b) {
            for pushed in [&task.pushed[a as usize], &task.pushed[b as usize]] {
                pushed.set(pushed.get() | (total > ZERO));
            }
        }
    }
});

impl Table<'_> {
    /// # Safety
    ///
    /// Calls that are under way at once must have different batches, of one colour.
    #[inline]
    pub unsafe fn run(&self, stage: Stage, batches: Range<usize>) {
        // SAFETY: such batches have different manifolds and bodies, and the records are only read.
        let task = &unsafe {
            let [change, earlier, travel] = [self.change.cells(), self.earlier.cells(), self.travel.cells()];
            let (records, manifolds, pushed) = (self.records.cells(), self.manifolds.cells(), self.pushed.cells());
            Task { table: self, batches, stage, records, manifolds, change, earlier, travel, pushed }
        };
        match stage {
            Stage::Prepare(_) => self.width.run(Prepare(task)),
            Stage::Velocities => self.width.run(Velocities(task)),
            Stage::Positions { .. } => self.width.run(Positions(task)),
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

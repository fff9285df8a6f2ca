//! The order of work in a solve, on any number of threads.

use super::Solver;
use super::colouring::{Lanes, Link};
use super::dimension::record::{NO_TWIST, Twist};
use super::math::lanes::numbers_of;
use super::math::{ONE, from_int, widths};
use super::stages::{Advance, Layout, Stage, Table, Width};
use super::state::Manifold;
use crate::Simd;
use crate::tasks::{Crew, Shared};

/// Velocity passes for each pass of position projection.
const PASSES_PER_PUSH: i32 = 4;

/// The links, or the bodies, that are worth a task.
const LINKS_IN_A_TASK: usize = 96;
const BODIES_IN_A_TASK: usize = 400;

/// Each body's motion, beyond what its starting velocity gives.
#[derive(Default)]
pub struct BodyMotion {
    /// The change of velocity so far.
    pub change: Vec<Twist>,
    /// The change as it stood one sub-step earlier.
    earlier: Vec<Twist>,
    /// The displacement that the changes have made.
    pub travel: Vec<Twist>,
}

impl Solver {
    pub(super) fn run_passes(&mut self, manifolds: Shared<'_, Manifold>, simd: Simd, crew: Crew<'_>) {
        let Self { records, drifts, links, colouring, motion, batches, lanes, rig, constants, pushed, .. } = self;
        let (steps, has_joints, bodies) = (constants.steps, !rig.is_empty(), records.len());
        let (step, share) = (constants.duration / from_int(steps), ONE / from_int(steps));
        let chosen = Width::new(simd, links.len(), colouring.colour_count());
        let (width, size) = chosen.run(Layout);
        let count = colouring.cut(width);
        lanes.resize(lanes.len().max(count), Lanes::repeating(Link::default()));
        for rows in [&mut motion.earlier, &mut motion.travel] {
            rows.clear();
            rows.resize(bodies, NO_TWIST);
        }
        motion.change.clone_from(drifts);
        pushed.resize(bodies, false);
        numbers_of(&mut motion.change).iter_mut().for_each(|cell| *cell *= share);
        let table = &Table {
            width: chosen,
            constants: *constants,
            colouring,
            lanes: Shared::new(lanes),
            batches: batches.hold(count, size),
            records: Shared::new(records),
            manifolds,
            change: Shared::new(&mut motion.change),
            earlier: Shared::new(&mut motion.earlier),
            travel: Shared::new(&mut motion.travel),
            pushed: Shared::new(pushed),
        };
        // SAFETY: this is called only between loops, and what it gives is not kept.
        let whole = || unsafe { (table.change.slice(0..bodies), table.travel.slice(0..bodies)) };

        (0..colouring.colour_count()).for_each(|colour| table.run_colour(Stage::Prepare(colour), colour, width, crew));
        rig.begin(constants);
        for left in (0..steps).rev() {
            if has_joints {
                let (change, travel) = whole();
                rig.project_velocities(change, travel, step);
            }
            table.run_colours(Stage::Velocities, count, width, crew);
            crew.deal(0..bodies, BODIES_IN_A_TASK, |range| {
                let rows = [table.change, table.earlier, table.travel];
                // SAFETY: the parts do not overlap.
                let [change, earlier, travel] = rows.map(|rows| unsafe { rows.slice(range.clone()) });
                widths::dispatch(chosen.simd, Advance { change, earlier, travel, step, repeat: left > 0 });
            });
            if has_joints {
                rig.catch_up(whole().1, step);
            }
        }
        let pushes = (steps + PASSES_PER_PUSH - 1) / PASSES_PER_PUSH;
        for push in 1..=pushes {
            if has_joints {
                let (change, travel) = whole();
                rig.project_positions(change, travel);
            }
            table.run_colours(Stage::Positions { is_first: push == 1, is_last: push == pushes }, count, width, crew);
        }
    }
}

impl Table<'_> {
    #[inline]
    fn run_colour(&self, stage: Stage, colour: usize, width: usize, crew: Crew<'_>) {
        // SAFETY: the parts are different batches of one colour.
        let run = |batches| unsafe { self.run(stage, batches) };
        crew.deal(self.colouring.batches_of(colour), LINKS_IN_A_TASK / width, run);
    }

    #[inline]
    fn run_colours(&self, stage: Stage, count: usize, width: usize, crew: Crew<'_>) {
        if crew.threads() == 1 {
            // SAFETY: no other call is under way.
            return unsafe { self.run(stage, 0..count) };
        }
        (0..self.colouring.colour_count()).for_each(|colour| self.run_colour(stage, colour, width, crew));
    }
}

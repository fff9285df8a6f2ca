//! The order of work in a solve, on any number of threads.

use std::ops::Range;

use super::Solver;
use super::dimension::record::{NO_TWIST, Twist};
use super::math::lanes::numbers_of;
use super::math::{ONE, Real, from_int, widths};
use super::stages::{Advance, Stage, Table};
use super::state::Manifold;
use crate::tasks::{Crew, Shared};

/// Velocity passes for each pass of position projection.
const PASSES_PER_PUSH: i32 = 4;

/// The links of the seam that are worth a task.
const LINKS_IN_A_TASK: usize = 96;

/// More rows than this do not stay in a core's own cache from one pass to the next.
const CACHED_BYTES: usize = 400_000;

/// Each body's motion, beyond what its starting velocity gives.
#[derive(Default)]
pub struct BodyMotion {
    /// The change of velocity so far. Before the solve, it is what gravity and the air would make over the whole span.
    pub change: Vec<Twist>,
    /// The change as it stood one sub-step earlier.
    earlier: Vec<Twist>,
    /// The displacement that the changes have made.
    pub travel: Vec<Twist>,
}

impl Solver {
    pub(super) fn run_passes(&mut self, manifolds: Shared<'_, Manifold>, crew: Crew<'_>) {
        let Self { records, schedule, motion, rows, rig, constants, pushed, .. } = self;
        let (steps, has_joints, bodies) = (constants.steps, !rig.is_empty(), records.len());
        let (step, share) = (constants.duration / from_int(steps), ONE / from_int(steps));
        let bytes = schedule.row_length() * schedule.width.lanes * size_of::<Real>();
        for twists in [&mut motion.earlier, &mut motion.travel] {
            twists.resize(bodies, NO_TWIST);
        }
        pushed.resize(bodies, false);
        let table = &Table {
            constants: *constants,
            schedule,
            rows: rows.hold(bytes),
            fetches: bytes > CACHED_BYTES * crew.threads(),
            records: Shared::new(records),
            manifolds,
            change: Shared::new(&mut motion.change),
            earlier: Shared::new(&mut motion.earlier),
            travel: Shared::new(&mut motion.travel),
            pushed: Shared::new(pushed),
        };
        // SAFETY: each is called only between loops, or with the bodies of a task's own region.
        let twists = |range: Range<usize>| unsafe {
            (table.change.slice(range.clone()), table.earlier.slice(range.clone()), table.travel.slice(range))
        };
        let advance = |range: Range<usize>, repeat: bool| {
            let (change, earlier, travel) = twists(range);
            widths::dispatch(table.schedule.width.simd, Advance { change, earlier, travel, step, repeat });
        };

        table.pass(Stage::Prepare, crew, &|range| {
            let (change, earlier, travel) = twists(range);
            numbers_of(change).iter_mut().for_each(|cell| *cell *= share);
            earlier.fill(NO_TWIST);
            travel.fill(NO_TWIST);
        });
        rig.begin(constants);
        // Without joints, each region moves its bodies on as the next pass begins, which saves a wait.
        for done in 0..steps {
            if has_joints {
                let (change, _, travel) = twists(0..bodies);
                rig.project_velocities(change, travel, step);
            }
            table.pass(Stage::Velocities, crew, &|range| {
                if done > 0 && !has_joints {
                    advance(range, true);
                }
            });
            if has_joints {
                advance(0..bodies, done + 1 < steps);
                rig.catch_up(twists(0..bodies).2, step);
            }
        }
        let pushes = (steps + PASSES_PER_PUSH - 1) / PASSES_PER_PUSH;
        for push in 1..=pushes {
            if has_joints {
                let (change, _, travel) = twists(0..bodies);
                rig.project_positions(change, travel);
            }
            table.pass(Stage::Positions { is_first: push == 1, is_last: push == pushes }, crew, &|range| {
                if push == 1 && !has_joints {
                    advance(range, false);
                }
            });
        }
    }
}

impl Table<'_> {
    /// Runs a stage on every batch. Each region first gives its bodies to `begin`.
    fn pass(&self, stage: Stage, crew: Crew<'_>, begin: &(dyn Fn(Range<usize>) + Sync)) {
        let schedule = self.schedule;
        crew.run(schedule.region_count(), &|region, _| {
            let (bodies, batches) = schedule.region(region);
            begin(bodies);
            // SAFETY: the tasks have different regions.
            unsafe { self.run(stage, batches) };
        });
        for colour in schedule.seam() {
            // SAFETY: the parts are different batches of one colour.
            crew.deal(colour, LINKS_IN_A_TASK / schedule.width.lanes, |batches| unsafe { self.run(stage, batches) });
        }
    }
}

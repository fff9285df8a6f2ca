//! The order of work in a solve, at any lane width.

use super::colouring::Colouring;
use super::dimension::record::{NO_TWIST, Record, Twist, cells};
use super::dimension::{Batch, position, prepare, velocity};
use super::joint::Rig;
use super::math::lanes::{Kernel, LaneBuffer, Wide};
use super::math::{ONE, Real, from_int, tolerance};
use super::rules::Constants;
use super::state::ManifoldRecord;

/// Velocity passes for each pass of position projection.
const PASSES_PER_PUSH: i32 = 4;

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

impl BodyMotion {
    #[inline(always)]
    fn start(&mut self, drifts: &[Twist], share: Real) {
        for rows in [&mut self.change, &mut self.earlier, &mut self.travel] {
            rows.clear();
            rows.resize(drifts.len(), NO_TWIST);
        }
        for (change, drift) in self.change.iter_mut().zip(drifts) {
            *change = *drift;
            for cell in cells(change) {
                *cell *= share;
            }
        }
    }

    /// Moves the bodies through a sub-step. With `repeat`, it then applies that sub-step's forces once more.
    #[inline(always)]
    fn advance(&mut self, step: Real, repeat: bool) {
        for ((change, earlier), travel) in self.change.iter_mut().zip(&mut self.earlier).zip(&mut self.travel) {
            let (change, earlier, travel) = (cells(change), cells(earlier), cells(travel));
            let (now, before, mut next, mut moved) = (*change, *earlier, *change, *travel);
            for i in 0..now.len() {
                moved[i] += now[i] * step;
                next[i] += now[i] - before[i];
            }
            (*earlier, *travel, *change) = (now, moved, if repeat { next } else { now });
        }
    }
}

pub struct Job<'a> {
    pub records: &'a [Record],
    pub drifts: &'a [Twist],
    pub colouring: &'a mut Colouring,
    pub motion: &'a mut BodyMotion,
    pub buffer: &'a mut LaneBuffer,
    pub manifolds: &'a mut [ManifoldRecord],
    pub rig: &'a mut Rig,
    pub constants: Constants,
}

impl Kernel for Job<'_> {
    type Output = ();

    #[inline(always)]
    fn run<W: Wide>(self) {
        let Self { records, drifts, colouring, motion, buffer, rig, manifolds, constants } = self;
        let (steps, has_joints) = (constants.steps, !rig.is_empty());
        let step = constants.duration / from_int(steps);
        let blow_speed = tolerance::BLOW_SPEED * constants.unit;
        colouring.cut(W::LANES);
        let all_lanes = &mut colouring.batches[..];
        let batches = buffer.view::<Batch<W>>(all_lanes.len());

        motion.start(drifts, ONE / from_int(steps));
        for (batch, lanes) in batches.iter_mut().zip(&mut *all_lanes) {
            prepare::prepare(batch, lanes, records, manifolds, &constants);
            velocity::apply(batch, lanes, &mut motion.change, W::splat(ONE));
        }
        rig.begin(&constants);
        for left in (0..steps).rev() {
            if has_joints {
                rig.project_velocities(&mut motion.change, &motion.travel, step);
            }
            for (batch, lanes) in batches.iter_mut().zip(&*all_lanes) {
                let load = velocity::project(batch, lanes, &mut motion.change);
                velocity::forget_blows(batch, lanes, load, &mut motion.earlier, blow_speed);
            }
            motion.advance(step, left > 0);
            if has_joints {
                rig.catch_up(&motion.travel, step);
            }
        }
        for (batch, lanes) in batches.iter_mut().zip(&*all_lanes) {
            prepare::store(batch, lanes, manifolds, &constants);
            position::reset(batch, lanes);
        }
        for _ in 0..(steps + PASSES_PER_PUSH - 1) / PASSES_PER_PUSH {
            if has_joints {
                rig.project_positions(&motion.change, &mut motion.travel);
            }
            for (batch, lanes) in batches.iter_mut().zip(&*all_lanes) {
                position::project(batch, lanes, &mut motion.travel);
            }
        }
        for (batch, lanes) in batches.iter().zip(&*all_lanes) {
            prepare::store_total(batch, lanes, manifolds, &constants);
        }
    }
}

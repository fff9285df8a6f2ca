//! The times at which two bodies that pass through each other begin and cease to overlap.
//!
//! Each convex part is followed on its own. From outside, the sweep advances safely, as it does towards an impact. From
//! inside it bisects: on a straight path the gap is convex in time, so it can rise above the chord between two samples
//! by no more than the path bends. A crossing counts once the gap is a graze beyond zero, so that a body that lies on
//! the boundary does not flicker, and its time is that of zero gap.

use std::cmp::Ordering;

use super::collide::SeparationCache;
use super::math::{HALF, Real, TWO, ZERO, capped_ratio, max, min, tolerance};
use super::sweep::{Couple, Sample, Sweep};

/// A time at which an overlap begins or ends.
#[derive(Clone, Copy)]
pub struct Crossing {
    pub time: Real,
    pub enters: bool,
    /// Of A and of B: the first to meet, or the last to part.
    pub children: [Option<u32>; 2],
}

#[derive(Default)]
pub struct Sensing {
    /// Of the separate parts.
    crossings: Vec<Crossing>,
}

impl Sensing {
    /// Reports in order the crossings of a sweep that come before `until`, and returns whether the two overlap then.
    /// If they do not begin as `inside` says, the first crossing is at the start.
    pub fn follow(&mut self, sweep: &Sweep<'_>, until: Real, mut inside: bool, mut each: impl FnMut(Crossing)) -> bool {
        let graze = tolerance::GRAZE * sweep.unit + sweep.a.motion.from.rounding() * TWO;
        let (mut touched, mut children) = (0, [None; 2]);
        self.crossings.clear();
        sweep.visit_parts(graze * TWO, |shapes, start| {
            let mut passage = Passage { sweep, shapes, graze, cache: SeparationCache::default() };
            let first = passage.sample(start);
            let starts_inside = start <= sweep.from && first.nearest.gap < if inside { graze } else { -graze };
            touched += i32::from(starts_inside);
            children = if starts_inside { shapes.children() } else { children };
            passage.follow(first, starts_inside, until, &mut self.crossings);
        });

        let by_time = |a: &Crossing, b: &Crossing| a.time.partial_cmp(&b.time).unwrap_or(Ordering::Equal);
        self.crossings.sort_unstable_by(|a, b| by_time(a, b).then(b.enters.cmp(&a.enters)));
        let mut settle = |time: Real, touched: i32, children| {
            let enters = touched > 0 || sweep.b.traits.collider.has_mesh_around(|| sweep.center_at(time));
            if std::mem::replace(&mut inside, enters) != enters {
                each(Crossing { time, enters, children });
            }
        };
        settle(sweep.from, touched, children);
        for crossing in &self.crossings {
            touched += if crossing.enters { 1 } else { -1 };
            settle(crossing.time, touched, crossing.children);
        }
        inside
    }
}

/// One convex piece of each body.
struct Passage<'a> {
    sweep: &'a Sweep<'a>,
    shapes: Couple<'a>,
    graze: Real,
    cache: SeparationCache,
}

impl Passage<'_> {
    fn sample(&mut self, time: Real) -> Sample {
        self.sweep.sample(self.shapes, time, &mut self.cache)
    }

    fn follow(&mut self, mut from: Sample, mut inside: bool, until: Real, crossings: &mut Vec<Crossing>) {
        /// Only a body that turns many times in a tick has more. The next tick puts its overlap right.
        const MOST_CROSSINGS: u32 = 32;
        /// Bounds the samples in the search for one exit.
        const MOST_HALVINGS: u32 = 8;

        for _ in 0..MOST_CROSSINGS {
            let bracket = if inside {
                let end = self.sample(self.sweep.to);
                self.find_exit(&from, &end, MOST_HALVINGS)
            } else {
                self.find_entry(from)
            };
            let Some([before, after]) = bracket else { return };
            let time = self.zero_gap(&before, &after);
            if time >= until {
                return;
            }
            (from, inside) = (after, !inside);
            crossings.push(Crossing { time, enters: inside, children: self.shapes.children() });
        }
    }

    /// Samples from either side of the first entry.
    fn find_entry(&mut self, mut sample: Sample) -> Option<[Sample; 2]> {
        /// After this many steps the sweep takes bolder ones, which may miss a shallow graze.
        const CAREFUL_STEPS: u32 = 12;
        const MOST_STEPS: u32 = 200;

        let (mut clear, mut aim) = (sample, self.graze + self.graze * HALF);
        for steps in 0..MOST_STEPS {
            if sample.nearest.gap < -self.graze {
                return Some([clear, sample]);
            }
            if sample.nearest.gap >= ZERO {
                clear = sample;
            }
            if sample.time >= self.sweep.to {
                break;
            }
            if steps >= CAREFUL_STEPS {
                aim = max(aim, min(aim + aim * HALF, self.shapes.a.thickness() * HALF));
            }
            let next = self.sweep.safe_until(self.shapes, &sample, -aim);
            if next >= self.sweep.to && steps < CAREFUL_STEPS {
                break;
            }
            sample = self.sample(min(max(next, sample.time + tolerance::INSTANT), self.sweep.to));
        }
        None
    }

    /// Samples from either side of the first exit between `early`, which is inside, and `late`.
    fn find_exit(&mut self, early: &Sample, late: &Sample, halvings: u32) -> Option<[Sample; 2]> {
        let bow = self.sweep.bow(late.time - early.time);
        if max(early.nearest.gap, late.nearest.gap) + bow <= self.graze {
            return None;
        }
        if bow <= self.graze || halvings == 0 {
            return (late.nearest.gap > self.graze).then_some([*early, *late]);
        }
        let middle = self.sample((early.time + late.time) * HALF);
        self.find_exit(early, &middle, halvings - 1).or_else(|| {
            let [before, after] = self.find_exit(&middle, late, halvings - 1)?;
            // The gap may have passed zero in the first half, by less than a graze.
            Some([if before.nearest.gap > ZERO { *early } else { before }, after])
        })
    }

    /// The time between two samples at which the gap is zero: Newton's method, kept in its bracket.
    fn zero_gap(&mut self, before: &Sample, after: &Sample) -> Real {
        const MOST_STEPS: u32 = 20;

        let leaves = after.nearest.gap > ZERO;
        if (before.nearest.gap > ZERO) == leaves {
            return before.time;
        }
        let (mut early, mut late, mut sample) = (before.time, after.time, *after);
        for _ in 0..MOST_STEPS {
            let (gap, rate) = (sample.nearest.gap, if leaves { -sample.closing() } else { sample.closing() });
            let is_late = (gap > ZERO) == leaves;
            (early, late) = if is_late { (early, sample.time) } else { (sample.time, late) };
            let width = late - early;
            let shift = if rate > ZERO { capped_ratio(gap.abs(), rate, width) } else { width };
            let is_near = gap.abs() <= self.graze * TWO;
            if is_near && shift >= width {
                return sample.time;
            }
            let shift = if shift < width { shift } else { width * HALF };
            let time = if is_late { late - shift } else { early + shift };
            if is_near {
                return time;
            }
            sample = self.sample(time);
        }
        sample.time
    }
}

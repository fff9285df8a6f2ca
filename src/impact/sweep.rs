//! The time of impact of two bodies on their true paths.
//!
//! A sweep advances safely until the shapes overlap by a small depth, which proves that they do more than graze, and
//! then goes back to the moment when the gap was zero. Each pair of pieces is swept on its own, from the two motions
//! alone, so the time does not depend on what else is near.

use super::advance::{Approach, safe_share};
use super::collide::{Part, Passing, Separation, SeparationCache, separation, visit_parts};
use super::cull::{share_to_ball, share_to_box, share_to_facet};
use super::math::{
    Aabb, HALF, LengthScale, ONE, Pose, Real, Rotation, Spin, TWO, Vector, ZERO, capped_ratio, max, min, real,
    rotate_spin, swirl, tolerance,
};
use super::motion::{Motion, Whirl};
use super::shape::{Convex, Piece, Solid};
use super::state::{BodyType, Kinematics, Traits};

/// A body on its path.
#[derive(Clone, Copy)]
pub struct Mover<'a> {
    pub traits: &'a Traits,
    pub motion: &'a Motion,
}

/// How much new overlap counts as a hit.
#[derive(Clone, Copy)]
pub struct Depth {
    /// For pieces that start further apart than `near`.
    pub apart: Real,
    pub near: Real,
    /// Whether to go back from there to zero gap.
    pub goes_back: bool,
}

/// Two pieces at one time.
#[derive(Clone, Copy)]
pub struct Sample {
    pub time: Real,
    /// In the frame of B's piece.
    pub nearest: Separation,
    pose: Pose,
    center: Vector,
    velocity: Vector,
    spin: Spin,
    into_b: Rotation,
}

impl Sample {
    /// The speed at which the gap is shrinking.
    #[inline]
    pub fn closing(&self) -> Real {
        -self.nearest.normal.dot(self.velocity + swirl(self.spin, self.nearest.point - self.center))
    }
}

/// A piece of A and a piece of B.
#[derive(Clone, Copy)]
pub struct Couple<'a> {
    pub a: &'a Solid<'a>,
    pub b: &'a Piece<'a>,
}

impl Couple<'_> {
    #[inline]
    pub fn children(&self) -> [Option<u32>; 2] {
        [self.a.piece.child, self.b.child]
    }
}

/// Two bodies, over the time that their motions share.
pub struct Sweep<'a> {
    pub a: Mover<'a>,
    pub b: Mover<'a>,
    pub from: Real,
    pub to: Real,
    pub unit: LengthScale,
    /// From B's centre to A's, at the starts of their motions.
    apart: Vector,
    /// A's centre in B's frame, at both ends.
    ends: [Vector; 2],
    /// The acceleration of A's centre against B's at both ends, in world axes, with time in units of the sweep.
    pulls: [Vector; 2],
    /// The most that the centre strays from the line between them.
    stray: Real,
    /// With time in units of the sweep: how B turns; what that adds to the acceleration of A's centre; and what both
    /// bodies' turning adds at a corner of A.
    whirl_b: Whirl,
    frame_pull: Real,
    swing: Real,
}

impl<'a> Sweep<'a> {
    /// Whether the bounding balls may meet after `now`. It costs far less than making the sweep.
    #[inline]
    pub fn is_needed(a: Mover<'_>, b: Mover<'_>, now: Real, margin: Real) -> bool {
        let (from, to) = (max(now, max(a.motion.start, b.motion.start)), min(a.motion.end, b.motion.end));
        if from >= to {
            return false;
        }
        let apart = a.motion.from.center - b.motion.from.center;
        let ends = [from, to].map(|time| apart + (a.motion.offset_at(time) - b.motion.offset_at(time)));
        share_to_ball(ends, a.traits.reach + b.traits.reach + a.motion.stray() + b.motion.stray() + margin).is_some()
    }

    /// `None` if the motions share no time after `now`.
    #[inline]
    pub fn new(a: Mover<'a>, b: Mover<'a>, now: Real, unit: LengthScale) -> Option<Self> {
        let (from, to) = (max(now, max(a.motion.start, b.motion.start)), min(a.motion.end, b.motion.end));
        if from >= to {
            return None;
        }
        let (span, apart) = (to - from, a.motion.from.center - b.motion.from.center);
        let (whirl_a, whirl_b) = (a.motion.whirl(a.traits, span), b.motion.whirl(b.traits, span));
        let pull_at = |time: Real| a.motion.curvature(time, span) - b.motion.curvature(time, span);
        let first_pull = pull_at(from);
        let pulls = [first_pull, if a.motion.is_cubic() || b.motion.is_cubic() { pull_at(to) } else { first_pull }];
        let (ends, [stray, frame_pull, swing]) = ([Vector::ZERO; 2], [ZERO; 3]);
        let mut sweep = Self { a, b, from, to, unit, apart, ends, pulls, stray, whirl_b, frame_pull, swing };
        let (first, last, pull) = (sweep.between(from), sweep.between(to), max(pulls[0].length(), pulls[1].length()));
        sweep.swing = whirl_a.bend * a.traits.lever;
        if whirl_b.rate > ZERO {
            let (speed, distance) = ((last - first).length() + pull, max(first.length(), last.length()) + pull);
            let [own, both] = [whirl_b.rate, whirl_a.rate + whirl_b.rate].map(|rate| TWO * rate * rate);
            sweep.frame_pull = pull + TWO * whirl_b.rate * speed + (own + whirl_b.bend) * distance;
            sweep.swing += (both + whirl_b.bend) * a.traits.lever;
        }
        sweep.stray = (pull + sweep.frame_pull) * real(0.125);
        sweep.ends = [sweep.seen_from_b(first, from), sweep.seen_from_b(last, to)];
        Some(sweep)
    }

    /// A's centre in B's frame.
    #[inline]
    pub fn center_at(&self, time: Real) -> Vector {
        self.seen_from_b(self.between(time), time)
    }

    #[inline(always)]
    fn seen_from_b(&self, between: Vector, time: Real) -> Vector {
        self.rotation_b(time).conjugate() * between + self.b.traits.collider_center
    }

    /// The most that a point of A strays from a straight line in B's frame, over a stretch of the sweep.
    #[inline]
    pub fn bow(&self, duration: Real) -> Real {
        const EIGHTH: Real = real(0.125);
        let share = capped_ratio(duration, self.to - self.from, ONE);
        (self.stray + self.swing * EIGHTH) * share * share
    }

    /// From B's centre to A's, in world axes.
    #[inline(always)]
    fn between(&self, time: Real) -> Vector {
        self.apart + (self.a.motion.offset_at(time) - self.b.motion.offset_at(time))
    }

    /// A ball's turning is left out, because it does not move the surface.
    #[inline]
    pub fn rotation_b(&self, time: Real) -> Rotation {
        if self.whirl_b.rate > ZERO {
            self.b.motion.at(time, self.b.traits).rotation
        } else {
            self.b.motion.from.rotation
        }
    }

    /// Calls `each` with the pieces that may come within `margin` of each other, and the first time at which they may.
    #[inline]
    pub fn visit_parts(&self, margin: Real, mut each: impl FnMut(Couple<'_>, Real)) {
        let Some(start) = self.when_balls_meet(margin) else { return };
        let collider = &self.a.traits.collider;
        let mut poses = None;
        collider.visit_solids(
            || collider.bounds(&Pose::IDENTITY),
            |solid| {
                let (ends @ [first, last], reach) = if solid.piece.pose.is_none() && !self.a.traits.is_off_center() {
                    (self.ends, self.a.traits.reach)
                } else {
                    // A child's centre swings about the body's, and strays from its own line by that much more.
                    let poses = poses.get_or_insert_with(|| [self.from, self.to].map(|time| self.pose_at(time)));
                    let bow = min(self.swing * real(0.125), self.a.traits.reach * TWO);
                    (poses.map(|pose| pose.transform(solid.center())), solid.shape.reach() + bow)
                };
                let reach = reach + self.stray + margin;
                let bounds = || Aabb::around(first, Vector::splat(reach)).swept((last - first).to_array());
                visit_parts(self.b.traits, bounds, first, |piece| {
                    let ends = ends.map(|end| piece.localize(end));
                    let share = match (piece.convex.as_facet(), piece.convex) {
                        (Some(facet), _) => share_to_facet(facet, ends, reach),
                        (_, Convex::Cuboid { half_extents }) => share_to_box(half_extents, ends, reach),
                        _ => Some(start),
                    };
                    if let Some(share) = share {
                        each(Couple { a: solid, b: piece }, self.from + (self.to - self.from) * share);
                    }
                });
            },
        );
    }

    /// A's collider in B's.
    fn pose_at(&self, time: Real) -> Pose {
        let (Mover { traits, motion }, into_b) = (self.a, self.rotation_b(time).conjugate());
        traits.collider_pose(self.center_at(time), into_b * motion.at(time, traits).rotation)
    }

    /// The share of the sweep before the bounding balls can touch.
    #[inline]
    fn when_balls_meet(&self, margin: Real) -> Option<Real> {
        let reach = self.a.traits.reach + self.b.traits.reach + self.stray + margin;
        share_to_ball(self.ends.map(|end| end - self.b.traits.collider_center), reach)
    }

    #[inline]
    pub fn sample(&self, shapes: Couple<'_>, time: Real, cache: &mut SeparationCache) -> Sample {
        let Self { a, b, .. } = *self;
        let at_a = a.motion.progress(time, a.traits, a.traits.lever > ZERO);
        let at_b = match b.traits.body_type {
            BodyType::Static => Kinematics { center: Vector::ZERO, ..b.motion.from.stilled() },
            _ => b.motion.progress(time, b.traits, self.whirl_b.rate > ZERO),
        };
        let ((velocity_a, spin_a), (velocity_b, spin_b)) = ((at_a.velocity, at_a.spin), (at_b.velocity, at_b.spin));
        let (between, into_b) = (self.apart + (at_a.center - at_b.center), at_b.rotation.conjugate());
        let center = into_b * between + b.traits.collider_center;
        let center = shapes.b.localize(center);
        let into_b = shapes.b.pose.map_or(into_b, |frame| frame.rotation.conjugate() * into_b);
        let pose = shapes.a.piece.placed(&a.traits.collider_pose(center, into_b * at_a.rotation));
        Sample {
            time,
            nearest: separation(shapes.a.piece.convex, shapes.b.convex, &pose, cache),
            pose,
            center,
            velocity: into_b * (velocity_a - velocity_b - swirl(spin_b, between)),
            spin: rotate_spin(into_b, spin_a - spin_b),
            into_b,
        }
    }

    /// The time until which the gap certainly stays above `level`.
    #[inline]
    pub fn safe_until(&self, shapes: Couple<'_>, sample: &Sample, level: Real) -> Real {
        let left = self.to - sample.time;
        let share = capped_ratio(left, self.to - self.from, ONE);
        let normal = sample.into_b.conjugate() * sample.nearest.normal;
        let (first, last) = (normal.dot(self.pulls[0]), normal.dot(self.pulls[1]));
        let towards = -min(last + (first - last) * share, last);
        let approach = Approach {
            pose: sample.pose,
            center: sample.center,
            velocity: sample.velocity * left,
            spin: sample.spin * left,
            pull: (towards + self.frame_pull) * share * share,
            swing: self.swing * share * share,
        };
        let safe = safe_share(shapes.a.piece.convex, &approach, &sample.nearest, level);
        if safe < ONE { sample.time + left * safe } else { self.to }
    }

    /// The first impact before `before`. `depth_for` says how to treat two pieces, given the thickness of A's, or
    /// `None` to pass them by.
    #[inline]
    pub fn first_hit(
        &self,
        margin: Real,
        before: Real,
        depth_for: impl Fn(&Part, Real) -> Option<Depth>,
    ) -> Option<Real> {
        let mut first: Option<Real> = None;
        self.visit_parts(margin, |shapes, start| {
            let before = first.unwrap_or(before);
            if start <= before
                && let Some(depth) = depth_for(
                    &Part::of([&shapes.a.piece, shapes.b], self.a.traits, self.b.traits),
                    shapes.a.thickness(),
                )
                && let Some(time) = self.hit(shapes, start, depth).filter(|&time| time <= before)
            {
                first = Some(time);
            }
        });
        first
    }

    /// The first touch of two pieces, unless a one-way rule lets it pass.
    #[inline]
    fn hit(&self, shapes: Couple<'_>, start: Real, depth: Depth) -> Option<Real> {
        let time = self.first_touch(shapes, start, depth)?;
        let passing = Passing { pieces: [&shapes.a.piece, shapes.b], pose: &Pose::IDENTITY, unit: self.unit };
        if !passing.has_rule() {
            return Some(time);
        }
        let [first, touch] = [start, time].map(|time| self.sample(shapes, time, &mut SeparationCache::default()));
        let is_stopped = Passing { pose: &touch.pose, ..passing }.is_stopped(touch.nearest.normal, ZERO);
        (is_stopped && !passing.is_under_way(first.nearest.gap)).then_some(time)
    }

    fn first_touch(&self, shapes: Couple<'_>, start: Real, depth: Depth) -> Option<Real> {
        /// After this many steps the sweep takes bolder ones, which may miss a shallow graze.
        const CAREFUL_STEPS: u32 = 12;
        const MOST_STEPS: u32 = 200;

        let mut cache = SeparationCache::default();
        let mut sample = self.sample(shapes, start, &mut cache);
        let starts_apart = sample.nearest.gap > depth.near;
        let (surface, needed) = (min(sample.nearest.gap, ZERO), if starts_apart { depth.apart } else { depth.near });
        if surface < -depth.near - tolerance::CONTACT_MARGIN * self.unit
            && depth.goes_back
            && !self.a.motion.is_supported
        {
            // Made or moved into an overlap: the solver must take it over, unless it is leaving already.
            if sample.closing() > -tolerance::STICKING_SPEED * self.unit {
                return Some(start);
            }
        }
        let (mut clear, mut aim) = (start, needed + needed * HALF);
        for steps in 0..MOST_STEPS {
            let gap = sample.nearest.gap;
            let is_last = sample.time >= self.to;
            // At the end there is no time left to prove a hit by its depth, but a steep approach proves it too.
            let is_steep = || {
                sample.closing()
                    > max(sample.velocity.length() * tolerance::STEEP, tolerance::STICKING_SPEED * self.unit)
            };
            if gap <= surface - needed || (is_last && gap < surface && is_steep()) {
                let time = if depth.goes_back {
                    self.go_back(shapes, sample, clear, surface, &mut cache)
                } else {
                    sample.time
                };
                return (time < self.to).then_some(time);
            }
            if gap >= surface {
                clear = sample.time;
            }
            let is_clear = gap > surface + needed;
            if is_last {
                return None;
            }
            if steps >= CAREFUL_STEPS {
                aim = max(aim, min(aim + aim * HALF, shapes.a.thickness() * HALF));
            }
            let next = self.safe_until(shapes, &sample, surface - aim);
            if next >= self.to
                && if is_clear { self.safe_until(shapes, &sample, surface) >= self.to } else { !is_steep() }
            {
                return None;
            }
            sample = self.sample(shapes, min(max(next, sample.time + tolerance::INSTANT), self.to), &mut cache);
        }
        // Out of steps. Stopping here is safe, and the body's budget bounds how often that happens.
        (sample.time < self.to).then_some(sample.time)
    }

    /// The time after `clear` at which the gap came down to `surface`: Newton's method, kept in its bracket.
    pub fn go_back(
        &self,
        shapes: Couple<'_>,
        mut sample: Sample,
        clear: Real,
        surface: Real,
        cache: &mut SeparationCache,
    ) -> Real {
        const MOST_STEPS: u32 = 16;
        let (mut early, mut late) = (clear, sample.time);
        for _ in 0..MOST_STEPS {
            let (error, closing) = (sample.nearest.gap - surface, sample.closing());
            if error > ZERO {
                early = sample.time
            } else {
                late = sample.time
            }
            let width = late - early;
            let shift = if closing > ZERO { capped_ratio(error.abs(), closing, width) } else { width };
            // On a path that bends, a step falls short, and each small bounce would start lower and faster than the
            // last.
            let is_straight = shift >= width || self.bow(shift) <= error.abs() * tolerance::NEWTON_BOW;
            if error.abs() <= tolerance::TOUCHING * self.unit * HALF && is_straight {
                // From this near, one step of Newton's method needs no check, unless the contact is very slow.
                return match (
                    shift < width || closing > tolerance::STICKING_SPEED * self.unit * TWO * TWO,
                    error > ZERO,
                ) {
                    (false, _) => sample.time,
                    (true, true) => sample.time + shift,
                    (true, false) => sample.time - shift,
                };
            }
            let shift = if shift < width { shift } else { width * HALF };
            sample = self.sample(shapes, if error > ZERO { early + shift } else { late - shift }, cache);
        }
        late
    }
}

//! How far a sweep can safely advance.
//!
//! Take the plane that touches B at the closest point, and hold it in B's frame. Each corner of A stays above a
//! parabola that starts with the corner's height and rate, and bends by a bound on its acceleration. The first of these
//! to reach the plane gives the step. Unlike a bound on speed alone, this converges as fast as Newton's method, and it
//! can start from a contact that is opening.

use super::collide::Separation;
use super::dimension::advance::least_share;
use super::math::{HALF, ONE, Pose, Real, Spin, TWO, Vector, ZERO, capped_ratio, max, min, swirl, unit_scale};
use super::shape::Convex;

/// How A moves in B's frame, with time in units of what is left of the sweep.
pub struct Approach {
    /// Of A's piece.
    pub pose: Pose,
    /// A's centre of mass.
    pub center: Vector,
    pub velocity: Vector,
    pub spin: Spin,
    /// The most that the centre accelerates towards the plane.
    pub pull: Real,
    /// The most that a corner does, beyond that.
    pub swing: Real,
}

/// How A's corners come down on the plane.
pub struct Descent {
    /// How far the lowest may fall.
    pub room: Real,
    /// Of the origin of A's piece, over the lowest corner.
    pub origin_height: Real,
    pub origin_rate: Real,
    /// In A's frame: what a corner's place adds to its height, and to its rate.
    pub up: Vector,
    pub climb: Vector,
    pub bend: Real,
}

impl Descent {
    /// The share of the time left before the first of some corners can reach the plane.
    #[inline]
    pub fn first_of(&self, corners: &[Vector]) -> Real {
        corners.iter().fold(ONE, |share, &at| {
            let height = self.room + max(self.origin_height + self.up.dot(at), ZERO);
            min(share, first_root(height, self.origin_rate + self.climb.dot(at), self.bend))
        })
    }
}

/// When `height + rate s - bend s² / 2` first reaches zero, or 1 if that is later.
#[inline]
pub fn first_root(height: Real, rate: Real, bend: Real) -> Real {
    if height + rate >= bend * HALF {
        return ONE;
    }
    let scale = unit_scale(max(rate.abs(), bend));
    let (height, rate, bend) = (height * scale, rate * scale, bend * scale);
    let root = (rate * rate + TWO * bend * height).sqrt();
    if rate > ZERO { capped_ratio(rate + root, bend, ONE) } else { capped_ratio(TWO * height, root - rate, ONE) }
}

/// The share of the time left in which the gap certainly stays above `level`, which is below it now.
#[inline]
pub fn safe_share(shape: Convex<'_>, approach: &Approach, nearest: &Separation, level: Real) -> Real {
    let Approach { pose, center, velocity, spin, .. } = *approach;
    let (normal, room) = (nearest.normal, nearest.gap - level);
    let bend = max(approach.pull + approach.swing, ZERO);
    let origin_rate = normal.dot(velocity + swirl(spin, pose.position - center));
    if shape.is_ball() {
        return first_root(room, origin_rate, bend);
    }
    let into_a = pose.rotation.conjugate();
    let (up, climb) = (into_a * normal, into_a * swirl(spin, -normal));
    let origin_height = normal.dot(pose.position - nearest.point) - shape.radius();
    least_share(shape, approach, normal, &Descent { room, origin_height, origin_rate, up, climb, bend })
}

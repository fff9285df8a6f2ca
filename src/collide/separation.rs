//! The signed distance between two convex shapes. Each dimension has its own way to find it.

use super::math::{HUGE, Pose, Real, Vector};
use super::shape::Convex;
use super::{SeparationCache, separation_within};

/// How two shapes lie to each other where they are closest, or where they overlap least.
#[derive(Clone, Copy, Debug)]
pub struct Separation {
    /// The signed distance between the surfaces. Overlap is negative.
    pub gap: Real,
    /// The unit direction from B towards A.
    pub normal: Vector,
    /// The point on A's surface. That on B's is `point - normal * gap`.
    pub point: Vector,
}

impl Separation {
    /// From the gap between the cores and the point on A's core.
    #[inline]
    pub(super) fn rounded(self, radius_a: Real, radius_b: Real) -> Self {
        Self { gap: self.gap - radius_a - radius_b, normal: self.normal, point: self.point - self.normal * radius_a }
    }
}

/// The signed distance from `b` to `a`. Only `b` may be a facet, which counts as two-sided.
#[inline]
pub fn separation(a: Convex, b: Convex, a_in_b: &Pose, cache: &mut SeparationCache) -> Separation {
    separation_within(a, b, a_in_b, HUGE, cache).expect("no gap is over HUGE")
}

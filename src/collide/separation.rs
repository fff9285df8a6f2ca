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
///
/// It is at most `HUGE`: a body can fly that far within the tick at whose end it is reported as out of range.
#[inline]
pub fn separation(a: Convex, b: Convex, a_in_b: &Pose, cache: &mut SeparationCache) -> Separation {
    separation_within(a, b, a_in_b, HUGE, cache).unwrap_or(Separation {
        gap: HUGE,
        normal: Vector::Y,
        point: a_in_b.position,
    })
}

#[cfg(test)]
mod tests {
    use super::super::math::{TWO, range};
    use super::*;

    #[test]
    fn boxes_beyond_every_range_are_far_apart() {
        let block = Convex::Cuboid { half_extents: Vector::ONE };
        let pose = Pose { position: Vector::X * (HUGE * TWO), ..Pose::IDENTITY };
        let found = separation(block, block, &pose, &mut SeparationCache::default());
        assert!(found.gap > range::MAX_POSITION && found.gap <= HUGE, "{found:?}");
    }
}

//! Searches among the segments of a chain. Other shapes have none.

use std::ops::ControlFlow;

use super::super::Shape;
use super::super::math::{Aabb, Guide, Real, Vec2, ZERO};
use super::{Chain, Geometry, Segment};

impl Chain {
    /// Calls `each` for every segment whose own box overlaps `bounds`, always in the same order.
    #[inline]
    fn visit(&self, bounds: &Aabb, mut each: impl FnMut(&Segment)) {
        let _ = self.0.bvh.search(bounds, |index| {
            each(&self.0.segments[index as usize]);
            ControlFlow::Continue(())
        });
    }

    /// Whether it is closed, and a ray along X from `point` crosses it an odd number of times.
    fn encloses(&self, point: Vec2) -> bool {
        let mut ray = Aabb::around(point, Vec2::ZERO);
        if !self.is_closed() || !self.bounds().contains(&ray) {
            return false;
        }
        ray.max[0] = self.bounds().max[0];
        let mut is_inside = false;
        self.visit(&ray, |&Segment { corners: [from, to], normal, .. }| {
            let (starts_above, ends_above) = (from.y > point.y, to.y > point.y);
            is_inside ^= starts_above != ends_above && (normal.dot(point - from) > ZERO) == ends_above;
        });
        is_inside
    }
}

impl Shape {
    /// Calls `each` with a chain's segments that are within `limit`, which it may lower, roughly nearest first, and with
    /// whether they are one-sided. It passes over those whose corners do not pass the `sieve`.
    #[inline]
    pub(crate) fn search_facets(
        &self,
        guide: &impl Guide,
        limit: &mut Real,
        sieve: impl Fn([Vec2; 2]) -> bool,
        mut each: impl FnMut(&Segment, bool, &mut Real),
    ) {
        let Geometry::Chain(chain) = self.geometry() else { return };
        chain.0.bvh.search_nearest(guide, limit, &mut |index, limit| {
            let segment = &chain.0.segments[index as usize];
            if sieve(segment.corners) {
                each(segment, !chain.is_two_sided(), limit);
            }
        });
    }
}

impl Geometry {
    #[inline]
    pub(in super::super::super) fn visit_facets(
        &self,
        bounds: &Aabb,
        viewpoint: Option<Vec2>,
        mut each: impl FnMut(&Segment),
    ) {
        let Self::Chain(chain) = self else { return };
        let viewpoint = viewpoint.filter(|_| !chain.is_two_sided());
        chain.visit(bounds, |segment| {
            if viewpoint.is_none_or(|at| segment.normal.dot(at - segment.corners[0]) >= ZERO) {
                each(segment);
            }
        });
    }

    #[inline]
    pub(in super::super::super) fn facets_enclose(&self, point: impl FnOnce() -> Vec2) -> bool {
        if let Self::Chain(chain) = self { chain.encloses(point()) } else { false }
    }

    /// `None` if it is not made of segments.
    #[inline]
    pub(in super::super::super) fn facets_overlap(&self, bounds: &Aabb) -> Option<bool> {
        let Self::Chain(chain) = self else { return None };
        Some(chain.0.bvh.search(bounds, |_| ControlFlow::Break(())).is_break())
    }
}

//! The signed distance between two convex shapes.
//!
//! With the normal `n` pointing from B to A, the gap along it is `min(n·a) - max(n·b)`, and the signed distance is the
//! greatest such gap. Spheres and capsules have closed forms ([`round`]), and so has a shape over the face of a box or
//! triangle ([`face`]). Every other pair goes to [`search`]. All results are in the frame of B.

mod cache;
mod epa;
mod face;
mod frame;
mod gjk;
mod pair;
mod polygon;
mod rim;
mod round;
mod search;
mod simplex;
mod solid;
#[cfg(test)]
pub(super) mod testing;
#[cfg(test)]
mod tests;
mod triangle;

use super::{math, shape};
use math::{HUGE, Pose, Real, Vec3};
use shape::Convex;

pub use cache::SeparationCache;
pub(super) use frame::{Frame, rescaled};
pub(super) use polygon::Polygon;
pub(super) use round::{Segment, closest_on_segments, facing_side, signed};
pub(super) use search::Overlap;
pub(super) use solid::{Solid, ball, center, radial};
pub(super) use triangle::{edge_distance, offset_to};

/// How two shapes lie to each other where they are closest, or where they overlap least.
#[derive(Clone, Copy, Debug)]
pub struct Separation {
    /// The signed distance between the surfaces. Overlap is negative.
    pub gap: Real,
    /// The unit direction from B towards A.
    pub normal: Vec3,
    /// The point on A's surface. That on B's is `point - normal * gap`.
    pub point: Vec3,
}

impl Separation {
    /// From the gap between the cores and the point on A's core.
    #[inline]
    fn rounded(self, radius_a: Real, radius_b: Real) -> Self {
        Self { gap: self.gap - radius_a - radius_b, normal: self.normal, point: self.point - self.normal * radius_a }
    }

    /// With the parts of A and B exchanged, and taken out of `frame`.
    #[inline]
    fn exchanged(self, frame: &Frame) -> Self {
        let point = frame.transform(self.point - self.normal * self.gap);
        Self { gap: self.gap, normal: -frame.rotate(self.normal), point }
    }
}

/// The signed distance from `b` to `a`. Only `b` may be a triangle, which counts as two-sided.
pub fn separation(a: Convex, b: Convex, a_in_b: &Pose, cache: &mut SeparationCache) -> Separation {
    separation_within(a, b, a_in_b, HUGE, cache).expect("no gap is over HUGE")
}

/// As [`separation`], but gives `None` as soon as the gap is known to be over `limit`.
pub fn separation_within(
    a: Convex,
    b: Convex,
    a_in_b: &Pose,
    limit: Real,
    cache: &mut SeparationCache,
) -> Option<Separation> {
    measure(a, b, &Frame::new(a_in_b), limit, Overlap::Least, cache)
}

/// Picks the method for the pair. It leaves each hull's supporting vertex in the cache.
#[inline]
pub(super) fn measure(
    a: Convex,
    b: Convex,
    frame: &Frame,
    limit: Real,
    overlap: Overlap,
    cache: &mut SeparationCache,
) -> Option<Separation> {
    let found = if let Some(found) = round::closed_form(a, b, frame) {
        found
    } else {
        match face::over_face(a, b, frame, limit, cache) {
            face::Verdict::Exact(found) => found,
            face::Verdict::Beyond => return None,
            face::Verdict::Unknown => search::search(a, b, frame, limit, overlap, cache)?,
        }
    };
    if found.gap > limit { None } else { Some(found) }
}

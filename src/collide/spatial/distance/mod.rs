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

use super::{Separation, math, shape};
use math::{Pose, Real};
use shape::Convex;

pub use cache::SeparationCache;
pub(super) use frame::{Frame, rescaled};
pub(super) use polygon::Polygon;
pub(super) use round::{Segment, closest_on_segments, facing_side, signed};
pub(super) use search::Overlap;
pub(super) use solid::{Solid, ball, center, radial};
pub(super) use triangle::edge_distance;
pub use triangle::offset_to;

impl Separation {
    /// With the parts of A and B exchanged, and taken out of `frame`.
    #[inline]
    fn exchanged(self, frame: &Frame) -> Self {
        let point = frame.transform(self.point - self.normal * self.gap);
        Self { gap: self.gap, normal: -frame.rotate(self.normal), point }
    }
}

/// The signed distance from `b` to `a`, or `None` as soon as that is known to be over `limit`.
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

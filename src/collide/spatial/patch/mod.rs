//! The contact patch of two convex shapes.
//!
//! The normal comes from the signed distance. Each shape shows a face, an edge or a point along it ([`feature`]), one
//! is clipped by the other ([`clip`]), and what lies within the margin is cut down to four points ([`reduce`]).

mod boxes;
mod clip;
mod feature;
mod footprint;
mod reduce;
mod seam;
#[cfg(test)]
mod tests;

use super::{Patch, PatchPoint, Separation, distance, least_gap, math, shape};
use clip::Meeting;
use distance::{Frame, Overlap, SeparationCache, measure};
use math::{LengthScale, Pose, Real, Vec3, ZERO};
use shape::Convex;

pub use footprint::Footprint;
pub use seam::is_ghost;

impl PatchPoint {
    const UNUSED: Self = Self { point: Vec3::ZERO, gap: ZERO };
}

impl Patch {
    /// Takes in the points of a patch with nearly the same normal, and keeps the best four. The normal stays.
    /// Returns whether it did, which is always.
    pub fn absorb(&mut self, other: &Self, _unit: LengthScale) -> bool {
        let mut all = [PatchPoint::UNUSED; 8];
        let count = self.count + other.count;
        all[..self.count].copy_from_slice(self.points());
        all[self.count..count].copy_from_slice(other.points());
        *self = reduce::reduce(self.normal, &all[..count]);
        true
    }
}

/// Where the shapes touch or come within `margin`: up to four points that include the deepest and span the most area.
///
/// A triangle gives no contact that belongs to its neighbours in the mesh.
pub fn contact_patch(a: Convex, b: Convex, a_in_b: &Pose, margin: Real, cache: &mut SeparationCache) -> Option<Patch> {
    let frame = &Frame::new(a_in_b);
    if let (Convex::Cuboid { half_extents: half_a }, Convex::Cuboid { half_extents: half_b }) = (a, b) {
        match boxes::patch(half_a, half_b, frame, margin) {
            boxes::Verdict::Touching(patch) => return Some(patch),
            boxes::Verdict::Apart => return None,
            boxes::Verdict::Unknown => {}
        }
    }
    let nearest = measure(a, b, frame, margin, Overlap::Nearby, cache)?;
    let meeting = Meeting { a, b, frame, normal: nearest.normal, vertices: cache.vertices(), margin };
    match b {
        Convex::Triangle(triangle) if seam::is_ghost(triangle, &nearest) => {
            seam::face_patch(meeting, triangle, &nearest)
        }
        _ => Some(meeting.patch_around(&nearest)),
    }
}

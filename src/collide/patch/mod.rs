//! Contact patches: the few points that stand for the area in which two shapes touch.
//!
//! The normal comes from the signed distance. Each shape shows a face, an edge or a point along it ([`feature`]), one
//! is clipped by the other ([`clip`]), and what lies within the margin is cut down to four points ([`reduce`]).

mod boxes;
mod clip;
mod feature;
mod reduce;
mod seam;
#[cfg(test)]
mod tests;

use super::{distance, math, shape};
use clip::Meeting;
use distance::{Frame, Overlap, Separation, SeparationCache, measure};
use math::{HUGE, Pose, Real, Vec3, ZERO, min};
use shape::Convex;

pub(super) use seam::is_ghost;

/// One point of a patch.
#[derive(Clone, Copy, Debug)]
pub struct PatchPoint {
    /// The point on A's surface.
    pub point: Vec3,
    /// Its height over B's surface, along the patch's normal.
    pub gap: Real,
}

/// Where two shapes touch, in the frame of B.
#[derive(Clone, Copy, Debug)]
pub struct Patch {
    /// The unit direction from B towards A.
    pub normal: Vec3,
    /// How many of `points` are in use: from 1 to 4.
    pub count: usize,
    pub points: [PatchPoint; 4],
}

impl PatchPoint {
    const UNUSED: Self = Self { point: Vec3::ZERO, gap: ZERO };
}

impl Patch {
    #[inline]
    fn single(nearest: &Separation) -> Self {
        Self { normal: nearest.normal, count: 1, points: [PatchPoint { point: nearest.point, gap: nearest.gap }; 4] }
    }

    /// The points in use.
    #[inline]
    pub fn points(&self) -> &[PatchPoint] {
        &self.points[..self.count]
    }

    /// The least gap.
    #[inline]
    pub fn deepest(&self) -> Real {
        least_gap(self.points())
    }

    /// Takes the patch out of `frame`.
    #[inline]
    pub fn leave(&mut self, frame: &Pose) {
        self.normal = frame.rotation * self.normal;
        for point in &mut self.points[..self.count] {
            point.point = frame.transform(point.point);
        }
    }

    /// Takes in the points of a patch with nearly the same normal, and keeps the best four. The normal stays.
    pub fn absorb(&mut self, other: &Self) {
        let mut all = [PatchPoint::UNUSED; 8];
        let count = self.count + other.count;
        all[..self.count].copy_from_slice(self.points());
        all[self.count..count].copy_from_slice(other.points());
        *self = reduce::reduce(self.normal, &all[..count]);
    }
}

#[inline]
fn least_gap(points: &[PatchPoint]) -> Real {
    points.iter().fold(HUGE, |least, point| min(point.gap, least))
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

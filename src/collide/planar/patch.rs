//! The contact patch of two convex shapes: the closest point, and the other end of the stretch that they share.

use super::distance::{SeparationCache, taken_out};
use super::facing::{Facing, Mark, face_off};
use super::math::{LengthScale, ONE, Pose, Real, capped_ratio, tolerance};
use super::point::from_circle;
use super::shape::Convex;
use super::{Patch, PatchPoint, Separation, seam};

/// Where the shapes touch or come within `margin`: one or two points, of which the first is the deepest.
///
/// A segment gives no contact that belongs to its neighbours in the chain.
#[inline]
pub fn contact_patch(
    a: Convex<'_>,
    b: Convex<'_>,
    a_in_b: &Pose,
    margin: Real,
    _cache: &mut SeparationCache,
) -> Option<Patch> {
    let patch = if a.is_ball() || b.is_ball() {
        let nearest = from_circle(a, b, a_in_b);
        (nearest.gap <= margin).then(|| Patch::single(&nearest))?
    } else {
        between_outlines(a, b, a_in_b, margin)?
    };
    match b {
        Convex::Segment(segment) if seam::leans_over(segment, patch.normal) => {
            seam::face_patch(a, segment, a_in_b, margin, &patch)
        }
        _ => Some(patch),
    }
}

fn between_outlines(a: Convex<'_>, b: Convex<'_>, a_in_b: &Pose, margin: Real) -> Option<Patch> {
    let radii = [a.radius(), b.radius()];
    let (facing, is_from_a) = face_off(a, b, a_in_b, margin + radii[0] + radii[1], tolerance::SAME_NORMAL)?;
    patch_of(&facing, is_from_a, radii, a_in_b, margin)
}

/// The points of a facing that are within `margin`, on the surface of A.
#[inline(always)]
pub fn patch_of(facing: &Facing, is_from_a: bool, radii: [Real; 2], a_in_b: &Pose, margin: Real) -> Option<Patch> {
    let on_surface = |found: Separation| taken_out(found, is_from_a, a_in_b).rounded(radii[0], radii[1]);
    let over_face = |Mark { point, height }: Mark| Separation { gap: height, normal: facing.normal, point };
    let nearest = facing.corners.unwrap_or_else(|| over_face(facing.near));
    let first = on_surface(nearest);
    if first.gap > margin {
        return None;
    }
    let mut patch = Patch::single(&first);
    if let Some(far) = facing.far.filter(|_| nearest.normal.dot(facing.normal) > tolerance::SAME_CONTACT) {
        let Separation { gap, point, .. } = on_surface(over_face(far));
        // The solver finds the core again from the patch's normal.
        let point = if facing.corners.is_some() {
            point + (if is_from_a { -facing.normal } else { facing.normal } - first.normal) * radii[0]
        } else {
            point
        };
        (patch.points[1], patch.count) = (PatchPoint { point, gap }, 1 + usize::from(gap <= margin));
    }
    Some(patch)
}

impl Patch {
    /// Takes in the points of a patch with nearly the same normal, if the outermost two can stand for them all. The
    /// normal stays. Returns whether it did.
    pub fn absorb(&mut self, other: &Self, unit: LengthScale) -> bool {
        let origin = self.points[0].point;
        let place = |each: &PatchPoint| self.normal.perp_dot(each.point - origin);
        let all = || self.points().iter().chain(other.points());
        let [mut first, mut last, mut deepest] = [self.points[0]; 3];
        for &each in all() {
            first = if place(&each) < place(&first) { each } else { first };
            last = if place(&each) > place(&last) { each } else { last };
            deepest = if each.gap < deepest.gap { each } else { deepest };
        }
        let width = place(&last) - place(&first);
        if width <= tolerance::SAME_POINT * unit {
            (self.points[0], self.count) = (deepest, 1);
            return true;
        }
        // A point that hangs below the line between them is where the body rests, or is about to.
        let is_covered = |each: &PatchPoint| {
            let share = capped_ratio(place(each) - place(&first), width, ONE);
            each.gap >= first.gap + (last.gap - first.gap) * share - tolerance::CLIP * unit
        };
        let is_taken = all().all(is_covered);
        if is_taken {
            (self.points, self.count) = (if last.gap < first.gap { [last, first] } else { [first, last] }, 2);
        }
        is_taken
    }
}

//! The inner-corner rule, by which a shape slides along a chain without catching where its segments meet.
//!
//! Taken alone, a segment pushes sideways at its ends. Where that normal leans over the neighbouring segment it is a
//! ghost: the chain has no such normal there. The segment then pushes only along its own normal, and only on what lies
//! over it.

use super::facing::{Axis, Cores, Facing};
use super::math::{HALF, Pose, Real, TWO, Vec2, ZERO, largest, max, min, real, tolerance};
use super::outline::Room;
use super::patch::patch_of;
use super::point::signed;
use super::shape::{Convex, Segment};
use super::{Patch, Separation, core_bounds, middle};

/// A tip of 14° that is sunk in a face is this many times deeper than the way out past the face's end.
const SHARPEST_TIP: Real = real(8.0);

/// The end of the segment that a normal leans towards.
#[inline]
fn end_under(segment: &Segment, normal: Vec2) -> usize {
    usize::from(segment.normal.perp_dot(normal) < ZERO)
}

/// Whether the chain does not have this normal, at the segment's farthest point along it.
#[inline]
pub fn leans_over(segment: &Segment, normal: Vec2) -> bool {
    let face = signed(segment.normal, segment.normal.dot(normal));
    let wing = segment.wings[end_under(segment, normal)];
    // At a right angle or a sharper one, a true normal can lie on the side that the chain turns to.
    let has_corner = wing == Vec2::ZERO || wing.dot(face).abs() > tolerance::FLAT_SEAM;
    normal != face && (!has_corner || wing.dot(normal) > tolerance::FLAT_SEAM)
}

/// Whether the closest point is on a corner at which the chain does not have this normal.
#[inline]
pub fn is_ghost(segment: &Segment, nearest: &Separation) -> bool {
    leans_over(segment, nearest.normal)
}

/// The patch along the segment's normal that takes the place of a ghost.
pub fn face_patch(a: Convex<'_>, segment: &Segment, a_in_b: &Pose, margin: Real, ghost: &Patch) -> Option<Patch> {
    let end = end_under(segment, ghost.normal);
    let (wing, inside) = (segment.wings[end], middle(a, a_in_b) - segment.corners[end]);
    let is_in_front = segment.normal.dot(inside) >= ZERO;
    let front = if is_in_front { segment.normal } else { -segment.normal };
    let rise = wing.dot(front);
    // The face is in a notch, and the shape is on the far side of the notch's other wall.
    if rise > tolerance::FLAT_SEAM && (wing.perp_dot(inside) < ZERO) == (is_in_front == (end == 1)) {
        return None;
    }
    // At a cliff, a shape whose shortest way out is downwards hangs beside the segment, where the neighbour holds it.
    if rise <= -HALF && ghost.normal.dot(front) < -tolerance::FLAT_SEAM {
        return None;
    }
    let mut rooms = [Room::EMPTY; 2];
    let Cores { a: core, b: line } = Cores::new(a, Convex::Segment(segment), a_in_b, &mut rooms);
    let mut facing = Facing::new(&line, &core, Axis::new(&line, &core, usize::from(is_in_front)));
    let size = largest(core_bounds(a).half_extents()) + a.radius();
    // A ball over a crease that is too slight to count as a corner lies over neither of its segments.
    let slack = facing.gap.abs() * (tolerance::FLAT_SEAM * TWO) + size * tolerance::SAME_NORMAL;
    if facing.beside > slack {
        facing.near = facing.entry?;
    }
    facing.corners = None;
    let patch = patch_of(&facing, false, [a.radius(), ZERO], a_in_b, margin)?;
    // A part that hangs beside the segment and below it is not sunk in it.
    let gap = ghost.points[0].gap;
    let allowed = max(-gap, ZERO) * SHARPEST_TIP + size * tolerance::WITNESS_SHARE;
    ((rise > -HALF && gap <= ZERO) || patch.points[0].gap >= min(gap, ZERO) - allowed).then_some(patch)
}

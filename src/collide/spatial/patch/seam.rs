//! The inner-edge rule, by which a shape slides over a mesh without catching on the seams between its triangles.
//!
//! Taken alone, a triangle pushes sideways at its edges. Where that normal leans over the neighbouring surface it is a
//! ghost: the mesh has no such normal there. The triangle then pushes only along its face normal, and only on what
//! lies over it.

use super::Patch;
use super::Separation;
use super::clip::Meeting;
use super::distance::{Solid, ball, center, edge_distance, signed};
use super::math::{RELATIVE_ROUNDING, TWO, Vec3, ZERO, largest, min, tolerance};
use super::shape::{Convex, Triangle};

/// Whether the closest point is on an edge or corner at which the mesh does not have this normal.
#[inline]
pub fn is_ghost(triangle: &Triangle, nearest: &Separation) -> bool {
    let face = signed(triangle.normal, triangle.normal.dot(nearest.normal));
    if nearest.normal == face {
        return false;
    }
    let point = nearest.point - nearest.normal * nearest.gap;
    let distances =
        [edge_distance(triangle, 0, point), edge_distance(triangle, 1, point), edge_distance(triangle, 2, point)];
    let rounding = (largest(point) + ball(Convex::Triangle(triangle)).1) * RELATIVE_ROUNDING * TWO;
    let reach = min(distances[0], min(distances[1], distances[2])) + tolerance::CLIP + rounding;
    let mut has_edge = false;
    for (wing, _) in triangle.wings.iter().zip(distances).filter(|&(_, distance)| distance <= reach) {
        if wing.dot(nearest.normal) > tolerance::FLAT_SEAM {
            return true;
        }
        has_edge |= *wing == Vec3::ZERO || wing.dot(face) < -tolerance::FLAT_SEAM;
    }
    !has_edge
}

/// The patch along the face normal that takes the place of a ghost.
pub fn face_patch(mut meeting: Meeting, triangle: &Triangle, ghost: &Separation) -> Option<Patch> {
    let height = triangle.normal.dot(center(meeting.a, meeting.frame) - triangle.corners[0]);
    meeting.normal = signed(triangle.normal, height);
    if let Convex::Hull(_) = meeting.a {
        let down = -meeting.frame.unrotate(meeting.normal);
        meeting.vertices[0] = Solid::new(meeting.a).support(down, meeting.vertices[0]).1;
    }
    // A part that hangs beside the triangle and below it is not sunk in it.
    let allowed = if ghost.gap > ZERO { tolerance::SAME_POINT } else { tolerance::SHALLOW };
    meeting.overlap().filter(|patch| patch.deepest() >= min(ghost.gap, ZERO) - allowed)
}

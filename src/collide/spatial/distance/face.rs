//! The shortcut for a shape whose lowest point lies over a face of a box or triangle: one support point decides.

use super::frame::Frame;
use super::math::{Real, TWO, Vec3, ZERO, max, tolerance};
use super::round::{facing_side, signed};
use super::shape::{Convex, Triangle};
use super::solid::{Solid, ball, center};
use super::{Separation, SeparationCache, triangle};

pub enum Verdict {
    Exact(Separation),
    /// The gap is over the limit.
    Beyond,
    /// The face does not settle it.
    Unknown,
}

/// Tries the face of `b` that looks towards the centre of `a`.
#[inline]
pub fn over_face(a: Convex, b: Convex, frame: &Frame, limit: Real, cache: &mut SeparationCache) -> Verdict {
    let (normal, level) = match (a, b) {
        // A hull's support point costs too much to gamble on, where the shortcut failed last time.
        (Convex::Hull(hull), Convex::Cuboid { .. })
            if cache.is_warm() && ball(b).1 < hull.ball().1 * tolerance::CROP_RATIO =>
        {
            return Verdict::Unknown;
        }
        (_, Convex::Cuboid { half_extents }) => {
            let (normal, axis) = facing_side(center(a, frame), half_extents);
            (normal, normal.dot(frame.position) - half_extents[axis])
        }
        (_, Convex::Triangle(triangle)) => {
            let normal = signed(triangle.normal, triangle.normal.dot(center(a, frame) - triangle.corners[0]));
            (normal, normal.dot(frame.position - triangle.corners[0]))
        }
        _ => return Verdict::Unknown,
    };
    let (lowest, vertex) = Solid::new(a).support(-frame.unrotate(normal), cache.vertices()[0]);
    let arm = frame.rotate(lowest);
    let cores = Separation { gap: level + normal.dot(arm), normal, point: frame.position + arm };
    if cores.gap - a.radius() > limit {
        return Verdict::Beyond;
    }
    let is_exact = match b {
        Convex::Cuboid { half_extents } => settles_box(&cores, half_extents),
        Convex::Triangle(triangle) => settles_triangle(&cores, center(a, frame), triangle),
        _ => false,
    };
    if !is_exact {
        return Verdict::Unknown;
    }
    *cache = SeparationCache::at_vertex(vertex);
    Verdict::Exact(cores.rounded(a.radius(), ZERO))
}

/// A point that is at least as far inside every other face has no shorter way out.
#[inline]
fn settles_box(cores: &Separation, half_extents: Vec3) -> bool {
    let depth = max(-cores.gap, ZERO);
    let spare =
        |axis: usize| half_extents[axis] - if cores.normal[axis] == ZERO { cores.point[axis].abs() } else { ZERO };
    (spare(0) >= depth) & (spare(1) >= depth) & (spare(2) >= depth)
}

/// There is no shorter way out if the line from the lowest point to the centre pierces the triangle after any move
/// that is shorter than the depth.
#[inline]
fn settles_triangle(cores: &Separation, center: Vec3, triangle: &Triangle) -> bool {
    let depth = max(-cores.gap, ZERO);
    if !triangle::contains(triangle, cores.point, depth) {
        return false;
    }
    let line = center - cores.point;
    let rise = cores.normal.dot(line);
    depth == ZERO
        || (rise >= depth * TWO && triangle::contains(triangle, cores.point + line * (depth * TWO / rise), depth))
}

//! Where a convex shape lies and how far it reaches.

use super::math::{Aabb, Pose, Real, Vec2, ZERO};
use super::outline::{Outline, Room, Shifted};
use super::shape::Convex;

/// The point of the core that is farthest along `toward`.
#[inline]
pub fn support(convex: Convex<'_>, toward: Vec2) -> Vec2 {
    let mut room = Room::EMPTY;
    let outline = Outline::new(convex, Shifted(Vec2::ZERO), &mut room);
    outline.vertex(outline.lowest(-toward))
}

/// A point inside a solid at `pose`.
#[inline]
pub fn middle(convex: Convex<'_>, pose: &Pose) -> Vec2 {
    if let Convex::Polygon(polygon) = convex { pose.transform(polygon.middle()) } else { pose.position }
}

/// A box around the core.
#[inline]
pub fn core_bounds(convex: Convex<'_>) -> Aabb {
    match convex {
        Convex::Circle { .. } => Aabb::around(Vec2::ZERO, Vec2::ZERO),
        Convex::Capsule { half_height, .. } => Aabb::around(Vec2::ZERO, Vec2::new(ZERO, half_height)),
        Convex::Cuboid { half_extents } => Aabb::around(Vec2::ZERO, half_extents),
        Convex::Polygon(polygon) => *polygon.bounds(),
        Convex::Segment(segment) => {
            let [from, to] = segment.corners;
            Aabb { min: from.min(to).to_array(), max: from.max(to).to_array() }
        }
    }
}

/// The radius with which the surface curves between two normals, given the cosine between them.
#[inline]
pub fn curve(convex: Convex<'_>, _cosine: Real) -> Real {
    convex.radius()
}

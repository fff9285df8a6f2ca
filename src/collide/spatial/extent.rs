//! Where a convex shape lies and how far it reaches.

use super::distance::{Solid, ball};
use super::math::{Aabb, Pose, Real, Vec3};
use super::shape::Convex;

/// The point of the core that is farthest along `toward`.
#[inline]
pub fn support(convex: Convex<'_>, toward: Vec3) -> Vec3 {
    Solid::new(convex).support(toward, 0).0
}

/// A point inside a solid at `pose`.
#[inline]
pub fn middle(convex: Convex<'_>, pose: &Pose) -> Vec3 {
    if let Convex::Hull(hull) = convex { pose.transform(hull.ball().0) } else { pose.position }
}

/// A box around the core.
#[inline]
pub fn core_bounds(convex: Convex<'_>) -> Aabb {
    match Solid::new(convex) {
        Solid::Block { high, .. } => Aabb::around(Vec3::ZERO, high),
        Solid::Cylinder { radius, half_height } => Aabb::around(Vec3::ZERO, Vec3::new(radius, half_height, radius)),
        Solid::Hull(hull) => *hull.bounds(),
        Solid::Flat { corners, .. } => Aabb::around(corners[0], Vec3::splat(ball(convex).1)),
    }
}

/// The radius with which the surface curves between two normals, given the cosine between them.
#[inline]
pub fn curve(convex: Convex<'_>, cosine: Real) -> Real {
    if let Convex::Cylinder { radius, .. } = convex { radius * cosine } else { convex.radius() }
}

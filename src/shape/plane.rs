//! The half-space below the XZ plane. The convex code sees it as a box that is cut to fit each query.

use super::Convex;
use super::math::range::MAX_POSITION;
use super::math::{Aabb, HALF, ONE, Pose, Real, TWO, Vec3, ZERO, capped_ratio, max, min};

/// Half the side of the cube about the origin that holds every body.
#[inline]
fn world() -> Real {
    MAX_POSITION * TWO
}

/// A distance from the plane's origin that no body passes.
pub fn reach() -> Real {
    world() * TWO
}

/// A box whose top lies in the plane, and is the nearest face to all of `bounds`. `None` if they are above the plane.
#[inline]
pub fn block_under(bounds: &Aabb) -> Option<(Convex<'static>, Pose)> {
    if bounds.min[1] > ZERO {
        return None;
    }
    let bounds = bounds.intersection(&Aabb::around(Vec3::ZERO, Vec3::splat(reach())));
    let (center, half, depth) = (bounds.center(), bounds.half_extents().abs(), HALF - bounds.min[1]);
    let half_extents = Vec3::new(half.x + depth, depth, half.z + depth);
    let position = Vec3::new(center.x, -depth, center.z);
    Some((Convex::Cuboid { half_extents }, Pose { position, ..Pose::IDENTITY }))
}

/// A box around as much of the half-space as bodies can reach.
pub fn bounds(pose: &Pose) -> Aabb {
    let (normal, span) = (pose.rotation * Vec3::Y, Vec3::splat(world()) + pose.position.abs());
    let mut bounds = Aabb::around(Vec3::ZERO, Vec3::splat(world()));
    for axis in 0..3 {
        let mut across = normal.abs();
        across[axis] = ZERO;
        let rise = capped_ratio(across.dot(span), min(normal[axis].abs(), ONE), span[axis]);
        if normal[axis] > ZERO {
            bounds.max[axis] = min(pose.position[axis] + rise, world());
        } else {
            bounds.min[axis] = max(pose.position[axis] - rise, -world());
        }
    }
    bounds
}

//! Half-spaces. The convex code sees the shape that fills all below Y = 0 as a box that is cut to fit each query.

use super::math::range::MAX_POSITION;
use super::math::{Aabb, DIMENSIONS, ONE, Pose, Real, TWO, Vector, ZERO, capped_ratio, max, min};
use super::{Convex, plane_leeway};

/// The half-space `normal.dot(p) <= offset`.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Plane {
    pub normal: Vector,
    pub offset: Real,
}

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
    let bounds = bounds.intersection(&Aabb::around(Vector::ZERO, Vector::splat(reach())));
    let (mut position, half) = (bounds.center(), bounds.half_extents().abs());
    let depth = plane_leeway(half) - bounds.min[1];
    let mut half_extents = half + Vector::splat(depth);
    (half_extents.y, position.y) = (depth, -depth);
    Some((Convex::Cuboid { half_extents }, Pose { position, ..Pose::IDENTITY }))
}

/// A box around as much of the half-space as bodies can reach.
pub fn bounds(pose: &Pose) -> Aabb {
    let (normal, span) = (pose.rotation * Vector::Y, Vector::splat(world()) + pose.position.abs());
    let mut bounds = Aabb::around(Vector::ZERO, Vector::splat(world()));
    for axis in 0..DIMENSIONS {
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

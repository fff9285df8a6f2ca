//! The corners of each kind of shape, for a sweep's advance.

use super::super::advance::{Approach, Descent};
use super::super::math::{Real, Vec2};
use super::super::shape::Convex;

/// The share of the time left before any part of a shape can reach the line.
#[inline]
pub fn least_share(shape: Convex<'_>, _approach: &Approach, _normal: Vec2, descent: &Descent) -> Real {
    match shape {
        Convex::Circle { .. } => descent.first_of(&[Vec2::ZERO]),
        Convex::Capsule { half_height, .. } => descent.first_of(&[Vec2::Y * half_height, Vec2::Y * -half_height]),
        Convex::Cuboid { half_extents: half } => {
            let other = Vec2::new(half.x, -half.y);
            descent.first_of(&[half, other, -half, -other])
        }
        Convex::Polygon(polygon) => descent.first_of(polygon.vertices()),
        Convex::Segment(segment) => descent.first_of(&segment.corners),
    }
}

//! A point against a triangle.

use super::frame::rescaled;
use super::math::{HUGE, Real, Vec3, ZERO, largest, unit_scale};
use super::round::Segment;
use super::shape::Triangle;

#[inline]
fn edge(triangle: &Triangle, index: usize) -> Segment {
    Segment::between(triangle.corners[index], triangle.corners[(index + 1) % 3])
}

/// Whether `point` projects into the triangle with at least `room` to spare. It may ask for up to √3 times as much.
#[inline]
pub fn contains(triangle: &Triangle, point: Vec3, room: Real) -> bool {
    (0..3).fold(true, |all, index| {
        let edge = edge(triangle, index);
        let inward = triangle.normal.cross(edge.span * unit_scale(largest(edge.span)));
        all & (inward.dot(point - edge.start) >= inward.abs().dot(Vec3::splat(room)))
    })
}

/// The distance from `point` to one edge.
#[inline]
pub fn edge_distance(triangle: &Triangle, index: usize, point: Vec3) -> Real {
    edge(triangle, index).offset_to(point).length()
}

/// The vector to `point` from the nearest point of the triangle.
pub fn offset_to(triangle: &Triangle, point: Vec3) -> Vec3 {
    let mut nearest = (triangle.normal * triangle.normal.dot(point - triangle.corners[0]), HUGE);
    for index in 0..3 {
        let along = rescaled(edge(triangle, index).span);
        let (from_start, from_end) = (point - triangle.corners[index], point - triangle.corners[(index + 1) % 3]);
        let (past_start, before_end) = (along.dot(from_start), -along.dot(from_end));
        // The nearer corner has the smaller rounding error.
        let from_corner = if past_start < before_end { from_start } else { from_end };
        let outward = along.cross(triangle.normal);
        let outside = outward.dot(from_corner);
        if outside <= ZERO {
            continue;
        }
        // Distances differ too little near a corner to choose by.
        if past_start > ZERO && before_end > ZERO {
            return outward * (outside / outward.length_squared()) + triangle.normal * triangle.normal.dot(from_corner);
        }
        let distance = from_corner.length();
        if distance < nearest.1 {
            nearest = (from_corner, distance);
        }
    }
    nearest.0
}

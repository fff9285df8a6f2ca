//! The sides of a triangle, for culling.

use super::super::math::{Real, Vec3};
use super::super::shape::Triangle;

/// A direction out of the side that starts at a corner, and its length.
#[inline(always)]
pub fn outward(triangle: &Triangle, corner: usize) -> (Vec3, Real) {
    let outward = (triangle.corners[(corner + 1) % 3] - triangle.corners[corner]).cross(triangle.normal);
    (outward, outward.length())
}

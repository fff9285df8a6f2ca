//! The ends of a segment, for culling.

use super::super::math::{ONE, Real, Vec2};
use super::super::shape::Segment;

/// A direction out of the end at a corner, and its length.
#[inline(always)]
pub fn outward(segment: &Segment, corner: usize) -> (Vec2, Real) {
    (if corner == 0 { segment.normal.perp() } else { -segment.normal.perp() }, ONE)
}

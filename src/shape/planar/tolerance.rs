//! The tolerances of preparing shapes in two dimensions. They follow the size of what they are used on.

use super::math::{Aabb, RELATIVE_ROUNDING, Real, TINY, TWO, Vec2, largest, real};

/// A share of a polygon's size. Points this near an edge are on it, which covers coordinates printed to six places.
const FLATNESS: Real = real(2e-6);
/// A share of the size of a group of boxes. Middles that are nearer than this differ only by rounding.
const SAME_MIDDLE: Real = real(1e-5);
/// Radians. A chain that doubles back to within this has no inside or outside at the turn, which counts as an end.
pub const FOLDED_CHAIN: Real = real(1e-4);
/// A cosine. A normal that is exactly at the limit of a one-way shape is stopped, whatever its rounding.
pub const ONE_WAY_ROUNDING: Real = real(1e-6);
/// A direction whose length is this near to 1 keeps its bits, so that a rule that is read and set again is unchanged.
pub const ALREADY_UNIT: Real = real(1e-6);

/// Points that are nearer than this to `point` differ from it only by rounding.
pub fn rounding_at(point: Vec2) -> Real {
    largest(point) * (RELATIVE_ROUNDING * TWO) + TINY * real(4.0)
}

/// How far from an edge a point of a shape with these `bounds` may be, and still be on it.
pub fn flatness(bounds: &Aabb) -> Real {
    let half = bounds.half_extents();
    largest(half) * FLATNESS + rounding_at(bounds.center().abs() + half)
}

/// A tree does not bin boxes whose middles are nearer than this. The floor keeps the bins' scale in range.
#[inline]
pub fn least_binned_spread(all: &Aabb) -> Real {
    largest(all.half_extents()) * SAME_MIDDLE + TINY * real(32.0)
}

//! Operations on vectors beyond those of the number type's own module.

use super::{Real, Rot2, Vec2, max};

/// The largest magnitude among the components.
#[inline]
pub fn largest(v: Vec2) -> Real {
    max(v.x.abs(), v.y.abs())
}

/// The centre and the half extents of the least upright box around one that is turned about the origin.
#[inline]
pub fn turned_box(rotation: Rot2, center: Vec2, half: Vec2) -> (Vec2, Vec2) {
    (rotation * center, rotation.x_axis().abs() * half.x + rotation.y_axis().abs() * half.y)
}

/// A unit vector at right angles to another.
#[inline]
pub fn across(normal: Vec2) -> [Vec2; 1] {
    [normal.perp()]
}

/// Two lines meet in a point, so there is no way along their crease.
pub fn crease(_first: Vec2, _second: Vec2) -> Option<(Vec2, Real)> {
    None
}

/// The determinant of some columns, and for each the one with `other` in its place.
pub fn determinants([a, b]: [Vec2; 2], other: Vec2) -> (Real, Vec2) {
    (a.perp_dot(b), Vec2::new(other.perp_dot(b), a.perp_dot(other)))
}

//! The angular freedom of a joint.

use super::super::joint::wrapped;
use super::math::{ONE, Real, Rot2, ZERO, atan2};

/// The angular acceleration of a body against its base, if neither's spin changes.
#[inline]
pub fn precession(_base_spin: Real, _spin: Real) -> Real {
    ZERO
}

/// The angle, within half a turn of `middle`, and its gradient.
#[inline]
pub fn angles(rotation: Rot2, middle: Real, _is_cone: bool) -> [(Real, Real); 1] {
    [(middle + wrapped(atan2(rotation.sin, rotation.cos) - middle), ONE)]
}

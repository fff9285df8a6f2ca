//! A rotation as a whole number of steps.

use super::math::{Rot2, real, to_f64};
use super::precision::steps;

pub const ROTATION_CELLS: usize = 2;

/// Rounding moves the angle by half a step at most.
const ROTATION_STEP: f64 = 1.9;

pub fn quantised(rotation: Rot2, error: f64) -> [i64; 2] {
    [steps(libm::atan2(to_f64(rotation.sin), to_f64(rotation.cos)), error * ROTATION_STEP), 0]
}

pub fn restored([count, _]: [i64; 2], error: f64) -> Rot2 {
    let (sin, cos) = libm::sincos(count as f64 * (error * ROTATION_STEP));
    Rot2 { cos: real(cos), sin: real(sin) }
}

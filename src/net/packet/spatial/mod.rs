//! A quaternion as whole numbers.

use super::math::{Quat, real, to_f64};
use super::precision::steps;

pub const ROTATION_CELLS: usize = 4;

/// Rounding the three least parts by half a step moves them by √3 / 2 steps. The fourth moves by up to √3 times as much,
/// and the angle is twice the whole.
const ROTATION_STEP: f64 = 1.0 / 3.8;

/// The three parts that follow the largest, which is made positive, and then how far that is from W.
pub fn quantised(rotation: Quat, error: f64) -> [i64; 4] {
    let (parts, step) = (rotation.normalize().to_array().map(to_f64), error * ROTATION_STEP);
    let largest = (0..3).fold(3, |largest, part| if parts[part].abs() > parts[largest].abs() { part } else { largest });
    let step = if parts[largest] < 0.0 { -step } else { step };
    let [a, b, c] = [1, 2, 3].map(|after| steps(parts[(largest + after) % 4], step));
    [a, b, c, 3 - largest as i64]
}

pub fn restored([a, b, c, from_w]: [i64; 4], error: f64) -> Quat {
    let [a, b, c] = [a, b, c].map(|count| count as f64 * (error * ROTATION_STEP));
    let rest = 1.0 - (a * a + b * b + c * c);
    let mut parts = [a, b, c, if rest > 0.0 { rest.sqrt() } else { 0.0 }];
    parts.rotate_left((from_w & 3) as usize);
    Quat::from_array(parts.map(real))
}

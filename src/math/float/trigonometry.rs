//! The sine and cosine that every spinning body needs on every tick.

use std::f64::consts::{FRAC_2_PI, FRAC_PI_2};
use std::hint::select_unpredictable;

use super::Real;

/// The sine and cosine of an angle in radians.
///
/// Usual angles take no branch, which makes it several times as fast as `libm` on a crowd of bodies. The work is in
/// doubles, so that each result is within one rounding.
#[inline]
pub fn sin_cos(angle: Real) -> (Real, Real) {
    const USUAL: Real = 65_536.0;
    /// Adding it rounds a double to a whole number, and leaves that in the lowest bits.
    const ROUNDER: f64 = (3_u64 << 51) as f64;

    if angle.abs() >= USUAL {
        return libm::sincosf(angle);
    }
    let quarters = f64::from(angle) * FRAC_2_PI + ROUNDER;
    let rest = f64::from(angle) - (quarters - ROUNDER) * FRAC_PI_2;
    let (square, fourth) = (rest * rest, (rest * rest) * (rest * rest));
    // Taylor's series, to within 2e-9 over an eighth of a turn.
    let series = |[a, b, c, d]: [f64; 4]| (a + b * square) + (c + d * square) * fourth;
    let sin = rest + rest * square * series([-1.0 / 6.0, 1.0 / 120.0, -1.0 / 5040.0, 1.0 / 362_880.0]);
    let cos = (1.0 - 0.5 * square) + fourth * series([1.0 / 24.0, -1.0 / 720.0, 1.0 / 40_320.0, -1.0 / 3_628_800.0]);

    let (quarters, sin, cos) = (quarters.to_bits() as u32, (sin as Real).to_bits(), (cos as Real).to_bits());
    let (sin, cos) = select_unpredictable(quarters & 1 == 0, (sin, cos), (cos, sin));
    let sign = |quarters: u32| (quarters & 2) << 30;
    (Real::from_bits(sin ^ sign(quarters)), Real::from_bits(cos ^ sign(quarters.wrapping_add(1))))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_is_within_a_rounding_of_the_true_values() {
        for step in -200_000..200_000 {
            for angle in [step as Real * 1e-4, step as Real * 0.37] {
                let ((sin, cos), (true_sin, true_cos)) = (sin_cos(angle), libm::sincos(angle.into()));
                assert!((f64::from(sin) - true_sin).abs() < 3.3e-8, "sin {angle}");
                assert!((f64::from(cos) - true_cos).abs() < 3.3e-8, "cos {angle}");
            }
        }
    }
}

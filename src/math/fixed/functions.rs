//! Sine, cosine, exponential and arctangent.
//!
//! Each brings its argument near to zero, sums a Taylor series in Q2.62 and rounds once.

use super::Fixed;
use super::exact::{overflow, quotient, shifted};

const UNIT: i64 = 1 << 62;
const HALF_PI: i64 = 0x6487_ED51_10B4_611A;
const LN_2: i64 = 0x2C5C_85FD_F473_DE6B;
/// 2/π in Q0.64.
const QUARTER_TURNS_IN_A_RADIAN: u128 = 0xA2F9_836E_4E44_152A;

/// 1/n! for each n.
const INVERSE_FACTORIALS: [i64; 15] = {
    let (mut table, mut n) = ([UNIT; 15], 1);
    while n < table.len() {
        table[n] = table[n - 1] / n as i64;
        n += 1;
    }
    table
};

#[inline(always)]
fn times(a: i64, b: i64) -> i64 {
    ((i128::from(a) * i128::from(b)) >> 62) as i64
}

/// The sum of `coefficient(n) * x^n` over the first `terms` values of n, by Horner's rule.
#[inline(always)]
fn series(x: i64, terms: usize, coefficient: impl Fn(usize) -> i64) -> i64 {
    (0..terms).rev().fold(0, |sum, n| coefficient(n) + times(sum, x))
}

fn narrowed(value: i128) -> Fixed {
    Fixed::from_raw(shifted(value, 30) as i64)
}

/// The sine and cosine of an angle in radians.
pub fn sin_cos(angle: Fixed) -> (Fixed, Fixed) {
    let quarter_turns = u128::from(angle.to_raw().unsigned_abs()) * QUARTER_TURNS_IN_A_RADIAN;
    // Read as signed, the fraction is the distance from the nearest quarter turn.
    let x = times((quarter_turns >> 32) as i64 >> 2, HALF_PI);
    let square = times(x, x);
    let sin = narrowed(times(x, series(-square, 6, |n| INVERSE_FACTORIALS[2 * n + 1])).into());
    let cos = narrowed(series(-square, 7, |n| INVERSE_FACTORIALS[2 * n]).into());
    let (sin, cos) = match (quarter_turns + (1 << 95)) >> 96 & 3 {
        0 => (sin, cos),
        1 => (cos, -sin),
        2 => (-sin, -cos),
        _ => (-cos, sin),
    };
    (if angle < Fixed::ZERO { -sin } else { sin }, cos)
}

/// e to the power of `value`.
pub fn exp(value: Fixed) -> Fixed {
    /// Beyond this either way, the result has overflowed or is zero.
    const LIMIT: i64 = 24 << 32;
    const LN_2_IN_STEPS: i64 = LN_2 >> 30;

    let raw = value.to_raw().clamp(-LIMIT, LIMIT);
    let doublings = (raw + LN_2_IN_STEPS / 2).div_euclid(LN_2_IN_STEPS);
    let rest = ((i128::from(raw) << 30) - i128::from(doublings) * i128::from(LN_2)) as i64;
    let power = i128::from(series(rest, INVERSE_FACTORIALS.len(), |n| INVERSE_FACTORIALS[n]));
    i64::try_from(shifted(power << 8, (38 - doublings) as u32)).map_or_else(|_| overflow(1), Fixed::from_raw)
}

/// The angle of the point (x, y), from -π to π.
pub fn atan2(y: Fixed, x: Fixed) -> Fixed {
    let (across, along) = (y.abs().to_raw() as u64, x.abs().to_raw() as u64);
    let (low, high) = (across.min(along), across.max(along));
    let arctangent = |above: u64, below: u64| {
        let ratio = quotient(u128::from(above) << 62, below).unwrap_or(0) as i64;
        times(ratio, series(-times(ratio, ratio), 13, |n| UNIT / (2 * n as i64 + 1)))
    };
    // Measuring from the diagonal past a slope of 5/12 keeps the series' argument under that.
    let steep = 12 * u128::from(low) > 5 * u128::from(high);
    let octant = if steep { HALF_PI / 2 - arctangent(high - low, high + low) } else { arctangent(low, high) };
    let quadrant = i128::from(if across > along { HALF_PI - octant } else { octant });
    let half = if x < Fixed::ZERO { 2 * i128::from(HALF_PI) - quadrant } else { quadrant };
    narrowed(if y < Fixed::ZERO { -half } else { half })
}

//! Constants, and the comparisons that stand in for the built-in ones.

use super::{Real, real};

pub const ZERO: Real = real(0.0);
pub const HALF: Real = real(0.5);
pub const ONE: Real = real(1.0);
pub const TWO: Real = real(2.0);
pub const PI: Real = real(std::f64::consts::PI);

/// The lesser value, or `b` if neither is: the built-in `min` differs between targets on signed zero.
#[inline(always)]
pub fn min(a: Real, b: Real) -> Real {
    if a < b { a } else { b }
}

/// The greater value, or `b` if neither is.
#[inline(always)]
pub fn max(a: Real, b: Real) -> Real {
    if a > b { a } else { b }
}

#[inline(always)]
pub fn clamp(value: Real, low: Real, high: Real) -> Real {
    min(max(value, low), high)
}

/// `above / below` for values that are not negative, but no more than `cap`. It cannot overflow.
#[inline]
pub fn capped_ratio(above: Real, below: Real, cap: Real) -> Real {
    if above < below * cap { above / below } else { cap }
}

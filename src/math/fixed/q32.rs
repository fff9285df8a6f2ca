//! The number itself.

use std::cmp::Ordering;

use super::exact::{overflow, product, quotient, rounded, shifted};
use super::root;

/// A signed number with 32 whole and 32 fractional bits: steps of 2.3e-10, up to 2.1e9 either way.
///
/// Arithmetic rounds to the nearest step, with ties away from zero. It never wraps or panics: an overflow or a
/// division by zero saturates, and a world that meets one as it steps reports it.
///
/// ```
/// use carom::fixed::Fixed;
///
/// let half = Fixed::from_raw(1 << 31);
/// assert_eq!((Fixed::from_int(3) * half).to_string(), "1.5");
/// assert_eq!(half.to_q16(), Some(0x8000));
/// ```
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[repr(transparent)]
pub struct Fixed(i64);

const STEPS_IN_ONE: f64 = (1_u64 << 32) as f64;

impl Fixed {
    /// Zero.
    pub const ZERO: Self = Self(0);
    /// One.
    pub const ONE: Self = Self(1 << 32);
    /// The step between neighbouring numbers.
    pub const EPSILON: Self = Self(1);
    /// The greatest number.
    pub const MAX: Self = Self(i64::MAX);
    /// The negative of [`Fixed::MAX`].
    pub const MIN: Self = Self(-i64::MAX);
    /// What a float NaN converts to. It lies below [`Fixed::MIN`], so every range check refuses it. Arithmetic
    /// takes it as an ordinary number.
    pub const NAN: Self = Self(i64::MIN);

    /// The number `raw / 2^32`.
    #[inline(always)]
    pub const fn from_raw(raw: i64) -> Self {
        Self(raw)
    }

    /// The number times 2^32.
    #[inline(always)]
    pub const fn to_raw(self) -> i64 {
        self.0
    }

    /// A whole number.
    #[inline]
    pub const fn from_int(value: i32) -> Self {
        Self((value as i64) << 32)
    }

    /// The Q16.16 number `raw / 2^16`, exactly.
    #[inline]
    pub const fn from_q16(raw: i32) -> Self {
        Self((raw as i64) << 16)
    }

    /// The nearest Q16.16 number, or `None` beyond that format's range of 32,768 either way.
    #[inline]
    pub fn to_q16(self) -> Option<i32> {
        i32::try_from(shifted(self.0.into(), 16)).ok()
    }

    /// The nearest number, saturated. Every step is exact, so the processor's rounding mode has no say.
    #[inline]
    pub const fn from_f64(value: f64) -> Self {
        if value.is_nan() {
            return Self::NAN;
        }
        if value.abs() >= STEPS_IN_ONE / 2.0 {
            return if value < 0.0 { Self::MIN } else { Self::MAX };
        }
        let steps = value * STEPS_IN_ONE;
        let whole = steps as i64;
        Self(whole + (2.0 * (steps - whole as f64)) as i64)
    }

    /// The number as a double, which is exact up to 2,097,152 either way.
    #[inline]
    pub const fn to_f64(self) -> f64 {
        if self.is_nan() { f64::NAN } else { self.0 as f64 / STEPS_IN_ONE }
    }

    /// Whether it is [`Fixed::NAN`].
    #[inline]
    pub const fn is_nan(self) -> bool {
        self.0 == i64::MIN
    }

    /// Whether it is neither saturated nor [`Fixed::NAN`].
    #[inline]
    pub const fn is_finite(self) -> bool {
        self.0.unsigned_abs() < i64::MAX as u64
    }

    /// The magnitude.
    #[inline(always)]
    #[must_use]
    pub const fn abs(self) -> Self {
        Self(self.0.saturating_abs())
    }

    /// The square root. That of a negative number is zero, and counts as an overflow.
    #[inline]
    #[must_use]
    pub fn sqrt(self) -> Self {
        u64::try_from(self.0).map_or_else(|_| overflow(0), root::square_root)
    }

    /// One over the number.
    #[inline]
    #[must_use]
    pub fn recip(self) -> Self {
        Self::ONE / self
    }

    /// The greatest whole number that is no greater.
    #[inline]
    #[must_use]
    pub const fn floor(self) -> Self {
        Self(self.0 >> 32 << 32)
    }

    /// The least whole number that is no less.
    #[inline]
    #[must_use]
    pub fn ceil(self) -> Self {
        (self + Self(u32::MAX.into())).floor()
    }

    /// The same as `cmp`, under the name that floats use.
    #[inline]
    pub fn total_cmp(&self, other: &Self) -> Ordering {
        self.cmp(other)
    }
}

operator!(Add::add, |a: Fixed, b: Fixed| -> Fixed { a.0.checked_add(b.0).map_or_else(|| overflow(b.0), Fixed) });
operator!(Sub::sub, |a: Fixed, b: Fixed| -> Fixed { a.0.checked_sub(b.0).map_or_else(|| overflow(!b.0 | 1), Fixed) });
operator!(Mul::mul, |a: Fixed, b: Fixed| -> Fixed { rounded(product(a, b)) });
operator!(Div::div, |a: Fixed, b: Fixed| -> Fixed {
    let (above, below, sign) = (a.0.unsigned_abs(), b.0.unsigned_abs(), (a.0 ^ b.0) >> 63);
    match quotient((u128::from(above) << 32) + u128::from(below / 2), below).map(i64::try_from) {
        Some(Ok(magnitude)) => Fixed((magnitude ^ sign) - sign),
        _ => overflow(if above == 0 { 0 } else { sign | 1 }),
    }
});
assignment!(Fixed: AddAssign::add_assign + Fixed, SubAssign::sub_assign - Fixed);
assignment!(Fixed: MulAssign::mul_assign * Fixed, DivAssign::div_assign / Fixed);
additive!(Fixed, Fixed::ZERO, |a| Fixed::ZERO - a);

impl From<Fixed> for f64 {
    #[inline]
    fn from(value: Fixed) -> Self {
        value.to_f64()
    }
}

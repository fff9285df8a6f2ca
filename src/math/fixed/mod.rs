//! The Q32.32 number type. `math/float` offers the same names.
//!
//! Every operation is integer arithmetic that rounds to the nearest step, with ties away from zero, so a mirrored
//! scene has a mirrored result. One that leaves the range saturates, and is reported by [`take_overflow`].

#[macro_use]
mod operators;
#[macro_use]
mod components;

mod decimal;
mod exact;
mod functions;
#[path = "../lanes/mod.rs"]
pub mod lanes;
mod matrix;
#[cfg(feature = "planar")]
mod pair;
mod q32;
#[path = "../quad.rs"]
mod quad;
mod quaternion;
#[path = "../real_wire.rs"]
mod real_wire;
mod root;
#[path = "../scalar.rs"]
pub mod scalar;
#[cfg(test)]
mod tests;
mod vector;

pub use exact::take_overflow;
pub use functions::{atan2, exp, sin_cos};
pub use matrix::Mat3;
#[cfg(feature = "planar")]
pub use pair::Vec2;
pub use q32::Fixed;
pub use quaternion::Quat;
pub use root::length;
pub use vector::Vec3;

/// The simulation's number.
pub type Real = Fixed;

/// The name of the number type, as `--scalar` takes it.
pub const NUMBER_TYPE: &str = "fixed";
/// Larger than any real quantity. It is for comparisons, not for arithmetic.
pub const HUGE: Real = real(1e9);
/// The smallest number that it is safe to divide 1 by.
pub const TINY: Real = real(1e-9);
/// The rounding error of a result, as a share of its size. The error is really absolute: this is the share of the
/// smallest shape, so that a tolerance made from it never rounds to zero.
pub const RELATIVE_ROUNDING: Real = Fixed::from_raw(1 << 9);

/// The nearest number to `value`. Simulation code calls it only for constants.
///
/// A value out of range saturates, and NaN gives a number that every range check refuses.
#[inline]
pub const fn real(value: f64) -> Real {
    Fixed::from_f64(value)
}

/// The number as a double, for output.
#[inline]
pub const fn to_f64(value: Real) -> f64 {
    value.to_f64()
}

/// A whole number.
#[inline]
pub const fn from_int(value: i32) -> Real {
    Fixed::from_int(value)
}

/// The whole part, rounded towards zero.
#[inline]
pub const fn to_int(value: Real) -> i32 {
    (value.to_raw() / Fixed::ONE.to_raw()) as i32
}

/// The bit pattern, for hashes.
#[inline]
pub fn to_bits(value: Real) -> u64 {
    value.to_raw() as u64
}

/// The exact bits, for storing and sending.
#[inline]
pub fn to_raw(value: Real) -> i64 {
    value.to_raw()
}

/// The reverse of that.
#[inline]
pub fn from_raw(raw: i64) -> Real {
    Fixed::from_raw(raw)
}

/// A power of two that brings `size` to between 1 and 2, so that products of several lengths stay in range.
#[inline]
pub fn unit_scale(size: Real) -> Real {
    match size.to_raw().unsigned_abs() {
        0 => Fixed::ONE,
        magnitude => Fixed::from_raw(1 << (magnitude.leading_zeros() + 1).min(62)),
    }
}

/// The product, for comparisons only: one that leaves the range stays at its end, and is no fault.
#[inline(always)]
pub fn saturating_product(a: Real, b: Real) -> Real {
    let most = i128::from(i64::MAX);
    Fixed::from_raw((exact::product(a, b) >> 32).clamp(-most, most) as i64)
}

/// The unit vector and the length of `v`, unless it is too short to have a direction.
#[inline]
pub fn direction(v: Vec3) -> Option<(Vec3, Real)> {
    root::unit_and_length(v.to_array()).filter(|&(_, length)| length > TINY).map(|(unit, length)| (unit.into(), length))
}

/// The same in a plane.
#[cfg(feature = "planar")]
#[inline]
pub fn planar_direction(v: Vec2) -> Option<(Vec2, Real)> {
    root::unit_and_length(v.to_array()).filter(|&(_, length)| length > TINY).map(|(unit, length)| (unit.into(), length))
}

/// The SIMD widths of the fixed build. No instruction set has a 64-bit multiply that keeps the upper half.
pub mod widths {
    use super::Real;
    use super::lanes::Kernel;
    use crate::simd::Simd;

    pub use super::quad::Quad;

    /// Runs `kernel` on one lane, whatever the width.
    #[inline]
    pub fn dispatch<K: Kernel>(_width: Simd, kernel: K) -> K::Output {
        kernel.run::<Real>()
    }

    /// A bit for each of eight boxes, given axis by axis, that overlaps the box from `low` to `high`.
    ///
    /// It reads the signs of differences, which vectorises where 64-bit comparison does not. So the numbers must
    /// be within `HUGE` either way.
    #[inline(always)]
    pub fn overlapping_lanes<const D: usize>(
        lows: &[[Real; 8]; D],
        highs: &[[Real; 8]; D],
        low: &[Real; D],
        high: &[Real; D],
    ) -> u32 {
        let mut signs = [0; 8];
        for i in 0..D {
            for (lane, sign) in signs.iter_mut().enumerate() {
                *sign |= high[i].to_raw().wrapping_sub(lows[i][lane].to_raw());
                *sign |= highs[i][lane].to_raw().wrapping_sub(low[i].to_raw());
            }
        }
        (0..8).fold(0, |mask, lane| mask | u32::from(signs[lane] >= 0) << lane)
    }
}

/// The range of input that this number type accepts.
///
/// Each limit holds alone. A product of extremes, such as the greatest force on the least mass, can still overflow.
pub mod range {
    use super::{Real, real};

    /// The least size of a shape, in metres.
    pub const MIN_SIZE: Real = real(1e-3);
    /// The greatest size of a shape, and the greatest coordinate within one, in metres.
    pub const MAX_SIZE: Real = real(2e3);
    /// The greatest coordinate of a body, in metres.
    pub const MAX_POSITION: Real = real(2e4);
    /// The least mass, in kilograms.
    pub const MIN_MASS: Real = real(1e-3);
    /// The greatest mass, in kilograms.
    pub const MAX_MASS: Real = real(1e5);
    /// The greatest component of a velocity, in m/s.
    pub const MAX_SPEED: Real = real(2e3);
    /// The greatest component of an angular velocity, in rad/s.
    pub const MAX_SPIN: Real = real(1e4);
    /// The greatest component of gravity, in m/s².
    pub const MAX_ACCELERATION: Real = real(1e4);
    /// The greatest component of a force, torque or impulse.
    pub const MAX_FORCE: Real = real(2e8);
}

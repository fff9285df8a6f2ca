//! Whole-number coordinates, on which shapes are prepared.
//!
//! Points are snapped to a grid about 2²⁸ times finer than their spread. A cross product of differences then fits
//! in 64 bits and a product of two of those in 128, so tests of sidedness and sums of volumes are exact, in either
//! number type and at any size.

use std::array::from_fn;
use std::ops::{Add, Sub};

use super::math::{Aabb, DIMENSIONS, ONE, Real, Vector, from_int, largest, max, to_int};

/// Snapped coordinates are below 2 to this power.
pub const BITS: i32 = 28;
/// The greatest power of two that both number types hold, along with its inverse.
const MAX_EXPONENT: i32 = 30;

/// A point or vector on a grid.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Exact(pub [i64; DIMENSIONS]);

impl Add for Exact {
    type Output = Self;

    #[inline]
    fn add(self, Self(b): Self) -> Self {
        Self(from_fn(|i| self.0[i] + b[i]))
    }
}

impl Sub for Exact {
    type Output = Self;

    #[inline]
    fn sub(self, Self(b): Self) -> Self {
        Self(from_fn(|i| self.0[i] - b[i]))
    }
}

impl Exact {
    #[inline]
    pub fn dot(self, other: Self) -> i128 {
        (0..DIMENSIONS).map(|i| i128::from(self.0[i]) * i128::from(other.0[i])).sum()
    }

    #[inline]
    pub fn length_squared(self) -> i128 {
        self.dot(self)
    }

    /// The length, to nine digits.
    pub fn length(self) -> i128 {
        let square = self.length_squared();
        let shift = ((bit_length(square) - 63).max(0) + 1) / 2;
        i128::from(((square >> (2 * shift)) as u64).isqrt()) << shift
    }

    /// A unit vector, as one of length 2 to the power [`BITS`].
    #[inline]
    pub fn from_unit(unit: Vector) -> Self {
        Self((unit * power_of_two(BITS)).to_array().map(|part| to_int(part).into()))
    }
}

/// A grid whose step is a power of two.
#[derive(Clone, Copy)]
pub struct Grid {
    origin: Vector,
    /// The grid reaches 2 to this power either way from the origin.
    exponent: i32,
    inverse_reach: Real,
}

impl Grid {
    /// The finest grid that covers `bounds`.
    pub fn over(bounds: &Aabb) -> Self {
        let origin = bounds.center();
        let reach_to = |corner| largest(Vector::from_array(corner) - origin);
        let exponent = exponent_above(max(reach_to(bounds.min), reach_to(bounds.max)));
        Self { origin, exponent, inverse_reach: power_of_two(-exponent) }
    }

    #[inline]
    pub fn snap(&self, point: Vector) -> Exact {
        self.snap_vector(point - self.origin)
    }

    #[inline]
    pub fn snap_vector(&self, vector: Vector) -> Exact {
        Exact::from_unit(vector * self.inverse_reach)
    }

    /// The reverse of [`Grid::snap`].
    pub fn point(&self, snapped: Exact) -> Vector {
        self.origin + Vector::from_array(snapped.0.map(|c| scaled(c.into(), self.step_exponent())))
    }

    /// A length in whole steps, but no more than the grid is wide.
    pub fn steps(&self, length: Real) -> i128 {
        if exponent_above(length) > self.exponent + 1 {
            return 2 << BITS;
        }
        to_int(length * self.inverse_reach * power_of_two(BITS)).into()
    }

    /// A step is 2 to this power, in metres.
    pub fn step_exponent(&self) -> i32 {
        self.exponent - BITS
    }
}

/// The number of bits in the magnitude.
pub fn bit_length(value: i128) -> i32 {
    (i128::BITS - value.unsigned_abs().leading_zeros()) as i32
}

/// `value` times 2 to the power `exponent`.
pub fn scaled(value: i128, exponent: i32) -> Real {
    let shift = (bit_length(value) - MAX_EXPONENT).max(0);
    let leading = (value.unsigned_abs() >> shift) as i32;
    let mut result = from_int(if value < 0 { -leading } else { leading });
    let mut left = exponent + shift;
    while left != 0 {
        let step = left.clamp(-MAX_EXPONENT, MAX_EXPONENT);
        result *= power_of_two(step);
        left -= step;
    }
    result
}

#[inline]
fn power_of_two(exponent: i32) -> Real {
    if exponent < 0 { ONE / from_int(1 << -exponent) } else { from_int(1 << exponent) }
}

/// The exponent of the least power of two above `size`.
fn exponent_above(size: Real) -> i32 {
    if size < ONE {
        bit_length(to_int(size * power_of_two(MAX_EXPONENT)).into()) - MAX_EXPONENT
    } else {
        bit_length(to_int(size).into())
    }
}

//! Whole-number coordinates, on which shapes are prepared.
//!
//! Points are snapped to a grid about 2²⁸ times finer than their spread. A cross product of differences then fits
//! in 64 bits and a product of two of those in 128, so tests of sidedness and sums of volumes are exact, in either
//! number type and at any size.

use std::ops::{Add, Sub};

use super::math::{Aabb, ONE, Real, Vec3, from_int, largest, max, to_int};

/// Snapped coordinates are below 2 to this power.
pub const BITS: i32 = 28;
/// The greatest power of two that both number types hold, along with its inverse.
const MAX_EXPONENT: i32 = 30;

/// A point or vector on a grid.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Exact(pub [i64; 3]);

impl Add for Exact {
    type Output = Self;

    #[inline]
    fn add(self, Self(b): Self) -> Self {
        Self([self.0[0] + b[0], self.0[1] + b[1], self.0[2] + b[2]])
    }
}

impl Sub for Exact {
    type Output = Self;

    #[inline]
    fn sub(self, Self(b): Self) -> Self {
        Self([self.0[0] - b[0], self.0[1] - b[1], self.0[2] - b[2]])
    }
}

impl Exact {
    /// The normal of a triangle, as long as twice its area.
    #[inline]
    pub fn normal([a, b, c]: [Self; 3]) -> Self {
        (b - a).cross(c - a)
    }

    #[inline]
    pub fn cross(self, Self(b): Self) -> Self {
        let a = self.0;
        Self([a[1] * b[2] - a[2] * b[1], a[2] * b[0] - a[0] * b[2], a[0] * b[1] - a[1] * b[0]])
    }

    #[inline]
    pub fn dot(self, other: Self) -> i128 {
        let term = |i: usize| i128::from(self.0[i]) * i128::from(other.0[i]);
        term(0) + term(1) + term(2)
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

    /// The unit vector along this one, which must not be zero.
    pub fn unit(self) -> Vec3 {
        let bits = bit_length(self.0.iter().fold(0, |all, c| all | c.abs()).into());
        Vec3::from_array(self.0.map(|c| scaled(c.into(), -bits))).normalize()
    }

    /// The same, or `fallback` for zero.
    pub fn unit_or(self, fallback: Vec3) -> Vec3 {
        if self == Self::default() { fallback } else { self.unit() }
    }

    /// A unit vector, as one of length 2 to the power [`BITS`].
    #[inline]
    pub fn from_unit(unit: Vec3) -> Self {
        let long = unit * power_of_two(BITS);
        Self([to_int(long.x).into(), to_int(long.y).into(), to_int(long.z).into()])
    }
}

/// A grid whose step is a power of two.
#[derive(Clone, Copy)]
pub struct Grid {
    origin: Vec3,
    /// The grid reaches 2 to this power either way from the origin.
    exponent: i32,
    inverse_reach: Real,
}

impl Grid {
    /// The finest grid that covers `bounds`.
    pub fn over(bounds: &Aabb) -> Self {
        let origin = bounds.center();
        let reach_to = |corner| largest(Vec3::from_array(corner) - origin);
        let exponent = exponent_above(max(reach_to(bounds.min), reach_to(bounds.max)));
        Self { origin, exponent, inverse_reach: power_of_two(-exponent) }
    }

    #[inline]
    pub fn snap(&self, point: Vec3) -> Exact {
        self.snap_vector(point - self.origin)
    }

    #[inline]
    pub fn snap_vector(&self, vector: Vec3) -> Exact {
        Exact::from_unit(vector * self.inverse_reach)
    }

    /// The reverse of [`Grid::snap`].
    pub fn point(&self, snapped: Exact) -> Vec3 {
        self.origin + Vec3::from_array(snapped.0.map(|c| scaled(c.into(), self.step_exponent())))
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

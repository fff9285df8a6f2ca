//! Vectors and rotations with one in each lane.

use std::ops::{Add, Mul, Sub};

use super::super::lanes::Wide;
use super::{ONE, ZERO};

#[derive(Clone, Copy)]
#[repr(C)]
pub struct WideVec<W> {
    pub x: W,
    pub y: W,
    pub z: W,
}

impl<W: Wide> WideVec<W> {
    #[inline(always)]
    pub fn new(x: W, y: W, z: W) -> Self {
        Self { x, y, z }
    }

    #[inline(always)]
    pub fn zero() -> Self {
        Self::new(W::splat(ZERO), W::splat(ZERO), W::splat(ZERO))
    }

    /// Three numbers of a gathered row, starting at `first`.
    #[inline(always)]
    pub fn at(row: &[W; 8], first: usize) -> Self {
        Self::new(row[first], row[first + 1], row[first + 2])
    }

    #[inline(always)]
    pub fn dot(self, other: Self) -> W {
        self.x * other.x + self.y * other.y + self.z * other.z
    }

    /// The product of each pair of components.
    #[inline(always)]
    pub fn scaled(self, by: Self) -> Self {
        Self::new(self.x * by.x, self.y * by.y, self.z * by.z)
    }

    /// As [`tangents`](super::super::tangents).
    #[inline(always)]
    pub fn tangents(self) -> [Self; 2] {
        let (Self { x, y, z }, one) = (self, W::splat(ONE));
        let sign = z.if_less(W::splat(ZERO), -one, one);
        let a = -one / (sign + z);
        let b = x * y * a;
        [Self::new(one + sign * x * x * a, sign * b, -sign * x), Self::new(b, sign + y * y * a, -y)]
    }

    #[inline(always)]
    pub fn cross(self, other: Self) -> Self {
        Self::new(
            self.y * other.z - self.z * other.y,
            self.z * other.x - self.x * other.z,
            self.x * other.y - self.y * other.x,
        )
    }
}

impl<W: Wide> Add for WideVec<W> {
    type Output = Self;

    #[inline(always)]
    fn add(self, other: Self) -> Self {
        Self::new(self.x + other.x, self.y + other.y, self.z + other.z)
    }
}

impl<W: Wide> Sub for WideVec<W> {
    type Output = Self;

    #[inline(always)]
    fn sub(self, other: Self) -> Self {
        Self::new(self.x - other.x, self.y - other.y, self.z - other.z)
    }
}

impl<W: Wide> Mul<W> for WideVec<W> {
    type Output = Self;

    #[inline(always)]
    fn mul(self, scale: W) -> Self {
        Self::new(self.x * scale, self.y * scale, self.z * scale)
    }
}

#[derive(Clone, Copy)]
pub struct WideQuat<W> {
    pub axis: WideVec<W>,
    pub w: W,
}

impl<W: Wide> WideQuat<W> {
    #[inline(always)]
    pub fn rotate(self, v: WideVec<W>) -> WideVec<W> {
        let half = self.axis.cross(v);
        let twice = half + half;
        v + twice * self.w + self.axis.cross(twice)
    }
}

//! Vectors and rotations with one in each lane.

use std::ops::{Add, Mul, Sub};

use super::super::ZERO;
use super::Wide;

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

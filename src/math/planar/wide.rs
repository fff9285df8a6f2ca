//! Vectors with one in each lane.

use std::ops::{Add, Mul, Sub};

use super::lanes::Wide;

#[derive(Clone, Copy)]
#[repr(C)]
pub struct WideVec<W> {
    pub x: W,
    pub y: W,
}

impl<W: Wide> WideVec<W> {
    /// Two numbers of a gathered row, starting at `first`.
    #[inline(always)]
    pub fn at<const N: usize>(row: &[W; N], first: usize) -> Self {
        Self { x: row[first], y: row[first + 1] }
    }

    #[inline(always)]
    pub fn dot(self, other: Self) -> W {
        self.x * other.x + self.y * other.y
    }

    #[inline(always)]
    pub fn perp_dot(self, other: Self) -> W {
        self.x * other.y - self.y * other.x
    }

    #[inline(always)]
    pub fn perp(self) -> Self {
        Self { x: -self.y, y: self.x }
    }

    /// The product of each pair of components.
    #[inline(always)]
    pub fn scaled(self, by: Self) -> Self {
        Self { x: self.x * by.x, y: self.y * by.y }
    }

    /// Turned by the rotation that takes X to `axis`.
    #[inline(always)]
    pub fn rotated(self, axis: Self) -> Self {
        Self { x: self.x * axis.x - self.y * axis.y, y: self.x * axis.y + self.y * axis.x }
    }
}

impl<W: Wide> Add for WideVec<W> {
    type Output = Self;

    #[inline(always)]
    fn add(self, other: Self) -> Self {
        Self { x: self.x + other.x, y: self.y + other.y }
    }
}

impl<W: Wide> Sub for WideVec<W> {
    type Output = Self;

    #[inline(always)]
    fn sub(self, other: Self) -> Self {
        Self { x: self.x - other.x, y: self.y - other.y }
    }
}

impl<W: Wide> Mul<W> for WideVec<W> {
    type Output = Self;

    #[inline(always)]
    fn mul(self, scale: W) -> Self {
        Self { x: self.x * scale, y: self.y * scale }
    }
}

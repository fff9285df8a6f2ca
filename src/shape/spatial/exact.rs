//! Products and directions of whole-number vectors.

use super::grid::{Exact, bit_length, scaled};
use super::math::Vec3;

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

    /// The unit vector along this one, which must not be zero.
    pub fn unit(self) -> Vec3 {
        let bits = bit_length(self.0.iter().fold(0, |all, c| all | c.abs()).into());
        Vec3::from_array(self.0.map(|c| scaled(c.into(), -bits))).normalize()
    }

    /// The same, or `fallback` for zero.
    pub fn unit_or(self, fallback: Vec3) -> Vec3 {
        if self == Self::default() { fallback } else { self.unit() }
    }
}

//! Four vectors side by side, and lists of points that are kept so.

use super::widths::Quad;
use super::{HUGE, Mat3, Real, Vec3, ZERO, real, to_int};

/// Four vectors, axis by axis.
#[derive(Clone, Copy)]
pub struct QuadVec {
    pub x: Quad,
    pub y: Quad,
    pub z: Quad,
}

impl QuadVec {
    pub const ZERO: Self = Self { x: Quad::splat(ZERO), y: Quad::splat(ZERO), z: Quad::splat(ZERO) };

    #[inline(always)]
    pub fn new([a, b, c, d]: [Vec3; 4]) -> Self {
        Self {
            x: Quad::new([a.x, b.x, c.x, d.x]),
            y: Quad::new([a.y, b.y, c.y, d.y]),
            z: Quad::new([a.z, b.z, c.z, d.z]),
        }
    }

    #[inline(always)]
    pub fn splat(v: Vec3) -> Self {
        Self { x: Quad::splat(v.x), y: Quad::splat(v.y), z: Quad::splat(v.z) }
    }

    /// A list of points, in fours. The first fills any lanes that are left over.
    pub fn pack(points: &[Vec3]) -> Vec<Self> {
        let four = |some: &[Vec3]| Self::new(std::array::from_fn(|lane| *some.get(lane).unwrap_or(&points[0])));
        points.chunks(4).map(four).collect()
    }

    #[inline(always)]
    pub fn lane(&self, lane: usize) -> Vec3 {
        Vec3::new(self.x.numbers()[lane % 4], self.y.numbers()[lane % 4], self.z.numbers()[lane % 4])
    }

    /// The same operation on each axis.
    #[inline(always)]
    pub fn with(&self, other: &Self, each: impl Fn(Quad, Quad) -> Quad) -> Self {
        Self { x: each(self.x, other.x), y: each(self.y, other.y), z: each(self.z, other.z) }
    }

    #[inline(always)]
    pub fn dot(&self, other: &Self) -> Quad {
        self.x * other.x + self.y * other.y + self.z * other.z
    }

    /// The dot product of each with one vector.
    #[inline(always)]
    pub fn along(&self, v: Vec3) -> Quad {
        self.dot(&Self::splat(v))
    }

    #[inline(always)]
    pub fn cross(&self, other: &Self) -> Self {
        Self {
            x: self.y * other.z - self.z * other.y,
            y: self.z * other.x - self.x * other.z,
            z: self.x * other.y - self.y * other.x,
        }
    }

    #[inline(always)]
    pub fn turned(&self, axes: &Mat3) -> Self {
        let rows = axes.transpose();
        Self { x: self.along(rows.x_axis), y: self.along(rows.y_axis), z: self.along(rows.z_axis) }
    }

    /// The place in a packed list of the first of the points that are farthest along `direction`, and how far that is.
    #[inline(always)]
    pub fn farthest(points: &[Self], direction: Vec3) -> (usize, Real) {
        let mut places = Quad::new([real(0.0), real(1.0), real(2.0), real(3.0)]);
        let (mut best, mut heights) = (places, Quad::splat(-HUGE));
        for four in points {
            let reached = four.along(direction);
            (best, heights) = (heights.if_less(reached, places, best), reached.greater(heights));
            places = places + Quad::splat(real(4.0));
        }
        let height = heights.greatest();
        (to_int(heights.if_less(Quad::splat(height), places, best).least()) as usize, height)
    }
}

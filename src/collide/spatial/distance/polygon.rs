//! A convex polygon on the stack, and its clipping by a plane (Sutherland and Hodgman, 1974).

use super::math::{Real, Vec3, ZERO};

/// Up to `N` points in order. Any more are dropped.
#[derive(Clone, Copy)]
pub struct Polygon<const N: usize> {
    corners: [Vec3; N],
    count: usize,
}

impl<const N: usize> Polygon<N> {
    pub const EMPTY: Self = Self { corners: [Vec3::ZERO; N], count: 0 };

    #[inline]
    pub fn corners(&self) -> &[Vec3] {
        &self.corners[..self.count]
    }

    #[inline]
    pub fn push(&mut self, corner: Vec3) {
        if self.count < N {
            self.corners[self.count] = corner;
            self.count += 1;
        }
    }

    /// Keeps the part where the linear function `outside` is not positive. A corner where it is within `slack` of
    /// zero stays as it is, so that edges which coincide make no new corners. Two corners are a segment.
    #[inline]
    pub fn clip(&mut self, slack: Real, outside: impl Fn(Vec3) -> Real) {
        if self.corners().iter().all(|&corner| outside(corner) <= slack) {
            return;
        }
        let whole = *self;
        self.count = 0;
        let mut from = whole.corners[whole.count - 1];
        let mut before = outside(from);
        for (index, &to) in whole.corners().iter().enumerate() {
            let after = outside(to);
            let crosses = (before > slack && after < ZERO) || (before < ZERO && after > slack);
            if crosses && index + whole.count > 2 {
                self.push(from + (to - from) * (before / (before - after)));
            }
            if after <= slack {
                self.push(to);
            }
            (from, before) = (to, after);
        }
    }
}

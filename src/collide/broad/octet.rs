//! Eight boxes, laid out to be tested at once.

use super::math::widths::overlapping_lanes;
use super::math::{Aabb, DIMENSIONS, Guide, HUGE, Queue, Real, clamp, max, min, real, to_f64};

/// The boxes in an [`Octet`].
pub const WIDTH: usize = 8;

/// Boxes are taken to lie within this either way, so that not even a box around all of space meets an empty one.
pub const FAR: Real = real(to_f64(HUGE) / 4.0);

/// The part of a caller's box that lies within [`FAR`], or an empty box if that has no points.
#[inline(always)]
pub fn confined<const D: usize>(bounds: &Aabb<D>) -> Aabb<D> {
    let usual = |i: usize| (-FAR <= bounds.min[i]) & (bounds.min[i] <= bounds.max[i]) & (bounds.max[i] <= FAR);
    if (0..D).fold(true, |all, i| all & usual(i)) { *bounds } else { cut_down(bounds) }
}

#[cold]
fn cut_down<const D: usize>(bounds: &Aabb<D>) -> Aabb<D> {
    if (0..D).all(|i| bounds.min[i] <= bounds.max[i]) {
        Aabb { min: bounds.min.map(|x| clamp(x, -FAR, FAR)), max: bounds.max.map(|x| clamp(x, -FAR, FAR)) }
    } else {
        Aabb::EMPTY
    }
}

/// Eight boxes, each of them [`confined`].
#[derive(Clone, Copy)]
#[repr(align(32))]
pub struct Octet<const D: usize> {
    min: [[Real; WIDTH]; D],
    max: [[Real; WIDTH]; D],
}

impl<const D: usize> Octet<D> {
    pub const EMPTY: Self =
        Self { min: [[Aabb::<D>::EMPTY.min[0]; WIDTH]; D], max: [[Aabb::<D>::EMPTY.max[0]; WIDTH]; D] };

    #[inline(always)]
    pub fn get(&self, lane: usize) -> Aabb<D> {
        let mut bounds = Aabb::EMPTY;
        for i in 0..D {
            (bounds.min[i], bounds.max[i]) = (self.min[i][lane], self.max[i][lane]);
        }
        bounds
    }

    #[inline(always)]
    pub fn set(&mut self, lane: usize, bounds: &Aabb<D>) {
        for i in 0..D {
            (self.min[i][lane], self.max[i][lane]) = (bounds.min[i], bounds.max[i]);
        }
    }

    /// The least box around all eight.
    #[inline]
    pub fn bounds(&self) -> Aabb<D> {
        #[inline(always)]
        fn reduce([a, b, c, d, e, f, g, h]: [Real; WIDTH], pick: impl Fn(Real, Real) -> Real) -> Real {
            pick(pick(pick(a, e), pick(c, g)), pick(pick(b, f), pick(d, h)))
        }
        let mut bounds = Aabb::EMPTY;
        for i in 0..D {
            (bounds.min[i], bounds.max[i]) = (reduce(self.min[i], min), reduce(self.max[i], max));
        }
        bounds
    }

    /// The lanes whose boxes overlap a [`confined`] one.
    #[inline(always)]
    pub fn overlapping(&self, bounds: &Aabb<D>) -> Bits {
        Bits(overlapping_lanes(&self.min, &self.max, &bounds.min, &bounds.max).into())
    }
}

impl Octet<DIMENSIONS> {
    /// The lanes whose boxes are within `limit`, to be taken nearest first.
    #[inline(always)]
    pub fn queue(&self, guide: &impl Guide, limit: Real) -> Queue {
        guide.queue(&self.min, &self.max, limit)
    }
}

/// The places of the set bits, from the lowest.
pub struct Bits(pub u64);

impl Iterator for Bits {
    type Item = usize;

    #[inline(always)]
    fn next(&mut self) -> Option<usize> {
        let place = std::num::NonZero::new(self.0)?.trailing_zeros();
        self.0 &= self.0 - 1;
        Some(place as usize)
    }
}

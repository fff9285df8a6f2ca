//! Axis-aligned boxes, in any dimension.

use std::array::from_fn;

use super::{DIMENSIONS, HALF, HUGE, Real, Vector, ZERO, max, min, real, turned_box};
use crate::wire::wire_struct;

/// An axis-aligned box with `D` axes.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Aabb<const D: usize = DIMENSIONS> {
    /// The lowest corner.
    pub min: [Real; D],
    /// The highest corner.
    pub max: [Real; D],
}

wire_struct!(Aabb { min, max });

impl<const D: usize> Aabb<D> {
    /// Overlaps nothing, and changes no union.
    pub const EMPTY: Self = Self { min: [HUGE; D], max: [real(-super::to_f64(HUGE)); D] };

    /// The least box around both.
    #[inline]
    #[must_use]
    pub fn union(&self, other: &Self) -> Self {
        Self { min: from_fn(|i| min(self.min[i], other.min[i])), max: from_fn(|i| max(self.max[i], other.max[i])) }
    }

    /// What the boxes share.
    #[inline]
    #[must_use]
    pub fn intersection(&self, other: &Self) -> Self {
        Self { min: from_fn(|i| max(self.min[i], other.min[i])), max: from_fn(|i| min(self.max[i], other.max[i])) }
    }

    /// Larger by `margin` on every side.
    #[inline]
    #[must_use]
    pub fn grown(&self, margin: Real) -> Self {
        Self { min: from_fn(|i| self.min[i] - margin), max: from_fn(|i| self.max[i] + margin) }
    }

    /// The space that the box covers as it moves by `travel`.
    #[inline]
    #[must_use]
    pub fn swept(&self, travel: [Real; D]) -> Self {
        Self {
            min: from_fn(|i| self.min[i] + min(travel[i], ZERO)),
            max: from_fn(|i| self.max[i] + max(travel[i], ZERO)),
        }
    }

    /// Whether the boxes share a point.
    #[inline]
    pub fn overlaps(&self, other: &Self) -> bool {
        (0..D).fold(true, |all, i| all & (self.min[i] <= other.max[i]) & (other.min[i] <= self.max[i]))
    }

    /// Whether `other` lies wholly inside.
    #[inline]
    pub fn contains(&self, other: &Self) -> bool {
        (0..D).fold(true, |all, i| all & (self.min[i] <= other.min[i]) & (other.max[i] <= self.max[i]))
    }
}

impl Aabb {
    /// The box that reaches `half` either way from `center`.
    #[inline]
    pub fn around(center: Vector, half: Vector) -> Self {
        Self { min: (center - half).to_array(), max: (center + half).to_array() }
    }

    /// The middle.
    #[inline]
    pub fn center(&self) -> Vector {
        (Vector::from_array(self.min) + Vector::from_array(self.max)) * HALF
    }

    /// Half the size along each axis.
    #[inline]
    pub fn half_extents(&self) -> Vector {
        (Vector::from_array(self.max) - Vector::from_array(self.min)) * HALF
    }

    /// The least box around this one once it is taken out of the frame `pose`.
    #[inline]
    #[must_use]
    pub fn transformed(&self, pose: &super::Pose) -> Self {
        let (center, reach) = turned_box(pose.rotation, self.center(), self.half_extents());
        Self::around(pose.position + center, reach)
    }
}

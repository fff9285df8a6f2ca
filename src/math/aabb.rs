//! Axis-aligned boxes, in any dimension.

use std::array::from_fn;

use super::{HALF, HUGE, Real, Vec3, ZERO, max, min, real};

/// An axis-aligned box with `D` axes.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Aabb<const D: usize = 3> {
    /// The lowest corner.
    pub min: [Real; D],
    /// The highest corner.
    pub max: [Real; D],
}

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
    pub fn around(center: Vec3, half: Vec3) -> Self {
        Self { min: (center - half).to_array(), max: (center + half).to_array() }
    }

    /// The middle.
    #[inline]
    pub fn center(&self) -> Vec3 {
        (Vec3::from_array(self.min) + Vec3::from_array(self.max)) * HALF
    }

    /// Half the size along each axis.
    #[inline]
    pub fn half_extents(&self) -> Vec3 {
        (Vec3::from_array(self.max) - Vec3::from_array(self.min)) * HALF
    }

    /// The least box around this one once it is taken out of the frame `pose`.
    #[inline]
    #[must_use]
    pub fn transformed(&self, pose: &super::Pose) -> Self {
        let (axes, half) = (super::Mat3::from_quat(pose.rotation), self.half_extents());
        let reach = axes.x_axis.abs() * half.x + axes.y_axis.abs() * half.y + axes.z_axis.abs() * half.z;
        Self::around(pose.position + axes * self.center(), reach)
    }
}

//! Scaled and mirrored instances of shapes.
//!
//! A scale is a mirror `M` times a stretch `S`. For a child with the rotation `R`, `M S R = (M R M) M (Rᵀ S R)`. So the
//! child turns by `M R M`, and takes a scale of its own if `Rᵀ S R` is diagonal. If it is not, the child is sheared.

use super::math::tolerance::SAME_SCALE;
use super::math::{DIMENSIONS, ONE, Pose, Real, Rotation, Vector, ZERO, largest, real};
use super::{Child, Shape, axes_of, mirrored};
use crate::{Error, Result, float_mode};

const LEAST_SCALE: Real = real(1e-3);
const GREATEST_SCALE: Real = real(1e3);

impl Shape {
    /// The shape stretched about its origin by a factor along each axis. A negative factor mirrors it.
    ///
    /// The result is exact. A sphere, circle or capsule must be scaled alike on all axes, and a cylinder alike on X and
    /// Z: anything else is refused. A mesh or height field shares its data with the original. They and chains keep their
    /// front sides, and the indices that their triangles and segments are reported under. A one-way direction follows
    /// as the normal of a face does.
    ///
    /// In a compound, a box that the scale would shear becomes a hull or polygon. Hulls, polygons and chains can be
    /// sheared too, and any other such child is refused.
    pub fn scaled(&self, scale: Vector) -> Result<Self> {
        float_mode::standard(|| {
            check_scale(scale, "")?;
            if scale == Vector::splat(ONE) { Ok(self.clone()) } else { self.rescale(scale) }
        })
    }
}

impl Child {
    pub(super) fn scaled(&self, scale: Vector) -> Result<Self> {
        let (Pose { position, rotation }, size) = (self.pose, scale.abs());
        // Each axis of the child is stretched by the factor of the compound's axis that it lies most nearly along.
        let factor = |axis: Vector| size[(0..DIMENSIONS).find(|&i| axis[i].abs() == largest(axis)).unwrap_or(0)];
        let is_unsheared = |axis: Vector| largest(axis * size - axis * factor(axis)) <= largest(size) * SAME_SCALE;
        let axes = axes_of(rotation);
        let (shape, rotation) = if axes.into_iter().all(is_unsheared) {
            let signs = Vector::from_array(scale.to_array().map(|factor| if factor < ZERO { -ONE } else { ONE }));
            (self.shape.scaled(Vector::from_array(axes.map(factor)) * signs)?, mirrored(rotation, signs))
        } else {
            (self.shape.sheared(rotation, scale)?, Rotation::IDENTITY)
        };
        Ok(Self { shape, pose: Pose { position: position * scale, rotation }, ..*self })
    }
}

pub(super) fn is_same(a: Real, b: Real) -> bool {
    (a - b).abs() <= a * SAME_SCALE
}

pub(super) fn refusal(scale: Vector, rule: impl std::fmt::Display) -> Error {
    let factors = scale.to_array().map(|factor| factor.to_string());
    Error::invalid("scale", format_args!("[{}]", factors.join(", ")), rule)
}

pub(super) fn is_instance_scale(scale: Vector) -> bool {
    scale.to_array().iter().all(|factor| (LEAST_SCALE..=GREATEST_SCALE).contains(&factor.abs()))
}

pub(super) fn check_scale(scale: Vector, note: &str) -> Result<()> {
    if is_instance_scale(scale) {
        return Ok(());
    }
    Err(refusal(scale, format_args!("from {LEAST_SCALE} to {GREATEST_SCALE} in size on each axis{note}")))
}

//! A body's own centre of mass and inertia, in 2D.

use super::super::engine::{MassOverride, Vec2};
use super::super::{Scalar, ZERO, to_real, to_scalar};
use super::vector::CaromVec2;
use crate::ffi::result::{Failure, Outcome};
use crate::ffi::values::{CaromBool, truth};

/// Takes the place of what a dynamic body's shape says about its mass.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct CaromMassOverride {
    /// Whether `center` is used.
    pub has_center: CaromBool,
    /// Whether `inertia` is used.
    pub has_inertia: CaromBool,
    /// The centre of mass, in the shape's frame and near the shape. Moving it does not change the inertia.
    pub center: CaromVec2,
    /// The moment of inertia about the centre of mass. A later change of mass scales it.
    pub inertia: Scalar,
}

impl From<MassOverride> for CaromMassOverride {
    fn from(given: MassOverride) -> Self {
        Self {
            has_center: given.center.is_some().into(),
            has_inertia: given.inertia.is_some().into(),
            center: given.center.unwrap_or(Vec2::ZERO).into(),
            inertia: given.inertia.map_or(ZERO, to_scalar),
        }
    }
}

impl TryFrom<CaromMassOverride> for MassOverride {
    type Error = Failure;

    fn try_from(given: CaromMassOverride) -> Outcome<Self> {
        Ok(Self {
            center: truth("has_center", given.has_center)?.then(|| given.center.into()),
            inertia: truth("has_inertia", given.has_inertia)?.then(|| to_real(given.inertia)),
        })
    }
}

//! A body's own centre of mass and inertia, in 3D.

use super::super::engine::{MassOverride, Vec3};
use super::vector::{CaromQuat, CaromVec3};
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
    pub center: CaromVec3,
    /// The principal moments of inertia about the centre of mass. None may be more than the sum of the other two. A
    /// later change of mass scales them.
    pub inertia: CaromVec3,
    /// The rotation from the frame of those moments to the shape's.
    pub inertia_axes: CaromQuat,
}

impl From<MassOverride> for CaromMassOverride {
    fn from(given: MassOverride) -> Self {
        Self {
            has_center: given.center.is_some().into(),
            has_inertia: given.inertia.is_some().into(),
            center: given.center.unwrap_or(Vec3::ZERO).into(),
            inertia: given.inertia.unwrap_or(Vec3::ZERO).into(),
            inertia_axes: given.inertia_axes.into(),
        }
    }
}

impl TryFrom<CaromMassOverride> for MassOverride {
    type Error = Failure;

    fn try_from(given: CaromMassOverride) -> Outcome<Self> {
        let has_inertia = truth("has_inertia", given.has_inertia)?;
        Ok(Self {
            center: truth("has_center", given.has_center)?.then(|| given.center.into()),
            inertia: has_inertia.then(|| given.inertia.into()),
            inertia_axes: if has_inertia { given.inertia_axes.into() } else { Self::default().inertia_axes },
        })
    }
}

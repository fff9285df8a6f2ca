//! A body's own mass properties, and conveyors.

use super::call;
use super::vector::{CaromQuat, CaromVec3};
use crate::ffi::body::CaromBody;
use crate::ffi::engine::{BodyId, MassOverride, SurfaceVelocity, Vec3};
use crate::ffi::pointer::Out;
use crate::ffi::result::{CaromResult, Failure, Outcome};
use crate::ffi::values::{CaromBool, truth};
use crate::ffi::world::CaromWorld;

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

/// How a body's surface slides over the body itself, like a conveyor belt or a turntable. Only friction feels it.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct CaromSurfaceVelocity {
    /// In the shape's frame.
    pub linear: CaromVec3,
    /// In the shape's frame, about the point that the body turns about.
    pub angular: CaromVec3,
}

impl From<SurfaceVelocity> for CaromSurfaceVelocity {
    fn from(velocity: SurfaceVelocity) -> Self {
        Self { linear: velocity.linear.into(), angular: velocity.angular.into() }
    }
}

impl From<CaromSurfaceVelocity> for SurfaceVelocity {
    fn from(velocity: CaromSurfaceVelocity) -> Self {
        Self { linear: velocity.linear.into(), angular: velocity.angular.into() }
    }
}

/// Gets what takes the place of the centre of mass and inertia of a body's shape, at its present mass.
#[unsafe(export_name = symbol!("body_get_mass_override"))]
pub extern "C" fn carom_body_get_mass_override(
    world: CaromWorld,
    body: CaromBody,
    mass_override: Out<CaromMassOverride>,
) -> CaromResult {
    call(|| mass_override.put("mass_override", world.view(body, |body| body.mass_override().into())?))
}

/// Replaces a body's centre of mass or inertia. Its shape stays where it is, and each point keeps its velocity.
#[unsafe(export_name = symbol!("body_set_mass_override"))]
pub extern "C" fn carom_body_set_mass_override(
    world: CaromWorld,
    body: CaromBody,
    mass_override: CaromMassOverride,
) -> CaromResult {
    call(|| world.write(|world| Ok(world.set_mass_override(BodyId::from_bits(body), &mass_override.try_into()?)?)))
}

/// Gets how a body's surface slides.
#[unsafe(export_name = symbol!("body_get_surface_velocity"))]
pub extern "C" fn carom_body_get_surface_velocity(
    world: CaromWorld,
    body: CaromBody,
    velocity: Out<CaromSurfaceVelocity>,
) -> CaromResult {
    call(|| velocity.put("velocity", world.view(body, |body| body.surface_velocity().into())?))
}

/// Changes how a body's surface slides.
#[unsafe(export_name = symbol!("body_set_surface_velocity"))]
pub extern "C" fn carom_body_set_surface_velocity(
    world: CaromWorld,
    body: CaromBody,
    velocity: CaromSurfaceVelocity,
) -> CaromResult {
    call(|| world.edit(|world| world.set_surface_velocity(BodyId::from_bits(body), velocity.into())))
}

//! A body's own mass properties, and conveyors.

use super::call;
use super::dimension::mass::CaromMassOverride;
use super::engine::{BodyId, SurfaceVelocity};
use super::objects::body::CaromBody;
use super::objects::world::CaromWorld;
use super::vector::{CaromSpin, CaromVector, from_spin, to_spin};
use crate::ffi::pointer::Out;
use crate::ffi::result::CaromResult;

/// How a body's surface slides over the body itself, like a conveyor belt or a turntable. Only friction feels it.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct CaromSurfaceVelocity {
    /// In the shape's frame.
    pub linear: CaromVector,
    /// In the shape's frame, about the point that the body turns about.
    /// In 2D: Counter-clockwise, about the point that the body turns about.
    pub angular: CaromSpin,
}

impl From<SurfaceVelocity> for CaromSurfaceVelocity {
    fn from(velocity: SurfaceVelocity) -> Self {
        Self { linear: velocity.linear.into(), angular: from_spin(velocity.angular) }
    }
}

impl From<CaromSurfaceVelocity> for SurfaceVelocity {
    fn from(velocity: CaromSurfaceVelocity) -> Self {
        Self { linear: velocity.linear.into(), angular: to_spin(velocity.angular) }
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

//! Forces, torques and impulses.

use super::call;
use super::engine::BodyId;
use super::objects::body::CaromBody;
use super::objects::world::CaromWorld;
use super::vector::{CaromSpin, CaromVector, to_spin};
use crate::ffi::result::CaromResult;

/// Adds a force that acts through the centre of mass for the whole of the next tick. Like the other `apply` calls, it
/// takes world axes, needs a dynamic body, and wakes it.
#[unsafe(export_name = symbol!("body_apply_force"))]
pub extern "C" fn carom_body_apply_force(world: CaromWorld, body: CaromBody, force: CaromVector) -> CaromResult {
    call(|| world.edit(|world| world.apply_force(BodyId::from_bits(body), force.into())))
}

/// Adds a force that acts at a point of the world for the next tick. Its torque is taken from where the body is now.
#[unsafe(export_name = symbol!("body_apply_force_at"))]
pub extern "C" fn carom_body_apply_force_at(
    world: CaromWorld,
    body: CaromBody,
    force: CaromVector,
    point: CaromVector,
) -> CaromResult {
    call(|| world.edit(|world| world.apply_force_at(BodyId::from_bits(body), force.into(), point.into())))
}

/// Adds a torque that acts for the whole of the next tick.
#[unsafe(export_name = symbol!("body_apply_torque"))]
pub extern "C" fn carom_body_apply_torque(world: CaromWorld, body: CaromBody, torque: CaromSpin) -> CaromResult {
    call(|| world.edit(|world| world.apply_torque(BodyId::from_bits(body), to_spin(torque))))
}

/// Changes the momentum at once, by an impulse through the centre of mass.
#[unsafe(export_name = symbol!("body_apply_impulse"))]
pub extern "C" fn carom_body_apply_impulse(world: CaromWorld, body: CaromBody, impulse: CaromVector) -> CaromResult {
    call(|| world.edit(|world| world.apply_impulse(BodyId::from_bits(body), impulse.into())))
}

/// Applies an impulse at a point of the world.
#[unsafe(export_name = symbol!("body_apply_impulse_at"))]
pub extern "C" fn carom_body_apply_impulse_at(
    world: CaromWorld,
    body: CaromBody,
    impulse: CaromVector,
    point: CaromVector,
) -> CaromResult {
    call(|| world.edit(|world| world.apply_impulse_at(BodyId::from_bits(body), impulse.into(), point.into())))
}

/// Changes the angular momentum at once.
#[unsafe(export_name = symbol!("body_apply_angular_impulse"))]
pub extern "C" fn carom_body_apply_angular_impulse(
    world: CaromWorld,
    body: CaromBody,
    impulse: CaromSpin,
) -> CaromResult {
    call(|| world.edit(|world| world.apply_angular_impulse(BodyId::from_bits(body), to_spin(impulse))))
}

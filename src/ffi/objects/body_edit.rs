//! The edits to a body that have no number in them.

use super::body::{BODY_TYPES, CaromAxes, CaromBody, CaromBodyType, CaromReports, to_reports};
use super::dimension::to_locks;
use super::engine::{BodyId, Filter};
use super::material::{CaromMaterial, material_id};
use super::shape::CaromShape;
use super::world::CaromWorld;
use crate::ffi::guard::call;
use crate::ffi::pointer::Out;
use crate::ffi::result::CaromResult;
use crate::ffi::values::{CaromBool, truth};

/// Wakes a body, and those that rest with it.
#[unsafe(export_name = symbol!("body_wake"))]
pub extern "C" fn carom_body_wake(world: CaromWorld, body: CaromBody) -> CaromResult {
    call(|| world.edit(|world| world.wake(BodyId::from_bits(body))))
}

/// Frees a body that has stuck, at its carrier's velocity, and makes it no longer sticky. It does nothing to a body
/// that has not stuck.
#[unsafe(export_name = symbol!("body_unstick"))]
pub extern "C" fn carom_body_unstick(world: CaromWorld, body: CaromBody) -> CaromResult {
    call(|| world.edit(|world| world.unstick(BodyId::from_bits(body))))
}

/// Gives a body a named material, or `CAROM_MATERIAL_NONE` to use its own surface.
#[unsafe(export_name = symbol!("body_set_material"))]
pub extern "C" fn carom_body_set_material(world: CaromWorld, body: CaromBody, material: CaromMaterial) -> CaromResult {
    call(|| {
        let material = material_id("material", material)?;
        world.edit(|world| world.set_body_material(BodyId::from_bits(body), material))
    })
}

/// Changes which bodies a body meets. Two meet when each one's `mask` has a bit of the other's `layers`.
#[unsafe(export_name = symbol!("body_set_filter"))]
pub extern "C" fn carom_body_set_filter(world: CaromWorld, body: CaromBody, layers: u32, mask: u32) -> CaromResult {
    call(|| world.edit(|world| world.set_filter(BodyId::from_bits(body), Filter { layers, mask })))
}

/// Changes the caller's own number on a body.
#[unsafe(export_name = symbol!("body_set_user_data"))]
pub extern "C" fn carom_body_set_user_data(world: CaromWorld, body: CaromBody, user_data: u64) -> CaromResult {
    call(|| world.edit(|world| world.set_user_data(BodyId::from_bits(body), user_data)))
}

/// Changes what moves a body. One that becomes static stops. One that is no longer dynamic keeps its mass, locks and
/// projectile flag for when it is again, but loses its stickiness, cosmetic spin and thrower.
#[unsafe(export_name = symbol!("body_set_type"))]
pub extern "C" fn carom_body_set_type(world: CaromWorld, body: CaromBody, body_type: CaromBodyType) -> CaromResult {
    call(|| {
        world
            .write(|world| Ok(world.set_body_type(BodyId::from_bits(body), BODY_TYPES.value("body_type", body_type)?)?))
    })
}

/// Gives a body another shape, at the same pose and with the same mass. What had stuck to it comes loose.
#[unsafe(export_name = symbol!("body_set_shape"))]
pub extern "C" fn carom_body_set_shape(world: CaromWorld, body: CaromBody, shape: CaromShape) -> CaromResult {
    call(|| world.write(|world| Ok(world.set_shape(BodyId::from_bits(body), &*shape.get()?)?)))
}

/// Changes the axes on which a dynamic body is held. It stops at once on those.
/// In 2D: Changes the axes on which a dynamic body is held: it moves along X and Y, and turns about Z. It stops at once
/// on those.
#[unsafe(export_name = symbol!("body_set_locks"))]
pub extern "C" fn carom_body_set_locks(
    world: CaromWorld,
    body: CaromBody,
    linear_locks: CaromAxes,
    angular_locks: CaromAxes,
) -> CaromResult {
    call(|| world.write(|world| Ok(world.set_locks(BodyId::from_bits(body), to_locks(linear_locks, angular_locks)?)?)))
}

/// Changes whether a dynamic body is swept against everything. One that is not is no longer sticky.
#[unsafe(export_name = symbol!("body_set_projectile"))]
pub extern "C" fn carom_body_set_projectile(world: CaromWorld, body: CaromBody, projectile: CaromBool) -> CaromResult {
    call(|| world.write(|world| Ok(world.set_projectile(BodyId::from_bits(body), truth("projectile", projectile)?)?)))
}

/// Takes a body out of the simulation, or puts it back. While it is out it meets nothing and does not move, but it
/// keeps its velocities, and can be read and edited.
#[unsafe(export_name = symbol!("body_set_enabled"))]
pub extern "C" fn carom_body_set_enabled(world: CaromWorld, body: CaromBody, enabled: CaromBool) -> CaromResult {
    call(|| world.write(|world| Ok(world.set_enabled(BodyId::from_bits(body), truth("enabled", enabled)?)?)))
}

/// Changes the events that a body asks for. Asking for contacts wakes it, and those that it already has begin with the
/// next tick.
#[unsafe(export_name = symbol!("body_set_reports"))]
pub extern "C" fn carom_body_set_reports(world: CaromWorld, body: CaromBody, reports: CaromReports) -> CaromResult {
    call(|| world.write(|world| Ok(world.set_reports(BodyId::from_bits(body), to_reports(reports)?)?)))
}

/// Lets a body sleep, or keeps it awake with those that rest with it.
#[unsafe(export_name = symbol!("body_set_can_sleep"))]
pub extern "C" fn carom_body_set_can_sleep(world: CaromWorld, body: CaromBody, can_sleep: CaromBool) -> CaromResult {
    call(|| world.write(|world| Ok(world.set_can_sleep(BodyId::from_bits(body), truth("can_sleep", can_sleep)?)?)))
}

/// Stops a body and puts it to sleep where it is, even in the air. The next tick wakes it if it touches a dynamic body
/// that was not put to sleep with it, or anything that moves.
#[unsafe(export_name = symbol!("body_put_to_sleep"))]
pub extern "C" fn carom_body_put_to_sleep(world: CaromWorld, body: CaromBody) -> CaromResult {
    call(|| world.edit(|world| world.put_to_sleep(BodyId::from_bits(body))))
}

/// Makes two bodies pass through each other until either is removed, or undoes that.
#[unsafe(export_name = symbol!("world_set_pair_ignored"))]
pub extern "C" fn carom_world_set_pair_ignored(
    world: CaromWorld,
    a: CaromBody,
    b: CaromBody,
    ignored: CaromBool,
) -> CaromResult {
    let [a, b] = [a, b].map(BodyId::from_bits);
    call(|| world.write(|world| Ok(world.set_pair_ignored(a, b, truth("ignored", ignored)?)?)))
}

/// Gets whether `carom_world_set_pair_ignored` has made two bodies pass through each other.
#[unsafe(export_name = symbol!("world_get_pair_ignored"))]
pub extern "C" fn carom_world_get_pair_ignored(
    world: CaromWorld,
    a: CaromBody,
    b: CaromBody,
    ignored: Out<CaromBool>,
) -> CaromResult {
    let [a, b] = [a, b].map(BodyId::from_bits);
    call(|| world.read(|world| ignored.put("ignored", world.is_pair_ignored(a, b)?.into())))
}

//! Portable snapshots, body records and commands.

use super::body::CaromBody;
use super::engine::{BodyId, World};
use super::shape::CaromShape;
use super::world::CaromWorld;
use crate::Origin;
use crate::ffi::bytes::{CaromBuffer, given};
use crate::ffi::guard::call;
use crate::ffi::pointer::{Out, slice};
use crate::ffi::result::CaromResult;
use crate::ffi::values::{CaromBool, truth};

/// # Safety
///
/// As for [`given`].
unsafe fn take(
    world: CaromWorld,
    (bytes, length): (*const u8, usize),
    use_them: fn(&mut World, &[u8]) -> crate::Result<Origin>,
) -> CaromResult {
    call(|| {
        // SAFETY: the caller vouches for it.
        let bytes = unsafe { given("bytes", bytes, length) }?;
        world.edit(|world| use_them(world, bytes).map(drop))
    })
}

/// Writes all of a world to a buffer, as bytes that restore on any platform. They name the level, and each shape that
/// is not a primitive, by its hash, so they do not grow with either.
#[unsafe(export_name = symbol!("world_save_portable"))]
pub extern "C" fn carom_world_save_portable(world: CaromWorld, buffer: CaromBuffer) -> CaromResult {
    call(|| buffer.fill(|| world.read(|world| Ok(world.save_portable()))))
}

/// Replaces all the state with a portable snapshot, and raises no events. The world must have the same level, and each
/// named shape, on a body or from `carom_world_offer_shape`.
///
/// A body or joint whose key is already in the world keeps its handle and user data. The rest get new handles: find
/// them by key. `carom_data_get_info` tells whether the data is from another simulation version.
#[unsafe(export_name = symbol!("world_restore_portable"))]
pub unsafe extern "C" fn carom_world_restore_portable(
    world: CaromWorld,
    bytes: *const u8,
    length: usize,
) -> CaromResult {
    // SAFETY: the caller gives the length of its bytes.
    unsafe { take(world, (bytes, length), World::restore_portable) }
}

/// Writes the exact records of some bodies to a buffer: their definitions, motion, contacts, timers and joints. Another
/// world that takes them gets the same path for as long as they touch only each other, static bodies and steadily
/// moving kinematic ones.
#[unsafe(export_name = symbol!("world_save_bodies"))]
pub unsafe extern "C" fn carom_world_save_bodies(
    world: CaromWorld,
    bodies: *const CaromBody,
    count: usize,
    buffer: CaromBuffer,
) -> CaromResult {
    call(|| {
        // SAFETY: the caller gives the length of its array.
        let bodies: Vec<_> =
            unsafe { slice("bodies", bodies, count, 1 << 25) }?.iter().copied().map(BodyId::from_bits).collect();
        buffer.fill(|| world.read(|world| Ok(world.save_bodies(&bodies)?)))
    })
}

/// Makes or replaces the bodies of some records, whatever the tick. One that is replaced keeps its handle, user data
/// and reports, and what rested on it wakes. Contacts and joints with bodies that this world lacks are left out.
#[unsafe(export_name = symbol!("world_restore_bodies"))]
pub unsafe extern "C" fn carom_world_restore_bodies(world: CaromWorld, bytes: *const u8, length: usize) -> CaromResult {
    // SAFETY: the caller gives the length of its bytes.
    unsafe { take(world, (bytes, length), World::restore_bodies) }
}

/// Keeps a hull, mesh, height field or compound that no body may have yet, so that snapshots, records and commands from
/// elsewhere can name it.
/// In 2D: Keeps a shape that no body may have yet, so that snapshots, records and commands from elsewhere can name it.
#[unsafe(export_name = symbol!("world_offer_shape"))]
pub extern "C" fn carom_world_offer_shape(world: CaromWorld, shape: CaromShape) -> CaromResult {
    call(|| shape.get().and_then(|shape| world.change(|world| world.offer_shape(&shape))))
}

/// Undoes `carom_world_offer_shape`.
#[unsafe(export_name = symbol!("world_withdraw_shape"))]
pub extern "C" fn carom_world_withdraw_shape(world: CaromWorld, shape: CaromShape) -> CaromResult {
    call(|| shape.get().and_then(|shape| world.change(|world| world.withdraw_shape(&shape))))
}

/// Takes the static bodies as they now stand for the level. A portable snapshot names the level by its hash, and holds
/// only the static bodies that have been made, edited or removed since.
///
/// The first step does this if nothing has. Call it after loading another level, which also frees the old one.
#[unsafe(export_name = symbol!("world_mark_level"))]
pub extern "C" fn carom_world_mark_level(world: CaromWorld) -> CaromResult {
    call(|| world.change(World::mark_level))
}

/// Gets a hash of the level: the key, shape, pose and properties of each of its bodies, but for user data and reports.
/// A portable snapshot needs a world that has the same one.
#[unsafe(export_name = symbol!("world_get_level_hash"))]
pub extern "C" fn carom_world_get_level_hash(world: CaromWorld, hash: Out<u64>) -> CaromResult {
    call(|| world.read(|world| hash.put("hash", world.level_hash())))
}

/// Starts or stops keeping each call that changes the world, for `carom_world_take_commands`.
#[unsafe(export_name = symbol!("world_capture_commands"))]
pub extern "C" fn carom_world_capture_commands(world: CaromWorld, is_on: CaromBool) -> CaromResult {
    call(|| truth("is_on", is_on).and_then(|is_on| world.change(|world| world.capture_commands(is_on))))
}

/// Writes the calls since this was last called to a buffer, with the present tick. Call it just before each step. A
/// world that starts the same, and applies them before each of its steps, has the same hash on every tick.
#[unsafe(export_name = symbol!("world_take_commands"))]
pub extern "C" fn carom_world_take_commands(world: CaromWorld, buffer: CaromBuffer) -> CaromResult {
    call(|| buffer.fill(|| world.write(|world| Ok(world.take_commands()?))))
}

/// Makes the calls of a list of commands, whatever its tick. If one is refused, none is made.
///
/// Commands can do anything to a world, so a server should not take them from a player that it does not trust.
#[unsafe(export_name = symbol!("world_apply_commands"))]
pub unsafe extern "C" fn carom_world_apply_commands(world: CaromWorld, bytes: *const u8, length: usize) -> CaromResult {
    // SAFETY: the caller gives the length of its bytes.
    unsafe { take(world, (bytes, length), World::apply_commands) }
}

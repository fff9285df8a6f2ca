//! Making recordings, playing them, and comparing them.

use parking_lot::Mutex;

use super::engine::math::DIMENSIONS;
use super::engine::{Player, World, diff};
use super::world::CaromWorld;
use crate::ffi::bytes::{CaromBuffer, given};
use crate::ffi::difference::CaromDifference;
use crate::ffi::guard::call;
use crate::ffi::pointer::{Growable, Out, check_size, put_sized, require};
use crate::ffi::result::{CaromResult, Outcome};
use crate::ffi::table::{Kind, Table};
use crate::ffi::values::CaromBool;

/// Plays a recording back into a world.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct CaromPlayer {
    /// Opaque. 0 is the null handle.
    pub id: u64,
}

/// One step of a recording. It may grow.
#[derive(Clone, Copy, Default)]
#[repr(C)]
pub struct CaromPlayed {
    /// The world's tick after it.
    pub tick: u64,
    /// The state hash that the recorded world had then.
    pub recorded_hash: u64,
    /// The one that this replay got.
    pub hash: u64,
    /// Whether there was a step left. If not, the other fields are zero.
    pub has_stepped: CaromBool,
    /// Whether a later rollback stepped this tick again. Leave these out to see only what finally happened.
    pub is_undone: CaromBool,
}

impl Growable for CaromPlayed {
    const LEAST_SIZE: usize = size_of::<Self>();
}

static PLAYERS: Table<Mutex<Player>> = Table::new(Kind::Player, Some(DIMENSIONS));

/// Starts a recording from the world as it is, in the place of any other. It holds its own shapes, and every call that
/// changes the world, restores included.
#[unsafe(export_name = symbol!("world_start_recording"))]
pub extern "C" fn carom_world_start_recording(world: CaromWorld) -> CaromResult {
    call(|| world.change(World::start_recording))
}

/// Gets whether a world is being recorded. A recording stops by itself at 1 GiB, and what came before can still be
/// saved.
#[unsafe(export_name = symbol!("world_is_recording"))]
pub extern "C" fn carom_world_is_recording(world: CaromWorld, is_recording: Out<CaromBool>) -> CaromResult {
    call(|| world.read(|world| is_recording.put("is_recording", world.is_recording().into())))
}

/// Writes the recording so far to a buffer, for `carom replay`, `carom diff`, `carom view` or a player. It goes on.
#[unsafe(export_name = symbol!("world_save_recording"))]
pub extern "C" fn carom_world_save_recording(world: CaromWorld, buffer: CaromBuffer) -> CaromResult {
    call(|| buffer.fill(|| world.read(|world| Ok(world.recording()?))))
}

/// Ends the recording, and frees it.
#[unsafe(export_name = symbol!("world_stop_recording"))]
pub extern "C" fn carom_world_stop_recording(world: CaromWorld) -> CaromResult {
    call(|| world.change(World::stop_recording))
}

/// Checks a recording, and makes a player with its own copy of it. Destroy it with `carom_player_destroy`.
#[unsafe(export_name = symbol!("player_create"))]
pub unsafe extern "C" fn carom_player_create(bytes: *const u8, length: usize, player: Out<CaromPlayer>) -> CaromResult {
    call(|| {
        // SAFETY: the caller gives the length of its bytes.
        let bytes = unsafe { given("bytes", bytes, length) }?;
        PLAYERS.create(player.require("player")?, |id| CaromPlayer { id }, Player::new(bytes)?)
    })
}

/// Destroys a player.
#[unsafe(export_name = symbol!("player_destroy"))]
pub extern "C" fn carom_player_destroy(player: CaromPlayer) -> CaromResult {
    call(|| PLAYERS.remove(player.id))
}

/// Makes the recorded calls up to the next step, and takes that. The first call replaces all that is in the world, and
/// from then on nothing else may change it. `size` is `sizeof *played`.
#[unsafe(export_name = symbol!("player_step"))]
pub unsafe extern "C" fn carom_player_step(
    player: CaromPlayer,
    world: CaromWorld,
    played: *mut CaromPlayed,
    size: usize,
) -> CaromResult {
    call(|| {
        require("played", played).and(check_size::<CaromPlayed>("played", size))?;
        let step = PLAYERS.with(player.id, |player| world.write(|world| Ok(player.step(world)?)))?;
        let value = step.map_or(CaromPlayed::default(), |step| CaromPlayed {
            tick: step.tick,
            recorded_hash: step.recorded_hash,
            hash: step.hash,
            has_stepped: 1,
            is_undone: step.is_undone.into(),
        });
        // SAFETY: the caller gives the size of its struct.
        unsafe { put_sized("played", played, size, value) }
    })
}

/// Takes a player back to the start of its recording.
#[unsafe(export_name = symbol!("player_start_again"))]
pub extern "C" fn carom_player_start_again(player: CaromPlayer) -> CaromResult {
    call(|| PLAYERS.change(player.id, Player::start_again))
}

/// The first difference between two portable snapshots or recordings, and a line that tells of it.
pub fn compare(first: &[u8], second: &[u8]) -> Outcome<(CaromDifference, String)> {
    let Some(found) = diff(first, second)? else { return Ok(Default::default()) };
    let (key, is_in_body) = (found.body.unwrap_or(0), found.body.is_some().into());
    Ok((CaromDifference { tick: found.tick, key, is_found: 1, is_in_body }, found.to_string()))
}

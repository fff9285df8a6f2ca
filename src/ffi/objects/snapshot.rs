//! Snapshots in memory, rings of them, and the history that lag compensation keeps.

use parking_lot::Mutex;

use super::engine::math::DIMENSIONS;
use super::engine::{History, Snapshot, SnapshotRing};
use super::world::CaromWorld;
use crate::ffi::guard::call;
use crate::ffi::pointer::Out;
use crate::ffi::result::{CAROM_ERROR_NOT_FOUND, CaromResult, Failure, Outcome};
use crate::ffi::table::{Kind, Table};

/// All of a world at one moment, for rolling back. It keeps its shapes alive, and is never stored or sent.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct CaromSnapshot {
    /// Opaque. 0 is the null handle.
    pub id: u64,
}

/// The last few snapshots of a world. Once it is full and the world has stopped growing, it allocates nothing.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct CaromRing {
    /// Opaque. 0 is the null handle.
    pub id: u64,
}

/// The last few ticks of a world, with the real path of every body through each, for lag compensation.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct CaromHistory {
    /// Opaque. 0 is the null handle.
    pub id: u64,
}

static SNAPSHOTS: Table<Mutex<Snapshot>> = Table::new(Kind::Snapshot, Some(DIMENSIONS));
static RINGS: Table<Mutex<SnapshotRing>> = Table::new(Kind::Ring, Some(DIMENSIONS));
pub static HISTORIES: Table<Mutex<History>> = Table::new(Kind::History, Some(DIMENSIONS));

pub fn holds_no_tick() -> Failure {
    Failure::new(CAROM_ERROR_NOT_FOUND, "it holds no tick")
}

pub fn put_span(span: Option<(u64, u64)>, oldest: Out<u64>, newest: Out<u64>) -> Outcome {
    let (first, last) = span.ok_or_else(holds_no_tick)?;
    oldest.offer(first);
    newest.offer(last);
    Ok(())
}

/// Makes a copy of a world, which shares its shapes and its level, and takes the same body and joint handles. It is not
/// recorded, and captures no commands. Destroy it with `carom_world_destroy`.
#[unsafe(export_name = symbol!("world_clone"))]
pub extern "C" fn carom_world_clone(world: CaromWorld, copy: Out<CaromWorld>) -> CaromResult {
    call(|| copy.put_new("copy", || CaromWorld::new(world.read(|world| Ok(world.clone()))?)))
}

/// Saves all of a world in a new snapshot. Destroy it with `carom_snapshot_destroy`.
#[unsafe(export_name = symbol!("snapshot_create"))]
pub extern "C" fn carom_snapshot_create(world: CaromWorld, snapshot: Out<CaromSnapshot>) -> CaromResult {
    call(|| {
        SNAPSHOTS.create(
            snapshot.require("snapshot")?,
            |id| CaromSnapshot { id },
            world.read(|world| Ok(world.snapshot()))?,
        )
    })
}

/// Destroys a snapshot.
#[unsafe(export_name = symbol!("snapshot_destroy"))]
pub extern "C" fn carom_snapshot_destroy(snapshot: CaromSnapshot) -> CaromResult {
    call(|| SNAPSHOTS.remove(snapshot.id))
}

/// Saves a world in the memory of an earlier snapshot. It allocates only if the world has grown.
#[unsafe(export_name = symbol!("snapshot_save"))]
pub extern "C" fn carom_snapshot_save(snapshot: CaromSnapshot, world: CaromWorld) -> CaromResult {
    call(|| SNAPSHOTS.with(snapshot.id, |snapshot| world.look(|world| world.save(snapshot))))
}

/// Takes this world, or any other, back to a snapshot. It raises no events, and forgets those of the last tick.
///
/// The body and joint handles that were good then are good again, and no others. One that was made later is stale until
/// it is given out again: the same calls give the same handles, but other calls may give it to another body.
#[unsafe(export_name = symbol!("snapshot_restore"))]
pub extern "C" fn carom_snapshot_restore(snapshot: CaromSnapshot, world: CaromWorld) -> CaromResult {
    call(|| SNAPSHOTS.with(snapshot.id, |snapshot| world.change(|world| world.restore(snapshot))))
}

/// Gets the world's tick when a snapshot was saved.
#[unsafe(export_name = symbol!("snapshot_get_tick"))]
pub extern "C" fn carom_snapshot_get_tick(snapshot: CaromSnapshot, tick: Out<u64>) -> CaromResult {
    call(|| SNAPSHOTS.with(snapshot.id, |snapshot| tick.put("tick", snapshot.tick())))
}

/// Gets the bytes that saving or restoring a snapshot copies. Shapes, static bodies and the properties of bodies are
/// shared instead, until they are edited.
#[unsafe(export_name = symbol!("snapshot_get_byte_size"))]
pub extern "C" fn carom_snapshot_get_byte_size(snapshot: CaromSnapshot, bytes: Out<usize>) -> CaromResult {
    call(|| SNAPSHOTS.with(snapshot.id, |snapshot| bytes.put("bytes", snapshot.byte_size())))
}

/// Makes an empty ring for `capacity` snapshots, from 1 to 65,536. Destroy it with `carom_ring_destroy`.
#[unsafe(export_name = symbol!("ring_create"))]
pub extern "C" fn carom_ring_create(capacity: u32, ring: Out<CaromRing>) -> CaromResult {
    call(|| RINGS.create(ring.require("ring")?, |id| CaromRing { id }, SnapshotRing::new(capacity as usize)?))
}

/// Destroys a ring and its snapshots.
#[unsafe(export_name = symbol!("ring_destroy"))]
pub extern "C" fn carom_ring_destroy(ring: CaromRing) -> CaromResult {
    call(|| RINGS.remove(ring.id))
}

/// Saves a world under its tick. Any snapshot of that tick or a later one is of a future that was undone, and goes.
#[unsafe(export_name = symbol!("ring_save"))]
pub extern "C" fn carom_ring_save(ring: CaromRing, world: CaromWorld) -> CaromResult {
    call(|| RINGS.with(ring.id, |ring| world.look(|world| ring.save(world))))
}

/// Restores the snapshot of a tick, as `carom_snapshot_restore` does.
#[unsafe(export_name = symbol!("ring_restore"))]
pub extern "C" fn carom_ring_restore(ring: CaromRing, tick: u64, world: CaromWorld) -> CaromResult {
    call(|| RINGS.with(ring.id, |ring| world.edit(|world| ring.restore(tick, world))))
}

/// Gets the oldest tick and the newest, or fails with `CAROM_ERROR_NOT_FOUND` if it is empty. Either may be null.
#[unsafe(export_name = symbol!("ring_get_span"))]
pub extern "C" fn carom_ring_get_span(ring: CaromRing, oldest: Out<u64>, newest: Out<u64>) -> CaromResult {
    call(|| RINGS.with(ring.id, |ring| put_span(ring.span(), oldest, newest)))
}

/// Drops every snapshot of a ring.
#[unsafe(export_name = symbol!("ring_clear"))]
pub extern "C" fn carom_ring_clear(ring: CaromRing) -> CaromResult {
    call(|| RINGS.change(ring.id, SnapshotRing::clear))
}

/// Makes an empty history of `ticks` ticks, from 1 to 65,536. Destroy it with `carom_history_destroy`.
#[unsafe(export_name = symbol!("history_create"))]
pub extern "C" fn carom_history_create(ticks: u32, history: Out<CaromHistory>) -> CaromResult {
    call(|| HISTORIES.create(history.require("history")?, |id| CaromHistory { id }, History::new(ticks as usize)?))
}

/// Destroys a history.
#[unsafe(export_name = symbol!("history_destroy"))]
pub extern "C" fn carom_history_destroy(history: CaromHistory) -> CaromResult {
    call(|| HISTORIES.remove(history.id))
}

/// Keeps the tick that has just been stepped. Call it after each step, before any edit.
#[unsafe(export_name = symbol!("history_record"))]
pub extern "C" fn carom_history_record(history: CaromHistory, world: CaromWorld) -> CaromResult {
    call(|| HISTORIES.with(history.id, |history| world.read(|world| Ok(history.record(world)?))))
}

/// Gets the ticks at which it starts and ends, or fails with `CAROM_ERROR_NOT_FOUND` if it is empty. Either may be
/// null.
#[unsafe(export_name = symbol!("history_get_span"))]
pub extern "C" fn carom_history_get_span(history: CaromHistory, oldest: Out<u64>, newest: Out<u64>) -> CaromResult {
    call(|| HISTORIES.with(history.id, |history| put_span(history.span(), oldest, newest)))
}

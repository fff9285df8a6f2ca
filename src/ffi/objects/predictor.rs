//! Prediction and reconciliation.

use std::ffi::c_void;

use parking_lot::Mutex;

use super::engine::math::DIMENSIONS;
use super::engine::{EventStatus, Predictor, Receipt, World};
use super::world::CaromWorld;
use crate::ffi::bytes::{CaromBuffer, given};
use crate::ffi::guard::call;
use crate::ffi::pointer::{Growable, Out, Room, check_size, put_sized};
use crate::ffi::result::CaromResult;
use crate::ffi::table::{Kind, Table};
use crate::ffi::values::{CaromBool, Choices};

/// Steps a client's world ahead of the server, and keeps what it needs to go back.
///
/// The game edits the world as usual, and steps it with `carom_predictor_step`. Every call is kept, and made again
/// after a correction.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct CaromPredictor {
    /// Opaque. 0 is the null handle.
    pub id: u64,
}

/// What became of something from the server: a `CAROM_RECEIPT_*`.
pub type CaromReceipt = u32;
/// `carom_predictor_reconcile` will use it, once the world has reached its tick.
pub const CAROM_RECEIPT_ACCEPTED: CaromReceipt = 0;
/// It is from before the window, and was dropped.
pub const CAROM_RECEIPT_TOO_OLD: CaromReceipt = 1;
/// It is from more than a window ahead, and was dropped. Only a snapshot can bring a client that far on.
pub const CAROM_RECEIPT_TOO_EARLY: CaromReceipt = 2;

pub const RECEIPTS: Choices<Receipt> = Choices {
    names: "a CAROM_RECEIPT_*",
    all: &[
        (CAROM_RECEIPT_ACCEPTED, Receipt::Accepted),
        (CAROM_RECEIPT_TOO_OLD, Receipt::TooOld),
        (CAROM_RECEIPT_TOO_EARLY, Receipt::TooEarly),
    ],
};

/// What is known of a predicted event: a `CAROM_PREDICTED_*`.
pub type CaromEventStatus = u32;
/// It has been simulated for the first time. Play its sound.
pub const CAROM_PREDICTED_NEW: CaromEventStatus = 0;
/// It will not be cancelled: the server has given its body's state at a later tick, or its commands up to there, or the
/// event has left the window.
pub const CAROM_PREDICTED_CONFIRMED: CaromEventStatus = 1;
/// It did not happen again after a correction. Undo its effects.
pub const CAROM_PREDICTED_CANCELLED: CaromEventStatus = 2;

const STATUSES: Choices<EventStatus> = Choices {
    names: "a CAROM_PREDICTED_*",
    all: &[
        (CAROM_PREDICTED_NEW, EventStatus::New),
        (CAROM_PREDICTED_CONFIRMED, EventStatus::Confirmed),
        (CAROM_PREDICTED_CANCELLED, EventStatus::Cancelled),
    ],
};

/// What one reconciliation did. It may grow.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct CaromReconciliation {
    /// The tick that it went back to, if it did.
    pub rewound_to: u64,
    /// Whether it went back. If not, all that had come agreed with the prediction.
    pub has_rewound: CaromBool,
    /// The ticks that were stepped again.
    pub replayed_ticks: u32,
    /// Whether it jumped forward to a snapshot of a tick that the world had not reached.
    pub has_jumped: CaromBool,
    /// The bodies that it moved.
    pub corrections: u32,
    /// Calls that were refused this time, such as those on a removed body, and messages that had left the window.
    pub refused_calls: u32,
    /// States that were left out, since the world had no kinematic or dynamic body with their keys.
    pub unknown_bodies: u32,
}

impl Growable for CaromReconciliation {
    const LEAST_SIZE: usize = size_of::<Self>();
}

pub static PREDICTORS: Table<Mutex<Predictor>> = Table::new(Kind::Predictor, Some(DIMENSIONS));

/// Destroys a predictor. Its world goes on capturing commands until `carom_world_capture_commands` stops that.
#[unsafe(export_name = symbol!("predictor_destroy"))]
pub extern "C" fn carom_predictor_destroy(predictor: CaromPredictor) -> CaromResult {
    call(|| PREDICTORS.remove(predictor.id))
}

/// Forgets the past, and starts again from the world as it is. Call it after stepping or restoring the world by hand.
#[unsafe(export_name = symbol!("predictor_restart"))]
pub extern "C" fn carom_predictor_restart(predictor: CaromPredictor, world: CaromWorld) -> CaromResult {
    call(|| PREDICTORS.with(predictor.id, |predictor| world.change(|world| predictor.restart(world))))
}

/// Steps the world one tick, as `carom_world_step` does. Read the predictor's events instead of the world's.
#[unsafe(export_name = symbol!("predictor_step"))]
pub extern "C" fn carom_predictor_step(predictor: CaromPredictor, world: CaromWorld) -> CaromResult {
    call(|| PREDICTORS.with(predictor.id, |predictor| world.edit(|world| predictor.step(world))))
}

/// Writes the calls that came before the step from `tick` to a buffer, as `carom_world_take_commands` does.
#[unsafe(export_name = symbol!("predictor_save_commands"))]
pub extern "C" fn carom_predictor_save_commands(
    predictor: CaromPredictor,
    tick: u64,
    buffer: CaromBuffer,
) -> CaromResult {
    call(|| buffer.fill(|| PREDICTORS.with(predictor.id, |predictor| Ok(predictor.commands(tick)?))))
}

/// Takes a portable snapshot, body records, or a tick's commands from the server. Commands take the place of all that
/// the client did in that tick. It does no harm for any to come late, twice or out of order. `receipt` may be null.
#[unsafe(export_name = symbol!("predictor_receive"))]
pub unsafe extern "C" fn carom_predictor_receive(
    predictor: CaromPredictor,
    world: CaromWorld,
    bytes: *const u8,
    length: usize,
    receipt: Out<CaromReceipt>,
) -> CaromResult {
    call(|| {
        // SAFETY: the caller gives the length of its bytes.
        let bytes = unsafe { given("bytes", bytes, length) }?;
        let taken =
            PREDICTORS.with(predictor.id, |predictor| world.read(|world| Ok(predictor.receive(world, bytes)?)))?;
        receipt.offer(RECEIPTS.code(taken));
        Ok(())
    })
}

/// Compares what has come with what was predicted. If any of it is beyond the thresholds, goes back to its tick,
/// corrects the world, and makes the kept calls and steps again, up to the present.
///
/// Handles of bodies that were made since that tick may change: find those by key. `report` may be null, and `size` is
/// `sizeof *report`.
#[unsafe(export_name = symbol!("predictor_reconcile"))]
pub unsafe extern "C" fn carom_predictor_reconcile(
    predictor: CaromPredictor,
    world: CaromWorld,
    report: *mut CaromReconciliation,
    size: usize,
) -> CaromResult {
    // SAFETY: the caller gives the size of its struct.
    unsafe { carom_predictor_reconcile_with(predictor, world, None, std::ptr::null_mut(), report, size) }
}

/// The same as `carom_predictor_reconcile`, for a game that works out its own calls again, such as a character's moves.
///
/// `play` is called before each replayed step for which the server's commands have not come, with the tick that the
/// world is at. It may read and edit the world, for which other threads still wait. If it returns 1, its calls take the
/// place of the kept ones, and with 0 it should have made none. It must not unwind, step or restore the world, or use
/// this predictor or an object that another thread is using with this world. It may be null.
#[unsafe(export_name = symbol!("predictor_reconcile_with"))]
pub unsafe extern "C" fn carom_predictor_reconcile_with(
    predictor: CaromPredictor,
    world: CaromWorld,
    play: Option<unsafe extern "C" fn(context: *mut c_void, tick: u64) -> CaromBool>,
    context: *mut c_void,
    report: *mut CaromReconciliation,
    size: usize,
) -> CaromResult {
    let mut ask = |replayed: &mut World| {
        let tick = replayed.tick();
        // SAFETY: the caller gave the function for this, with this context.
        play.is_some_and(|play| world.lend(replayed, || unsafe { play(context, tick) }) != 0)
    };
    call(|| {
        if !report.is_null() {
            check_size::<CaromReconciliation>("report", size)?;
        }
        let value = PREDICTORS.with(predictor.id, |predictor| {
            let done = world.write(|world| Ok(predictor.reconcile_with(world, &mut ask)?))?;
            Ok(CaromReconciliation {
                rewound_to: done.rewound_to.unwrap_or(0),
                has_rewound: done.rewound_to.is_some().into(),
                replayed_ticks: done.replayed_ticks,
                has_jumped: done.jumped.into(),
                corrections: predictor.corrections().len() as u32,
                refused_calls: done.refused_calls,
                unknown_bodies: done.unknown_bodies,
            })
        })?;
        // SAFETY: the caller gives the size of its struct.
        if report.is_null() { Ok(()) } else { unsafe { put_sized("report", report, size, value) } }
    })
}

/// Reads what is known of each event that `carom_predictor_read_events` gives, in the same order, as an array.
#[unsafe(export_name = symbol!("predictor_read_statuses"))]
pub unsafe extern "C" fn carom_predictor_read_statuses(
    predictor: CaromPredictor,
    statuses: *mut CaromEventStatus,
    capacity: usize,
    count: Out<usize>,
) -> CaromResult {
    // SAFETY: the caller gives the capacity of its array.
    let room = unsafe { Room::plain("statuses", statuses, capacity) };
    let codes = |predictor: &mut Predictor| {
        room.fill(predictor.events().iter().map(|event| STATUSES.code(event.status)), count)
    };
    call(|| PREDICTORS.with(predictor.id, codes))
}

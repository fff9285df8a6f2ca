//! Making predictors, and the motions and events that pass through them.

use super::engine::{Predictor, PredictorDef, Tolerances};
use super::event::CaromEvent;
use super::motion::{CaromMotion, states_of};
use super::objects::predictor::{CaromPredictor, CaromReceipt, PREDICTORS, RECEIPTS};
use super::objects::world::CaromWorld;
use super::{Scalar, call, to_real, to_scalar};
use crate::ffi::pointer::{Definition, Growable, In, Out, Room};
use crate::ffi::result::CaromResult;
use crate::ffi::values::check_reserved;

/// How far one motion of a body may be from another. It never grows.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct CaromTolerances {
    /// In metres.
    pub position: Scalar,
    /// The angle between the two rotations.
    pub rotation: Scalar,
    /// In m/s.
    pub velocity: Scalar,
    /// In rad/s.
    pub angular_velocity: Scalar,
}

impl From<Tolerances> for CaromTolerances {
    fn from(Tolerances { position, rotation, velocity, angular_velocity }: Tolerances) -> Self {
        let [position, rotation, velocity, angular_velocity] =
            [position, rotation, velocity, angular_velocity].map(to_scalar);
        Self { position, rotation, velocity, angular_velocity }
    }
}

impl From<CaromTolerances> for Tolerances {
    fn from(CaromTolerances { position, rotation, velocity, angular_velocity }: CaromTolerances) -> Self {
        let [position, rotation, velocity, angular_velocity] =
            [position, rotation, velocity, angular_velocity].map(to_real);
        Self { position, rotation, velocity, angular_velocity }
    }
}

/// What a predictor is made from. Start from `carom_predictor_def_default`.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct CaromPredictorDef {
    /// The size of this struct, as the caller knows it.
    pub size: u32,
    /// How many ticks it can go back, from 1 to 4,096. The default is 64.
    pub window: u32,
    /// An event that a correction moves by no more ticks than this is the same event. From 0 to 64; the default is 3.
    pub event_slack: u32,
    /// Must be 0.
    pub reserved: u32,
    /// How far a body may be from the server's motion with no correction. Keep them above the errors of the packets.
    /// None may be negative; the defaults are 0.01, 0.02, 0.1 and 0.2.
    pub thresholds: CaromTolerances,
    /// The same for exact records and snapshots. The default is zero, which brings a client to the server's bits.
    pub exact_thresholds: CaromTolerances,
}

impl Growable for CaromPredictorDef {
    const LEAST_SIZE: usize = size_of::<Self>();
}

// SAFETY: it starts with its size, and holds only numbers.
unsafe impl Definition for CaromPredictorDef {}

pub fn default_predictor() -> CaromPredictorDef {
    let PredictorDef { window, thresholds, exact_thresholds, event_slack } = PredictorDef::default();
    let (thresholds, exact_thresholds) = (thresholds.into(), exact_thresholds.into());
    CaromPredictorDef { size: 0, window, event_slack, reserved: 0, thresholds, exact_thresholds }
}

/// A body that a reconciliation moved, at the present tick. It never grows.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct CaromCorrection {
    /// As it was predicted.
    pub before: CaromMotion,
    /// As it is now.
    pub after: CaromMotion,
}

/// Makes a predictor that starts from the world as it is, and takes over its capture of commands. `def` may be null.
/// Destroy it with `carom_predictor_destroy`.
#[unsafe(export_name = symbol!("predictor_create"))]
pub extern "C" fn carom_predictor_create(
    world: CaromWorld,
    def: In<CaromPredictorDef>,
    predictor: Out<CaromPredictor>,
) -> CaromResult {
    call(|| {
        let (place, def) = (predictor.require("predictor")?, def.read_optional("def", default_predictor())?);
        check_reserved(def.reserved)?;
        let (thresholds, exact_thresholds) = (def.thresholds.into(), def.exact_thresholds.into());
        let def = PredictorDef { window: def.window, thresholds, exact_thresholds, event_slack: def.event_slack };
        PREDICTORS.create(place, |id| CaromPredictor { id }, world.write(|world| Ok(Predictor::new(&def, world)?))?)
    })
}

/// Takes the server's motions of some bodies at a tick. `receipt` may be null.
#[unsafe(export_name = symbol!("predictor_receive_motions"))]
pub unsafe extern "C" fn carom_predictor_receive_motions(
    predictor: CaromPredictor,
    tick: u64,
    motions: *const CaromMotion,
    count: usize,
    receipt: Out<CaromReceipt>,
) -> CaromResult {
    call(|| {
        // SAFETY: the caller gives the length of its array.
        let states = unsafe { states_of(motions, count) }?;
        receipt.offer(
            RECEIPTS.code(PREDICTORS.with(predictor.id, |predictor| Ok(predictor.receive_states(tick, &states)?))?),
        );
        Ok(())
    })
}

/// Reads the events that the last step or reconciliation has something to say of, as an array: see
/// `carom_predictor_read_statuses`. Each is given as new once, and later as confirmed or cancelled, with the same
/// `id`. `size` is `sizeof *events`.
#[unsafe(export_name = symbol!("predictor_read_events"))]
pub unsafe extern "C" fn carom_predictor_read_events(
    predictor: CaromPredictor,
    events: *mut CaromEvent,
    size: usize,
    capacity: usize,
    count: Out<usize>,
) -> CaromResult {
    call(|| {
        // SAFETY: the caller gives the measures of its array.
        let room = unsafe { Room::sized("events", events, size, capacity) }?;
        PREDICTORS.with(predictor.id, |predictor| {
            room.fill(predictor.events().iter().map(|told| (&told.event).into()), count)
        })
    })
}

/// Reads the bodies that the last reconciliation moved, in key order, as an array.
#[unsafe(export_name = symbol!("predictor_read_corrections"))]
pub unsafe extern "C" fn carom_predictor_read_corrections(
    predictor: CaromPredictor,
    corrections: *mut CaromCorrection,
    capacity: usize,
    count: Out<usize>,
) -> CaromResult {
    // SAFETY: the caller gives the capacity of its array.
    let room = unsafe { Room::plain("corrections", corrections, capacity) };
    call(|| {
        PREDICTORS.with(predictor.id, |predictor| {
            let all = predictor.corrections().iter();
            room.fill(
                all.map(|moved| CaromCorrection { before: moved.before.into(), after: moved.after.into() }),
                count,
            )
        })
    })
}

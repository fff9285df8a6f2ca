//! Timing, sensor overlaps, and the constants of debug drawing.

use super::body::CaromBody;
use super::engine::LineKind;
use super::world::CaromWorld;
use crate::Clock;
use crate::ffi::guard::call;
use crate::ffi::pointer::{Growable, Out, Room, put_sized};
use crate::ffi::result::CaromResult;
use crate::ffi::values::{CaromBool, truth};

/// What to draw: a set of `CAROM_DRAW_*` bits.
pub type CaromDrawFlags = u32;
/// The outlines of static bodies, which a caller may prefer to draw once.
pub const CAROM_DRAW_STATIC_SHAPES: CaromDrawFlags = 1;
/// The outlines of the other bodies. Disabled ones are never drawn.
pub const CAROM_DRAW_MOVING_SHAPES: CaromDrawFlags = 2;
/// Lasting contacts, awake or asleep.
pub const CAROM_DRAW_CONTACTS: CaromDrawFlags = 4;
/// The last tick's paths and impacts.
pub const CAROM_DRAW_SWEEPS: CaromDrawFlags = 8;
/// Joints.
pub const CAROM_DRAW_JOINTS: CaromDrawFlags = 16;

pub const DRAW_FLAGS: [CaromDrawFlags; 5] =
    [CAROM_DRAW_STATIC_SHAPES, CAROM_DRAW_MOVING_SHAPES, CAROM_DRAW_CONTACTS, CAROM_DRAW_SWEEPS, CAROM_DRAW_JOINTS];

/// What a debug line shows: a `CAROM_LINE_*`. Later versions may add kinds.
pub type CaromLineKind = u32;
/// An edge of a static body.
pub const CAROM_LINE_STATIC: CaromLineKind = 0;
/// An edge of a kinematic body.
pub const CAROM_LINE_KINEMATIC: CaromLineKind = 1;
/// An edge of a dynamic body that is awake.
pub const CAROM_LINE_DYNAMIC: CaromLineKind = 2;
/// An edge of a dynamic body that is asleep or has stuck.
pub const CAROM_LINE_RESTING: CaromLineKind = 3;
/// An edge of a sensor.
pub const CAROM_LINE_SENSOR: CaromLineKind = 4;
/// The normal at a point of a lasting contact.
pub const CAROM_LINE_CONTACT: CaromLineKind = 5;
/// A piece of the path of a body's centre in the last tick.
pub const CAROM_LINE_SWEEP: CaromLineKind = 6;
/// The normal of an impact in the last tick, or an arm of the cross at its point.
pub const CAROM_LINE_IMPACT: CaromLineKind = 7;
/// A part of a joint.
pub const CAROM_LINE_JOINT: CaromLineKind = 8;

pub fn code_of(kind: LineKind) -> CaromLineKind {
    match kind {
        LineKind::Static => CAROM_LINE_STATIC,
        LineKind::Kinematic => CAROM_LINE_KINEMATIC,
        LineKind::Dynamic => CAROM_LINE_DYNAMIC,
        LineKind::Resting => CAROM_LINE_RESTING,
        LineKind::Sensor => CAROM_LINE_SENSOR,
        LineKind::Contact => CAROM_LINE_CONTACT,
        LineKind::Sweep => CAROM_LINE_SWEEP,
        LineKind::Impact => CAROM_LINE_IMPACT,
        LineKind::Joint => CAROM_LINE_JOINT,
    }
}

/// How long the last tick and each of its stages took, in nanoseconds. It may grow.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct CaromStageTimes {
    /// The whole tick.
    pub total: u64,
    /// Finding the pairs of nearby bodies.
    pub broad_phase: u64,
    /// Finding their points of contact.
    pub narrow_phase: u64,
    /// Solving the lasting contacts, and planning each body's motion.
    pub solver: u64,
    /// Sweeping, and taking impacts.
    pub impacts: u64,
    /// Sensors, fuses, contact events and the energy monitor.
    pub events: u64,
    /// Moving the bodies, and sleep.
    pub finish: u64,
}

impl Growable for CaromStageTimes {
    const LEAST_SIZE: usize = std::mem::offset_of!(Self, narrow_phase);
}

/// A body that is inside a sensor. It may grow.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct CaromSensorOverlap {
    /// The body.
    pub body: CaromBody,
    /// The sensor.
    pub sensor: CaromBody,
}

impl Growable for CaromSensorOverlap {
    const LEAST_SIZE: usize = 2 * size_of::<CaromBody>();
}

/// Starts or stops timing each step with the system's clock. It changes no result.
#[unsafe(export_name = symbol!("world_set_timing"))]
pub extern "C" fn carom_world_set_timing(world: CaromWorld, timing: CaromBool) -> CaromResult {
    call(|| {
        let clock = if truth("timing", timing)? { Clock::System } else { Clock::Off };
        world.edit(|world| world.set_clock(clock))
    })
}

/// Gets the times of the last tick, which are zero while timing is off. `size` is `sizeof *times`.
#[unsafe(export_name = symbol!("world_get_stage_times"))]
pub unsafe extern "C" fn carom_world_get_stage_times(
    world: CaromWorld,
    times: *mut CaromStageTimes,
    size: usize,
) -> CaromResult {
    call(|| {
        let last = world.read(|world| Ok(*world.stage_times()))?;
        let [total, broad_phase, narrow_phase, solver, impacts, events, finish] =
            [last.total(), last.broad_phase, last.narrow_phase, last.solver, last.impacts, last.events, last.finish]
                .map(|time| time.as_nanos() as u64);
        let value = CaromStageTimes { total, broad_phase, narrow_phase, solver, impacts, events, finish };
        // SAFETY: the caller gives the size of its struct.
        unsafe { put_sized("times", times, size, value) }
    })
}

/// Reads each body that was inside a sensor when the last tick ended, in order of the bodies' keys and then of the
/// sensors', as an array. `size` is `sizeof *overlaps`.
#[unsafe(export_name = symbol!("world_read_sensor_overlaps"))]
pub unsafe extern "C" fn carom_world_read_sensor_overlaps(
    world: CaromWorld,
    overlaps: *mut CaromSensorOverlap,
    size: usize,
    capacity: usize,
    count: Out<usize>,
) -> CaromResult {
    call(|| {
        // SAFETY: the caller gives the measures of its array.
        let room = unsafe { Room::sized("overlaps", overlaps, size, capacity) }?;
        world.read(|world| {
            let all = world.sensor_overlaps();
            room.fill(
                all.map(|(body, sensor)| CaromSensorOverlap { body: body.to_bits(), sensor: sensor.to_bits() }),
                count,
            )
        })
    })
}

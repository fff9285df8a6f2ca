//! The time that each stage of a tick takes.

use super::world::CaromWorld;
use crate::Clock;
use crate::ffi::guard::call;
use crate::ffi::pointer::{Growable, put_sized};
use crate::ffi::result::CaromResult;
use crate::ffi::values::{CaromBool, truth};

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

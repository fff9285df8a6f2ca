//! Self-checks: the energy monitor, and the deepest overlap.

use super::engine::EnergyMonitor;
use super::objects::body::{CAROM_BODY_NONE, CaromBody};
use super::objects::world::CaromWorld;
use super::{Scalar, ZERO, call, to_real, to_scalar};
use crate::ffi::pointer::{Definition, Growable, In, Out, put_definition};
use crate::ffi::result::{CAROM_ERROR_NOT_FOUND, CaromResult, Failure, Outcome};
use crate::ffi::values::check_reserved;

/// The energy monitor's settings. Start from `carom_energy_monitor_default`.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct CaromEnergyMonitor {
    /// The size of this struct, as the caller knows it.
    pub size: u32,
    /// Must be 0.
    pub reserved: u32,
    /// A lower ratio is reported. From 0 to 1; the default is 0.9.
    pub low: Scalar,
    /// A higher ratio is reported. From 1 to 1,000; the default is 1.1.
    pub high: Scalar,
    /// Joules for each kilogram that every island is taken to start a tick with, besides its kinetic energy, so that
    /// one at rest has a ratio. From 0.0001 to 1,000,000; the default is 1.
    pub base_energy: Scalar,
}

impl Growable for CaromEnergyMonitor {
    const LEAST_SIZE: usize = std::mem::offset_of!(Self, base_energy);
}

// SAFETY: it starts with its size, and holds only numbers.
unsafe impl Definition for CaromEnergyMonitor {}

impl From<EnergyMonitor> for CaromEnergyMonitor {
    fn from(monitor: EnergyMonitor) -> Self {
        let [low, high, base_energy] = [monitor.low, monitor.high, monitor.base_energy].map(to_scalar);
        Self { size: 0, reserved: 0, low, high, base_energy }
    }
}

fn read_monitor(monitor: In<CaromEnergyMonitor>) -> Outcome<EnergyMonitor> {
    let monitor = monitor.read("monitor", EnergyMonitor::default().into())?;
    let [low, high, base_energy] = [monitor.low, monitor.high, monitor.base_energy].map(to_real);
    check_reserved(monitor.reserved).map(|()| EnergyMonitor { low, high, base_energy })
}

/// Starts the monitor that raises `CAROM_EVENT_ENERGY_OUT_OF_BAND`, or stops it if `monitor` is null. It changes no
/// result.
#[unsafe(export_name = symbol!("world_set_energy_monitor"))]
pub extern "C" fn carom_world_set_energy_monitor(world: CaromWorld, monitor: In<CaromEnergyMonitor>) -> CaromResult {
    call(|| {
        let monitor = if monitor.is_null() { None } else { Some(read_monitor(monitor)?) };
        world.edit(|world| world.set_energy_monitor(monitor.as_ref()))
    })
}

/// Gets the monitor's settings, or fails with `CAROM_ERROR_NOT_FOUND` if it is off. `size` is `sizeof *monitor`.
#[unsafe(export_name = symbol!("world_get_energy_monitor"))]
pub unsafe extern "C" fn carom_world_get_energy_monitor(
    world: CaromWorld,
    monitor: *mut CaromEnergyMonitor,
    size: usize,
) -> CaromResult {
    call(|| {
        let off = || Failure::new(CAROM_ERROR_NOT_FOUND, "the energy monitor is off");
        let value = world.read(|world| world.energy_monitor().copied().ok_or_else(off))?;
        // SAFETY: the caller gives the size of its struct.
        unsafe { put_definition("monitor", monitor, size, value.into()) }
    })
}

/// Measures the deepest overlap of the pairs that the last tick kept: a dynamic `body` is `depth` inside `other`. With
/// no overlap all three are zero. `body` and `other` may be null.
#[unsafe(export_name = symbol!("world_get_deepest_overlap"))]
pub extern "C" fn carom_world_get_deepest_overlap(
    world: CaromWorld,
    depth: Out<Scalar>,
    body: Out<CaromBody>,
    other: Out<CaromBody>,
) -> CaromResult {
    call(|| {
        let found = world.read(|world| Ok(world.deepest_overlap()))?;
        depth.put("depth", found.map_or(ZERO, |found| to_scalar(found.depth)))?;
        body.offer(found.map_or(CAROM_BODY_NONE, |found| found.body.to_bits()));
        other.offer(found.map_or(CAROM_BODY_NONE, |found| found.other.to_bits()));
        Ok(())
    })
}

//! Self-checks and debug drawing.

use super::engine::math::{Aabb, HUGE, Vector, check};
use super::engine::{DebugLine, DrawOptions, EnergyMonitor};
use super::objects::body::{CAROM_BODY_NONE, CaromBody};
use super::objects::diagnostics::{CaromDrawFlags, CaromLineKind, DRAW_FLAGS, code_of};
use super::objects::world::CaromWorld;
use super::vector::CaromVector;
use super::{Scalar, ZERO, call, to_real, to_scalar};
use crate::ffi::pointer::{Definition, Growable, In, Out, Room, put_definition};
use crate::ffi::result::{CAROM_ERROR_NOT_FOUND, CaromResult, Failure, Outcome};
use crate::ffi::values::{CaromBool, check_reserved, pack, truth, unpack};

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

/// What to draw. Start from `carom_draw_options_default`.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct CaromDrawOptions {
    /// The size of this struct, as the caller knows it.
    pub size: u32,
    /// The default is everything.
    pub flags: CaromDrawFlags,
    /// Whether to leave out the lines whose boxes miss the one from `low` to `high`. A large mesh then costs only the
    /// triangles near it. The default is 0.
    /// In 2D: Whether to leave out the lines whose boxes miss the one from `low` to `high`. The default is 0.
    pub is_bounded: CaromBool,
    /// Must be 0.
    pub reserved: u32,
    /// The lowest corner of that box.
    pub low: CaromVector,
    /// Its highest corner.
    pub high: CaromVector,
}

impl Growable for CaromDrawOptions {
    const LEAST_SIZE: usize = std::mem::offset_of!(Self, low);
}

// SAFETY: it starts with its size, and holds only numbers.
unsafe impl Definition for CaromDrawOptions {}

fn default_drawing() -> CaromDrawOptions {
    let (flags, origin) = (pack(DRAW_FLAGS, DRAW_FLAGS.map(|_| true)), Vector::ZERO.into());
    CaromDrawOptions { size: 0, flags, is_bounded: 0, reserved: 0, low: origin, high: origin }
}

fn read_drawing(options: In<CaromDrawOptions>) -> Outcome<DrawOptions> {
    let options = options.read_optional("options", default_drawing())?;
    let [static_shapes, moving_shapes, contacts, sweeps, joints] = unpack("flags", options.flags, DRAW_FLAGS)?;
    let (low, high) = (options.low.into(), options.high.into());
    check_reserved(options.reserved)?;
    check::vector("low", low, HUGE)?;
    check::vector("high", high, HUGE)?;
    let within = truth("is_bounded", options.is_bounded)?.then(|| Aabb { min: low.to_array(), max: high.to_array() });
    Ok(DrawOptions { static_shapes, moving_shapes, contacts, sweeps, joints, within })
}

/// A line in the world. It may grow.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct CaromDebugLine {
    /// One end.
    pub from: CaromVector,
    /// The other.
    pub to: CaromVector,
    /// What it shows.
    pub kind: CaromLineKind,
    /// The colour of its kind, as 0xRRGGBB in sRGB.
    pub color: u32,
}

impl Growable for CaromDebugLine {
    const LEAST_SIZE: usize = std::mem::offset_of!(Self, kind);
}

impl From<DebugLine> for CaromDebugLine {
    fn from(line: DebugLine) -> Self {
        let [red, green, blue] = line.kind.color();
        let color = u32::from_be_bytes([0, red, green, blue]);
        Self { from: line.from.into(), to: line.to.into(), kind: code_of(line.kind), color }
    }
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

/// Fills in a drawing of everything. `size` is `sizeof *options`.
#[unsafe(export_name = symbol!("draw_options_default"))]
pub unsafe extern "C" fn carom_draw_options_default(options: *mut CaromDrawOptions, size: usize) -> CaromResult {
    // SAFETY: the caller gives the size of its struct.
    call(|| unsafe { put_definition("options", options, size, default_drawing()) })
}

/// Reads a drawing of the world as an array of lines, in no order. Each call draws afresh. `options` may be null, and
/// `size` is `sizeof *lines`.
#[unsafe(export_name = symbol!("world_read_debug_lines"))]
pub unsafe extern "C" fn carom_world_read_debug_lines(
    world: CaromWorld,
    options: In<CaromDrawOptions>,
    lines: *mut CaromDebugLine,
    size: usize,
    capacity: usize,
    count: Out<usize>,
) -> CaromResult {
    call(|| {
        // SAFETY: the caller gives the measures of its array.
        let room = unsafe { Room::sized("lines", lines, size, capacity) }?;
        world.read(|world| {
            let mut drawn = Vec::new();
            world.debug_lines(&read_drawing(options)?, &mut drawn);
            room.fill(drawn.into_iter().map(Into::into), count)
        })
    })
}

//! Debug drawing.

use super::call;
use super::engine::math::{Aabb, HUGE, Vector, check};
use super::engine::{DebugLine, DrawOptions};
use super::objects::drawing::{CaromDrawFlags, CaromLineKind, DRAW_FLAGS, code_of};
use super::objects::world::CaromWorld;
use super::vector::CaromVector;
use crate::ffi::pointer::{Definition, Growable, In, Out, Room, put_definition};
use crate::ffi::result::{CaromResult, Outcome};
use crate::ffi::values::{CaromBool, check_reserved, pack, truth, unpack};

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

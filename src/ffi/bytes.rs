//! The bytes that Carom makes and takes.

use parking_lot::Mutex;

use super::guard::call;
use super::pointer::{Growable, Out, Room, put_sized, slice};
use super::result::{CaromResult, Outcome};
use super::table::{Kind, Table};
use super::values::{CaromBool, Choices};
use crate::{Format, Origin};

/// Holds the bytes of the last call that wrote to it. Keep one, and use it again.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct CaromBuffer {
    /// Opaque. 0 is the null handle.
    pub id: u64,
}

/// A kind of data that Carom stores or sends: a `CAROM_FORMAT_*`. Later versions may add kinds.
pub type CaromFormat = u32;
/// A portable snapshot of a world.
pub const CAROM_FORMAT_SNAPSHOT: CaromFormat = 0;
/// The exact records of some bodies.
pub const CAROM_FORMAT_RECORDS: CaromFormat = 1;
/// The commands of one tick.
pub const CAROM_FORMAT_COMMANDS: CaromFormat = 2;
/// A packet of positions and velocities.
pub const CAROM_FORMAT_PACKET: CaromFormat = 3;
/// A recording of a world.
pub const CAROM_FORMAT_RECORDING: CaromFormat = 4;
/// A baked level.
pub const CAROM_FORMAT_LEVEL: CaromFormat = 5;

const FORMATS: Choices<Format> = Choices {
    names: "a CAROM_FORMAT_*",
    all: &[
        (CAROM_FORMAT_SNAPSHOT, Format::Snapshot),
        (CAROM_FORMAT_RECORDS, Format::Records),
        (CAROM_FORMAT_COMMANDS, Format::Commands),
        (CAROM_FORMAT_PACKET, Format::Packet),
        (CAROM_FORMAT_RECORDING, Format::Recording),
        (CAROM_FORMAT_LEVEL, Format::Level),
    ],
};

/// What some data is, and what wrote it. It may grow.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct CaromDataInfo {
    /// The tick that it was written at, or 0 for a recording or a level.
    pub tick: u64,
    /// What it is.
    pub format: CaromFormat,
    /// The version of that format.
    pub format_version: u32,
    /// The simulation version that wrote it.
    pub simulation_version: u32,
    /// Whether that is not this library's. The data opens all the same, but replay may differ.
    pub replay_may_differ: CaromBool,
    /// Whether the fixed-point library wrote it.
    pub is_fixed_point: CaromBool,
    /// Whether it is for a 2D world.
    pub is_planar: CaromBool,
}

impl Growable for CaromDataInfo {
    const LEAST_SIZE: usize = size_of::<Self>();
}

static BUFFERS: Table<Mutex<Vec<u8>>> = Table::new(Kind::Buffer, None);

impl CaromBuffer {
    /// Replaces the bytes with what `make` gives. The handle is checked before that runs.
    pub fn fill<B: AsRef<[u8]>>(self, make: impl FnOnce() -> Outcome<B>) -> Outcome {
        let buffer = BUFFERS.get(self.id)?;
        let (bytes, mut held) = (make()?, buffer.lock());
        held.clear();
        held.extend_from_slice(bytes.as_ref());
        Ok(())
    }
}

/// A caller's bytes.
///
/// # Safety
///
/// As for [`slice`].
pub unsafe fn given<'a>(field: &str, bytes: *const u8, length: usize) -> Outcome<&'a [u8]> {
    // SAFETY: the caller vouches for it.
    unsafe { slice(field, bytes, length, isize::MAX as usize) }
}

/// Makes an empty buffer. Destroy it with `carom_buffer_destroy`.
#[unsafe(no_mangle)]
pub extern "C" fn carom_buffer_create(buffer: Out<CaromBuffer>) -> CaromResult {
    call(|| BUFFERS.create(buffer.require("buffer")?, |id| CaromBuffer { id }, Vec::new()))
}

/// Destroys a buffer.
#[unsafe(no_mangle)]
pub extern "C" fn carom_buffer_destroy(buffer: CaromBuffer) -> CaromResult {
    call(|| BUFFERS.remove(buffer.id))
}

/// Reads a buffer's bytes as an array.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn carom_buffer_read_bytes(
    buffer: CaromBuffer,
    bytes: *mut u8,
    capacity: usize,
    count: Out<usize>,
) -> CaromResult {
    // SAFETY: the caller gives the capacity of its array.
    let room = unsafe { Room::plain("bytes", bytes, capacity) };
    call(|| BUFFERS.with(buffer.id, |held| room.fill(held.iter().copied(), count)))
}

/// Checks the length, checksum and version of any of Carom's formats, and says what the data is. `size` is `sizeof
/// *info`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn carom_data_get_info(
    bytes: *const u8,
    length: usize,
    info: *mut CaromDataInfo,
    size: usize,
) -> CaromResult {
    call(|| {
        // SAFETY: the caller gives the length of its bytes.
        let origin = Origin::of(unsafe { given("bytes", bytes, length) }?)?;
        let value = CaromDataInfo {
            tick: origin.tick.unwrap_or(0),
            format: FORMATS.code(origin.format),
            format_version: origin.format_version,
            simulation_version: origin.simulation_version,
            replay_may_differ: origin.warning().is_some().into(),
            is_fixed_point: (origin.number_type == "fixed").into(),
            is_planar: (origin.dimensions == 2).into(),
        };
        // SAFETY: the caller gives the size of its struct.
        unsafe { put_sized("info", info, size, value) }
    })
}

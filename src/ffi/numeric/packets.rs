//! Making packet writers, and the motions that packets carry.

use super::call;
use super::engine::{PacketWriter, Precision, Tolerances};
use super::motion::{CaromMotion, states_of};
use super::objects::packets::{CaromPacketReader, CaromPacketWriter, READERS, WRITERS};
use super::prediction::CaromTolerances;
use crate::ffi::bytes::CaromBuffer;
use crate::ffi::pointer::{Definition, Growable, In, Out, Room};
use crate::ffi::result::CaromResult;
use crate::ffi::values::{CaromBool, truth};

/// What a packet writer is made from. Start from `carom_packet_writer_def_default`.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct CaromPacketWriterDef {
    /// The size of this struct, as the caller knows it.
    pub size: u32,
    /// Whether packets give every bit. The default is 0.
    pub is_exact: CaromBool,
    /// Otherwise, their greatest errors, from 0.00001, and for rotation up to 0.1. The defaults are 0.001, 0.002, 0.01
    /// and 0.02.
    pub errors: CaromTolerances,
}

impl Growable for CaromPacketWriterDef {
    const LEAST_SIZE: usize = size_of::<Self>();
}

// SAFETY: it starts with its size, and holds only numbers.
unsafe impl Definition for CaromPacketWriterDef {}

pub fn default_writer() -> CaromPacketWriterDef {
    CaromPacketWriterDef { size: 0, is_exact: 0, errors: Tolerances::FINE.into() }
}

/// Makes a writer that has sent nothing. `def` may be null. Destroy it with `carom_packet_writer_destroy`.
#[unsafe(export_name = symbol!("packet_writer_create"))]
pub extern "C" fn carom_packet_writer_create(
    def: In<CaromPacketWriterDef>,
    writer: Out<CaromPacketWriter>,
) -> CaromResult {
    call(|| {
        let def = def.read_optional("def", default_writer())?;
        let precision =
            if truth("is_exact", def.is_exact)? { Precision::Exact } else { Precision::Quantised(def.errors.into()) };
        WRITERS.create(writer.require("writer")?, |id| CaromPacketWriter { id }, PacketWriter::new(precision)?)
    })
}

/// Writes the packet for up to 65,536 bodies, in any order, to a buffer. `tick` must be later than the last packet's. A
/// body that is as it was in the acknowledged packet takes no room. To keep under a size, pass fewer bodies.
#[unsafe(export_name = symbol!("packet_writer_write"))]
pub unsafe extern "C" fn carom_packet_writer_write(
    writer: CaromPacketWriter,
    tick: u64,
    motions: *const CaromMotion,
    count: usize,
    buffer: CaromBuffer,
) -> CaromResult {
    call(|| {
        // SAFETY: the caller gives the length of its array.
        let states = unsafe { states_of(motions, count) }?;
        WRITERS.with(writer.id, |writer| buffer.fill(|| Ok(writer.write(tick, &states)?)))
    })
}

/// Reads the motion of every body in a reader's last packet, changed or not, in key order, as an array.
#[unsafe(export_name = symbol!("packet_reader_read_motions"))]
pub unsafe extern "C" fn carom_packet_reader_read_motions(
    reader: CaromPacketReader,
    motions: *mut CaromMotion,
    capacity: usize,
    count: Out<usize>,
) -> CaromResult {
    // SAFETY: the caller gives the capacity of its array.
    let room = unsafe { Room::plain("motions", motions, capacity) };
    call(|| READERS.with(reader.id, |(reader, _)| room.fill(reader.states().iter().map(|&state| state.into()), count)))
}

//! The objects that write and read packets.

use parking_lot::Mutex;

use super::engine::math::DIMENSIONS;
use super::engine::{Arrival, PacketReader, PacketWriter};
use super::predictor::{CaromPredictor, CaromReceipt, PREDICTORS, RECEIPTS};
use super::snapshot::holds_no_tick;
use crate::ffi::bytes::given;
use crate::ffi::guard::call;
use crate::ffi::pointer::Out;
use crate::ffi::result::CaromResult;
use crate::ffi::table::{Kind, Table};
use crate::ffi::values::Choices;

/// Writes the packets for one receiver. Make a new writer and reader for each connection.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct CaromPacketWriter {
    /// Opaque. 0 is the null handle.
    pub id: u64,
}

/// Reads the packets of one writer, in whatever order they come, and holds the states of the last.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct CaromPacketReader {
    /// Opaque. 0 is the null handle.
    pub id: u64,
}

/// How a packet stands to those that came before it: a `CAROM_ARRIVAL_*`.
pub type CaromArrival = u32;
/// It is the newest so far.
pub const CAROM_ARRIVAL_NEWEST: CaromArrival = 0;
/// A newer one has come. Its states are good for its own tick.
pub const CAROM_ARRIVAL_LATE: CaromArrival = 1;
/// It has come before, and has no states.
pub const CAROM_ARRIVAL_REPEATED: CaromArrival = 2;
/// It holds the changes from a packet that is not kept, so it has no states. A newer one makes up for it.
pub const CAROM_ARRIVAL_UNUSABLE: CaromArrival = 3;

const ARRIVALS: Choices<Arrival> = Choices {
    names: "a CAROM_ARRIVAL_*",
    all: &[
        (CAROM_ARRIVAL_NEWEST, Arrival::Newest),
        (CAROM_ARRIVAL_LATE, Arrival::Late),
        (CAROM_ARRIVAL_REPEATED, Arrival::Repeated),
        (CAROM_ARRIVAL_UNUSABLE, Arrival::Unusable),
    ],
};

pub static WRITERS: Table<Mutex<PacketWriter>> = Table::new(Kind::PacketWriter, Some(DIMENSIONS));
/// Each has the tick of the last packet that it took.
pub static READERS: Table<Mutex<(PacketReader, u64)>> = Table::new(Kind::PacketReader, Some(DIMENSIONS));

/// Destroys a packet writer.
#[unsafe(export_name = symbol!("packet_writer_destroy"))]
pub extern "C" fn carom_packet_writer_destroy(writer: CaromPacketWriter) -> CaromResult {
    call(|| WRITERS.remove(writer.id))
}

/// Takes the tick that the receiver has acknowledged. One that is late, repeated or for no packet does nothing.
#[unsafe(export_name = symbol!("packet_writer_acknowledge"))]
pub extern "C" fn carom_packet_writer_acknowledge(writer: CaromPacketWriter, tick: u64) -> CaromResult {
    call(|| WRITERS.change(writer.id, |writer| writer.acknowledge(tick)))
}

/// Makes a reader that has had no packet. Destroy it with `carom_packet_reader_destroy`.
#[unsafe(export_name = symbol!("packet_reader_create"))]
pub extern "C" fn carom_packet_reader_create(reader: Out<CaromPacketReader>) -> CaromResult {
    call(|| READERS.create(reader.require("reader")?, |id| CaromPacketReader { id }, Default::default()))
}

/// Destroys a packet reader.
#[unsafe(export_name = symbol!("packet_reader_destroy"))]
pub extern "C" fn carom_packet_reader_destroy(reader: CaromPacketReader) -> CaromResult {
    call(|| READERS.remove(reader.id))
}

/// Takes a packet, and keeps its states for `carom_packet_reader_read_motions`. `tick` and `arrival` may be null.
#[unsafe(export_name = symbol!("packet_reader_take"))]
pub unsafe extern "C" fn carom_packet_reader_take(
    reader: CaromPacketReader,
    bytes: *const u8,
    length: usize,
    tick: Out<u64>,
    arrival: Out<CaromArrival>,
) -> CaromResult {
    call(|| {
        READERS.with(reader.id, |(reader, last_tick)| {
            // SAFETY: the caller gives the length of its bytes.
            let packet = reader.read(unsafe { given("bytes", bytes, length) }?)?;
            *last_tick = packet.tick;
            tick.offer(packet.tick);
            arrival.offer(ARRIVALS.code(packet.arrival));
            Ok(())
        })
    })
}

/// Gets the newest tick that has come, to send back to the writer, or fails with `CAROM_ERROR_NOT_FOUND` if none has.
#[unsafe(export_name = symbol!("packet_reader_get_acknowledgement"))]
pub extern "C" fn carom_packet_reader_get_acknowledgement(reader: CaromPacketReader, tick: Out<u64>) -> CaromResult {
    let newest = |reader: &PacketReader| reader.acknowledgement().ok_or_else(holds_no_tick);
    call(|| READERS.with(reader.id, |(reader, _)| tick.put("tick", newest(reader)?)))
}

/// Gives a predictor the states of a reader's last packet, with all their bits in either library. `receipt` may be
/// null.
#[unsafe(export_name = symbol!("predictor_receive_packet"))]
pub extern "C" fn carom_predictor_receive_packet(
    predictor: CaromPredictor,
    reader: CaromPacketReader,
    receipt: Out<CaromReceipt>,
) -> CaromResult {
    call(|| {
        let taken = READERS.with(reader.id, |(reader, tick)| {
            PREDICTORS.with(predictor.id, |predictor| Ok(predictor.receive_states(*tick, reader.states())?))
        })?;
        receipt.offer(RECEIPTS.code(taken));
        Ok(())
    })
}

//! Packets of positions and velocities, each as the changes from one that has been acknowledged.

use super::{math, ring, world};

mod precision;
mod rows;

dimension_module!();

pub use precision::{Precision, Tolerances};

use crate::wire::{Writer, require};
use crate::{Error, ErrorKind, Format, Result, float_mode};
use math::INSTANCE;
use ring::Ring;
use rows::Row;
use world::BodyState;

/// How many packets may go unacknowledged before whole ones are sent again.
const WINDOW: usize = 64;

/// Writes the packets for one receiver. Make a new pair of writer and reader for each connection.
#[derive(Debug)]
pub struct PacketWriter {
    precision: Precision,
    sent: Ring<Vec<Row>>,
    acknowledged: Option<u64>,
    rows: Vec<Row>,
    content: Vec<u8>,
    packet: Vec<u8>,
}

impl PacketWriter {
    /// A writer that has sent nothing.
    pub fn new(precision: Precision) -> Result<Self> {
        precision.check()?;
        let (acknowledged, rows, content, packet) = Default::default();
        Ok(Self { precision, sent: Ring::new("", WINDOW)?, acknowledged, rows, content, packet })
    }

    /// The packet for some bodies, in any order, at a tick that is later than the last one's. A body that is as it was
    /// in the acknowledged packet takes no room. To keep under a size, pass fewer bodies.
    pub fn write(&mut self, tick: u64, states: &[BodyState]) -> Result<&[u8]> {
        if let Some((_, last)) = self.sent.span().filter(|&(_, last)| tick <= last) {
            return Err(Error::invalid("tick", tick, format_args!("later than {last}, that of the last packet")));
        }
        if states.len() > rows::MOST_ROWS {
            let cause = format!("has {} entries; a packet holds at most {}", states.len(), rows::MOST_ROWS);
            return Err(Error::new(ErrorKind::LimitExceeded, "states", cause));
        }
        self.rows.clear();
        float_mode::standard(|| {
            BodyState::check_all(states)
                .map(|()| self.rows.extend(states.iter().map(|state| self.precision.row(state))))
        })?;
        self.rows.sort_unstable_by_key(|row| row.key);
        if let Some([row, _]) = self.rows.array_windows().find(|[a, b]| a.key == b.key) {
            return Err(Error::new(ErrorKind::Duplicate, "states", format!("has the key {} twice", row.key)));
        }

        let baseline = self.acknowledged.and_then(|then| Some((tick - then, self.sent.get(then)?)));
        let mut to = Writer::reusing(std::mem::take(&mut self.content));
        to.put(&(tick, baseline.map_or(0, |(age, _)| age)));
        if baseline.is_none() {
            to.put(&self.precision);
        }
        rows::put_changes(baseline.map_or(&[], |(_, rows)| rows), &self.rows, &mut to);
        self.packet.clear();
        Format::Packet.seal(INSTANCE, &to.bytes, &mut self.packet);
        self.content = to.bytes;
        self.sent.push(tick, |spare| std::mem::replace(&mut self.rows, spare.unwrap_or_default()));
        Ok(&self.packet)
    }

    /// Takes the receiver's [`PacketReader::acknowledgement`]. One that is late, repeated or for no packet does
    /// nothing.
    pub fn acknowledge(&mut self, tick: u64) {
        if self.sent.get(tick).is_some() {
            self.acknowledged = Some(tick);
            self.sent.forget_before(tick);
        }
    }
}

/// How a packet stands to those that came before it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Arrival {
    /// It is the newest so far.
    Newest,
    /// A newer one has come. Its states are good for its own tick.
    Late,
    /// It has come before, and has no states.
    Repeated,
    /// It holds the changes from a packet that is not kept, so it has no states. A newer one makes up for it.
    Unusable,
}

/// A packet that has been read.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Packet<'a> {
    /// The tick that it was written for.
    pub tick: u64,
    /// How it stands to the others.
    pub arrival: Arrival,
    /// Every body that it was written with, changed or not, in key order.
    pub states: &'a [BodyState],
}

/// Reads the packets of one writer, in whatever order they come.
#[derive(Debug)]
pub struct PacketReader {
    received: Ring<(Precision, Vec<Row>)>,
    rows: Vec<Row>,
    states: Vec<BodyState>,
}

impl Default for PacketReader {
    fn default() -> Self {
        let received = Ring::new("", WINDOW).expect("the window is a valid capacity");
        Self { received, rows: Vec::new(), states: Vec::new() }
    }
}

impl PacketReader {
    /// Reads a packet. One that is refused changes nothing that a later one needs.
    pub fn read(&mut self, bytes: &[u8]) -> Result<Packet<'_>> {
        self.states.clear();
        let mut from = Format::Packet.open(INSTANCE, bytes)?;
        let (tick, age): (u64, u64) = from.get()?;
        require(age <= tick, "a packet builds on one before the first tick")?;
        let unread = |arrival| Ok(Packet { tick, arrival, states: &[] });
        let (precision, baseline) = match self.received.get(tick - age) {
            _ if self.received.get(tick).is_some() => return unread(Arrival::Repeated),
            _ if age == 0 => (from.get::<Precision>()?, &[][..]),
            Some((precision, rows)) => (*precision, &rows[..]),
            None => return unread(Arrival::Unusable),
        };
        precision.check()?;
        rows::get_changes(baseline, &mut self.rows, &mut from)?;
        float_mode::standard(|| {
            self.states.extend(self.rows.iter().map(|row| precision.state(row)));
            require(self.states.iter().all(|state| state.check().is_ok()), "a body's state is out of range")
        })
        .inspect_err(|_| self.states.clear())?;
        if self.acknowledgement().is_some_and(|newest| newest > tick) {
            return Ok(Packet { tick, arrival: Arrival::Late, states: &self.states });
        }
        if age > 0 {
            self.received.forget_before(tick - age);
        }
        self.received
            .push(tick, |spare| (precision, std::mem::replace(&mut self.rows, spare.map_or(Vec::new(), |old| old.1))));
        Ok(Packet { tick, arrival: Arrival::Newest, states: &self.states })
    }

    /// The states of the last packet that was read.
    pub fn states(&self) -> &[BodyState] {
        &self.states
    }

    /// The newest tick that has come, to send back to the writer as often as is convenient.
    pub fn acknowledgement(&self) -> Option<u64> {
        self.received.span().map(|(_, newest)| newest)
    }
}

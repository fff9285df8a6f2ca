//! The header and checksum around everything that is stored or sent.
//!
//! In order: four letters for the format; the format version; the length of what follows, up to the checksum; the
//! number type (0 for floats, 1 for fixed point); the dimensions; the simulation version; the content; and the XXH3 of
//! all that. The first three and the checksum will never change.

use xxhash_rust::xxh3::xxh3_64;

use super::{Reader, Wire, Writer, malformed};
use crate::{Error, ErrorKind, Result, SIMULATION_VERSION};

/// The version of the byte formats. This release writes it, and reads it and every earlier one.
pub const FORMAT_VERSION: u32 = 1;

const NUMBER_TYPES: [&str; 2] = ["f32", "fixed"];
const CHECKSUM_BYTES: usize = 8;

/// One mount of the simulation.
#[derive(Clone, Copy)]
pub(crate) struct Instance {
    pub number_type: &'static str,
    pub dimensions: u8,
}

/// A kind of data that Carom stores or sends.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Format {
    /// A portable snapshot of a world.
    Snapshot,
    /// The exact records of some bodies.
    Records,
    /// The commands of one tick.
    Commands,
    /// A packet of positions and velocities.
    Packet,
    /// A recording of a world.
    Recording,
    /// A baked level.
    Level,
}

/// What some data is, and what wrote it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Origin {
    /// What it is.
    pub format: Format,
    /// The [`FORMAT_VERSION`] that it is in.
    pub format_version: u32,
    /// The [`SIMULATION_VERSION`] that wrote it.
    pub simulation_version: u32,
    /// "f32" or "fixed".
    pub number_type: &'static str,
    /// 2 or 3.
    pub dimensions: u8,
    /// The tick that it was written at, unless it is a recording or a level.
    pub tick: Option<u64>,
}

impl Format {
    const ALL: [(Self, &[u8; 4], &str); 6] = [
        (Self::Snapshot, b"CRMS", "snapshot"),
        (Self::Records, b"CRMB", "set of body records"),
        (Self::Commands, b"CRMC", "list of commands"),
        (Self::Packet, b"CRMP", "packet"),
        (Self::Recording, b"CRMR", "recording"),
        (Self::Level, b"CRML", "baked level"),
    ];

    /// Its name in messages.
    pub fn name(self) -> &'static str {
        Self::ALL[self as usize].2
    }

    /// The format that some bytes claim to be in, by their first four.
    pub fn of(bytes: &[u8]) -> Option<Self> {
        Self::ALL.iter().find(|format| bytes.starts_with(format.1)).map(|format| format.0)
    }

    /// Adds `content` to `out`, in its envelope.
    pub(crate) fn seal(self, instance: Instance, content: &[u8], out: &mut Vec<u8>) {
        let (start, mut to) = (out.len(), Writer::default());
        std::mem::swap(&mut to.bytes, out);
        to.bytes.extend_from_slice(Self::ALL[self as usize].1);
        to.put(&FORMAT_VERSION);
        let version_bytes = (SIMULATION_VERSION.ilog2() / 7 + 1) as usize;
        to.put(&((2 + version_bytes + content.len()) as u64));
        to.put(&[u8::from(instance.number_type == NUMBER_TYPES[1]), instance.dimensions]);
        to.put(&SIMULATION_VERSION);
        *out = to.bytes;
        out.extend_from_slice(content);
        let checksum = xxh3_64(&out[start..]);
        out.extend_from_slice(&checksum.to_le_bytes());
    }

    /// A value's bytes, in their envelope.
    pub(crate) fn sealed(self, instance: Instance, value: &impl Wire) -> Vec<u8> {
        let (mut to, mut out) = (Writer::default(), Vec::new());
        to.put(value);
        self.seal(instance, &to.bytes, &mut out);
        out
    }

    /// Checks the envelope, and gives a reader of its content.
    pub(crate) fn open<'a>(self, instance: Instance, bytes: &'a [u8]) -> Result<Reader<'a>> {
        let from = open_any(bytes, self.name())?;
        let (Origin { format, number_type: found, dimensions, .. }, number_type) = (from.origin, instance.number_type);
        if format != self {
            return Err(refusal(
                ErrorKind::Mismatch,
                format!("the data is a {}, not a {}", format.name(), self.name()),
            ));
        }
        if dimensions != instance.dimensions {
            let cause = format!("the {} is of a {dimensions}D world, not a {}D one", self.name(), instance.dimensions);
            return Err(refusal(ErrorKind::Mismatch, cause));
        }
        if found != number_type {
            let cause = format!("the {} has the wrong number type: it is for {found}, not {number_type}", self.name());
            return Err(refusal(ErrorKind::Mismatch, cause));
        }
        Ok(from)
    }
}

impl Origin {
    /// Checks the length, checksum and version of any of Carom's formats, and says what the data is.
    pub fn of(bytes: &[u8]) -> Result<Self> {
        open_any(bytes, "snapshot, recording, packet or level").map(|from| from.origin)
    }

    /// What to tell the user, if the data is from another simulation version. It opens all the same.
    pub fn warning(&self) -> Option<String> {
        let (name, version) = (self.format.name(), self.simulation_version);
        (version != SIMULATION_VERSION).then(|| {
            format!(
                "the {name} is from simulation version {version}, and this is {SIMULATION_VERSION}: replay may differ"
            )
        })
    }
}

fn refusal(kind: ErrorKind, cause: String) -> Error {
    Error::new(kind, "", cause)
}

fn open_any<'a>(bytes: &'a [u8], wanted: &str) -> Result<Reader<'a>> {
    let truncated =
        |rest: &str| refusal(ErrorKind::Corrupt, format!("the data is truncated: it has {} bytes{rest}", bytes.len()));
    let Some(format) = Format::of(bytes) else {
        let is_start = Format::ALL.iter().any(|format| format.1.starts_with(bytes));
        return Err(if is_start {
            truncated("")
        } else {
            refusal(ErrorKind::Corrupt, format!("the data is not a Carom {wanted}"))
        });
    };
    let mut origin =
        Origin { format, format_version: 0, simulation_version: 0, number_type: "", dimensions: 0, tick: None };
    let mut header = Reader::new(&bytes[4..], origin);
    let (version, length): (u64, u64) = header.get().map_err(|_| truncated(", and no whole header"))?;
    let (rest, needed) = (header.rest(), length.saturating_add(CHECKSUM_BYTES as u64));
    if (rest.len() as u64) < needed {
        return Err(truncated(&format!(" of {}", needed.saturating_add((bytes.len() - rest.len()) as u64))));
    }
    if rest.len() as u64 > needed {
        return Err(malformed(format_args!("{} bytes follow its end", rest.len() as u64 - needed)));
    }
    let (covered, checksum) = bytes.split_at(bytes.len() - CHECKSUM_BYTES);
    if xxh3_64(covered).to_le_bytes() != checksum {
        return Err(malformed("its checksum is wrong"));
    }
    if version > u64::from(FORMAT_VERSION) {
        let name = format.name();
        let cause = format!("the {name} is in a newer format, {version}, and this Carom reads up to {FORMAT_VERSION}");
        return Err(refusal(ErrorKind::NewerFormat, cause));
    }
    let mut from = Reader::new(&rest[..length as usize], origin);
    let [number_type, dimensions]: [u8; 2] = from.get()?;
    let known = NUMBER_TYPES.get(usize::from(number_type)).filter(|_| (2..=3).contains(&dimensions) && version > 0);
    origin.number_type = known.ok_or_else(|| malformed("its header names no version, number type or dimension"))?;
    (origin.format_version, origin.dimensions, origin.simulation_version) = (version as u32, dimensions, from.get()?);
    if !matches!(format, Format::Recording | Format::Level) {
        origin.tick = Some(Reader::new(from.rest(), origin).get()?);
    }
    from.origin = origin;
    Ok(from)
}

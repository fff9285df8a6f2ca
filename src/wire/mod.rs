//! Bytes that are stored or sent: the same on every platform, and safe to read whoever wrote them.
//!
//! Whole numbers wider than 16 bits are LEB128, and all else is little-endian. Once a format is released, a change to
//! any [`Wire`] implementation needs a new [`FORMAT_VERSION`], and the reader must go on reading the old ones.

mod envelope;
mod macros;
mod reader;
mod values;
mod writer;

pub(crate) use envelope::Instance;
pub use envelope::{FORMAT_VERSION, Format, Origin};
pub(crate) use macros::{wire_enum, wire_struct};
pub(crate) use reader::Reader;
pub(crate) use values::Word;
pub(crate) use writer::Writer;

use std::any::Any;

use crate::{Error, ErrorKind, Result};

/// A value that has a form in bytes. That form is never empty.
pub(crate) trait Wire: Sized {
    fn put(&self, to: &mut Writer);

    fn get(from: &mut Reader<'_>) -> Result<Self>;
}

/// The error for bytes that have the right checksum, and that Carom cannot have written.
#[cold]
pub(crate) fn malformed(what: impl std::fmt::Display) -> Error {
    Error::new(ErrorKind::Corrupt, "", format!("the data is corrupt: {what}"))
}

/// Refuses data that breaks a rule.
#[inline]
pub(crate) fn require(holds: bool, otherwise: &str) -> Result<()> {
    if holds { Ok(()) } else { Err(malformed(otherwise)) }
}

/// What the values of one file share, such as a table of shapes. It holds one of each type.
#[derive(Default)]
pub(crate) struct Shared(Vec<Box<dyn Any + Send + Sync>>);

impl Shared {
    pub fn get<T: Any + Default + Send + Sync>(&mut self) -> &mut T {
        let place = self.0.iter().position(|held| held.is::<T>()).unwrap_or_else(|| {
            self.0.push(Box::<T>::default());
            self.0.len() - 1
        });
        self.0[place].downcast_mut().expect("it was found by its type")
    }
}

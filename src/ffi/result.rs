//! Result codes, and the failures behind them.

use crate::{Error, ErrorKind};

/// What every call that can fail returns: `CAROM_OK`, `CAROM_INCOMPLETE` or a `CAROM_ERROR_*`. Later versions may add
/// codes.
pub type CaromResult = i32;

/// The call did all that was asked.
pub const CAROM_OK: CaromResult = 0;
/// An array was filled, but there was more than it holds.
pub const CAROM_INCOMPLETE: CaromResult = 1;
/// A pointer that is needed is null.
pub const CAROM_ERROR_NULL_POINTER: CaromResult = 2;
/// A value is out of range, not finite, or makes no sense with the others.
pub const CAROM_ERROR_INVALID_ARGUMENT: CaromResult = 3;
/// A handle is null or stale, or belongs to another world, dimension, kind of object or library.
pub const CAROM_ERROR_INVALID_HANDLE: CaromResult = 4;
/// Another body or joint has this key, or another material this name.
pub const CAROM_ERROR_DUPLICATE: CaromResult = 5;
/// Nothing has this key or name.
pub const CAROM_ERROR_NOT_FOUND: CaromResult = 6;
/// A stated size or count limit would be passed.
pub const CAROM_ERROR_LIMIT_EXCEEDED: CaromResult = 7;
/// A file could not be read, or is not in the expected format.
pub const CAROM_ERROR_FILE: CaromResult = 8;
/// Fixed-point arithmetic passed its range.
pub const CAROM_ERROR_OVERFLOW: CaromResult = 9;
/// A `carom_raw_*` call was made to the float library.
pub const CAROM_ERROR_WRONG_NUMBER_TYPE: CaromResult = 10;
/// The header that the caller was compiled with does not match the library.
pub const CAROM_ERROR_VERSION_MISMATCH: CaromResult = 11;
/// The library was built without the feature that the call needs.
#[allow(dead_code, reason = "a library with every feature never returns it")]
pub const CAROM_ERROR_UNSUPPORTED: CaromResult = 12;
/// Carom has a bug. The world that the call was given, if any, is now poisoned.
pub const CAROM_ERROR_PANIC: CaromResult = 13;
/// An earlier call on this world met a bug. The world can only be destroyed.
pub const CAROM_ERROR_POISONED: CaromResult = 14;
/// `carom_selftest` did not get the recorded hashes.
pub const CAROM_ERROR_SELFTEST: CaromResult = 15;
/// Stored or received bytes are truncated or corrupt.
pub const CAROM_ERROR_CORRUPT: CaromResult = 16;
/// They are in a newer format than this library reads.
pub const CAROM_ERROR_NEWER_FORMAT: CaromResult = 17;
/// They are sound, but of another kind, dimension or number type, or for other geometry than the world has.
pub const CAROM_ERROR_MISMATCH: CaromResult = 18;

/// Why a call did not return `CAROM_OK`.
#[derive(Debug)]
pub struct Failure {
    pub code: CaromResult,
    pub message: String,
}

pub type Outcome<T = ()> = Result<T, Failure>;

impl Failure {
    #[cold]
    pub fn new(code: CaromResult, message: impl ToString) -> Self {
        Self { code, message: message.to_string() }
    }

    /// Puts the field at fault inside `parent`.
    #[cold]
    pub fn within(self, parent: impl std::fmt::Display) -> Self {
        Self::new(self.code, format_args!("{parent}.{}", self.message))
    }
}

impl From<Error> for Failure {
    fn from(error: Error) -> Self {
        let code = match error.kind() {
            ErrorKind::InvalidArgument => CAROM_ERROR_INVALID_ARGUMENT,
            ErrorKind::InvalidHandle => CAROM_ERROR_INVALID_HANDLE,
            ErrorKind::Duplicate => CAROM_ERROR_DUPLICATE,
            ErrorKind::LimitExceeded => CAROM_ERROR_LIMIT_EXCEEDED,
            ErrorKind::File => CAROM_ERROR_FILE,
            ErrorKind::Overflow => CAROM_ERROR_OVERFLOW,
            ErrorKind::Corrupt => CAROM_ERROR_CORRUPT,
            ErrorKind::NewerFormat => CAROM_ERROR_NEWER_FORMAT,
            ErrorKind::Mismatch => CAROM_ERROR_MISMATCH,
        };
        Self::new(code, error)
    }
}

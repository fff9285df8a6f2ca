//! Reading a whole file, within a limit on its size.

use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};

use super::malformed;
use crate::{Error, ErrorKind, Result};

pub const MEBIBYTE: u64 = 1 << 20;

/// The bytes of a file or a pipe, if there are no more than `limit`.
pub fn read(path: &Path, limit: u64) -> Result<Vec<u8>> {
    let unreadable = |error| malformed("", format!("cannot be read: {error}"));
    let file = File::open(path).map_err(unreadable)?;
    let size = file.metadata().map_err(unreadable)?.len();
    check_size(size, limit)?;
    let mut bytes = Vec::with_capacity(size as usize);
    file.take(limit + 1).read_to_end(&mut bytes).map_err(unreadable)?;
    check_size(bytes.len() as u64, limit)?;
    Ok(bytes)
}

pub fn check_size(size: u64, limit: u64) -> Result<()> {
    if size <= limit {
        return Ok(());
    }
    Err(Error::new(ErrorKind::LimitExceeded, "", format!("is larger than the limit of {} MiB", limit / MEBIBYTE)))
}

/// Drops the byte order mark of UTF-8, and refuses the wider encodings.
pub fn narrow_text(bytes: &[u8]) -> Result<&[u8]> {
    match bytes {
        [0xEF, 0xBB, 0xBF, text @ ..] => Ok(text),
        [0xFF, 0xFE, ..] | [0xFE, 0xFF, ..] | [0, 0, 0xFE, 0xFF, ..] | [_, 0, _, 0, ..] | [0, _, 0, _, ..] => {
            Err(malformed("", "is in UTF-16 or UTF-32; save it as UTF-8"))
        }
        text => Ok(text),
    }
}

/// Puts a file's name before an error's place.
#[cold]
pub fn named(path: &Path, error: &Error) -> Error {
    let space = if error.field().is_empty() { "" } else { " " };
    Error::new(error.kind(), format!("{}:{space}{}", path.display(), error.field()), error.cause())
}

/// The path of a file that another one names. A backslash parts folders on every system, so that files travel.
///
/// A pipe or a device is refused, since reading one might never end.
pub fn beside(field: &str, folder: &Path, name: &str) -> Result<PathBuf> {
    let path = folder.join(name.replace('\\', std::path::MAIN_SEPARATOR_STR));
    if path.metadata().is_ok_and(|metadata| !metadata.is_file()) {
        return Err(named_by(field, &path, &malformed("", "is not an ordinary file")));
    }
    Ok(path)
}

/// An error in the file that a field names.
#[cold]
pub fn named_by(field: &str, path: &Path, error: &Error) -> Error {
    Error::new(error.kind(), field, format!("-> {}", named(path, error)))
}

//! Files in Carom's own formats that the command reads.

use std::fs::File;
use std::io::Read;
use std::path::Path;

use carom::{Format, Origin};

use crate::failure::{Failure, Outcome};

/// It is above the size of any recording.
const MOST_BYTES: u64 = 2047 << 20;

pub fn read(path: &Path) -> Outcome<Vec<u8>> {
    let refuse = |cause: String| Failure::Input(format!("{}: {cause}", path.display()));
    let too_large = || refuse(format!("is larger than the limit of {} MiB", MOST_BYTES >> 20));
    if path.metadata().is_ok_and(|file| file.len() > MOST_BYTES) {
        return Err(too_large());
    }
    let mut bytes = Vec::new();
    let read = File::open(path).and_then(|file| file.take(MOST_BYTES + 1).read_to_end(&mut bytes));
    let length = read.map_err(|error| refuse(format!("cannot be read: {error}")))?;
    if length as u64 > MOST_BYTES { Err(too_large()) } else { Ok(bytes) }
}

/// Which of Carom's formats a file starts like. A pipe is not looked at, since that would use it up.
pub fn format_of(path: &Path) -> Option<Format> {
    let mut start = [0; 4];
    File::open(Some(path).filter(|path| path.is_file())?).and_then(|mut file| file.read_exact(&mut start)).ok()?;
    Format::of(&start)
}

/// Whether a file is in one of Carom's formats, and is for fixed point.
pub fn is_in_fixed_point(path: &Path) -> bool {
    let origin = format_of(path).and_then(|_| Origin::of(&read(path).ok()?).ok());
    origin.is_some_and(|origin| origin.number_type == "fixed")
}

/// For a call that takes two files, and so cannot say which is at fault.
pub fn check_kind(path: &Path, origin: &Origin, formats: &[Format], number_type: &str) -> Outcome {
    let cause = if !formats.contains(&origin.format) {
        let names: Vec<&str> = formats.iter().map(|format| format.name()).collect();
        format!("is a {}, not a {}", origin.format.name(), names.join(" or a "))
    } else if origin.number_type != number_type {
        format!("has the wrong number type: it is for {}, not {number_type}", origin.number_type)
    } else {
        return Ok(());
    };
    Err(Failure::Input(format!("{}: {cause}", path.display())))
}

//! Errors and warnings, as Godot shows them.

use std::collections::BTreeSet;
use std::fmt::Display;

use godot::prelude::*;
use parking_lot::Mutex;

pub use carom::{Error, Result};

/// An error that reads as `cause`.
#[cold]
pub fn refusal(cause: impl Into<String>) -> Error {
    Error::new(carom::ErrorKind::InvalidArgument, "", cause)
}

/// Prints an error that arose in `call`, and gives the value if there was none.
#[inline]
pub fn reported<T>(call: &str, result: Result<T>) -> Option<T> {
    result.inspect_err(|error| print_error(call, error)).ok()
}

#[cold]
fn print_error(call: &str, error: &Error) {
    godot_error!("Carom: {call}: {error}");
}

/// Warns the first time that this text comes up.
#[cold]
pub fn warn_once(text: impl Display) {
    static SEEN: Mutex<BTreeSet<String>> = Mutex::new(BTreeSet::new());
    if SEEN.lock().insert(text.to_string()) {
        godot_warn!("Carom: {text}");
    }
}

/// Warns once that a feature has no effect.
pub fn unsupported(feature: impl Display) {
    warn_once(format_args!("{feature} is not supported, and has no effect."));
}

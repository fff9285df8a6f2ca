//! What surrounds every call: the standard floating-point mode, a net for panics, and the error message.

use std::cell::Cell;
use std::panic::{AssertUnwindSafe, catch_unwind};

use super::engine::IS_FIXED;
use super::pointer::c_char;
use super::result::{CAROM_ERROR_PANIC, CAROM_ERROR_WRONG_NUMBER_TYPE, CAROM_OK, CaromResult, Failure, Outcome};
use crate::float_mode;

/// Bytes, with the closing zero.
const MESSAGE_SIZE: usize = 1024;

thread_local! {
    /// It needs no destructor, which would keep a host from unloading the library.
    static MESSAGE: Cell<[u8; MESSAGE_SIZE]> = const { Cell::new([0; MESSAGE_SIZE]) };
}

/// Runs the body of an exported function. There are hundreds, so all that they share is compiled once.
#[inline]
pub fn call(work: impl FnOnce() -> Outcome) -> CaromResult {
    let mut work = Some(work);
    guarded(&mut || work.take().map_or(Ok(()), |work| work()))
}

/// The same for a raw call. The float library does not even compile its body.
#[inline]
pub fn call_raw(work: impl FnOnce() -> Outcome) -> CaromResult {
    if IS_FIXED { call(work) } else { refuse_raw() }
}

#[inline(never)]
fn guarded(work: &mut dyn FnMut() -> Outcome) -> CaromResult {
    let caught = || catch_unwind(AssertUnwindSafe(work)).unwrap_or_else(|panic| Err(describe(&*panic)));
    float_mode::standard(caught).map_or_else(record, |()| CAROM_OK)
}

#[cold]
fn refuse_raw() -> CaromResult {
    let message = "wrong number type: raw calls need the fixed-point library, which the c-fixed feature builds, and \
                   this is the float library";
    record(Failure::new(CAROM_ERROR_WRONG_NUMBER_TYPE, message))
}

#[cold]
fn describe(panic: &(dyn std::any::Any + Send)) -> Failure {
    let text = panic.downcast_ref::<String>().map(String::as_str).or_else(|| panic.downcast_ref().copied());
    Failure::new(CAROM_ERROR_PANIC, format_args!("Carom has a bug, please report it: {}", text.unwrap_or("a panic")))
}

#[cold]
fn record(Failure { code, message }: Failure) -> CaromResult {
    let length = message.floor_char_boundary(MESSAGE_SIZE - 1);
    let mut bytes = [0; MESSAGE_SIZE];
    bytes[..length].copy_from_slice(&message.as_bytes()[..length]);
    MESSAGE.set(bytes);
    code
}

/// The UTF-8 message of this thread's last call that did not return `CAROM_OK`. It names the value at fault and what
/// is allowed. It is never null, and is empty until a call fails. The next failure on this thread overwrites it.
#[unsafe(no_mangle)]
pub extern "C" fn carom_last_error() -> *const c_char {
    MESSAGE.with(|message| message.as_ptr().cast_const().cast())
}

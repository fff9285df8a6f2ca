//! Comparing stored worlds, of either dimension.

use super::bytes::{CaromBuffer, given};
use super::guard::call;
use super::pointer::{Growable, put_sized};
use super::result::{CaromResult, Outcome};
use super::values::CaromBool;

/// The first thing in which two worlds differ. It may grow.
#[derive(Clone, Copy, Default)]
#[repr(C)]
pub struct CaromDifference {
    /// The number of ticks that had been stepped.
    pub tick: u64,
    /// The key of the body that it is in.
    pub key: u64,
    /// Whether there is one. If not, the other fields are zero.
    pub is_found: CaromBool,
    /// Whether it is in a body.
    pub is_in_body: CaromBool,
}

impl Growable for CaromDifference {
    const LEAST_SIZE: usize = size_of::<Self>();
}

fn compare(first: &[u8], second: &[u8]) -> Outcome<(CaromDifference, String)> {
    #[cfg(feature = "planar")]
    if crate::Origin::of(first)?.dimensions == 2 {
        return super::planar::objects::recording::compare(first, second);
    }
    super::spatial::objects::recording::compare(first, second)
}

/// Compares two portable snapshots or recordings, as `carom diff` does. `message` gets a line of UTF-8, with no closing
/// zero, that names the tick, the body, the field and its two values. `size` is `sizeof *difference`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn carom_data_diff(
    first: *const u8,
    first_length: usize,
    second: *const u8,
    second_length: usize,
    message: CaromBuffer,
    difference: *mut CaromDifference,
    size: usize,
) -> CaromResult {
    call(|| {
        message.fill(|| {
            // SAFETY: the caller gives the lengths of its bytes.
            let (value, line) =
                unsafe { compare(given("first", first, first_length)?, given("second", second, second_length)?) }?;
            // SAFETY: the caller gives the size of its struct.
            unsafe { put_sized("difference", difference, size, value) }.map(|()| line)
        })
    })
}

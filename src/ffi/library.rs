//! What the library says of itself, and the raw number format.

use super::engine::IS_FIXED;
use super::guard::call;
use super::pointer::{Out, c_char};
use super::result::{CAROM_ERROR_OVERFLOW, CAROM_ERROR_VERSION_MISMATCH, CaromResult, Failure, Outcome};

/// The version of this header's binary interface: a major number times 65,536, plus a minor one. A library serves the
/// headers that have its major number and no greater minor one.
pub const CAROM_ABI_VERSION: u32 = 0x0001_0000;

/// The numbers that a library simulates in: a `CAROM_NUMBER_*`.
pub type CaromNumberType = u32;
/// 32-bit floats.
pub const CAROM_NUMBER_F32: CaromNumberType = 0;
/// Q32.32 fixed point.
pub const CAROM_NUMBER_FIXED: CaromNumberType = 1;

/// A Q32.32 number: its value times 2^32.
pub type CaromRaw = i64;
/// The number 1 as a `CaromRaw`.
pub const CAROM_RAW_ONE: CaromRaw = 4_294_967_296;

/// The step of a Q16.16 number.
const Q16_STEP: CaromRaw = CAROM_RAW_ONE >> 16;

pub fn check_abi(version: u32) -> Outcome {
    let [header, library] = [version, CAROM_ABI_VERSION].map(|version| (version >> 16, version & 0xFFFF));
    if header.0 == library.0 && header.1 <= library.1 {
        return Ok(());
    }
    let message = format_args!(
        "the header has ABI {}.{}, which this library of ABI {}.{} does not serve; compile with the library's carom.h",
        header.0, header.1, library.0, library.1
    );
    Err(Failure::new(CAROM_ERROR_VERSION_MISMATCH, message))
}

/// The library's release, such as "0.1.0".
#[unsafe(no_mangle)]
pub extern "C" fn carom_version() -> *const c_char {
    concat!(env!("CARGO_PKG_VERSION"), "\0").as_ptr().cast()
}

/// The `CAROM_ABI_VERSION` that the library was built with.
#[unsafe(no_mangle)]
pub extern "C" fn carom_abi_version() -> u32 {
    CAROM_ABI_VERSION
}

/// Checks that the library serves this header. Pass `CAROM_ABI_VERSION`. Each call that makes a world does so too.
#[unsafe(no_mangle)]
pub extern "C" fn carom_check_abi(abi_version: u32) -> CaromResult {
    call(|| check_abi(abi_version))
}

/// A number that goes up whenever a release changes any trajectory. Machines that must agree need the same one, and
/// the same number type.
#[unsafe(no_mangle)]
pub extern "C" fn carom_simulation_version() -> u32 {
    crate::SIMULATION_VERSION
}

/// The numbers that this library simulates in.
#[unsafe(no_mangle)]
pub extern "C" fn carom_number_type() -> CaromNumberType {
    if IS_FIXED { CAROM_NUMBER_FIXED } else { CAROM_NUMBER_F32 }
}

/// Plays built-in 2D and 3D scenes with every instruction set that this processor has, and compares their hashes with
/// the recorded ones. `CAROM_ERROR_SELFTEST` means that this build, on this machine, would not agree with others. It
/// uses no files or threads, and is too slow for a frame.
#[unsafe(no_mangle)]
pub extern "C" fn carom_selftest() -> CaromResult {
    call(|| {
        #[cfg(feature = "planar")]
        super::planar::objects::selftest::check()?;
        super::spatial::objects::selftest::check()
    })
}

/// A Q16.16 number as Q32.32, exactly. It works in both libraries.
#[unsafe(no_mangle)]
pub extern "C" fn carom_q16_to_raw(q16: i32) -> CaromRaw {
    CaromRaw::from(q16) * Q16_STEP
}

/// The nearest Q16.16 number, with ties away from zero. Beyond that format's range of 32,768 either way it fails with
/// `CAROM_ERROR_OVERFLOW`. It works in both libraries.
#[unsafe(no_mangle)]
pub extern "C" fn carom_q16_from_raw(raw: CaromRaw, q16: Out<i32>) -> CaromResult {
    call(|| {
        let nearest = raw.saturating_add(raw.signum() * Q16_STEP / 2) / Q16_STEP;
        let message = format_args!("raw is {raw}; it must stand for a number from -32768 to below 32768");
        q16.put("q16", nearest.try_into().map_err(|_| Failure::new(CAROM_ERROR_OVERFLOW, message))?)
    })
}

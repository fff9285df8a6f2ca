//! The calls that take Q32.32 numbers as 64-bit integers. The float library refuses them.

use crate::ffi::engine::{from_raw as to_real, to_raw as to_scalar};
use crate::ffi::guard::call_raw as call;
use crate::ffi::library::CaromRaw as Scalar;

/// The exported name of a call in `numeric`.
macro_rules! symbol {
    ($name:literal) => {
        concat!(prefix!(), "raw_", $name)
    };
}

#[path = "numeric/mod.rs"]
mod numeric;

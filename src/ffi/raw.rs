//! The calls that take Q32.32 numbers as 64-bit integers. The float library refuses them.

use super::engine::{IS_FIXED as IS_OFFERED, from_raw as to_real, to_raw as to_scalar};
use super::library::CaromRaw as Scalar;

/// The exported name of a call in `numeric`.
macro_rules! symbol {
    ($name:literal) => {
        concat!("carom_raw_", $name)
    };
}

#[path = "numeric/mod.rs"]
mod numeric;

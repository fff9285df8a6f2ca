//! The defaults of the definitions that serve both dimensions.

use super::level::{CaromBakeOptions, DEFAULT_OPTIONS};
use super::query::{CaromQueryFilter, DEFAULT_FILTER};
use crate::ffi::guard::call;
use crate::ffi::pointer::put_definition;
use crate::ffi::result::CaromResult;

/// Fills in a right-handed level, and for a mesh file, a two-sided one in metres. `size` is `sizeof *options`.
#[unsafe(export_name = symbol!("bake_options_default"))]
pub unsafe extern "C" fn carom_bake_options_default(options: *mut CaromBakeOptions, size: usize) -> CaromResult {
    // SAFETY: the caller gives the size of its struct.
    call(|| unsafe { put_definition("options", options, size, DEFAULT_OPTIONS) })
}

/// Fills in a filter that sees all bodies but sensors and those that have stuck. `size` is `sizeof *filter`.
#[unsafe(export_name = symbol!("query_filter_default"))]
pub unsafe extern "C" fn carom_query_filter_default(filter: *mut CaromQueryFilter, size: usize) -> CaromResult {
    // SAFETY: the caller gives the size of its struct.
    call(|| unsafe { put_definition("filter", filter, size, DEFAULT_FILTER) })
}

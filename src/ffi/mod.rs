//! The C API. It converts and checks, and holds no physics.
//!
//! The files here serve both dimensions. `spatial.rs` mounts the rest as `carom_*`, and `planar.rs` as `carom_2d_*`:
//! `objects`, which has the calls without a number in them, and `numeric`, which has those with one. Each mounts
//! `numeric` twice, through `float.rs` and `raw.rs`. `tests/header.rs` makes the headers from all this, so the comment
//! on each exported item is written for a C programmer. One that differs in 2D goes on with `In 2D:`.

/// The exported name of a call, under the `prefix!` of its mount.
macro_rules! symbol {
    ($name:literal) => {
        concat!(prefix!(), $name)
    };
}

mod bytes;
mod difference;
mod engine;
mod guard;
mod library;
#[cfg(feature = "planar")]
mod planar;
mod pointer;
mod result;
mod spatial;
mod table;
#[cfg(all(test, not(target_family = "wasm")))]
mod tests;
mod values;
mod workers;

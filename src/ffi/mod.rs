//! The C API. It converts and checks, and holds no physics.
//!
//! The files here hold the calls without a number in them. Those with one are in `numeric`, which is mounted twice:
//! by `float.rs` as `carom_*`, and by `raw.rs` as `carom_raw_*`. `tests/header.rs` makes `include/carom.h` from both,
//! so the comment on each exported item is written for a C programmer.

mod body;
mod body_edit;
mod bytes;
mod diagnostics;
mod engine;
mod event;
mod files;
mod float;
mod guard;
mod joint;
mod level;
mod library;
mod material;
mod pointer;
mod portable;
mod predictor;
mod preview;
mod query;
mod raw;
mod recording;
mod replication;
mod result;
mod scene;
mod shape;
mod snapshot;
mod table;
#[cfg(all(test, not(target_family = "wasm")))]
mod tests;
mod values;
mod world;

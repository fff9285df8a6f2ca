//! The subcommands in 32-bit floats.

use carom as library;

#[path = "engine/mod.rs"]
mod engine;

pub use engine::execute;

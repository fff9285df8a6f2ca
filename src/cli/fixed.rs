//! The subcommands in Q32.32 fixed point.

use carom::fixed as library;

#[path = "engine/mod.rs"]
mod engine;

pub use engine::execute;

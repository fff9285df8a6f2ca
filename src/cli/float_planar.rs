//! The subcommands in 32-bit floats, in 2D.

use carom::planar as library;

#[path = "engine/planar.rs"]
mod dimension;
#[path = "engine/mod.rs"]
mod engine;

pub use engine::execute;

//! The subcommands in Q32.32 fixed point, in 2D.

use carom::fixed::planar as library;

#[path = "engine/planar.rs"]
mod dimension;
#[path = "engine/mod.rs"]
mod engine;

pub use engine::execute;

//! The subcommands in Q32.32 fixed point, in 3D.

use carom::fixed as library;

#[path = "engine/spatial.rs"]
mod dimension;
#[path = "engine/mod.rs"]
mod engine;

pub use engine::execute;

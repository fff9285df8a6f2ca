//! The subcommands in 32-bit floats, in 3D.

use carom as library;

#[path = "engine/spatial.rs"]
mod dimension;
#[path = "engine/mod.rs"]
mod engine;

pub use engine::execute;

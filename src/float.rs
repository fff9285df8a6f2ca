//! The simulation in 32-bit floats.

#[path = "math/float/mod.rs"]
mod number;
#[cfg(feature = "planar")]
#[path = "planar.rs"]
pub mod planar;
#[path = "spatial.rs"]
mod spatial;

pub use spatial::*;

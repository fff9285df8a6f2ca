//! The simulation in 32-bit floats.

#[path = "math/float/mod.rs"]
mod number;

#[path = "math/mod.rs"]
pub mod math;

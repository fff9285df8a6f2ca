//! The simulation in Q32.32 fixed point, with the same names as at the crate's root.

#[path = "math/fixed/mod.rs"]
mod number;
#[cfg(feature = "planar")]
#[path = "planar.rs"]
pub mod planar;
#[path = "spatial.rs"]
mod spatial;

pub use number::Fixed;
pub use spatial::*;

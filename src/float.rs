//! The simulation in 32-bit floats.

#[path = "math/float/mod.rs"]
mod number;

#[path = "math/mod.rs"]
pub mod math;
#[path = "shape/mod.rs"]
mod shape;

pub use shape::{Geometry, Hull, MassProperties, Mesh, MeshDef, Shape};

#[path = "collide/mod.rs"]
mod collide;

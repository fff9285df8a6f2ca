//! The simulation in Q32.32 fixed point, with the same names as at the crate's root.

#[path = "math/fixed/mod.rs"]
mod number;

#[path = "math/mod.rs"]
pub mod math;
#[path = "shape/mod.rs"]
mod shape;

#[path = "collide/mod.rs"]
mod collide;

pub use number::Fixed;
pub use shape::{Geometry, Hull, MassProperties, Mesh, MeshDef, Shape};

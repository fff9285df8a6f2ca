//! Collision detection.

pub mod broad;
mod distance;
mod patch;

use super::{math, shape};

pub use distance::{Separation, SeparationCache, separation, separation_within};
pub use patch::{Patch, PatchPoint, contact_patch};

//! The geometry of collision in three dimensions.

mod distance;
mod extent;
mod flush;
mod patch;
mod ray;

use super::patch::{Patch, PatchPoint, least_gap};
#[cfg(test)]
use super::separation;
use super::{Separation, math, shape};

pub use distance::{SeparationCache, offset_to, separation_within};
pub use extent::{core_bounds, curve, middle, support};
pub use patch::{Footprint, contact_patch, is_ghost};
pub use ray::Sight;

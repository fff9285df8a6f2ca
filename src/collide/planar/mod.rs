//! The geometry of collision in a plane.
//!
//! Every shape is a core (a point, a segment or a polygon) and a radius. Points have closed forms ([`point`]). Two other
//! cores are measured by the face that parts them most ([`facing`]), which also gives their patch. No tolerance here is
//! a length, so a scaled scene gives scaled results.

mod distance;
mod extent;
mod facing;
mod flush;
mod footprint;
mod outline;
mod patch;
mod point;
mod ray;
mod seam;
#[cfg(test)]
mod tests;

use super::patch::{Patch, PatchPoint};
use super::{Separation, math, shape};

pub use distance::{SeparationCache, separation_within};
pub use extent::{core_bounds, curve, middle, support};
pub use footprint::Footprint;
pub use patch::contact_patch;
pub use point::offset_to;
pub use ray::Sight;
pub use seam::is_ghost;

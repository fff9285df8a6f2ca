//! Flight and impacts in a plane.

use super::*;

pub mod advance;
pub mod cull;
pub mod grip;
pub mod tumble;

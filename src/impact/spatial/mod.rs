//! Flight and impacts in space.

use super::*;

pub mod advance;
pub mod cull;
pub mod grip;
pub mod tumble;

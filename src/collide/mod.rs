//! Collision detection.

pub mod broad;

use super::math;

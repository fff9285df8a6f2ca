//! The rows of contacts and joints in a plane.

use super::{Mobility, colouring, math, rules, state};

pub mod angles;
mod batch;
mod layer;
pub mod position;
pub mod prepare;
pub mod record;
pub mod velocity;

pub use batch::Batch;
pub use layer::hold_lower;

use record::Twist;

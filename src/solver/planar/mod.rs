//! The rows of contacts and joints in a plane.

use super::{Mobility, math, rules, schedule, state};

pub mod angles;
mod batch;
mod layer;
pub mod position;
pub mod prepare;
pub mod record;
pub mod velocity;

pub use batch::{Batch, numbers_in_a_lane};
pub use layer::hold_lower;

use record::Twist;

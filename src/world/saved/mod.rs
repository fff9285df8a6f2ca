//! A world's state in a form that any machine can take: by key, without handles, slots or trees.
//!
//! What is read back goes through the same checks and stores as a caller's input, so no data can break the world's own
//! bookkeeping, and the formats do not change when that does.

use super::{Command, World, collide, joints, math, state};

mod body;
mod cast;
mod image;
mod install;
mod joint;
mod level;
mod pairs;

pub use body::SavedBody;
pub use cast::Cast;
pub use image::Image;
pub use joint::SavedJoint;

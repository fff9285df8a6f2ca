//! Drawing in three dimensions.

mod outline;

use super::{Pen, math, shape};

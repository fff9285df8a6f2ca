//! Drawing in two dimensions.

mod outline;

use super::{Pen, math, shape};

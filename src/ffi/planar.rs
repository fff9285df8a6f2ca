//! The calls for 2D.

use super::engine::planar as engine;
use super::values::{Absent as Only3d, Present as Only2d};

macro_rules! prefix {
    () => {
        "carom_2d_"
    };
}

/// Declares the part of a folder that depends on the dimension.
macro_rules! dimension_module {
    () => {
        #[path = "planar/mod.rs"]
        pub mod dimension;
    };
}

/// Leaves out a module whose calls serve both dimensions. `spatial.rs` exports them.
macro_rules! once {
    ($module:item) => {};
}

#[path = "float.rs"]
mod float;
#[path = "objects/mod.rs"]
pub mod objects;
#[path = "raw.rs"]
mod raw;

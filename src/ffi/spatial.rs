//! The calls for 3D.

use super::engine;
use super::values::{Absent as Only2d, Present as Only3d};

macro_rules! prefix {
    () => {
        "carom_"
    };
}

/// Declares the part of a folder that depends on the dimension.
macro_rules! dimension_module {
    () => {
        #[path = "spatial/mod.rs"]
        pub mod dimension;
    };
}

/// Declares a module whose calls serve both dimensions. This is the mount that exports them.
macro_rules! once {
    ($module:item) => {
        $module
    };
}

#[path = "float.rs"]
mod float;
#[path = "objects/mod.rs"]
pub mod objects;
#[path = "raw.rs"]
mod raw;

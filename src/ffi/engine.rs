//! The instance of the simulation that the C API wraps. No other file knows which it is.

std::cfg_select! {
    feature = "c-fixed" => {
        pub use crate::fixed::*;

        pub const IS_FIXED: bool = true;

        pub fn from_raw(raw: i64) -> Real {
            Fixed::from_raw(raw)
        }

        pub fn to_raw(value: Real) -> i64 {
            value.to_raw()
        }
    }
    _ => {
        pub use crate::float::*;

        pub const IS_FIXED: bool = false;

        pub fn from_raw(_raw: i64) -> Real {
            unreachable!("the float library refuses every raw call")
        }

        pub fn to_raw(_value: Real) -> i64 {
            unreachable!("the float library refuses every raw call")
        }
    }
}

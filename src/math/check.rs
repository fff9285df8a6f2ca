//! Checks on input, each with an error that gives the allowed range.

use super::{HALF, ONE, Quat, Real, TWO, Vec3, real};
use crate::{Error, Result};

/// Refuses a value that is outside `low..=high`, or is not a number.
#[inline]
pub fn within(field: &str, value: Real, low: Real, high: Real) -> Result<()> {
    if low <= value && value <= high {
        return Ok(());
    }
    Err(Error::invalid(field, value, format_args!("from {low} to {high}")))
}

/// Refuses a vector with a component beyond `limit` either way.
#[inline]
pub fn vector(field: &str, value: Vec3, limit: Real) -> Result<()> {
    if value.to_array().iter().all(|c| c.abs() <= limit) {
        return Ok(());
    }
    let shown = format_args!("[{}, {}, {}]", value.x, value.y, value.z);
    Err(Error::invalid(field, shown, format_args!("finite, with each component from -{limit} to {limit}")))
}

/// The unit quaternion for `value`. One that is already of unit length keeps its bits, so a state that is read
/// and written back is unchanged.
pub fn rotation(field: &str, value: Quat) -> Result<Quat> {
    const UNIT_WITHIN: Real = real(1e-6);
    if value.to_array().iter().all(|c| c.abs() <= TWO) {
        let length = value.length();
        if (length - ONE).abs() <= UNIT_WITHIN {
            return Ok(value);
        }
        if (HALF..=TWO).contains(&length) {
            return Ok(value.normalize());
        }
    }
    let shown = format_args!("[{}, {}, {}, {}]", value.x, value.y, value.z, value.w);
    Err(Error::invalid(field, shown, "a quaternion [x, y, z, w] of length near 1 (from 0.5 to 2)"))
}

/// Whether a vector or quaternion is no further from unit length than much rounding could have taken it.
pub fn is_near_unit<const N: usize>(components: [Real; N]) -> bool {
    const WITHIN: Real = real(0.01);
    components.iter().all(|c| c.abs() <= TWO) && (super::length(components) - ONE).abs() <= WITHIN
}

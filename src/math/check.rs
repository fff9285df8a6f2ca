//! Checks on input, each with an error that gives the allowed range.

use super::{HALF, ONE, ROTATION_FORM, Real, Rotation, Spin, TWO, Vector, real, spin_parts};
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
pub fn vector(field: &str, value: Vector, limit: Real) -> Result<()> {
    parts(field, &value.to_array(), limit)
}

/// The same for a spin.
#[inline]
pub fn spin(field: &str, value: Spin, limit: Real) -> Result<()> {
    parts(field, &spin_parts(value), limit)
}

/// The same for the parts of either.
#[inline]
pub fn parts(field: &str, parts: &[Real], limit: Real) -> Result<()> {
    if parts.iter().all(|part| part.abs() <= limit) {
        return Ok(());
    }
    let each = if parts.len() == 1 { "and" } else { "with each component" };
    Err(Error::invalid(field, shown(parts), format_args!("finite, {each} from -{limit} to {limit}")))
}

/// One number, or a list of them, for a message.
#[cold]
pub fn shown(parts: &[Real]) -> String {
    let list = parts.iter().map(Real::to_string).collect::<Vec<_>>().join(", ");
    if parts.len() == 1 { list } else { format!("[{list}]") }
}

/// The rotation of unit length for `value`. One that is already of unit length keeps its bits, so a state that is read
/// and written back is unchanged.
pub fn rotation(field: &str, value: Rotation) -> Result<Rotation> {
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
    let rule = format_args!("{ROTATION_FORM} of length near 1 (from 0.5 to 2)");
    Err(Error::invalid(field, shown(&value.to_array()), rule))
}

/// Whether a vector or rotation is no further from unit length than much rounding could have taken it.
pub fn is_near_unit<const N: usize>(components: [Real; N]) -> bool {
    const WITHIN: Real = real(0.01);
    components.iter().all(|c| c.abs() <= TWO) && (super::length(components) - ONE).abs() <= WITHIN
}

//! The calls that take floats. Both libraries have them.

use super::engine::{Real, math};
use crate::ffi::guard::call;

#[path = "numeric/mod.rs"]
mod numeric;

type Scalar = f32;

/// In fixed point, what is not finite or does not fit becomes a number that every range check refuses.
fn to_real(value: Scalar) -> Real {
    math::real(value.into())
}

fn to_scalar(value: Real) -> Scalar {
    math::to_f64(value) as Scalar
}

//! The calls that take floats. Both libraries have them.

use super::engine::{Real, math};

/// The exported name of a call in `numeric`.
macro_rules! symbol {
    ($name:literal) => {
        concat!("carom_", $name)
    };
}

#[path = "numeric/mod.rs"]
mod numeric;

type Scalar = f32;

const IS_OFFERED: bool = true;

/// In fixed point, what is not finite or does not fit becomes a number that every range check refuses.
fn to_real(value: Scalar) -> Real {
    math::real(value.into())
}

fn to_scalar(value: Real) -> Scalar {
    math::to_f64(value) as Scalar
}

//! Numbers, vectors and rotations.
//!
//! Simulation code sees only [`Real`], so that the same source builds in floats and in fixed point. What is shared
//! between the dimensions sees only [`Vector`], [`Rotation`] and [`Spin`].

mod aabb;
pub(crate) mod check;
mod guide;
mod pose;
#[allow(dead_code, reason = "some are for one dimension only")]
pub(crate) mod tolerance;

dimension_module!();

use super::number;
use crate::wire::Instance;

pub use aabb::Aabb;
pub use dimension::*;
pub use number::{NUMBER_TYPE, Real, range, real, to_f64};
pub use pose::Pose;

pub(crate) use guide::{Beam, Guide, Halo, Queue, STOP};
pub(crate) use number::scalar::*;
pub(crate) use number::{
    HUGE, RELATIVE_ROUNDING, TINY, atan2, exp, from_int, from_raw, lanes, length, saturating_product, sin_cos,
    take_overflow, to_bits, to_int, to_raw, unit_scale, widths,
};

/// Which mount this is, as stored bytes say it.
pub(crate) const INSTANCE: Instance = Instance { number_type: NUMBER_TYPE, dimensions: DIMENSIONS as u8 };

/// The sine over the angle, and the cosine, from the square of an angle. They are exact to 3e-10, where there are any.
#[inline(always)]
fn small_turn(square: Real) -> Option<(Real, Real)> {
    const SINC: [Real; 4] = [real(-1.0 / 6.0), real(1.0 / 120.0), real(-1.0 / 5040.0), real(1.0 / 362_880.0)];
    const COS: [Real; 4] = [real(-0.5), real(1.0 / 24.0), real(-1.0 / 720.0), real(1.0 / 40_320.0)];
    const SERIES_LIMIT: Real = real(0.25);

    let series = |c: [Real; 4]| ONE + square * (c[0] + square * (c[1] + square * (c[2] + square * c[3])));
    if square < SERIES_LIMIT { Some((series(SINC), series(COS))) } else { None }
}

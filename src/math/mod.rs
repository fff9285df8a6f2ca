//! Numbers, vectors and rotations.
//!
//! Simulation code sees only [`Real`], so that the same source builds in floats and in fixed point.

mod aabb;
pub(crate) mod check;
mod guide;
pub(crate) mod lanes;
mod pose;
mod scalar;
pub(crate) mod tolerance;
mod vector;
mod wire;

pub use super::number::{Mat3, NUMBER_TYPE, Quat, Real, Vec3, range, real, to_f64};
pub use aabb::Aabb;
pub use pose::Pose;

pub(crate) use super::number::{
    HUGE, RELATIVE_ROUNDING, TINY, atan2, direction, exp, from_int, from_raw, length, saturating_product, sin_cos,
    take_overflow, to_bits, to_int, to_raw, unit_scale, widths,
};
pub(crate) use guide::{Beam, Guide, Halo, Queue, STOP, Stretched};
pub(crate) use scalar::*;
pub(crate) use vector::*;

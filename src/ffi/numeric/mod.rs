//! The calls and structs with a number in them, written once for `Scalar`.
//!
//! The module that mounts this one says what a `Scalar` is, and `symbol!` gives each call its exported name. In the
//! raw instance, the header puts `Raw` in the name of each struct.

mod aim;
mod body;
mod body_def;
mod body_options;
mod character;
mod compound;
mod contact;
mod diagnostics;
mod event;
mod flight;
mod force;
mod height_field;
mod joint;
mod joint_kind;
mod material;
mod mesh_file;
mod motion;
mod prediction;
mod preview;
mod query;
mod shape;
mod smoothing;
mod vector;
mod world;

use super::{IS_OFFERED, Scalar, to_real, to_scalar};
use crate::ffi::engine::Real;
use crate::ffi::guard;
use crate::ffi::result::{CAROM_ERROR_WRONG_NUMBER_TYPE, CaromResult, Failure, Outcome};
use crate::ffi::values::CAROM_UNSET;

const UNSET: Scalar = CAROM_UNSET as Scalar;
const ZERO: Scalar = 0 as Scalar;

/// Like [`guard::call`], if this library has this instance.
fn call(work: impl FnOnce() -> Outcome) -> CaromResult {
    const REFUSAL: &str = "wrong number type: carom_raw_* calls need the fixed-point library, which the c-fixed \
                           feature builds, and this is the float library";
    guard::call(|| if IS_OFFERED { work() } else { Err(Failure::new(CAROM_ERROR_WRONG_NUMBER_TYPE, REFUSAL)) })
}

fn to_optional(value: Scalar) -> Option<Real> {
    (value != UNSET).then(|| to_real(value))
}

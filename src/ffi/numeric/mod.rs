//! The calls and structs with a number in them, written once for `Scalar` and for both dimensions.
//!
//! The module that mounts this one says what a `Scalar` is, and `symbol!` gives each call its exported name. In the
//! raw instance, the header puts `Raw` in the name of each struct.

mod aim;
mod body;
mod body_def;
mod body_options;
mod character;
mod character_response;
mod character_state;
mod compound;
mod contact;
mod diagnostics;
mod drawing;
mod event;
mod flight;
mod force;
mod interpolation;
mod joint;
mod joint_kind;
mod material;
mod motion;
mod packets;
mod prediction;
mod preview;
mod query;
mod shape;
mod smoothing;
mod vector;
mod world;

dimension_module!();
once!(
    mod defaults;
);

use super::super::{Only2d, Only3d, engine, objects};
use super::{Scalar, call, to_real, to_scalar};
use crate::Error;
use crate::ffi::result::Outcome;
use crate::ffi::values::CAROM_UNSET;

const UNSET: Scalar = CAROM_UNSET as Scalar;
const ZERO: Scalar = 0 as Scalar;

fn to_optional(value: Scalar) -> Option<engine::Real> {
    (value != UNSET).then(|| to_real(value))
}

/// Refuses a number that only fills its struct out, unless it is zero.
fn check_spare(spare: Option<Scalar>) -> Outcome {
    match spare {
        Some(spare) if spare != ZERO => Err(Error::invalid("spare", spare, "0").into()),
        _ => Ok(()),
    }
}

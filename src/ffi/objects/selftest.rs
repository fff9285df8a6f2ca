//! One dimension's part of `carom_selftest`.

use super::engine::math::DIMENSIONS;
use super::engine::selftest;
use crate::ffi::result::{CAROM_ERROR_SELFTEST, Failure, Outcome};

pub fn check() -> Outcome {
    let outcome = selftest();
    let Some(first) = outcome.failures().next() else { return Ok(()) };
    let (failed, all) = (outcome.failures().count(), outcome.checks.len());
    let message = format_args!("{failed} of {all} checks failed in {DIMENSIONS}D; the scene {first}");
    Err(Failure::new(CAROM_ERROR_SELFTEST, message))
}

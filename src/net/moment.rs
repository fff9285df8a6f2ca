//! A time that may lie between two ticks.

use super::math::{ONE, Real, ZERO};
use crate::{Error, Result};

/// A time, to a fraction of a tick.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Moment {
    /// The number of whole ticks that had been stepped.
    pub tick: u64,
    /// The share of the next that had passed, from 0 to below 1.
    pub fraction: Real,
}

impl Moment {
    pub(super) fn check(&self) -> Result<()> {
        if (ZERO..ONE).contains(&self.fraction) {
            return Ok(());
        }
        Err(Error::invalid("fraction", self.fraction, "from 0 to below 1"))
    }
}

//! A world's settings.

use super::SolverSettings;
use super::math::{ONE, Real, Vec3, ZERO, check, range, real};
use crate::{Error, Result};

/// What a world is made from. Start from [`WorldDef::default`].
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct WorldDef {
    /// Ticks in a second, from 1 to 10,000. The default is 64.
    pub tick_rate: Real,
    /// In m/s². The default is 9.81 down the Y axis.
    pub gravity: Vec3,
    /// The velocity of the air, in m/s, for drag and lift.
    pub wind: Vec3,
    /// Whether bodies at rest stop being simulated until something disturbs them. The default is true.
    pub sleep: bool,
    /// An impact slower than this, in m/s, does not bounce, and starts a lasting contact. It is the only such
    /// threshold, and does not depend on the tick rate. From 0.001 to 100; the default is 0.05.
    pub bounce_threshold: Real,
    /// The most impacts that one body takes in a tick. A body that needs more waits where it is for the rest of the
    /// tick, with a [`BudgetExhausted`](super::EventKind::BudgetExhausted) event. From 1 to 10,000; the default is 64.
    pub impact_budget: u32,
    /// How lasting contacts are solved.
    pub solver: SolverSettings,
}

impl Default for WorldDef {
    fn default() -> Self {
        Self {
            tick_rate: real(64.0),
            gravity: Vec3::new(ZERO, real(-9.81), ZERO),
            wind: Vec3::ZERO,
            sleep: true,
            bounce_threshold: real(0.05),
            impact_budget: 64,
            solver: SolverSettings::default(),
        }
    }
}

pub(super) fn check_count(field: &str, value: u32, most: u32) -> Result<()> {
    if (1..=most).contains(&value) {
        Ok(())
    } else {
        Err(Error::invalid(field, value, format_args!("from 1 to {most}")))
    }
}

impl WorldDef {
    /// The length of a tick, in seconds.
    #[inline]
    pub fn tick_length(&self) -> Real {
        ONE / self.tick_rate
    }

    pub(crate) fn check(&self) -> Result<()> {
        check::within("tick_rate", self.tick_rate, ONE, real(1e4))?;
        check::vector("gravity", self.gravity, range::MAX_ACCELERATION)?;
        check::vector("wind", self.wind, range::MAX_SPEED)?;
        check::within("bounce_threshold", self.bounce_threshold, real(0.001), real(100.0))?;
        check_count("impact_budget", self.impact_budget, 10_000)?;
        self.solver.check().map_err(|error| error.within("solver"))
    }
}

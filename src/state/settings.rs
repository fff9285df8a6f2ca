//! A world's settings.

use super::SolverSettings;
use super::dimension::check_length_scale;
use super::math::{LengthScale, METRES, ONE, Real, Vector, check, range, real, tolerance};
use crate::{Error, Result};

/// What a world is made from. Start from [`WorldDef::default`].
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct WorldDef {
    /// Ticks in a second, from 1 to 10,000. The default is 64.
    pub tick_rate: Real,
    /// In m/s². The default is 9.81 down the Y axis.
    pub gravity: Vector,
    /// The velocity of the air, in m/s, for drag and lift.
    pub wind: Vector,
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
    /// In 2D, the game's units of length in a metre, such as 100 for pixels. From 0.001 to 10,000; the default is 1.
    ///
    /// Gravity, shapes, bodies and all results are then in the game's units. Tolerances stay in metres, and follow:
    /// Carom's own, `bounce_threshold`, those of `solver`, and a character's skin. A 3D world is always in metres.
    pub length_scale: LengthScale,
}

impl Default for WorldDef {
    fn default() -> Self {
        Self {
            tick_rate: real(64.0),
            gravity: Vector::ZERO.with_y(real(-9.81)),
            wind: Vector::ZERO,
            sleep: true,
            bounce_threshold: real(0.05),
            impact_budget: 64,
            solver: SolverSettings::default(),
            length_scale: METRES,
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

    /// The bounce threshold, in the game's units.
    #[inline]
    pub(crate) fn bounce_speed(&self) -> Real {
        self.bounce_threshold * self.length_scale
    }

    /// How much new overlap a sweep needs to be sure that a supported body has hit, in the game's units.
    #[inline]
    pub(crate) fn supported_depth(&self) -> Real {
        self.slop() + (tolerance::GRAZE + tolerance::SUPPORT_DEPTH) * self.length_scale
    }

    /// The solver's slop, in the game's units.
    #[inline]
    pub(crate) fn slop(&self) -> Real {
        self.solver.slop * self.length_scale
    }

    pub(crate) fn check(&self) -> Result<()> {
        check_length_scale(self.length_scale)?;
        check::within("tick_rate", self.tick_rate, ONE, real(1e4))?;
        check::vector("gravity", self.gravity, range::MAX_ACCELERATION)?;
        check::vector("wind", self.wind, range::MAX_SPEED)?;
        check::within("bounce_threshold", self.bounce_threshold, real(0.001), real(100.0))?;
        check_count("impact_budget", self.impact_budget, 10_000)?;
        self.solver.check().map_err(|error| error.within("solver"))
    }
}

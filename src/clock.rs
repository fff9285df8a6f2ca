//! Timing the stages of a step. Nothing here can reach the simulation.

use std::time::{Duration, Instant};

/// Where a world reads the time, to measure its stages.
#[derive(Clone, Copy, Debug, Default)]
#[non_exhaustive]
pub enum Clock {
    /// Nothing is measured.
    #[default]
    Off,
    /// The system's monotonic clock. Bare WebAssembly has none.
    System,
    /// A function that gives the time since any fixed moment.
    Custom(fn() -> Duration),
}

impl Clock {
    pub(crate) fn is_available(self) -> bool {
        !(matches!(self, Self::System) && cfg!(all(target_family = "wasm", target_os = "unknown")))
    }
}

/// How long each stage of the last tick took. All are zero while the clock is off.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct StageTimes {
    /// Finding the pairs of nearby bodies.
    pub broad_phase: Duration,
    /// Finding their points of contact.
    pub narrow_phase: Duration,
    /// Solving the lasting contacts, and planning each body's motion.
    pub solver: Duration,
    /// Sweeping, and taking impacts.
    pub impacts: Duration,
    /// Sensors, fuses, contact events and the energy monitor.
    pub events: Duration,
    /// Moving the bodies, and sleep.
    pub finish: Duration,
}

impl StageTimes {
    /// The whole tick.
    pub fn total(&self) -> Duration {
        self.broad_phase + self.narrow_phase + self.solver + self.impacts + self.events + self.finish
    }
}

#[derive(Default)]
pub(crate) struct Stopwatch {
    pub clock: Clock,
    pub times: StageTimes,
    epoch: Option<Instant>,
    last: Duration,
}

impl Stopwatch {
    #[inline]
    pub fn start(&mut self) {
        self.last = self.now();
    }

    /// Gives the time since the last lap to a stage.
    #[inline]
    pub fn lap(&mut self, stage: impl FnOnce(&mut StageTimes) -> &mut Duration) {
        let now = self.now();
        *stage(&mut self.times) = now.saturating_sub(std::mem::replace(&mut self.last, now));
    }

    #[inline]
    fn now(&mut self) -> Duration {
        match self.clock {
            Clock::Off => Duration::ZERO,
            Clock::System => self.epoch.get_or_insert_with(Instant::now).elapsed(),
            Clock::Custom(read) => read(),
        }
    }
}

//! The settings of the contact and joint solver.

use super::math::{ONE, Real, ZERO, check, max, real};
use super::settings::check_count;
use crate::Result;

/// How lasting contacts and joints are solved. Start from a preset; the default is [`SolverSettings::DESKTOP`].
///
/// A pass is one sub-step of the tick. An island that is solved with too few acts as if its contacts were springs, and
/// twice the passes make them four times as stiff. So each island gets `passes`, doubled for as long as its heaviest
/// load would give by more than `tolerance`.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct SolverSettings {
    /// The usual passes in a tick, from 1 to 256.
    pub passes: u32,
    /// The most passes that heavily loaded contacts raise their island to, from 1 to 256. At or below `passes`, none.
    pub max_passes: u32,
    /// The same for heavily loaded joints.
    pub max_joint_passes: u32,
    /// Whether an island stops short of `passes` when its error is within `tolerance` with fewer.
    pub adaptive: bool,
    /// How far a contact or joint may give under its load, in metres; from 0.000001 to 1.
    pub tolerance: Real,
    /// The share of the last tick's impulses that a tick starts from, from 0 to 1. Below 1, stacks sag and creep.
    pub warm_start: Real,
    /// Overlap, in metres, that is left alone; from 0 to 1.
    pub slop: Real,
    /// The share of any further overlap that each tick removes, from 0 to 1.
    pub correction: Real,
    /// The greatest speed, in m/s, at which overlapping bodies are moved apart; from 0 to 1,000.
    pub max_push_speed: Real,
    /// The share of a kinematic body's speed into a contact that it passes on, from 0 to 1. With less than all, it
    /// still moves what it meets out of its way, but does not throw it so hard.
    pub kinematic_scale: Real,
    /// Adds a last pass that goes up each stack from the ground, holding each layer still for the one above. It keeps
    /// towers, and heavy bodies on light ones, from sinking, but a body below feels a load above it later.
    pub stack_pass: bool,
}

impl SolverSettings {
    /// 4 passes, and up to 8 under load, with a slop of 5 mm.
    pub const MOBILE: Self = Self {
        passes: 4,
        max_passes: 8,
        max_joint_passes: 16,
        tolerance: real(0.001),
        slop: real(0.005),
        correction: real(0.4),
        ..Self::DESKTOP
    };

    /// 8 passes, and up to 16 under load, with a slop of 0.5 mm.
    pub const DESKTOP: Self = Self {
        passes: 8,
        max_passes: 16,
        max_joint_passes: 64,
        adaptive: false,
        tolerance: real(0.00025),
        warm_start: ONE,
        slop: real(0.0005),
        correction: real(0.8),
        max_push_speed: real(3.0),
        kinematic_scale: ONE,
        stack_pass: false,
    };

    /// 24 passes, and up to 96 under load, with a slop of 0.1 mm.
    pub const PRECISE: Self = Self {
        passes: 24,
        max_passes: 96,
        max_joint_passes: 192,
        tolerance: real(0.00003),
        slop: real(0.0001),
        ..Self::DESKTOP
    };

    /// The part of a kinematic body's speed into a contact that it does not pass on.
    #[inline]
    pub(crate) fn withheld(&self, push: Real) -> Real {
        max(push, ZERO) * (ONE - self.kinematic_scale)
    }

    pub(super) fn check(&self) -> Result<()> {
        const MOST_PASSES: u32 = 256;
        check_count("passes", self.passes, MOST_PASSES)?;
        check_count("max_passes", self.max_passes, MOST_PASSES)?;
        check_count("max_joint_passes", self.max_joint_passes, MOST_PASSES)?;
        check::within("tolerance", self.tolerance, real(1e-6), ONE)?;
        check::within("warm_start", self.warm_start, ZERO, ONE)?;
        check::within("kinematic_scale", self.kinematic_scale, ZERO, ONE)?;
        check::within("slop", self.slop, ZERO, ONE)?;
        check::within("correction", self.correction, ZERO, ONE)?;
        check::within("max_push_speed", self.max_push_speed, ZERO, real(1000.0))
    }
}

impl Default for SolverSettings {
    fn default() -> Self {
        Self::DESKTOP
    }
}

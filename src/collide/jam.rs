//! Watches for pairs that stay too deep in each other.

use super::math::{LengthScale, Real, TWO, ZERO, max, tolerance};
use super::state::{Kinematics, Manifold};
use crate::wire::wire_struct;

/// How an overlap has been going.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Jam {
    /// The depth when the manifolds were made. They are made again before it grows by [`tolerance::REUSE_DISTANCE`].
    pub first_depth: Real,
    /// The depth one tick ago, or zero if that was not too deep.
    last_depth: Real,
    /// Ticks in a row for which it has been too deep and got no shallower.
    ticks: u8,
}

wire_struct!(Jam { first_depth, last_depth, ticks });

impl Jam {
    /// The ticks for which a pair may be left so.
    const PATIENCE: u8 = 3;

    /// For a pair that has no manifolds now.
    #[inline]
    #[must_use]
    pub fn parted(self) -> Self {
        Self { first_depth: ZERO, ..self }
    }

    #[inline]
    pub fn needs_watching(&self, slop: Real, unit: LengthScale) -> bool {
        self.first_depth > slop + (tolerance::JAM_ALLOWANCE - tolerance::REUSE_DISTANCE) * unit
            || self.last_depth > ZERO
    }

    /// Takes one tick's look at a pair, and marks its manifolds while it is jammed. On the tick when that begins, it
    /// returns the depth and the deepest manifold.
    #[cold]
    pub fn watch(
        &mut self,
        [a, b]: [&Kinematics; 2],
        manifolds: &mut [Manifold],
        slop: Real,
        unit: LengthScale,
    ) -> Option<(Real, usize)> {
        let (mut depth, mut deepest) = (ZERO, 0);
        for (index, manifold) in manifolds.iter().enumerate() {
            let own = (0..manifold.count()).fold(ZERO, |own, point| max(own, -manifold.locate(point, a, b).1));
            if own > depth {
                (depth, deepest) = (own, index);
            }
        }
        let (was_jammed, rounding) = (self.ticks > Self::PATIENCE, a.rounding() * TWO);
        if depth <= slop + tolerance::JAM_ALLOWANCE * unit + rounding {
            (self.last_depth, self.ticks) = (ZERO, 0);
        } else if !was_jammed {
            let is_stalled = self.last_depth > ZERO && depth > self.last_depth - tolerance::JAM_PROGRESS * unit;
            (self.last_depth, self.ticks) = (depth, if is_stalled { self.ticks + 1 } else { 0 });
        }
        let is_jammed = self.ticks > Self::PATIENCE;
        for manifold in manifolds {
            if is_jammed { manifold.force_apart() } else { manifold.relent() }
        }
        (is_jammed && !was_jammed).then_some((depth, deepest))
    }
}

//! Whether a one-way shape lets another pass.

use super::Patch;
use super::math::{LengthScale, Pose, Real, Vector};
use super::shape::Piece;
use super::state::Traits;

/// A piece of A and a piece of B, of which either may be one-way.
pub struct Passing<'a> {
    pub pieces: [&'a Piece<'a>; 2],
    /// Of A's piece, in the frame of B's.
    pub pose: &'a Pose,
    pub unit: LengthScale,
}

impl Passing<'_> {
    #[inline(always)]
    pub fn has_rule(&self) -> bool {
        self.pieces[0].one_way.is_some() || self.pieces[1].one_way.is_some()
    }

    /// Whether the pieces are too deep in each other to be stopped, whichever way they face.
    #[inline]
    pub fn is_under_way(&self, gap: Real) -> bool {
        self.pieces.iter().any(|piece| piece.one_way.is_some_and(|rule| !rule.is_within(gap, self.unit)))
    }

    /// Whether they stop each other at a contact whose normal points from B to A.
    #[inline]
    pub fn is_stopped(&self, normal: Vector, gap: Real) -> bool {
        let [a, b] = self.pieces;
        b.one_way.is_none_or(|rule| rule.stops(normal, gap, self.unit))
            && a.one_way.is_none_or(|rule| rule.stops(self.pose.rotation.conjugate() * -normal, gap, self.unit))
    }

    /// Whether a patch between two bodies counts. A sensor feels a shape from every side.
    #[inline(always)]
    pub fn keeps(&self, patch: &Patch, [a, b]: [&Traits; 2]) -> bool {
        !self.has_rule() || a.sensor || b.sensor || self.is_stopped(patch.normal, patch.deepest())
    }
}

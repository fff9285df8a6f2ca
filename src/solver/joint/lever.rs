//! How far a joint's rows can be trusted under a pull.
//!
//! A force F at the end of a lever L swings its body into line, as a spring with a squared frequency of F L / I. The rows
//! take the lever as fixed, so a pull that would swing it past that line in one step feeds on itself. Here a pull
//! is a force times the square of the step, so that is when it passes I / L.

use super::block::Mobility;
use super::math::{
    ONE, Real, Vector, ZERO, capped_ratio, direction, max, moment, saturating_product, spin_rate, transposed,
};

#[derive(Clone, Copy)]
pub struct Levers {
    /// L / I for the base and the body, summed over the axes across the lever.
    swings: [Real; 2],
    /// The sum of the inverse masses.
    give: Real,
    pub longest: Real,
}

impl Levers {
    pub fn new(arms: [Vector; 2], mobilities: &[Mobility; 2]) -> Self {
        let swings = [0, 1].map(|end| {
            let Some((along, length)) = direction(arms[end]) else { return ZERO };
            let scaler = transposed(&mobilities[end].response);
            let root = Vector::from_array(Vector::AXES.map(|axis| spin_rate(scaler * moment(along, axis)))).length();
            saturating_product(saturating_product(root, length), root)
        });
        let give = (mobilities[0].inverse_mass + mobilities[1].inverse_mass).to_array().into_iter().fold(ZERO, max);
        Self { swings, give, longest: max(arms[0].length(), arms[1].length()) }
    }

    /// The share of a pull that swings nothing too far. A rod of some length is a lever too.
    #[inline]
    pub fn safe_share(&self, pull: Real, rod: Option<Real>) -> Real {
        let swing = max(max(self.swings[0], self.swings[1]), rod.map_or(ZERO, |length| self.give / length));
        capped_ratio(ONE, saturating_product(pull, swing), ONE)
    }

    /// For each body, the share of its turn to keep under a pull, which is that of a body with the inertia to bear it.
    #[inline]
    pub fn turn_shares(&self, pull: Real) -> [Real; 2] {
        self.swings.map(|swing| capped_ratio(ONE, saturating_product(pull, swing), ONE))
    }

    /// The greatest pull that it could take to close a gap.
    #[inline]
    pub fn pull_to_close(&self, gap: Real) -> Real {
        if self.give > ZERO { gap / self.give } else { ZERO }
    }
}

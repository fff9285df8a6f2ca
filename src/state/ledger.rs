//! What may explain a change of energy in a tick, for the energy monitor.

use super::Slot;
use super::math::{Real, to_f64};

/// Products of masses and squared speeds pass the range of fixed point, so the monitor works in doubles. It uses only
/// the operations that round alike everywhere, and nothing that it finds feeds back into the simulation.
pub type Joules = f64;

/// The product of some factors, in that range.
#[inline]
pub fn joules<const N: usize>(factors: [Real; N]) -> Joules {
    factors.into_iter().map(to_f64).product()
}

/// Something that acted between two bodies, and makes them one island if both are dynamic.
#[derive(Clone, Copy)]
pub struct Transfer {
    /// They are the same for a joint to the world.
    pub bodies: [Slot; 2],
    /// The most work that it can have taken from outside the island, or given up to there.
    pub outside_work: Joules,
    /// The most that it can have dissipated.
    pub loss: Joules,
}

#[derive(Clone, Default)]
pub struct Ledger {
    /// Whether the monitor is on. Nothing is entered unless it is.
    pub is_open: bool,
    pub transfers: Vec<Transfer>,
}

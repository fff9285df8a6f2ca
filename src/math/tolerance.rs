//! The simulation's tolerances, each with its unit and reason.

use super::{Real, real};

// Shapes

// Distance and manifolds

/// Metres. Distances are found to this accuracy, which is a tenth of what an impact is allowed.
pub const DISTANCE: Real = real(5e-6);

// Lasting contact

// Impacts

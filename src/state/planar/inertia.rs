//! A body's inertia, in the form that the solvers use.

use super::math::{ONE, Real, Rot2, ZERO};
use super::shape::{MassProperties, Shape};

/// The inertia for one kilogram.
#[derive(Clone, Copy, Debug)]
pub struct Inertia {
    /// One over the radius of gyration.
    inverse_radius: Real,
}

impl Inertia {
    pub fn new(properties: &MassProperties, _collider: &Shape, _is_dynamic: bool) -> Self {
        Self { inverse_radius: ONE / properties.moment.sqrt() }
    }

    /// Whether a free body keeps its spin as it is. In a plane, nothing wobbles.
    #[inline]
    pub fn is_round(&self) -> bool {
        true
    }

    /// The root of the inverse inertia, times `scale`.
    #[inline]
    pub fn inverse_root(&self, _rotation: Rot2, scale: Real) -> Real {
        self.inverse_radius * scale
    }

    /// The number that such a root takes to `spin`.
    #[inline]
    pub fn unscale(&self, _rotation: Rot2, scale: Real, spin: Real) -> Real {
        spin / (self.inverse_radius * scale)
    }

    /// Changes such a root so that no torque turns a locked body.
    #[inline]
    pub fn lock(root: Real, [is_locked]: [bool; 1]) -> Real {
        if is_locked { ZERO } else { root }
    }
}

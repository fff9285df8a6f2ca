//! Surfaces that slide over their own bodies. They add to the speeds of the friction rows alone, so they never push.
//!
//! A belt is kept in the spare cells of its body's record, in world axes: its velocity and the X of its spin after the
//! inverse masses, and the rest of its spin after the body's own.

use std::cell::Cell;

use super::math::lanes::{Row, Wide};
use super::math::{Quat, WideVec};
use super::record::body_rows::{MASS, MOTION};
use super::schedule::Lanes;
use super::state::SurfaceVelocity;

pub fn write(record: &mut [Row; 4], belt: &SurfaceVelocity, rotation: Quat) {
    let (velocity, spin) = (rotation * belt.linear, rotation * belt.angular);
    record[MASS].0[3..7].copy_from_slice(&[velocity.x, velocity.y, velocity.z, spin.x]);
    record[MOTION].0[6..].copy_from_slice(&[spin.y, spin.z]);
}

/// How the surface of A slides over that of B in each lane, beyond what the bodies' own motion gives.
pub struct Slip<W> {
    pub velocity: WideVec<W>,
    pub spin: WideVec<W>,
}

impl<W: Wide> Slip<W> {
    /// At `arm` from A's centre, which is `apart` from B's.
    #[inline(always)]
    pub fn gather(records: &[Cell<[Row; 4]>], lanes: &Lanes<'_>, arm: WideVec<W>, apart: WideVec<W>) -> Self {
        let (a, b) = (Self::of_one(records, lanes.a, arm), Self::of_one(records, lanes.b, arm + apart));
        Self { velocity: a.velocity - b.velocity, spin: a.spin - b.spin }
    }

    #[inline(always)]
    fn of_one(records: &[Cell<[Row; 4]>], index: &[u32], arm: WideVec<W>) -> Self {
        let (cells, motion) = (W::gather(records, index, MASS), W::gather(records, index, MOTION));
        let spin = WideVec::new(cells[6], motion[6], motion[7]);
        Self { velocity: WideVec::at(&cells, 3) + spin.cross(arm), spin }
    }
}

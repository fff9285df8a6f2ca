//! The signed distance between two convex shapes, in the frame of B.

use super::Separation;
use super::facing::{Facing, face_off};
use super::math::{Pose, Real, ZERO};
use super::point::{from_capsule, from_circle};
use super::shape::Convex;
use crate::Result;
use crate::wire::{Reader, Wire, Writer, require};

/// What one query leaves for the next on the same pair: nothing, for the first face that is tried is usually the best.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct SeparationCache(());

impl Wire for SeparationCache {
    fn put(&self, to: &mut Writer) {
        to.put(&0_u8);
    }

    fn get(from: &mut Reader<'_>) -> Result<Self> {
        require(from.get::<u8>()? == 0, "a planar pair remembers no axis").map(Self)
    }
}

/// The signed distance from `b` to `a`, or `None` as soon as that is known to be over `limit`.
#[inline]
pub fn separation_within(
    a: Convex<'_>,
    b: Convex<'_>,
    a_in_b: &Pose,
    limit: Real,
    _cache: &mut SeparationCache,
) -> Option<Separation> {
    let found = if a.is_ball() || b.is_ball() {
        from_circle(a, b, a_in_b)
    } else if let Some(found) = from_capsule(a, b, a_in_b) {
        found
    } else {
        between_outlines(a, b, a_in_b, limit)?
    };
    if found.gap > limit { None } else { Some(found) }
}

#[inline(never)]
fn between_outlines(a: Convex<'_>, b: Convex<'_>, a_in_b: &Pose, limit: Real) -> Option<Separation> {
    let (facing, is_from_a) = face_off(a, b, a_in_b, limit + a.radius() + b.radius(), ZERO)?;
    let Facing { normal, gap, near, corners, .. } = facing;
    let found = corners.unwrap_or(Separation { gap, normal, point: near.point });
    Some(taken_out(found, is_from_a, a_in_b).rounded(a.radius(), b.radius()))
}

/// From what a face of either core sees, to the frame of B with the point on A's core.
#[inline(always)]
pub fn taken_out(Separation { gap, normal, point }: Separation, is_from_a: bool, a_in_b: &Pose) -> Separation {
    let (normal, point) = if is_from_a { (-normal, point - normal * gap) } else { (normal, point) };
    Separation { gap, normal, point: point + a_in_b.position }
}

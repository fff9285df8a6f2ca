//! Rotations in a plane.

use std::ops::Mul;

use super::{HALF, ONE, Real, Vec2, ZERO, atan2, sin_cos, small_turn};
use crate::float_mode;

/// A rotation, as the cosine and sine of its counter-clockwise angle.
#[derive(Clone, Copy, Debug, PartialEq)]
#[repr(C)]
pub struct Rot2 {
    /// The X of the turned X axis.
    pub cos: Real,
    /// Its Y.
    pub sin: Real,
}

impl Default for Rot2 {
    fn default() -> Self {
        Self::IDENTITY
    }
}

impl Rot2 {
    /// No turn.
    pub const IDENTITY: Self = Self { cos: ONE, sin: ZERO };

    /// A turn through this many radians. It has the same bits on every machine.
    pub fn from_angle(angle: Real) -> Self {
        let (sin, cos) = float_mode::standard(|| sin_cos(angle));
        Self { cos, sin }
    }

    /// Its angle in radians, from -π to π.
    pub fn angle(self) -> Real {
        float_mode::standard(|| atan2(self.sin, self.cos))
    }

    /// From `[cos, sin]`.
    #[inline(always)]
    pub const fn from_array([cos, sin]: [Real; 2]) -> Self {
        Self { cos, sin }
    }

    /// `[cos, sin]`.
    #[inline(always)]
    pub const fn to_array(&self) -> [Real; 2] {
        [self.cos, self.sin]
    }

    /// The opposite turn.
    #[inline(always)]
    #[must_use]
    pub fn conjugate(self) -> Self {
        Self { cos: self.cos, sin: -self.sin }
    }

    /// The turned X axis.
    #[inline(always)]
    pub const fn x_axis(self) -> Vec2 {
        Vec2::new(self.cos, self.sin)
    }

    /// The turned Y axis.
    #[inline(always)]
    pub fn y_axis(self) -> Vec2 {
        Vec2::new(-self.sin, self.cos)
    }

    /// The length of the pair, which is 1 but for rounding.
    #[inline]
    pub fn length(self) -> Real {
        self.x_axis().length()
    }

    /// With a length of 1.
    #[inline]
    #[must_use]
    pub fn normalize(self) -> Self {
        Self::from_array(self.x_axis().normalize().to_array())
    }
}

impl Mul<Vec2> for Rot2 {
    type Output = Vec2;

    #[inline(always)]
    fn mul(self, v: Vec2) -> Vec2 {
        Vec2::new(v.perp_dot(Vec2::new(self.sin, self.cos)), v.dot(Vec2::new(self.sin, self.cos)))
    }
}

impl Mul for Rot2 {
    type Output = Self;

    #[inline(always)]
    fn mul(self, other: Self) -> Self {
        Self::from_array((self * other.x_axis()).to_array())
    }
}

/// The rotation through `by` radians.
#[inline(always)]
pub fn turn(by: Real) -> Rot2 {
    let (sin, cos) = small_turn(by * by).map_or_else(|| sin_cos(by), |(sinc, cos)| (by * sinc, cos));
    Rot2 { cos, sin }
}

/// Restores the length of a rotation that rounding alone has moved from 1, by one Newton step.
#[inline]
pub fn renormalized(rotation: Rot2) -> Rot2 {
    let axis = rotation.x_axis();
    Rot2::from_array((axis * (ONE + HALF * (ONE - axis.length_squared()))).to_array())
}

/// The least angle that takes `from` to `to`.
pub fn turn_between(from: Rot2, to: Rot2) -> Real {
    let Rot2 { cos, sin } = to * from.conjugate();
    if from == to { ZERO } else { atan2(sin, cos) }
}

/// Nearly the angle between two rotations, if that is small.
#[inline]
pub fn chord_between(from: Rot2, to: Rot2) -> Real {
    (to.cos - from.cos).abs() + (to.sin - from.sin).abs()
}

/// A share of a small rotation.
#[inline]
pub fn share_of_turn(small: Rot2, share: Real) -> Rot2 {
    Rot2 { cos: ONE + (small.cos - ONE) * share, sin: small.sin * share }.normalize()
}

/// A rotation and a spin as they are seen in the mirror that changes the sign of X.
pub fn mirrored_turn(rotation: Rot2, spin: Real) -> (Rot2, Real) {
    (rotation.conjugate(), -spin)
}

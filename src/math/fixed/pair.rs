//! Vectors in a plane, with glam's names.

use super::exact::{product, total};
use super::{Fixed, root};

/// A vector of two numbers. Sums of products are exact until their one rounding.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[repr(C)]
pub struct Vec2 {
    /// The first component.
    pub x: Fixed,
    /// The second component.
    pub y: Fixed,
}

impl Vec2 {
    /// All zeros.
    pub const ZERO: Self = Self::whole(0, 0);
    /// All ones.
    pub const ONE: Self = Self::whole(1, 1);
    /// The unit vector along X.
    pub const X: Self = Self::whole(1, 0);
    /// The unit vector along Y.
    pub const Y: Self = Self::whole(0, 1);
    /// The unit vector against X.
    pub const NEG_X: Self = Self::whole(-1, 0);
    /// The unit vector against Y.
    pub const NEG_Y: Self = Self::whole(0, -1);
    /// The two unit vectors.
    pub const AXES: [Self; 2] = [Self::X, Self::Y];

    const fn whole(x: i32, y: i32) -> Self {
        Self::new(Fixed::from_int(x), Fixed::from_int(y))
    }

    /// From its components.
    #[inline(always)]
    pub const fn new(x: Fixed, y: Fixed) -> Self {
        Self { x, y }
    }

    /// With both components equal to `value`.
    #[inline(always)]
    pub const fn splat(value: Fixed) -> Self {
        Self::new(value, value)
    }

    /// From `[x, y]`.
    #[inline(always)]
    pub const fn from_array([x, y]: [Fixed; 2]) -> Self {
        Self::new(x, y)
    }

    /// `[x, y]`.
    #[inline(always)]
    pub const fn to_array(&self) -> [Fixed; 2] {
        [self.x, self.y]
    }

    /// With `change` applied to each component.
    #[inline(always)]
    pub fn map(self, mut change: impl FnMut(Fixed) -> Fixed) -> Self {
        Self::new(change(self.x), change(self.y))
    }

    #[inline(always)]
    fn zip(self, other: Self, combine: impl Fn(Fixed, Fixed) -> Fixed) -> Self {
        Self::new(combine(self.x, other.x), combine(self.y, other.y))
    }

    /// With another X.
    #[inline]
    pub fn with_x(self, x: Fixed) -> Self {
        Self { x, ..self }
    }

    /// With another Y.
    #[inline]
    pub fn with_y(self, y: Fixed) -> Self {
        Self { y, ..self }
    }

    /// The dot product.
    #[inline(always)]
    pub fn dot(self, other: Self) -> Fixed {
        total([product(self.x, other.x), product(self.y, other.y)])
    }

    /// Turned a right angle counter-clockwise.
    #[inline(always)]
    pub fn perp(self) -> Self {
        Self::new(-self.y, self.x)
    }

    /// The cross product, which is positive if `other` lies counter-clockwise of this.
    #[inline(always)]
    pub fn perp_dot(self, other: Self) -> Fixed {
        total([product(self.x, other.y) - product(self.y, other.x)])
    }

    /// The lesser component.
    #[inline]
    pub fn min_element(self) -> Fixed {
        self.x.min(self.y)
    }

    /// The greater component.
    #[inline]
    pub fn max_element(self) -> Fixed {
        self.x.max(self.y)
    }
}

vector!(Vec2, 2: x, y);

//! Vectors, with glam's names.

use super::exact::{product, total};
use super::{Fixed, root};

/// A vector of three numbers. Sums of products are exact until their one rounding.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[repr(C)]
pub struct Vec3 {
    /// The first component.
    pub x: Fixed,
    /// The second component.
    pub y: Fixed,
    /// The third component.
    pub z: Fixed,
}

impl Vec3 {
    /// All zeros.
    pub const ZERO: Self = Self::whole(0, 0, 0);
    /// All ones.
    pub const ONE: Self = Self::whole(1, 1, 1);
    /// All minus ones.
    pub const NEG_ONE: Self = Self::whole(-1, -1, -1);
    /// The unit vector along X.
    pub const X: Self = Self::whole(1, 0, 0);
    /// The unit vector along Y.
    pub const Y: Self = Self::whole(0, 1, 0);
    /// The unit vector along Z.
    pub const Z: Self = Self::whole(0, 0, 1);
    /// The unit vector against X.
    pub const NEG_X: Self = Self::whole(-1, 0, 0);
    /// The unit vector against Y.
    pub const NEG_Y: Self = Self::whole(0, -1, 0);
    /// The unit vector against Z.
    pub const NEG_Z: Self = Self::whole(0, 0, -1);
    /// The three unit vectors.
    pub const AXES: [Self; 3] = [Self::X, Self::Y, Self::Z];

    const fn whole(x: i32, y: i32, z: i32) -> Self {
        Self::new(Fixed::from_int(x), Fixed::from_int(y), Fixed::from_int(z))
    }

    /// From its components.
    #[inline(always)]
    pub const fn new(x: Fixed, y: Fixed, z: Fixed) -> Self {
        Self { x, y, z }
    }

    /// With every component equal to `value`.
    #[inline(always)]
    pub const fn splat(value: Fixed) -> Self {
        Self::new(value, value, value)
    }

    /// From `[x, y, z]`.
    #[inline(always)]
    pub const fn from_array([x, y, z]: [Fixed; 3]) -> Self {
        Self::new(x, y, z)
    }

    /// `[x, y, z]`.
    #[inline(always)]
    pub const fn to_array(&self) -> [Fixed; 3] {
        [self.x, self.y, self.z]
    }

    /// With `change` applied to each component.
    #[inline(always)]
    pub fn map(self, mut change: impl FnMut(Fixed) -> Fixed) -> Self {
        Self::new(change(self.x), change(self.y), change(self.z))
    }

    #[inline(always)]
    fn zip(self, other: Self, combine: impl Fn(Fixed, Fixed) -> Fixed) -> Self {
        Self::new(combine(self.x, other.x), combine(self.y, other.y), combine(self.z, other.z))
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

    /// With another Z.
    #[inline]
    pub fn with_z(self, z: Fixed) -> Self {
        Self { z, ..self }
    }

    /// The dot product.
    #[inline(always)]
    pub fn dot(self, other: Self) -> Fixed {
        total([product(self.x, other.x), product(self.y, other.y), product(self.z, other.z)])
    }

    /// The cross product.
    #[inline(always)]
    pub fn cross(self, other: Self) -> Self {
        Self::new(
            total([product(self.y, other.z) - product(self.z, other.y)]),
            total([product(self.z, other.x) - product(self.x, other.z)]),
            total([product(self.x, other.y) - product(self.y, other.x)]),
        )
    }

    /// The least component.
    #[inline]
    pub fn min_element(self) -> Fixed {
        self.x.min(self.y).min(self.z)
    }

    /// The greatest component.
    #[inline]
    pub fn max_element(self) -> Fixed {
        self.x.max(self.y).max(self.z)
    }

    /// The index of the first of the least components.
    #[inline]
    pub fn min_position(self) -> usize {
        self.position_of(self.min_element())
    }

    /// The index of the first of the greatest components.
    #[inline]
    pub fn max_position(self) -> usize {
        self.position_of(self.max_element())
    }

    #[inline]
    fn position_of(self, value: Fixed) -> usize {
        if self.x == value { 0 } else { 1 + usize::from(self.y != value) }
    }

    /// The sum of the components.
    #[inline]
    pub fn element_sum(self) -> Fixed {
        self.x + self.y + self.z
    }
}

vector!(Vec3, 3: x, y, z);

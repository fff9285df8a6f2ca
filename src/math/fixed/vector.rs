//! Vectors, with glam's names.

use std::fmt::{self, Display, Formatter};
use std::ops::{Index, IndexMut};

use super::exact::{product, total};
use super::{Fixed, decimal, root};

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

    /// The length, to the nearest step however short or long the vector is.
    #[inline]
    pub fn length(self) -> Fixed {
        root::length(self.to_array())
    }

    /// The square of the length. It is zero below a length of 1e-5, and overflows above 46,340.
    #[inline]
    pub fn length_squared(self) -> Fixed {
        self.dot(self)
    }

    /// The distance to another point.
    #[inline]
    pub fn distance(self, other: Self) -> Fixed {
        (self - other).length()
    }

    /// The square of the distance to another point.
    #[inline]
    pub fn distance_squared(self, other: Self) -> Fixed {
        (self - other).length_squared()
    }

    /// The unit vector. That of zero is zero, and counts as a division by zero.
    #[inline]
    pub fn normalize(self) -> Self {
        root::normalized(self.to_array()).into()
    }

    /// The unit vector, unless this one is zero.
    #[inline]
    pub fn try_normalize(self) -> Option<Self> {
        root::unit_and_length(self.to_array()).map(|(unit, _)| unit.into())
    }

    /// The unit vector, or `fallback` if this one is zero.
    #[inline]
    pub fn normalize_or(self, fallback: Self) -> Self {
        self.try_normalize().unwrap_or(fallback)
    }

    /// The unit vector, or zero.
    #[inline]
    pub fn normalize_or_zero(self) -> Self {
        self.normalize_or(Self::ZERO)
    }

    /// The point that is `share` of the way to `other`.
    #[inline]
    pub fn lerp(self, other: Self, share: Fixed) -> Self {
        let rest = Fixed::ONE - share;
        self.zip(other, |a, b| total([product(a, rest), product(b, share)]))
    }

    /// The magnitude of each component.
    #[inline]
    pub fn abs(self) -> Self {
        self.map(Fixed::abs)
    }

    /// One over each component.
    #[inline]
    pub fn recip(self) -> Self {
        self.map(Fixed::recip)
    }

    /// The lesser of each pair of components.
    #[inline]
    pub fn min(self, other: Self) -> Self {
        self.zip(other, Fixed::min)
    }

    /// The greater of each pair of components.
    #[inline]
    pub fn max(self, other: Self) -> Self {
        self.zip(other, Fixed::max)
    }

    /// The nearest point in the box from `low` to `high`.
    #[inline]
    pub fn clamp(self, low: Self, high: Self) -> Self {
        self.max(low).min(high)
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

    /// Whether every component [is finite](Fixed::is_finite).
    #[inline]
    pub fn is_finite(self) -> bool {
        self.to_array().into_iter().all(Fixed::is_finite)
    }

    /// Whether no component differs from that of `other` by more than `tolerance`.
    #[inline]
    pub fn abs_diff_eq(self, other: Self, tolerance: Fixed) -> bool {
        (self - other).abs().max_element() <= tolerance
    }
}

macro_rules! componentwise {
    ($($Trait:ident::$method:ident $Assign:ident::$assign:ident $op:tt),+) => {$(
        operator!($Trait::$method, |a: Vec3, b: Vec3| -> Vec3 { Vec3::new(a.x $op b.x, a.y $op b.y, a.z $op b.z) });
        operator!($Trait::$method, |a: Vec3, b: Fixed| -> Vec3 { a $op Vec3::splat(b) });
        operator!($Trait::$method, |a: Fixed, b: Vec3| -> Vec3 { Vec3::splat(a) $op b });
        assignment!(Vec3: $Assign::$assign $op Vec3, $Assign::$assign $op Fixed);
    )+};
}

componentwise!(Add::add AddAssign::add_assign +, Sub::sub SubAssign::sub_assign -);
componentwise!(Mul::mul MulAssign::mul_assign *, Div::div DivAssign::div_assign /);
additive!(Vec3, Vec3::ZERO, |v| Vec3::ZERO - v);

impl Index<usize> for Vec3 {
    type Output = Fixed;

    #[inline]
    fn index(&self, axis: usize) -> &Fixed {
        [&self.x, &self.y, &self.z][axis]
    }
}

impl IndexMut<usize> for Vec3 {
    #[inline]
    fn index_mut(&mut self, axis: usize) -> &mut Fixed {
        [&mut self.x, &mut self.y, &mut self.z].into_iter().nth(axis).expect("a vector has three axes")
    }
}

impl From<[Fixed; 3]> for Vec3 {
    #[inline]
    fn from(components: [Fixed; 3]) -> Self {
        Self::from_array(components)
    }
}

impl From<Vec3> for [Fixed; 3] {
    #[inline]
    fn from(v: Vec3) -> Self {
        v.to_array()
    }
}

impl Display for Vec3 {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        decimal::list(f, &self.to_array())
    }
}

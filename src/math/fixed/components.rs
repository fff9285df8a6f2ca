//! What vectors of any length have in common.

/// The methods and operators of a vector that has `new`, `splat`, `map`, `zip`, `dot`, `max_element` and the array
/// conversions.
macro_rules! vector {
    ($Vector:ident, $count:literal: $($part:ident),+) => {
        impl $Vector {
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

        componentwise!($Vector: Add::add AddAssign::add_assign +, Sub::sub SubAssign::sub_assign -);
        componentwise!($Vector: Mul::mul MulAssign::mul_assign *, Div::div DivAssign::div_assign /);
        additive!($Vector, $Vector::ZERO, |v| $Vector::ZERO - v);

        impl std::ops::Index<usize> for $Vector {
            type Output = Fixed;

            #[inline]
            fn index(&self, axis: usize) -> &Fixed {
                [$(&self.$part),+][axis]
            }
        }

        impl std::ops::IndexMut<usize> for $Vector {
            #[inline]
            fn index_mut(&mut self, axis: usize) -> &mut Fixed {
                [$(&mut self.$part),+].into_iter().nth(axis).expect("the axis is out of range")
            }
        }

        impl From<[Fixed; $count]> for $Vector {
            #[inline]
            fn from(components: [Fixed; $count]) -> Self {
                Self::from_array(components)
            }
        }

        impl From<$Vector> for [Fixed; $count] {
            #[inline]
            fn from(v: $Vector) -> Self {
                v.to_array()
            }
        }

        impl std::fmt::Display for $Vector {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                super::decimal::list(f, &self.to_array())
            }
        }
    };
}

macro_rules! componentwise {
    ($Vector:ident: $($Trait:ident::$method:ident $Assign:ident::$assign:ident $op:tt),+) => {$(
        operator!($Trait::$method, |a: $Vector, b: $Vector| -> $Vector { a.zip(b, |a, b| a $op b) });
        operator!($Trait::$method, |a: $Vector, b: Fixed| -> $Vector { a $op $Vector::splat(b) });
        operator!($Trait::$method, |a: Fixed, b: $Vector| -> $Vector { $Vector::splat(a) $op b });
        assignment!($Vector: $Assign::$assign $op $Vector, $Assign::$assign $op Fixed);
    )+};
}

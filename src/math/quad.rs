//! Four numbers side by side, for targets and number types that have no register for them.

use std::array::from_fn;
use std::ops::{Add, Div, Mul, Sub};

use super::scalar::{max, min};
use super::{Real, length};

/// Four numbers. Unlike a kernel's lanes it has one width everywhere, so it suits work within a single pair of shapes.
#[derive(Clone, Copy)]
pub struct Quad([Real; 4]);

macro_rules! each_lane {
    ($($Trait:ident::$method:ident),+) => {$(
        impl $Trait for Quad {
            type Output = Self;

            #[inline(always)]
            fn $method(self, other: Self) -> Self {
                self.with(other, Real::$method)
            }
        }
    )+};
}

each_lane!(Add::add, Sub::sub, Mul::mul, Div::div);

impl Quad {
    #[inline(always)]
    fn with(self, Self([e, f, g, h]): Self, each: impl Fn(Real, Real) -> Real) -> Self {
        let [a, b, c, d] = self.0;
        Self([each(a, e), each(b, f), each(c, g), each(d, h)])
    }

    #[inline(always)]
    pub const fn new(numbers: [Real; 4]) -> Self {
        Self(numbers)
    }

    #[inline(always)]
    pub const fn splat(value: Real) -> Self {
        Self([value; 4])
    }

    #[inline(always)]
    pub fn numbers(&self) -> &[Real; 4] {
        &self.0
    }

    #[inline(always)]
    pub fn lesser(self, other: Self) -> Self {
        self.with(other, min)
    }

    #[inline(always)]
    pub fn greater(self, other: Self) -> Self {
        self.with(other, max)
    }

    /// `then` in the lanes where `self < other`, and `otherwise` in the rest.
    #[inline(always)]
    pub fn if_less(self, other: Self, then: Self, otherwise: Self) -> Self {
        Self(from_fn(|lane| if self.0[lane] < other.0[lane] { then.0[lane] } else { otherwise.0[lane] }))
    }

    /// A bit for each lane where `self < other`.
    #[inline(always)]
    pub fn less(self, other: Self) -> u32 {
        (0..4).fold(0, |bits, lane| bits | u32::from(self.0[lane] < other.0[lane]) << lane)
    }

    #[inline(always)]
    pub fn least(self) -> Real {
        min(min(self.0[0], self.0[2]), min(self.0[1], self.0[3]))
    }

    #[inline(always)]
    pub fn greatest(self) -> Real {
        max(max(self.0[0], self.0[2]), max(self.0[1], self.0[3]))
    }

    /// The length of each lane's vector.
    #[inline(always)]
    pub fn length(x: Self, y: Self, z: Self) -> Self {
        Self(from_fn(|lane| length([x.0[lane], y.0[lane], z.0[lane]])))
    }
}

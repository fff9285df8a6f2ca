//! Two registers as one width.
//!
//! A pass over a batch is one long chain of operations, each of which waits for the last. Two chains side by side keep
//! the processor busy meanwhile, if they fit in its registers.

use std::array::from_fn;
use std::cell::Cell;
use std::ops::{Add, Div, Mul, Neg, Sub};

#[cfg(feature = "planar")]
use super::HalfRow;
use super::{Kernel, Plain, Real, Row, Wide};

/// Runs a kernel on twice the lanes. It is not for the width of one lane.
pub struct Doubled<K>(pub K);

impl<K: Kernel> Kernel for Doubled<K> {
    type Output = K::Output;

    #[inline(always)]
    fn run<W: Wide>(self) -> K::Output {
        if const { W::LANES > 1 } { self.0.run::<Twin<W>>() } else { unreachable!("one lane is never doubled") }
    }
}

#[derive(Clone, Copy)]
#[repr(C)]
struct Twin<W>(W, W);

// SAFETY: it is `repr(C)`, and made only of `W`, which is `Plain`.
unsafe impl<W: Wide> Plain for Twin<W> {}

macro_rules! on_both {
    ($($Trait:ident::$method:ident),+) => {$(
        impl<W: Wide> $Trait for Twin<W> {
            type Output = Self;

            #[inline(always)]
            fn $method(self, other: Self) -> Self {
                Self(self.0.$method(other.0), self.1.$method(other.1))
            }
        }
    )+};
}

on_both!(Add::add, Sub::sub, Mul::mul, Div::div);

impl<W: Wide> Neg for Twin<W> {
    type Output = Self;

    #[inline(always)]
    fn neg(self) -> Self {
        Self(-self.0, -self.1)
    }
}

impl<W: Wide> Twin<W> {
    #[inline(always)]
    fn join<const N: usize>(first: [W; N], second: [W; N]) -> [Self; N] {
        from_fn(|i| Self(first[i], second[i]))
    }

    #[inline(always)]
    fn part<const N: usize>(values: [Self; N]) -> ([W; N], [W; N]) {
        (from_fn(|i| values[i].0), from_fn(|i| values[i].1))
    }
}

impl<W: Wide> Wide for Twin<W> {
    const LANES: usize = 2 * W::LANES;

    #[inline(always)]
    fn splat(value: Real) -> Self {
        Self(W::splat(value), W::splat(value))
    }

    #[inline(always)]
    fn root(self) -> Self {
        Self(self.0.root(), self.1.root())
    }

    #[inline(always)]
    fn lesser(self, other: Self) -> Self {
        Self(self.0.lesser(other.0), self.1.lesser(other.1))
    }

    #[inline(always)]
    fn greater(self, other: Self) -> Self {
        Self(self.0.greater(other.0), self.1.greater(other.1))
    }

    #[inline(always)]
    fn if_less(self, other: Self, then: Self, otherwise: Self) -> Self {
        Self(self.0.if_less(other.0, then.0, otherwise.0), self.1.if_less(other.1, then.1, otherwise.1))
    }

    #[inline(always)]
    fn any_less(self, other: Self) -> bool {
        self.0.any_less(other.0) | self.1.any_less(other.1)
    }

    #[inline(always)]
    fn gather<const N: usize>(records: &[Cell<[Row; N]>], index: &[u32], row: usize) -> [Self; 8] {
        Self::join(W::gather(records, index, row), W::gather(records, &index[W::LANES..], row))
    }

    #[inline(always)]
    fn scatter<const N: usize>(values: [Self; 8], records: &[Cell<[Row; N]>], index: &[u32], row: usize) {
        let (first, second) = Self::part(values);
        W::scatter(first, records, index, row);
        W::scatter(second, records, &index[W::LANES..], row);
    }

    #[cfg(feature = "planar")]
    #[inline(always)]
    fn gather_half(records: &[Cell<HalfRow>], index: &[u32]) -> [Self; 4] {
        Self::join(W::gather_half(records, index), W::gather_half(records, &index[W::LANES..]))
    }

    #[cfg(feature = "planar")]
    #[inline(always)]
    fn scatter_half(values: [Self; 4], records: &[Cell<HalfRow>], index: &[u32]) {
        let (first, second) = Self::part(values);
        W::scatter_half(first, records, index);
        W::scatter_half(second, records, &index[W::LANES..]);
    }
}

//! Lanes: the same arithmetic on several numbers at once.
//!
//! A kernel is written once, against [`Wide`], and gives the same bits at every width, because each operation is
//! one correctly rounded IEEE operation in each lane. [`Real`] itself is the width of one lane.

mod buffer;
mod twin;

use std::cell::Cell;
use std::ops::{Add, Div, Mul, Neg, Sub};

use super::scalar::{ZERO, max, min};
use super::{Real, length};

pub use buffer::{Ahead, Held, LaneBuffer, Plain, carve, numbers_of};
pub use twin::Doubled;

/// Eight numbers of one record, which a gather spreads over eight vectors.
#[derive(Clone, Copy, Debug, PartialEq)]
#[repr(C, align(32))]
pub struct Row(pub [Real; 8]);

// SAFETY: it is eight numbers, which fill a multiple of its alignment.
unsafe impl Plain for Row {}

impl Row {
    pub const ZERO: Self = Self([ZERO; 8]);
}

/// Four numbers of one record, which is all that a body in a plane needs.
#[derive(Clone, Copy, Debug, PartialEq)]
#[repr(C, align(16))]
#[cfg(feature = "planar")]
pub struct HalfRow(pub [Real; 4]);

#[cfg(feature = "planar")]
// SAFETY: it is four numbers, which fill a multiple of its alignment.
unsafe impl Plain for HalfRow {}

/// A vector of numbers. Every method must be `#[inline(always)]`, as must all code between a [`Kernel`] and it,
/// or that code is compiled without the instruction set.
pub trait Wide:
    Plain + Add<Output = Self> + Sub<Output = Self> + Mul<Output = Self> + Div<Output = Self> + Neg<Output = Self>
{
    const LANES: usize;

    fn splat(value: Real) -> Self;
    fn root(self) -> Self;
    /// As [`min`].
    fn lesser(self, other: Self) -> Self;
    /// As [`max`].
    fn greater(self, other: Self) -> Self;
    /// `then` in the lanes where `self < other`, and `otherwise` in the rest.
    fn if_less(self, other: Self, then: Self, otherwise: Self) -> Self;
    /// Whether `self < other` in any lane. It may only skip work that would change nothing.
    fn any_less(self, other: Self) -> bool;
    /// Vector `i` of the result holds, in each lane, number `i` of `records[index[lane]][row]`.
    fn gather<const N: usize>(records: &[Cell<[Row; N]>], index: &[u32], row: usize) -> [Self; 8];
    /// The reverse of [`Wide::gather`]. Lanes that share an index must hold equal values.
    fn scatter<const N: usize>(values: [Self; 8], records: &[Cell<[Row; N]>], index: &[u32], row: usize);
    /// [`Wide::gather`] for records of four numbers.
    #[cfg(feature = "planar")]
    fn gather_half(records: &[Cell<HalfRow>], index: &[u32]) -> [Self; 4];
    /// The reverse of that.
    #[cfg(feature = "planar")]
    fn scatter_half(values: [Self; 4], records: &[Cell<HalfRow>], index: &[u32]);

    /// The number in each lane.
    #[inline(always)]
    fn numbers(&self) -> &[Real] {
        // SAFETY: it is made of numbers alone.
        unsafe { std::slice::from_raw_parts(std::ptr::from_ref(self).cast(), size_of::<Self>() / size_of::<Real>()) }
    }

    /// The length of (x, y). Unlike the root of a sum of squares, it keeps its precision in fixed point.
    #[inline(always)]
    fn hypotenuse(x: Self, y: Self) -> Self {
        (x * x + y * y).root()
    }
}

/// Work that can run at any width: see `widths::dispatch`.
pub trait Kernel {
    type Output;

    fn run<W: Wide>(self) -> Self::Output;
}

impl Wide for Real {
    const LANES: usize = 1;

    #[inline(always)]
    fn splat(value: Real) -> Self {
        value
    }

    #[inline(always)]
    fn root(self) -> Self {
        self.sqrt()
    }

    #[inline(always)]
    fn lesser(self, other: Self) -> Self {
        min(self, other)
    }

    #[inline(always)]
    fn greater(self, other: Self) -> Self {
        max(self, other)
    }

    #[inline(always)]
    fn if_less(self, other: Self, then: Self, otherwise: Self) -> Self {
        if self < other { then } else { otherwise }
    }

    #[inline(always)]
    fn any_less(self, other: Self) -> bool {
        self < other
    }

    #[inline(always)]
    fn gather<const N: usize>(records: &[Cell<[Row; N]>], index: &[u32], row: usize) -> [Self; 8] {
        records[index[0] as usize].as_array_of_cells()[row].get().0
    }

    #[inline(always)]
    fn scatter<const N: usize>(values: [Self; 8], records: &[Cell<[Row; N]>], index: &[u32], row: usize) {
        records[index[0] as usize].as_array_of_cells()[row].set(Row(values));
    }

    #[cfg(feature = "planar")]
    #[inline(always)]
    fn gather_half(records: &[Cell<HalfRow>], index: &[u32]) -> [Self; 4] {
        records[index[0] as usize].get().0
    }

    #[cfg(feature = "planar")]
    #[inline(always)]
    fn scatter_half(values: [Self; 4], records: &[Cell<HalfRow>], index: &[u32]) {
        records[index[0] as usize].set(HalfRow(values));
    }

    #[inline(always)]
    fn hypotenuse(x: Self, y: Self) -> Self {
        length([x, y])
    }
}

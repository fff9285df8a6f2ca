//! The SIMD widths of the float build.
//!
//! Each width's type is private to this module, and reaches a kernel only through [`dispatch`], after the processor
//! has been asked. So wherever one of its methods runs, the instruction set is there.

use std::cell::Cell;

use super::Real;
use super::lanes::{Kernel, Row, Wide};
use crate::simd::Simd;

/// Defines a width's type, with its four operators.
#[allow(unused_macros, reason = "some targets have only the scalar width")]
macro_rules! width {
    ($Width:ident($Register:ty), $add:ident, $sub:ident, $mul:ident, $div:ident) => {
        #[derive(Clone, Copy)]
        #[repr(transparent)]
        pub struct $Width($Register);

        // SAFETY: a register is a row of floats.
        unsafe impl super::super::lanes::Plain for $Width {}

        width!($Width: Add::add $add, Sub::sub $sub, Mul::mul $mul, Div::div $div);
    };
    ($Width:ident: $($Trait:ident::$method:ident $instruction:ident),+) => {$(
        impl std::ops::$Trait for $Width {
            type Output = Self;

            #[inline(always)]
            fn $method(self, other: Self) -> Self {
                with_set!(Self($instruction(self.0, other.0)))
            }
        }
    )+};
}

/// Calls intrinsics that touch no memory, and so need nothing but their instruction set.
#[allow(unused_macros, reason = "some targets have only the scalar width")]
macro_rules! with_set {
    ($calls:expr) => {{
        // SAFETY: the instruction set is there: see the module's documentation.
        unsafe { $calls }
    }};
}

/// Transposes the 4 × 4 blocks that four x86 registers make in each 128 bits.
#[cfg(target_arch = "x86_64")]
macro_rules! transposed {
    ($rows:expr, $low:ident, $high:ident, $shuffle:ident) => {{
        let [a, b, c, d] = $rows;
        with_set!({
            let (ab_low, ab_high, cd_low, cd_high) = ($low(a, b), $high(a, b), $low(c, d), $high(c, d));
            [
                $shuffle::<0x44>(ab_low, cd_low),
                $shuffle::<0xEE>(ab_low, cd_low),
                $shuffle::<0x44>(ab_high, cd_high),
                $shuffle::<0xEE>(ab_high, cd_high),
            ]
        })
    }};
}

#[cfg(target_arch = "x86_64")]
mod avx2;
#[cfg(target_arch = "x86_64")]
mod avx512;
#[cfg(target_arch = "aarch64")]
mod neon;
#[cfg(target_arch = "x86_64")]
mod quad;
#[cfg(target_arch = "x86_64")]
mod sse2;
#[cfg(test)]
mod tests;

#[cfg(not(target_arch = "x86_64"))]
pub use super::quad::Quad;
#[cfg(target_arch = "aarch64")]
pub use neon::overlapping_lanes;
#[cfg(target_arch = "x86_64")]
pub use {quad::Quad, sse2::overlapping_lanes};

/// Runs `kernel` on the lanes of `width`, or on one lane if the processor lacks that.
#[inline]
pub fn dispatch<K: Kernel>(width: Simd, kernel: K) -> K::Output {
    match width {
        #[cfg(target_arch = "x86_64")]
        Simd::Sse2 => apart::<sse2::Sse2, K>(kernel),
        #[cfg(target_arch = "x86_64")]
        // SAFETY: the guard has found the instruction set.
        Simd::Avx2 if width.is_available() => unsafe { avx2::run(kernel) },
        #[cfg(target_arch = "x86_64")]
        // SAFETY: the guard has found the instruction set.
        Simd::Avx512 if width.is_available() => unsafe { avx512::run(kernel) },
        #[cfg(target_arch = "aarch64")]
        Simd::Neon => apart::<neon::Neon, K>(kernel),
        _ => apart::<Real, K>(kernel),
    }
}

/// Gives each width a function of its own, so that the caller does not carry the code and stack of them all.
#[inline(never)]
fn apart<W: Wide, K: Kernel>(kernel: K) -> K::Output {
    kernel.run::<W>()
}

/// A bit for each of eight boxes, given axis by axis, that overlaps the box from `low` to `high`.
#[cfg(not(any(target_arch = "x86_64", target_arch = "aarch64")))]
#[inline(always)]
pub fn overlapping_lanes<const D: usize>(
    lows: &[[Real; 8]; D],
    highs: &[[Real; 8]; D],
    low: &[Real; D],
    high: &[Real; D],
) -> u32 {
    let overlaps =
        |lane: usize| (0..D).fold(true, |all, i| all & (lows[i][lane] <= high[i]) & (low[i] <= highs[i][lane]));
    (0..8).fold(0, |mask, lane| mask | u32::from(overlaps(lane)) << lane)
}

/// The bounds check of a gather or scatter.
#[allow(dead_code, reason = "some targets have only the scalar width")]
trait Bounded: Wide {
    /// Whether the index of any lane is `count` or more.
    #[inline(always)]
    fn any_reaches(index: &[u32], count: u32) -> bool {
        index[..Self::LANES].iter().fold(false, |any, &i| any | (i >= count))
    }
}

/// One row of each lane's record.
#[allow(dead_code, reason = "some targets have only the scalar width")]
struct Rows<'a, const N: usize, R = Row> {
    /// That row of the first record.
    first: *mut R,
    index: &'a [u32],
}

#[allow(dead_code, reason = "some targets have only the scalar width")]
impl<'a, const N: usize> Rows<'a, N> {
    /// Panics unless the [`Rows::at`] of each lane of `W` is an aligned row within `records`.
    #[inline(always)]
    fn new<W: Bounded>(records: &[Cell<[Row; N]>], index: &'a [u32], row: usize) -> Self {
        let count = u32::try_from(records.len()).unwrap_or(u32::MAX);
        assert!(row < N && !W::any_reaches(index, count), "a lane's row is out of range");
        Self { first: records.as_ptr().cast_mut().cast::<Row>().wrapping_add(row), index }
    }
}

#[cfg(feature = "planar")]
#[allow(dead_code, reason = "some targets have only the scalar width")]
impl<'a> Rows<'a, 1, super::lanes::HalfRow> {
    /// The same for records of four numbers.
    #[inline(always)]
    fn of_halves<W: Bounded>(records: &[Cell<super::lanes::HalfRow>], index: &'a [u32]) -> Self {
        let count = u32::try_from(records.len()).unwrap_or(u32::MAX);
        assert!(!W::any_reaches(index, count), "a lane's record is out of range");
        Self { first: records.as_ptr().cast_mut().cast(), index }
    }
}

#[allow(dead_code, reason = "some targets have only the scalar width")]
impl<const N: usize, R> Rows<'_, N, R> {
    #[inline(always)]
    fn at(&self, lane: usize) -> *mut Real {
        // SAFETY: it is a reference. A plain read would be taken out of the bounds check's vector, which is far slower.
        let index = unsafe { std::ptr::read_volatile(&self.index[lane]) };
        self.first.wrapping_add(index as usize * N).cast()
    }
}

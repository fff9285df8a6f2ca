//! Eight lanes with AVX2.

use std::arch::asm;
use std::arch::x86_64::*;
use std::cell::Cell;
use std::ops::Neg;

#[cfg(feature = "planar")]
use super::super::lanes::HalfRow;
use super::{Bounded, Kernel, Real, Row, Rows, Wide};

width!(Avx2(__m256), _mm256_add_ps, _mm256_sub_ps, _mm256_mul_ps, _mm256_div_ps);

#[target_feature(enable = "avx2")]
pub fn run<K: Kernel>(kernel: K) -> K::Output {
    kernel.run::<Avx2>()
}

impl Bounded for Avx2 {
    #[inline(always)]
    fn any_reaches(index: &[u32], count: u32) -> bool {
        // SAFETY: the instruction set is there, and there are eight indices.
        unsafe {
            let index = _mm256_loadu_si256(index[..Self::LANES].as_ptr().cast());
            let greater = _mm256_max_epu32(index, _mm256_set1_epi32(count as i32));
            _mm256_movemask_epi8(_mm256_cmpeq_epi32(greater, index)) != 0
        }
    }
}

#[inline(always)]
fn transposed(rows: [__m256; 4]) -> [__m256; 4] {
    transposed!(rows, _mm256_unpacklo_ps, _mm256_unpackhi_ps, _mm256_shuffle_ps)
}

/// As for AVX-512.
#[inline]
#[target_feature(enable = "avx2")]
fn sealed(mut value: __m256) -> __m256 {
    // SAFETY: it has no instructions.
    unsafe { asm!("/* {0} */", inout(ymm_reg) value, options(pure, nomem, nostack, preserves_flags)) };
    value
}

impl Neg for Avx2 {
    type Output = Self;

    #[inline(always)]
    fn neg(self) -> Self {
        with_set!(Self(_mm256_xor_ps(self.0, _mm256_set1_ps(-0.0))))
    }
}

impl Wide for Avx2 {
    const LANES: usize = 8;

    #[inline(always)]
    fn splat(value: Real) -> Self {
        with_set!(Self(_mm256_set1_ps(value)))
    }

    #[inline(always)]
    fn root(self) -> Self {
        with_set!(Self(_mm256_sqrt_ps(self.0)))
    }

    #[inline(always)]
    fn lesser(self, other: Self) -> Self {
        with_set!(Self(_mm256_min_ps(self.0, other.0)))
    }

    #[inline(always)]
    fn greater(self, other: Self) -> Self {
        with_set!(Self(_mm256_max_ps(self.0, other.0)))
    }

    #[inline(always)]
    fn if_less(self, other: Self, then: Self, otherwise: Self) -> Self {
        with_set!(Self(_mm256_blendv_ps(otherwise.0, then.0, _mm256_cmp_ps::<_CMP_LT_OQ>(self.0, other.0))))
    }

    #[inline(always)]
    fn any_less(self, other: Self) -> bool {
        with_set!(_mm256_movemask_ps(_mm256_cmp_ps::<_CMP_LT_OQ>(self.0, other.0)) != 0)
    }

    /// Loading half rows into either half of a register does the costly step of the transpose for nothing.
    #[inline(always)]
    fn gather<const N: usize>(records: &[Cell<[Row; N]>], index: &[u32], row: usize) -> [Self; 8] {
        let rows = Rows::new::<Self>(records, index, row);
        let [mut first, mut last] = [[Self::splat(0.0).0; 4]; 2];
        for lane in 0..4 {
            let (low, high) = (rows.at(lane), rows.at(lane + 4));
            // SAFETY: `Rows::new` has checked each lane's row.
            unsafe {
                first[lane] = _mm256_loadu2_m128(high, low);
                last[lane] = _mm256_loadu2_m128(high.add(4), low.add(4));
            }
        }
        let ([a, b, c, d], [e, f, g, h]) = (transposed(first), transposed(last));
        [Self(a), Self(b), Self(c), Self(d), Self(e), Self(f), Self(g), Self(h)]
    }

    #[inline(always)]
    fn scatter<const N: usize>(values: [Self; 8], records: &[Cell<[Row; N]>], index: &[u32], row: usize) {
        let rows = Rows::new::<Self>(records, index, row);
        let [a, b, c, d, e, f, g, h] = values;
        let (first, last) = (transposed([a.0, b.0, c.0, d.0]), transposed([e.0, f.0, g.0, h.0]));
        for lane in 0..4 {
            // SAFETY: `Rows::new` has checked each lane's row.
            unsafe {
                let (first, last) = (sealed(first[lane]), sealed(last[lane]));
                _mm256_store_ps(rows.at(lane), _mm256_permute2f128_ps::<0x20>(first, last));
                _mm256_store_ps(rows.at(lane + 4), _mm256_permute2f128_ps::<0x31>(first, last));
            }
        }
    }

    #[cfg(feature = "planar")]
    #[inline(always)]
    fn gather_half(records: &[Cell<HalfRow>], index: &[u32]) -> [Self; 4] {
        let rows = Rows::of_halves::<Self>(records, index);
        let mut numbers = [Self::splat(0.0).0; 4];
        for (lane, register) in numbers.iter_mut().enumerate() {
            // SAFETY: `Rows::of_halves` has checked each lane's record.
            *register = unsafe { _mm256_loadu2_m128(rows.at(lane + 4), rows.at(lane)) };
        }
        let [a, b, c, d] = transposed(numbers);
        [Self(a), Self(b), Self(c), Self(d)]
    }

    #[cfg(feature = "planar")]
    #[inline(always)]
    fn scatter_half([a, b, c, d]: [Self; 4], records: &[Cell<HalfRow>], index: &[u32]) {
        let rows = Rows::of_halves::<Self>(records, index);
        for (lane, numbers) in transposed([a.0, b.0, c.0, d.0]).into_iter().enumerate() {
            // SAFETY: `Rows::of_halves` has checked each lane's record.
            unsafe { _mm256_storeu2_m128(rows.at(lane + 4), rows.at(lane), sealed(numbers)) };
        }
    }
}

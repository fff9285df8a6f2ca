//! Sixteen lanes with the foundation set of AVX-512.

use std::arch::asm;
use std::arch::x86_64::*;
use std::cell::Cell;
use std::ops::Neg;

#[cfg(feature = "planar")]
use super::super::lanes::HalfRow;
use super::{Bounded, Kernel, Real, Row, Rows, Wide};

width!(Avx512(__m512), _mm512_add_ps, _mm512_sub_ps, _mm512_mul_ps, _mm512_div_ps);

#[target_feature(enable = "avx512f")]
pub fn run<K: Kernel>(kernel: K) -> K::Output {
    kernel.run::<Avx512>()
}

impl Bounded for Avx512 {
    #[inline(always)]
    fn any_reaches(index: &[u32], count: u32) -> bool {
        // SAFETY: the instruction set is there, and there are sixteen indices.
        unsafe {
            _mm512_cmpge_epu32_mask(
                _mm512_loadu_epi32(index[..Self::LANES].as_ptr().cast()),
                _mm512_set1_epi32(count as i32),
            ) != 0
        }
    }
}

#[inline(always)]
fn transposed(rows: [__m512; 4]) -> [__m512; 4] {
    transposed!(rows, _mm512_unpacklo_ps, _mm512_unpackhi_ps, _mm512_shuffle_ps)
}

/// Hides where a value came from, or the compiler would do the shuffles that made it again for each part that is stored.
#[inline]
#[target_feature(enable = "avx512f")]
fn sealed(mut value: __m512) -> __m512 {
    // SAFETY: it has no instructions.
    unsafe { asm!("/* {0} */", inout(zmm_reg) value, options(pure, nomem, nostack, preserves_flags)) };
    value
}

/// The rows of eight lanes from `first`. Register `i` holds, four lanes at a time, numbers `i` and `i + 4` in turn.
///
/// # Safety
///
/// `rows` must have been checked for sixteen lanes.
#[inline(always)]
unsafe fn load_eight<const N: usize>(rows: &Rows<N>, first: usize) -> [__m512; 4] {
    let mut pairs = [Avx512::splat(0.0).0; 4];
    for (i, pair) in pairs.iter_mut().enumerate() {
        // SAFETY: the caller has checked the rows.
        unsafe {
            let low = _mm512_castpd256_pd512(_mm256_load_pd(rows.at(first + i).cast()));
            *pair = _mm512_castpd_ps(_mm512_insertf64x4::<1>(low, _mm256_load_pd(rows.at(first + i + 4).cast())));
        }
    }
    transposed(pairs)
}

/// The reverse of [`load_eight`].
///
/// # Safety
///
/// `rows` must have been checked for sixteen lanes, in records that may be written.
#[inline(always)]
unsafe fn store_eight<const N: usize>(numbers: [__m512; 4], rows: &Rows<N>, first: usize) {
    for (i, &pair) in transposed(numbers).iter().enumerate() {
        // SAFETY: the caller has checked the rows.
        unsafe {
            let pair = sealed(pair);
            _mm256_store_ps(rows.at(first + i), _mm512_castps512_ps256(pair));
            _mm256_store_pd(rows.at(first + i + 4).cast(), _mm512_extractf64x4_pd::<1>(_mm512_castps_pd(pair)));
        }
    }
}

impl Neg for Avx512 {
    type Output = Self;

    #[inline(always)]
    fn neg(self) -> Self {
        with_set!(Self(_mm512_castsi512_ps(_mm512_xor_si512(_mm512_castps_si512(self.0), _mm512_set1_epi32(i32::MIN)))))
    }
}

impl Wide for Avx512 {
    const LANES: usize = 16;

    #[inline(always)]
    fn splat(value: Real) -> Self {
        with_set!(Self(_mm512_set1_ps(value)))
    }

    #[inline(always)]
    fn root(self) -> Self {
        with_set!(Self(_mm512_sqrt_ps(self.0)))
    }

    #[inline(always)]
    fn lesser(self, other: Self) -> Self {
        with_set!(Self(_mm512_min_ps(self.0, other.0)))
    }

    #[inline(always)]
    fn greater(self, other: Self) -> Self {
        with_set!(Self(_mm512_max_ps(self.0, other.0)))
    }

    #[inline(always)]
    fn if_less(self, other: Self, then: Self, otherwise: Self) -> Self {
        with_set!(Self(_mm512_mask_blend_ps(_mm512_cmp_ps_mask::<_CMP_LT_OQ>(self.0, other.0), otherwise.0, then.0)))
    }

    #[inline(always)]
    fn any_less(self, other: Self) -> bool {
        with_set!(_mm512_cmp_ps_mask::<_CMP_LT_OQ>(self.0, other.0) != 0)
    }

    #[inline(always)]
    fn gather<const N: usize>(records: &[Cell<[Row; N]>], index: &[u32], row: usize) -> [Self; 8] {
        let rows = Rows::new::<Self>(records, index, row);
        // SAFETY: `Rows::new` has checked each lane's row.
        let (first, last) = unsafe { (load_eight(&rows, 0), load_eight(&rows, 8)) };
        let mut values = [Self::splat(0.0); 8];
        for i in 0..4 {
            values[i] = with_set!(Self(_mm512_shuffle_f32x4::<0x88>(first[i], last[i])));
            values[i + 4] = with_set!(Self(_mm512_shuffle_f32x4::<0xDD>(first[i], last[i])));
        }
        values
    }

    #[inline(always)]
    fn scatter<const N: usize>(values: [Self; 8], records: &[Cell<[Row; N]>], index: &[u32], row: usize) {
        let rows = Rows::new::<Self>(records, index, row);
        for first in [0, 8] {
            let mut numbers = [Self::splat(0.0).0; 4];
            for i in 0..4 {
                numbers[i] = with_set!({
                    let from_start = _mm512_setr_epi32(0, 1, 2, 3, 16, 17, 18, 19, 4, 5, 6, 7, 20, 21, 22, 23);
                    let picks = _mm512_add_epi32(from_start, _mm512_set1_epi32(first as i32));
                    _mm512_permutex2var_ps(values[i].0, picks, values[i + 4].0)
                });
            }
            // SAFETY: `Rows::new` has checked each lane's row.
            unsafe { store_eight(numbers, &rows, first) };
        }
    }

    #[cfg(feature = "planar")]
    #[inline(always)]
    fn gather_half(records: &[Cell<HalfRow>], index: &[u32]) -> [Self; 4] {
        let rows = Rows::of_halves::<Self>(records, index);
        let mut numbers = [Self::splat(0.0).0; 4];
        for (lane, register) in numbers.iter_mut().enumerate() {
            // SAFETY: `Rows::of_halves` has checked each lane's record.
            *register = unsafe {
                let first = _mm512_castps128_ps512(_mm_load_ps(rows.at(lane)));
                let second = _mm512_insertf32x4::<1>(first, _mm_load_ps(rows.at(lane + 4)));
                let third = _mm512_insertf32x4::<2>(second, _mm_load_ps(rows.at(lane + 8)));
                _mm512_insertf32x4::<3>(third, _mm_load_ps(rows.at(lane + 12)))
            };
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
            unsafe {
                let numbers = sealed(numbers);
                _mm_store_ps(rows.at(lane), _mm512_castps512_ps128(numbers));
                _mm_store_ps(rows.at(lane + 4), _mm512_extractf32x4_ps::<1>(numbers));
                _mm_store_ps(rows.at(lane + 8), _mm512_extractf32x4_ps::<2>(numbers));
                _mm_store_ps(rows.at(lane + 12), _mm512_extractf32x4_ps::<3>(numbers));
            }
        }
    }
}

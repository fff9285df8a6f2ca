//! Four lanes with SSE2, which every x86-64 processor has.

use std::arch::x86_64::*;
use std::cell::Cell;
use std::ops::Neg;

#[cfg(feature = "planar")]
use super::super::lanes::HalfRow;
use super::{Bounded, Real, Row, Rows, Wide};

width!(Sse2(__m128), _mm_add_ps, _mm_sub_ps, _mm_mul_ps, _mm_div_ps);

impl Bounded for Sse2 {}

#[inline(always)]
fn transposed(rows: [__m128; 4]) -> [__m128; 4] {
    transposed!(rows, _mm_unpacklo_ps, _mm_unpackhi_ps, _mm_shuffle_ps)
}

impl Neg for Sse2 {
    type Output = Self;

    #[inline(always)]
    fn neg(self) -> Self {
        with_set!(Self(_mm_xor_ps(self.0, _mm_set1_ps(-0.0))))
    }
}

impl Wide for Sse2 {
    const LANES: usize = 4;

    #[inline(always)]
    fn splat(value: Real) -> Self {
        with_set!(Self(_mm_set1_ps(value)))
    }

    #[inline(always)]
    fn root(self) -> Self {
        with_set!(Self(_mm_sqrt_ps(self.0)))
    }

    #[inline(always)]
    fn lesser(self, other: Self) -> Self {
        with_set!(Self(_mm_min_ps(self.0, other.0)))
    }

    #[inline(always)]
    fn greater(self, other: Self) -> Self {
        with_set!(Self(_mm_max_ps(self.0, other.0)))
    }

    #[inline(always)]
    fn if_less(self, other: Self, then: Self, otherwise: Self) -> Self {
        with_set!({
            let less = _mm_cmplt_ps(self.0, other.0);
            Self(_mm_or_ps(_mm_and_ps(less, then.0), _mm_andnot_ps(less, otherwise.0)))
        })
    }

    #[inline(always)]
    fn any_less(self, other: Self) -> bool {
        with_set!(_mm_movemask_ps(_mm_cmplt_ps(self.0, other.0)) != 0)
    }

    #[inline(always)]
    fn gather<const N: usize>(records: &[Cell<[Row; N]>], index: &[u32], row: usize) -> [Self; 8] {
        let rows = Rows::new::<Self>(records, index, row);
        // SAFETY: `Rows::new` has checked each lane's row.
        let load = |lane| unsafe { rows.at(lane).cast::<[__m128; 2]>().read() };
        let (p, q, r, s) = (load(0), load(1), load(2), load(3));
        let ([a, b, c, d], [e, f, g, h]) = (transposed([p[0], q[0], r[0], s[0]]), transposed([p[1], q[1], r[1], s[1]]));
        [Self(a), Self(b), Self(c), Self(d), Self(e), Self(f), Self(g), Self(h)]
    }

    #[inline(always)]
    fn scatter<const N: usize>(values: [Self; 8], records: &[Cell<[Row; N]>], index: &[u32], row: usize) {
        let rows = Rows::new::<Self>(records, index, row);
        let [a, b, c, d, e, f, g, h] = values;
        let (low, high) = (transposed([a.0, b.0, c.0, d.0]), transposed([e.0, f.0, g.0, h.0]));
        for lane in 0..4 {
            // SAFETY: `Rows::new` has checked each lane's row.
            unsafe { rows.at(lane).cast::<[__m128; 2]>().write([low[lane], high[lane]]) };
        }
    }

    #[cfg(feature = "planar")]
    #[inline(always)]
    fn gather_half(records: &[Cell<HalfRow>], index: &[u32]) -> [Self; 4] {
        let rows = Rows::of_halves::<Self>(records, index);
        let mut numbers = [Self::splat(0.0).0; 4];
        for (lane, register) in numbers.iter_mut().enumerate() {
            // SAFETY: `Rows::of_halves` has checked each lane's record.
            *register = unsafe { _mm_load_ps(rows.at(lane)) };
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
            unsafe { _mm_store_ps(rows.at(lane), numbers) };
        }
    }
}

/// A bit for each of eight boxes, given axis by axis, that overlaps the box from `low` to `high`.
#[inline(always)]
pub fn overlapping_lanes<const D: usize>(
    lows: &[[Real; 8]; D],
    highs: &[[Real; 8]; D],
    low: &[Real; D],
    high: &[Real; D],
) -> u32 {
    with_set!({
        let mut all = [_mm_castsi128_ps(_mm_set1_epi32(-1)); 2];
        for i in 0..D {
            let [lows, highs] = std::mem::transmute::<[[Real; 8]; 2], [[__m128; 2]; 2]>([lows[i], highs[i]]);
            for half in 0..2 {
                let starts_before = _mm_cmple_ps(lows[half], _mm_set1_ps(high[i]));
                let ends_after = _mm_cmple_ps(_mm_set1_ps(low[i]), highs[half]);
                all[half] = _mm_and_ps(all[half], _mm_and_ps(starts_before, ends_after));
            }
        }
        (_mm_movemask_ps(all[0]) | _mm_movemask_ps(all[1]) << 4) as u32
    })
}

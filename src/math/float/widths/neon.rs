//! Four lanes with NEON, which every AArch64 processor has.

use std::arch::aarch64::*;
use std::cell::Cell;
use std::ops::Neg;

#[cfg(feature = "planar")]
use super::super::lanes::HalfRow;
use super::{Bounded, Real, Row, Rows, Wide};

width!(Neon(float32x4_t), vaddq_f32, vsubq_f32, vmulq_f32, vdivq_f32);

impl Bounded for Neon {}

#[inline(always)]
fn transposed([a, b, c, d]: [float32x4_t; 4]) -> [float32x4_t; 4] {
    with_set!({
        let (ac, bd) = (vzipq_f32(a, c), vzipq_f32(b, d));
        let (low, high) = (vzipq_f32(ac.0, bd.0), vzipq_f32(ac.1, bd.1));
        [low.0, low.1, high.0, high.1]
    })
}

impl Neg for Neon {
    type Output = Self;

    #[inline(always)]
    fn neg(self) -> Self {
        with_set!(Self(vnegq_f32(self.0)))
    }
}

impl Wide for Neon {
    const LANES: usize = 4;

    #[inline(always)]
    fn splat(value: Real) -> Self {
        with_set!(Self(vdupq_n_f32(value)))
    }

    #[inline(always)]
    fn root(self) -> Self {
        with_set!(Self(vsqrtq_f32(self.0)))
    }

    #[inline(always)]
    fn lesser(self, other: Self) -> Self {
        // The instructions for min and max treat zeros and NaN in another way.
        self.if_less(other, self, other)
    }

    #[inline(always)]
    fn greater(self, other: Self) -> Self {
        other.if_less(self, self, other)
    }

    #[inline(always)]
    fn if_less(self, other: Self, then: Self, otherwise: Self) -> Self {
        with_set!(Self(vbslq_f32(vcltq_f32(self.0, other.0), then.0, otherwise.0)))
    }

    #[inline(always)]
    fn any_less(self, other: Self) -> bool {
        with_set!(vmaxvq_u32(vcltq_f32(self.0, other.0)) != 0)
    }

    #[inline(always)]
    fn gather<const N: usize>(records: &[Cell<[Row; N]>], index: &[u32], row: usize) -> [Self; 8] {
        let rows = Rows::new::<Self>(records, index, row);
        // SAFETY: `Rows::new` has checked each lane's row.
        let load = |lane| unsafe { vld1q_f32_x2(rows.at(lane)) };
        let (p, q, r, s) = (load(0), load(1), load(2), load(3));
        let ([a, b, c, d], [e, f, g, h]) = (transposed([p.0, q.0, r.0, s.0]), transposed([p.1, q.1, r.1, s.1]));
        [Self(a), Self(b), Self(c), Self(d), Self(e), Self(f), Self(g), Self(h)]
    }

    #[inline(always)]
    fn scatter<const N: usize>(values: [Self; 8], records: &[Cell<[Row; N]>], index: &[u32], row: usize) {
        let rows = Rows::new::<Self>(records, index, row);
        let [a, b, c, d, e, f, g, h] = values;
        let (low, high) = (transposed([a.0, b.0, c.0, d.0]), transposed([e.0, f.0, g.0, h.0]));
        for lane in 0..4 {
            // SAFETY: `Rows::new` has checked each lane's row.
            unsafe { rows.at(lane).cast::<[float32x4_t; 2]>().write([low[lane], high[lane]]) };
        }
    }

    #[cfg(feature = "planar")]
    #[inline(always)]
    fn gather_half(records: &[Cell<HalfRow>], index: &[u32]) -> [Self; 4] {
        let rows = Rows::of_halves::<Self>(records, index);
        let mut numbers = [Self::splat(0.0).0; 4];
        for (lane, register) in numbers.iter_mut().enumerate() {
            // SAFETY: `Rows::of_halves` has checked each lane's record.
            *register = unsafe { vld1q_f32(rows.at(lane)) };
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
            unsafe { vst1q_f32(rows.at(lane), numbers) };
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
        let mut all = std::mem::transmute::<[u32; 8], [uint32x4_t; 2]>([1, 2, 4, 8, 16, 32, 64, 128]);
        for i in 0..D {
            let [lows, highs] = std::mem::transmute::<[[Real; 8]; 2], [[float32x4_t; 2]; 2]>([lows[i], highs[i]]);
            for half in 0..2 {
                let starts_before = vcleq_f32(lows[half], vdupq_n_f32(high[i]));
                let ends_after = vcleq_f32(vdupq_n_f32(low[i]), highs[half]);
                all[half] = vandq_u32(all[half], vandq_u32(starts_before, ends_after));
            }
        }
        vaddvq_u32(vorrq_u32(all[0], all[1]))
    })
}

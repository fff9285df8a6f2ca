//! The [`Quad`] of `math/quad.rs`, in an SSE2 register. Each method gives the same bits as there.

use std::arch::x86_64::*;
use std::ptr::from_ref;

use super::Real;

width!(Quad(__m128), _mm_add_ps, _mm_sub_ps, _mm_mul_ps, _mm_div_ps);

impl Quad {
    #[inline(always)]
    pub const fn new(numbers: [Real; 4]) -> Self {
        // SAFETY: a register is a row of floats.
        Self(unsafe { std::mem::transmute::<[Real; 4], __m128>(numbers) })
    }

    #[inline(always)]
    pub const fn splat(value: Real) -> Self {
        Self::new([value; 4])
    }

    #[inline(always)]
    pub fn numbers(&self) -> &[Real; 4] {
        // SAFETY: a register is a row of floats, and is aligned more strictly.
        unsafe { &*from_ref(self).cast() }
    }

    #[inline(always)]
    pub fn lesser(self, other: Self) -> Self {
        with_set!(Self(_mm_min_ps(self.0, other.0)))
    }

    #[inline(always)]
    pub fn greater(self, other: Self) -> Self {
        with_set!(Self(_mm_max_ps(self.0, other.0)))
    }

    #[inline(always)]
    pub fn if_less(self, other: Self, then: Self, otherwise: Self) -> Self {
        with_set!({
            let less = _mm_cmplt_ps(self.0, other.0);
            Self(_mm_or_ps(_mm_and_ps(less, then.0), _mm_andnot_ps(less, otherwise.0)))
        })
    }

    #[inline(always)]
    pub fn less(self, other: Self) -> u32 {
        with_set!(_mm_movemask_ps(_mm_cmplt_ps(self.0, other.0)) as u32)
    }

    #[inline(always)]
    pub fn least(self) -> Real {
        with_set!({
            let halves = _mm_min_ps(self.0, _mm_movehl_ps(self.0, self.0));
            _mm_cvtss_f32(_mm_min_ss(halves, _mm_shuffle_ps::<1>(halves, halves)))
        })
    }

    #[inline(always)]
    pub fn greatest(self) -> Real {
        with_set!({
            let halves = _mm_max_ps(self.0, _mm_movehl_ps(self.0, self.0));
            _mm_cvtss_f32(_mm_max_ss(halves, _mm_shuffle_ps::<1>(halves, halves)))
        })
    }

    #[inline(always)]
    pub fn length(x: Self, y: Self, z: Self) -> Self {
        let square = x * x + y * y + z * z;
        with_set!(Self(_mm_sqrt_ps(square.0)))
    }
}

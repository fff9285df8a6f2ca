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

#[test]
fn each_method_gives_the_bits_of_the_portable_one() {
    macro_rules! answers {
        ($quad:ty, $a:expr, $b:expr) => {{
            let [a, b, c] = [<$quad>::new($a), <$quad>::new($b), <$quad>::splat(0.25)];
            let quads = [a.lesser(b), a.greater(b), a.if_less(b, c, a), <$quad>::length(a, b, c)];
            (quads.map(|quad| quad.numbers().map(f32::to_bits)), a.less(b), [a.least(), a.greatest()].map(f32::to_bits))
        }};
    }
    let values = [0.0, -0.0, 1.5, -1.5];
    for choice in 0..1 << 16 {
        let [a, b] = [0, 8].map(|start| [0, 2, 4, 6].map(|shift| values[choice >> (start + shift) & 3]));
        assert_eq!(answers!(Quad, a, b), answers!(super::super::quad::Quad, a, b), "{a:?} and {b:?}");
    }
}

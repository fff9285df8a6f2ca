//! The choice of instruction set.

/// An instruction set for the solver. Every one gives the same bits.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Simd {
    /// One lane, on any processor.
    Scalar,
    /// Four lanes on x86-64.
    Sse2,
    /// Eight lanes on x86-64.
    Avx2,
    /// Sixteen lanes on x86-64.
    Avx512,
    /// Four lanes on AArch64.
    Neon,
}

impl Simd {
    /// Every instruction set, with the widest of each architecture last.
    pub const ALL: [Self; 5] = [Self::Scalar, Self::Sse2, Self::Avx2, Self::Avx512, Self::Neon];

    /// The widest that this processor has.
    pub fn widest() -> Self {
        Self::ALL.into_iter().rfind(|simd| simd.is_available()).unwrap_or(Self::Scalar)
    }

    /// Whether this processor has it.
    pub fn is_available(self) -> bool {
        match self {
            Self::Scalar => true,
            #[cfg(target_arch = "x86_64")]
            Self::Sse2 => true,
            #[cfg(target_arch = "x86_64")]
            Self::Avx2 => is_x86_feature_detected!("avx2"),
            #[cfg(target_arch = "x86_64")]
            Self::Avx512 => is_x86_feature_detected!("avx512f"),
            #[cfg(target_arch = "aarch64")]
            Self::Neon => true,
            _ => false,
        }
    }

    /// Its name in `CAROM_SIMD`.
    pub fn name(self) -> &'static str {
        match self {
            Self::Scalar => "scalar",
            Self::Sse2 => "sse2",
            Self::Avx2 => "avx2",
            Self::Avx512 => "avx512",
            Self::Neon => "neon",
        }
    }
}

/// The bytes in a cache line.
const LINE: usize = 64;

/// Starts to bring a value into the cache, for a loop that follows pointers and knows what it will read next.
#[inline(always)]
pub(crate) fn prefetch<T>(value: *const T) {
    #[cfg(target_arch = "x86_64")]
    // SAFETY: every x86-64 processor has the instruction, which changes nothing and takes any address.
    unsafe {
        use std::arch::x86_64::{_MM_HINT_T0, _mm_prefetch};
        _mm_prefetch::<_MM_HINT_T0>(value.cast());
    }
    let _ = value;
}

/// The same for every cache line of some values.
#[inline(always)]
pub(crate) fn prefetch_all<T>(values: &[T]) {
    (0..size_of_val(values)).step_by(LINE).for_each(|offset| prefetch(values.as_ptr().wrapping_byte_add(offset)));
}

/// The same for one value.
#[inline(always)]
pub(crate) fn prefetch_whole<T>(value: *const T) {
    (0..size_of::<T>().div_ceil(LINE)).for_each(|line| prefetch(value.wrapping_byte_add(line * LINE)));
}

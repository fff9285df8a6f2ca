//! The SIMD widths of the float build.

use super::super::math::lanes::Kernel;
use super::Real;
use crate::simd::Simd;

/// Runs `kernel` on the lanes of `width`.
pub fn dispatch<K: Kernel>(_width: Simd, kernel: K) -> K::Output {
    kernel.run::<Real>()
}

//! Reusable memory for batches, whose type depends on a width that is chosen at run time.

use super::super::Real;
use super::super::scalar::ZERO;
use super::MAX_LANES;

/// A type that is made of numbers alone.
///
/// # Safety
///
/// Every bit pattern must be a value of the type, and it must have no padding.
pub unsafe trait Plain: Copy {}

// SAFETY: a number is an `f32` or an `i64`.
unsafe impl Plain for Real {}

#[derive(Clone, Copy)]
#[repr(C, align(64))]
struct Block([Real; MAX_LANES]);

/// Aligned memory that can be seen as a slice of any [`Plain`] type.
#[derive(Clone, Default)]
pub struct LaneBuffer(Vec<Block>);

impl LaneBuffer {
    /// Room for `count` values, which hold whatever was there before.
    #[inline]
    pub fn view<T: Plain>(&mut self, count: usize) -> &mut [T] {
        const { assert!(align_of::<T>() <= align_of::<Block>()) };
        let blocks = count.saturating_mul(size_of::<T>()).div_ceil(size_of::<Block>());
        if self.0.len() < blocks {
            self.0.resize(blocks, Block([ZERO; MAX_LANES]));
        }
        // SAFETY: the blocks are initialised, aligned for `T` and long enough, and `T` takes any bits.
        unsafe { std::slice::from_raw_parts_mut(self.0.as_mut_ptr().cast(), count) }
    }
}

//! Reusable memory for batches, whose type depends on a width that is chosen at run time.

use std::ops::Range;

use super::super::Real;
use super::super::scalar::ZERO;
use super::Wide;
use crate::simd::prefetch_all;
use crate::tasks::Shared;

/// A type that is made of numbers alone.
///
/// # Safety
///
/// Every bit pattern must be a value of the type, and it must have no padding.
pub unsafe trait Plain: Copy {}

// SAFETY: a number is an `f32` or an `i64`.
unsafe impl Plain for Real {}

// SAFETY: an array has no padding.
unsafe impl<T: Plain, const N: usize> Plain for [T; N] {}

/// All the numbers of some values, in a row.
#[inline(always)]
pub fn numbers_of<T: Plain>(values: &mut [T]) -> &mut [Real] {
    // SAFETY: the values are made of numbers alone, and take any.
    unsafe { std::slice::from_raw_parts_mut(values.as_mut_ptr().cast(), size_of_val(values) / size_of::<Real>()) }
}

/// Cuts `count` values off the front of some vectors. Each value is made of such vectors.
#[inline(always)]
pub fn carve<'a, W: Plain, T: Plain>(vectors: &mut &'a mut [W], count: usize) -> &'a mut [T] {
    const { assert!(align_of::<T>() == align_of::<W>() && size_of::<T>().is_multiple_of(size_of::<W>())) };
    let (front, rest) = std::mem::take(vectors).split_at_mut(count * (size_of::<T>() / size_of::<W>()));
    *vectors = rest;
    // SAFETY: the front is aligned and as long as the values, and both types take any bits.
    unsafe { std::slice::from_raw_parts_mut(front.as_mut_ptr().cast(), count) }
}

#[derive(Clone, Copy)]
#[repr(C, align(64))]
struct Block([Real; 16]);

/// Aligned memory that can be seen as a slice of any [`Plain`] type.
#[derive(Clone, Default)]
pub struct LaneBuffer(Vec<Block>);

impl LaneBuffer {
    /// Makes room for so many bytes, which hold any numbers.
    #[inline]
    pub fn hold(&mut self, bytes: usize) -> Held<'_> {
        let blocks = bytes.div_ceil(size_of::<Block>());
        if self.0.len() < blocks {
            if self.0.capacity() < blocks {
                // Growing in place would copy what nobody reads, and hold both meanwhile.
                self.0 = Vec::new();
                self.0.reserve_exact(2 * blocks);
            }
            self.0.resize(blocks, Block([ZERO; 16]));
        }
        Held(Shared::new(&mut self.0))
    }

    /// The same, as a slice.
    #[inline]
    pub fn view<T: Plain>(&mut self, count: usize) -> &mut [T] {
        // SAFETY: the borrow of the buffer keeps out all else.
        unsafe { self.hold(count * size_of::<T>()).slice(0..count) }
    }
}

/// A buffer that tasks share.
#[derive(Clone, Copy)]
pub struct Held<'a>(Shared<'a, Block>);

impl<'a> Held<'a> {
    /// # Safety
    ///
    /// Nothing else may use that part of the buffer while the result is in use.
    #[inline(always)]
    pub unsafe fn slice<T: Plain>(self, range: Range<usize>) -> &'a mut [T] {
        const { assert!(align_of::<T>() <= align_of::<Block>()) };
        let room = self.0.len() * size_of::<Block>() / size_of::<T>();
        assert!(range.start <= range.end && range.end <= room, "a batch is out of bounds");
        // SAFETY: the blocks are initialised, aligned for `T` and long enough, and `T` takes any bits.
        unsafe { std::slice::from_raw_parts_mut(self.0.as_ptr().cast::<T>().add(range.start), range.len()) }
    }
}

/// The rows of a later batch, which a pass fetches a little at a time as it works on this one. The processor's own
/// guesses fail, since a batch is not read from its start to its end, and it drops what is asked for all at once.
#[derive(Clone, Copy)]
pub struct Ahead<'a, W>(pub &'a [W]);

impl<W: Wide> Ahead<'_, W> {
    /// Starts to fetch one of so many equal parts.
    #[inline(always)]
    pub fn fetch(self, part: usize, parts: usize) {
        if W::LANES > 1 {
            prefetch_all(&self.0[self.0.len() * part / parts..self.0.len() * (part + 1) / parts]);
        }
    }
}

//! A slice whose items belong to different threads.

use std::cell::Cell;
use std::marker::PhantomData;
use std::ops::Range;

/// A borrowed slice that tasks may write to at once, where no two touch the same item.
pub struct Shared<'a, T> {
    items: *mut [T],
    borrow: PhantomData<&'a mut [T]>,
}

// SAFETY: each item is used by one thread at a time, as if it had been sent there.
unsafe impl<T: Send> Sync for Shared<'_, T> {}

impl<T> Clone for Shared<'_, T> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<T> Copy for Shared<'_, T> {}

impl<'a, T> Shared<'a, T> {
    #[inline(always)]
    pub fn new(items: &'a mut [T]) -> Self {
        Self { items, borrow: PhantomData }
    }

    #[inline(always)]
    pub fn len(self) -> usize {
        self.items.len()
    }

    #[inline(always)]
    pub fn as_ptr(self) -> *mut T {
        self.items.cast()
    }

    /// # Safety
    ///
    /// No item that the caller writes through the result may be used by another thread meanwhile.
    #[inline(always)]
    pub unsafe fn cells(self) -> &'a [Cell<T>] {
        // SAFETY: a cell has the layout of its content, and the caller rules out races.
        unsafe { &*(self.items as *const [Cell<T>]) }
    }

    /// Panics if the range is not within the slice.
    ///
    /// # Safety
    ///
    /// Nothing else may use those items while the result is in use.
    #[inline(always)]
    pub unsafe fn slice(self, range: Range<usize>) -> &'a mut [T] {
        assert!(range.start <= range.end && range.end <= self.len(), "a task's range is out of bounds");
        // SAFETY: the range is within the slice, and the caller has it alone.
        unsafe { std::slice::from_raw_parts_mut(self.as_ptr().add(range.start), range.len()) }
    }

    /// # Safety
    ///
    /// As for [`Shared::slice`].
    #[inline(always)]
    pub unsafe fn item(self, index: usize) -> &'a mut T {
        assert!(index < self.len(), "a task's index is out of bounds");
        // SAFETY: the index is within the slice, and the caller has that item alone.
        unsafe { &mut *self.as_ptr().add(index) }
    }
}

/// A slice that one thread has alone, in the form that tasks share.
#[inline(always)]
pub fn as_cells<T>(items: &mut [T]) -> &[Cell<T>] {
    Cell::from_mut(items).as_slice_of_cells()
}

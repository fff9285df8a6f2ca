//! Large arrays that are needed only for a while, and leave nothing resident afterwards.
//!
//! Once glibc has freed a large block, it serves all smaller ones from its heap. The arrays of a world then grow there
//! by copying, and the holes that they leave add a fifth to the process. A block that shrinks first has no such effect.

use std::ops::{Deref, DerefMut};

/// Empties an array, and returns its memory to the system.
pub fn give_back<T>(items: &mut Vec<T>) {
    const ONE_PAGE: usize = 4096;
    items.clear();
    if items.capacity() * size_of::<T>() > ONE_PAGE {
        items.shrink_to(1);
    }
}

/// An array that is given back when it is dropped.
pub struct Transient<T>(pub Vec<T>);

impl<T> Drop for Transient<T> {
    fn drop(&mut self) {
        give_back(&mut self.0);
    }
}

impl<T> Deref for Transient<T> {
    type Target = Vec<T>;

    #[inline]
    fn deref(&self) -> &Vec<T> {
        &self.0
    }
}

impl<T> DerefMut for Transient<T> {
    #[inline]
    fn deref_mut(&mut self) -> &mut Vec<T> {
        &mut self.0
    }
}

impl<T> FromIterator<T> for Transient<T> {
    fn from_iter<I: IntoIterator<Item = T>>(items: I) -> Self {
        Self(Vec::from_iter(items))
    }
}

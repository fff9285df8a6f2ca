//! Whether fixed-point arithmetic has left its range on this thread.

use std::cell::Cell;

thread_local! {
    static HAS_OVERFLOWED: Cell<bool> = const { Cell::new(false) };
}

pub fn raise() {
    HAS_OVERFLOWED.set(true);
}

/// Whether it has since the last call.
#[inline]
pub fn take() -> bool {
    HAS_OVERFLOWED.replace(false)
}

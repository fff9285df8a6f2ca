//! The mark that a world puts in its handles, so that other worlds refuse them.
//!
//! It is the world's number, of those in this process, above one bit for the dimension. So it repeats after 32,767
//! worlds, but never between 2D and 3D.

use std::sync::atomic::{AtomicUsize, Ordering};

const NUMBERS: usize = (1 << 15) - 1;

static WORLDS: AtomicUsize = AtomicUsize::new(0);

/// A mark that is not 0.
pub fn new(dimensions: usize) -> u16 {
    let number = WORLDS.fetch_add(1, Ordering::Relaxed) % NUMBERS + 1;
    (2 * number + dimensions % 2) as u16
}

/// What is wrong with a handle that was given to a world of these dimensions, if its mark is from one of the other.
pub fn mismatch(mark: u16, dimensions: usize) -> Option<&'static str> {
    let (number, parity) = (usize::from(mark / 2), usize::from(mark % 2));
    let is_of_the_other = (1..=WORLDS.load(Ordering::Relaxed)).contains(&number) && parity != dimensions % 2;
    is_of_the_other.then_some(of_the_other(dimensions))
}

/// What to say of any handle of the other dimension, after its name.
pub fn of_the_other(dimensions: usize) -> &'static str {
    if dimensions == 2 { "is a 3D handle, given to a 2D call" } else { "is a 2D handle, given to a 3D call" }
}

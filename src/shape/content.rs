//! The hash that names a shape on every machine.
//!
//! It covers what was prepared as well as what was given, because the order of a tree or of a hull's corners can change
//! the last bit of a result. Boxes follow exactly from the rest, and are left out.

use xxhash_rust::xxh3::Xxh3Default;

use super::Shape;
use super::math::{Pose, Real, Vector, to_bits};
use crate::float_mode;

/// XXH3 of little-endian words.
pub(crate) struct Digest {
    state: Xxh3Default,
    /// Words wait here, because the hash is quicker in long runs.
    waiting: Vec<u8>,
}

impl Digest {
    const RUN: usize = 4096;

    pub fn of(fill: impl FnOnce(&mut Self)) -> u64 {
        let mut digest = Self { state: Xxh3Default::new(), waiting: Vec::new() };
        float_mode::standard(|| fill(&mut digest));
        digest.state.update(&digest.waiting);
        digest.state.digest()
    }

    #[inline]
    pub fn word(&mut self, word: impl Into<u64>) {
        self.waiting.extend_from_slice(&word.into().to_le_bytes());
        if self.waiting.len() >= Self::RUN {
            self.state.update(&self.waiting);
            self.waiting.clear();
        }
    }

    /// The count of `items`, and then each.
    #[inline]
    pub fn list<T>(&mut self, items: &[T], mut each: impl FnMut(&mut Self, &T)) {
        self.word(items.len() as u64);
        items.iter().for_each(|item| each(self, item));
    }

    #[inline]
    pub fn words<T: Copy + Into<u64>>(&mut self, words: &[T]) {
        self.list(words, |digest, &word| digest.word(word));
    }

    #[inline]
    pub fn reals(&mut self, values: &[Real]) {
        values.iter().for_each(|&value| self.word(to_bits(value)));
    }

    #[inline]
    pub fn vector(&mut self, vector: &Vector) {
        self.reals(&vector.to_array());
    }

    pub fn pose(&mut self, pose: &Pose) {
        self.vector(&pose.position);
        self.reals(&pose.rotation.to_array());
    }
}

impl Shape {
    /// A hash of all in the shape that affects simulation. It is the same on every platform, whether the shape came
    /// from code, a file or a baked level. It is worked out once, on the first call.
    ///
    /// The same points or triangles in another order give another hash, as they may give other last bits.
    pub fn content_hash(&self) -> u64 {
        *self.0.content_hash.get_or_init(|| Digest::of(|digest| self.digest(digest)))
    }
}

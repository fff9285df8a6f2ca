//! The hash of states and events. It is part of the simulation version, so it cannot be a crate's that may change.

/// Mixes 64-bit words with the finaliser of SplitMix64. It finds accidents, not attacks.
pub struct Hasher(u64);

impl Hasher {
    pub fn new() -> Self {
        Self(0)
    }

    pub fn of(words: impl IntoIterator<Item = u64>) -> u64 {
        let mut hasher = Self::new();
        hasher.add(words);
        hasher.finish()
    }

    #[inline]
    pub fn add(&mut self, words: impl IntoIterator<Item = u64>) {
        for word in words {
            let mut x = (self.0 ^ word).wrapping_add(0x9e37_79b9_7f4a_7c15);
            x = (x ^ (x >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
            x = (x ^ (x >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
            self.0 = x ^ (x >> 31);
        }
    }

    pub fn finish(&self) -> u64 {
        self.0
    }
}

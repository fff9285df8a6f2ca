//! Pairs and manifolds as a snapshot keeps them. They are most of a busy world, and most of each is zero or as in the last.

use super::dimension::PackedManifolds;
use super::{Address, Bodies, NONE, Pair, PairKey, Slot, State};
use crate::mirror::Mirror;

/// A narrow phase's memory of a pair, which it can keep in less room.
pub trait PackedCache: Copy + Default {
    type Store: Clone + Default;

    fn clear(store: &mut Self::Store);

    fn pack(&self, store: &mut Self::Store);

    /// Gives a function that sets each cache in turn.
    fn unpacker(store: &Self::Store) -> impl FnMut(&mut Self);

    fn bytes(store: &Self::Store) -> usize;
}

/// What every pair has. Its key and addresses follow from its slots, unless it is stale.
#[derive(Clone, Copy)]
struct PairHead {
    /// [`NONE`] if it is.
    slots: [u32; 2],
    first_manifold: u32,
    manifold_count: u32,
}

/// The pairs and manifolds of the awake bodies, and then those of the sleeping islands.
#[derive(Clone, Default)]
pub struct PackedContacts<Cache: PackedCache> {
    awake_pairs: usize,
    pairs: Vec<PairHead>,
    stale: Vec<(PairKey, [Address; 2])>,
    caches: Cache::Store,
    manifolds: PackedManifolds,
}

impl<Cache: PackedCache> PackedContacts<Cache> {
    pub fn pack(&mut self, state: &State<Cache>) {
        let State { bodies, contacts, islands, .. } = state;
        self.awake_pairs = contacts.pairs.len();
        self.pairs.clear();
        self.stale.clear();
        Cache::clear(&mut self.caches);
        self.add_pairs(&contacts.pairs, bodies);
        self.add_pairs(&islands.pairs, bodies);
        self.manifolds.pack([&contacts.manifolds, &islands.manifolds]);
    }

    fn add_pairs(&mut self, pairs: &[Pair<Cache>], bodies: &Bodies) {
        self.pairs.extend(pairs.iter().map(|pair| {
            let Pair { key, a, b, first_manifold, manifold_count, .. } = *pair;
            let mut slots = [a.slot().raw(), b.slot().raw()];
            if !(bodies.is_live(a) && bodies.is_live(b)) {
                self.stale.push((key, [a, b]));
                slots = [NONE; 2];
            }
            PairHead { slots, first_manifold, manifold_count }
        }));
        pairs.iter().for_each(|pair| pair.cache.pack(&mut self.caches));
    }

    /// The state must have its bodies already. Each item is written in its place, which is far quicker than moving it
    /// there.
    pub fn unpack(&self, state: &mut State<Cache>) {
        let State { bodies, contacts, islands, .. } = state;
        let (mut stale, mut unpack_cache) = (self.stale.iter(), Cache::unpacker(&self.caches));
        let (awake, asleep) = self.pairs.split_at(self.awake_pairs);
        for (pairs, heads) in [(&mut contacts.pairs, awake), (&mut islands.pairs, asleep)] {
            pairs.resize_with(heads.len(), Pair::blank);
            for (pair, head) in pairs.iter_mut().zip(heads) {
                if head.slots[0] != NONE {
                    let (a, b) =
                        (bodies.traits(Slot::from_raw(head.slots[0])), bodies.traits(Slot::from_raw(head.slots[1])));
                    (pair.key, pair.a, pair.b) = (PairKey::new(a.key, b.key), a.address, b.address);
                } else if let Some(&(key, [a, b])) = stale.next() {
                    (pair.key, pair.a, pair.b) = (key, a, b);
                }
                (pair.first_manifold, pair.manifold_count) = (head.first_manifold, head.manifold_count);
                unpack_cache(&mut pair.cache);
            }
        }

        self.manifolds.unpack([&mut contacts.manifolds, &mut islands.manifolds]);
    }

    pub fn bytes(&self) -> usize {
        self.pairs.owned_bytes() + self.stale.owned_bytes() + Cache::bytes(&self.caches) + self.manifolds.bytes()
    }
}

//! The pairs that were solved again after a tick's impacts, which the next tick starts from.
//!
//! In a crowd a pair is solved again thousands of times, and only its last manifolds matter.

use std::cmp::Reverse;
use std::ops::Range;

use super::collide::PairCache;
use super::math::ZERO;
use super::state::{Contacts, Manifold, Pair};

#[derive(Default)]
pub struct Recent {
    /// In the order of their manifolds.
    pairs: Vec<Pair<PairCache>>,
    pub manifolds: Vec<Manifold>,
    /// Whether the energy monitor is on. It needs every manifold that has pushed, however old.
    pub is_audited: bool,
    /// How many pairs the last pruning left.
    kept: usize,
}

impl Recent {
    /// With fewer new pairs, pruning is not worth a sort.
    const LEAST_PRUNED: usize = 256;

    /// Returns the places of the pair's manifolds, which hold until the next pruning.
    pub fn add(&mut self, pair: Pair<PairCache>, manifolds: &[Manifold]) -> Range<usize> {
        let pair = Pair { first_manifold: self.manifolds.len() as u32, manifold_count: manifolds.len() as u32, ..pair };
        self.pairs.push(pair);
        self.manifolds.extend_from_slice(manifolds);
        pair.manifolds()
    }

    /// Drops the pairs that later ones have replaced, once the list has grown by half.
    pub fn prune(&mut self) {
        let Self { pairs, manifolds, is_audited, kept } = self;
        if pairs.len() < *kept + *kept / 2 + Self::LEAST_PRUNED {
            return;
        }
        let has_pushed = |pair: &Pair<PairCache>| manifolds[pair.manifolds()].iter().any(|it| it.impulse() > ZERO);
        pairs.sort_unstable_by_key(|pair| (pair.key, Reverse(pair.first_manifold)));
        pairs.dedup_by(|older, newer| older.key == newer.key && !(*is_audited && has_pushed(older)));
        pairs.sort_unstable_by_key(|pair| pair.first_manifold);
        let mut end = 0;
        for pair in pairs.iter_mut() {
            manifolds.copy_within(pair.manifolds(), end);
            pair.first_manifold = end as u32;
            end = pair.manifolds().end;
        }
        manifolds.truncate(end);
        *kept = pairs.len();
    }

    /// Moves them all to the world's arrivals.
    pub fn hand_over(&mut self, contacts: &mut Contacts<PairCache>) {
        let first = contacts.manifolds.len() as u32;
        let moved = self.pairs.drain(..).map(|pair| Pair { first_manifold: first + pair.first_manifold, ..pair });
        contacts.arrivals.extend(moved);
        contacts.manifolds.append(&mut self.manifolds);
        self.kept = 0;
    }
}

//! Pairs of nearby bodies, and their manifolds.
//!
//! The pairs are kept in key order, so that the solver's order never depends on history or on slots.

use std::cmp::Ordering;
use std::ops::Range;

use super::{Address, Manifold, Traits};
use crate::mirror::mirror_struct;
use crate::tasks::{Crew, Cuts, Shared};

/// The keys of two bodies, the lesser first.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PairKey(u64, u64);

/// As one number, which needs no branch.
impl Ord for PairKey {
    #[inline(always)]
    fn cmp(&self, other: &Self) -> Ordering {
        let whole = |key: &Self| u128::from(key.0) << 64 | u128::from(key.1);
        whole(self).cmp(&whole(other))
    }
}

impl PartialOrd for PairKey {
    #[inline(always)]
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl PairKey {
    #[inline]
    pub fn new(a: u64, b: u64) -> Self {
        if a < b { Self(a, b) } else { Self(b, a) }
    }
}

/// `Cache` is what the narrow phase remembers about the pair.
#[derive(Clone, Copy)]
pub struct Pair<Cache> {
    pub key: PairKey,
    /// A is dynamic, and is no mesh unless it collides as its hull.
    pub a: Address,
    pub b: Address,
    pub first_manifold: u32,
    pub manifold_count: u32,
    pub cache: Cache,
}

impl<Cache: Default> Pair<Cache> {
    /// One of no bodies, to be filled in.
    pub fn blank() -> Self {
        let (key, a, b) = (PairKey::new(0, 0), Address::NONE, Address::NONE);
        Self { key, a, b, first_manifold: 0, manifold_count: 0, cache: Cache::default() }
    }

    #[inline]
    pub fn new(a: &Traits, b: &Traits) -> Self {
        let key = PairKey::new(a.key, b.key);
        Self { key, a: a.address, b: b.address, first_manifold: 0, manifold_count: 0, cache: Cache::default() }
    }
}

impl<Cache> Pair<Cache> {
    #[inline]
    pub fn manifolds(&self) -> Range<usize> {
        self.first_manifold as usize..(self.first_manifold + self.manifold_count) as usize
    }
}

/// The pairs that have an awake body.
#[derive(Clone, Default)]
pub struct Contacts<Cache> {
    /// In key order.
    pub pairs: Vec<Pair<Cache>>,
    /// Pairs that wait to be merged into `pairs`, in any order.
    pub arrivals: Vec<Pair<Cache>>,
    /// The stretches of `arrivals` that woken islands brought, each in key order.
    pub woken: Vec<Range<usize>>,
    pub manifolds: Vec<Manifold>,
    /// While they are merged: where each arrival goes.
    places: Vec<usize>,
    /// Where several threads write the next `pairs`.
    pub spare: Vec<Pair<Cache>>,
}

// A snapshot packs the two large lists.
mirror_struct!([Cache: Copy] Contacts<Cache> { mirrored: arrivals, woken; scratch: pairs, manifolds, places, spare; });

impl<Cache: Copy + Send + Sync> Contacts<Cache> {
    pub fn clear(&mut self) {
        self.pairs.clear();
        self.arrivals.clear();
        self.woken.clear();
        self.manifolds.clear();
    }

    /// The pair of two bodies, if it was there when the tick began or has been woken since.
    pub fn find(&self, key: PairKey) -> Option<&Pair<Cache>> {
        let woken = self.woken.iter().map(|range| &self.arrivals[range.clone()]);
        let mut runs = woken.chain([&self.pairs[..]]);
        runs.find_map(|run| run.binary_search_by_key(&key, |pair| pair.key).ok().map(|at| &run[at]))
    }

    /// Merges the arrivals in. Of two pairs with one key, a live one is kept, and then one that has manifolds.
    pub fn admit_arrivals(&mut self, is_live: impl Fn(&Pair<Cache>) -> bool, crew: Crew<'_>) {
        const PAIRS_IN_A_TASK: usize = 512;

        self.woken.clear();
        if self.arrivals.is_empty() {
            return;
        }
        let worth = |pair: &Pair<Cache>| (pair.manifold_count > 0, pair.first_manifold);
        self.arrivals.retain(&is_live);
        self.arrivals.sort_unstable_by(|a, b| a.key.cmp(&b.key).then_with(|| worth(b).cmp(&worth(a))));
        self.arrivals.dedup_by_key(|pair| pair.key);
        // The first tick's arrivals are far more than any later one's, so their room should not be kept twice.
        if self.pairs.capacity() == 0 {
            return std::mem::swap(&mut self.pairs, &mut self.arrivals);
        }
        let (pairs, mut at) = (&mut self.pairs, 0);
        self.places.clear();
        self.arrivals.retain(|arrival| {
            at += count_before(&pairs[at..], arrival.key);
            let Some(old) = pairs.get_mut(at).filter(|old| old.key == arrival.key) else {
                self.places.push(at);
                return true;
            };
            if !is_live(old) || (old.manifold_count == 0 && arrival.manifold_count > 0) {
                *old = *arrival;
            }
            false
        });

        let cuts = crew.cut(pairs.len(), PAIRS_IN_A_TASK);
        if cuts.parts > 1 && !self.arrivals.is_empty() {
            self.merge_in_parts(cuts, crew)
        } else {
            self.merge_in_place()
        }
        self.arrivals.clear();
    }

    /// From the back, so that each old pair moves once.
    fn merge_in_place(&mut self) {
        let (mut old_end, pairs) = (self.pairs.len(), &mut self.pairs);
        pairs.extend_from_slice(&self.arrivals);
        for (before, (arrival, &at)) in self.arrivals.iter().zip(&self.places).enumerate().rev() {
            pairs.copy_within(at..old_end, at + before + 1);
            pairs[at + before] = *arrival;
            old_end = at;
        }
    }

    /// Each thread moves the pairs that it will next work on, so that they stay in its cache.
    fn merge_in_parts(&mut self, cuts: Cuts, crew: Crew<'_>) {
        let Self { pairs, arrivals, places, spare, .. } = self;
        spare.resize(pairs.len() + arrivals.len(), arrivals[0]);
        let merged = Shared::new(spare);
        let before = |old: usize| if old < pairs.len() { places.partition_point(|&at| at < old) } else { places.len() };
        crew.run(cuts.parts, &|part, _| {
            let Range { mut start, end } = cuts.range(part);
            // SAFETY: each pair has a place of its own, after the old ones and the arrivals that come before it.
            unsafe {
                for number in before(start)..before(end) {
                    let at = places[number];
                    merged.slice(start + number..at + number).copy_from_slice(&pairs[start..at]);
                    (*merged.item(at + number), start) = (arrivals[number], at);
                }
                merged.slice(start + before(end)..end + before(end)).copy_from_slice(&pairs[start..end]);
            }
        });
        std::mem::swap(pairs, spare);
    }
}

/// How many pairs have a lesser key. It looks near the start first.
#[inline]
fn count_before<Cache>(pairs: &[Pair<Cache>], key: PairKey) -> usize {
    let mut end = 4;
    while pairs.get(end).is_some_and(|pair| pair.key < key) {
        end *= 2;
    }
    let start = if end > 4 { end / 2 } else { 0 };
    start + pairs[start..end.min(pairs.len())].partition_point(|pair| pair.key < key)
}

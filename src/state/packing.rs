//! Pairs and manifolds as a snapshot keeps them. They are most of a busy world, and most of each is zero or as in the last.

use super::manifold_rows::{EXTRA, LOADS, POINTS, SURFACE};
use super::math::lanes::Row;
use super::math::{Real, ZERO, from_int, to_int};
use super::{Address, Bodies, Manifold, NONE, Pair, PairKey, Slot, State};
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

/// What every manifold has.
#[derive(Clone, Copy)]
struct Head {
    /// The normal and the rounding.
    surface: [Real; 4],
    triangle: Real,
    material: u16,
    count: u8,
    /// Whether it has its own entry among the loads, and among the seldom parts.
    has: u8,
}

const HAS_LOADS: u8 = 1;
const HAS_SELDOM: u8 = 2;

/// The coefficients, the rolling load and the mark of a jam.
type Seldom = [Real; 8];

/// The pairs and manifolds of the awake bodies, and then those of the sleeping islands.
#[derive(Clone, Default)]
pub struct PackedContacts<Cache: PackedCache> {
    awake_pairs: usize,
    awake_manifolds: usize,
    pairs: Vec<PairHead>,
    stale: Vec<(PairKey, [Address; 2])>,
    caches: Cache::Store,
    heads: Vec<Head>,
    /// The anchor and height of each point, and its load.
    points: Vec<([Real; 4], Real)>,
    /// Those of friction, and the impulse.
    loads: Vec<([Real; 4], Real)>,
    /// Each holds until the next.
    seldom: Vec<Seldom>,
}

impl<Cache: PackedCache> PackedContacts<Cache> {
    pub fn pack(&mut self, state: &State<Cache>) {
        let State { bodies, contacts, islands, .. } = state;
        (self.awake_pairs, self.awake_manifolds) = (contacts.pairs.len(), contacts.manifolds.len());
        self.pairs.clear();
        self.stale.clear();
        Cache::clear(&mut self.caches);
        self.heads.clear();
        self.points.clear();
        self.loads.clear();
        self.seldom.clear();
        for (pairs, manifolds) in [(&contacts.pairs, &contacts.manifolds), (&islands.pairs, &islands.manifolds)] {
            self.add_pairs(pairs, bodies);
            self.add_manifolds(manifolds);
        }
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

    fn add_manifolds(&mut self, manifolds: &[Manifold]) {
        let Self { heads, points, loads, seldom, .. } = self;
        let mut last = seldom.last().copied().unwrap_or([ZERO; 8]);
        heads.extend(manifolds.iter().map(|manifold| {
            let (rows, count, mut has) = (&manifold.0, manifold.count().min(4), 0);
            let [surface, coefficients] = halves(&rows[SURFACE]);
            let [roll_x, roll_y, roll_z, _, material, triangle, impulse, jam] = rows[EXTRA].0;
            let (own, friction) = (joined(coefficients, [roll_x, roll_y, roll_z, jam]).0, halves(&rows[LOADS])[1]);
            if differ(&friction, &[ZERO; 4]) | (impulse != ZERO) {
                loads.push((friction, impulse));
                has |= HAS_LOADS;
            }
            if (count > 0) & differ(&own, &last) {
                seldom.push(own);
                (last, has) = (own, has | HAS_SELDOM);
            }
            // Adding all four and dropping the unused ones is quicker than a loop.
            let (kept, [first, second]) = (points.len() + count, [0, 1].map(|row| halves(&rows[POINTS + row])));
            let [a, b, c, d, ..] = rows[LOADS].0;
            points.extend_from_slice(&[(first[0], a), (first[1], b), (second[0], c), (second[1], d)]);
            points.truncate(kept);
            Head { surface, triangle, material: to_int(material) as u16, count: count as u8, has }
        }));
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

        let (mut points, mut loads) = (self.points.iter(), self.loads.iter());
        let (mut changes, mut seldom) = (self.seldom.iter(), &[ZERO; 8]);
        let (awake, asleep) = self.heads.split_at(self.awake_manifolds);
        for (manifolds, heads) in [(&mut contacts.manifolds, awake), (&mut islands.manifolds, asleep)] {
            manifolds.resize(heads.len(), Manifold::BLANK);
            for (Manifold(rows), head) in manifolds.iter_mut().zip(heads) {
                if head.has & HAS_SELDOM != 0 {
                    seldom = changes.next().unwrap_or(seldom);
                }
                let loaded = if head.has & HAS_LOADS != 0 { loads.next() } else { None };
                let &(friction, impulse) = loaded.unwrap_or(&([ZERO; 4], ZERO));
                let [a, b, c, d, roll_x, roll_y, roll_z, jam] = *seldom;
                let (count, material) = (from_int(head.count.into()), from_int(head.material.into()));
                rows[SURFACE] = joined(head.surface, [a, b, c, d]);
                (rows[POINTS], rows[POINTS + 1], rows[LOADS]) = (Row::ZERO, Row::ZERO, joined([ZERO; 4], friction));
                rows[EXTRA].0 = [roll_x, roll_y, roll_z, count, material, head.triangle, impulse, jam];
                for index in 0..usize::from(head.count).min(4) {
                    let Some((place, load)) = points.next() else { break };
                    rows[POINTS + index / 2].0[index % 2 * 4..][..4].copy_from_slice(place);
                    rows[LOADS].0[index] = *load;
                }
            }
        }
    }

    pub fn bytes(&self) -> usize {
        let Self { pairs, stale, caches, heads, points, loads, seldom, .. } = self;
        let manifolds = heads.owned_bytes() + points.owned_bytes() + loads.owned_bytes() + seldom.owned_bytes();
        pairs.owned_bytes() + stale.owned_bytes() + Cache::bytes(caches) + manifolds
    }
}

#[inline(always)]
fn halves(&Row([a, b, c, d, e, f, g, h]): &Row) -> [[Real; 4]; 2] {
    [[a, b, c, d], [e, f, g, h]]
}

#[inline(always)]
fn joined([a, b, c, d]: [Real; 4], [e, f, g, h]: [Real; 4]) -> Row {
    Row([a, b, c, d, e, f, g, h])
}

/// With no branch for each number.
#[inline(always)]
fn differ<const N: usize>(a: &[Real; N], b: &[Real; N]) -> bool {
    (0..N).fold(false, |any, index| any | (a[index] != b[index]))
}

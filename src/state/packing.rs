//! Pairs and manifolds as a snapshot keeps them. They are most of a busy world, and most of each is zero or as in the last.

use super::manifold_rows::{EXTRA, LOADS, POINTS, SURFACE};
use super::math::lanes::Row;
use super::math::{Real, ZERO, from_int, to_int};
use super::{Address, Manifold, NONE, Pair, PairKey, Slot, State};
use crate::mirror::Mirror;

/// A narrow phase's memory of a pair, which it can keep in less room.
pub trait PackedCache: Copy {
    type Store: Clone + Default;

    /// Replaces what is in `store`.
    fn pack<'a>(caches: impl Iterator<Item = &'a Self>, store: &mut Self::Store)
    where
        Self: 'a;

    fn unpack(store: &Self::Store) -> impl Iterator<Item = Self>;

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
        let pairs = || contacts.pairs.iter().chain(&islands.pairs);
        self.pairs.clear();
        self.stale.clear();
        self.pairs.extend(pairs().map(|&Pair { key, a, b, first_manifold, manifold_count, .. }| {
            let is_live = bodies.is_live(a) && bodies.is_live(b);
            self.stale.extend((!is_live).then_some((key, [a, b])));
            PairHead {
                slots: if is_live { [a.slot().raw(), b.slot().raw()] } else { [NONE; 2] },
                first_manifold,
                manifold_count,
            }
        }));
        Cache::pack(pairs().map(|pair| &pair.cache), &mut self.caches);

        self.heads.clear();
        self.points.clear();
        self.loads.clear();
        self.seldom.clear();
        contacts.manifolds.iter().chain(&islands.manifolds).for_each(|manifold| self.add(manifold));
    }

    #[inline]
    fn add(&mut self, manifold: &Manifold) {
        let [x, y, z, rounding, a, b, c, d] = manifold.0[SURFACE].0;
        let [roll_x, roll_y, roll_z, _, material, triangle, impulse, jam] = manifold.0[EXTRA].0;
        let (seldom, loads) = ([a, b, c, d, roll_x, roll_y, roll_z, jam], manifold.0[LOADS].0);
        let (friction, count) = ((loads.as_chunks().0[1], impulse), manifold.count());
        let (has_loads, has_seldom) = (friction != ([ZERO; 4], ZERO), count > 0 && self.seldom.last() != Some(&seldom));
        self.loads.extend(has_loads.then_some(friction));
        self.seldom.extend(has_seldom.then_some(seldom));
        let point = |index: usize| (manifold.0[POINTS + index / 2].0.as_chunks().0[index % 2], loads[index]);
        self.points.extend((0..count).map(point));
        let has = (u8::from(has_loads) * HAS_LOADS) | (u8::from(has_seldom) * HAS_SELDOM);
        let (material, count) = (to_int(material) as u16, count as u8);
        self.heads.push(Head { surface: [x, y, z, rounding], triangle, material, count, has });
    }

    /// The state must have its bodies already.
    pub fn unpack(&self, state: &mut State<Cache>) {
        let (State { bodies, contacts, islands, .. }, mut stale) = (state, self.stale.iter().copied());
        let mut pairs = self.pairs.iter().zip(Cache::unpack(&self.caches)).map(|(head, cache)| {
            let live = (head.slots[0] != NONE).then(|| head.slots.map(|slot| bodies.traits(Slot::from_raw(slot))));
            let live = live.map(|[a, b]| (PairKey::new(a.key, b.key), [a.address, b.address]));
            let (key, [a, b]) = live.or_else(|| stale.next()).expect("each stale pair has an entry");
            Pair { key, a, b, first_manifold: head.first_manifold, manifold_count: head.manifold_count, cache }
        });
        refill(&mut contacts.pairs, pairs.by_ref().take(self.awake_pairs));
        refill(&mut islands.pairs, pairs);

        let (mut points, mut changes, mut seldom) = (self.points.iter(), self.seldom.iter(), &[ZERO; 8]);
        let mut loads = self.loads.iter().copied();
        let mut manifolds = self.heads.iter().map(|head| {
            if head.has & HAS_SELDOM != 0 {
                seldom = changes.next().unwrap_or(seldom);
            }
            let (friction, impulse) = (head.has & HAS_LOADS != 0).then(|| loads.next()).flatten().unwrap_or_default();
            let ([x, y, z, rounding], [a, b, c, d, roll_x, roll_y, roll_z, jam]) = (head.surface, *seldom);
            let (mut rows, [count, material]) =
                ([Row::ZERO; 5], [head.count.into(), head.material.into()].map(from_int));
            rows[SURFACE].0 = [x, y, z, rounding, a, b, c, d];
            rows[EXTRA].0 = [roll_x, roll_y, roll_z, count, material, head.triangle, impulse, jam];
            rows[LOADS].0.as_chunks_mut().0[1] = friction;
            for (index, &(place, load)) in points.by_ref().take(head.count.into()).enumerate() {
                (rows[POINTS + index / 2].0.as_chunks_mut().0[index % 2], rows[LOADS].0[index]) = (place, load);
            }
            Manifold(rows)
        });
        refill(&mut contacts.manifolds, manifolds.by_ref().take(self.awake_manifolds));
        refill(&mut islands.manifolds, manifolds);
    }

    pub fn bytes(&self) -> usize {
        let Self { pairs, stale, caches, heads, points, loads, seldom, .. } = self;
        let manifolds = heads.owned_bytes() + points.owned_bytes() + loads.owned_bytes() + seldom.owned_bytes();
        pairs.owned_bytes() + stale.owned_bytes() + Cache::bytes(caches) + manifolds
    }
}

#[inline]
fn refill<T>(list: &mut Vec<T>, items: impl Iterator<Item = T>) {
    list.clear();
    list.extend(items);
}

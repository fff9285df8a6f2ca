//! Sleeping islands. Their pairs and manifolds are put away here, so that a tick does no work for them.

use super::lists::Lists;
use super::{Address, Bodies, Contacts, Manifold, NONE, Pair, Slot, Status};
use crate::mirror::mirror_struct;

#[derive(Clone, Copy)]
struct Island {
    bodies: u32,
    pairs: u32,
    manifolds: u32,
}

#[derive(Clone, Default)]
pub struct Islands<Cache> {
    islands: Lists<Island>,
    bodies: Lists<Slot>,
    /// Each comes with the link of the next that has the same A, and its `first_manifold` is a link too.
    pairs: Lists<(Pair<Cache>, u32)>,
    manifolds: Lists<Manifold>,
    /// By the slot of a sleeping body: the link of the first pair that it is the A of.
    first_pairs: Vec<u32>,
}

mirror_struct!([Cache: Copy] Islands<Cache> { mirrored: islands, bodies, pairs, manifolds, first_pairs; });

impl<Cache: Copy> Islands<Cache> {
    pub fn manifolds_mut(&mut self) -> impl Iterator<Item = &mut Manifold> {
        self.manifolds.all_mut()
    }

    /// Starts an empty island.
    pub fn open(&mut self) -> u32 {
        let mut island = NONE;
        self.islands.push_front(&mut island, Island { bodies: NONE, pairs: NONE, manifolds: NONE });
        island
    }

    /// Stops an awake body, and puts it to sleep in an island.
    pub fn add_body(&mut self, island: u32, slot: Slot, bodies: &mut Bodies) {
        self.bodies.push_front(&mut self.islands.front_mut(island).bodies, slot);
        bodies.leave_awake(slot, Status::Asleep { island });
        self.first_pairs.resize(bodies.moving_slots(), NONE);
        self.first_pairs[slot.index()] = NONE;
        let body = bodies.body_mut(slot);
        body.now = body.now.stilled();
    }

    /// Pairs must be added in key order.
    pub fn add_pair(&mut self, island: u32, pair: &Pair<Cache>, manifolds: &[Manifold]) {
        let island = self.islands.front_mut(island);
        for manifold in manifolds.iter().rev() {
            self.manifolds.push_front(&mut island.manifolds, *manifold);
        }
        let first = &mut self.first_pairs[pair.a.slot().index()];
        self.pairs.push_front(&mut island.pairs, (Pair { first_manifold: island.manifolds, ..*pair }, *first));
        *first = island.pairs;
    }

    /// The pairs that a sleeping body is the A of.
    pub fn pairs_of(&self, slot: Slot) -> impl Iterator<Item = &Pair<Cache>> {
        let first = self.pairs.get(self.first_pairs[slot.index()]);
        std::iter::successors(first, |(_, next)| self.pairs.get(*next)).map(|(pair, _)| pair)
    }

    /// The manifolds of one of those.
    pub fn manifolds_of(&self, pair: &Pair<Cache>) -> impl Iterator<Item = &Manifold> {
        self.manifolds.iter(pair.first_manifold).take(pair.manifold_count as usize)
    }

    pub fn manifolds_between(&self, a: Address, b: Address) -> impl Iterator<Item = &Manifold> {
        self.pairs_of(a.slot()).filter(move |pair| pair.b == b).flat_map(|pair| self.manifolds_of(pair))
    }

    pub fn wake(&mut self, mut island: u32, bodies: &mut Bodies, contacts: &mut Contacts<Cache>) {
        let Some(mut island) = self.islands.pop_front(&mut island) else { return };
        while let Some(slot) = self.bodies.pop_front(&mut island.bodies) {
            bodies.enter_awake(slot);
        }
        let first = contacts.arrivals.len();
        while let Some((mut pair, _)) = self.pairs.pop_front(&mut island.pairs) {
            pair.first_manifold = contacts.manifolds.len() as u32;
            let stored = (0..pair.manifold_count).filter_map(|_| self.manifolds.pop_front(&mut island.manifolds));
            contacts.manifolds.extend(stored);
            contacts.arrivals.push(pair);
        }
        if first < contacts.arrivals.len() {
            contacts.arrivals[first..].reverse();
            contacts.woken.push(first..contacts.arrivals.len());
        }
    }
}

//! Sleeping islands. Their pairs and manifolds are put away here, so that a tick does no work for them.

use super::lists::Lists;
use super::{Bodies, Contacts, Manifold, NONE, Pair, Slot, Status};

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
    pairs: Lists<Pair<Cache>>,
    manifolds: Lists<Manifold>,
}

impl<Cache: Copy> Islands<Cache> {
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
        let body = bodies.body_mut(slot);
        body.now = body.now.stilled();
    }

    /// Pairs must be added in key order.
    pub fn add_pair(&mut self, island: u32, pair: &Pair<Cache>, manifolds: &[Manifold]) {
        let island = self.islands.front_mut(island);
        self.pairs.push_front(&mut island.pairs, *pair);
        for manifold in manifolds.iter().rev() {
            self.manifolds.push_front(&mut island.manifolds, *manifold);
        }
    }

    pub fn wake(&mut self, mut island: u32, bodies: &mut Bodies, contacts: &mut Contacts<Cache>) {
        let Some(mut island) = self.islands.pop_front(&mut island) else { return };
        while let Some(slot) = self.bodies.pop_front(&mut island.bodies) {
            bodies.enter_awake(slot);
        }
        let first = contacts.arrivals.len();
        while let Some(mut pair) = self.pairs.pop_front(&mut island.pairs) {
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

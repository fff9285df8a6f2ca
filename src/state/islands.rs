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
    /// Each holds the link of the next pair that has the same A.
    pair_links: Lists<u32>,
    manifold_links: Lists<()>,
    /// These two are by link, and a pair's `first_manifold` is one too.
    pub(super) pairs: Vec<Pair<Cache>>,
    pub(super) manifolds: Vec<Manifold>,
    /// By the slot of a sleeping body: the link of the first pair that it is the A of.
    first_pairs: Vec<u32>,
}

// A snapshot packs the two large lists.
mirror_struct!([Cache: Copy] Islands<Cache> {
    mirrored: islands, bodies, pair_links, manifold_links, first_pairs;
    scratch: pairs, manifolds;
});

fn put<T>(items: &mut Vec<T>, link: u32, item: T) {
    match items.get_mut(link as usize) {
        Some(place) => *place = item,
        None => items.push(item),
    }
}

impl<Cache: Copy + Default> Islands<Cache> {
    pub fn manifolds_mut(&mut self) -> impl Iterator<Item = &mut Manifold> {
        self.manifolds.iter_mut()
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
            self.manifold_links.push_front(&mut island.manifolds, ());
            put(&mut self.manifolds, island.manifolds, *manifold);
        }
        let first = &mut self.first_pairs[pair.a.slot().index()];
        self.pair_links.push_front(&mut island.pairs, *first);
        put(&mut self.pairs, island.pairs, Pair { first_manifold: island.manifolds, ..*pair });
        *first = island.pairs;
    }

    /// The pairs that a sleeping body is the A of.
    pub fn pairs_of(&self, slot: Slot) -> impl Iterator<Item = &Pair<Cache>> {
        let links =
            std::iter::successors(Some(self.first_pairs[slot.index()]), |&link| self.pair_links.get(link).copied());
        links.map_while(|link| self.pairs.get(link as usize))
    }

    /// The manifolds of one of those.
    pub fn manifolds_of(&self, pair: &Pair<Cache>) -> impl Iterator<Item = &Manifold> {
        let links = self.manifold_links.links(pair.first_manifold).take(pair.manifold_count as usize);
        links.map(|link| &self.manifolds[link as usize])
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
        while let Some(&pair) = self.pairs.get(island.pairs as usize) {
            contacts.arrivals.push(Pair { first_manifold: contacts.manifolds.len() as u32, ..pair });
            // A snapshot keeps what is blank in less room.
            self.pairs[island.pairs as usize].cache = Cache::default();
            self.pair_links.pop_front(&mut island.pairs);
            for _ in 0..pair.manifold_count {
                contacts
                    .manifolds
                    .push(std::mem::replace(&mut self.manifolds[island.manifolds as usize], Manifold::BLANK));
                self.manifold_links.pop_front(&mut island.manifolds);
            }
        }
        if first < contacts.arrivals.len() {
            contacts.arrivals[first..].reverse();
            contacts.woken.push(first..contacts.arrivals.len());
        }
    }
}

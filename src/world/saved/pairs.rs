//! What the narrow phase and the solver remember. It decides the last bits of the next ticks, and nothing more.

use super::collide::{PairCache, Stage, pair_of};
use super::state::{Bodies, Manifold, Pair, PairKey, Slot, Status};
use crate::wire::{Reader, Wire, Writer, require, wire_struct};
use crate::{Result, SIMULATION_VERSION};

#[derive(Clone)]
pub struct SavedPair {
    /// Of A and of B.
    pub keys: [u64; 2],
    manifolds: Vec<Manifold>,
    cache: PairCache,
}

wire_struct!(SavedPair { keys, manifolds, cache });

/// Each list is in key order.
#[derive(Clone, Default)]
pub struct SavedPairs {
    pub awake: Vec<SavedPair>,
    pub asleep: Vec<SavedPair>,
    /// Whether they were written by another simulation version, and so were passed over.
    pub are_lost: bool,
}

/// They come with their length in bytes, so that their form is free to change with the simulation version.
impl Wire for SavedPairs {
    fn put(&self, to: &mut Writer) {
        let start = to.bytes.len();
        if !self.are_lost {
            to.field("awake", &self.awake);
            to.field("asleep", &self.asleep);
        }
        let content = to.bytes.split_off(start);
        to.varint(content.len() as u64, &"");
        to.bytes.extend(content);
    }

    fn get(from: &mut Reader<'_>) -> Result<Self> {
        let length = from.count()?;
        let mut content = Reader::new(from.bytes(length)?, from.origin);
        if length == 0 || from.origin.simulation_version != SIMULATION_VERSION {
            return Ok(Self { are_lost: true, ..Self::default() });
        }
        let (awake, asleep): (Vec<SavedPair>, Vec<SavedPair>) = content.get_last()?;
        let is_in_order = |pairs: &[SavedPair]| pairs.is_sorted_by(|a, b| a.key() < b.key());
        require(is_in_order(&awake) && is_in_order(&asleep), "the contacts are out of order")?;
        Ok(Self { awake, asleep, are_lost: false })
    }
}

impl SavedPair {
    fn key(&self) -> PairKey {
        PairKey::new(self.keys[0], self.keys[1])
    }

    /// The pair without its manifolds, if these bodies could have it.
    fn among(&self, bodies: &Bodies) -> Option<Pair<PairCache>> {
        let [a, b] = [bodies.find(self.keys[0])?, bodies.find(self.keys[1])?];
        let pair = pair_of(bodies.traits(a), bodies.traits(b));
        let are_enabled = !bodies.body(a).is_disabled() && !bodies.body(b).is_disabled();
        let fits = a != b && pair.a.slot() == a && bodies.traits(a).is_dynamic() && are_enabled;
        fits.then_some(Pair { cache: self.cache, manifold_count: self.manifolds.len() as u32, ..pair })
    }
}

impl SavedPairs {
    /// The pairs that have a chosen body. `chosen` lists those.
    pub fn of(state: &Stage, chosen: &[Slot], is_chosen: &dyn Fn(Slot) -> bool) -> Self {
        let Stage { bodies, contacts, islands, .. } = state;
        let is_wanted = |pair: &&Pair<PairCache>| {
            bodies.is_live(pair.a) && bodies.is_live(pair.b) && (is_chosen(pair.a.slot()) || is_chosen(pair.b.slot()))
        };
        let saved = |pair: &Pair<PairCache>, manifolds: Vec<Manifold>| SavedPair {
            keys: [pair.a, pair.b].map(|address| bodies.traits(address.slot()).key),
            manifolds,
            cache: pair.cache,
        };
        // Of two with one key, the next tick would keep the one with manifolds, and then the older or the last to wake.
        let listed = contacts.pairs.iter().chain(contacts.arrivals.iter().rev()).filter(is_wanted);
        let mut awake: Vec<_> = listed.map(|pair| saved(pair, contacts.manifolds[pair.manifolds()].to_vec())).collect();
        awake.sort_by_key(|pair| (pair.key(), pair.manifolds.is_empty()));
        awake.dedup_by_key(|pair| pair.key());

        let sleepers = chosen.iter().filter(|&&slot| bodies.body(slot).is_asleep());
        let stored = sleepers.flat_map(|&slot| islands.pairs_of(slot)).filter(is_wanted);
        let mut asleep: Vec<_> =
            stored.map(|pair| saved(pair, islands.manifolds_of(pair).copied().collect())).collect();
        asleep.sort_by_key(SavedPair::key);
        Self { awake, asleep, are_lost: false }
    }

    /// Adds those whose bodies are both there. `is_new` tells the bodies that have just been installed.
    pub fn install(&self, state: &mut Stage, is_new: &dyn Fn(u64) -> bool) {
        let Stage { bodies, contacts, islands, .. } = state;
        for saved in self.awake.iter().filter(|saved| saved.keys.into_iter().any(is_new)) {
            let Some(pair) = saved.among(bodies) else { continue };
            contacts.arrivals.push(Pair { first_manifold: contacts.manifolds.len() as u32, ..pair });
            contacts.manifolds.extend_from_slice(&saved.manifolds);
        }
        for saved in self.asleep.iter().filter(|saved| is_new(saved.keys[0])) {
            let Some(pair) = saved.among(bodies) else { continue };
            if let Status::Asleep { island } = bodies.body(pair.a.slot()).status {
                islands.add_pair(island, &pair, &saved.manifolds);
            }
        }
        state.admit_pairs();
    }
}

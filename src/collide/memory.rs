//! What the narrow phase remembers about a pair, and how a snapshot keeps that.

use super::SeparationCache;
use super::jam::Jam;
use super::math::Pose;
use super::state::PackedCache;
use crate::mirror::Mirror;
use crate::wire::wire_struct;

#[derive(Clone, Copy, Default)]
pub struct PairCache {
    pub(super) separation: SeparationCache,
    /// A's frame in B's when the manifolds were made, if they may be used again while it stays near that.
    pub(super) made_at: Option<Pose>,
    pub(super) jam: Jam,
}

wire_struct!(PairCache { separation, made_at, jam });

/// Only the parts that are not as in a new pair.
#[derive(Clone, Default)]
pub struct CacheStore {
    /// For each pair, whether it has an entry in each of the three.
    has: Vec<[bool; 3]>,
    separations: Vec<SeparationCache>,
    poses: Vec<Pose>,
    jams: Vec<Jam>,
}

impl PackedCache for PairCache {
    type Store = CacheStore;

    fn pack<'a>(caches: impl Iterator<Item = &'a Self>, store: &mut CacheStore) {
        let CacheStore { has, separations, poses, jams } = store;
        has.clear();
        separations.clear();
        poses.clear();
        jams.clear();
        has.extend(caches.map(|&Self { separation, made_at, jam }| {
            let (is_warm, is_deep) = (separation != SeparationCache::default(), jam != Jam::default());
            separations.extend(is_warm.then_some(separation));
            poses.extend(made_at);
            jams.extend(is_deep.then_some(jam));
            [is_warm, made_at.is_some(), is_deep]
        }));
    }

    fn unpack(store: &CacheStore) -> impl Iterator<Item = Self> {
        let (mut separations, mut poses, mut jams) = (store.separations.iter(), store.poses.iter(), store.jams.iter());
        store.has.iter().map(move |&[is_warm, is_placed, is_deep]| Self {
            separation: is_warm.then(|| separations.next()).flatten().copied().unwrap_or_default(),
            made_at: is_placed.then(|| poses.next()).flatten().copied(),
            jam: is_deep.then(|| jams.next()).flatten().copied().unwrap_or_default(),
        })
    }

    fn bytes(CacheStore { has, separations, poses, jams }: &CacheStore) -> usize {
        has.owned_bytes() + separations.owned_bytes() + poses.owned_bytes() + jams.owned_bytes()
    }
}

//! What the narrow phase remembers about a pair, and how a snapshot keeps that.

use std::slice::Iter;

use super::SeparationCache;
use super::jam::Jam;
use super::math::{Pose, Real, ZERO};
use super::state::PackedCache;
use crate::Result;
use crate::mirror::Mirror;
use crate::wire::{Reader, Wire, Writer, wire_struct};

#[derive(Clone, Copy, Default)]
pub struct PairCache {
    pub(super) separation: SeparationCache,
    /// A's frame in B's when the manifolds were made, if they may be used again while it stays near that.
    pub(super) made_at: Option<Pose>,
    /// Whether they were looked for further off, as for bodies that move together.
    pub(super) is_wary: bool,
    /// Whether any of their points could be an impact.
    pub(super) is_bouncy: bool,
    pub(super) jam: Jam,
    /// How much further A can certainly move before they must be made again. It is not saved: see `calm.rs`.
    pub(super) leeway: Real,
}

/// The part that is saved.
struct Saved {
    separation: SeparationCache,
    made_at: Option<Pose>,
    is_wary: bool,
    is_bouncy: bool,
    jam: Jam,
}

wire_struct!(Saved { separation, made_at, is_wary, is_bouncy, jam });

impl Wire for PairCache {
    fn put(&self, to: &mut Writer) {
        let Self { separation, made_at, is_wary, is_bouncy, jam, .. } = *self;
        Saved { separation, made_at, is_wary, is_bouncy, jam }.put(to);
    }

    fn get(from: &mut Reader<'_>) -> Result<Self> {
        let Saved { separation, made_at, is_wary, is_bouncy, jam } = Saved::get(from)?;
        Ok(Self { separation, made_at, is_wary, is_bouncy, jam, leeway: ZERO })
    }
}

/// Only the parts that are not as in a new pair.
#[derive(Clone, Default)]
pub struct CacheStore {
    /// For each pair, whether it has an entry in each of the three, and its two flags.
    has: Vec<[bool; 5]>,
    separations: Vec<SeparationCache>,
    poses: Vec<Pose>,
    jams: Vec<Jam>,
}

impl PackedCache for PairCache {
    type Store = CacheStore;

    fn clear(CacheStore { has, separations, poses, jams }: &mut CacheStore) {
        has.clear();
        separations.clear();
        poses.clear();
        jams.clear();
    }

    #[inline]
    fn pack(&self, store: &mut CacheStore) {
        let (is_warm, is_deep) = (self.separation != SeparationCache::default(), self.jam != Jam::default());
        if is_warm {
            store.separations.push(self.separation);
        }
        if let Some(pose) = &self.made_at {
            store.poses.push(*pose);
        }
        if is_deep {
            store.jams.push(self.jam);
        }
        store.has.push([is_warm, self.made_at.is_some(), is_deep, self.is_wary, self.is_bouncy]);
    }

    #[inline]
    fn unpacker(store: &CacheStore) -> impl FnMut(&mut Self) {
        #[inline(always)]
        fn set_next<T: Copy + Default>(place: &mut T, has: bool, items: &mut Iter<'_, T>) {
            match if has { items.next() } else { None } {
                Some(item) => *place = *item,
                None => *place = T::default(),
            }
        }

        let (mut has, mut separations) = (store.has.iter(), store.separations.iter());
        let (mut poses, mut jams) = (store.poses.iter(), store.jams.iter());
        move |cache| {
            let Some(&[is_warm, is_placed, is_deep, is_wary, is_bouncy]) = has.next() else { return };
            set_next(&mut cache.separation, is_warm, &mut separations);
            cache.made_at = if is_placed { poses.next().copied() } else { None };
            set_next(&mut cache.jam, is_deep, &mut jams);
            (cache.is_wary, cache.is_bouncy, cache.leeway) = (is_wary, is_bouncy, ZERO);
        }
    }

    fn bytes(CacheStore { has, separations, poses, jams }: &CacheStore) -> usize {
        has.owned_bytes() + separations.owned_bytes() + poses.owned_bytes() + jams.owned_bytes()
    }
}

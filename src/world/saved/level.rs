//! The level: the static bodies that both ends are taken to have, and which portable snapshots name by one hash.

use xxhash_rust::xxh3::Xxh3Default;

use super::state::{Bodies, BodyType, Slot, WorldDef};
use super::{Cast, Command, SavedBody, World};
use crate::wire::{Writer, require};
use crate::{Result, float_mode};

impl World {
    /// Takes the static bodies as they now stand for the level. A portable snapshot names the level by its hash, and
    /// holds only the static bodies that have been made, edited or removed since.
    ///
    /// The first step does this if nothing has. Call it after loading another level, which also frees the old one.
    pub fn mark_level(&mut self) {
        self.state.bodies.mark_level();
        self.journal.note(|| Command::MarkLevel);
    }

    /// A hash of the level: the key, shape, pose and properties of each of its bodies, but for user data and reports.
    /// A portable snapshot needs a world that has the same one.
    pub fn level_hash(&self) -> u64 {
        float_mode::standard(|| hash_of(&self.state.bodies.marked_level()))
    }

    pub(crate) fn marked_bodies(&self) -> Vec<SavedBody> {
        let level = self.state.bodies.marked_level();
        level.static_by_key().map(|slot| SavedBody::of(&level, slot)).collect()
    }

    /// A world that has these for its level, and nothing else.
    pub(crate) fn of_level(bodies: &[SavedBody]) -> Result<Self> {
        float_mode::standard(|| {
            let mut world = Self::new(&WorldDef::default())?;
            let cast = Cast { bodies: bodies.to_vec(), ..Cast::default() };
            cast.check()?;
            require(bodies.iter().all(|body| body.def.body_type == BodyType::Static), "a level has a body that moves")?;
            for saved in bodies {
                world.put_body(saved, saved.traits()?)?;
            }
            Ok(world)
        })
    }
}

pub fn hash_of(level: &Bodies) -> u64 {
    level.level_hash(|| {
        let (mut hasher, mut to) = (Xxh3Default::new(), Writer::comparing());
        for slot in level.static_by_key() {
            let saved = SavedBody::of(level, slot);
            to.bytes.clear();
            to.put(&((saved.key, saved.now.frame()), (saved.standing, saved.mass)));
            to.put(&saved.physical_def());
            hasher.update(&to.bytes);
        }
        hasher.digest()
    })
}

/// The keys that only one of the two has a static body for, or that their static bodies differ in, in order.
pub fn changed_keys(level: &Bodies, now: &Bodies) -> Vec<u64> {
    if level.shares_level_with(now) {
        return Vec::new();
    }
    let bytes = |bodies: &Bodies, slot: Slot| Writer::bytes_of(&SavedBody::of(bodies, slot));
    let is_same = |old: Slot, new: Slot| {
        let (before, after) = (level.body(old), now.body(new));
        let is_untouched = std::ptr::eq(level.traits(old), now.traits(new))
            && (before.now.frame(), before.status) == (after.now.frame(), after.status);
        new.is_static() && (is_untouched || bytes(level, old) == bytes(now, new))
    };
    let old_keys = level.static_by_key().map(|slot| (level.traits(slot).key, slot));
    let edited = old_keys.filter(|&(key, old)| !now.find(key).is_some_and(|new| is_same(old, new))).map(|(key, _)| key);
    let added = now.static_by_key().map(|slot| now.traits(slot).key).filter(|&key| level.find(key).is_none());
    let mut keys: Vec<u64> = edited.chain(added).collect();
    keys.sort_unstable();
    keys
}

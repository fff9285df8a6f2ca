//! A whole world, but for its level.

use std::sync::Arc;

use super::collide::Stage;
use super::level::{changed_keys, hash_of};
use super::math::{ONE, ZERO};
use super::state::{Bodies, BodyId, Event, JointId, Materials, Overlap, PairKey, Slot, Touch, Traits, WorldDef};
use super::{Cast, SavedBody, World};
use crate::wire::{Word, require, wire_struct};
use crate::{Error, ErrorKind, Result, float_mode};

/// An event that is still to be reported.
#[derive(Clone, Copy)]
pub struct SavedEvent {
    event: Event,
    /// Whether the handles of its two bodies are good, so that their keys lead to them.
    are_live: [bool; 2],
}

#[derive(Clone)]
pub struct Image {
    pub tick: u64,
    pub level: Word,
    pub is_level_marked: bool,
    pub settings: WorldDef,
    pub materials: Materials,
    /// The keys of the level's bodies that are gone, in order.
    pub removed: Vec<u64>,
    /// Every body that is not as the level has it.
    pub cast: Cast,
    /// How many keys of the world's own the bodies and the joints have passed.
    pub own_keys: [u64; 2],
    /// A body and the sensor that it is in, in order.
    pub overlaps: Vec<[u64; 2]>,
    pub edited_sensors: Vec<u64>,
    /// Each with whether its end is to be told.
    pub touches: Vec<(SavedEvent, bool)>,
    pub pending_events: Vec<SavedEvent>,
}

wire_struct!(SavedEvent { event, are_live });
wire_struct!(Image {
    tick,
    level,
    is_level_marked,
    settings,
    materials,
    removed,
    cast,
    own_keys,
    overlaps,
    edited_sensors,
    touches,
    pending_events,
});

impl SavedEvent {
    fn of(event: &Event, bodies: &Bodies) -> Self {
        Self { event: *event, are_live: [event.body, event.other].map(|body| bodies.slot_of(body).is_some()) }
    }

    fn in_world(&self, bodies: &Bodies) -> Event {
        let handle = |key: u64, is_live: bool| {
            bodies.find(key).filter(|_| is_live).map_or(BodyId::NONE, |slot| bodies.traits(slot).id)
        };
        let Self { event, are_live } = *self;
        let (body, other) = (handle(event.key, are_live[0]), handle(event.other_key, are_live[1]));
        Event { body, other, joint: JointId::NONE, ..event }
    }

    fn pair(&self) -> PairKey {
        PairKey::new(self.event.key, self.event.other_key)
    }
}

impl Image {
    /// Contacts are left out.
    pub fn of(state: &Stage) -> Self {
        let (bodies, level) = (&state.bodies, state.bodies.marked_level());
        let key_of = |slot: Slot| bodies.traits(slot).key;
        let (kept, removed): (Vec<_>, _) =
            changed_keys(&level, bodies).into_iter().partition(|&key| bodies.find(key).is_some());
        let statics = kept.into_iter().filter_map(|key| bodies.find(key)).filter(|slot| slot.is_static());
        let mut chosen: Vec<Slot> = bodies.moving_by_key().chain(statics).collect();
        chosen.sort_by_key(|&slot| key_of(slot));
        let edited = state.overlaps.edited.iter().filter(|&&address| bodies.is_live(address));
        let mut edited_sensors: Vec<u64> = edited.map(|address| key_of(address.slot())).collect();
        edited_sensors.sort_unstable();
        edited_sensors.dedup();
        Self {
            tick: state.tick,
            level: Word(hash_of(&level)),
            is_level_marked: bodies.is_level_marked(),
            settings: state.settings,
            materials: Materials::clone(&state.materials),
            removed,
            cast: Cast::of(state, &chosen, true),
            own_keys: [bodies.next_key() - Bodies::FIRST_OWN_KEY, state.joints.own_keys],
            overlaps: state.overlaps.inside.iter().map(|overlap| overlap.keys).collect(),
            edited_sensors,
            touches: state.touches.iter().map(|touch| (SavedEvent::of(&touch.last, bodies), touch.tells_end)).collect(),
            pending_events: state.pending_events.iter().map(|event| SavedEvent::of(event, bodies)).collect(),
        }
    }

    /// Checks all that does not depend on a world, but for the cast.
    pub fn check(&self) -> Result<()> {
        /// Far beyond any real count, and far from wrapping round.
        const MOST: u64 = 1 << 62;
        self.settings.check()?;
        self.materials.check()?;
        require(self.tick <= MOST && self.own_keys.iter().all(|&count| count <= MOST), "a count is too large")?;
        let is_in_order = self.removed.is_sorted_by(|a, b| a < b)
            && self.overlaps.is_sorted_by(|a, b| a < b)
            && self.touches.is_sorted_by(|a, b| a.0.pair() < b.0.pair());
        require(is_in_order, "keys repeat, or are out of order")?;
        require(
            self.pending_events.iter().all(|saved| (ZERO..=ONE).contains(&saved.event.time)),
            "a time is out of range",
        )
    }
}

impl World {
    pub(crate) fn image(&self) -> Image {
        float_mode::standard(|| {
            let image = Image::of(&self.state);
            Image { cast: image.cast.with_contacts(&self.state), ..image }
        })
    }

    /// The level that has this hash: the marked one, or else the static bodies as they stand.
    fn level_with(&self, Word(hash): Word) -> Result<Bodies> {
        let levels = [self.state.bodies.marked_level(), self.state.bodies.present_level()];
        levels.into_iter().find(|level| hash_of(level) == hash).ok_or_else(|| {
            let cause = format!(
                "the snapshot is for another level: it needs level hash {hash:016x}, and this world has {:016x}. \
                 Add the same static bodies, with the same keys",
                self.level_hash()
            );
            Error::new(ErrorKind::Mismatch, "", cause)
        })
    }

    /// Refuses an image that cannot be restored here. Otherwise gives its level, and the traits of its bodies.
    pub(crate) fn check_image(&self, image: &Image) -> Result<(Bodies, Vec<Traits>)> {
        image.check()?;
        Ok((self.level_with(image.level)?, self.prepare(&image.cast, &image.materials)?))
    }

    /// Replaces all the state. A body or joint whose key is in both keeps its handle.
    pub(crate) fn restore_image(&mut self, image: &Image) -> Result<()> {
        float_mode::standard(|| {
            let ((level, traits), cast) = (self.check_image(image)?, &image.cast);
            let is_as_in_level = |key: u64| cast.body(key).is_none() && image.removed.binary_search(&key).is_err();
            let changed = changed_keys(&level, &self.state.bodies);
            let originals = changed.iter().filter(|&&key| is_as_in_level(key)).filter_map(|&key| level.find(key));
            let originals = originals.map(|slot| SavedBody::of(&level, slot)).map(|saved| Ok((saved.traits()?, saved)));
            let originals = originals.collect::<Result<Vec<_>>>()?;

            self.clear_ties(cast);
            let bodies = &self.state.bodies;
            let moving = bodies.moving_by_key().map(|slot| bodies.traits(slot).key);
            let doubtful: Vec<u64> = moving.chain(changed).chain(image.removed.iter().copied()).collect();
            for key in doubtful {
                let stays = cast.body(key).is_some() || (is_as_in_level(key) && level.find(key).is_some());
                if let Some(slot) = self.state.bodies.find(key).filter(|_| !stays) {
                    self.index.forget(&mut self.state.bodies, slot);
                    self.state.bodies.remove(slot);
                }
            }
            for (traits, saved) in originals {
                self.put_body(&saved, traits)?;
            }
            (self.state.tick, self.state.settings) = (image.tick, image.settings);
            self.state.materials = Arc::new(image.materials.clone());
            self.install(cast, traits)?;
            self.state.bodies.set_marked_level(image.is_level_marked.then_some(&level));
            self.state.bodies.set_next_key(Bodies::FIRST_OWN_KEY + image.own_keys[0]);
            self.state.joints.own_keys = image.own_keys[1];
            install_reporting(&mut self.state, image);
            self.index.empty_swarm();
            self.forget_last_tick();
            self.note_restore(None);
            Ok(())
        })
    }

    /// Leaves every body awake and on its own, but for the joints that `cast` has too.
    fn clear_ties(&mut self, cast: &Cast) {
        self.release_riders(|_| true);
        let bodies = &self.state.bodies;
        for slot in bodies.moving_by_key().chain(bodies.static_by_key()).collect::<Vec<_>>() {
            self.state.wake(slot);
            self.untie(slot, cast);
        }
        let state = &mut self.state;
        (state.islands, state.has_lulled) = (Default::default(), false);
        state.clear_lists();
    }
}

/// Restores what the next tick's events depend on.
fn install_reporting(state: &mut Stage, image: &Image) {
    let Stage { bodies, overlaps, touches, pending_events, .. } = state;
    let present = |key: u64| bodies.find(key).filter(|&slot| !bodies.body(slot).is_disabled());
    let sensor = |key: u64| present(key).filter(|&slot| bodies.traits(slot).sensor);
    let body = |key: u64| present(key).filter(|&slot| !slot.is_static() && !bodies.traits(slot).sensor);
    let inside =
        image.overlaps.iter().filter_map(|&[own, other]| Some(Overlap::new(bodies, body(own)?, sensor(other)?)));
    overlaps.inside.extend(inside);
    overlaps.edited.extend(image.edited_sensors.iter().filter_map(|&key| Some(bodies.traits(sensor(key)?).address)));
    touches.extend(image.touches.iter().map(|&(saved, tells_end)| Touch {
        key: saved.pair(),
        tells_end,
        last: saved.in_world(bodies),
    }));
    pending_events.extend(image.pending_events.iter().map(|saved| saved.in_world(bodies)));
}

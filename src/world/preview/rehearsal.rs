//! The scratch world of a preview.
//!
//! It shares the live world's level, and holds the thrown body and copies of the kinematic bodies that are awake. Any
//! other body is copied in, as an unmoving obstacle, just before the path can reach it. Keys are kept, so every pair is
//! taken in the live order and with the live bits.

use std::sync::Arc;

use super::collide::{Index, Rules, Stage};
use super::impact::Timeline;
use super::math::{Aabb, Real, TWO, Vector, ZERO, spin_rate, tolerance};
use super::shape::Shape;
use super::state::{Bodies, Body, BodyDef, BodyId, BodyType, Event, EventKind, NONE, Slot, Status, Traits, WorldDef};
use super::{BodyView, Preview, PreviewEnd, PreviewOptions, World};
use crate::{Result, Simd};

/// The thrown body comes first in the scratch world.
const THROWN: Slot = Slot::new(0, false);

pub struct Rehearsal {
    world: World,
    /// What the scratch world shares between previews. If it kept the live level, an edit would have to copy that.
    blank: (Stage, Index),
    /// The live slot of each copy, in the order of their own.
    originals: Vec<Slot>,
    /// The same slots' numbers, sorted.
    present: Vec<u32>,
    /// Live bodies that are about to be copied.
    wanted: Vec<Slot>,
    /// The ball that the last throw with cosmetic spin collided as.
    ball: Option<Shape>,
    /// The thrown body's centre when the last tick began.
    start: Vector,
}

impl Default for Rehearsal {
    fn default() -> Self {
        let blank = (Stage::new(WorldDef::default(), Arc::default(), Bodies::default()), Index::default());
        let world = World::from_parts(blank.0.clone(), blank.1.clone(), Simd::widest());
        let (originals, present, wanted) = Default::default();
        Self { world, blank, originals, present, wanted, ball: None, start: Vector::ZERO }
    }
}

impl Rehearsal {
    /// Previews a checked throw, until the tick `until` at the latest.
    pub fn run(
        &mut self,
        live: &World,
        throw: &BodyDef,
        options: &PreviewOptions,
        until: u64,
        preview: &mut Preview,
    ) -> Result<()> {
        let bodies = &live.state.bodies;
        self.wanted.clear();
        self.wanted.extend(bodies.kinematic().filter(|&slot| bodies.body(slot).awake_index().is_some()));
        self.wanted.extend(throw.thrower.and_then(|id| bodies.slot_of(id)).filter(|slot| !slot.is_static()));
        loop {
            let is_sound = self.set_up(live, throw).and_then(|()| self.follow(live, options, until, preview));
            self.clear();
            if is_sound? {
                return Ok(());
            }
        }
    }

    fn set_up(&mut self, live: &World, throw: &BodyDef) -> Result<()> {
        let traits = Traits::new(throw, live.state.bodies.key_for(throw.key)?, self.ball.as_ref())?;
        if throw.cosmetic_spin {
            self.ball = Some(traits.collider.clone());
        }
        let body = World::first_state(throw, &traits)?;
        self.world.simd = live.simd;
        self.world.state.share_level(&live.state);
        self.world.index.share_level(&live.index);
        self.world.work.impacts.forget_level();
        self.world.state.bodies.push_unlisted(body, traits);
        self.copy_wanted(live);
        let thrower = throw
            .thrower
            .and_then(|id| self.originals.iter().position(|&slot| live.state.bodies.traits(slot).id == id));
        if let Some(place) = thrower {
            let bodies = &mut self.world.state.bodies;
            bodies.traits_mut(THROWN).thrower = bodies.traits(Slot::new(place + 1, false)).id;
        }
        self.world.enrol(THROWN, throw);
        Ok(())
    }

    /// Empties the scratch world, and keeps its memory.
    fn clear(&mut self) {
        let World { state, index, .. } = &mut self.world;
        for slot in (0..state.bodies.moving_slots()).map(|place| Slot::new(place, false)) {
            state.wake(slot);
            index.forget(&mut state.bodies, slot);
        }
        state.share_level(&self.blank.0);
        index.share_level(&self.blank.1);
        self.originals.clear();
        self.present.clear();
    }

    fn copy_wanted(&mut self, live: &World) {
        let World { state, index, .. } = &mut self.world;
        for original in self.wanted.drain(..) {
            let Err(place) = self.present.binary_search(&original.raw()) else { continue };
            self.present.insert(place, original.raw());
            self.originals.push(original);
            let mut body = *live.state.bodies.body(original);
            let mut traits = live.state.bodies.traits(original).clone();
            let stays = traits.is_dynamic() || body.awake_index().is_none();
            // A body that has stuck or is disabled is here only as a thrower, and must stop nothing.
            if matches!(body.status, Status::Stuck | Status::Disabled) {
                (traits.filter.layers, traits.filter.mask) = (0, 0);
            }
            if traits.is_dynamic() || body.is_disabled() {
                (traits.body_type, traits.thrower) = (BodyType::Kinematic, BodyId::NONE);
                (traits.projectile, traits.sticky) = (false, false);
                (traits.inverse_mass, traits.inverse_mass_root) = (ZERO, ZERO);
                let roomy_bounds = traits.bounds(&body.now).grown(tolerance::ROOM * state.settings.length_scale);
                body = Body { roomy_bounds, ..Body::new(body.now.stilled()) };
            }
            let slot = state.bodies.push_unlisted(Body { leaf: NONE, target: NONE, ..body }, traits);
            if let Some(&(_, target)) = live.state.targets.get(body.target as usize) {
                state.bodies.body_mut(slot).target = state.targets.len() as u32;
                state.targets.push((slot, target));
            }
            state.bodies.body_mut(slot).roomy_bounds = body.roomy_bounds;
            if stays {
                let island = state.islands.open();
                state.islands.add_body(island, slot, &mut state.bodies);
                index.place(&mut state.bodies, slot, body.roomy_bounds);
            }
        }
    }

    /// Notes the live bodies in `bounds` that have no copy yet.
    fn want_those_in(&mut self, live: &World, bounds: &Aabb) {
        live.index.visit_moving(&live.state.bodies, bounds, |slot| {
            if self.present.binary_search(&slot.raw()).is_err() {
                self.wanted.push(slot);
            }
        });
    }

    /// A box that holds every body that the thrown one can pair with or hit in the next tick, unless something that
    /// moves gives it much more speed.
    fn surroundings(&self) -> Aabb {
        let Stage { bodies, settings, materials, .. } = &self.world.state;
        let (now, traits, duration) = (&bodies.body(THROWN).now, bodies.traits(THROWN), settings.tick_length());
        let travel = (now.velocity.length() + spin_rate(traits.felt_spin(now.spin)) * traits.reach) * duration;
        let margin = Rules::new(settings, materials, duration).margin + tolerance::ROOM * settings.length_scale;
        Aabb::around(now.center, Vector::splat(traits.reach + (travel + margin) * TWO))
    }

    /// Steps to the end. Returns false if the path overtook a body that had no copy: then everything that was needed is
    /// wanted from the start of another try.
    fn follow(&mut self, live: &World, options: &PreviewOptions, until: u64, preview: &mut Preview) -> Result<bool> {
        preview.path.clear();
        preview.events.clear();
        (preview.first_tick, preview.tick_length) = (live.state.tick, live.state.settings.tick_length());
        preview.uncertain_from = None;
        let mut impacts_left = options.max_impacts.unwrap_or(u32::MAX);
        let mut ending = None;
        loop {
            let state = &self.world.state;
            if options.record_path {
                preview.path.push(BodyView::new(state, THROWN).pose());
            }
            let body = state.bodies.body(THROWN);
            let rests = body.is_asleep() || body.rest_time >= tolerance::TIME_TO_SLEEP;
            let end = if rests && !self.awaits_fuse(until) { PreviewEnd::Rest } else { PreviewEnd::TimeUp };
            if ending.is_some() || end == PreviewEnd::Rest || state.tick >= until {
                (preview.end, preview.end_time, preview.end_point) =
                    ending.unwrap_or((end, preview.start_of(state.tick), body.now.center));
                preview.uncertain_from.take_if(|from| *from > preview.end_time);
                return Ok(true);
            }
            if !self.step(live)? {
                self.wanted.extend_from_slice(&self.originals);
                return Ok(false);
            }
            ending = self.report_events(live, until, &mut impacts_left, preview);
            if preview.uncertain_from.is_none() && self.leans_on_dynamic_body(live) {
                preview.uncertain_from = Some(preview.start_of(self.world.state.tick - 1));
            }
        }
    }

    fn awaits_fuse(&self, until: u64) -> bool {
        self.world.state.fuses.first().is_some_and(|fuse| fuse.tick < until)
    }

    /// Takes one tick. Returns whether every body near the path was there.
    fn step(&mut self, live: &World) -> Result<bool> {
        self.start = self.world.state.bodies.body(THROWN).now.center;
        if self.present.len() == live.state.bodies.moving_by_key().len() {
            return self.world.step().map(|()| true);
        }
        let searched = self.surroundings();
        self.want_those_in(live, &searched);
        self.copy_wanted(live);
        self.world.step()?;
        let (bodies, Timeline { past, .. }) = (&self.world.state.bodies, &self.world.work.timeline);
        let traits = bodies.traits(THROWN);
        let last = Aabb::around(bodies.body(THROWN).now.center, Vector::splat(traits.reach));
        let pieces = past.iter().filter(|(slot, ..)| *slot == THROWN);
        let path = pieces.fold(last, |path, (_, motion, _)| path.union(&motion.bounds(traits)));
        if !searched.contains(&path) {
            self.want_those_in(live, &searched.union(&path));
        }
        Ok(self.wanted.is_empty())
    }

    /// The live slot of a body of the scratch world, other than the thrown one.
    fn original(&self, id: BodyId) -> Option<Slot> {
        let slot = self.world.state.bodies.slot_of(id)?;
        if slot.is_static() { Some(slot) } else { slot.index().checked_sub(1).map(|place| self.originals[place]) }
    }

    fn is_dynamic(&self, live: &World, id: BodyId) -> bool {
        self.original(id).is_some_and(|slot| live.state.bodies.traits(slot).is_dynamic())
    }

    fn leans_on_dynamic_body(&self, live: &World) -> bool {
        let Stage { bodies, contacts, .. } = &self.world.state;
        let mut touching = contacts.pairs.iter().filter(|pair| pair.manifold_count > 0);
        touching.any(|pair| self.is_dynamic(live, bodies.traits(pair.b.slot()).id))
    }

    /// Copies out the thrown body's events of the last tick, up to one that ends the preview.
    fn report_events(
        &self,
        live: &World,
        until: u64,
        impacts_left: &mut u32,
        preview: &mut Preview,
    ) -> Option<(PreviewEnd, Real, Vector)> {
        let thrown = self.world.state.bodies.traits(THROWN);
        let live_id = |id: BodyId| self.original(id).map_or(BodyId::NONE, |slot| live.state.bodies.traits(slot).id);
        for event in self.world.events().iter().filter(|event| event.body == thrown.id || event.other == thrown.id) {
            let time = preview.time_of(event);
            preview.events.push(Event { body: live_id(event.body), other: live_id(event.other), ..*event });
            if event.kind == EventKind::Impact {
                *impacts_left -= 1;
                if self.is_dynamic(live, event.other) {
                    preview.uncertain_from.get_or_insert(time);
                }
            }
            match event.kind {
                EventKind::Fuse => return Some((PreviewEnd::Fuse, time, event.point)),
                EventKind::OutOfRange => return Some((PreviewEnd::OutOfRange, time, event.point)),
                EventKind::Stick if !self.awaits_fuse(until) && !self.has_burnt() => {
                    return Some((PreviewEnd::Stuck, time, event.point));
                }
                EventKind::Impact if *impacts_left == 0 => {
                    return Some((PreviewEnd::ImpactLimit, time, self.center_at(event)));
                }
                _ => {}
            }
        }
        None
    }

    fn has_burnt(&self) -> bool {
        self.world.events().iter().any(|event| event.kind == EventKind::Fuse)
    }

    /// The thrown body's centre at one of its impacts in the last tick.
    fn center_at(&self, impact: &Event) -> Vector {
        let bodies = &self.world.state.bodies;
        let past = self.world.work.timeline.past.iter();
        let mut before = past.filter(|(slot, _, until)| *slot == THROWN && *until == impact.time);
        before.next().map_or(self.start, |(_, motion, _)| motion.at(impact.time, bodies.traits(THROWN)).center)
    }
}

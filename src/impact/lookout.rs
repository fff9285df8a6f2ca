//! Decides which pairs to sweep, and books their first impacts.

use super::agenda::{Agenda, Appointment};
use super::collide::{Index, Stage, comes_first};
use super::math::{Aabb, HALF, Real, TWO, ZERO, from_int, max, min, tolerance};
use super::state::{BODIES_IN_A_TASK, PairKey, Slot, Traits};
use super::sweep::{Depth, Mover, Sweep};
use super::timeline::{Timeline, Track};
use crate::tasks::{Crew, Padded, Shared};

/// A box ahead of a body that holds nothing static. While the body stays in it, the level is not searched.
#[derive(Clone, Copy)]
pub struct Clearing {
    bounds: Aabb,
    level_edition: u64,
    /// How many ticks of flight the next box will try to hold.
    ticks: i32,
}

#[derive(Default)]
pub struct Lookout {
    pub agenda: Agenda,
    /// By slot. Each is a fact about the level alone, so it needs no care when a slot is reused.
    pub clearings: Vec<Clearing>,
    swept: Vec<bool>,
    booked: Vec<Padded<Vec<Appointment>>>,
}

/// What a sweep reads.
#[derive(Clone, Copy)]
pub struct View<'a> {
    pub state: &'a Stage,
    pub index: &'a Index,
    pub timeline: &'a Timeline,
    pub now: Real,
}

/// Whether a body could get its centre through a thin wall in this motion.
#[inline]
fn is_fast(track: &Track, traits: &Traits) -> bool {
    let sway = track.motion.whirl(traits, track.motion.duration()).rate * traits.lever;
    traits.is_dynamic() && track.motion.travel() + sway > traits.thickness * tolerance::FAST_TRAVEL
}

impl Lookout {
    /// Books the first impacts of a tick. `striking` are the bodies with a point that the solver did not get.
    pub fn begin(&mut self, view: View<'_>, striking: &[Slot], crew: Crew<'_>) {
        const SWEEPS_IN_A_TASK: usize = 16;

        let (bodies, tracks, tick_length) = (&view.state.bodies, &view.timeline.tracks, view.timeline.tick_length);
        let Self { agenda, clearings, swept, booked } = self;
        let awake = bodies.awake();
        agenda.clear();
        clearings.resize(clearings.len().max(bodies.moving_slots()), Clearing::NONE);
        crew.fill(swept, awake.len(), BODIES_IN_A_TASK * 2, |place| {
            let (traits, track) = (bodies.traits(awake[place]), &tracks[place]);
            traits.projectile
                || !(track.motion.start == ZERO && track.motion.end == tick_length)
                || is_fast(track, traits)
        });
        for place in striking.iter().filter_map(|&slot| bodies.body(slot).awake_index()) {
            swept[place] = true;
        }
        let count = swept.iter().filter(|&&is_swept| is_swept).count();
        if count == 0 {
            return;
        }
        let (parts, clearings, in_swarm) =
            (crew.cut(count, SWEEPS_IN_A_TASK).parts, Shared::new(clearings), view.index.swarm_len());
        let booked = crew.each(booked, parts, |part, booked| {
            view.index.awake_pairs(swept, [part, parts], |first, second| {
                if tracks[first].bounds.overlaps(&tracks[second].bounds) {
                    booked.extend(first_impact(view, awake[first], awake[second], tick_length));
                }
            });
            for place in (awake.len() * part / parts..awake.len() * (part + 1) / parts).filter(|&place| swept[place]) {
                let (slot, track) = (awake[place], &tracks[place]);
                // SAFETY: each place comes once, and no body has two.
                booked.extend(first_on_level(view, slot, track, unsafe { clearings.item(slot.index()) }));
                let book = |other: Slot| booked.extend(first_impact(view, slot, other, tick_length));
                // Bodies that were woken in this tick are not in the swarm, so each of those looks for the others itself.
                if place < in_swarm {
                    view.index.visit_resting(&track.bounds, book);
                } else {
                    view.index.visit_moving(bodies, &track.bounds, book);
                }
            }
        });
        agenda.extend(booked.iter_mut().flat_map(|booked| booked.0.drain(..)));
    }

    /// Books the next impacts of a body whose motion has changed.
    pub fn watch(&mut self, view: View<'_>, slot: Slot) {
        let bodies = &view.state.bodies;
        let Some(track) = view.timeline.track(bodies, slot) else { return };
        self.agenda.extend(first_on_level(view, slot, track, &mut self.clearings[slot.index()]));
        view.index.visit_moving(bodies, &track.bounds, |other| {
            self.agenda.extend(first_impact(view, slot, other, view.timeline.tick_length));
        });
    }
}

/// The body's first impact on the level, or else the end of its motion if that comes before the tick's.
#[inline]
fn first_on_level(view: View<'_>, slot: Slot, track: &Track, clearing: &mut Clearing) -> Option<Appointment> {
    let mut first: Option<Appointment> = None;
    if !clearing.holds(view, track) {
        view.index.visit_level(&track.bounds, |other| {
            let before = first.map_or(track.motion.end, |first| first.time);
            // The greatest appointment is the earliest.
            first = first.max(first_impact(view, slot, other, before));
        });
    }
    if first.is_none() && track.motion.end < view.timeline.tick_length {
        let key = view.state.bodies.traits(slot).key;
        let (time, editions) = (track.motion.end, [track.edition; 2]);
        first = Some(Appointment { time, key: PairKey::new(key, key), bodies: [slot; 2], editions });
    }
    first
}

impl Clearing {
    const NONE: Self = Self { bounds: Aabb::EMPTY, level_edition: 0, ticks: 4 };

    /// Whether it holds the track, once it has been moved on if need be.
    #[inline]
    fn holds(&mut self, View { state, index, .. }: View<'_>, track: &Track) -> bool {
        const MOST_TICKS: i32 = 16;
        if self.level_edition == index.level_edition() && self.bounds.contains(&track.bounds) {
            return true;
        }
        if track.motion.is_supported || track.edition > 0 {
            return false;
        }
        // After a failure, waiting a few ticks saves a second search on each of them.
        if self.ticks < 2 {
            self.ticks += 1;
            return false;
        }
        let (ticks, motion) = (from_int(self.ticks), &track.motion);
        let ahead = (motion.offset_at(motion.end) * ticks).to_array();
        let bend = (motion.curvature(motion.start, motion.duration()) * (ticks * (ticks + TWO) * HALF)).to_array();
        let bounds =
            track.bounds.swept(ahead).swept(bend).grown(tolerance::CONTACT_MARGIN * state.settings.length_scale);
        let is_clear = index.is_clear_of_level(&state.bodies, &bounds);
        if is_clear {
            (self.bounds, self.level_edition) = (bounds, index.level_edition());
        }
        self.ticks = match self.ticks {
            ticks if is_clear => (ticks * 2).min(MOST_TICKS),
            2 => -1,
            ticks => ticks / 2,
        };
        is_clear
    }
}

/// The first impact of two bodies, if it is no later than `before`.
fn first_impact(view: View<'_>, first: Slot, second: Slot, before: Real) -> Option<Appointment> {
    let View { state, timeline, .. } = view;
    let (bodies, unit) = (&state.bodies, state.settings.length_scale);
    if first == second || !bodies.traits(first).collides_with(bodies.traits(second)) {
        return None;
    }
    let slots =
        if comes_first(bodies.traits(first), bodies.traits(second)) { [first, second] } else { [second, first] };
    let [a, b] = slots.map(|slot| bodies.traits(slot));
    let tracks = slots.map(|slot| timeline.track(bodies, slot));
    let has_projectile = a.projectile || b.projectile;
    let is_guarded = !has_projectile && !b.is_dynamic() && tracks[0].is_some_and(|track| is_fast(track, a));
    let may_bounce = a.collider.highest_material() > 0
        || b.collider.highest_material() > 0
        || state.materials.blend((a.material, &a.surface), (b.material, &b.surface)).restitution > ZERO;
    let can_respond = |side: usize| tracks[side].is_none_or(|track| !track.is_waiting);
    if !(has_projectile || is_guarded || may_bounce) || !(can_respond(0) || (b.is_dynamic() && can_respond(1))) {
        return None;
    }
    if let [Some(first), Some(second)] = tracks
        && !first.bounds.overlaps(&second.bounds)
    {
        return None;
    }

    let motions = slots.map(|slot| timeline.motion(bodies, slot));
    let sweep =
        Sweep::new(Mover { traits: a, motion: &motions[0] }, Mover { traits: b, motion: &motions[1] }, view.now, unit)?;
    let false_alarms = tracks.iter().flatten().map(|track| track.false_alarms).max().unwrap_or(0);
    let graze = tolerance::GRAZE * unit + motions[0].from.rounding() * TWO;
    // A supported body sits a little in its support, and must slide on to the next piece of floor without a hit.
    let sunk = graze + state.settings.slop() + tolerance::SUPPORT_DEPTH * unit;
    // Spin can press a contact shut faster than the solver's straight-line view of it expects. Going back to zero gap
    // would then find the same moment again and again, so after a second slow hit the rest are taken where they are
    // found.
    let is_pressed = tracks.iter().flatten().any(|track| track.slow_hits > 1);
    let resting = if is_pressed || motions.iter().any(|motion| motion.is_supported) { sunk } else { graze };
    let deepest = |thickness: Real| max(thickness * tolerance::GUARD_DEPTH, graze);
    let loosened = |depth: Real, cap: Real| min(depth * from_int(1 << (2 * false_alarms.min(8))), cap);
    let time = sweep.first_hit(loosened(resting, deepest(a.thickness)) * TWO, before, |part, thickness| {
        let (deepest, goes_back) = (deepest(thickness), false_alarms == 0 && !is_pressed);
        if has_projectile || part.blend(a, b, &state.materials).restitution > ZERO {
            let near = loosened(resting, deepest);
            Some(Depth {
                apart: if b.is_dynamic() && !is_pressed { loosened(graze, deepest) } else { near },
                near,
                goes_back,
            })
        } else {
            is_guarded.then_some(Depth { apart: deepest, near: deepest, goes_back })
        }
    })?;
    let editions = tracks.map(|track| track.map_or(0, |track| track.edition));
    Some(Appointment { time, key: PairKey::new(a.key, b.key), bodies: slots, editions })
}

//! Decides which pairs to sweep, and books their first impacts.

use super::agenda::{Agenda, Appointment};
use super::booking::{Runner, first_impact, first_on_level};
use super::clearing::Clearing;
use super::foresight::Seer;
use super::group::Member;
use super::scene::View;
use super::state::{FETCH_AHEAD, Slot};
use crate::simd::prefetch;
use crate::tasks::{Crew, Padded, Shared};

#[derive(Default)]
pub struct Lookout {
    pub agenda: Agenda,
    /// By slot. Each is a fact about the level alone, so it needs no care when a slot is reused.
    pub clearings: Vec<Clearing>,
    pub desks: Vec<Padded<Desk>>,
}

/// What one task found.
#[derive(Default)]
pub struct Desk {
    booked: Vec<Appointment>,
    pub seer: Seer,
}

impl Lookout {
    /// Books the first impacts of a tick. If it `looks_ahead`, it works out those that may well stand alone.
    pub fn begin(&mut self, view: View<'_>, looks_ahead: bool, crew: Crew<'_>) {
        const SWEEPS_IN_A_TASK: usize = 16;

        let (bodies, tracks, tick_length) = (&view.state.bodies, &view.timeline.tracks, view.timeline.tick_length);
        let (Self { agenda, clearings, desks }, awake, swept) = (self, bodies.awake(), &view.timeline.swept);
        agenda.clear();
        clearings.resize(clearings.len().max(bodies.moving_slots()), Clearing::NONE);
        let count = swept.iter().filter(|&&is_swept| is_swept).count();
        if count == 0 {
            return;
        }
        let (parts, clearings, in_swarm) =
            (crew.cut(count, SWEEPS_IN_A_TASK).parts, Shared::new(clearings), view.index.swarm_len());
        let runner = |place: usize| Runner { slot: awake[place], track: Some(&tracks[place]) };
        let desks = crew.each(desks, parts, |part, Desk { booked, seer }| {
            view.index.awake_pairs(swept, [part, parts], |first, second| {
                booked.extend(first_impact(view, runner(first), runner(second), tick_length));
            });
            let places = awake.len() * part / parts..awake.len() * (part + 1) / parts;
            for place in places.clone().filter(|&place| swept[place]) {
                if place + FETCH_AHEAD < places.end {
                    // SAFETY: that place is this task's too.
                    unsafe { clearings.item(awake[place + FETCH_AHEAD].index()) }.prefetch(bodies);
                    prefetch(&tracks[place + FETCH_AHEAD].bounds);
                }
                let (slot, track) = (awake[place], &tracks[place]);
                // SAFETY: each place comes once, and no body has two.
                let obstacles = unsafe { clearings.item(slot.index()) }.obstacles(view, track);
                booked.extend(first_on_level(view, slot, track, obstacles));
                let book = |other: Slot| {
                    booked.extend(first_impact(view, runner(place), Runner::of(view, other), tick_length))
                };
                // Bodies that were woken in this tick are not in the swarm, so each of those looks for the others itself.
                if place < in_swarm {
                    view.index.visit_resting(&track.bounds, book);
                } else {
                    view.index.visit_moving(bodies, &track.bounds, book);
                }
            }
            if looks_ahead && parts > 1 {
                seer.foresee_all(view, booked, part);
            }
        });
        agenda.extend(desks.iter_mut().flat_map(|desk| desk.0.booked.drain(..)));
    }

    /// Books the next impacts of the members that yield, whose motions have changed.
    pub fn watch(&mut self, view: View<'_>, members: &[Member]) {
        for (place, &Member { slot, .. }) in members.iter().enumerate().filter(|(_, member)| member.yields) {
            let Some(track) = view.timeline.track(&view.state.bodies, slot) else { continue };
            let obstacles = self.clearings[slot.index()].obstacles(view, track);
            self.agenda.extend(first_on_level(view, slot, track, obstacles));
            let is_done = |other: Slot| members[..place].iter().any(|member| member.yields && member.slot == other);
            watch_moving(&mut self.agenda, view, slot, is_done);
        }
    }
}

/// Books a body's next impacts on the moving ones, but for those that have just been watched themselves.
#[inline]
pub fn watch_moving(agenda: &mut Agenda, view: View<'_>, slot: Slot, is_done: impl Fn(Slot) -> bool) {
    let own @ Runner { track: Some(track), .. } = Runner::of(view, slot) else { return };
    view.index.visit_moving(&view.state.bodies, &track.bounds, |other| {
        if other != slot && !is_done(other) {
            agenda.extend(first_impact(view, own, Runner::of(view, other), view.timeline.tick_length));
        }
    });
}

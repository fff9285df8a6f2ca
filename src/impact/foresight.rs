//! Independent impacts, on several threads.
//!
//! Impacts must take effect in order of time, but most involve only a projectile or two and the level. The tasks that
//! book a tick's first impacts work those out at once, as if no other body were there. When an impact's turn comes, its
//! outcome is taken if that proves true, and is otherwise found again. Either way it has the same bits.

use std::ops::Range;

use super::agenda::Appointment;
use super::booking::first_on_level;
use super::group::{Group, Member};
use super::math::{Aabb, TWO, Vector};
use super::motion::Motion;
use super::scene::View;
use super::state::{Log, Slot};
use super::strike::{Strike, touching_margin};
use super::timeline::Timeline;

#[derive(Default)]
pub struct Seer {
    group: Group,
    strike: Strike,
    pub log: Log,
    pub foreseen: Vec<Foreseen>,
}

/// A bounce that leaves nothing touching.
pub struct Foreseen {
    /// For each of the two that met, unless it is static.
    pub flyers: [Option<Flyer>; 2],
    /// In [`Seer::log`]. Each is an impact.
    pub events: Range<usize>,
    pub is_crowded: bool,
}

pub struct Flyer {
    pub slot: Slot,
    pub motion: Motion,
    pub next_on_level: Option<Appointment>,
}

impl Seer {
    /// Works out those of a task's appointments that it can, and marks them.
    pub fn foresee_all(&mut self, view: View<'_>, booked: &mut [Appointment], task: usize) {
        self.log.clear();
        self.foreseen.clear();
        for appointment in booked {
            if let Some(foreseen) = self.foresee(View { now: appointment.time, ..view }, appointment.bodies) {
                appointment.foreseen = Some([task as u32, self.foreseen.len() as u32]);
                self.foreseen.push(foreseen);
            }
        }
    }

    fn foresee(&mut self, view: View<'_>, slots: [Slot; 2]) -> Option<Foreseen> {
        let View { state, timeline, now, .. } = view;
        let is_simple = |&slot: &Slot| {
            let traits = state.bodies.traits(slot);
            let is_free = || timeline.track(&state.bodies, slot).is_some_and(|track| !track.motion.is_supported);
            !traits.sticky && (slot.is_static() || (traits.projectile && traits.joints.is_empty() && is_free()))
        };
        if slots[0] == slots[1] || !slots.iter().all(is_simple) {
            return None;
        }
        self.group.start(true);
        slots.iter().for_each(|&slot| _ = self.group.note(Member::at(view, slot)));
        let first_event = self.log.events.len();
        let struck = self.strike.resolve_apart(view, &mut self.group, &mut self.log);
        if !struck.was_fast || struck.leaves_contact {
            return None;
        }
        let flyers = [0, 1].map(|place| {
            let Member { slot, at, .. } = self.group.members[place];
            let track = timeline.track(&state.bodies, slot)?;
            let motion = Timeline::plan(state, slot, at, now..timeline.tick_length, None);
            let track = track.following(state.bodies.traits(slot), motion);
            Some(Flyer { slot, motion, next_on_level: first_on_level(view, slot, &track, None) })
        });
        Some(Foreseen { flyers, events: first_event..self.log.events.len(), is_crowded: self.group.is_crowded })
    }
}

impl Foreseen {
    /// Whether no moving body but the two that met is near enough to take part.
    pub fn stands(&self, view: View<'_>, met: [Slot; 2]) -> bool {
        let bodies = &view.state.bodies;
        self.flyers.iter().flatten().all(|Flyer { slot, motion: Motion { from, .. }, .. }| {
            let reach = bodies.traits(*slot).reach + touching_margin(from, &view.state.settings) * TWO;
            let mut is_alone = true;
            view.index.visit_moving(bodies, &Aabb::around(from.center, Vector::splat(reach)), |other| {
                if !met.contains(&other) {
                    let center = match view.timeline.track(bodies, other) {
                        Some(track) => track.motion.center_at(view.now),
                        None => bodies.body(other).now.center,
                    };
                    is_alone &= (center - from.center).length() - bodies.traits(other).reach > reach;
                }
            });
            is_alone
        })
    }
}

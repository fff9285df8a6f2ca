//! Flight and impacts.
//!
//! Each awake body has a motion through the tick. Fast bodies are swept along theirs, and the impacts are taken in
//! order of time. Each one gives the bodies that it involves new motions for the rest of the tick, which are swept in
//! their turn.

use super::{collide, math, shape, solver, state};

mod advance;
mod agenda;
mod booking;
mod clearing;
mod cull;
mod flight;
mod foresight;
mod group;
mod law;
mod lookout;
mod motion;
mod recent;
mod scene;
mod sensing;
mod settle;
mod strike;
mod sweep;
mod thrift;
mod timeline;

dimension_module!();

pub(crate) use flight::{Forces, drift};
pub(crate) use motion::{Motion, supported_span};
pub(crate) use scene::Scene;
pub(crate) use sensing::{Crossing, Sensing};
pub(crate) use sweep::{Mover, Sweep};
pub(crate) use thrift::turns_far;
pub(crate) use timeline::{Opening, Timeline};

use crate::Simd;
use crate::tasks::Crew;
use agenda::Appointment;
use group::{Group, Member};
use lookout::{Lookout, watch_moving};
use math::tolerance;
use settle::Settle;
use state::{Event, EventKind, Log, Rider, Slot};
use strike::{Strike, Struck};

/// The agenda may grow by this many appointments, beyond doubling, before the void ones are cleared out.
const MOST_VOID: usize = 4096;

/// The working memory for a tick's impacts.
#[derive(Default)]
pub(crate) struct Impacts {
    lookout: Lookout,
    group: Group,
    strike: Strike,
    settle: Settle,
}

impl Scene<'_> {
    fn is_current(&self, appointment: &Appointment) -> bool {
        let edition = |slot| self.timeline.track(&self.state.bodies, slot).map_or(0, |track| track.edition);
        appointment.bodies.map(edition) == appointment.editions
    }
}

impl Impacts {
    /// Drops what is known about the level, because another has taken its place.
    pub fn forget_level(&mut self) {
        self.lookout.clearings.clear();
    }

    /// Takes all the impacts of a tick. `striking` are the bodies with a point that the solver did not get.
    pub fn run(&mut self, mut scene: Scene<'_>, striking: &[Slot], simd: Simd, log: &mut Log, crew: Crew<'_>) {
        for place in striking.iter().filter_map(|&slot| scene.state.bodies.body(slot).awake_index()) {
            scene.timeline.swept[place] = true;
        }
        let looks_ahead = !log.ledger.is_open && scene.state.settings.impact_budget > 1;
        self.lookout.begin(scene.view(), looks_ahead, crew);
        self.settle.recent.is_audited = log.ledger.is_open;
        let mut kept = self.lookout.agenda.len();
        while let Some(appointment) = self.lookout.agenda.pop() {
            // In a dense crowd, each impact makes void as many appointments as it books.
            if self.lookout.agenda.len() > 2 * kept + MOST_VOID {
                self.lookout.agenda.retain(|other| scene.is_current(other));
                kept = self.lookout.agenda.len();
            }
            if !scene.is_current(&appointment) {
                continue;
            }
            scene.now = appointment.time;
            if self.take_as_foreseen(&mut scene, &appointment, log) {
                continue;
            }
            let [a, b] = appointment.bodies.map(|slot| Member::at(scene.view(), slot));
            self.group.start(a.slot != b.slot);
            self.group.add(&mut scene, a);
            if a.slot == b.slot {
                let was_supported = scene.timeline.motion(&scene.state.bodies, a.slot).is_supported;
                self.carry_on(&mut scene, was_supported, simd);
            } else {
                self.group.add(&mut scene, b);
                self.take(&mut scene, simd, log);
            }
            self.lookout.watch(scene.view(), &self.group.members);
        }
        self.settle.recent.hand_over(&mut scene.state.contacts);
    }

    /// Returns false if the impact has not been worked out ahead, or if that no longer stands.
    fn take_as_foreseen(&mut self, scene: &mut Scene<'_>, appointment: &Appointment, log: &mut Log) -> bool {
        let Some([task, number]) = appointment.foreseen else { return false };
        let Lookout { agenda, desks, .. } = &mut self.lookout;
        let seer = &desks[task as usize].0.seer;
        let foreseen = &seer.foreseen[number as usize];
        if !foreseen.stands(scene.view(), appointment.bodies) {
            return false;
        }
        log.events.extend_from_slice(&seer.log.events[foreseen.events.clone()]);
        log.report.impacts += foreseen.events.len() as u32;
        log.report.crowded_impacts += u32::from(foreseen.is_crowded);
        for flyer in foreseen.flyers.iter().flatten() {
            if let Some(track) = scene.timeline.track_mut(&scene.state.bodies, flyer.slot) {
                (track.impacts, track.involvements) = (track.impacts + 1, track.involvements + 1);
            }
            scene.replace(flyer.slot, flyer.motion);
            agenda.extend(flyer.next_on_level);
        }
        for flyer in foreseen.flyers.iter().flatten() {
            watch_moving(agenda, scene.view(), flyer.slot, |other| other == appointment.bodies[0]);
        }
        true
    }

    /// Takes the impact of the group's first two members.
    fn take(&mut self, scene: &mut Scene<'_>, simd: Simd, log: &mut Log) {
        let sticky = (0..2).find(|&place| scene.state.bodies.traits(self.group.members[place].slot).sticky);
        let struck = self.strike.resolve(scene, &mut self.group, sticky.is_some(), log);
        self.charge(scene, &struck, log);
        if let Some(place) = sticky.filter(|_| struck.was_real) {
            self.stick(scene, place, log);
        }

        let bodies = &scene.state.bodies;
        let may_rest = |member: &Member| {
            let is_supported = || scene.timeline.motion(bodies, member.slot).is_supported;
            member.yields && (!bodies.traits(member.slot).projectile || is_supported())
        };
        let may_settle = struck.leaves_contact || !struck.was_real || self.group.members.iter().any(may_rest);
        self.carry_on(scene, may_settle, simd);
        log.report.crowded_impacts += u32::from(self.group.is_crowded);
    }

    /// Gives the group's members their next motions.
    fn carry_on(&mut self, scene: &mut Scene<'_>, may_settle: bool, simd: Simd) {
        let settles = may_settle && scene.timeline.tick_length - scene.now > tolerance::SHORTEST_SOLVE;
        if settles {
            self.settle.solve(scene, &mut self.group, simd);
        }
        for (place, member) in self.group.members.iter().enumerate().filter(|(_, member)| member.yields) {
            let motion = if scene.timeline.track(&scene.state.bodies, member.slot).is_some_and(|track| track.is_waiting)
            {
                Motion::held(member.at, scene.now, scene.timeline.tick_length)
            } else {
                let outcome = if settles { self.settle.outcome(place) } else { None };
                Timeline::plan(scene.state, member.slot, member.at, scene.now..scene.timeline.tick_length, outcome)
            };
            scene.replace(member.slot, motion);
        }
    }

    /// Counts the impact against the budgets of the two that met. A target is spared if a projectile can pay.
    fn charge(&self, scene: &mut Scene<'_>, struck: &Struck, log: &mut Log) {
        let (bodies, met) = (&scene.state.bodies, &self.group.members[..2]);
        let can_pay = |member: &Member| {
            let is_waiting = scene.timeline.track(bodies, member.slot).is_some_and(|track| track.is_waiting);
            bodies.traits(member.slot).projectile && !is_waiting
        };
        let payers = [can_pay(&met[0]), can_pay(&met[1])];
        for (place, member) in met.iter().enumerate().filter(|(_, member)| member.yields) {
            let Some(track) = scene.timeline.track_mut(bodies, member.slot) else { continue };
            track.false_alarms = if struck.was_real { 0 } else { track.false_alarms + 1 };
            track.slow_hits += u32::from(!struck.was_fast);
            track.impacts += u32::from(payers[place] || !payers[1 - place]);
            // Each further impact of a crush would take all its turns, and fail in the same way.
            if (struck.is_crush || track.impacts >= scene.state.settings.impact_budget) && !track.is_waiting {
                track.is_waiting = true;
                log.report.budgets_exhausted += 1;
                log.events.push(Event::of(
                    EventKind::BudgetExhausted,
                    scene.now,
                    bodies.traits(member.slot),
                    member.at.center,
                ));
            }
        }
    }

    /// Takes one of the two that met out of the simulation, to ride on the other.
    fn stick(&mut self, scene: &mut Scene<'_>, place: usize, log: &mut Log) {
        let (rider, carrier) = (self.group.members[place], self.group.members[1 - place]);
        let grip = rider.at.frame().relative_to(&carrier.at.frame());
        scene.timeline.stuck.push(Rider { body: rider.slot, carrier: carrier.slot, grip });
        let [own, other] = [rider, carrier].map(|member| scene.state.bodies.traits(member.slot));
        log.events.push(Event::between(EventKind::Stick, scene.now, own, other, rider.at.center));
        scene.replace(rider.slot, Motion::held(rider.at.stilled(), Timeline::NEVER, Timeline::NEVER));
        self.group.members[place].yields = false;
    }
}

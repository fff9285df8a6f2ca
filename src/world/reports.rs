//! The events that bodies ask for: lasting contacts, staying in a sensor, sleeping and waking.

use super::World;
use super::collide::{Side, Stage};
use super::command::Edit;
use super::contacts::Contact;
use super::impact::Timeline;
use super::math::{LengthScale, Real, Vector, ZERO, max, swirl};
use super::state::{Bodies, BodyId, Event, EventKind, Log, Manifold, Reports, Slot, Status, Touch};
use crate::{Result, float_mode};

#[derive(Default)]
pub struct Reporting {
    /// The last tick's list of touches, while this one's is made.
    earlier: Vec<Touch>,
    /// The keys of the bodies and sensors that met in this tick.
    entered: Vec<[u64; 2]>,
}

impl World {
    /// Changes the events that a body asks for. Asking for contacts wakes it and what it touches, and the contacts that
    /// it already has begin with the next tick.
    pub fn set_reports(&mut self, body: BodyId, reports: Reports) -> Result<()> {
        self.edit(body, Edit::Reports(reports), |world| {
            let slot = world.state.bodies.resolve("body", body)?;
            let earlier = world.state.bodies.traits(slot).reports;
            world.state.bodies.set_reports(slot, reports);
            if !earlier.sleep {
                let body = world.state.bodies.body_mut(slot);
                body.is_said_to_sleep = body.is_asleep();
            }
            if reports.follows_contacts() && !earlier.follows_contacts() {
                float_mode::standard(|| world.disturb_around(slot));
            }
            Ok(())
        })
    }
}

impl Reporting {
    /// Reports on a tick whose impacts and sensors are done, but whose bodies have not been moved yet.
    #[inline]
    pub fn report(&mut self, state: &mut Stage, timeline: &Timeline, log: &mut Log) {
        if state.bodies.has_reporters() || !state.touches.is_empty() {
            let first = log.events.len();
            report_waking(&mut state.bodies, log);
            log.events[first..].sort_unstable_by_key(|event| event.key);
            self.report_contacts(state, timeline, log);
            self.report_stays(state, timeline, log);
        }
    }

    /// Merges the pairs that touch now with those that did before. Both come in key order.
    fn report_contacts(&mut self, state: &mut Stage, timeline: &Timeline, log: &mut Log) {
        state.admit_pairs();
        let Stage { bodies, contacts, touches, settings, .. } = state;
        std::mem::swap(touches, &mut self.earlier);
        let mut earlier = self.earlier.drain(..).peekable();
        for pair in contacts.pairs.iter().filter(|pair| pair.manifold_count > 0) {
            let slots = [pair.a.slot(), pair.b.slot()];
            let [a, b] = slots.map(|slot| bodies.traits(slot));
            let reports = a.reports.with(b.reports);
            if !reports.follows_contacts() {
                continue;
            }
            while let Some(touch) = earlier.next_if(|touch| touch.key < pair.key) {
                keep_or_end(touch, bodies, touches, timeline, log);
            }
            let old = earlier.next_if(|touch| touch.key == pair.key);
            let goes_on = old.is_some_and(|touch| touch.is_between(a.id, b.id));
            let manifolds = &contacts.manifolds[pair.manifolds()];
            let event = describe(bodies, timeline, slots, manifolds, goes_on, settings.length_scale);
            if let Some(old) = old.filter(|_| !goes_on || event.is_none()) {
                end(old, bodies, timeline, log);
            }
            let Some(event) = event else { continue };
            touches.push(Touch { key: pair.key, tells_end: reports.contacts, last: event });
            if goes_on && reports.persistence {
                log.events.push(Event { kind: EventKind::ContactPersist, ..event });
            } else if !goes_on && reports.contacts {
                log.events.push(event);
            }
        }
        for touch in earlier {
            keep_or_end(touch, bodies, touches, timeline, log);
        }
    }

    fn report_stays(&mut self, state: &Stage, timeline: &Timeline, log: &mut Log) {
        let entries = log.events.iter().filter(|event| event.kind == EventKind::SensorEnter);
        self.entered.clear();
        self.entered.extend(entries.map(|event| [event.key, event.other_key]));
        self.entered.sort_unstable();
        let (bodies, time) = (&state.bodies, timeline.tick_length);
        for overlap in &state.overlaps.inside {
            let [body, sensor] = [overlap.body, overlap.sensor].map(|slot| bodies.traits(slot));
            if body.reports.with(sensor.reports).persistence && self.entered.binary_search(&overlap.keys).is_err() {
                let point = timeline.motion(bodies, overlap.body).at(time, body).center;
                log.events.push(Event::between(EventKind::SensorPersist, time, body, sensor, point));
            }
        }
    }
}

/// The beginning of a pair's contact, if it touches as the tick ends. The patch that pushed hardest stands for all.
fn describe(
    bodies: &Bodies,
    timeline: &Timeline,
    slots: [Slot; 2],
    manifolds: &[Manifold],
    goes_on: bool,
    unit: LengthScale,
) -> Option<Event> {
    let motions = slots.map(|slot| timeline.motion(bodies, slot));
    if motions.iter().any(|motion| motion.start == Timeline::NEVER) {
        return None;
    }
    let traits = slots.map(|slot| bodies.traits(slot));
    let ends = [0, 1].map(|side| motions[side].at(timeline.tick_length, traits[side]));
    let sides = [0, 1].map(|side| Side { traits: traits[side], at: &ends[side] });
    let (mut chief, mut impulse) = (None::<Contact>, Vector::ZERO);
    let contacts = manifolds.iter().filter_map(|manifold| Contact::of(manifold, sides, unit));
    for contact in contacts.filter(|contact| goes_on || contact.is_firm(unit)) {
        impulse += contact.impulse;
        if chief.is_none_or(|chief| contact.impulse.dot(contact.normal) > chief.impulse.dot(chief.normal)) {
            chief = Some(contact);
        }
    }
    let (chief, point) = chief.map(|chief| (chief, chief.center()))?;
    let [first, second] = [0, 1].map(|side| {
        let start = &bodies.body(slots[side]).now;
        start.velocity + swirl(traits[side].felt_spin(start.spin), point - ends[side].center)
    });
    Some(Event {
        normal: chief.normal,
        impulse,
        speed: max(chief.normal.dot(second - first), ZERO),
        material: chief.material,
        child: chief.child,
        other_child: chief.other_child,
        other_material: chief.other_material,
        triangle: chief.triangle,
        ..Event::between(EventKind::ContactBegin, timeline.tick_length, traits[0], traits[1], point)
    })
}

/// Deals with a touch whose pair this tick did not solve. It lasts only if it is asleep.
fn keep_or_end(touch: Touch, bodies: &Bodies, touches: &mut Vec<Touch>, timeline: &Timeline, log: &mut Log) {
    let Some((a, b)) = bodies.slot_of(touch.last.body).zip(bodies.slot_of(touch.last.other)) else {
        return end(touch, bodies, timeline, log);
    };
    let reports = bodies.traits(a).reports.with(bodies.traits(b).reports);
    let touch = Touch { tells_end: reports.contacts, ..touch };
    let is_sleeping = bodies.body(a).is_asleep() && bodies.traits(a).is_dynamic();
    if is_sleeping && reports.follows_contacts() {
        touches.push(touch);
    } else {
        end(touch, bodies, timeline, log);
    }
}

/// An end by removal comes at the start of the tick, before any contact of a new body with the same key.
fn end(touch: Touch, bodies: &Bodies, timeline: &Timeline, log: &mut Log) {
    let is_present = |id: BodyId| bodies.slot_of(id).is_some_and(|slot| bodies.body(slot).status != Status::Disabled);
    let time = if is_present(touch.last.body) && is_present(touch.last.other) { timeline.tick_length } else { ZERO };
    if touch.tells_end {
        log.events.push(Event { kind: EventKind::ContactEnd, time, impulse: Vector::ZERO, speed: ZERO, ..touch.last });
    }
}

fn report_waking(bodies: &mut Bodies, log: &mut Log) {
    for place in 0..bodies.awake().len() {
        let (body, traits) = bodies.both_mut(bodies.awake()[place]);
        if traits.reports.sleep && std::mem::take(&mut body.is_said_to_sleep) {
            log.events.push(Event::of(EventKind::Wake, ZERO, traits, body.now.center));
        }
    }
}

/// Reports the bodies that have just fallen asleep.
pub fn report_sleep(bodies: &mut Bodies, sleepers: impl Iterator<Item = Slot>, time: Real, log: &mut Log) {
    if !bodies.has_reporters() {
        return;
    }
    let first = log.events.len();
    for slot in sleepers {
        let (body, traits) = bodies.both_mut(slot);
        if traits.reports.sleep {
            body.is_said_to_sleep = true;
            log.events.push(Event::of(EventKind::Sleep, time, traits, body.now.center));
        }
    }
    log.events[first..].sort_unstable_by_key(|event| event.key);
}

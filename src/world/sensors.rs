//! Follows bodies through sensors, along the paths that the tick's impacts have left them.
//!
//! Only what moves or has been edited looks for pairs, so a body that sleeps in a sensor costs nothing.

use super::World;
use super::collide::{Index, Stage, comes_first};
use super::impact::{Crossing, Motion, Mover, Sensing, Sweep, Timeline};
use super::math::{Aabb, LengthScale, Real, ZERO, min, tolerance};
use super::state::{Bodies, BodyId, Event, EventKind, Log, NONE, Overlap, Slot, Status, Traits};

#[derive(Default)]
pub struct Sensors {
    sensing: Sensing,
    /// The slot and place of each of the timeline's past motions, sorted.
    history: Vec<(u32, u32)>,
    pairs: Vec<Overlap>,
    entered: Vec<Overlap>,
    /// The keys of the overlaps that ended, in order.
    left: Vec<[u64; 2]>,
}

impl World {
    /// Each body that was inside a sensor when the last tick ended, and that sensor. They come in order of the bodies'
    /// keys, and then of the sensors'.
    pub fn sensor_overlaps(&self) -> impl ExactSizeIterator<Item = (BodyId, BodyId)> {
        let id = |slot: Slot| self.state.bodies.traits(slot).id;
        self.state.overlaps.inside.iter().map(move |overlap| (id(overlap.body), id(overlap.sensor)))
    }
}

/// Whether `sensor` reports `body`.
#[inline]
fn senses(sensor: &Traits, body: &Traits) -> bool {
    sensor.sensor && !body.sensor && sensor.heeds(body)
}

/// Every body's path through a tick whose impacts are over.
#[derive(Clone, Copy)]
struct Paths<'a> {
    bodies: &'a Bodies,
    timeline: &'a Timeline,
    history: &'a [(u32, u32)],
    unit: LengthScale,
}

impl Paths<'_> {
    /// A body's motions in order, each with the time at which it was left.
    fn of(self, slot: Slot) -> impl Iterator<Item = (Motion, Real)> {
        let first = self.history.partition_point(|&(body, _)| body < slot.raw());
        let past = self.history[first..].iter().take_while(move |&&(body, _)| body == slot.raw());
        let past = past.map(move |&(_, place)| self.timeline.past[place as usize]);
        let (body, tick_length) = (self.bodies.body(slot), self.timeline.tick_length);
        let last = match body.status {
            Status::Stuck => Motion::steady(body.now, ZERO, tick_length),
            _ => self.timeline.motion(self.bodies, slot),
        };
        past.map(|(_, motion, until)| (motion, until)).chain((last.start < tick_length).then_some((last, tick_length)))
    }

    fn bounds(self, slot: Slot) -> Aabb {
        let traits = self.bodies.traits(slot);
        match self.timeline.track(self.bodies, slot) {
            Some(track) if track.edition == 0 => track.bounds,
            _ => self.of(slot).fold(Aabb::EMPTY, |bounds, (motion, _)| bounds.union(&motion.bounds(traits))),
        }
    }
}

impl Sensors {
    /// Reports the tick's entries and exits, and brings the overlaps up to date.
    #[inline]
    pub fn sweep(&mut self, state: &mut Stage, index: &Index, timeline: &Timeline, log: &mut Log) {
        if state.bodies.has_sensors() {
            self.history.clear();
            self.history.extend(timeline.past.iter().zip(0..).map(|((slot, ..), place)| (slot.raw(), place)));
            self.history.sort_unstable();
            self.find_pairs(state, index, timeline);
            self.follow_pairs(state, timeline, log);
        }
        state.overlaps.edited.clear();
    }

    fn find_pairs(&mut self, state: &mut Stage, index: &Index, timeline: &Timeline) {
        let Stage { bodies, overlaps, riders, settings, .. } = state;
        let unit = settings.length_scale;
        let (paths, pairs) = (Paths { bodies, timeline, history: &self.history, unit }, &mut self.pairs);
        pairs.clear();
        overlaps.edited.retain(|&address| bodies.is_live(address));
        overlaps.edited.sort_unstable_by_key(|address| address.slot().raw());
        overlaps.edited.dedup();
        if !overlaps.edited.is_empty() {
            let is_edited =
                |slot: Slot| overlaps.edited.binary_search_by_key(&slot.raw(), |other| other.slot().raw()).is_ok();
            pairs.extend(overlaps.inside.iter().filter(|overlap| is_edited(overlap.sensor)));
        }
        let carried = riders.iter().map(|rider| rider.body);
        for slot in
            bodies.awake().iter().copied().chain(carried).chain(overlaps.edited.iter().map(|address| address.slot()))
        {
            let (traits, bounds) = (bodies.traits(slot), paths.bounds(slot).grown(tolerance::CONTACT_MARGIN * unit));
            let mut consider = |body: Slot, sensor: Slot| {
                if senses(bodies.traits(sensor), bodies.traits(body)) {
                    pairs.push(Overlap::new(bodies, body, sensor));
                }
            };
            if traits.sensor {
                index.visit_moving(bodies, &bounds, |body| consider(body, slot));
                continue;
            }
            if bodies.has_static_sensors() {
                index.visit_level(&bounds, |sensor| consider(slot, sensor));
            }
            if bodies.has_moving_sensors() {
                // Awake sensors find the bodies of the swarm, which alone holds whole paths.
                let body = bodies.body(slot);
                if body.leaf == NONE && body.status != Status::Stuck {
                    index.visit_resting(&bounds, |sensor| consider(slot, sensor));
                } else {
                    index.visit_moving(bodies, &bounds, |sensor| consider(slot, sensor));
                }
            }
            pairs.extend_from_slice(&overlaps.inside[overlaps.of_body(traits.key)]);
        }
        pairs.sort_unstable_by_key(|pair| pair.keys);
        pairs.dedup_by_key(|pair| pair.keys);
    }

    fn follow_pairs(&mut self, state: &mut Stage, timeline: &Timeline, log: &mut Log) {
        let (bodies, inside) = (&state.bodies, &mut state.overlaps.inside);
        let paths = Paths { bodies, timeline, history: &self.history, unit: state.settings.length_scale };
        self.left.clear();
        for pair in &self.pairs {
            let was_inside = inside.binary_search_by_key(&pair.keys, |overlap| overlap.keys).is_ok();
            match (was_inside, follow(&mut self.sensing, paths, pair, was_inside, log)) {
                (false, true) => self.entered.push(*pair),
                (true, false) => self.left.push(pair.keys),
                _ => {}
            }
        }
        if !self.left.is_empty() {
            inside.retain(|overlap| self.left.binary_search(&overlap.keys).is_err());
        }
        if !self.entered.is_empty() {
            inside.append(&mut self.entered);
            inside.sort_unstable_by_key(|overlap| overlap.keys);
        }
    }
}

/// Reports one pair's crossings, and returns whether the body ends inside.
fn follow(sensing: &mut Sensing, paths: Paths<'_>, pair: &Overlap, mut inside: bool, log: &mut Log) -> bool {
    let [body, sensor] = [pair.body, pair.sensor].map(|slot| paths.bodies.traits(slot));
    if !senses(sensor, body) {
        let point = paths.bodies.body(pair.body).now.center;
        log.events.push(Event::between(EventKind::SensorExit, ZERO, body, sensor, point));
        return false;
    }
    let is_solid = |traits: &Traits| traits.collider.is_solid();
    let body_is_a = if comes_first(body, sensor) { is_solid(body) } else { !is_solid(sensor) };
    for (motion, left) in paths.of(pair.body) {
        for (sensor_motion, sensor_left) in paths.of(pair.sensor) {
            let movers = [Mover { traits: body, motion: &motion }, Mover { traits: sensor, motion: &sensor_motion }];
            let sweep = Sweep::new(movers[usize::from(!body_is_a)], movers[usize::from(body_is_a)], ZERO, paths.unit);
            let until = min(left, sensor_left);
            let Some(sweep) = sweep.filter(|sweep| sweep.from < until) else { continue };
            inside = sensing.follow(&sweep, until, inside, |Crossing { time, enters, mut children }| {
                let kind = if enters { EventKind::SensorEnter } else { EventKind::SensorExit };
                children.rotate_left(usize::from(!body_is_a));
                let event = Event::between(kind, time, body, sensor, motion.from.center + motion.offset_at(time));
                log.events.push(Event { child: children[0], other_child: children[1], ..event });
            });
        }
    }
    inside
}

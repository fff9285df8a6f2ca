//! Moves every body to the end of its motion.

use super::World;
use super::impact::Timeline;
use super::math::{NO_SPIN, Vector, ZERO, renormalized, spin_rate, tolerance};
use super::reports::report_sleep;
use super::state::{Event, EventKind, State};
use crate::tasks::Crew;

impl World {
    pub(super) fn finish_motions(&mut self, crew: Crew<'_>) {
        let State { bodies, settings, .. } = &mut self.state;
        let resting_speed = tolerance::RESTING_SPEED * settings.length_scale;
        let Timeline { tracks, tick_length, .. } = &self.work.timeline;
        let parts = bodies.edit_awake(crew, &mut self.work.strays, |part, strays| {
            for (place, body, traits) in part {
                let motion = &tracks[place].motion;
                let mut end = motion.at(*tick_length, traits);
                if end.rotation != body.now.rotation {
                    end.rotation = renormalized(end.rotation);
                }
                // A body that nothing holds up must not sleep at the top of its arc, nor while it drifts through space.
                // One that only damping acts on is stopping for good, as on a table that is seen from above.
                let is_stopping = || {
                    let flight = &traits.flight;
                    flight.linear_damping > ZERO
                        && flight.gravity_in(settings) * flight.gravity_scale == Vector::ZERO
                        && body.force == Vector::ZERO
                        && traits.is_dynamic()
                };
                let rests = if motion.is_supported || is_stopping() {
                    end.velocity.length() + spin_rate(end.spin) * traits.reach < resting_speed
                        && (end.center - body.now.center).length() < resting_speed * *tick_length
                } else {
                    end.is_still() && end.center == body.now.center
                };
                body.rest_time = if rests { body.rest_time + *tick_length } else { ZERO };
                (body.force, body.torque, body.release_fraction, body.is_edited) = (Vector::ZERO, NO_SPIN, ZERO, false);
                if end.is_in_range() { body.now = end } else { strays.push(traits.address.slot()) }
            }
        });
        let (strays, first): (Vec<_>, _) =
            (parts.iter_mut().flat_map(|part| part.0.drain(..)).collect(), self.log.events.len());
        let event = |&slot| Event::of(EventKind::OutOfRange, ZERO, bodies.traits(slot), bodies.body(slot).now.center);
        self.log.events.extend(strays.iter().map(event));
        self.log.events[first..].sort_unstable_by_key(|event| event.key);
        self.log.report.out_of_range = strays.len() as u32;
        self.seat_new_riders();
        report_sleep(&mut self.state.bodies, strays.iter().copied(), self.work.timeline.tick_length, &mut self.log);
        for slot in strays {
            let State { bodies, islands, .. } = &mut self.state;
            let (island, bounds) = (islands.open(), bodies.traits(slot).bounds(&bodies.body(slot).now));
            islands.add_body(island, slot, bodies);
            bodies.body_mut(slot).roomy_bounds = bounds;
            self.index.place(bodies, slot, bounds);
        }
    }
}

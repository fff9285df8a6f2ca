//! Timers that report the exact time and place at which they run out.

use super::World;
use super::math::{ONE, Real, ZERO, from_int, to_int};
use super::state::{Body, BodyId, Event, EventKind, Fuse, Kinematics, Rider, Slot, State, check_fuse};
use crate::{Result, float_mode};

impl World {
    /// Sets a body's fuse to run out this many seconds after the start of the next tick, or puts it out.
    pub fn set_fuse(&mut self, body: BodyId, seconds: Option<Real>) -> Result<()> {
        let slot = self.state.bodies.resolve("body", body)?;
        seconds.map(check_fuse).transpose()?;
        self.state.bodies.body_mut(slot).fuse = Body::NO_FUSE;
        if let Some(seconds) = seconds {
            float_mode::standard(|| self.light_fuse(slot, seconds, ZERO));
        }
        Ok(())
    }

    /// `delay` is a share of the next tick.
    pub(super) fn light_fuse(&mut self, body: Slot, seconds: Real, delay: Real) {
        let ticks = seconds * self.state.settings.tick_rate;
        let mut whole = to_int(ticks);
        let mut share = ticks - from_int(whole) + delay;
        if share >= ONE {
            (whole, share) = (whole + 1, share - ONE);
        }
        let (tick, time) = (self.state.tick + whole as u64, share * self.state.settings.tick_length());
        let State { bodies, fuses, .. } = &mut self.state;
        let fuse = Fuse { tick, time, key: bodies.traits(body).key, body: bodies.traits(body).id };
        bodies.body_mut(body).fuse = (tick, time);
        if fuses.len() > 2 * bodies.len() {
            fuses.retain(|fuse| fuse.burning_on(bodies).is_some());
        }
        let order = |fuse: &Fuse| (fuse.tick, fuse.time, fuse.key);
        let place = fuses.partition_point(|other| order(other) < order(&fuse));
        match fuses.get_mut(place).filter(|other| order(other) == order(&fuse)) {
            Some(other) => *other = fuse,
            None => fuses.insert(place, fuse),
        }
    }

    pub(super) fn burn_fuses(&mut self) {
        let due = self.state.fuses.partition_point(|fuse| fuse.tick <= self.state.tick);
        for fuse in &self.state.fuses[..due] {
            let Some(slot) = fuse.burning_on(&self.state.bodies) else { continue };
            let point = self.state_during_tick(slot, fuse.time).center;
            self.log.events.push(Event::of(EventKind::Fuse, fuse.time, self.state.bodies.traits(slot), point));
        }
        self.state.fuses.drain(..due);
    }

    /// A body's state at a time of the tick whose impacts have just been taken.
    fn state_during_tick(&self, slot: Slot, time: Real) -> Kinematics {
        let (bodies, timeline) = (&self.state.bodies, &self.work.timeline);
        let own = |slot: Slot| timeline.recall(bodies, slot, time);
        let carrying = |slot: Slot| {
            let is_new = |rider: &&Rider| rider.body == slot && own(slot).is_none();
            self.work
                .impacts
                .stuck
                .iter()
                .find(is_new)
                .or_else(|| self.state.riders.iter().find(|rider| rider.body == slot))
        };
        let Some(mut rider) = carrying(slot).copied() else { return own(slot).unwrap_or(bodies.body(slot).now) };
        while let Some(next) = carrying(rider.carrier) {
            (rider.carrier, rider.grip) = (next.carrier, next.grip.compose(&rider.grip));
        }
        rider.on(&own(rider.carrier).unwrap_or(bodies.body(rider.carrier).now))
    }
}

//! Timers that report the exact time and place at which they run out.

use super::command::Edit;
use super::math::{ONE, Real, ZERO, from_int, to_int};
use super::state::{BodyId, Event, EventKind, Fuse, Slot, State, check_fuse};
use super::{BodyState, World};
use crate::{Result, float_mode};

impl World {
    /// Sets a body's fuse to run out this many seconds after the start of the next tick, or puts it out.
    pub fn set_fuse(&mut self, body: BodyId, seconds: Option<Real>) -> Result<()> {
        self.edit(body, Edit::Fuse(seconds), |world| {
            let slot = world.state.bodies.resolve("body", body)?;
            seconds.map(check_fuse).transpose()?;
            world.state.bodies.traits_mut(slot).fuse = None;
            if let Some(seconds) = seconds {
                float_mode::standard(|| world.light_fuse(slot, seconds, ZERO));
            }
            Ok(())
        })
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
        bodies.traits_mut(body).fuse = Some((tick, time));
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
            let point = BodyState::during_tick(&self.state, &self.work.timeline, slot, fuse.time).center;
            self.log.events.push(Event::of(EventKind::Fuse, fuse.time, self.state.bodies.traits(slot), point));
        }
        self.state.fuses.drain(..due);
    }
}

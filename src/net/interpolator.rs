//! Draws remote bodies between the states that have come for them. It changes no world.

use std::collections::VecDeque;

use super::Moment;
use super::math::{HALF, ONE, Real, ZERO, check, from_int, min, range, real, turn, turn_between};
use super::smoother::hermite;
use super::world::BodyState;
use crate::{Error, Result, float_mode};

/// What an [`Interpolator`] is made from. Start from [`InterpolatorDef::new`].
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct InterpolatorDef {
    /// That of the world that the states come from.
    pub tick_rate: Real,
    /// How many ticks' states it keeps, from 2 to 4,096. The default is 32.
    pub capacity: u32,
    /// The seconds for which a body goes on past its last state before it stops, from 0 to 10. The default is 0.25.
    pub extrapolation: Real,
    /// A move that is longer by this than its speeds explain, in the world's units of length, is shown as a jump. The
    /// default is 2.
    pub snap_distance: Real,
}

impl InterpolatorDef {
    /// The defaults for a tick rate.
    pub fn new(tick_rate: Real) -> Self {
        Self { tick_rate, capacity: 32, extrapolation: real(0.25), snap_distance: real(2.0) }
    }
}

/// A buffer of states, to be sampled a little in the past.
#[derive(Clone, Debug)]
pub struct Interpolator {
    def: InterpolatorDef,
    /// In order of tick, and each in key order.
    frames: VecDeque<(u64, Vec<BodyState>)>,
}

impl Interpolator {
    /// An empty buffer.
    pub fn new(def: &InterpolatorDef) -> Result<Self> {
        check::within("tick_rate", def.tick_rate, ONE, real(1e4))?;
        check::within("extrapolation", def.extrapolation, ZERO, real(10.0))?;
        check::within("snap_distance", def.snap_distance, ZERO, range::MAX_POSITION)?;
        if !(2..=4096).contains(&def.capacity) {
            return Err(Error::invalid("capacity", def.capacity, "from 2 to 4096"));
        }
        Ok(Self { def: *def, frames: VecDeque::new() })
    }

    /// Takes the states of a tick, which may come late or in parts. A body's first state for a tick stands. When the
    /// buffer is full, the oldest tick goes.
    pub fn push(&mut self, tick: u64, states: &[BodyState]) -> Result<()> {
        float_mode::standard(|| BodyState::check_all(states))?;
        let is_full = self.frames.len() == self.def.capacity as usize;
        let place = match self.frames.binary_search_by_key(&tick, |frame| frame.0) {
            _ if states.is_empty() && self.frames.back().is_some_and(|newest| newest.0 >= tick) => return Ok(()),
            Ok(place) => place,
            Err(0) if is_full => return Ok(()),
            Err(place) => {
                let mut spare = self.frames.pop_front_if(|_| is_full).map_or(Vec::new(), |oldest| oldest.1);
                spare.clear();
                self.frames.insert(place - usize::from(is_full), (tick, spare));
                place - usize::from(is_full)
            }
        };
        let frame = &mut self.frames[place].1;
        frame.extend_from_slice(states);
        if !frame.is_sorted_by(|a, b| a.key < b.key) {
            frame.sort_by_key(|state| state.key);
            frame.dedup_by_key(|state| state.key);
        }
        Ok(())
    }

    /// The oldest tick and the newest, unless it is empty.
    pub fn span(&self) -> Option<(u64, u64)> {
        Some((self.frames.front()?.0, self.frames.back()?.0))
    }

    /// A body's state at a time, unless none has come for it from then or earlier.
    pub fn sample(&self, key: u64, at: Moment) -> Result<Option<BodyState>> {
        at.check()?;
        Ok(float_mode::standard(|| self.state_at(key, at)))
    }

    /// The same for each body of the last tick that is not after the time, in key order.
    pub fn samples(&self, at: Moment) -> Result<impl ExactSizeIterator<Item = BodyState>> {
        at.check()?;
        let bodies = self.frames.range(..self.count_until(at)).next_back().map_or(&[][..], |frame| &frame.1);
        Ok(bodies.iter().map(move |body| float_mode::standard(|| self.state_at(body.key, at).unwrap_or(*body))))
    }

    fn count_until(&self, at: Moment) -> usize {
        self.frames.partition_point(|frame| frame.0 <= at.tick)
    }

    fn state_at(&self, key: u64, at: Moment) -> Option<BodyState> {
        /// Over a longer gap, in seconds, two states tell nothing of the path between them.
        const LONGEST_GAP: Real = real(10.0);

        let find = |(tick, states): &(u64, Vec<BodyState>)| {
            states.binary_search_by_key(&key, |state| state.key).ok().map(|place| (*tick, states[place]))
        };
        let seconds =
            |ticks: u64, fraction: Real| (from_int(ticks.min(1 << 20) as i32) + fraction) / self.def.tick_rate;
        let (tick, from) = self.frames.range(..self.count_until(at)).rev().find_map(find)?;
        let time = seconds(at.tick - tick, at.fraction);
        let next =
            self.frames.range(self.count_until(at)..).find_map(find).map(|(next, to)| (seconds(next - tick, ZERO), to));
        let is_explained = |&(gap, to): &(Real, BodyState)| {
            let reach = (from.velocity.length() + to.velocity.length()) * gap;
            gap <= LONGEST_GAP && (to.center - from.center).length() <= reach + self.def.snap_distance
        };
        let Some((gap, to)) = next.filter(is_explained) else {
            let time = min(time, self.def.extrapolation);
            let rotation = turn(from.angular_velocity * time) * from.rotation;
            return Some(BodyState { center: from.center + from.velocity * time, rotation, ..from });
        };
        let s = time / gap;
        let (center, velocity) = hermite((from.center, from.velocity), (to.center, to.velocity), gap, s);
        // The spin tells how many whole turns there were, and a slerp makes up the rest.
        let spun = (from.angular_velocity + to.angular_velocity) * (gap * HALF);
        let rest = turn_between(turn(spun) * from.rotation, to.rotation);
        let rotation = turn(rest * s) * turn(spun * s) * from.rotation;
        let angular_velocity = from.angular_velocity + (to.angular_velocity - from.angular_velocity) * s;
        Some(BodyState { center, rotation, velocity, angular_velocity, ..from })
    }
}

//! Every awake body's motion through the tick, as impacts rewrite it.

use std::mem::MaybeUninit;
use std::ops::Range;

use super::collide::{Index, Stage};
use super::math::{Aabb, HUGE, NO_SPIN, Real, ZERO};
use super::motion::Motion;
use super::solver::Outcome;
use super::state::{Address, Bodies, Body, Kinematics, Rider, Slot, Traits};
use super::thrift::{earned_spin, turns_far};
use crate::mirror::mirror_struct;
use crate::tasks::Shared;

/// One awake body's progress through the tick.
#[derive(Clone, Copy)]
pub struct Track {
    pub body: Address,
    /// When its first motion began.
    first_start: Real,
    pub motion: Motion,
    /// Around the collider, throughout the motion.
    pub bounds: Aabb,
    /// Whether the body could get its centre through a thin wall in this motion.
    pub is_fast: bool,
    /// How often the motion has been replaced.
    pub edition: u32,
    /// Impacts charged to its budget.
    pub impacts: u32,
    /// Impacts of other bodies that it has been drawn into.
    pub involvements: u32,
    /// Hits in a row at which nothing turned out to be closing. Each makes its sweeps more tolerant.
    pub false_alarms: u32,
    /// Hits that were too slow to bounce.
    pub slow_hits: u32,
    /// Whether its budget has run out.
    pub is_waiting: bool,
}

impl Track {
    #[inline(always)]
    fn new(traits: &Traits, motion: Motion) -> Self {
        let (bounds, is_fast) = motion.extent(traits);
        Self {
            body: traits.address,
            first_start: motion.start,
            motion,
            bounds,
            is_fast,
            edition: 0,
            impacts: 0,
            involvements: 0,
            false_alarms: 0,
            slow_hits: 0,
            is_waiting: false,
        }
    }

    /// The same, with another motion.
    #[inline]
    #[must_use]
    pub fn following(&self, traits: &Traits, motion: Motion) -> Self {
        let (bounds, is_fast) = motion.extent(traits);
        Self { motion, bounds, is_fast, edition: self.edition + 1, ..*self }
    }
}

/// The first motions of a tick, while tasks are still finding them.
pub struct Opening<'a> {
    tracks: Shared<'a, MaybeUninit<Track>>,
    places: Shared<'a, u32>,
    swept: Shared<'a, bool>,
    are_covered: Shared<'a, bool>,
    tick_length: Real,
}

impl Opening<'_> {
    /// Gives the body at a place in the awake list its first motion.
    ///
    /// # Safety
    ///
    /// No other call may be for that place.
    #[inline(always)]
    pub unsafe fn set(&self, place: usize, body: &Body, traits: &Traits, motion: Motion) {
        // SAFETY: the caller has the place alone, and no body has two.
        unsafe {
            let (track, is_whole) =
                (Track::new(traits, motion), motion.start == ZERO && motion.end == self.tick_length);
            *self.swept.item(place) = traits.projectile || !is_whole || track.is_fast;
            *self.are_covered.item(place) = Index::covers(body, &track.bounds);
            self.tracks.item(place).write(track);
            *self.places.item(traits.address.slot().index()) = place as u32;
        }
    }
}

#[derive(Default)]
pub struct Timeline {
    /// By awake index.
    pub tracks: Vec<Track>,
    /// Motions that were cut short, each with the time at which it was, in order of time.
    pub past: Vec<(Slot, Motion, Real)>,
    /// Bodies that stuck in this tick, in order of time.
    pub stuck: Vec<Rider>,
    pub tick_length: Real,
    /// By slot: the place of a body's track, if the track there agrees. It outlasts changes to the awake list.
    places: Vec<u32>,
    /// By awake index: whether the index finds the body throughout its first motion.
    are_covered: Vec<bool>,
    /// By awake index: whether its first motion must be swept.
    pub swept: Vec<bool>,
}

mirror_struct!([] Timeline { cloned: tick_length; mirrored: tracks, past, stuck, places; scratch: are_covered, swept; });

impl Timeline {
    /// The start of the motion of a body that has left the simulation.
    pub const NEVER: Real = HUGE;

    pub fn clear(&mut self, tick_length: Real) {
        self.tracks.clear();
        self.past.clear();
        self.stuck.clear();
        self.tick_length = tick_length;
    }

    /// The motion of a body from `at`, for the `rest` of the tick: the solver's if it has one, and otherwise its own.
    pub fn plan(state: &Stage, slot: Slot, mut at: Kinematics, rest: Range<Real>, outcome: Option<Outcome>) -> Motion {
        let (traits, Range { start, end }) = (state.bodies.traits(slot), rest);
        match outcome {
            Some(mut outcome) => {
                if traits.cosmetic_spin {
                    at.spin = NO_SPIN;
                } else if turns_far(&outcome) && !traits.projectile && traits.lever > ZERO && outcome.rotation.is_none()
                {
                    outcome.spin = earned_spin(state.bodies.body(slot), traits, &at, &state.settings, &outcome);
                }
                let is_cut_short = outcome.duration < end - start;
                Motion::supported(at, start, if is_cut_short { start + outcome.duration } else { end }, &outcome)
            }
            None if traits.is_dynamic() => {
                Motion::free(state.bodies.body(slot), traits, at, start, end, &state.settings)
            }
            None => Motion::steady(at, start, end),
        }
    }

    /// Starts a tick.
    ///
    /// # Safety
    ///
    /// [`Opening::set`] must be called for every awake body before [`Timeline::begin`] is.
    pub unsafe fn open(&mut self, state: &Stage) -> Opening<'_> {
        self.clear(state.settings.tick_length());
        let count = state.bodies.awake().len();
        self.places.resize(self.places.len().max(state.bodies.moving_slots()), 0);
        self.are_covered.resize(count, false);
        self.swept.resize(count, false);
        self.tracks.reserve(count);
        Opening {
            tracks: Shared::new(&mut self.tracks.spare_capacity_mut()[..count]),
            places: Shared::new(&mut self.places),
            swept: Shared::new(&mut self.swept),
            are_covered: Shared::new(&mut self.are_covered),
            tick_length: self.tick_length,
        }
    }

    /// Takes the first motions, and makes sure that the index finds each body throughout its own.
    ///
    /// # Safety
    ///
    /// It must follow [`Timeline::open`].
    pub unsafe fn begin(&mut self, bodies: &mut Bodies, index: &mut Index) {
        // SAFETY: all of them have been set.
        unsafe { self.tracks.set_len(self.are_covered.len()) };
        for (place, track) in self.tracks.iter().enumerate().filter(|&(place, _)| !self.are_covered[place]) {
            index.cover(bodies, bodies.awake()[place], &track.bounds);
        }
    }

    /// Gives the next awake body its first motion.
    fn push(&mut self, bodies: &mut Bodies, index: &mut Index, motion: Motion) {
        let slot = bodies.awake()[self.tracks.len()];
        let track = Track::new(bodies.traits(slot), motion);
        index.cover(bodies, slot, &track.bounds);
        self.places[slot.index()] = self.tracks.len() as u32;
        self.tracks.push(track);
    }

    /// Wakes a body's island in the middle of the tick. Its bodies stay still unless they are given other motions.
    pub fn wake(&mut self, state: &mut Stage, index: &mut Index, slot: Slot) {
        state.wake(slot);
        while let Some(&woken) = state.bodies.awake().get(self.tracks.len()) {
            let mut motion = Motion::held(state.bodies.body(woken).now, ZERO, self.tick_length);
            motion.is_supported = true;
            self.push(&mut state.bodies, index, motion);
        }
    }

    /// Ends an awake body's motion at `time`, and gives it another.
    pub fn replace(&mut self, bodies: &mut Bodies, index: &mut Index, slot: Slot, time: Real, motion: Motion) {
        let Some(place) = bodies.body(slot).awake_index() else { return };
        let track = &mut self.tracks[place];
        if time > track.motion.start {
            self.past.push((slot, track.motion, time));
        }
        *track = track.following(bodies.traits(slot), motion);
        index.cover(bodies, slot, &track.bounds);
    }

    #[inline]
    pub fn track(&self, bodies: &Bodies, slot: Slot) -> Option<&Track> {
        bodies.body(slot).awake_index().map(|place| &self.tracks[place])
    }

    #[inline]
    pub fn track_mut(&mut self, bodies: &Bodies, slot: Slot) -> Option<&mut Track> {
        bodies.body(slot).awake_index().map(|place| &mut self.tracks[place])
    }

    /// The current motion of any body.
    #[inline]
    pub fn motion(&self, bodies: &Bodies, slot: Slot) -> Motion {
        match self.track(bodies, slot) {
            Some(track) => track.motion,
            None => Motion::held(bodies.body(slot).now, ZERO, self.tick_length),
        }
    }

    /// A body's state on its current motion, unless it is not there at that time.
    #[inline]
    pub fn state_at(&self, bodies: &Bodies, slot: Slot, time: Real) -> Option<Kinematics> {
        match self.track(bodies, slot) {
            Some(track) => (track.motion.start <= time).then(|| track.motion.at(time, bodies.traits(slot))),
            None => Some(bodies.body(slot).now),
        }
    }

    /// A body's track in a tick that may have ended.
    pub fn kept_track(&self, bodies: &Bodies, slot: Slot) -> Option<&Track> {
        let track = self.tracks.get(*self.places.get(slot.index())? as usize)?;
        (track.body == bodies.traits(slot).address).then_some(track)
    }

    /// Whether a body was in the world at a time of that tick. One that is released within it is not there before.
    pub fn had_appeared(&self, bodies: &Bodies, slot: Slot, time: Real) -> bool {
        self.kept_track(bodies, slot).is_none_or(|track| track.first_start <= time)
    }

    /// A body's state at any time of a tick whose impacts are over, unless it had stuck by then or did not move at all.
    pub fn recall(&self, bodies: &Bodies, slot: Slot, time: Real) -> Option<Kinematics> {
        let last = &self.kept_track(bodies, slot)?.motion;
        let mut earlier = self.past.iter().filter(|(body, _, until)| *body == slot && time < *until);
        let motion = if last.start <= time { last } else { earlier.next().map_or(last, |(_, motion, _)| motion) };
        (motion.start != Self::NEVER).then(|| motion.at(time, bodies.traits(slot)))
    }
}

//! Sleep at the caller's word.
//!
//! A body that is put to sleep counts as asleep at once, but is held still through one more tick. That finds the
//! contacts that it must wake with, and the island that it belongs to.

use super::World;
use super::collide::Stage;
use super::command::Edit;
use super::impact::{Motion, Timeline};
use super::math::{NO_SPIN, Vector, ZERO, tolerance};
use super::sleep::Readiness;
use super::state::{Body, BodyId, NONE};
use crate::tasks::Crew;
use crate::{Error, Result};

impl World {
    /// Lets a body sleep, or keeps it and its island awake. A kinematic body that is still sleeps regardless.
    pub fn set_can_sleep(&mut self, body: BodyId, can_sleep: bool) -> Result<()> {
        self.edit(body, Edit::CanSleep(can_sleep), |world| {
            let slot = world.state.bodies.resolve("body", body)?;
            world.state.bodies.traits_mut(slot).can_sleep = can_sleep;
            if !can_sleep && world.state.bodies.traits(slot).is_dynamic() {
                world.rouse(slot);
            }
            Ok(())
        })
    }

    /// Stops a body and puts it to sleep where it is, even in the air. The next tick wakes it if it touches a dynamic
    /// body that was not put to sleep with it, or anything that moves.
    pub fn put_to_sleep(&mut self, body: BodyId) -> Result<()> {
        self.edit(body, Edit::Sleep, |world| {
            let slot = world.movable(body)?;
            let (body, traits) = world.state.bodies.both_mut(slot);
            if traits.is_dynamic() && !(traits.can_sleep && world.state.settings.sleep) {
                return Err(Error::invalid("body", "kept awake, by itself or by the world", "one that can sleep"));
            }
            if body.awake_index().is_some() {
                (body.now, body.rest_time, body.target) = (body.now.stilled(), Body::LULLED, NONE);
                (body.force, body.torque, body.release_fraction) = (Vector::ZERO, NO_SPIN, ZERO);
                world.state.has_lulled = true;
            }
            Ok(())
        })
    }
}

/// Holds still the islands whose bodies have all been put to sleep, and makes them ready for it.
pub fn hold_lulled_islands(state: &mut Stage, timeline: &mut Timeline) {
    if !std::mem::take(&mut state.has_lulled) {
        return;
    }
    let mut readiness = Readiness::default();
    let mut is_held: Vec<bool> = state.bodies.awake().iter().map(|&slot| state.bodies.body(slot).is_lulled()).collect();
    readiness.judge(state, &mut is_held, Crew::ALONE);
    for (place, track) in timeline.tracks.iter_mut().enumerate() {
        let body = state.bodies.body_mut(state.bodies.awake()[place]);
        if is_held[readiness.sets.root(place)] {
            track.motion = Motion::held(body.now, ZERO, timeline.tick_length);
            (track.motion.is_supported, track.is_fast, body.rest_time) = (true, false, tolerance::TIME_TO_SLEEP);
        } else if body.is_lulled() {
            body.rest_time = ZERO;
        }
    }
}

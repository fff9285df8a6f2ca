//! A body's pose and velocities as one value: reading it at any time of the last tick, and setting it.

use super::World;
use super::collide::Stage;
use super::command::Edit;
use super::impact::Timeline;
use super::math::{ONE, Pose, Real, Rotation, Spin, Vector, ZERO, check, range};
use super::state::{Body, BodyId, Kinematics, NONE, Slot, Status, Traits};
use crate::wire::wire_struct;
use crate::{Error, Result, float_mode};

/// Where a body is and how it moves. It holds no handle, so it means the same on every machine.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct BodyState {
    /// The body's key.
    pub key: u64,
    /// The point that it turns about: a dynamic body's centre of mass, and any other's origin.
    pub center: Vector,
    /// Of its shape's frame.
    pub rotation: Rotation,
    /// Of `center`.
    pub velocity: Vector,
    /// In world axes, in rad/s.
    pub angular_velocity: Spin,
    /// Where `center` is in the shape's frame. It is zero for most shapes.
    pub local_center: Vector,
    /// Whether it is at rest and left out of the simulation.
    pub is_asleep: bool,
}

wire_struct!(BodyState { key, center, rotation, velocity, angular_velocity, local_center, is_asleep });

impl BodyState {
    /// The pose of the shape's frame, which is what a game draws.
    pub fn pose(&self) -> Pose {
        let offset = || float_mode::standard(|| self.center - self.rotation * self.local_center);
        Pose {
            position: if self.local_center == Vector::ZERO { self.center } else { offset() },
            rotation: self.rotation,
        }
    }

    pub(super) fn of(traits: &Traits, at: &Kinematics, is_asleep: bool) -> Self {
        let Kinematics { center, rotation, velocity, spin } = *at;
        let (key, local_center) = (traits.key, traits.shape_center);
        Self { key, center, rotation, velocity, angular_velocity: spin, local_center, is_asleep }
    }

    /// Refuses a state that no body could have.
    pub(crate) fn check(&self) -> Result<()> {
        check::vector("center", self.center, range::MAX_POSITION)?;
        check::rotation("rotation", self.rotation)?;
        check::vector("velocity", self.velocity, range::MAX_SPEED)?;
        check::spin("angular_velocity", self.angular_velocity, range::MAX_SPIN)?;
        check::vector("local_center", self.local_center, range::MAX_SIZE)
    }

    /// Refuses a list that has such a state.
    pub(crate) fn check_all(states: &[Self]) -> Result<()> {
        let check =
            |(index, state): (usize, &Self)| state.check().map_err(|error| error.within(&format!("states[{index}]")));
        states.iter().enumerate().try_for_each(check)
    }

    /// A body's state at a time of a tick whose impacts are over.
    pub(super) fn during_tick(state: &Stage, timeline: &Timeline, slot: Slot, time: Real) -> Kinematics {
        let bodies = &state.bodies;
        let own = |slot: Slot| timeline.recall(bodies, slot, time).filter(Kinematics::is_in_range);
        let carrying = |slot: Slot| {
            let is_stuck = bodies.body(slot).status == Status::Stuck;
            let has_stuck =
                timeline.kept_track(bodies, slot).is_some_and(|track| track.motion.start == Timeline::NEVER);
            let riders = if has_stuck {
                &timeline.stuck[..]
            } else if is_stuck {
                &state.riders[..]
            } else {
                &[]
            };
            riders.iter().find(|rider| rider.body == slot && own(slot).is_none())
        };
        let Some(mut rider) = carrying(slot).copied() else { return own(slot).unwrap_or(bodies.body(slot).now) };
        // Edits since the tick could have closed a loop of old and new riders.
        for _ in 0..timeline.stuck.len() + state.riders.len() {
            let Some(next) = carrying(rider.carrier) else { break };
            (rider.carrier, rider.grip) = (next.carrier, next.grip.compose(&rider.grip));
        }
        rider.on(&own(rider.carrier).unwrap_or(bodies.body(rider.carrier).now))
    }
}

impl World {
    /// A body's state at a share of the last tick, from 0 at its start to 1 at its end. It follows the real path, so a
    /// projectile that is drawn with it touches the wall instead of cutting the corner.
    ///
    /// A body that the last tick did not move gives its present state, as do all after a restore.
    pub fn sample(&self, body: BodyId, fraction: Real) -> Result<BodyState> {
        let slot = self.state.bodies.resolve("body", body)?;
        check::within("fraction", fraction, ZERO, ONE)?;
        Ok(float_mode::standard(|| self.sample_slot(slot, fraction)))
    }

    /// The same for every kinematic and dynamic body, in key order.
    pub fn samples(&self, fraction: Real) -> Result<impl ExactSizeIterator<Item = BodyState>> {
        check::within("fraction", fraction, ZERO, ONE)?;
        Ok(self.state.bodies.moving_by_key().map(move |slot| float_mode::standard(|| self.sample_slot(slot, fraction))))
    }

    fn sample_slot(&self, slot: Slot, fraction: Real) -> BodyState {
        let (body, timeline) = (self.state.bodies.body(slot), &self.work.timeline);
        let then = || BodyState::during_tick(&self.state, timeline, slot, fraction * timeline.tick_length);
        let at = if fraction == ONE { body.now } else { then() };
        BodyState::of(self.state.bodies.traits(slot), &at, body.is_asleep() || body.is_lulled())
    }

    /// Gives a kinematic or dynamic body a state at once, such as a server's. `key` and `local_center` are not used. A
    /// stuck body comes loose, and one that is to sleep does so if it can.
    pub fn set_state(&mut self, body: BodyId, state: &BodyState) -> Result<()> {
        self.edit(body, Edit::State(*state), |world| {
            let slot = world.state.bodies.resolve("body", body)?;
            if slot.is_static() {
                return Err(Error::invalid("body", "static", "kinematic or dynamic"));
            }
            float_mode::standard(|| {
                state.check()?;
                let (rotation, traits) =
                    (check::rotation("rotation", state.rotation)?, world.state.bodies.traits(slot));
                let (velocity, spin) =
                    (state.velocity * traits.linear_freedom(), state.angular_velocity * traits.angular_freedom());
                let sleeps = state.is_asleep && traits.is_dynamic() && traits.can_sleep && world.state.settings.sleep;
                world.teleport(slot, Kinematics { center: state.center, rotation, velocity, spin });
                let body = world.state.bodies.body_mut(slot);
                if sleeps && body.awake_index().is_some() {
                    (body.now, body.rest_time, world.state.has_lulled) = (body.now.stilled(), Body::LULLED, true);
                }
                Ok(())
            })
        })
    }

    /// Gives a body a checked state, and wakes what is around its old place and its new one.
    pub(super) fn teleport(&mut self, slot: Slot, to: Kinematics) {
        self.come_loose(slot);
        self.disturb_around(slot);
        let body = self.state.bodies.body_mut(slot);
        (body.now, body.target) = (to, NONE);
        self.locate(slot);
        self.disturb_around(slot);
        if self.state.may_carry(slot) {
            self.carry_riders();
        }
    }
}

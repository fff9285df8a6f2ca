//! Moving kinematic bodies to target poses.

use super::World;
use super::command::Edit;
use super::math::{Pose, check, range, turn_between};
use super::state::{BodyId, BodyType, Kinematics, NONE, State};
use crate::{Error, Result, float_mode};

impl World {
    /// Gives a kinematic body the velocities that take it to `target` over the next tick, turning the shorter way. It
    /// pushes and carries what it meets, ends the tick exactly there, and stops. Setting its pose or a velocity before
    /// then cancels the arrival.
    pub fn move_to(&mut self, body: BodyId, target: &Pose) -> Result<()> {
        self.edit(body, Edit::MoveTo(*target), |world| {
            let slot = world.state.bodies.resolve("body", body)?;
            let State { bodies, settings, targets, .. } = &mut world.state;
            let (body, traits) = (bodies.body(slot), bodies.traits(slot));
            if traits.body_type != BodyType::Kinematic || body.is_disabled() {
                return Err(Error::invalid("body", "not free to be moved", "kinematic and enabled"));
            }
            let (now, target) = float_mode::standard(|| {
                check::vector("position", target.position, range::MAX_POSITION)?;
                let target = Pose { rotation: check::rotation("rotation", target.rotation)?, ..*target };
                let velocity = (target.position - body.now.center) * settings.tick_rate;
                let spin = turn_between(body.now.rotation, target.rotation) * settings.tick_rate;
                let now = Kinematics { velocity, spin, ..body.now };
                if !now.is_in_range() {
                    let rule =
                        format_args!("within one tick at {} m/s and {} rad/s", range::MAX_SPEED, range::MAX_SPIN);
                    return Err(Error::invalid("target", "too far away", rule));
                }
                Ok((now, target))
            })?;
            let body = bodies.body_mut(slot);
            let is_changed = !(now.is_still() && body.now.is_still());
            body.now = now;
            if body.target == NONE {
                body.target = targets.len() as u32;
                targets.push((slot, target));
            }
            targets[body.target as usize].1 = target;
            if is_changed {
                world.rouse(slot);
            }
            Ok(())
        })
    }

    /// Takes out the rounding of the tick's motion. It comes after sleep, so that what was carried stays awake.
    pub(super) fn reach_targets(&mut self) {
        let State { bodies, targets, .. } = &mut self.state;
        for ((slot, target), place) in targets.drain(..).zip(0..) {
            let body = bodies.body_mut(slot);
            if body.target == place {
                body.now = Kinematics { center: target.position, rotation: target.rotation, ..body.now.stilled() };
                body.target = NONE;
            }
        }
    }
}

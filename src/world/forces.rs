//! Forces, torques and impulses. All are in world axes, and wake the body.

use super::World;
use super::command::Edit;
use super::math::{NO_SPIN, Real, Spin, Vector, ZERO, check, moment, range, spin_parts};
use super::state::{Body, BodyId, Traits};
use crate::{Error, ErrorKind, Result, float_mode};

impl World {
    /// Adds a force, in newtons, that acts through the centre of mass for the whole of the next tick.
    pub fn apply_force(&mut self, body: BodyId, force: Vector) -> Result<()> {
        self.edit(body, Edit::Force(force), |world| {
            world.push(body, ("force", &force.to_array()), |body, _| body.force += force)
        })
    }

    /// Adds a force that acts at a point of the world for the next tick. Its torque is taken from where the body is
    /// now.
    pub fn apply_force_at(&mut self, body: BodyId, force: Vector, point: Vector) -> Result<()> {
        self.edit(body, Edit::ForceAt(force, point), |world| {
            check::vector("point", point, range::MAX_POSITION)?;
            world.push(body, ("force", &force.to_array()), |body, _| {
                body.force += force;
                body.torque += moment(point - body.now.center, force);
            })
        })
    }

    /// Adds a torque, in N m, that acts for the whole of the next tick.
    pub fn apply_torque(&mut self, body: BodyId, torque: Spin) -> Result<()> {
        self.edit(body, Edit::Torque(torque), |world| {
            world.push(body, ("torque", &spin_parts(torque)), |body, _| body.torque += torque)
        })
    }

    /// Changes the momentum at once, by an impulse in N s through the centre of mass.
    pub fn apply_impulse(&mut self, body: BodyId, impulse: Vector) -> Result<()> {
        self.edit(body, Edit::Impulse(impulse), |world| {
            world.push(body, ("impulse", &impulse.to_array()), |body, traits| kick(body, traits, impulse, NO_SPIN))
        })
    }

    /// Applies an impulse at a point of the world.
    pub fn apply_impulse_at(&mut self, body: BodyId, impulse: Vector, point: Vector) -> Result<()> {
        self.edit(body, Edit::ImpulseAt(impulse, point), |world| {
            check::vector("point", point, range::MAX_POSITION)?;
            world.push(body, ("impulse", &impulse.to_array()), |body, traits| {
                kick(body, traits, impulse, moment(point - body.now.center, impulse))
            })
        })
    }

    /// Changes the angular momentum at once, by this many N m s.
    pub fn apply_angular_impulse(&mut self, body: BodyId, impulse: Spin) -> Result<()> {
        self.edit(body, Edit::AngularImpulse(impulse), |world| {
            world
                .push(body, ("impulse", &spin_parts(impulse)), |body, traits| kick(body, traits, Vector::ZERO, impulse))
        })
    }

    /// Tries an edit on a copy of a dynamic body, and keeps it if the result is in range.
    fn push(
        &mut self,
        body: BodyId,
        (field, amount): (&str, &[Real]),
        edit: impl FnOnce(&mut Body, &Traits),
    ) -> Result<()> {
        let slot = self.movable(body)?;
        check::parts(field, amount, range::MAX_FORCE)?;
        let (body, traits) = self.state.bodies.both_mut(slot);
        if !traits.is_dynamic() {
            return Err(Error::new(ErrorKind::InvalidArgument, "body", "is kinematic; it must be dynamic"));
        }
        let tick_rate = self.state.settings.tick_rate;
        float_mode::standard(|| {
            let mut pushed = *body;
            edit(&mut pushed, traits);
            let mut outcome = pushed;
            kick(&mut outcome, traits, pushed.force / tick_rate, pushed.torque / tick_rate);
            if !outcome.now.is_in_range() {
                let rule = format_args!(
                    "small enough to keep the body within {} m/s and {} rad/s",
                    range::MAX_SPEED,
                    range::MAX_SPIN
                );
                return Err(Error::invalid(field, check::shown(amount), rule));
            }
            *body = pushed;
            Ok(())
        })?;
        if amount.iter().any(|&part| part != ZERO) {
            self.rouse(slot);
        }
        Ok(())
    }
}

fn kick(body: &mut Body, traits: &Traits, linear: Vector, angular: Spin) {
    body.now.velocity += linear * traits.inverse_mass * traits.linear_freedom();
    body.now.spin += traits.spin_from(body.now.rotation, angular);
}

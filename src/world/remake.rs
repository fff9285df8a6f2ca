//! Edits that change what a body is, or whether it takes part. Its handle and key stay as they are.

use super::World;
use super::command::Edit;
use super::math::{NO_SPIN, Vector, ZERO, swirl};
use super::shape::Shape;
use super::state::{AxisLocks, Body, BodyDef, BodyId, BodyType, MassOverride, NONE, Slot, Status, Traits};
use crate::{Result, float_mode};

impl World {
    /// Changes what moves a body. One that becomes static stops. One that is no longer dynamic keeps its mass, locks
    /// and projectile flag for when it is again, but loses its stickiness, cosmetic spin and thrower.
    pub fn set_body_type(&mut self, body: BodyId, body_type: BodyType) -> Result<()> {
        self.edit(body, Edit::Type(body_type), |world| {
            if world.body(body)?.body_type() == body_type {
                return Ok(());
            }
            world.remake(body, |def, _| {
                def.body_type = body_type;
                (def.sticky, def.cosmetic_spin, def.thrower) = (false, false, None);
            })
        })
    }

    /// Gives a body another shape, at the same pose and with the same mass. What had stuck to it comes loose.
    pub fn set_shape(&mut self, body: BodyId, shape: &Shape) -> Result<()> {
        self.edit(body, Edit::Shape { shape: shape.clone() }, |world| {
            world.remake(body, |def, _| def.shape = shape.clone())?;
            let slot = world.state.bodies.resolve("body", body)?;
            float_mode::standard(|| world.shed_riders(slot));
            Ok(())
        })
    }

    /// Replaces a body's centre of mass or inertia. Its shape stays where it is, and each point keeps its velocity.
    pub fn set_mass_override(&mut self, body: BodyId, mass_override: &MassOverride) -> Result<()> {
        self.edit(body, Edit::MassOverride(*mass_override), |world| {
            world.remake(body, |def, traits| (def.mass_override, def.mass) = (*mass_override, traits.mass))
        })
    }

    /// Changes the axes on which a dynamic body is held. It stops at once on those.
    pub fn set_locks(&mut self, body: BodyId, locks: AxisLocks) -> Result<()> {
        self.edit(body, Edit::Locks(locks), |world| {
            if world.body(body)?.locks() == locks {
                return Ok(());
            }
            world.remake(body, |def, _| def.locks = locks)
        })
    }

    /// Changes whether a dynamic body is swept against everything. One that is not is no longer sticky.
    pub fn set_projectile(&mut self, body: BodyId, projectile: bool) -> Result<()> {
        self.edit(body, Edit::Projectile(projectile), |world| {
            let slot = world.state.bodies.resolve("body", body)?;
            if world.state.bodies.traits(slot).given.projectile == projectile {
                return Ok(());
            }
            world.remake(body, |def, _| (def.projectile, def.sticky) = (projectile, def.sticky && projectile))
        })
    }

    /// Takes a body out of the simulation, or puts it back. While it is out it meets nothing and does not move, but it
    /// keeps its velocities, and can be read and edited. What rested on it wakes, and what had stuck to it comes loose.
    pub fn set_enabled(&mut self, body: BodyId, enabled: bool) -> Result<()> {
        self.edit(body, Edit::Enabled(enabled), |world| {
            let slot = world.state.bodies.resolve("body", body)?;
            if enabled != world.state.bodies.body(slot).is_disabled() {
                return Ok(());
            }
            float_mode::standard(|| {
                if enabled {
                    let body = world.state.bodies.body_mut(slot);
                    (body.force, body.torque) = (Vector::ZERO, NO_SPIN);
                    world.bring_in(slot);
                } else {
                    world.come_loose(slot);
                    world.shed_riders(slot);
                    world.take_out(slot);
                    world.state.end_overlaps(slot);
                }
            });
            Ok(())
        })
    }

    /// Wakes what a body may support, ends its pairs, and leaves it disabled.
    pub(super) fn take_out(&mut self, slot: Slot) {
        self.disturb_around(slot);
        self.index.forget(&mut self.state.bodies, slot);
        self.state.bodies.disable(slot);
    }

    fn bring_in(&mut self, slot: Slot) {
        self.enter(slot);
        self.disturb_around(slot);
    }

    /// Puts a body that is out of the simulation into it, awake.
    pub(super) fn enter(&mut self, slot: Slot) {
        if slot.is_static() {
            self.state.bodies.body_mut(slot).status = Status::Inert;
        } else {
            self.state.bodies.enter_awake(slot);
        }
        self.locate(slot);
    }

    /// Makes a body again from its definition, after `edit`. It comes loose if it had stuck.
    fn remake(&mut self, id: BodyId, edit: impl FnOnce(&mut BodyDef, &Traits)) -> Result<()> {
        let slot = self.state.bodies.resolve("body", id)?;
        float_mode::standard(|| {
            let old = self.state.bodies.traits(slot);
            let mut def = old.definition();
            edit(&mut def, old);
            self.check_body(&def)?;
            let traits = Traits::new(&def, old.key, Some(&old.collider))?.in_place_of(old);
            self.state.bodies.check_room(slot, traits.body_type)?;
            let shift = traits.shape_center - old.shape_center;

            let was_enabled = !self.state.bodies.body(slot).is_disabled();
            self.come_loose(slot);
            self.take_out(slot);
            let body = moved_by(self.state.bodies.body(slot), &traits, shift);
            if traits.body_type == BodyType::Static && !traits.sensor {
                self.state.end_overlaps(slot);
            }
            let new_slot = self.state.bodies.replace(slot, body, traits)?;
            self.state.follow_remade_body(slot, new_slot, shift);
            if was_enabled {
                self.bring_in(new_slot);
            }
            Ok(())
        })
    }
}

/// The state of a body that gets these traits, whose centre is `shift` from its old one in its own frame.
fn moved_by(body: &Body, traits: &Traits, shift: Vector) -> Body {
    let (mut body, arm) = (*body, body.now.rotation * shift);
    body.now.center += arm;
    body.now.velocity = (body.now.velocity + swirl(body.now.spin, arm)) * traits.linear_freedom();
    body.now.spin *= traits.angular_freedom();
    if traits.body_type != BodyType::Kinematic {
        body.target = NONE;
    }
    if !traits.is_dynamic() {
        (body.force, body.torque, body.release_fraction) = (Vector::ZERO, NO_SPIN, ZERO);
    }
    if traits.body_type == BodyType::Static {
        // No tick visits a static body, so none would clear the mark.
        (body.now, body.is_edited) = (body.now.stilled(), false);
    }
    body
}

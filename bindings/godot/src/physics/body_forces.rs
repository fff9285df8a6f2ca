//! Forces and impulses. A position is measured from the body's origin, in world axes.
//!
//! As in Godot, they do nothing to a body that is not rigid, and forces do nothing under a custom integrator.

use godot::prelude::*;

use super::Physics;
use super::api::{GodotSpin, GodotVector};
use super::convert::{Pair, finite_spin, finite_vector, moment, spin_to_godot, to_godot};
use crate::report::Result;

impl Physics {
    /// The vector, and its moment about the centre of mass.
    fn with_moment(&mut self, rid: Rid, vector: GodotVector, position: GodotVector) -> Result<Pair> {
        let (vector, position) = (finite_vector("force or impulse", vector)?, finite_vector("position", position)?);
        let center = self.masses(rid)?.center;
        Ok(Pair { linear: vector, angular: moment(position - self.motion(rid)?.pose.rotation * center, vector) })
    }

    fn kick(&mut self, rid: Rid, Pair { linear, angular }: Pair) -> Result<()> {
        let body = self.bodies.get(rid)?;
        if !body.is_rigid() || body.extras.is_muted {
            return Ok(());
        }
        if body.collider.space == 0 {
            let (motion, masses) = (body.parked, self.masses(rid)?);
            self.set_velocity(rid, to_godot(motion.velocity + linear * masses.inverse_mass))?;
            return self.set_spin(rid, spin_to_godot(motion.spin + masses.inertia.inverse_tensor() * angular));
        }
        self.settle();
        self.edit_body(rid, |body, world| {
            world.apply_impulse(body.handle, linear)?;
            world.apply_angular_impulse(body.handle, angular)
        })
    }

    /// For the next step.
    pub(super) fn push(&mut self, rid: Rid, push: Pair) -> Result<()> {
        let body = self.bodies.get_mut(rid)?;
        if !body.is_rigid() || body.params.omits_forces || body.extras.is_muted {
            return Ok(());
        }
        if body.collider.space == 0 {
            body.parked_push = body.parked_push + push;
        }
        self.edit_body(rid, |body, world| {
            world.apply_force(body.handle, push.linear)?;
            world.apply_torque(body.handle, push.angular)
        })
    }

    fn edit_constant(&mut self, rid: Rid, edit: impl FnOnce(Pair) -> Pair) -> Result<()> {
        let body = self.bodies.get_mut(rid)?;
        let new = if body.extras.is_muted { body.constant } else { edit(body.constant) };
        let is_changed = std::mem::replace(&mut body.constant, new) != new;
        let Some(space) = self.spaces.find_mut(body.collider.space).filter(|_| is_changed) else { return Ok(()) };
        space.file(body, true);
        space.world.wake(body.handle)
    }

    fn add_constant(&mut self, rid: Rid, added: Pair) -> Result<()> {
        self.edit_constant(rid, |constant| constant + added)
    }

    pub fn body_apply_central_impulse(&mut self, body: Rid, impulse: GodotVector) -> Result<()> {
        self.kick(body, Pair::linear(finite_vector("impulse", impulse)?))
    }

    pub fn body_apply_impulse(&mut self, body: Rid, impulse: GodotVector, position: GodotVector) -> Result<()> {
        let both = self.with_moment(body, impulse, position)?;
        self.kick(body, both)
    }

    pub fn body_apply_torque_impulse(&mut self, body: Rid, impulse: GodotSpin) -> Result<()> {
        self.kick(body, Pair::angular(finite_spin("impulse", impulse)?))
    }

    pub fn body_apply_central_force(&mut self, body: Rid, force: GodotVector) -> Result<()> {
        self.push(body, Pair::linear(finite_vector("force", force)?))
    }

    pub fn body_apply_force(&mut self, body: Rid, force: GodotVector, position: GodotVector) -> Result<()> {
        let both = self.with_moment(body, force, position)?;
        self.push(body, both)
    }

    pub fn body_apply_torque(&mut self, body: Rid, torque: GodotSpin) -> Result<()> {
        self.push(body, Pair::angular(finite_spin("torque", torque)?))
    }

    pub fn body_add_constant_central_force(&mut self, body: Rid, force: GodotVector) -> Result<()> {
        self.add_constant(body, Pair::linear(finite_vector("force", force)?))
    }

    pub fn body_add_constant_force(&mut self, body: Rid, force: GodotVector, position: GodotVector) -> Result<()> {
        let both = self.with_moment(body, force, position)?;
        self.add_constant(body, both)
    }

    pub fn body_add_constant_torque(&mut self, body: Rid, torque: GodotSpin) -> Result<()> {
        self.add_constant(body, Pair::angular(finite_spin("torque", torque)?))
    }

    pub fn body_set_constant_force(&mut self, body: Rid, force: GodotVector) -> Result<()> {
        let force = finite_vector("force", force)?;
        self.edit_constant(body, |constant| Pair { linear: force, ..constant })
    }

    pub fn body_set_constant_torque(&mut self, body: Rid, torque: GodotSpin) -> Result<()> {
        let torque = finite_spin("torque", torque)?;
        self.edit_constant(body, |constant| Pair { angular: torque, ..constant })
    }

    pub fn body_get_constant_force(&self, body: Rid) -> Result<GodotVector> {
        Ok(to_godot(self.bodies.get(body)?.constant.linear))
    }

    pub fn body_get_constant_torque(&self, body: Rid) -> Result<GodotSpin> {
        Ok(spin_to_godot(self.bodies.get(body)?.constant.angular))
    }

    /// What Godot's own `integrate_forces` does for a custom integrator: one Euler step of gravity and damping.
    pub fn integrate_forces(&mut self, rid: Rid) -> Result<()> {
        let (body, motion, step) = (self.bodies.get(rid)?, self.motion(rid)?, self.step_length(rid)?);
        let kept = |damp: f32| if damp * step < 1.0 { 1.0 - damp * step } else { 0.0 };
        let velocity = motion.velocity + body.field.gravity * (body.params.gravity_scale * step);
        let (velocity, spin) = (velocity * kept(body.field.linear_damp), motion.spin * kept(body.field.angular_damp));
        self.set_velocity(rid, to_godot(velocity))?;
        self.set_spin(rid, spin_to_godot(spin))
    }

    /// In seconds.
    pub fn step_length(&self, body: Rid) -> Result<f32> {
        Ok(self.spaces.get(self.space_of(body)?)?.world.settings().tick_length())
    }
}

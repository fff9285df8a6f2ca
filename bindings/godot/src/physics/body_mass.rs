//! A body's centre of mass and inertia.

use godot::prelude::*;

use super::Physics;
use super::body::Body;
use super::convert::{NO_SPIN, Rotation, Vector};
use super::dimension::Inertia;
use super::engine::{BodyView, MassOverride, MassProperties, World};
use crate::report::Result;

/// A body's mass as Godot reads it. The inverses are zero for what cannot move or turn.
pub struct Masses {
    pub inverse_mass: f32,
    /// In the body's frame, without its scale.
    pub center: Vector,
    pub inertia: Inertia,
}

impl Body {
    /// The body keeps its velocity, as in Godot, although its centre moves.
    pub(super) fn apply_mass_override(&self, world: &mut World) -> Result<()> {
        if !self.is_rigid() || !self.has_mass_override() {
            return Ok(());
        }
        let view = world.body(self.handle)?;
        let (velocity, mass_override) = (view.velocity(), self.mass_override(view.shape()));
        world.set_mass_override(self.handle, &mass_override)?;
        world.set_velocity(self.handle, velocity)
    }

    #[inline]
    pub(super) fn masses_in(&self, view: &BodyView) -> Masses {
        let given = if self.has_mass_override() { view.mass_override() } else { MassOverride::default() };
        self.masses(view.shape().mass_properties(), &given, view.rotation())
    }

    #[inline]
    fn masses(&self, own: &MassProperties, given: &MassOverride, rotation: Rotation) -> Masses {
        Masses {
            inverse_mass: if self.is_rigid() { 1.0 / self.params.mass } else { 0.0 },
            center: if self.is_rigid() { given.center.unwrap_or(own.center) } else { Vector::ZERO },
            inertia: self.inertia(own, given, rotation),
        }
    }
}

impl Physics {
    #[inline]
    pub fn masses(&mut self, rid: Rid) -> Result<Masses> {
        self.settle();
        let body = self.bodies.get_mut(rid)?;
        if let Some(space) = self.spaces.find(body.collider.space) {
            return Ok(body.masses_in(&space.world.body(body.handle)?));
        }
        body.collider.build(&mut self.shapes);
        let shape = body.assemble()?;
        Ok(body.masses(shape.mass_properties(), &body.mass_override(&shape), body.parked.pose.rotation))
    }

    pub(super) fn update_mass(&mut self, rid: Rid) -> Result<()> {
        self.edit_body(rid, |body, world| {
            world.set_mass(body.handle, body.params.mass)?;
            body.apply_mass_override(world)
        })
    }

    pub fn body_reset_mass_properties(&mut self, rid: Rid) -> Result<()> {
        let body = self.bodies.get_mut(rid)?;
        if body.has_mass_override() {
            (body.params.center, body.params.inertia) = (None, NO_SPIN);
            self.mark_stale(rid.to_u64());
        }
        Ok(())
    }
}

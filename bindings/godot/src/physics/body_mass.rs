//! A body's centre of mass and inertia.

use carom::math::Mat3;
use carom::{BodyView, MassOverride, MassProperties, Quat, Shape, Vec3, World};
use godot::classes::physics_server_3d::BodyMode;
use godot::prelude::*;

use super::Physics;
use super::body::Body;
use crate::convert::diagonal;
use crate::report::{Result, warn_once};

/// A body's mass as Godot reads it. The inverses are zero for what cannot move or turn.
pub struct Masses {
    pub inverse_mass: f32,
    /// In the body's frame, without its scale.
    pub center: Vec3,
    /// From the principal frame to the world's.
    pub axes: Quat,
    pub inverse_inertia: Vec3,
}

impl Masses {
    /// In world axes.
    #[inline]
    pub fn inverse_tensor(&self) -> Mat3 {
        tensor(self.axes, self.inverse_inertia)
    }
}

#[inline]
fn tensor(axes: Quat, moments: Vec3) -> Mat3 {
    let axes = Mat3::from_quat(axes);
    axes * Mat3::from_diagonal(moments) * axes.transpose()
}

impl Body {
    fn has_mass_override(&self) -> bool {
        self.params.center.is_some() || self.params.inertia.max_element() > 0.0
    }

    /// As in both of Godot's engines, the shapes' inertia is taken about the chosen centre.
    pub(super) fn mass_override(&self, shape: &Shape) -> MassOverride {
        let (mut result, mut own) = (MassOverride::default(), *shape.mass_properties());
        result.center = self.params.center.map(|center| self.collider.stretch * center);
        if let Some(center) = result.center.filter(|&center| center != own.center && center.length() < 1e5) {
            own = own.about(center);
            (result.inertia, result.inertia_axes) = (Some(own.moments * self.params.mass), own.axes);
        }
        let is_given = self.params.inertia.cmpgt(Vec3::ZERO);
        if is_given.any() {
            let natural = diagonal(tensor(own.axes, own.moments)) * self.params.mass;
            let moments = physical(Vec3::select(is_given, self.params.inertia, natural));
            (result.inertia, result.inertia_axes) = (Some(moments), Quat::IDENTITY);
        }
        result
    }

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
    fn masses(&self, own: &MassProperties, given: &MassOverride, rotation: Quat) -> Masses {
        let mass = self.params.mass;
        let (axes, moments) = given.inertia.map_or((own.axes, own.moments * mass), |it| (given.inertia_axes, it));
        Masses {
            inverse_mass: if self.is_rigid() { 1.0 / mass } else { 0.0 },
            center: if self.is_rigid() { given.center.unwrap_or(own.center) } else { Vec3::ZERO },
            axes: rotation * axes,
            inverse_inertia: if self.mode == BodyMode::RIGID { moments.recip() } else { Vec3::ZERO },
        }
    }
}

/// Raises the two smaller moments, if that is needed for the largest to be no more than their sum.
fn physical(moments: Vec3) -> Vec3 {
    let (largest, axis) = (moments.max_element(), moments.max_position());
    let rest = moments[(axis + 1) % 3] + moments[(axis + 2) % 3];
    if largest <= rest {
        return moments;
    }
    warn_once("an inertia with one moment above the sum of the other two is not supported; those two are raised.");
    let mut raised = moments * (largest / rest);
    raised[axis] = largest;
    raised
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
            (body.params.center, body.params.inertia) = (None, Vec3::ZERO);
            self.mark_stale(rid.to_u64());
        }
        Ok(())
    }
}

//! A body's inertia, about three axes.

use carom::math::Mat3;
use carom::{MassOverride, MassProperties, Quat, Shape, Vec3};
use godot::classes::physics_server_3d::BodyMode;
use godot::prelude::*;

use super::super::Body;
use crate::report::{Result, warn_once};
use crate::spatial::convert::to_basis;

pub type GodotTensor = Basis;

pub struct Inertia {
    /// From the principal frame to the world's.
    pub axes: Quat,
    pub inverse: Vec3,
}

impl Inertia {
    /// In world axes.
    #[inline]
    pub fn inverse_tensor(&self) -> Mat3 {
        tensor(self.axes, self.inverse)
    }

    #[inline]
    pub fn godot_tensor(&self) -> Basis {
        to_basis(self.inverse_tensor())
    }
}

/// A ball with an inertia of 1 for each kilogram, like a body with no shape in Godot.
pub fn shape_for_none() -> Result<Shape> {
    Shape::sphere(1.581_138_8)
}

#[inline]
fn tensor(axes: Quat, moments: Vec3) -> Mat3 {
    let axes = Mat3::from_quat(axes);
    axes * Mat3::from_diagonal(moments) * axes.transpose()
}

impl Body {
    #[inline]
    pub fn has_mass_override(&self) -> bool {
        self.params.center.is_some() || self.params.inertia.max_element() > 0.0
    }

    /// As in both of Godot's engines, the shapes' inertia is taken about the chosen centre.
    pub fn mass_override(&self, shape: &Shape) -> MassOverride {
        let (mut result, mut own) = (MassOverride::default(), *shape.mass_properties());
        result.center = self.params.center.map(|center| self.collider.stretch * center);
        if let Some(center) = result.center.filter(|&center| center != own.center && center.length() < 1e5) {
            own = own.about(center);
            (result.inertia, result.inertia_axes) = (Some(own.moments * self.params.mass), own.axes);
        }
        let is_given = self.params.inertia.cmpgt(Vec3::ZERO);
        if is_given.any() {
            let natural = tensor(own.axes, own.moments).diagonal() * self.params.mass;
            let moments = physical(Vec3::select(is_given, self.params.inertia, natural));
            (result.inertia, result.inertia_axes) = (Some(moments), Quat::IDENTITY);
        }
        result
    }

    #[inline]
    pub fn inertia(&self, own: &MassProperties, given: &MassOverride, rotation: Quat) -> Inertia {
        let natural = (own.axes, own.moments * self.params.mass);
        let (axes, moments) = given.inertia.map_or(natural, |moments| (given.inertia_axes, moments));
        Inertia {
            axes: rotation * axes,
            inverse: if self.mode == BodyMode::RIGID { moments.recip() } else { Vec3::ZERO },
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

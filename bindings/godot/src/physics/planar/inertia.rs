//! A body's inertia, about the one axis.

use carom::planar::math::range::MAX_POSITION;
use carom::planar::{MassOverride, MassProperties, Rot2, Shape};
use godot::classes::physics_server_2d::BodyMode;

use super::super::Body;
use crate::planar::convert::meter;
use crate::report::Result;

/// In square pixels. In Godot nothing can turn a body that has no shape and no inertia of its own, but it can be given
/// a spin. So it is not locked, but has this much for each kilogram.
const SHAPELESS_MOMENT: f32 = 1e9;

pub type GodotTensor = f32;

pub struct Inertia {
    pub inverse: f32,
}

impl Inertia {
    pub fn inverse_tensor(&self) -> f32 {
        self.inverse
    }

    #[inline]
    pub fn godot_tensor(&self) -> f32 {
        self.inverse
    }
}

pub fn shape_for_none() -> Result<Shape> {
    Shape::circle(meter() / 2.0)
}

impl Body {
    #[inline]
    pub fn has_mass_override(&self) -> bool {
        self.params.center.is_some() || self.params.inertia > 0.0 || self.parts.is_empty()
    }

    /// As in Godot, the shapes' inertia is taken about the chosen centre.
    pub fn mass_override(&self, shape: &Shape) -> MassOverride {
        let (mut result, own) = (MassOverride::default(), shape.mass_properties());
        result.center = self.params.center.map(|center| self.collider.stretch * center);
        let moved = result.center.filter(|&center| center != own.center && center.length() < MAX_POSITION);
        result.inertia = match moved {
            _ if self.params.inertia > 0.0 => Some(self.params.inertia),
            _ if self.parts.is_empty() => Some(SHAPELESS_MOMENT * self.params.mass),
            Some(center) => Some((own.moment + center.distance_squared(own.center)) * self.params.mass),
            None => None,
        };
        result
    }

    #[inline]
    pub fn inertia(&self, own: &MassProperties, given: &MassOverride, _rotation: Rot2) -> Inertia {
        let can_turn = self.mode == BodyMode::RIGID && (self.params.inertia > 0.0 || !self.parts.is_empty());
        Inertia { inverse: if can_turn { given.inertia.unwrap_or(own.moment * self.params.mass).recip() } else { 0.0 } }
    }
}

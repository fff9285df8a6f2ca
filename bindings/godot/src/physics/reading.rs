//! All that a node reads of its body after each step.

use carom::World;
use godot::prelude::*;

use super::Body;
use crate::convert::{Frame, to_basis, to_godot};

#[derive(Clone, Copy)]
pub struct Reading {
    pub transform: Transform3D,
    pub velocity: Vector3,
    pub spin: Vector3,
    pub inverse_inertia: Basis,
    pub is_asleep: bool,
    pub contact_count: i32,
}

impl Body {
    /// `world` is its space's, with its shapes settled.
    #[inline]
    pub fn reading(&self, world: &World) -> Option<Reading> {
        let view = world.body(self.handle).ok()?;
        let motion = self.motion_in(&view);
        Some(Reading {
            transform: Frame { pose: motion.pose, stretch: self.collider.stretch }.transform(),
            velocity: to_godot(motion.velocity),
            spin: to_godot(motion.spin),
            inverse_inertia: to_basis(self.masses_in(&view).inverse_tensor()),
            is_asleep: motion.is_asleep,
            contact_count: self.touches.len() as i32,
        })
    }
}

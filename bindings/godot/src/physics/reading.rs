//! All that a node reads of its body after each step.

use super::Body;
use super::api::{GodotSpin, GodotVector, Transform};
use super::convert::{Frame, spin_to_godot, to_godot};
use super::dimension::GodotTensor;
use super::engine::World;

#[derive(Clone, Copy)]
pub struct Reading {
    pub transform: Transform,
    pub velocity: GodotVector,
    pub spin: GodotSpin,
    #[allow(dead_code, reason = "only 3D nodes read it")]
    pub inverse_inertia: GodotTensor,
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
            spin: spin_to_godot(motion.spin),
            inverse_inertia: self.masses_in(&view).inertia.godot_tensor(),
            is_asleep: motion.is_asleep,
            contact_count: self.touches.len() as i32,
        })
    }
}

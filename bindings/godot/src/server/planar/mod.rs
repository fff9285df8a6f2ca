//! The signatures and structures of `PhysicsServer2D`.

mod calls;
mod space_state;

use godot::prelude::*;

use crate::bare::Method;
use crate::planar::api::MotionResult;
use crate::planar::convert::to_godot;
use crate::planar::physics::MotionOutcome;

/// A body's state has no method that 3D's lacks.
pub fn body_state_method(_name: &str) -> Option<Method> {
    None
}

pub fn write_collisions(outcome: &MotionOutcome, result: &mut MotionResult) {
    let Some(it) = outcome.collisions.first() else {
        (result.collider_id.id, result.collider_shape) = (0, 0);
        return;
    };
    (result.collision_point, result.collision_normal) = (to_godot(it.found.hit.point), to_godot(it.found.hit.normal));
    (result.collider, result.collider_id.id) = (Rid::new(it.found.id), it.found.instance);
    (result.collision_local_shape, result.collider_shape) = (it.own_shape as i32, it.found.shape as i32);
    result.collider_velocity = to_godot(it.velocities.linear);
}

//! The signatures and structures of `PhysicsServer3D`.

mod body_state;
mod calls;
mod space_state;

use godot::classes::native::{ObjectId, PhysicsServer3DExtensionMotionCollision as MotionCollision};
use godot::prelude::*;

pub use body_state::method as body_state_method;

use crate::spatial::api::MotionResult;
use crate::spatial::convert::to_godot;
use crate::spatial::physics::MotionOutcome;

pub fn write_collisions(outcome: &MotionOutcome, result: &mut MotionResult) {
    result.collision_count = outcome.collisions.len() as i32;
    for (place, it) in result.collisions.iter_mut().zip(&outcome.collisions) {
        *place = MotionCollision {
            position: to_godot(it.found.hit.point),
            normal: to_godot(it.found.hit.normal),
            collider_velocity: to_godot(it.velocities.linear),
            collider_angular_velocity: to_godot(it.velocities.angular),
            depth: it.depth,
            local_shape: it.own_shape as i32,
            collider_id: ObjectId { id: it.found.instance },
            collider: Rid::new(it.found.id),
            collider_shape: it.found.shape as i32,
        };
    }
}

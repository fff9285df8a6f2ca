//! Fills in the structures that Godot passes to queries.

use godot::classes::native::*;
use godot::prelude::*;

use super::CaromPhysicsServer3D;
use crate::convert::to_godot;
use crate::physics::{Collision, Found, MotionTest, with};
use crate::shapes::Kind;

pub fn object(instance: u64) -> Option<Gd<Object>> {
    Gd::try_from_instance_id(InstanceId::try_from_i64(instance as i64)?).ok()
}

pub fn write_ray(found: &Found, result: &mut PhysicsServer3DExtensionRayResult) {
    let hit = &found.hit;
    result.position = to_godot(hit.point);
    result.normal = if hit.started_inside { Vector3::ZERO } else { to_godot(hit.normal) };
    (result.rid, result.collider_id.id, result.shape) = (Rid::new(found.id), found.instance, found.shape as i32);
    result.face_index = hit.triangle.filter(|_| matches!(found.kind, Kind::Mesh { .. })).map_or(-1, |it| it as i32);
    if let Some(collider) = object(found.instance) {
        // SAFETY: Godot reads the pointer as soon as the query returns.
        unsafe { result.set_collider(collider) };
    }
}

pub fn write_shape(found: &Found, result: &mut PhysicsServer3DExtensionShapeResult) {
    (result.rid, result.collider_id.id, result.shape) = (Rid::new(found.id), found.instance, found.shape as i32);
    if let Some(collider) = object(found.instance) {
        // SAFETY: Godot reads the pointer as soon as the query returns.
        unsafe { result.set_collider(collider) };
    }
}

pub fn rest_info(found: &Found, velocity: carom::Vec3) -> PhysicsServer3DExtensionShapeRestInfo {
    PhysicsServer3DExtensionShapeRestInfo {
        point: to_godot(found.hit.point),
        normal: to_godot(found.hit.normal),
        rid: Rid::new(found.id),
        collider_id: ObjectId { id: found.instance },
        shape: found.shape as i32,
        linear_velocity: to_godot(velocity),
    }
}

fn collision(
    &Collision { found, own_shape, depth, velocities }: &Collision,
) -> PhysicsServer3DExtensionMotionCollision {
    PhysicsServer3DExtensionMotionCollision {
        position: to_godot(found.hit.point),
        normal: to_godot(found.hit.normal),
        collider_velocity: to_godot(velocities[0]),
        collider_angular_velocity: to_godot(velocities[1]),
        depth,
        local_shape: own_shape as i32,
        collider_id: ObjectId { id: found.instance },
        collider: Rid::new(found.id),
        collider_shape: found.shape as i32,
    }
}

impl CaromPhysicsServer3D {
    pub(super) fn test_motion(
        &self,
        body: Rid,
        test: &MotionTest,
        result: Option<&mut PhysicsServer3DExtensionMotionResult>,
    ) -> bool {
        let base = self.base();
        let excludes = |found: &Found| {
            base.body_test_motion_is_excluding_body(Rid::new(found.id))
                || base.body_test_motion_is_excluding_object(found.instance)
        };
        let outcome = with("body_test_motion", |it| it.test_motion(body, test, &excludes)).unwrap_or_default();
        if let Some(result) = result {
            (result.travel, result.remainder) = (to_godot(outcome.travel), to_godot(outcome.remainder));
            [result.collision_safe_fraction, result.collision_unsafe_fraction] = outcome.fractions;
            result.collision_depth = outcome.collisions.first().map_or(0.0, |deepest| deepest.depth);
            result.collision_count = outcome.collisions.len() as i32;
            result.collisions.iter_mut().zip(&outcome.collisions).for_each(|(place, it)| *place = collision(it));
        }
        !outcome.collisions.is_empty()
    }
}

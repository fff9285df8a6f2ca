//! Fills in the structures that Godot passes to queries.

use std::ffi::c_void;

use godot::classes::native::ObjectId;
use godot::prelude::*;

use super::api::{GodotVector, MotionResult, RayResult, RestInfo, ShapeResult};
use super::convert::{Vector, to_godot};
use super::dimension::write_collisions;
use super::extras::object_of;
use super::per_dimension;
use super::physics::{Found, MotionTest, Physics, with};

pub fn write_ray(found: &Found, result: &mut RayResult) {
    let hit = &found.hit;
    result.position = to_godot(hit.point);
    result.normal = if hit.started_inside { GodotVector::ZERO } else { to_godot(hit.normal) };
    (result.rid, result.collider_id.id, result.shape) = (Rid::new(found.id), found.instance, found.shape as i32);
    if let Some(collider) = object_of::<Object>(found.instance) {
        // SAFETY: Godot reads the pointer as soon as the query returns.
        unsafe { result.set_collider(collider) };
    }
}

/// Returns how many were written.
///
/// # Safety
/// `results` is null, or has `room` entries.
pub unsafe fn write_shapes(found: Option<Vec<Found>>, results: *mut ShapeResult, room: i32) -> i32 {
    let mut found = found.unwrap_or_default();
    found.truncate(usize::try_from(room).unwrap_or(0));
    for (index, found) in found.iter().enumerate().filter(|_| !results.is_null()) {
        // SAFETY: the index is below `room`.
        let result = unsafe { &mut *results.add(index) };
        (result.rid, result.collider_id.id, result.shape) = (Rid::new(found.id), found.instance, found.shape as i32);
        if let Some(collider) = object_of::<Object>(found.instance) {
            // SAFETY: Godot reads the pointer as soon as the query returns.
            unsafe { result.set_collider(collider) };
        }
    }
    found.len() as i32
}

/// # Safety
/// `points` has room for `room` pairs of vectors, and `count` can be written.
pub unsafe fn write_pairs(pairs: &[[Vector; 2]], points: *mut c_void, room: i32, count: *mut i32) {
    let pairs = &pairs[..pairs.len().min(usize::try_from(room).unwrap_or(0))];
    for (index, pair) in pairs.iter().enumerate() {
        // SAFETY: the index is below `room`.
        unsafe { points.cast::<[GodotVector; 2]>().add(index).write(pair.map(to_godot)) };
    }
    // SAFETY: as the caller promises.
    unsafe { count.write(pairs.len() as i32) };
}

pub fn rest_info(physics: &Physics, found: &Found) -> RestInfo {
    RestInfo {
        point: to_godot(found.hit.point),
        normal: to_godot(found.hit.normal),
        rid: Rid::new(found.id),
        collider_id: ObjectId { id: found.instance },
        shape: found.shape as i32,
        linear_velocity: to_godot(physics.velocities(found).linear),
    }
}

#[per_dimension]
impl super::CaromPhysicsServer3D {
    pub(super) fn test_motion(&self, body: Rid, test: &MotionTest, result: Option<&mut MotionResult>) -> bool {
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
            write_collisions(&outcome, result);
        }
        !outcome.collisions.is_empty()
    }
}

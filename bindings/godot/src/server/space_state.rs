//! `PhysicsDirectSpaceState3D`.

use std::ffi::c_void;

use godot::classes::native::{
    PhysicsServer3DExtensionRayResult as RayResult, PhysicsServer3DExtensionShapeRestInfo as RestInfo,
    PhysicsServer3DExtensionShapeResult as ShapeResult,
};
use godot::classes::{
    IPhysicsDirectSpaceState3DExtension, PhysicsDirectSpaceState3D, PhysicsDirectSpaceState3DExtension,
};
use godot::meta::conv::RawPtr;
use godot::prelude::*;

use super::{call, results};
use crate::convert::to_godot;
use crate::physics::{Found, Owned, Physics, RayQuery, Scope, ShapeQuery, with};
use crate::report::Result;

/// The queries of one of Carom's spaces.
#[derive(GodotClass)]
#[class(base = PhysicsDirectSpaceState3DExtension, tool, no_init)]
pub struct CaromDirectSpaceState3D {
    base: Base<PhysicsDirectSpaceState3DExtension>,
    space: Rid,
}

pub fn of(physics: &mut Physics, space: Rid) -> Result<Gd<PhysicsDirectSpaceState3D>> {
    let make = || Owned(Gd::from_init_fn(|base| CaromDirectSpaceState3D { base, space }).upcast());
    Ok(physics.spaces.get_mut(space)?.direct_state.get_or_insert_with(make).0.clone().cast())
}

impl CaromDirectSpaceState3D {
    /// `sees` is the mask, and whether bodies and areas count.
    fn ask<T>(
        &self,
        name: &str,
        sees: (u32, bool, bool),
        query: impl FnOnce(&mut Physics, &Scope) -> Result<T>,
    ) -> Option<T> {
        let ((mask, bodies, areas), base) = (sees, self.base());
        let excludes = |found: &Found| base.is_body_excluded_from_query(Rid::new(found.id));
        with(name, |it| query(it, &Scope { space: self.space, mask, bodies, areas, excludes: &excludes }))
    }
}

/// Returns how many were written.
///
/// # Safety
/// `results` is null, or has `room` entries.
unsafe fn write_shapes(found: Option<Vec<Found>>, results: *mut ShapeResult, room: i32) -> i32 {
    let mut found = found.unwrap_or_default();
    found.truncate(usize::try_from(room).unwrap_or(0));
    for (index, found) in found.iter().enumerate().filter(|_| !results.is_null()) {
        // SAFETY: the index is below `room`.
        results::write_shape(found, unsafe { &mut *results.add(index) });
    }
    found.len() as i32
}

#[godot_api]
impl IPhysicsDirectSpaceState3DExtension for CaromDirectSpaceState3D {
    unsafe fn intersect_ray_rawptr(
        &mut self,
        from: Vector3,
        to: Vector3,
        mask: u32,
        bodies: bool,
        areas: bool,
        hit_from_inside: bool,
        hit_back_faces: bool,
        pick_ray: bool,
        result: RawPtr<*mut RayResult>,
    ) -> bool {
        let query = RayQuery { from, to, hit_from_inside, hit_back_faces, pick_ray };
        let found = self.ask("intersect_ray", (mask, bodies, areas), |it, scope| it.intersect_ray(scope, &query));
        // SAFETY: Godot passes a result to fill in.
        found.flatten().map(|found| results::write_ray(&found, unsafe { &mut *result.ptr() })).is_some()
    }

    unsafe fn intersect_point_rawptr(
        &mut self,
        position: Vector3,
        mask: u32,
        bodies: bool,
        areas: bool,
        results: RawPtr<*mut ShapeResult>,
        max_results: i32,
    ) -> i32 {
        let found = self.ask("intersect_point", (mask, bodies, areas), |it, scope| it.intersect_point(scope, position));
        // SAFETY: Godot passes room for `max_results`.
        unsafe { write_shapes(found, results.ptr(), max_results) }
    }

    unsafe fn intersect_shape_rawptr(
        &mut self,
        shape: Rid,
        transform: Transform3D,
        motion: Vector3,
        margin: f32,
        mask: u32,
        bodies: bool,
        areas: bool,
        results: RawPtr<*mut ShapeResult>,
        max_results: i32,
    ) -> i32 {
        let query = ShapeQuery { shape, transform, motion, margin };
        let found = self.ask("intersect_shape", (mask, bodies, areas), |it, scope| it.intersect_shape(scope, &query));
        // SAFETY: Godot passes room for `max_results`, or null.
        unsafe { write_shapes(found, results.ptr(), max_results) }
    }

    unsafe fn cast_motion_rawptr(
        &mut self,
        shape: Rid,
        transform: Transform3D,
        motion: Vector3,
        margin: f32,
        mask: u32,
        bodies: bool,
        areas: bool,
        closest_safe: RawPtr<*mut f64>,
        closest_unsafe: RawPtr<*mut f64>,
        info: RawPtr<*mut RestInfo>,
    ) -> bool {
        let query = ShapeQuery { shape, transform, motion, margin };
        let answer = self.ask("cast_motion", (mask, bodies, areas), |it, scope| {
            let (fractions, found) = it.cast_motion(scope, &query)?;
            Ok((fractions, found.map(|found| results::rest_info(&found, it.velocities(&found)[0]))))
        });
        let Some((fractions, rest)) = answer else { return false };
        // SAFETY: the two fractions are Godot's `real_t`, whatever the signature says, and `info` may be null.
        unsafe {
            [*closest_safe.ptr().cast::<real>(), *closest_unsafe.ptr().cast::<real>()] = fractions;
            if let Some((info, rest)) = info.ptr().as_mut().zip(rest) {
                *info = rest;
            }
        }
        true
    }

    unsafe fn collide_shape_rawptr(
        &mut self,
        shape: Rid,
        transform: Transform3D,
        motion: Vector3,
        margin: f32,
        mask: u32,
        bodies: bool,
        areas: bool,
        results: RawPtr<*mut c_void>,
        max_results: i32,
        result_count: RawPtr<*mut i32>,
    ) -> bool {
        let query = ShapeQuery { shape, transform, motion, margin };
        let found = self.ask("collide_shape", (mask, bodies, areas), |it, scope| it.collide_shape(scope, &query));
        let mut found = found.unwrap_or_default();
        found.truncate(usize::try_from(max_results).unwrap_or(0));
        let (pairs, grown) = (results.ptr().cast::<[Vector3; 2]>(), if margin > 0.0 { margin } else { 0.0 });
        for (index, Found { hit, .. }) in found.iter().enumerate() {
            let own = hit.point + hit.normal * (hit.distance - grown);
            // SAFETY: Godot passes room for `max_results` pairs of points.
            unsafe { pairs.add(index).write([own, hit.point].map(to_godot)) };
        }
        // SAFETY: Godot passes a count to fill in.
        unsafe { *result_count.ptr() = found.len() as i32 };
        !found.is_empty()
    }

    unsafe fn rest_info_rawptr(
        &mut self,
        shape: Rid,
        transform: Transform3D,
        motion: Vector3,
        margin: f32,
        mask: u32,
        bodies: bool,
        areas: bool,
        info: RawPtr<*mut RestInfo>,
    ) -> bool {
        let query = ShapeQuery { shape, transform, motion, margin };
        let rest = self.ask("get_rest_info", (mask, bodies, areas), |it, scope| {
            Ok(it.rest_info(scope, &query)?.map(|found| results::rest_info(&found, it.velocities(&found)[0])))
        });
        // SAFETY: Godot passes a result to fill in.
        rest.flatten().map(|rest| unsafe { info.ptr().write(rest) }).is_some()
    }

    fn get_closest_point_to_object_volume(&self, object: Rid, point: Vector3) -> Vector3 {
        call("get_closest_point_to_object_volume", |it| it.closest_point(self.space, object, point).map(to_godot))
    }
}

//! The methods of `PhysicsDirectSpaceState3DExtension`.

use std::ffi::c_void;

use godot::classes::IPhysicsDirectSpaceState3DExtension;
use godot::meta::conv::RawPtr;
use godot::prelude::*;

use super::super::space_state::CaromDirectSpaceState3D;
use super::super::{call, results};
use crate::spatial::api::{RayResult, RestInfo, ShapeResult};
use crate::spatial::convert::to_godot;
use crate::spatial::physics::{RayQuery, ShapeQuery};
use crate::spatial::shapes::Kind;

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
        // SAFETY: Godot passes a result to fill in.
        unsafe {
            let Some(found) = self.intersect_ray((mask, bodies, areas), &query, result.ptr()) else { return false };
            let face = found.hit.triangle.filter(|_| matches!(found.kind, Kind::Mesh { .. }));
            (*result.ptr()).face_index = face.map_or(-1, |face| face as i32);
        }
        true
    }

    unsafe fn intersect_point_rawptr(
        &mut self,
        position: Vector3,
        mask: u32,
        bodies: bool,
        areas: bool,
        shapes: RawPtr<*mut ShapeResult>,
        room: i32,
    ) -> i32 {
        let found = self.ask("intersect_point", (mask, bodies, areas), |it, scope| it.intersect_point(scope, position));
        // SAFETY: Godot passes that much room.
        unsafe { results::write_shapes(found, shapes.ptr(), room) }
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
        shapes: RawPtr<*mut ShapeResult>,
        room: i32,
    ) -> i32 {
        let query = ShapeQuery { shape, transform, motion, margin };
        // SAFETY: the pointers are Godot's.
        unsafe { self.intersect_shape((mask, bodies, areas), &query, shapes.ptr(), room) }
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
        safe: RawPtr<*mut f64>,
        not_safe: RawPtr<*mut f64>,
        info: RawPtr<*mut RestInfo>,
    ) -> bool {
        let query = ShapeQuery { shape, transform, motion, margin };
        // SAFETY: the pointers are Godot's.
        unsafe { self.cast_motion((mask, bodies, areas), &query, [safe.ptr(), not_safe.ptr()], info.ptr()) }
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
        points: RawPtr<*mut c_void>,
        room: i32,
        count: RawPtr<*mut i32>,
    ) -> bool {
        let query = ShapeQuery { shape, transform, motion, margin };
        // SAFETY: the pointers are Godot's.
        unsafe { self.collide_shape((mask, bodies, areas), &query, points.ptr(), room, count.ptr()) }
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
        // SAFETY: the pointers are Godot's.
        unsafe { self.rest_info((mask, bodies, areas), &query, info.ptr()) }
    }

    fn get_closest_point_to_object_volume(&self, object: Rid, point: Vector3) -> Vector3 {
        call("get_closest_point_to_object_volume", |it| it.closest_point(self.space, object, point).map(to_godot))
    }
}

//! The methods of `PhysicsDirectSpaceState2DExtension`.

use std::ffi::c_void;

use godot::classes::{Engine, IPhysicsDirectSpaceState2DExtension};
use godot::meta::conv::RawPtr;
use godot::prelude::*;

use super::super::results;
use super::super::space_state::CaromDirectSpaceState2D;
use crate::planar::api::{RayResult, RestInfo, ShapeResult};
use crate::planar::physics::{RayQuery, ShapeQuery};

/// How many results a viewport asks for when it picks.
const PICKING_ROOM: i32 = 64;

#[godot_api]
impl IPhysicsDirectSpaceState2DExtension for CaromDirectSpaceState2D {
    unsafe fn intersect_ray_rawptr(
        &mut self,
        from: Vector2,
        to: Vector2,
        mask: u32,
        bodies: bool,
        areas: bool,
        hit_from_inside: bool,
        result: RawPtr<*mut RayResult>,
    ) -> bool {
        let query = RayQuery { from, to, hit_from_inside, hit_back_faces: true, pick_ray: false };
        // SAFETY: the pointer is Godot's.
        unsafe { self.intersect_ray((mask, bodies, areas), &query, result.ptr()) }.is_some()
    }

    unsafe fn intersect_point_rawptr(
        &mut self,
        position: Vector2,
        canvas: u64,
        mask: u32,
        bodies: bool,
        areas: bool,
        shapes: RawPtr<*mut ShapeResult>,
        room: i32,
    ) -> i32 {
        // Godot does not tell an extension that a query is a viewport's, which must pass over what is not pickable.
        let sees = (mask, bodies, areas);
        let is_pick =
            sees == (u32::MAX, true, true) && room == PICKING_ROOM && Engine::singleton().is_in_physics_frame();
        let found =
            self.ask("intersect_point", sees, |it, scope| it.intersect_canvas(scope, position, canvas, is_pick));
        // SAFETY: Godot passes that much room.
        unsafe { results::write_shapes(found, shapes.ptr(), room) }
    }

    unsafe fn intersect_shape_rawptr(
        &mut self,
        shape: Rid,
        transform: Transform2D,
        motion: Vector2,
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
        transform: Transform2D,
        motion: Vector2,
        margin: f32,
        mask: u32,
        bodies: bool,
        areas: bool,
        safe: RawPtr<*mut f64>,
        not_safe: RawPtr<*mut f64>,
    ) -> bool {
        let query = ShapeQuery { shape, transform, motion, margin };
        // SAFETY: the pointers are Godot's.
        unsafe { self.cast_motion((mask, bodies, areas), &query, [safe.ptr(), not_safe.ptr()], std::ptr::null_mut()) }
    }

    unsafe fn collide_shape_rawptr(
        &mut self,
        shape: Rid,
        transform: Transform2D,
        motion: Vector2,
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
        transform: Transform2D,
        motion: Vector2,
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
}

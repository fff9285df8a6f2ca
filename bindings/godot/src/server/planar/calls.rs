//! The methods that only `PhysicsServer2DExtension` has.

use std::ffi::c_void;

use godot::classes::IPhysicsServer2DExtension;
use godot::meta::conv::RawPtr;
use godot::prelude::*;

use super::super::calls::{forward, server};
use super::super::{CaromPhysicsServer2D, Worker, body_state, call, flush, results, space_state};
use crate::planar::api::*;
use crate::planar::physics::{self, MotionTest, ShapeQuery};

server! {
    IPhysicsServer2DExtension for CaromPhysicsServer2D;
    same {
        fn body_set_shape_as_one_way_collision(&mut self, body: Rid, shape_idx: i32, enable: bool, margin: f32);
        fn body_set_continuous_collision_detection_mode(&mut self, body: Rid, mode: CcdMode);
        fn body_get_continuous_collision_detection_mode(&self, body: Rid) -> CcdMode;
        fn joint_set_param(&mut self, joint: Rid, param: JointParam, value: f32);
        fn joint_get_param(&self, joint: Rid, param: JointParam) -> f32;
        fn joint_make_pin(&mut self, joint: Rid, anchor: Vector2, a: Rid, b: Rid);
        fn joint_make_groove(&mut self, joint: Rid, start: Vector2, end: Vector2, anchor: Vector2, a: Rid, b: Rid);
        fn joint_make_damped_spring(&mut self, joint: Rid, on_a: Vector2, on_b: Vector2, a: Rid, b: Rid);
        fn pin_joint_set_flag(&mut self, joint: Rid, flag: PinJointFlag, enabled: bool);
        fn pin_joint_get_flag(&self, joint: Rid, flag: PinJointFlag) -> bool;
        fn pin_joint_set_param(&mut self, joint: Rid, param: PinJointParam, value: f32);
        fn pin_joint_get_param(&self, joint: Rid, param: PinJointParam) -> f32;
        fn damped_spring_joint_set_param(&mut self, joint: Rid, param: DampedSpringParam, value: f32);
        fn damped_spring_joint_get_param(&self, joint: Rid, param: DampedSpringParam) -> f32;
    }
    via {
        fn segment_shape_create(&mut self) -> Rid = |it| it.shape_create(ShapeType::SEGMENT);
        fn circle_shape_create(&mut self) -> Rid = |it| it.shape_create(ShapeType::CIRCLE);
        fn rectangle_shape_create(&mut self) -> Rid = |it| it.shape_create(ShapeType::RECTANGLE);
        fn area_attach_canvas_instance_id(&mut self, area: Rid, id: u64) = |it| it.attach_canvas(area, id);
        fn area_get_canvas_instance_id(&self, area: Rid) -> u64 = |it| it.canvas_of(area);
        fn area_set_pickable(&mut self, area: Rid, pickable: bool) = |it| it.set_pickable(area, pickable);
        fn body_attach_canvas_instance_id(&mut self, body: Rid, id: u64) = |it| it.attach_canvas(body, id);
        fn body_get_canvas_instance_id(&self, body: Rid) -> u64 = |it| it.canvas_of(body);
        fn body_set_pickable(&mut self, body: Rid, pickable: bool) = |it| it.set_pickable(body, pickable);
    }
    soft {}
    whole {
        unsafe fn body_test_motion_rawptr(
            &self,
            body: Rid,
            from: Transform2D,
            motion: Vector2,
            margin: f32,
            collide_separation_ray: bool,
            recovery_as_collision: bool,
            result: RawPtr<*mut MotionResult>,
        ) -> bool {
            let test =
                MotionTest { from, motion, margin, max_collisions: 1, collide_separation_ray, recovery_as_collision };
            // SAFETY: Godot passes a result to fill in, or null.
            self.test_motion(body, &test, unsafe { result.ptr().as_mut() })
        }

        unsafe fn shape_collide_rawptr(
            &mut self,
            shape_a: Rid,
            transform_a: Transform2D,
            motion_a: Vector2,
            shape_b: Rid,
            transform_b: Transform2D,
            motion_b: Vector2,
            points: RawPtr<*mut c_void>,
            room: i32,
            count: RawPtr<*mut i32>,
        ) -> bool {
            let both = [(shape_a, transform_a, motion_a), (shape_b, transform_b, motion_b)]
                .map(|(shape, transform, motion)| ShapeQuery { shape, transform, motion, margin: 0.0 });
            let pairs = physics::with("shape_collide", |it| it.shape_collide(both)).unwrap_or_default();
            // SAFETY: Godot passes room for that many pairs of points, and a count to fill in.
            unsafe { results::write_pairs(&pairs, points.ptr(), room, count.ptr()) };
            !pairs.is_empty()
        }

        unsafe fn body_collide_shape_rawptr(
            &mut self,
            body: Rid,
            body_shape: i32,
            shape: Rid,
            transform: Transform2D,
            motion: Vector2,
            points: RawPtr<*mut c_void>,
            room: i32,
            count: RawPtr<*mut i32>,
        ) -> bool {
            let other = ShapeQuery { shape, transform, motion, margin: 0.0 };
            let pairs = physics::with("body_collide_shape", |it| it.body_collide_shape(body, body_shape, other));
            let pairs = pairs.unwrap_or_default();
            // SAFETY: Godot passes room for that many pairs of points, and a count to fill in.
            unsafe { results::write_pairs(&pairs, points.ptr(), room, count.ptr()) };
            !pairs.is_empty()
        }
    }
}

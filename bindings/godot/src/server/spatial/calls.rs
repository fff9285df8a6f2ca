//! The methods that only `PhysicsServer3DExtension` has.

use godot::classes::{IPhysicsServer3DExtension, PhysicsServer3DRenderingServerHandler};
use godot::meta::conv::RawPtr;
use godot::prelude::*;

use super::super::calls::{forward, server};
use super::super::{CaromPhysicsServer3D, Worker, body_state, call, flush, space_state};
use crate::fallback::Fallback;
use crate::spatial::api::*;
use crate::spatial::physics::{self, MotionTest};

server! {
    IPhysicsServer3DExtension for CaromPhysicsServer3D;
    same {
        fn custom_shape_create(&mut self) -> Rid;
        fn shape_set_margin(&mut self, shape: Rid, margin: f32);
        fn shape_get_margin(&self, shape: Rid) -> f32;
        fn body_set_user_flags(&mut self, body: Rid, flags: u32);
        fn body_get_user_flags(&self, body: Rid) -> u32;
        fn body_set_axis_lock(&mut self, body: Rid, axis: BodyAxis, lock: bool);
        fn body_is_axis_locked(&self, body: Rid, axis: BodyAxis) -> bool;
        fn soft_body_create(&mut self) -> Rid;
        fn joint_make_pin(&mut self, joint: Rid, a: Rid, local_a: Vector3, b: Rid, local_b: Vector3);
        fn joint_set_solver_priority(&mut self, joint: Rid, priority: i32);
        fn joint_get_solver_priority(&self, joint: Rid) -> i32;
    }
    via {
        fn sphere_shape_create(&mut self) -> Rid = |it| it.shape_create(ShapeType::SPHERE);
        fn box_shape_create(&mut self) -> Rid = |it| it.shape_create(ShapeType::BOX);
        fn cylinder_shape_create(&mut self) -> Rid = |it| it.shape_create(ShapeType::CYLINDER);
        fn heightmap_shape_create(&mut self) -> Rid = |it| it.shape_create(ShapeType::HEIGHTMAP);
        fn area_set_ray_pickable(&mut self, area: Rid, enable: bool) = |it| it.set_pickable(area, enable);
        fn body_set_enable_continuous_collision_detection(&mut self, body: Rid, enable: bool) =
            |it| it.body_set_continuous(body, enable);
        fn body_is_continuous_collision_detection_enabled(&self, body: Rid) -> bool = |it| it.body_is_continuous(body);
        fn body_set_ray_pickable(&mut self, body: Rid, enable: bool) = |it| it.set_pickable(body, enable);
        fn pin_joint_set_param(&mut self, joint: Rid, param: PinJointParam, value: f32) =
            |it| it.joint_set_param(joint, (JointType::PIN, 0, param.ord()), value);
        fn pin_joint_get_param(&self, joint: Rid, param: PinJointParam) -> f32 =
            |it| it.joint_get_param(joint, (JointType::PIN, 0, param.ord()));
        fn pin_joint_set_local_a(&mut self, joint: Rid, local_a: Vector3) =
            |it| it.pin_joint_set_local(joint, 0, local_a);
        fn pin_joint_get_local_a(&self, joint: Rid) -> Vector3 = |it| it.pin_joint_get_local(joint, 0);
        fn pin_joint_set_local_b(&mut self, joint: Rid, local_b: Vector3) =
            |it| it.pin_joint_set_local(joint, 1, local_b);
        fn pin_joint_get_local_b(&self, joint: Rid) -> Vector3 = |it| it.pin_joint_get_local(joint, 1);
        fn joint_make_hinge(&mut self, joint: Rid, a: Rid, frame_a: Transform3D, b: Rid, frame_b: Transform3D) =
            |it| it.make_joint(joint, JointType::HINGE, [(a, frame_a), (b, frame_b)]);
        fn joint_make_hinge_simple(
            &mut self, joint: Rid, a: Rid, pivot_a: Vector3, axis_a: Vector3, b: Rid, pivot_b: Vector3, axis_b: Vector3
        ) =
            |it| it.joint_make_hinge_simple(joint, [(a, pivot_a, axis_a), (b, pivot_b, axis_b)]);
        fn hinge_joint_set_param(&mut self, joint: Rid, param: HingeJointParam, value: f32) =
            |it| it.joint_set_param(joint, (JointType::HINGE, 0, param.ord()), value);
        fn hinge_joint_get_param(&self, joint: Rid, param: HingeJointParam) -> f32 =
            |it| it.joint_get_param(joint, (JointType::HINGE, 0, param.ord()));
        fn hinge_joint_set_flag(&mut self, joint: Rid, flag: HingeJointFlag, enabled: bool) =
            |it| it.joint_set_flag(joint, (JointType::HINGE, 0, flag.ord()), enabled);
        fn hinge_joint_get_flag(&self, joint: Rid, flag: HingeJointFlag) -> bool =
            |it| it.joint_get_flag(joint, (JointType::HINGE, 0, flag.ord()));
        fn joint_make_slider(&mut self, joint: Rid, a: Rid, frame_a: Transform3D, b: Rid, frame_b: Transform3D) =
            |it| it.make_joint(joint, JointType::SLIDER, [(a, frame_a), (b, frame_b)]);
        fn slider_joint_set_param(&mut self, joint: Rid, param: SliderJointParam, value: f32) =
            |it| it.joint_set_param(joint, (JointType::SLIDER, 0, param.ord()), value);
        fn slider_joint_get_param(&self, joint: Rid, param: SliderJointParam) -> f32 =
            |it| it.joint_get_param(joint, (JointType::SLIDER, 0, param.ord()));
        fn joint_make_cone_twist(&mut self, joint: Rid, a: Rid, frame_a: Transform3D, b: Rid, frame_b: Transform3D) =
            |it| it.make_joint(joint, JointType::CONE_TWIST, [(a, frame_a), (b, frame_b)]);
        fn cone_twist_joint_set_param(&mut self, joint: Rid, param: ConeTwistJointParam, value: f32) =
            |it| it.joint_set_param(joint, (JointType::CONE_TWIST, 0, param.ord()), value);
        fn cone_twist_joint_get_param(&self, joint: Rid, param: ConeTwistJointParam) -> f32 =
            |it| it.joint_get_param(joint, (JointType::CONE_TWIST, 0, param.ord()));
        fn joint_make_generic_6dof(&mut self, joint: Rid, a: Rid, frame_a: Transform3D, b: Rid, frame_b: Transform3D) =
            |it| it.make_joint(joint, JointType::TYPE_6DOF, [(a, frame_a), (b, frame_b)]);
        fn generic_6dof_joint_set_param(
            &mut self, joint: Rid, axis: Vector3Axis, param: G6dofJointAxisParam, value: f32
        ) =
            |it| it.joint_set_param(joint, (JointType::TYPE_6DOF, axis.ord(), param.ord()), value);
        fn generic_6dof_joint_get_param(&self, joint: Rid, axis: Vector3Axis, param: G6dofJointAxisParam) -> f32 =
            |it| it.joint_get_param(joint, (JointType::TYPE_6DOF, axis.ord(), param.ord()));
        fn generic_6dof_joint_set_flag(
            &mut self, joint: Rid, axis: Vector3Axis, flag: G6dofJointAxisFlag, enable: bool
        ) =
            |it| it.joint_set_flag(joint, (JointType::TYPE_6DOF, axis.ord(), flag.ord()), enable);
        fn generic_6dof_joint_get_flag(&self, joint: Rid, axis: Vector3Axis, flag: G6dofJointAxisFlag) -> bool =
            |it| it.joint_get_flag(joint, (JointType::TYPE_6DOF, axis.ord(), flag.ord()));
    }
    soft {
        fn soft_body_update_rendering_server(&mut self, Rid, Option<Gd<PhysicsServer3DRenderingServerHandler>>);
        fn soft_body_set_space(&mut self, Rid, Rid);
        fn soft_body_get_space(&self, Rid) -> Rid;
        fn soft_body_set_ray_pickable(&mut self, Rid, bool);
        fn soft_body_set_collision_layer(&mut self, Rid, u32);
        fn soft_body_get_collision_layer(&self, Rid) -> u32;
        fn soft_body_set_collision_mask(&mut self, Rid, u32);
        fn soft_body_get_collision_mask(&self, Rid) -> u32;
        fn soft_body_add_collision_exception(&mut self, Rid, Rid);
        fn soft_body_remove_collision_exception(&mut self, Rid, Rid);
        fn soft_body_get_collision_exceptions(&self, Rid) -> Array<Rid>;
        fn soft_body_set_state(&mut self, Rid, BodyState, Variant);
        fn soft_body_get_state(&self, Rid, BodyState) -> Variant;
        fn soft_body_set_transform(&mut self, Rid, Transform3D);
        fn soft_body_set_simulation_precision(&mut self, Rid, i32);
        fn soft_body_get_simulation_precision(&self, Rid) -> i32;
        fn soft_body_set_total_mass(&mut self, Rid, f32);
        fn soft_body_get_total_mass(&self, Rid) -> f32;
        fn soft_body_set_linear_stiffness(&mut self, Rid, f32);
        fn soft_body_get_linear_stiffness(&self, Rid) -> f32;
        fn soft_body_set_shrinking_factor(&mut self, Rid, f32);
        fn soft_body_get_shrinking_factor(&self, Rid) -> f32;
        fn soft_body_set_pressure_coefficient(&mut self, Rid, f32);
        fn soft_body_get_pressure_coefficient(&self, Rid) -> f32;
        fn soft_body_set_damping_coefficient(&mut self, Rid, f32);
        fn soft_body_get_damping_coefficient(&self, Rid) -> f32;
        fn soft_body_set_drag_coefficient(&mut self, Rid, f32);
        fn soft_body_get_drag_coefficient(&self, Rid) -> f32;
        fn soft_body_set_mesh(&mut self, Rid, Rid);
        fn soft_body_get_bounds(&self, Rid) -> Aabb;
        fn soft_body_move_point(&mut self, Rid, i32, Vector3);
        fn soft_body_get_point_global_position(&self, Rid, i32) -> Vector3;
        fn soft_body_remove_all_pinned_points(&mut self, Rid);
        fn soft_body_pin_point(&mut self, Rid, i32, bool);
        fn soft_body_is_point_pinned(&self, Rid, i32) -> bool;
        fn soft_body_apply_point_impulse(&mut self, Rid, i32, Vector3);
        fn soft_body_apply_point_force(&mut self, Rid, i32, Vector3);
        fn soft_body_apply_central_impulse(&mut self, Rid, Vector3);
        fn soft_body_apply_central_force(&mut self, Rid, Vector3);
    }
    whole {
        unsafe fn body_test_motion_rawptr(
            &self,
            body: Rid,
            from: Transform3D,
            motion: Vector3,
            margin: f32,
            max_collisions: i32,
            collide_separation_ray: bool,
            recovery_as_collision: bool,
            result: RawPtr<*mut MotionResult>,
        ) -> bool {
            let test =
                MotionTest { from, motion, margin, max_collisions, collide_separation_ray, recovery_as_collision };
            // SAFETY: Godot passes a result to fill in, or null.
            self.test_motion(body, &test, unsafe { result.ptr().as_mut() })
        }
    }
}

//! Every method of `PhysicsServer3DExtension`, and where it goes.

use godot::classes::native::PhysicsServer3DExtensionMotionResult;
use godot::classes::physics_server_3d::*;
use godot::classes::{
    IPhysicsServer3DExtension, PhysicsDirectBodyState3D, PhysicsDirectSpaceState3D,
    PhysicsServer3DRenderingServerHandler,
};
use godot::meta::conv::RawPtr;
use godot::prelude::*;

use super::{CaromPhysicsServer3D, Fallback, Worker, body_state, call, flush, space_state};
use crate::physics::{self, MotionTest};
use crate::settings;

macro_rules! server {
    (
        same { $(fn $same:ident(&$($a:ident)+ $(, $a_arg:ident: $a_type:ty)*) $(-> $a_out:ty)?;)* }
        via { $(fn $via:ident(&$($b:ident)+ $(, $b_arg:ident: $b_type:ty)*) $(-> $b_out:ty)? = $work:expr;)* }
        soft { $(fn $soft:ident(&$($c:ident)+ $(, $c_type:ty)*) $(-> $c_out:ty)?;)* }
    ) => {
        #[godot_api]
        impl IPhysicsServer3DExtension for CaromPhysicsServer3D {
            $(fn $same(&$($a)+ $(, $a_arg: $a_type)*) $(-> $a_out)? {
                call(stringify!($same), |it| it.$same($($a_arg),*))
            })*

            $(fn $via(&$($b)+ $(, $b_arg: $b_type)*) $(-> $b_out)? {
                call(stringify!($via), $work)
            })*

            $(fn $soft(&$($c)+ $(, _: $c_type)*) $(-> $c_out)? {
                physics::refuse_soft_bodies();
                Fallback::fallback()
            })*

            unsafe fn body_test_motion_rawptr(
                &self,
                body: Rid,
                from: Transform3D,
                motion: Vector3,
                margin: f32,
                max_collisions: i32,
                collide_separation_ray: bool,
                recovery_as_collision: bool,
                result: RawPtr<*mut PhysicsServer3DExtensionMotionResult>,
            ) -> bool {
                let test =
                    MotionTest { from, motion, margin, max_collisions, collide_separation_ray, recovery_as_collision };
                // SAFETY: Godot passes a result to fill in, or null.
                self.test_motion(body, &test, unsafe { result.ptr().as_mut() })
            }

            fn init_ext(&mut self) {
                self.worker = settings::runs_on_separate_thread().then(Worker::start).flatten();
            }

            fn step(&mut self, step: f32) {
                call("step", |it| it.ask_for_step(step));
                match &self.worker {
                    Some(worker) => worker.wake(),
                    None => physics::finish_step(),
                }
            }

            fn sync(&mut self) {
                physics::finish_step();
            }

            fn flush_queries(&mut self) {
                // Callbacks come back into the server.
                let _released = self.base_mut();
                flush::flush_active_spaces();
            }

            fn end_sync(&mut self) {
                let _released = self.base_mut();
                physics::take_out_garbage();
            }

            fn finish(&mut self) {
                self.worker = None;
                let _released = self.base_mut();
                physics::stop();
            }
        }
    };
}

server! {
    // These go to the method of `Physics` that has the same name.
    same {
        fn custom_shape_create(&mut self) -> Rid;
        fn shape_set_data(&mut self, shape: Rid, data: Variant);
        fn shape_set_custom_solver_bias(&mut self, shape: Rid, bias: f32);
        fn shape_set_margin(&mut self, shape: Rid, margin: f32);
        fn shape_get_margin(&self, shape: Rid) -> f32;
        fn shape_get_type(&self, shape: Rid) -> ShapeType;
        fn shape_get_data(&self, shape: Rid) -> Variant;
        fn shape_get_custom_solver_bias(&self, shape: Rid) -> f32;
        fn space_create(&mut self) -> Rid;
        fn space_set_active(&mut self, space: Rid, active: bool);
        fn space_is_active(&self, space: Rid) -> bool;
        fn space_set_param(&mut self, space: Rid, param: SpaceParameter, value: f32);
        fn space_get_param(&self, space: Rid, param: SpaceParameter) -> f32;
        fn space_set_debug_contacts(&mut self, space: Rid, max_contacts: i32);
        fn space_get_contacts(&self, space: Rid) -> PackedVector3Array;
        fn space_get_contact_count(&self, space: Rid) -> i32;
        fn area_create(&mut self) -> Rid;
        fn area_set_space(&mut self, area: Rid, space: Rid);
        fn area_set_param(&mut self, area: Rid, param: AreaParameter, value: Variant);
        fn area_set_transform(&mut self, area: Rid, transform: Transform3D);
        fn area_get_param(&self, area: Rid, param: AreaParameter) -> Variant;
        fn area_get_transform(&self, area: Rid) -> Transform3D;
        fn area_set_collision_layer(&mut self, area: Rid, layer: u32);
        fn area_set_collision_mask(&mut self, area: Rid, mask: u32);
        fn area_set_monitorable(&mut self, area: Rid, monitorable: bool);
        fn area_set_monitor_callback(&mut self, area: Rid, callback: Callable);
        fn area_set_area_monitor_callback(&mut self, area: Rid, callback: Callable);
        fn body_create(&mut self) -> Rid;
        fn body_set_space(&mut self, body: Rid, space: Rid);
        fn body_set_mode(&mut self, body: Rid, mode: BodyMode);
        fn body_get_mode(&self, body: Rid) -> BodyMode;
        fn body_set_collision_layer(&mut self, body: Rid, layer: u32);
        fn body_set_collision_mask(&mut self, body: Rid, mask: u32);
        fn body_set_collision_priority(&mut self, body: Rid, priority: f32);
        fn body_get_collision_priority(&self, body: Rid) -> f32;
        fn body_set_user_flags(&mut self, body: Rid, flags: u32);
        fn body_get_user_flags(&self, body: Rid) -> u32;
        fn body_set_param(&mut self, body: Rid, param: BodyParameter, value: Variant);
        fn body_get_param(&self, body: Rid, param: BodyParameter) -> Variant;
        fn body_reset_mass_properties(&mut self, body: Rid);
        fn body_set_state(&mut self, body: Rid, state: BodyState, value: Variant);
        fn body_get_state(&self, body: Rid, state: BodyState) -> Variant;
        fn body_apply_central_impulse(&mut self, body: Rid, impulse: Vector3);
        fn body_apply_impulse(&mut self, body: Rid, impulse: Vector3, position: Vector3);
        fn body_apply_torque_impulse(&mut self, body: Rid, impulse: Vector3);
        fn body_apply_central_force(&mut self, body: Rid, force: Vector3);
        fn body_apply_force(&mut self, body: Rid, force: Vector3, position: Vector3);
        fn body_apply_torque(&mut self, body: Rid, torque: Vector3);
        fn body_add_constant_central_force(&mut self, body: Rid, force: Vector3);
        fn body_add_constant_force(&mut self, body: Rid, force: Vector3, position: Vector3);
        fn body_add_constant_torque(&mut self, body: Rid, torque: Vector3);
        fn body_set_constant_force(&mut self, body: Rid, force: Vector3);
        fn body_get_constant_force(&self, body: Rid) -> Vector3;
        fn body_set_constant_torque(&mut self, body: Rid, torque: Vector3);
        fn body_get_constant_torque(&self, body: Rid) -> Vector3;
        fn body_set_axis_velocity(&mut self, body: Rid, axis_velocity: Vector3);
        fn body_set_axis_lock(&mut self, body: Rid, axis: BodyAxis, lock: bool);
        fn body_is_axis_locked(&self, body: Rid, axis: BodyAxis) -> bool;
        fn body_add_collision_exception(&mut self, body: Rid, excepted_body: Rid);
        fn body_remove_collision_exception(&mut self, body: Rid, excepted_body: Rid);
        fn body_get_collision_exceptions(&self, body: Rid) -> Array<Rid>;
        fn body_set_max_contacts_reported(&mut self, body: Rid, amount: i32);
        fn body_get_max_contacts_reported(&self, body: Rid) -> i32;
        fn body_set_omit_force_integration(&mut self, body: Rid, enable: bool);
        fn body_is_omitting_force_integration(&self, body: Rid) -> bool;
        fn body_set_state_sync_callback(&mut self, body: Rid, callable: Callable);
        fn body_set_force_integration_callback(&mut self, body: Rid, callable: Callable, userdata: Variant);
        fn soft_body_create(&mut self) -> Rid;
        fn joint_create(&mut self) -> Rid;
        fn joint_clear(&mut self, joint: Rid);
        fn joint_make_pin(&mut self, joint: Rid, a: Rid, local_a: Vector3, b: Rid, local_b: Vector3);
        fn joint_get_type(&self, joint: Rid) -> JointType;
        fn joint_set_solver_priority(&mut self, joint: Rid, priority: i32);
        fn joint_get_solver_priority(&self, joint: Rid) -> i32;
        fn free_rid(&mut self, rid: Rid);
        fn set_active(&mut self, active: bool);
        fn get_process_info(&mut self, process_info: ProcessInfo) -> i32;
    }
    via {
        fn world_boundary_shape_create(&mut self) -> Rid = |it| it.shape_create(ShapeType::WORLD_BOUNDARY);
        fn separation_ray_shape_create(&mut self) -> Rid = |it| it.shape_create(ShapeType::SEPARATION_RAY);
        fn sphere_shape_create(&mut self) -> Rid = |it| it.shape_create(ShapeType::SPHERE);
        fn box_shape_create(&mut self) -> Rid = |it| it.shape_create(ShapeType::BOX);
        fn capsule_shape_create(&mut self) -> Rid = |it| it.shape_create(ShapeType::CAPSULE);
        fn cylinder_shape_create(&mut self) -> Rid = |it| it.shape_create(ShapeType::CYLINDER);
        fn convex_polygon_shape_create(&mut self) -> Rid = |it| it.shape_create(ShapeType::CONVEX_POLYGON);
        fn concave_polygon_shape_create(&mut self) -> Rid = |it| it.shape_create(ShapeType::CONCAVE_POLYGON);
        fn heightmap_shape_create(&mut self) -> Rid = |it| it.shape_create(ShapeType::HEIGHTMAP);
        fn space_get_direct_state(&mut self, space: Rid) -> Option<Gd<PhysicsDirectSpaceState3D>> =
            |it| space_state::of(it, space).map(Some);
        fn area_get_space(&self, area: Rid) -> Rid = |it| it.space_of(area);
        fn area_add_shape(&mut self, area: Rid, shape: Rid, transform: Transform3D, disabled: bool) =
            |it| it.add_shape(area, shape, transform, disabled);
        fn area_set_shape(&mut self, area: Rid, shape_idx: i32, shape: Rid) = |it| it.set_shape(area, shape_idx, shape);
        fn area_set_shape_transform(&mut self, area: Rid, shape_idx: i32, transform: Transform3D) =
            |it| it.set_shape_transform(area, shape_idx, transform);
        fn area_set_shape_disabled(&mut self, area: Rid, shape_idx: i32, disabled: bool) =
            |it| it.set_shape_disabled(area, shape_idx, disabled);
        fn area_get_shape_count(&self, area: Rid) -> i32 = |it| it.shape_count(area);
        fn area_get_shape(&self, area: Rid, shape_idx: i32) -> Rid = |it| it.shape_at(area, shape_idx);
        fn area_get_shape_transform(&self, area: Rid, shape_idx: i32) -> Transform3D =
            |it| it.shape_transform(area, shape_idx);
        fn area_remove_shape(&mut self, area: Rid, shape_idx: i32) = |it| it.remove_shape(area, shape_idx);
        fn area_clear_shapes(&mut self, area: Rid) = |it| it.clear_shapes(area);
        fn area_attach_object_instance_id(&mut self, area: Rid, id: u64) = |it| it.attach_instance(area, id);
        fn area_get_object_instance_id(&self, area: Rid) -> u64 = |it| it.instance_of(area);
        fn area_get_collision_layer(&self, area: Rid) -> u32 = |it| it.layer_of(area);
        fn area_get_collision_mask(&self, area: Rid) -> u32 = |it| it.mask_of(area);
        fn area_set_ray_pickable(&mut self, area: Rid, enable: bool) = |it| it.set_ray_pickable(area, enable);
        fn body_get_space(&self, body: Rid) -> Rid = |it| it.space_of(body);
        fn body_add_shape(&mut self, body: Rid, shape: Rid, transform: Transform3D, disabled: bool) =
            |it| it.add_shape(body, shape, transform, disabled);
        fn body_set_shape(&mut self, body: Rid, shape_idx: i32, shape: Rid) = |it| it.set_shape(body, shape_idx, shape);
        fn body_set_shape_transform(&mut self, body: Rid, shape_idx: i32, transform: Transform3D) =
            |it| it.set_shape_transform(body, shape_idx, transform);
        fn body_set_shape_disabled(&mut self, body: Rid, shape_idx: i32, disabled: bool) =
            |it| it.set_shape_disabled(body, shape_idx, disabled);
        fn body_get_shape_count(&self, body: Rid) -> i32 = |it| it.shape_count(body);
        fn body_get_shape(&self, body: Rid, shape_idx: i32) -> Rid = |it| it.shape_at(body, shape_idx);
        fn body_get_shape_transform(&self, body: Rid, shape_idx: i32) -> Transform3D =
            |it| it.shape_transform(body, shape_idx);
        fn body_remove_shape(&mut self, body: Rid, shape_idx: i32) = |it| it.remove_shape(body, shape_idx);
        fn body_clear_shapes(&mut self, body: Rid) = |it| it.clear_shapes(body);
        fn body_attach_object_instance_id(&mut self, body: Rid, id: u64) = |it| it.attach_instance(body, id);
        fn body_get_object_instance_id(&self, body: Rid) -> u64 = |it| it.instance_of(body);
        fn body_set_enable_continuous_collision_detection(&mut self, body: Rid, enable: bool) =
            |it| it.body_set_continuous(body, enable);
        fn body_is_continuous_collision_detection_enabled(&self, body: Rid) -> bool = |it| it.body_is_continuous(body);
        fn body_get_collision_layer(&self, body: Rid) -> u32 = |it| it.layer_of(body);
        fn body_get_collision_mask(&self, body: Rid) -> u32 = |it| it.mask_of(body);
        fn body_set_contacts_reported_depth_threshold(&mut self, body: Rid, threshold: f32) =
            |it| it.body_set_depth_threshold(body, threshold);
        fn body_get_contacts_reported_depth_threshold(&self, body: Rid) -> f32 = |it| it.body_get_depth_threshold(body);
        fn body_set_ray_pickable(&mut self, body: Rid, enable: bool) = |it| it.set_ray_pickable(body, enable);
        fn body_get_direct_state(&mut self, body: Rid) -> Option<Gd<PhysicsDirectBodyState3D>> =
            |it| Ok(body_state::of(it, body));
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
        fn joint_disable_collisions_between_bodies(&mut self, joint: Rid, disable: bool) =
            |it| it.joint_disable_collisions(joint, disable);
        fn joint_is_disabled_collisions_between_bodies(&self, joint: Rid) -> bool =
            |it| it.joint_disables_collisions(joint);
        fn is_flushing_queries(&self) -> bool = |it| Ok(it.is_flushing);
    }
    // These only warn that soft bodies are not supported.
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
}

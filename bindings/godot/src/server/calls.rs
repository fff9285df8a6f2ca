//! The methods that both servers have, and where they go. Each dimension adds its own.

/// Those in `same` go to the method of `Physics` that has the same name, and those in `via` to a closure. Those in
/// `soft` only warn that soft bodies are not supported.
macro_rules! forward {
    (
        $interface:ident for $class:ident;
        same { $(fn $same:ident(&$($a:ident)+ $(, $a_arg:ident: $a_type:ty)*) $(-> $a_out:ty)?;)* }
        via { $(fn $via:ident(&$($b:ident)+ $(, $b_arg:ident: $b_type:ty)*) $(-> $b_out:ty)? = $work:expr;)* }
        soft { $(fn $soft:ident(&$($c:ident)+ $(, $c_type:ty)*) $(-> $c_out:ty)?;)* }
        whole { $($whole:tt)* }
    ) => {
        #[godot_api]
        impl $interface for $class {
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

            $($whole)*

            fn init_ext(&mut self) {
                self.worker = physics::project::runs_on_separate_thread().then(Worker::start).flatten();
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

macro_rules! server {
    ($interface:ident for $class:ident; same { $($same:tt)* } via { $($via:tt)* } $($rest:tt)*) => {
        forward! { $interface for $class; same {
            fn shape_set_data(&mut self, shape: Rid, data: Variant);
            fn shape_set_custom_solver_bias(&mut self, shape: Rid, bias: f32);
            fn shape_get_type(&self, shape: Rid) -> ShapeType;
            fn shape_get_data(&self, shape: Rid) -> Variant;
            fn shape_get_custom_solver_bias(&self, shape: Rid) -> f32;
            fn space_create(&mut self) -> Rid;
            fn space_set_active(&mut self, space: Rid, active: bool);
            fn space_is_active(&self, space: Rid) -> bool;
            fn space_set_param(&mut self, space: Rid, param: SpaceParameter, value: f32);
            fn space_get_param(&self, space: Rid, param: SpaceParameter) -> f32;
            fn space_set_debug_contacts(&mut self, space: Rid, max_contacts: i32);
            fn space_get_contacts(&self, space: Rid) -> PackedVectors;
            fn space_get_contact_count(&self, space: Rid) -> i32;
            fn area_create(&mut self) -> Rid;
            fn area_set_space(&mut self, area: Rid, space: Rid);
            fn area_set_param(&mut self, area: Rid, param: AreaParameter, value: Variant);
            fn area_set_transform(&mut self, area: Rid, transform: Transform);
            fn area_get_param(&self, area: Rid, param: AreaParameter) -> Variant;
            fn area_get_transform(&self, area: Rid) -> Transform;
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
            fn body_set_param(&mut self, body: Rid, param: BodyParameter, value: Variant);
            fn body_get_param(&self, body: Rid, param: BodyParameter) -> Variant;
            fn body_reset_mass_properties(&mut self, body: Rid);
            fn body_set_state(&mut self, body: Rid, state: BodyState, value: Variant);
            fn body_get_state(&self, body: Rid, state: BodyState) -> Variant;
            fn body_apply_central_impulse(&mut self, body: Rid, impulse: GodotVector);
            fn body_apply_impulse(&mut self, body: Rid, impulse: GodotVector, position: GodotVector);
            fn body_apply_torque_impulse(&mut self, body: Rid, impulse: GodotSpin);
            fn body_apply_central_force(&mut self, body: Rid, force: GodotVector);
            fn body_apply_force(&mut self, body: Rid, force: GodotVector, position: GodotVector);
            fn body_apply_torque(&mut self, body: Rid, torque: GodotSpin);
            fn body_add_constant_central_force(&mut self, body: Rid, force: GodotVector);
            fn body_add_constant_force(&mut self, body: Rid, force: GodotVector, position: GodotVector);
            fn body_add_constant_torque(&mut self, body: Rid, torque: GodotSpin);
            fn body_set_constant_force(&mut self, body: Rid, force: GodotVector);
            fn body_get_constant_force(&self, body: Rid) -> GodotVector;
            fn body_set_constant_torque(&mut self, body: Rid, torque: GodotSpin);
            fn body_get_constant_torque(&self, body: Rid) -> GodotSpin;
            fn body_set_axis_velocity(&mut self, body: Rid, axis_velocity: GodotVector);
            fn body_add_collision_exception(&mut self, body: Rid, excepted_body: Rid);
            fn body_remove_collision_exception(&mut self, body: Rid, excepted_body: Rid);
            fn body_get_collision_exceptions(&self, body: Rid) -> Array<Rid>;
            fn body_set_max_contacts_reported(&mut self, body: Rid, amount: i32);
            fn body_get_max_contacts_reported(&self, body: Rid) -> i32;
            fn body_set_omit_force_integration(&mut self, body: Rid, enable: bool);
            fn body_is_omitting_force_integration(&self, body: Rid) -> bool;
            fn body_set_state_sync_callback(&mut self, body: Rid, callable: Callable);
            fn body_set_force_integration_callback(&mut self, body: Rid, callable: Callable, userdata: Variant);
            fn joint_create(&mut self) -> Rid;
            fn joint_clear(&mut self, joint: Rid);
            fn joint_get_type(&self, joint: Rid) -> JointType;
            fn free_rid(&mut self, rid: Rid);
            fn set_active(&mut self, active: bool);
            fn get_process_info(&mut self, process_info: ProcessInfo) -> i32;
            $($same)*
        } via {
            fn world_boundary_shape_create(&mut self) -> Rid = |it| it.shape_create(ShapeType::WORLD_BOUNDARY);
            fn separation_ray_shape_create(&mut self) -> Rid = |it| it.shape_create(ShapeType::SEPARATION_RAY);
            fn capsule_shape_create(&mut self) -> Rid = |it| it.shape_create(ShapeType::CAPSULE);
            fn convex_polygon_shape_create(&mut self) -> Rid = |it| it.shape_create(ShapeType::CONVEX_POLYGON);
            fn concave_polygon_shape_create(&mut self) -> Rid = |it| it.shape_create(ShapeType::CONCAVE_POLYGON);
            fn space_get_direct_state(&mut self, space: Rid) -> Option<Gd<DirectSpaceState>> =
                |it| space_state::of(it, space).map(Some);
            fn area_get_space(&self, area: Rid) -> Rid = |it| it.space_of(area);
            fn area_add_shape(&mut self, area: Rid, shape: Rid, transform: Transform, disabled: bool) =
                |it| it.add_shape(area, shape, transform, disabled);
            fn area_set_shape(&mut self, area: Rid, shape_idx: i32, shape: Rid) = |it| it.set_shape(area, shape_idx, shape);
            fn area_set_shape_transform(&mut self, area: Rid, shape_idx: i32, transform: Transform) =
                |it| it.set_shape_transform(area, shape_idx, transform);
            fn area_set_shape_disabled(&mut self, area: Rid, shape_idx: i32, disabled: bool) =
                |it| it.set_shape_disabled(area, shape_idx, disabled);
            fn area_get_shape_count(&self, area: Rid) -> i32 = |it| it.shape_count(area);
            fn area_get_shape(&self, area: Rid, shape_idx: i32) -> Rid = |it| it.shape_at(area, shape_idx);
            fn area_get_shape_transform(&self, area: Rid, shape_idx: i32) -> Transform =
                |it| it.shape_transform(area, shape_idx);
            fn area_remove_shape(&mut self, area: Rid, shape_idx: i32) = |it| it.remove_shape(area, shape_idx);
            fn area_clear_shapes(&mut self, area: Rid) = |it| it.clear_shapes(area);
            fn area_attach_object_instance_id(&mut self, area: Rid, id: u64) = |it| it.attach_instance(area, id);
            fn area_get_object_instance_id(&self, area: Rid) -> u64 = |it| it.instance_of(area);
            fn area_get_collision_layer(&self, area: Rid) -> u32 = |it| it.layer_of(area);
            fn area_get_collision_mask(&self, area: Rid) -> u32 = |it| it.mask_of(area);
            fn body_get_space(&self, body: Rid) -> Rid = |it| it.space_of(body);
            fn body_add_shape(&mut self, body: Rid, shape: Rid, transform: Transform, disabled: bool) =
                |it| it.add_shape(body, shape, transform, disabled);
            fn body_set_shape(&mut self, body: Rid, shape_idx: i32, shape: Rid) = |it| it.set_shape(body, shape_idx, shape);
            fn body_set_shape_transform(&mut self, body: Rid, shape_idx: i32, transform: Transform) =
                |it| it.set_shape_transform(body, shape_idx, transform);
            fn body_set_shape_disabled(&mut self, body: Rid, shape_idx: i32, disabled: bool) =
                |it| it.set_shape_disabled(body, shape_idx, disabled);
            fn body_get_shape_count(&self, body: Rid) -> i32 = |it| it.shape_count(body);
            fn body_get_shape(&self, body: Rid, shape_idx: i32) -> Rid = |it| it.shape_at(body, shape_idx);
            fn body_get_shape_transform(&self, body: Rid, shape_idx: i32) -> Transform =
                |it| it.shape_transform(body, shape_idx);
            fn body_remove_shape(&mut self, body: Rid, shape_idx: i32) = |it| it.remove_shape(body, shape_idx);
            fn body_clear_shapes(&mut self, body: Rid) = |it| it.clear_shapes(body);
            fn body_attach_object_instance_id(&mut self, body: Rid, id: u64) = |it| it.attach_instance(body, id);
            fn body_get_object_instance_id(&self, body: Rid) -> u64 = |it| it.instance_of(body);
            fn body_get_collision_layer(&self, body: Rid) -> u32 = |it| it.layer_of(body);
            fn body_get_collision_mask(&self, body: Rid) -> u32 = |it| it.mask_of(body);
            fn body_set_contacts_reported_depth_threshold(&mut self, body: Rid, threshold: f32) =
                |it| it.body_set_depth_threshold(body, threshold);
            fn body_get_contacts_reported_depth_threshold(&self, body: Rid) -> f32 = |it| it.body_get_depth_threshold(body);
            fn body_get_direct_state(&mut self, body: Rid) -> Option<Gd<DirectBodyState>> =
                |it| Ok(body_state::of(it, body));
            fn joint_disable_collisions_between_bodies(&mut self, joint: Rid, disable: bool) =
                |it| it.joint_disable_collisions(joint, disable);
            fn joint_is_disabled_collisions_between_bodies(&self, joint: Rid) -> bool =
                |it| it.joint_disables_collisions(joint);
            fn is_flushing_queries(&self) -> bool = |it| Ok(it.is_flushing);
            $($via)*
        } $($rest)* }
    };
}

pub(super) use {forward, server};

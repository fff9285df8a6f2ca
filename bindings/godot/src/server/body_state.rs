//! `PhysicsDirectBodyState3D`.

use carom::math::Mat3;
use godot::classes::{IPhysicsDirectBodyState3DExtension, PhysicsDirectBodyState3D, PhysicsDirectSpaceState3D};
use godot::prelude::*;

use super::{call, results, space_state};
use crate::convert::{to_basis, to_carom, to_godot};
use crate::physics::{Body, Owned, Physics, with};

/// The state of one of Carom's bodies.
#[derive(GodotClass)]
#[class(base = PhysicsDirectBodyState3DExtension, tool, no_init)]
pub struct CaromDirectBodyState3D {
    body: Rid,
}

/// A body's state, which is made on first use and freed with it.
pub fn held_by(body: &mut Body) -> &Variant {
    let rid = Rid::new(body.collider.id);
    let make = || {
        let state = Gd::from_object(CaromDirectBodyState3D { body: rid }).upcast::<Object>();
        (Owned(state.clone()), state.to_variant())
    };
    &body.direct_state.get_or_insert_with(make).1
}

/// As in Godot, it is no error to ask for that of a body that is gone, or in no space: characters ask for their floor's.
pub fn of(physics: &mut Physics, body: Rid) -> Option<Gd<PhysicsDirectBodyState3D>> {
    held_by(physics.bodies.find_mut(body.to_u64()).filter(|body| body.collider.space != 0)?).try_to().ok()
}

macro_rules! body_state {
    ($it:ident, $body:ident; $(fn $name:ident(&$($own:ident)+ $(, $arg:ident: $kind:ty)*) $(-> $out:ty)? = $work:expr;)*) => {
        #[godot_api]
        impl IPhysicsDirectBodyState3DExtension for CaromDirectBodyState3D {
            $(fn $name(&$($own)+ $(, $arg: $kind)*) $(-> $out)? {
                let $body = last!($($own)+).body;
                call(stringify!($name), |$it| $work)
            })*

            fn get_contact_collider_object(&self, index: i32) -> Option<Gd<Object>> {
                with("get_contact_collider_object", |it| it.contact(self.body, index))
                    .and_then(|touch| results::object(touch.other_instance))
            }

            fn get_space_state(&mut self) -> Gd<PhysicsDirectSpaceState3D> {
                with("get_space_state", |it| space_state::of(it, it.space_of(self.body)?))
                    .unwrap_or_else(space_state::of_no_space)
            }
        }
    };
}

/// Picks `self` out of `self` or `mut self`.
macro_rules! last {
    ($only:ident) => {
        $only
    };
    ($first:ident $second:ident) => {
        $second
    };
}

body_state! {
    it, body;
    fn get_transform(&self) -> Transform3D = it.transform(body);
    fn get_linear_velocity(&self) -> Vector3 = Ok(to_godot(it.motion(body)?.velocity));
    fn get_angular_velocity(&self) -> Vector3 = Ok(to_godot(it.motion(body)?.spin));
    fn get_inverse_inertia_tensor(&self) -> Basis = Ok(to_basis(it.masses(body)?.inverse_tensor()));
    fn is_sleeping(&self) -> bool = Ok(it.motion(body)?.is_asleep);
    fn get_contact_count(&self) -> i32 = Ok(it.bodies.get(body)?.touches.len() as i32);

    fn get_total_gravity(&self) -> Vector3 =
        it.bodies.get(body).map(|body| to_godot(body.field.gravity * body.params.gravity_scale));
    fn get_total_linear_damp(&self) -> f32 = Ok(it.bodies.get(body)?.field.linear_damp);
    fn get_total_angular_damp(&self) -> f32 = Ok(it.bodies.get(body)?.field.angular_damp);
    fn get_center_of_mass(&self) -> Vector3 = Ok(to_godot(it.motion(body)?.pose.rotation * it.masses(body)?.center));
    fn get_center_of_mass_local(&self) -> Vector3 = it.local_center(body).map(to_godot);
    fn get_principal_inertia_axes(&self) -> Basis = Ok(to_basis(Mat3::from_quat(it.masses(body)?.axes)));
    fn get_inverse_mass(&self) -> f32 = Ok(it.masses(body)?.inverse_mass);
    fn get_inverse_inertia(&self) -> Vector3 = Ok(to_godot(it.masses(body)?.inverse_inertia));
    fn get_velocity_at_local_position(&self, position: Vector3) -> Vector3 =
        it.motion(body).map(|motion| to_godot(motion.velocity_at(motion.pose.position + to_carom(position))));
    fn get_step(&self) -> f32 = it.step_length(body);

    fn set_transform(&mut self, transform: Transform3D) = it.set_transform(body, transform);
    fn set_linear_velocity(&mut self, velocity: Vector3) = it.set_velocity(body, 0, velocity);
    fn set_angular_velocity(&mut self, velocity: Vector3) = it.set_velocity(body, 1, velocity);
    fn set_sleep_state(&mut self, is_asleep: bool) = it.set_sleeping(body, is_asleep);
    fn integrate_forces(&mut self) = it.integrate_forces(body);

    fn apply_central_impulse(&mut self, impulse: Vector3) = it.body_apply_central_impulse(body, impulse);
    fn apply_impulse(&mut self, impulse: Vector3, position: Vector3) = it.body_apply_impulse(body, impulse, position);
    fn apply_torque_impulse(&mut self, impulse: Vector3) = it.body_apply_torque_impulse(body, impulse);
    fn apply_central_force(&mut self, force: Vector3) = it.body_apply_central_force(body, force);
    fn apply_force(&mut self, force: Vector3, position: Vector3) = it.body_apply_force(body, force, position);
    fn apply_torque(&mut self, torque: Vector3) = it.body_apply_torque(body, torque);
    fn add_constant_central_force(&mut self, force: Vector3) = it.body_add_constant_central_force(body, force);
    fn add_constant_force(&mut self, force: Vector3, at: Vector3) = it.body_add_constant_force(body, force, at);
    fn add_constant_torque(&mut self, torque: Vector3) = it.body_add_constant_torque(body, torque);
    fn set_constant_force(&mut self, force: Vector3) = it.body_set_constant_force(body, force);
    fn get_constant_force(&self) -> Vector3 = it.body_get_constant_force(body);
    fn set_constant_torque(&mut self, torque: Vector3) = it.body_set_constant_torque(body, torque);
    fn get_constant_torque(&self) -> Vector3 = it.body_get_constant_torque(body);

    fn set_collision_layer(&mut self, layer: u32) = it.body_set_collision_layer(body, layer);
    fn get_collision_layer(&self) -> u32 = it.layer_of(body);
    fn set_collision_mask(&mut self, mask: u32) = it.body_set_collision_mask(body, mask);
    fn get_collision_mask(&self) -> u32 = it.mask_of(body);

    fn get_contact_local_position(&self, index: i32) -> Vector3 = Ok(to_godot(it.contact(body, index)?.position));
    fn get_contact_local_normal(&self, index: i32) -> Vector3 = Ok(to_godot(it.contact(body, index)?.normal));
    fn get_contact_impulse(&self, index: i32) -> Vector3 = Ok(to_godot(it.contact(body, index)?.impulse));
    fn get_contact_local_shape(&self, index: i32) -> i32 = Ok(it.contact(body, index)?.shape as i32);
    fn get_contact_local_velocity_at_position(&self, index: i32) -> Vector3 =
        Ok(to_godot(it.contact(body, index)?.velocity));
    fn get_contact_collider(&self, index: i32) -> Rid = Ok(Rid::new(it.contact(body, index)?.other));
    fn get_contact_collider_id(&self, index: i32) -> u64 = Ok(it.contact(body, index)?.other_instance);
    fn get_contact_collider_shape(&self, index: i32) -> i32 = Ok(it.contact(body, index)?.other_shape as i32);
    fn get_contact_collider_position(&self, index: i32) -> Vector3 =
        Ok(to_godot(it.contact(body, index)?.other_position));
    fn get_contact_collider_velocity_at_position(&self, index: i32) -> Vector3 =
        Ok(to_godot(it.contact(body, index)?.other_velocity));
}

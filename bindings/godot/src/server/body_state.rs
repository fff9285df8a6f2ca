//! A body's direct state.

use std::sync::Arc;

use godot::prelude::*;
use godot::sys;

use super::api::{DirectBodyState, DirectSpaceState, GodotSpin, GodotVector, Transform};
use super::convert::{spin_to_godot, to_carom, to_godot};
use super::extras::object_of;
use super::physics::{Body, Owned, Physics};
use super::{call, dimension, news, per_dimension, space_state};
use crate::bare::{BareClass, Method, answer, next_argument};

#[per_dimension]
pub static CLASS: BareClass = BareClass {
    name: "CaromDirectBodyState3D",
    parent: "PhysicsDirectBodyState3DExtension",
    method: |name| method(name).or_else(|| dimension::body_state_method(name)),
};

/// A body's state, which is made on first use and freed with it.
pub fn held_by(body: &mut Body) -> &Variant {
    if body.direct_state.is_none() {
        let state = CLASS.instantiate(Rid::new(body.collider.id));
        Arc::make_mut(&mut body.hooks).state = state.to_variant();
        body.direct_state = Some(Owned(state));
    }
    &body.hooks.state
}

/// As in Godot, it is no error to ask for that of a body that is gone, or in no space: characters ask for their
/// floor's.
pub fn of(physics: &mut Physics, body: Rid) -> Option<Gd<DirectBodyState>> {
    held_by(physics.bodies.find_mut(body.to_u64()).filter(|body| body.collider.space != 0)?).try_to().ok()
}

/// Each signature must be the one in Godot's parent class. A name in brackets is the field of a
/// `Reading` that has the answer.
macro_rules! methods {
    ($it:ident, $body:ident; $($([$field:ident])? fn $name:ident($($arg:ident: $kind:ty),*) $(-> $out:ty)? = $work:expr;)*) => {
        $(
            #[allow(unused_mut, unused_variables, unused_parens, reason = "it depends on the signature")]
            unsafe extern "C" fn $name(
                instance: sys::GDExtensionClassInstancePtr,
                mut arguments: *const sys::GDExtensionConstTypePtr,
                result: sys::GDExtensionTypePtr,
            ) {
                // SAFETY: Godot calls it as the virtual method of this name, which has this signature.
                unsafe {
                    $(let $arg: $kind = next_argument(&mut arguments);)*
                    answer::<($($out)?)>(instance, result, |$body| {
                        $(if let Some(reading) = news::known($body) {
                            return reading.$field;
                        })?
                        call(stringify!($name), |$it| $work)
                    });
                }
            }
        )*

        pub fn method(name: &str) -> Option<Method> {
            match name {
                $(stringify!($name) => Some($name),)*
                _ => None,
            }
        }
    };
}

#[allow(unused_imports, reason = "only 3D has more methods")]
pub(super) use methods;

methods! {
    it, body;
    [transform] fn get_transform() -> Transform = it.transform(body);
    [velocity] fn get_linear_velocity() -> GodotVector = Ok(to_godot(it.motion(body)?.velocity));
    [spin] fn get_angular_velocity() -> GodotSpin = Ok(spin_to_godot(it.motion(body)?.spin));
    [is_asleep] fn is_sleeping() -> bool = Ok(it.motion(body)?.is_asleep);
    [contact_count] fn get_contact_count() -> i32 = Ok(it.bodies.get(body)?.touches.len() as i32);

    fn get_total_gravity() -> GodotVector =
        it.bodies.get(body).map(|body| to_godot(body.field.gravity * body.params.gravity_scale));
    fn get_total_linear_damp() -> f32 = Ok(it.bodies.get(body)?.field.linear_damp);
    fn get_total_angular_damp() -> f32 = Ok(it.bodies.get(body)?.field.angular_damp);
    fn get_center_of_mass() -> GodotVector = Ok(to_godot(it.motion(body)?.pose.rotation * it.masses(body)?.center));
    fn get_center_of_mass_local() -> GodotVector = it.local_center(body).map(to_godot);
    fn get_inverse_mass() -> f32 = Ok(it.masses(body)?.inverse_mass);
    fn get_inverse_inertia() -> GodotSpin = Ok(spin_to_godot(it.masses(body)?.inertia.inverse));
    fn get_velocity_at_local_position(position: GodotVector) -> GodotVector =
        it.motion(body).map(|motion| to_godot(motion.velocity_at(motion.pose.position + to_carom(position))));
    fn get_step() -> f32 = it.step_length(body);
    fn get_space_state() -> Option<Gd<DirectSpaceState>> = space_state::of(it, it.space_of(body)?).map(Some);

    fn set_transform(transform: Transform) = it.set_transform(body, transform);
    fn set_linear_velocity(velocity: GodotVector) = it.set_velocity(body, velocity);
    fn set_angular_velocity(velocity: GodotSpin) = it.set_spin(body, velocity);
    fn set_sleep_state(is_asleep: bool) = it.set_sleeping(body, is_asleep);
    fn integrate_forces() = it.integrate_forces(body);

    fn apply_central_impulse(impulse: GodotVector) = it.body_apply_central_impulse(body, impulse);
    fn apply_impulse(impulse: GodotVector, position: GodotVector) = it.body_apply_impulse(body, impulse, position);
    fn apply_torque_impulse(impulse: GodotSpin) = it.body_apply_torque_impulse(body, impulse);
    fn apply_central_force(force: GodotVector) = it.body_apply_central_force(body, force);
    fn apply_force(force: GodotVector, position: GodotVector) = it.body_apply_force(body, force, position);
    fn apply_torque(torque: GodotSpin) = it.body_apply_torque(body, torque);
    fn add_constant_central_force(force: GodotVector) = it.body_add_constant_central_force(body, force);
    fn add_constant_force(force: GodotVector, at: GodotVector) = it.body_add_constant_force(body, force, at);
    fn add_constant_torque(torque: GodotSpin) = it.body_add_constant_torque(body, torque);
    fn set_constant_force(force: GodotVector) = it.body_set_constant_force(body, force);
    fn get_constant_force() -> GodotVector = it.body_get_constant_force(body);
    fn set_constant_torque(torque: GodotSpin) = it.body_set_constant_torque(body, torque);
    fn get_constant_torque() -> GodotSpin = it.body_get_constant_torque(body);

    fn set_collision_layer(layer: u32) = it.body_set_collision_layer(body, layer);
    fn get_collision_layer() -> u32 = it.layer_of(body);
    fn set_collision_mask(mask: u32) = it.body_set_collision_mask(body, mask);
    fn get_collision_mask() -> u32 = it.mask_of(body);

    fn get_contact_local_position(index: i32) -> GodotVector = Ok(to_godot(it.contact(body, index)?.position));
    fn get_contact_local_normal(index: i32) -> GodotVector = Ok(to_godot(it.contact(body, index)?.normal));
    fn get_contact_impulse(index: i32) -> GodotVector = Ok(to_godot(it.contact(body, index)?.impulse));
    fn get_contact_local_shape(index: i32) -> i32 = Ok(it.contact(body, index)?.shape as i32);
    fn get_contact_local_velocity_at_position(index: i32) -> GodotVector = Ok(to_godot(it.contact(body, index)?.velocity));
    fn get_contact_collider(index: i32) -> Rid = Ok(Rid::new(it.contact(body, index)?.other));
    fn get_contact_collider_id(index: i32) -> u64 = Ok(it.contact(body, index)?.other_instance);
    fn get_contact_collider_object(index: i32) -> Option<Gd<Object>> =
        Ok(object_of(it.contact(body, index)?.other_instance));
    fn get_contact_collider_shape(index: i32) -> i32 = Ok(it.contact(body, index)?.other_shape as i32);
    fn get_contact_collider_position(index: i32) -> GodotVector = Ok(to_godot(it.contact(body, index)?.other_position));
    fn get_contact_collider_velocity_at_position(index: i32) -> GodotVector =
        Ok(to_godot(it.contact(body, index)?.other_velocity));
}

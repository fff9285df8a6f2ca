//! A projectile in a world beside another engine's.

use carom::Surface;
use godot::classes::Shape3D;
use godot::classes::node::PhysicsInterpolationMode;
use godot::classes::notify::Node3DNotification;
use godot::classes::physics_server_3d::{BodyDampMode, BodyParameter};
use godot::prelude::*;
use godot::signal::ConnectHandle;

use super::CaromWorld3D;
use super::copies::{Part, Shapes};
use crate::report::{Result, refusal, reported};
use crate::spatial::convert::to_godot;
use crate::spatial::extras::{CaromEvent, instance_of, run};
use crate::spatial::physics::Physics;
use crate::spatial::physics::extras::{Material, Options};

/// A body that a [CaromWorld3D] simulates: each of its bounces happens at its true time.
///
/// Put it anywhere below the world, with its meshes as children. Add a [CaromBody] child for a key, drag, a material, a
/// fuse, stickiness or a thrower. The project's own physics engine does not see it.
///
/// After each step the node is where the body is. In the frames between steps it is drawn on the body's real path.
/// Moving the node teleports the body.
#[derive(GodotClass)]
#[class(base = Node3D, init)]
pub struct CaromProjectile3D {
    base: Base<Node3D>,
    /// Its collision shape. Without one it hits nothing.
    #[export]
    #[var(set)]
    shape: Option<Gd<Shape3D>>,
    /// In kilograms.
    #[export(range = (0.001, 100.0, 0.001, or_greater, exp, suffix = "kg"))]
    #[var(set)]
    #[init(val = 1.0)]
    mass: f32,
    /// The speed away from an impact over the speed into it, from 0 to 1. The bounce of a [PhysicsMaterial] that it
    /// hits is added.
    #[export(range = (0.0, 1.0, 0.01))]
    #[var(set)]
    #[init(val = 0.5)]
    bounce: f32,
    /// Its coefficient of friction, from 0 to 100. Against a [PhysicsMaterial], the smaller is used.
    #[export(range = (0.0, 2.0, 0.01, or_greater))]
    #[var(set)]
    #[init(val = 0.5)]
    friction: f32,
    /// Multiplies the world's gravity.
    #[export(range = (-8.0, 8.0, 0.01, or_greater, or_less))]
    #[var(set)]
    #[init(val = 1.0)]
    gravity_scale: f32,
    /// In global axes, in m/s.
    #[export]
    #[var(get, set)]
    linear_velocity: PhantomVar<Vector3>,
    /// In global axes, in rad/s.
    #[export]
    #[var(get, set)]
    angular_velocity: PhantomVar<Vector3>,
    /// The layers that it is on.
    #[export(flags_3d_physics)]
    #[var(set)]
    #[init(val = 1)]
    collision_layer: u32,
    /// The layers that stop it. Two projectiles meet if either has the other's layer here.
    #[export(flags_3d_physics)]
    #[var(set)]
    #[init(val = 1)]
    collision_mask: u32,
    #[init(val = run("CaromProjectile3D", create_body).unwrap_or(Rid::Invalid))]
    rid: Rid,
    shapes: Shapes,
    shape_link: Option<ConnectHandle>,
    /// The global transform that it last gave itself. Any other is a script's.
    shown: Transform3D,
}

fn create_body(physics: &mut Physics) -> Result<Rid> {
    let body = physics.body_create()?;
    physics.body_set_continuous(body, true)?;
    physics.bodies.get_mut(body)?.extras.surface = Some(Surface::new(0.5, 0.5));
    physics.bodies.get_mut(body)?.params.damp_modes = [BodyDampMode::REPLACE; 2];
    Ok(body)
}

#[godot_api]
impl INode3D for CaromProjectile3D {
    fn enter_tree(&mut self) {
        self.base_mut().set_physics_interpolation_mode(PhysicsInterpolationMode::OFF);
        self.base_mut().set_notify_transform(true);
        let world = self.base().get_parent().and_then(|parent| CaromWorld3D::around(&parent));
        let space = world.map(|world| world.bind().rid()).ok_or_else(|| refusal("there is no CaromWorld3D above it"));
        let (transform, instance) = (self.base().get_global_transform(), instance_of(&self.to_gd()));
        self.shown = transform;
        run("CaromProjectile3D", |physics| {
            physics.attach_instance(self.rid, instance)?;
            physics.set_transform(self.rid, transform)?;
            physics.body_set_space(self.rid, space?)
        });
    }

    fn exit_tree(&mut self) {
        run("CaromProjectile3D", |physics| physics.body_set_space(self.rid, Rid::Invalid));
    }

    fn on_notification(&mut self, what: Node3DNotification) {
        if what == Node3DNotification::TRANSFORM_CHANGED {
            self.obey_transform();
        }
    }

    fn process(&mut self, delta: f64) {
        if !self.obey_transform()
            && let Some(transform) = run("CaromProjectile3D", |physics| physics.drawn_transform(self.rid, delta))
        {
            self.show_at(transform);
        }
    }
}

#[godot_api]
impl CaromProjectile3D {
    /// Emitted for each of its impacts, in order of time.
    #[signal]
    fn bounced(event: Gd<CaromEvent>);

    /// Emitted when it sticks. See [member CaromBody.sticky].
    #[signal]
    fn stuck(event: Gd<CaromEvent>);

    /// Emitted when its fuse runs out, with the exact time and place. See [member CaromBody.fuse].
    #[signal]
    fn fuse_ended(event: Gd<CaromEvent>);

    /// Returns the RID of its body, which only Carom's classes know.
    #[func]
    pub fn get_rid(&self) -> Rid {
        self.rid
    }

    /// Returns the body's global transform after the last step, wherever the node is being drawn.
    #[func]
    fn get_physics_transform(&mut self) -> Transform3D {
        self.obey_transform();
        run("get_physics_transform", |physics| physics.transform(self.rid)).unwrap_or_default()
    }

    /// Returns whether it is at rest, and costs nothing.
    #[func]
    fn is_sleeping(&self) -> bool {
        run("is_sleeping", |physics| physics.motion(self.rid)).is_some_and(|motion| motion.is_asleep)
    }

    /// Applies an impulse at an offset from its origin, in global axes.
    #[func]
    fn apply_impulse(&self, impulse: Vector3, #[opt(default = Vector3::ZERO)] position: Vector3) {
        run("apply_impulse", |physics| physics.body_apply_impulse(self.rid, impulse, position));
    }

    /// Applies a force at its center of mass for the next step.
    #[func]
    fn apply_central_force(&self, force: Vector3) {
        run("apply_central_force", |physics| physics.body_apply_central_force(self.rid, force));
    }

    #[func]
    fn set_shape(&mut self, value: Option<Gd<Shape3D>>) {
        if let Some(link) = self.shape_link.take().filter(ConnectHandle::is_connected) {
            link.disconnect();
        }
        self.shape_link = value.as_ref().map(|it| it.signals().changed().connect_other(&*self, Self::copy_shape));
        self.shape = value;
        self.copy_shape();
    }

    #[func]
    fn set_mass(&mut self, value: f32) {
        self.mass = self.set_param(BodyParameter::MASS, value).unwrap_or(self.mass);
    }

    #[func]
    fn set_gravity_scale(&mut self, value: f32) {
        self.gravity_scale = self.set_param(BodyParameter::GRAVITY_SCALE, value).unwrap_or(self.gravity_scale);
    }

    #[func]
    fn set_bounce(&mut self, value: f32) {
        self.set_surface(value, self.friction);
    }

    #[func]
    fn set_friction(&mut self, value: f32) {
        self.set_surface(self.bounce, value);
    }

    #[func]
    fn get_linear_velocity(&self) -> Vector3 {
        run("linear_velocity", |physics| Ok(to_godot(physics.motion(self.rid)?.velocity))).unwrap_or_default()
    }

    #[func]
    fn set_linear_velocity(&self, value: Vector3) {
        run("linear_velocity", |physics| physics.set_velocity(self.rid, value));
    }

    #[func]
    fn get_angular_velocity(&self) -> Vector3 {
        run("angular_velocity", |physics| Ok(to_godot(physics.motion(self.rid)?.spin))).unwrap_or_default()
    }

    #[func]
    fn set_angular_velocity(&self, value: Vector3) {
        run("angular_velocity", |physics| physics.set_spin(self.rid, value));
    }

    #[func]
    fn set_collision_layer(&mut self, value: u32) {
        self.collision_layer = value;
        run("collision_layer", |physics| physics.body_set_collision_layer(self.rid, value));
    }

    #[func]
    fn set_collision_mask(&mut self, value: u32) {
        self.collision_mask = value;
        run("collision_mask", |physics| physics.body_set_collision_mask(self.rid, value));
    }
}

impl CaromProjectile3D {
    pub fn show_at(&mut self, transform: Transform3D) {
        let mut node = self.base_mut();
        node.set_global_transform(transform);
        let shown = node.get_global_transform();
        drop(node);
        self.shown = shown;
    }

    /// Takes the body to the node if a script has moved that, and returns whether it had.
    fn obey_transform(&mut self) -> bool {
        let now = self.base().is_inside_tree().then(|| self.base().get_global_transform());
        let Some(now) = now.filter(|&now| now != self.shown) else { return false };
        self.shown = now;
        run("CaromProjectile3D", |physics| physics.set_transform(self.rid, now)).is_some()
    }

    fn copy_shape(&mut self) {
        let parts: Vec<_> = self.shape.iter().map(|shape| Part::new(shape.clone(), Transform3D::IDENTITY)).collect();
        run("shape", |physics| self.shapes.free(physics).and_then(|()| self.shapes.give(physics, self.rid, &parts)));
    }

    fn set_param(&self, param: BodyParameter, value: f32) -> Option<f32> {
        run("CaromProjectile3D", |physics| physics.body_set_param(self.rid, param, value.to_variant())).map(|()| value)
    }

    fn set_surface(&mut self, bounce: f32, friction: f32) {
        let surface = Surface::new(bounce, friction);
        let options = Options { material: Some(Material { name: String::new(), surface }), ..Options::default() };
        if reported("CaromProjectile3D", options.check()).is_some() {
            (self.bounce, self.friction) = (bounce, friction);
            run("CaromProjectile3D", |physics| {
                physics.bodies.get_mut(self.rid)?.extras.surface = Some(surface);
                physics.update_surface(self.rid)
            });
        }
    }
}

impl Drop for CaromProjectile3D {
    fn drop(&mut self) {
        run("CaromProjectile3D", |physics| physics.free_rid(self.rid).and_then(|()| self.shapes.free(physics)));
    }
}

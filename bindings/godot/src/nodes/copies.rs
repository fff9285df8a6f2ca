//! Copies of another engine's bodies. They are read outside the lock, because that engine may be Carom too.

use std::collections::BTreeMap;

use godot::classes::physics_server_3d::{BodyMode, BodyParameter, ShapeType};
use godot::classes::{CollisionObject3D, PhysicsMaterial, PhysicsServer3D, Shape3D};
use godot::prelude::*;

use crate::report::{Result, reported};
use crate::spatial::extras::{CaromBody, instance_of};
use crate::spatial::physics::Physics;
use crate::spatial::physics::extras::{Instance, Material, Options};

/// One shape of a body.
#[derive(Clone, PartialEq)]
pub struct Part {
    shape: Gd<Shape3D>,
    pub shape_type: ShapeType,
    data: Variant,
    transform: Transform3D,
}

impl Part {
    pub fn new(shape: Gd<Shape3D>, transform: Transform3D) -> Self {
        let (server, rid) = (PhysicsServer3D::singleton(), shape.get_rid());
        Self { shape_type: server.shape_get_type(rid), data: server.shape_get_data(rid), shape, transform }
    }

    /// Those that are not disabled.
    pub fn all_of(object: &Gd<CollisionObject3D>) -> Vec<Self> {
        let owners = object.get_shape_owners();
        let owners = owners.as_slice().iter().map(|&owner| owner as u32);
        let parts = |owner: u32| {
            let shapes = (0..object.shape_owner_get_shape_count(owner))
                .filter_map(move |at| object.shape_owner_get_shape(owner, at));
            shapes.map(move |shape| Self::new(shape, object.shape_owner_get_transform(owner)))
        };
        owners.filter(|&owner| !object.is_shape_owner_disabled(owner)).flat_map(parts).collect()
    }
}

/// The shapes that have been made for some copies, by the resource that each came from.
#[derive(Default)]
pub struct Shapes(BTreeMap<Instance, Rid>);

impl Shapes {
    pub fn give(&mut self, physics: &mut Physics, body: Rid, parts: &[Part]) -> Result<()> {
        for part in parts {
            let shape = match self.0.get(&instance_of(&part.shape)) {
                Some(&shape) => shape,
                None => {
                    let shape = physics.shape_create(part.shape_type)?;
                    self.0.insert(instance_of(&part.shape), shape);
                    reported("a shape is left out", physics.shape_set_data(shape, part.data.clone()));
                    shape
                }
            };
            physics.add_shape(body, shape, part.transform, false)?;
        }
        Ok(())
    }

    /// That takes them off their bodies too.
    pub fn free(&mut self, physics: &mut Physics) -> Result<()> {
        std::mem::take(&mut self.0).into_values().try_for_each(|shape| physics.free_rid(shape))
    }
}

/// What a copy takes from its node, apart from shapes and transform.
#[derive(Clone, PartialEq)]
pub struct Traits {
    pub layer: u32,
    /// As the server takes them: negative for an absorbent or a rough material.
    bounce_and_friction: [f32; 2],
    /// The linear and angular velocities of a conveyor.
    belt: [Vector3; 2],
    material: Option<Material>,
    watcher: Instance,
}

impl Traits {
    /// These classes have the properties in common, but no base class that does.
    pub fn of(node: &Gd<Node>) -> Self {
        let found = |name: &str| node.get(name).try_to::<Gd<PhysicsMaterial>>().ok();
        let signed = |value: f32, is_negative: bool| if is_negative { -value } else { value };
        let surface = |it: Gd<PhysicsMaterial>| {
            [signed(it.get_bounce(), it.is_absorbent()), signed(it.get_friction(), it.is_rough())]
        };
        let own = CaromBody::under(node);
        Self {
            layer: node.get("collision_layer").try_to().unwrap_or(1),
            bounce_and_friction: found("physics_material_override")
                .or_else(|| found("physics_material"))
                .map_or([0.0, 1.0], surface),
            belt: ["constant_linear_velocity", "constant_angular_velocity"]
                .map(|it| node.get(it).try_to().unwrap_or_default()),
            material: own.as_ref().and_then(|own| own.bind().material()),
            watcher: own.as_ref().map_or(0, instance_of),
        }
    }

    pub fn give(&self, physics: &mut Physics, body: Rid) -> Result<()> {
        physics.body_set_collision_layer(body, self.layer)?;
        physics.body_set_param(body, BodyParameter::BOUNCE, self.bounce_and_friction[0].to_variant())?;
        physics.body_set_param(body, BodyParameter::FRICTION, self.bounce_and_friction[1].to_variant())?;
        physics.set_velocity(body, self.belt[0])?;
        physics.set_spin(body, self.belt[1])?;
        physics.set_options(body, Options { material: self.material.clone(), ..Options::default() }, self.watcher)
    }
}

/// A body that is in no space yet.
pub fn new_body(physics: &mut Physics, mode: BodyMode, key: u64, node: Instance) -> Result<Rid> {
    let body = physics.body_create()?;
    physics.body_set_mode(body, mode)?;
    physics.set_key(body, Some(key))?;
    physics.attach_instance(body, node).map(|()| body)
}

//! What only 3D has: baked levels, and the nodes of a world beside another engine.

mod level;

use godot::classes::Viewport;
use godot::prelude::*;

pub use super::space::throw_of;
pub use level::CaromLevel;

use crate::nodes::{CaromProjectile3D, CaromWorld3D};

pub const BODY_CLASSES: &str = "a PhysicsBody3D or a CaromProjectile3D";
pub const FOREIGN_SPACE_ADVICE: &str = "choose Carom in physics/3d/physics_engine, or use a CaromWorld3D";
pub const FOREIGN_OPTIONS_WARNING: &str =
    "a CaromBody gives no flight or fuse to another engine's RigidBody3D; use a CaromProjectile3D.";

pub fn is_projectile(node: &Gd<Node>) -> bool {
    node.is_class("CaromProjectile3D")
}

pub fn rid_of_projectile(node: Gd<Node>) -> Rid {
    node.try_cast::<CaromProjectile3D>().map_or(Rid::Invalid, |it| it.bind().get_rid())
}

/// Returns whether the node is one.
pub fn show_projectile(node: &Gd<Node3D>, transform: Transform3D) -> bool {
    node.clone().try_cast::<CaromProjectile3D>().map(|mut it| it.bind_mut().show_at(transform)).is_ok()
}

pub fn space_beside(node: &Gd<Node>) -> Option<Rid> {
    CaromWorld3D::around(node).map(|world| world.bind().rid())
}

pub fn space_of_viewport(viewport: &Gd<Viewport>) -> Option<Rid> {
    viewport.find_world_3d().map(|world| world.get_space())
}

/// Whether it is a viewport with a world of its own.
pub fn is_apart(node: &Gd<Node>) -> bool {
    node.is_class("Viewport") && node.get("own_world_3d").booleanize()
}

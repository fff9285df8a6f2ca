//! How nodes belong to spaces in 2D, which has no world beside another engine, and so no projectile nodes.

use godot::classes::Viewport;
use godot::prelude::*;

pub use crate::planar::physics::FOREIGN_BODY_ADVICE as FOREIGN_SPACE_ADVICE;

pub const BODY_CLASSES: &str = "a PhysicsBody2D";
pub const FOREIGN_OPTIONS_WARNING: &str =
    "a CaromBody2D does nothing for another engine's body; choose Carom in physics/2d/physics_engine.";

pub fn is_projectile(_node: &Gd<Node>) -> bool {
    false
}

pub fn rid_of_projectile(_node: Gd<Node>) -> Rid {
    Rid::Invalid
}

pub fn show_projectile(_node: &Gd<Node2D>, _transform: Transform2D) -> bool {
    false
}

pub fn space_beside(_node: &Gd<Node>) -> Option<Rid> {
    None
}

pub fn space_of_viewport(viewport: &Gd<Viewport>) -> Option<Rid> {
    viewport.find_world_2d().map(|world| world.get_space())
}

/// Whether it is a viewport, each of which starts with a world of its own.
pub fn is_apart(node: &Gd<Node>) -> bool {
    node.is_class("Viewport")
}

//! Drawing a body between ticks.

use godot::classes::node::PhysicsInterpolationMode;
use godot::prelude::*;

use super::per_dimension;
use super::{rid_of, run};
use crate::report::warn_once;

#[per_dimension]
/// Draws its children on the real path of its parent body, at any frame rate.
///
/// Put it between a [PhysicsBody3D] and its meshes. Unlike physics interpolation, it takes a ball to the wall and back
/// within one tick, and it fades the corrections of a [CaromPredictor]. It sets its own transform in every frame.
#[derive(GodotClass)]
#[class(base = Node3D, init)]
pub struct CaromVisual3D {
    base: Base<Node3D>,
}

#[per_dimension]
#[godot_api]
impl INode3D for CaromVisual3D {
    fn enter_tree(&mut self) {
        self.base_mut().set_physics_interpolation_mode(PhysicsInterpolationMode::OFF);
    }

    fn process(&mut self, delta: f64) {
        let body = self.base().get_parent().map_or(Rid::Invalid, |parent| rid_of(&parent));
        match run("CaromVisual3D", |it| it.bodies.has(body).then(|| it.drawn_transform(body, delta)).transpose()) {
            Some(Some(transform)) => self.base_mut().set_global_transform(transform),
            _ => warn_once("a CaromVisual3D only follows its parent, unless that is a body which Carom simulates."),
        }
    }
}

//! The addon in two dimensions. Lengths are in pixels.

/// Declares `mod dimension`: the part of a folder that only this mount has.
macro_rules! dimension_module {
    () => {
        #[path = "planar/mod.rs"]
        mod dimension;
    };
}

use carom::planar as engine;
use carom_godot_macros::planar as per_dimension;

#[path = "convert/mod.rs"]
pub mod convert;
#[path = "extras/mod.rs"]
pub mod extras;
#[path = "physics/mod.rs"]
pub mod physics;
#[path = "server/mod.rs"]
pub mod server;
#[path = "shapes/mod.rs"]
mod shapes;

/// Godot's names.
mod api {
    pub use godot::builtin::{
        PackedVector2Array as PackedVectors, Transform2D as Transform, Vector2 as GodotVector, real as GodotSpin,
    };
    pub use godot::classes::native::{
        PhysicsServer2DExtensionMotionResult as MotionResult, PhysicsServer2DExtensionRayResult as RayResult,
        PhysicsServer2DExtensionShapeRestInfo as RestInfo, PhysicsServer2DExtensionShapeResult as ShapeResult,
    };
    pub use godot::classes::physics_server_2d::*;
    pub use godot::classes::{
        AnimatableBody2D as AnimatableNode, CollisionObject2D as CollisionNode, Joint2D as JointNode,
        Node2D as PlacedNode, PhysicsBody2D as BodyNode, PhysicsDirectBodyState2D as DirectBodyState,
        PhysicsDirectSpaceState2D as DirectSpaceState, PhysicsServer2D as PhysicsServer,
        PhysicsServer2DManager as ServerManager, RigidBody2D as RigidNode,
    };

    pub const DIMENSION: &str = "2D";
    /// Where Godot's own project settings are.
    pub const SETTINGS: &str = "physics/2d";
}

//! The addon in three dimensions.

/// Declares `mod dimension`: the part of a folder that only this mount has.
macro_rules! dimension_module {
    () => {
        #[path = "spatial/mod.rs"]
        mod dimension;
    };
}

use carom as engine;
use carom_godot_macros::spatial as per_dimension;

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
        PackedVector3Array as PackedVectors, Transform3D as Transform, Vector3 as GodotSpin, Vector3 as GodotVector,
    };
    pub use godot::classes::native::{
        PhysicsServer3DExtensionMotionResult as MotionResult, PhysicsServer3DExtensionRayResult as RayResult,
        PhysicsServer3DExtensionShapeRestInfo as RestInfo, PhysicsServer3DExtensionShapeResult as ShapeResult,
    };
    pub use godot::classes::physics_server_3d::*;
    pub use godot::classes::{
        AnimatableBody3D as AnimatableNode, CollisionObject3D as CollisionNode, Joint3D as JointNode,
        Node3D as PlacedNode, PhysicsBody3D as BodyNode, PhysicsDirectBodyState3D as DirectBodyState,
        PhysicsDirectSpaceState3D as DirectSpaceState, PhysicsServer3D as PhysicsServer,
        PhysicsServer3DManager as ServerManager, RigidBody3D as RigidNode,
    };

    pub const DIMENSION: &str = "3D";
    /// Where Godot's own project settings are.
    pub const SETTINGS: &str = "physics/3d";
}

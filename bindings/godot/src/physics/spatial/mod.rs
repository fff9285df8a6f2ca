//! What only `PhysicsServer3D` has.

mod calls;
mod inertia;
mod joint_calls;
mod joint_rules;
mod levels;
mod wind;

use godot::classes::physics_server_3d::SpaceParameter;

pub use calls::{OwnParams, refuse_soft_bodies};
pub use inertia::{GodotTensor, Inertia, shape_for_none};
pub use joint_calls::Tuning;
pub use joint_rules::Rules;
pub use wind::OwnInfluence;

pub const RIGID_BODIES_LOSE_SCALE: bool = false;
pub const AREAS_START_PICKABLE: bool = false;
/// Whether a query's `motion` counts outside `cast_motion`.
pub const SWEEPS_SHAPE_QUERIES: bool = false;
/// Queries pass through the back of a one-sided triangle.
pub const SEES_BACK_FACES: bool = false;
pub const SHAPES_WITHOUT_INSIDE: &str = "a world boundary, height map or flat concave shape";
pub const FOREIGN_BODY_ADVICE: &str = "beside another engine, use a CaromProjectile3D";
pub const OWN_UNUSED_SETTINGS: &[&str] = &[];

/// With Godot's defaults.
pub const UNUSED_PARAMETERS: [(SpaceParameter, f32); 5] = [
    (SpaceParameter::CONTACT_RECYCLE_RADIUS, 0.01),
    (SpaceParameter::CONTACT_MAX_SEPARATION, 0.05),
    (SpaceParameter::BODY_LINEAR_VELOCITY_SLEEP_THRESHOLD, 0.1),
    (SpaceParameter::BODY_ANGULAR_VELOCITY_SLEEP_THRESHOLD, 0.139_626_34),
    (SpaceParameter::BODY_TIME_TO_SLEEP, 0.5),
];

//! What only `PhysicsServer2D` has.

mod calls;
mod inertia;
mod joint_calls;
mod joint_rules;
mod pairs;

use godot::classes::physics_server_2d::{AreaParameter, SpaceParameter};
use godot::prelude::*;

pub use calls::OwnParams;
pub use inertia::{GodotTensor, Inertia, shape_for_none};
pub use joint_rules::{Rules, Tuning};

use super::space::unknown;
use crate::report::Result;

/// As in Godot, where games count on it when they spawn a body below a scaled or mirrored node.
pub const RIGID_BODIES_LOSE_SCALE: bool = true;
pub const AREAS_START_PICKABLE: bool = true;
/// Whether a query's `motion` counts outside `cast_motion`.
pub const SWEEPS_SHAPE_QUERIES: bool = true;
/// Queries see a one-way shape from every side.
pub const SEES_BACK_FACES: bool = true;
pub const SHAPES_WITHOUT_INSIDE: &str = "a WorldBoundaryShape2D";
pub const FOREIGN_BODY_ADVICE: &str = "choose Carom in physics/2d/physics_engine";
pub const OWN_UNUSED_SETTINGS: &[&str] = &["solver/default_constraint_bias"];

/// With Godot's defaults.
pub const UNUSED_PARAMETERS: [(SpaceParameter, f32); 6] = [
    (SpaceParameter::CONTACT_RECYCLE_RADIUS, 1.0),
    (SpaceParameter::CONTACT_MAX_SEPARATION, 1.5),
    (SpaceParameter::BODY_LINEAR_VELOCITY_SLEEP_THRESHOLD, 2.0),
    (SpaceParameter::BODY_ANGULAR_VELOCITY_SLEEP_THRESHOLD, 0.139_626_34),
    (SpaceParameter::BODY_TIME_TO_SLEEP, 0.5),
    (SpaceParameter::CONSTRAINT_DEFAULT_BIAS, 0.2),
];

/// An area has no parameter that 3D's lacks.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct OwnInfluence;

impl OwnInfluence {
    pub fn set(&mut self, param: AreaParameter, _value: &Variant) -> Result<()> {
        Err(unknown(param))
    }

    pub fn get(&self, param: AreaParameter) -> Result<Variant> {
        Err(unknown(param))
    }
}

//! The simulation in two dimensions, with the same names as in three.
//!
//! Vectors are [`Vec2`], rotations are [`Rot2`], and spins and torques are numbers that count counter-clockwise.

/// Declares `mod dimension`: the part of a folder that only this mount has.
macro_rules! dimension_module {
    () => {
        #[path = "planar/mod.rs"]
        mod dimension;
    };
}

use super::number;

#[path = "collide/mod.rs"]
mod collide;
#[path = "impact/mod.rs"]
mod impact;
#[path = "level/mod.rs"]
mod level;
#[path = "math/mod.rs"]
pub mod math;
#[path = "net/mod.rs"]
mod net;
#[cfg(feature = "scene")]
#[path = "scene/mod.rs"]
pub mod scene;
#[path = "selftest/mod.rs"]
mod selftest;
#[path = "shape/mod.rs"]
mod shape;
#[path = "solver/mod.rs"]
mod solver;
#[path = "state/mod.rs"]
mod state;
#[path = "world/mod.rs"]
mod world;

pub use level::{Handedness, Level, LevelBody};
pub use math::{Pose, Real, Rot2, Vec2};
pub use net::*;
pub use selftest::{HashCheck, HashScene, Selftest, selftest};
pub use shape::{Chain, ChainDef, Child, Compound, Geometry, MassProperties, OneWay, Polygon, Shape};
pub use state::{
    AxisLocks, BodyDef, BodyId, BodyType, Combine, Event, EventKind, Filter, FilterRule, Flight, Freedom, Integrator,
    JointDef, JointId, JointKind, MassOverride, MaterialId, Motor, Reports, SolverSettings, Spring, StepReport,
    Surface, SurfaceVelocity, WorldDef,
};
pub use world::{
    Arcs, BodyState, BodyView, Contact, ContactPoint, DebugLine, DeepestOverlap, DrawOptions, EnergyMonitor, JointView,
    Launch, LineKind, Preview, PreviewEnd, PreviewOptions, PreviewScratch, Snapshot, World,
};
pub use world::{CharacterDef, CharacterHit, CharacterMove, CharacterRule, CharacterState, Footing, Response};
pub use world::{Hit, Probe, QueryFilter, Ray, ShapeCast};

macro_rules! names_its_segment {
    ($($type:ty),+) => {$(
        impl $type {
            /// On a chain, the index of the segment, which runs from the point with that index to the next.
            pub fn segment(&self) -> Option<u32> {
                self.triangle
            }
        }
    )+};
}

names_its_segment!(Contact, Event, Hit);

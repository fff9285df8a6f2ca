//! Deterministic rigid-body physics in which every bounce happens at its true time.

// The simulation is mounted once for each number type and dimension: see `float.rs` and `spatial.rs`.
#![allow(clippy::duplicate_mod)]

mod clock;
mod error;
mod ffi;
#[cfg(feature = "fixed")]
pub mod fixed;
mod float;
mod float_mode;
#[cfg(false)]
mod folders;
#[cfg(feature = "scene")]
#[path = "scene/formats/mod.rs"]
mod formats;
mod hash;
mod mirror;
mod overflow;
#[cfg(test)]
mod random;
mod simd;
mod tasks;
mod transient;
mod version;
mod wire;
mod world_mark;

pub use clock::{Clock, StageTimes};
pub use error::{Error, ErrorKind, Result};
pub use float::*;
pub use simd::Simd;
pub use tasks::{Job, JobSystem, Workers};
pub use version::SIMULATION_VERSION;
pub use wire::{FORMAT_VERSION, Format, Origin};

/// The manual's examples are compiled and run as tests.
#[cfg(doctest)]
mod manual {
    #[doc = include_str!("../README.md")]
    struct Readme;
    #[doc = include_str!("../docs/rust.md")]
    struct Rust;
    #[doc = include_str!("../docs/bodies.md")]
    struct Bodies;
    #[doc = include_str!("../docs/diagnostics.md")]
    struct Diagnostics;
    #[doc = include_str!("../docs/throwing.md")]
    struct Throwing;
    #[doc = include_str!("../docs/queries.md")]
    struct Queries;
    #[doc = include_str!("../docs/characters.md")]
    struct Characters;
    #[doc = include_str!("../docs/joints.md")]
    struct Joints;
    #[doc = include_str!("../docs/solver.md")]
    struct Solver;
    #[doc = include_str!("../docs/shapes.md")]
    struct Shapes;
    #[cfg(feature = "scene")]
    #[doc = include_str!("../docs/levels.md")]
    struct Levels;
    #[doc = include_str!("../docs/determinism.md")]
    struct Determinism;
    #[doc = include_str!("../docs/netcode.md")]
    struct Netcode;
    #[cfg(feature = "planar")]
    #[doc = include_str!("../docs/2d.md")]
    struct Planar;
    #[doc = include_str!("../docs/tuning.md")]
    struct Tuning;
}

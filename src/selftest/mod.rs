//! Built-in scenes, and the hashes that every machine must get from them.
//!
//! The scenes are made from whole numbers, so they are the same everywhere. A new feature joins one of them.

use super::{math, net, shape, state, world};

mod bodies;
mod kit;
mod machines;
mod questions;
mod rollback;
mod run;
mod shapes;
mod throws;
mod tumble;

dimension_module!();

use std::fmt;

use crate::{Result, SIMULATION_VERSION, Simd, float_mode};
use dimension::{OWN_SCENES, PREFIX};
use math::NUMBER_TYPE;
use run::Run;
use world::World;

/// Each line has a simulation version, a number type, a scene and its hash. A 2D scene has `2D` before its name.
/// `tests/selftest.rs` writes it.
const RECORD: &str = include_str!("record.txt");

/// One of the scenes that [`selftest`] plays.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct HashScene {
    /// What it is called.
    pub name: &'static str,
    /// How many ticks its recorded hash covers.
    pub ticks: u32,
    script: fn(&mut Run) -> Result<()>,
}

impl HashScene {
    /// 50 boxes and 50 projectiles over rough ground. Impulses keep them moving for any number of ticks.
    pub const TUMBLE: Self = Self { name: "tumble", ticks: 64, script: tumble::tumble };

    /// Every scene. Together they use every feature.
    pub const ALL: &[Self] = &{
        let mut all = [Self::TUMBLE; Self::SHARED.len() + OWN_SCENES.len()];
        let (shared, own) = all.split_at_mut(Self::SHARED.len());
        shared.copy_from_slice(&Self::SHARED);
        own.copy_from_slice(&OWN_SCENES);
        all
    };

    const SHARED: [Self; 12] = [
        Self { name: "shapes", ticks: 80, script: shapes::shapes },
        Self { name: "flight", ticks: 96, script: throws::flight },
        Self { name: "surfaces", ticks: 96, script: throws::surfaces },
        Self { name: "triggers", ticks: 128, script: bodies::triggers },
        Self { name: "edits", ticks: 96, script: bodies::edits },
        Self { name: "joints", ticks: 96, script: machines::joints },
        Self { name: "stacks", ticks: 64, script: machines::stacks },
        Self { name: "queries", ticks: 48, script: questions::queries },
        Self { name: "previews", ticks: 32, script: questions::previews },
        Self { name: "characters", ticks: 128, script: questions::characters },
        Self { name: "rollback", ticks: 64, script: rollback::rollback },
        Self::TUMBLE,
    ];

    /// Plays the scene, and returns its last hash. After each tick, `watch` is given the world and the hash so far,
    /// which covers every state, event and answer up to then.
    pub fn play(&self, simd: Simd, ticks: u32, watch: &mut dyn FnMut(&World, u64)) -> Result<u64> {
        float_mode::standard(|| {
            let mut run = Run::new(simd, ticks, watch)?;
            (self.script)(&mut run)?;
            Ok(run.hash())
        })
    }

    /// The hash that was recorded for this simulation version, number type and dimension.
    pub fn recorded_hash(&self) -> Option<u64> {
        let start = format!("{SIMULATION_VERSION} {NUMBER_TYPE} {PREFIX}{} ", self.name);
        RECORD.lines().find_map(|line| u64::from_str_radix(line.strip_prefix(&start)?, 16).ok())
    }
}

/// How one scene came out with one instruction set.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct HashCheck {
    /// The scene.
    pub scene: HashScene,
    /// The instruction set.
    pub simd: Simd,
    /// Its hash on this machine, or the error that stopped it.
    pub found: Result<u64>,
}

impl HashCheck {
    /// Whether this machine got the recorded hash.
    pub fn passed(&self) -> bool {
        self.scene.recorded_hash().is_some_and(|recorded| self.found == Ok(recorded))
    }
}

impl fmt::Display for HashCheck {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{PREFIX}{} ({NUMBER_TYPE}, {}) ", self.scene.name, self.simd.name())?;
        match (&self.found, self.scene.recorded_hash()) {
            (Err(error), _) => write!(f, "stopped: {error}"),
            (Ok(found), Some(recorded)) if *found == recorded => write!(f, "gave {found:016x}, as recorded"),
            (Ok(found), Some(recorded)) => write!(f, "gave {found:016x}, but {recorded:016x} is recorded"),
            (Ok(found), None) => write!(f, "gave {found:016x}, but has no record in version {SIMULATION_VERSION}"),
        }
    }
}

/// The outcome of [`selftest`].
#[derive(Clone, Debug)]
#[must_use]
#[non_exhaustive]
pub struct Selftest {
    /// One for each scene and instruction set, scene by scene.
    pub checks: Vec<HashCheck>,
}

impl Selftest {
    /// Whether this machine got every recorded hash.
    pub fn passed(&self) -> bool {
        self.failures().next().is_none()
    }

    /// The checks that did not pass.
    pub fn failures(&self) -> impl Iterator<Item = &HashCheck> {
        self.checks.iter().filter(|check| !check.passed())
    }
}

/// Plays the built-in scenes with every instruction set that this processor has, to show whether this build, on this
/// machine, gets the same bits as all others.
pub fn selftest() -> Selftest {
    let mut checks = Vec::new();
    for &scene in HashScene::ALL {
        for simd in Simd::ALL.into_iter().filter(|simd| simd.is_available()) {
            checks.push(HashCheck { scene, simd, found: scene.play(simd, scene.ticks, &mut |_, _| ()) });
        }
    }
    Selftest { checks }
}

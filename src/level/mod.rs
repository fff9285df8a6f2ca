//! Baked levels: static bodies with their prepared shapes, as one file that every machine loads to the same bits.

use super::{math, shape, state, world};

mod adding;
mod body;
mod wire;

use std::sync::OnceLock;

pub use body::LevelBody;

use crate::wire::{Wire, Writer};
use crate::{Error, ErrorKind, Result, float_mode};
use shape::Digest;
use state::{MaterialId, Surface};
use world::World;

/// Which way a level's axes turn. The simulation is the same in both, but a level of the other hand is a mirror image.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Handedness {
    /// As in scene files, glTF and Godot.
    #[default]
    Right,
    /// As in Unity.
    Left,
}

/// Static bodies with their keys, poses, layers, surfaces and prepared shapes, and the named materials that go with
/// them.
///
/// It never changes, and any number of worlds may share its shapes.
#[derive(Clone, Debug)]
pub struct Level {
    handedness: Handedness,
    /// The level's own numbers for these count from 1.
    materials: Vec<(String, Surface)>,
    /// Sorted, with the lesser of each pair first.
    pairs: Vec<([MaterialId; 2], Surface)>,
    /// In key order.
    pub(super) bodies: Vec<LevelBody>,
    pub(super) warnings: Vec<String>,
    hash: OnceLock<u64>,
}

impl Level {
    /// The most pairs of materials that have values of their own.
    pub const MAX_MATERIAL_PAIRS: usize = 1 << 14;

    /// Bakes the static bodies of a world, with all its named materials and the values for their pairs. `handedness`
    /// says how the world's coordinates are meant, and changes none of them.
    pub fn from_world(world: &World, handedness: Handedness) -> Result<Self> {
        let pairs: Vec<_> = world.material_pairs().collect();
        if pairs.len() > Self::MAX_MATERIAL_PAIRS {
            let cause = format!("a level holds {} pairs of materials, not {}", Self::MAX_MATERIAL_PAIRS, pairs.len());
            return Err(Error::new(ErrorKind::LimitExceeded, "", cause));
        }
        Ok(Self {
            handedness,
            materials: world.materials().map(|(name, surface)| (name.to_owned(), *surface)).collect(),
            pairs,
            bodies: world.static_bodies().map(LevelBody::of).collect(),
            warnings: Vec::new(),
            hash: OnceLock::new(),
        })
    }

    /// A hash of all in the level that a simulation or its events depend on, and of its handedness. Machines that have
    /// the same one have the same level. The names and user data of bodies are left out.
    pub fn hash(&self) -> u64 {
        *self.hash.get_or_init(|| Digest::of(|digest| self.digest(digest)))
    }

    fn digest(&self, digest: &mut Digest) {
        digest.word(self.handedness == Handedness::Left);
        digest.list(&self.materials, |digest, (name, surface)| {
            digest.words(name.as_bytes());
            digest_surface(digest, surface);
        });
        digest.list(&self.pairs, |digest, (pair, surface)| {
            digest.words(&pair.map(|material| material.0));
            digest_surface(digest, surface);
        });
        digest.list(&self.bodies, |digest, body| body.digest(digest));
    }

    /// Refuses a level whose hash is not the one that is expected, such as a server's.
    pub fn check_hash(&self, expected: u64) -> Result<()> {
        if self.hash() == expected {
            return Ok(());
        }
        let cause = format!("this is the wrong level: its hash is {:016x}, not {expected:016x}", self.hash());
        Err(Error::new(ErrorKind::Mismatch, "", cause))
    }

    /// How its coordinates are meant.
    pub fn handedness(&self) -> Handedness {
        self.handedness
    }

    /// The same level in axes of the other hand: X changes sign, as it does when Unity imports an OBJ or glTF file.
    pub fn mirrored(&self) -> Result<Self> {
        Ok(Self {
            handedness: if self.handedness == Handedness::Right { Handedness::Left } else { Handedness::Right },
            bodies: float_mode::standard(|| body::mirror_all(&self.bodies))?,
            hash: OnceLock::new(),
            ..self.clone()
        })
    }

    /// Its bodies, in key order.
    pub fn bodies(&self) -> &[LevelBody] {
        &self.bodies
    }

    /// The name and surface of each of its materials. Its bodies and shapes number them from 1.
    pub fn materials(&self) -> &[(String, Surface)] {
        &self.materials
    }

    /// What to tell the user: what baking left out, or that the bytes are from another simulation version.
    pub fn warnings(&self) -> &[String] {
        &self.warnings
    }
}

fn digest_surface(digest: &mut Digest, surface: &Surface) {
    let Surface { restitution, tangential_restitution, friction, rolling_resistance, twisting_resistance, .. } =
        *surface;
    let grip = surface.static_friction.unwrap_or(friction);
    digest.reals(&[restitution, tangential_restitution, friction, grip, rolling_resistance, twisting_resistance]);
    digest_choice(digest, &[surface.restitution_combine, surface.friction_combine]);
}

/// A choice goes in by its number in stored bytes, since that never changes.
fn digest_choice(digest: &mut Digest, choice: &impl Wire) {
    let mut to = Writer::default();
    to.put(choice);
    digest.words(&to.bytes);
}

//! What a scene remembers of a body.

use super::math::{Real, Rotation, Spin, Vector};
use super::state::{BodyDef, BodyId};
use super::world::World;
use crate::Result;

/// A body of a [`Scene`](super::Scene).
#[derive(Clone, Debug)]
pub struct SceneBody {
    /// Its name, or its index in the file if it has none. Several bodies may share one.
    pub name: String,
    /// Its handle.
    pub id: BodyId,
    /// Its key, which is the `id` in the file.
    pub key: u64,
    pub(super) start: Start,
}

/// The parts of a definition that the world does not keep as they were given.
#[derive(Clone, Copy, Debug)]
pub(super) struct Start {
    pub position: Vector,
    rotation: Rotation,
    velocity: Vector,
    angular_velocity: Spin,
    release_fraction: Real,
    fuse: Option<Real>,
    pub thrower: BodyId,
}

impl SceneBody {
    pub(super) fn new(name: String, id: BodyId, key: u64, def: &BodyDef) -> Self {
        let BodyDef { position, rotation, velocity, angular_velocity, release_fraction, fuse, .. } = *def;
        let thrower = def.thrower.unwrap_or(BodyId::NONE);
        let start = Start { position, rotation, velocity, angular_velocity, release_fraction, fuse, thrower };
        Self { name, id, key, start }
    }

    pub(super) fn definition(&self, world: &World) -> Result<BodyDef> {
        let bodies = &world.state.bodies;
        let kept = bodies.traits(bodies.resolve("body", self.id)?).definition();
        let Start { position, rotation, velocity, angular_velocity, release_fraction, fuse, thrower } = self.start;
        let thrower = (thrower != BodyId::NONE).then_some(thrower);
        Ok(BodyDef { position, rotation, velocity, angular_velocity, release_fraction, fuse, thrower, ..kept })
    }
}

//! Takes a scene to the state of a portable snapshot.

use std::collections::BTreeSet;

use super::state::BodyDef;
use super::{Scene, SceneBody};
use crate::{Origin, Result};

impl Scene {
    /// Restores a portable snapshot into the world, and brings the lists up to date. A body that the file does not have
    /// is named `body KEY`. A character's own state is not in a snapshot, so it stays as it was.
    pub fn resume(&mut self, snapshot: &[u8]) -> Result<Origin> {
        let origin = self.world.restore_portable(snapshot)?;
        let world = &self.world;
        self.bodies.retain(|body| world.body(body.id).is_ok());
        self.characters.retain(|character| world.body(character.body).is_ok());
        self.joints.retain(|joint| world.find_joint(joint.key).is_some());
        let named: BTreeSet<u64> = self.bodies.iter().map(|body| body.id.to_bits()).collect();
        for body in
            world.static_bodies().chain(world.moving_bodies()).filter(|body| !named.contains(&body.id().to_bits()))
        {
            let (position, rotation) = (body.position(), body.rotation());
            let place = BodyDef { position, rotation, ..BodyDef::new(body.body_type(), body.shape().clone()) };
            self.bodies.push(SceneBody::new(format!("body {}", body.key()), body.id(), body.key(), &place));
        }
        Ok(origin)
    }
}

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
            let def = BodyDef {
                key: Some(body.key()),
                position: body.position(),
                rotation: body.rotation(),
                projectile: body.is_projectile(),
                mass_override: body.mass_override(),
                ..BodyDef::new(body.body_type(), body.shape().clone())
            };
            self.bodies.push(SceneBody { name: format!("body {}", body.key()), id: body.id(), def });
        }
        Ok(origin)
    }
}

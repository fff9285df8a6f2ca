//! Baked levels in a space. Their bodies have no records.

use std::collections::BTreeMap;

use carom::{Combine, Handedness, Level, MaterialId, Surface};
use godot::prelude::*;

use super::super::Physics;
use super::super::extras::Instance;
use crate::report::{Result, refusal, warn_once};

impl Physics {
    /// `nodes` has the node that each key was baked from.
    pub fn add_level(&mut self, rid: Rid, level: &Level, nodes: &BTreeMap<u64, Instance>) -> Result<()> {
        if level.handedness() != Handedness::Right {
            return Err(refusal("the level is left-handed, and Godot is not; bake it with --handedness right"));
        }
        level.warnings().iter().for_each(warn_once);
        self.settle();
        let space = self.spaces.get_mut(rid)?;
        for (handle, body) in level.add_to(&mut space.world)?.into_iter().zip(level.bodies()) {
            // In a space, user data are RIDs.
            if body.def.user_data != 0 {
                space.world.set_user_data(handle, 0)?;
            }
            space.extras.level.insert(body.key(), nodes.get(&body.key()).copied().unwrap_or(0));
        }
        let is_elastic =
            |surface: Surface| (surface.restitution, surface.restitution_combine) == (1.0, Combine::Default);
        space.extras.has_elastic_level |=
            level.bodies().iter().any(|body| body.def.material == MaterialId::NONE && is_elastic(body.def.surface));
        space.world.mark_level();
        for body in space.bodies.iter().filter_map(|&id| self.bodies.find(id)).filter(|body| body.is_rigid()) {
            space.extras.check_bounce(body.surface());
        }
        Ok(())
    }

    pub fn remove_level(&mut self, rid: Rid, level: &Level) -> Result<()> {
        self.settle();
        let space = self.spaces.get_mut(rid)?;
        if !level.bodies().iter().all(|body| space.extras.level.contains_key(&body.key())) {
            return Err(refusal("the level is not in this space"));
        }
        for body in level.bodies() {
            space.extras.level.remove(&body.key());
            space.world.find_body(body.key()).map_or(Ok(()), |handle| space.world.remove_body(handle))?;
        }
        space.extras.has_elastic_level &= !space.extras.level.is_empty();
        space.world.mark_level();
        Ok(())
    }

    /// Bakes the static bodies of a scratch space, without the RIDs that would make each bake differ.
    pub fn bake(&mut self, space: Rid) -> Result<Level> {
        let mut world = self.world(space)?.clone();
        let handles: Vec<_> = world.static_bodies().map(|body| body.id()).collect();
        handles.into_iter().try_for_each(|handle| world.set_user_data(handle, 0))?;
        Level::from_world(&world, Handedness::Right)
    }
}

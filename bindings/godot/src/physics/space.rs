//! Spaces.

use std::collections::BTreeSet;

use godot::obj::EngineEnum;
use godot::prelude::*;

use super::api::{DIMENSION, PackedVectors, SpaceParameter};
use super::convert::{meter, plain_world, to_godot};
use super::dimension::UNUSED_PARAMETERS;
use super::engine::World;
use super::extras::SpaceExtras;
use super::field::Influence;
use super::watch::Watch;
use super::{Id, Owned, Physics, project};
use crate::pool;
use crate::report::{Error, Result, reported, unsupported};

pub struct Space {
    pub world: World,
    /// The areas' shapes, each a static body. It is only queried, so that areas are no part of the simulation's state.
    pub regions: World,
    pub is_active: bool,
    /// The gravity and damping outside all areas.
    pub influence: Influence,
    pub bodies: BTreeSet<Id>,
    pub areas: BTreeSet<Id>,
    /// How often it has been stepped. Unlike the world's tick, it never goes back.
    pub steps: u64,
    /// Seconds that were too few for a tick.
    pub owed: f32,
    /// The bodies whose nodes have yet to hear of their new state. One may be listed twice.
    pub moved: Vec<Id>,
    /// Kinematic bodies that have a target, or that had one in the last step.
    pub driven: BTreeSet<Id>,
    /// Bodies with a constant force or torque.
    pub pushed: BTreeSet<Id>,
    /// Bodies that report contacts.
    pub listeners: BTreeSet<Id>,
    /// Bodies in an area that changes their gravity or damping.
    pub influenced: BTreeSet<Id>,
    pub watch: Watch,
    pub direct_state: Option<Owned>,
    pub extras: SpaceExtras,
    debug_contacts: usize,
    /// The values that were given for parameters that Carom does not have.
    unused: Vec<(SpaceParameter, f32)>,
}

impl Physics {
    pub fn space_create(&mut self) -> Result<Rid> {
        project::warn_of_unused();
        let (mut def, influence) = (project::world_def(), Influence::default());
        def.gravity = influence.uniform_gravity();
        let mut plain = plain_world();
        plain.gravity = def.gravity;
        let mut world =
            reported("project settings physics/carom", World::new(&def)).map_or_else(|| World::new(&plain), Ok)?;
        world.set_workers(pool::workers());
        let regions = World::new(&plain)?;
        Ok(self.spaces.add(|_| Space {
            world,
            regions,
            is_active: false,
            influence,
            bodies: BTreeSet::new(),
            areas: BTreeSet::new(),
            steps: 0,
            owed: 0.0,
            moved: Vec::new(),
            driven: BTreeSet::new(),
            pushed: BTreeSet::new(),
            listeners: BTreeSet::new(),
            influenced: BTreeSet::new(),
            watch: Watch::default(),
            direct_state: None,
            extras: SpaceExtras::default(),
            debug_contacts: 0,
            unused: UNUSED_PARAMETERS.to_vec(),
        }))
    }

    pub(super) fn free_space(&mut self, rid: Rid) -> Result<()> {
        let space = self.spaces.get(rid)?;
        let (bodies, areas) = (space.bodies.clone(), space.areas.clone());
        areas.into_iter().try_for_each(|area| self.area_set_space(Rid::new(area), Rid::Invalid))?;
        bodies.into_iter().try_for_each(|body| self.body_set_space(Rid::new(body), Rid::Invalid))?;
        let objects = self.spaces.remove(rid).map(|space| (space.direct_state, space.extras.facade));
        self.discard(objects);
        Ok(())
    }

    pub fn space_set_active(&mut self, space: Rid, is_active: bool) -> Result<()> {
        self.spaces.get_mut(space)?.is_active = is_active;
        Ok(())
    }

    pub fn space_is_active(&self, space: Rid) -> Result<bool> {
        Ok(self.spaces.get(space)?.is_active)
    }

    pub fn space_set_param(&mut self, space: Rid, param: SpaceParameter, value: f32) -> Result<()> {
        let space = self.spaces.get_mut(space)?;
        let mut def = *space.world.settings();
        match param {
            SpaceParameter::CONTACT_MAX_ALLOWED_PENETRATION => def.solver.slop = value / meter(),
            SpaceParameter::CONTACT_DEFAULT_BIAS => def.solver.correction = value,
            SpaceParameter::SOLVER_ITERATIONS => def.solver.passes = value as u32,
            _ => {
                let entry = space.unused.iter_mut().find(|entry| entry.0 == param).ok_or_else(|| unknown(param))?;
                entry.1 = value;
                unsupported(format_args!("SPACE_PARAM_{}", param.as_str()));
            }
        }
        space.world.set_settings(&def)
    }

    pub fn space_get_param(&self, space: Rid, param: SpaceParameter) -> Result<f32> {
        let space = self.spaces.get(space)?;
        let solver = space.world.settings().solver;
        Ok(match param {
            SpaceParameter::CONTACT_MAX_ALLOWED_PENETRATION => solver.slop * meter(),
            SpaceParameter::CONTACT_DEFAULT_BIAS => solver.correction,
            SpaceParameter::SOLVER_ITERATIONS => solver.passes as f32,
            _ => space.unused.iter().find(|entry| entry.0 == param).ok_or_else(|| unknown(param))?.1,
        })
    }

    pub fn space_set_debug_contacts(&mut self, space: Rid, max_contacts: i32) -> Result<()> {
        self.spaces.get_mut(space)?.debug_contacts = usize::try_from(max_contacts).unwrap_or(0);
        Ok(())
    }

    /// The points that "Visible Collision Shapes" draws.
    pub fn space_get_contacts(&self, space: Rid) -> Result<PackedVectors> {
        let Space { world, debug_contacts, .. } = self.spaces.get(space)?;
        let (mut points, mut contacts) = (Vec::new(), Vec::new());
        for body in world.moving_bodies().filter(|body| !body.is_asleep()) {
            if points.len() >= *debug_contacts {
                break;
            }
            world.contacts(body.id(), &mut contacts)?;
            points.extend(contacts.iter().flat_map(|contact| contact.points()).map(|at| to_godot(at.point)));
        }
        Ok(points.into_iter().take(*debug_contacts).collect())
    }

    pub fn space_get_contact_count(&self, space: Rid) -> Result<i32> {
        Ok(self.space_get_contacts(space)?.len() as i32)
    }
}

/// The error for a number that is in none of Godot's constants for its parameter.
pub fn unknown(constant: impl EngineEnum) -> Error {
    Error::invalid(
        "the constant",
        constant.ord(),
        format_args!("one of those that PhysicsServer{DIMENSION} has for this call"),
    )
}

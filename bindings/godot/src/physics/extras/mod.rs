//! What Carom offers beyond Godot's server, for the classes in `extras` and `nodes`.
//!
//! A world that runs beside another engine is a space like any other, which the server never steps.

mod drawing;
mod keys;
mod notices;
mod options;
mod prediction;
mod rebinding;
mod snapshots;
mod throws;

use std::collections::{BTreeMap, BTreeSet};

use godot::prelude::*;

pub use keys::{key_of_name, key_of_plane};
pub use notices::{Notice, Told};
pub use options::{Material, Options};
pub use prediction::Prediction;
pub use snapshots::Saved;
pub use throws::Throw;

use super::engine::{Combine, Surface, World};
use super::{Id, Physics, api, convert, engine};
use crate::report::{Result, refusal, warn_once};

/// The id of one of Godot's objects, or 0 for none.
pub type Instance = u64;

#[derive(Default)]
pub struct SpaceExtras {
    /// Its `CaromSpace`, once a script has asked for that.
    pub facade: Option<Gd<RefCounted>>,
    /// Whether only scripts step it.
    pub is_manual: bool,
    /// Whether it belongs to a `CaromWorld3D`. Its bodies that are not rigid then stand for another engine's.
    pub is_beside: bool,
    /// Whether anything may listen for its events.
    pub is_watched: bool,
    pub prediction: Option<Box<Prediction>>,
    /// What is to be signalled when it is next flushed.
    pub notices: Vec<Notice>,
    /// The key of each body of its baked levels, and the node that it was baked from.
    pub level: BTreeMap<u64, Instance>,
    /// Whether some of that level leaves the bounce to the body that hits it, as `carom bake` does by default.
    pub(super) has_elastic_level: bool,
    /// Bodies that were taken out because the restored state lacks them.
    pub absent: BTreeSet<Id>,
    /// The keys of the restored bodies that have no record.
    pub unclaimed: BTreeSet<u64>,
    /// Bodies that have been given a state which their nodes have yet to take.
    displaced: Vec<Id>,
    clock: drawing::Clock,
}

#[derive(Default)]
pub struct BodyExtras {
    pub options: Options,
    /// Takes the place of Godot's bounce and friction, unless the options have a material.
    pub surface: Option<Surface>,
    /// Its `CaromBody`.
    pub watcher: Instance,
    /// Set while its node takes a restored state. What the node then does to its motion is in that state already.
    pub is_muted: bool,
    /// The space that lists it as absent.
    pub absent_from: Id,
    seen: Option<Box<rebinding::Seen>>,
}

/// A node, as a script names a body.
#[derive(Clone, Copy)]
pub struct Subject {
    pub rid: Rid,
    pub instance: Instance,
}

impl SpaceExtras {
    /// Godot's rule adds the two bounces, so a body that keeps to it would never stop.
    pub(super) fn check_bounce(&self, surface: Surface) {
        if self.has_elastic_level && surface.restitution_combine == Combine::Sum {
            warn_once("a baked level has a bounce of 1, which a rigid body adds to its own; give it a CaromMaterial.");
        }
    }

    pub fn step(&mut self, world: &mut World) -> Result<()> {
        match &mut self.prediction {
            Some(prediction) => prediction.predictor.step(world),
            None => world.step(),
        }
    }
}

impl Physics {
    /// A space's world, with every change of shape made.
    pub fn world(&mut self, space: Rid) -> Result<&mut World> {
        self.settle();
        Ok(&mut self.spaces.get_mut(space)?.world)
    }

    /// The body in this space that a node is, or that stands for it.
    pub fn body_in(&self, space: Rid, subject: Subject) -> Result<Rid> {
        let is_here = self.bodies.get(subject.rid).is_ok_and(|body| body.collider.space == space.to_u64());
        let found = if is_here { Some(subject.rid) } else { self.body_of_instance(space, subject.instance) };
        found.ok_or_else(|| refusal("the node has no body in this space"))
    }

    fn body_of_instance(&self, space: Rid, instance: Instance) -> Option<Rid> {
        let is_it = |id: &&Id| self.bodies.find(**id).is_some_and(|body| body.collider.instance == instance);
        self.spaces.get(space).ok().filter(|_| instance != 0)?.bodies.iter().find(is_it).copied().map(Rid::new)
    }

    /// The nodes whose transforms place the space's bodies and areas.
    pub fn placing_nodes(&self, space: Rid) -> Result<Vec<Instance>> {
        let space = self.spaces.get(space)?;
        let colliders = space.bodies.iter().chain(&space.areas).filter_map(|&id| self.collider(Rid::new(id)).ok());
        Ok(colliders.map(|collider| collider.instance).filter(|&instance| instance != 0).collect())
    }

    /// Refuses to change a space's time from within the callbacks of a step.
    pub fn check_not_flushing(&self) -> Result<()> {
        if self.is_flushing {
            return Err(refusal("this cannot be done in a physics callback or a body's or area's signal; defer it"));
        }
        Ok(())
    }

    /// Lets go of the objects whose classes Godot is about to unload.
    pub fn release_facades(&mut self) {
        for id in self.spaces.ids() {
            let facade = self.spaces.find_mut(id).and_then(|space| space.extras.facade.take());
            self.discard(facade);
        }
    }
}

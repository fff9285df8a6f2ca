//! What scripts are to be told. It is gathered under the lock, and signalled outside it.

use godot::prelude::*;

use super::super::Physics;
use super::Instance;
use super::api::Transform;
use super::convert::Frame;
use super::engine::{Event, EventStatus, MaterialId};
use crate::report::Result;

pub enum Notice {
    Event(Box<Told>),
    Stepped(u64),
    Vanished(Instance),
    Returned(Instance),
    Unclaimed(u64),
    Restored(u64),
}

/// An event, with names in the place of handles. Each pair is for the body and the other.
#[derive(Clone)]
pub struct Told {
    pub event: Event,
    pub status: EventStatus,
    pub nodes: [Instance; 2],
    pub watchers: [Instance; 2],
    pub materials: [String; 2],
}

impl Told {
    /// As the other body sees it.
    pub fn mirrored(&self) -> Self {
        let mut told = self.clone();
        let event = &mut told.event;
        (event.key, event.other_key, event.triangle) = (event.other_key, event.key, None);
        (event.body, event.other, event.normal, event.impulse) =
            (event.other, event.body, -event.normal, -event.impulse);
        told.nodes.reverse();
        told.watchers.reverse();
        told.materials.reverse();
        told
    }

    /// Whether it has an other body.
    pub fn is_of_pair(&self) -> bool {
        use super::engine::EventKind::*;
        !matches!(self.event.kind, Fuse | BudgetExhausted | OutOfRange | Sleep | Wake | EnergyOutOfBand)
    }
}

impl Physics {
    pub(super) fn tell(&self, space: Rid, event: &Event, status: EventStatus) -> Told {
        let name = |material: MaterialId| {
            let world = &self.spaces.get(space).ok().filter(|_| material != MaterialId::NONE)?.world;
            Some(world.material(material).ok()?.0.to_owned())
        };
        let materials = [event.material, event.other_material].map(|it| name(it).unwrap_or_default());
        let mut told = Told { event: *event, status, nodes: [0; 2], watchers: [0; 2], materials };
        for (side, key) in [event.key, event.other_key].into_iter().enumerate().take(1 + told.is_of_pair() as usize) {
            [told.nodes[side], told.watchers[side]] = self.nodes_of_key(space, key);
        }
        told
    }

    /// Those of the last step, or of the reconciliation that came after it.
    pub fn events(&self, rid: Rid) -> Result<Vec<Told>> {
        let space = self.spaces.get(rid)?;
        Ok(match &space.extras.prediction {
            Some(it) => it.predictor.events().iter().map(|it| self.tell(rid, &it.event, it.status)).collect(),
            None => space.world.events().iter().map(|event| self.tell(rid, event, EventStatus::New)).collect(),
        })
    }

    pub(super) fn note_events(&mut self, space: Rid) -> Result<()> {
        let events = self.events(space)?.into_iter().map(|told| Notice::Event(Box::new(told)));
        self.spaces.get_mut(space)?.extras.notices.extend(events);
        Ok(())
    }

    pub(in super::super) fn note_step(&mut self, rid: Rid) -> Result<()> {
        if self.spaces.get(rid)?.extras.is_watched {
            self.note_events(rid)?;
            let space = self.spaces.get_mut(rid)?;
            space.extras.notices.push(Notice::Stepped(space.world.tick()));
        }
        Ok(())
    }

    /// Whether a space's nodes have yet to hear of something.
    pub fn has_news(&self, space: Rid) -> bool {
        self.spaces.get(space).is_ok_and(|space| !(space.moved.is_empty() && space.extras.notices.is_empty()))
    }

    /// The nodes that Godot will not move by itself, and where they belong: those that a restore has displaced, and
    /// projectiles beside another engine that are among `moved`.
    pub fn take_placements(&mut self, rid: Rid, moved: &[u64]) -> Vec<(Instance, Transform)> {
        let Ok(space) = self.spaces.get_mut(rid) else { return Vec::new() };
        let (displaced, is_beside) = (std::mem::take(&mut space.extras.displaced), space.extras.is_beside);
        let place = |&id: &u64| {
            let body = self.bodies.find_mut(id)?;
            body.extras.is_muted = false;
            let body = self.bodies.find(id).filter(|body| body.is_rigid() == is_beside)?;
            let now = self.motion_of(body).ok()?.pose;
            let pose = if body.hooks.sync.is_some() { now } else { body.target.unwrap_or(now) };
            Some((body.collider.instance, Frame { pose, stretch: body.collider.stretch }.transform()))
        };
        displaced.iter().chain(if is_beside { moved } else { &[] }).filter_map(place).collect()
    }
}

//! Saving and restoring a space: its world, and what the records add to that from step to step.

use carom::Origin;
use godot::prelude::*;

use super::super::body::Params;
use super::super::contacts::Touch;
use super::super::field::{Field, Influence};
use super::super::{Body, Id, Physics};
use super::convert::Pair;
use super::engine::{BodyType, Flight, Pose, Snapshot, World};
use crate::report::{Result, warn_once};

pub struct Saved {
    pub world: Snapshot,
    influence: Influence,
    owed: f32,
    bodies: Vec<SavedBody>,
}

/// Of a body that is not static.
struct SavedBody {
    id: Id,
    params: Params,
    air: Flight,
    field: Field,
    areas: Vec<Id>,
    target: Option<Pose>,
    /// The travel, the belt and the constant forces.
    drives: [Pair; 3],
    is_driven: bool,
    is_fresh: bool,
    touches: Vec<Touch>,
}

impl Physics {
    pub fn save(&mut self, rid: Rid) -> Result<Saved> {
        self.settle();
        let space = self.spaces.get(rid)?;
        let save = |body: &Body| SavedBody {
            id: body.collider.id,
            params: body.params,
            air: body.air,
            field: body.field,
            areas: body.areas.clone(),
            target: body.target,
            drives: [body.travel, body.belt, body.constant],
            is_driven: space.driven.contains(&body.collider.id),
            is_fresh: body.entered_at == space.steps,
            touches: body.touches.clone(),
        };
        let bodies = space.world.moving_bodies().filter_map(|view| self.bodies.find(view.user_data())).map(save);
        Ok(Saved {
            world: space.world.snapshot(),
            influence: space.influence,
            owed: space.owed,
            bodies: bodies.collect(),
        })
    }

    pub fn restore(&mut self, rid: Rid, saved: &Saved) -> Result<()> {
        self.remember_bodies(rid)?;
        let space = self.spaces.get_mut(rid)?;
        space.world.restore(&saved.world);
        (space.influence, space.owed) = (saved.influence, saved.owed);
        self.rebind(rid, true)?;
        saved.bodies.iter().try_for_each(|body| self.restore_record(rid, body))?;
        self.finish_restore(rid)
    }

    fn restore_record(&mut self, rid: Rid, saved: &SavedBody) -> Result<()> {
        let space = self.spaces.get_mut(rid)?;
        let Some(body) = self.bodies.find_mut(saved.id).filter(|body| body.collider.space == rid.to_u64()) else {
            return Ok(());
        };
        let is_news = body.target != saved.target || !(body.touches.is_empty() && saved.touches.is_empty());
        (body.params, body.air, body.field) = (saved.params, saved.air, saved.field);
        [body.travel, body.belt, body.constant] = saved.drives;
        body.target = saved.target.filter(|_| body.body_type() == BodyType::Kinematic);
        body.entered_at = if saved.is_fresh { space.steps } else { u64::MAX };
        body.areas.clone_from(&saved.areas);
        body.touches.clone_from(&saved.touches);
        body.touches.truncate(body.max_contacts);
        space.file(body, true);
        if saved.is_driven {
            space.driven.insert(saved.id);
        }
        if is_news { self.displace(rid, saved.id) } else { Ok(()) }
    }

    /// Takes a portable snapshot or body records, by `read`.
    pub fn restore_bytes(&mut self, rid: Rid, read: impl FnOnce(&mut World) -> Result<Origin>) -> Result<()> {
        self.remember_bodies(rid)?;
        read(self.world(rid)?)?.warning().into_iter().for_each(warn_once);
        self.rebind(rid, false)?;
        self.finish_restore(rid)
    }

    fn finish_restore(&mut self, rid: Rid) -> Result<()> {
        self.update_areas(rid)?;
        let space = self.spaces.get_mut(rid)?;
        if let Some(prediction) = &mut space.extras.prediction {
            prediction.restart(&mut space.world);
        }
        Ok(())
    }

    /// The bytes name shapes by their hashes, so the world keeps those of bodies that may be freed.
    pub fn save_portable(&mut self, space: Rid) -> Result<Vec<u8>> {
        let world = self.world(space)?;
        let shapes: Vec<_> = world.moving_bodies().map(|body| body.shape().clone()).collect();
        shapes.iter().for_each(|shape| world.offer_shape(shape));
        Ok(world.save_portable())
    }
}

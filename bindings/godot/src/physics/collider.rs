//! What bodies and areas have in common: layers, and a list of shapes.

use godot::prelude::*;

use super::api::Transform;
use super::convert::{Frame, Matrix, is_same_stretch, to_matrix};
use super::engine::{BodyId, Pose, World};
use super::shape_calls::ShapeRecord;
use super::shapes::{OneWay, Placed};
use super::table::Table;
use super::{Id, Physics};
use crate::report::{Error, Result, reported};

pub struct Collider {
    pub id: Id,
    /// 0 if it is in none.
    pub space: Id,
    pub instance: u64,
    /// The canvas layer that it is drawn in, or 0.
    #[allow(dead_code, reason = "only 2D has it")]
    pub canvas: u64,
    pub layer: u32,
    pub mask: u32,
    pub is_pickable: bool,
    pub slots: Vec<Slot>,
    pub stretch: Matrix,
    /// The shapes as they were last built, by slot. One that is disabled or empty is `None`.
    pub built: Vec<Option<Placed>>,
    built_stretch: Matrix,
    /// The shapes that have a Carom body to themselves, each with its slot: an area's shapes, and a body's planes.
    pub pieces: Vec<(BodyId, usize)>,
    is_stale: bool,
}

#[derive(Clone, Copy, PartialEq)]
pub struct Slot {
    pub shape: Rid,
    pub transform: Transform,
    is_disabled: bool,
    /// It is set if the shape is solid only against its Y axis.
    pub one_way_margin: Option<f32>,
}

impl Collider {
    pub fn new(id: Id, is_pickable: bool) -> Self {
        Self {
            id,
            space: 0,
            instance: 0,
            canvas: 0,
            layer: 1,
            mask: 1,
            is_pickable,
            slots: Vec::new(),
            stretch: Matrix::IDENTITY,
            built: Vec::new(),
            built_stretch: Matrix::IDENTITY,
            pieces: Vec::new(),
            is_stale: false,
        }
    }

    /// Makes the shapes afresh. One that cannot be made is reported, and left out.
    pub fn build(&mut self, shapes: &mut Table<ShapeRecord>) {
        let stretch = self.stretch;
        let place = |(index, slot): (usize, &Slot)| {
            let source = &mut shapes.get_mut(slot.shape).ok().filter(|_| !slot.is_disabled)?.source;
            let placed =
                source.place(stretch, slot.transform).map_err(|error| error.within(&format!("shapes[{index}]")));
            let mut placed = reported("a shape is left out", placed)??;
            let up = || -(stretch * to_matrix(slot.transform).y_axis).normalize();
            placed.one_way = slot.one_way_margin.map(|margin| OneWay { up: up(), margin });
            Some(placed)
        };
        self.built = self.slots.iter().enumerate().map(place).collect();
        (self.built_stretch, self.is_stale) = (stretch, false);
    }

    /// The shapes that take part, each with its slot.
    pub fn placed(&self) -> impl Iterator<Item = (usize, &Placed)> {
        self.built.iter().enumerate().filter_map(|(index, placed)| Some((index, placed.as_ref()?)))
    }

    /// Returns whether the shapes must be built again.
    #[must_use]
    pub fn set_stretch(&mut self, stretch: Matrix) -> bool {
        self.stretch = stretch;
        !is_same_stretch(stretch, self.built_stretch)
    }

    /// Each piece's body, and where it belongs if the owner is at `pose`.
    pub fn piece_poses(&self, pose: Pose) -> impl Iterator<Item = (BodyId, Pose)> {
        self.pieces.iter().filter_map(move |&(id, slot)| Some((id, pose.compose(&self.built[slot].as_ref()?.pose))))
    }

    pub fn slot_of_piece(&self, piece: BodyId) -> Option<usize> {
        self.pieces.iter().find(|(id, _)| *id == piece).map(|&(_, slot)| slot)
    }

    pub fn remove_pieces(&mut self, world: &mut World) {
        for (piece, _) in self.pieces.drain(..) {
            // It is gone already if the world was put back to before it was made.
            world.remove_body(piece).ok();
        }
    }
}

fn position(slots: &[Slot], index: i32) -> Result<usize> {
    let refuse = || Error::invalid("shape_idx", index, format_args!("below {}, the number of shapes", slots.len()));
    usize::try_from(index).ok().filter(|&index| index < slots.len()).ok_or_else(refuse)
}

/// These take the RID of a body or of an area.
impl Physics {
    pub fn collider(&self, owner: Rid) -> Result<&Collider> {
        match self.areas.find(owner.to_u64()) {
            Some(area) => Ok(&area.collider),
            None => Ok(&self.bodies.get(owner)?.collider),
        }
    }

    pub(super) fn collider_mut(&mut self, owner: Rid) -> Result<&mut Collider> {
        match self.areas.find_mut(owner.to_u64()) {
            Some(area) => Ok(&mut area.collider),
            None => Ok(&mut self.bodies.get_mut(owner)?.collider),
        }
    }

    /// Shapes are built when they are next needed, because Godot adds them one at a time.
    pub(super) fn mark_stale(&mut self, owner: Id) {
        if let Ok(collider) = self.collider_mut(Rid::new(owner))
            && collider.space != 0
            && !std::mem::replace(&mut collider.is_stale, true)
        {
            self.stale.push(owner);
        }
    }

    /// Brings the worlds up to date with every change of shape.
    #[inline]
    pub fn settle(&mut self) {
        if !self.stale.is_empty() {
            self.rebuild_stale();
        }
    }

    fn rebuild_stale(&mut self) {
        for owner in std::mem::take(&mut self.stale).into_iter().map(Rid::new) {
            if self.collider(owner).is_ok_and(|collider| collider.is_stale && collider.space != 0) {
                let rebuilt = if self.areas.has(owner) { self.rebuild_area(owner) } else { self.rebuild_body(owner) };
                reported("changing shapes", rebuilt);
            }
        }
    }

    pub(super) fn edit_slots(&mut self, owner: Rid, edit: impl FnOnce(&mut Vec<Slot>) -> Result<()>) -> Result<()> {
        edit(&mut self.collider_mut(owner)?.slots)?;
        self.mark_stale(owner.to_u64());
        Ok(())
    }

    pub(super) fn edit_slot(&mut self, owner: Rid, index: i32, edit: impl FnOnce(&mut Slot)) -> Result<()> {
        let slots = &mut self.collider_mut(owner)?.slots;
        let index = position(slots, index)?;
        let before = slots[index];
        edit(&mut slots[index]);
        if slots[index] != before {
            self.mark_stale(owner.to_u64());
        }
        Ok(())
    }

    pub(super) fn slot(&self, owner: Rid, index: i32) -> Result<Slot> {
        let slots = &self.collider(owner)?.slots;
        Ok(slots[position(slots, index)?])
    }

    fn release_shape(&mut self, owner: Rid, shape: Rid) -> Result<()> {
        if self.collider(owner)?.slots.iter().all(|slot| slot.shape != shape) {
            self.shapes.get_mut(shape)?.owners.remove(&owner.to_u64());
        }
        Ok(())
    }

    pub fn add_shape(&mut self, owner: Rid, shape: Rid, transform: Transform, is_disabled: bool) -> Result<()> {
        self.collider(owner)?;
        // A node counts its shapes itself, so one with a bad transform must still take its place.
        reported("add_shape", Frame::of(transform));
        self.shapes.get_mut(shape)?.owners.insert(owner.to_u64());
        self.edit_slots(owner, |slots| {
            slots.push(Slot { shape, transform, is_disabled, one_way_margin: None });
            Ok(())
        })
    }

    pub fn set_shape(&mut self, owner: Rid, index: i32, shape: Rid) -> Result<()> {
        let old = self.slot(owner, index)?.shape;
        self.shapes.get_mut(shape)?.owners.insert(owner.to_u64());
        self.edit_slot(owner, index, |slot| slot.shape = shape)?;
        self.release_shape(owner, old)
    }

    pub fn set_shape_transform(&mut self, owner: Rid, index: i32, transform: Transform) -> Result<()> {
        Frame::of(transform)?;
        self.edit_slot(owner, index, |slot| slot.transform = transform)
    }

    pub fn set_shape_disabled(&mut self, owner: Rid, index: i32, is_disabled: bool) -> Result<()> {
        self.edit_slot(owner, index, |slot| slot.is_disabled = is_disabled)
    }

    pub fn remove_shape(&mut self, owner: Rid, index: i32) -> Result<()> {
        let old = self.slot(owner, index)?.shape;
        self.edit_slots(owner, |slots| {
            slots.remove(index as usize);
            Ok(())
        })?;
        self.release_shape(owner, old)
    }

    pub fn clear_shapes(&mut self, owner: Rid) -> Result<()> {
        let old = std::mem::take(&mut self.collider_mut(owner)?.slots);
        self.mark_stale(owner.to_u64());
        old.into_iter().try_for_each(|slot| self.release_shape(owner, slot.shape))
    }

    pub fn shape_count(&self, owner: Rid) -> Result<i32> {
        Ok(self.collider(owner)?.slots.len() as i32)
    }

    pub fn shape_at(&self, owner: Rid, index: i32) -> Result<Rid> {
        Ok(self.slot(owner, index)?.shape)
    }

    pub fn shape_transform(&self, owner: Rid, index: i32) -> Result<Transform> {
        Ok(self.slot(owner, index)?.transform)
    }

    pub fn space_of(&self, owner: Rid) -> Result<Rid> {
        Ok(Rid::new(self.collider(owner)?.space))
    }

    pub fn attach_instance(&mut self, owner: Rid, instance: u64) -> Result<()> {
        // A soft body's node makes this call too.
        if !self.soft_bodies.has(owner) {
            self.collider_mut(owner)?.instance = instance;
        }
        Ok(())
    }

    pub fn instance_of(&self, owner: Rid) -> Result<u64> {
        Ok(self.collider(owner)?.instance)
    }

    pub fn set_pickable(&mut self, owner: Rid, is_pickable: bool) -> Result<()> {
        self.collider_mut(owner)?.is_pickable = is_pickable;
        Ok(())
    }

    pub fn layer_of(&self, owner: Rid) -> Result<u32> {
        Ok(self.collider(owner)?.layer)
    }

    pub fn mask_of(&self, owner: Rid) -> Result<u32> {
        Ok(self.collider(owner)?.mask)
    }
}

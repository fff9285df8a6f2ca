//! Areas.

use std::collections::BTreeSet;

use godot::prelude::*;

use super::Physics;
use super::api::{AreaParameter, Transform};
use super::collider::Collider;
use super::convert::Frame;
use super::dimension::AREAS_START_PICKABLE;
use super::engine::{BodyDef, BodyType, Filter, Pose};
use super::field::Influence;
use super::monitor::{Monitor, Overlap};
use super::overlaps::Quarry;
use crate::report::Result;

pub struct Area {
    pub collider: Collider,
    pub pose: Pose,
    transform: Transform,
    pub influence: Influence,
    pub is_monitorable: bool,
    /// For bodies, and for other areas.
    pub monitors: [Monitor; 2],
    /// What is in it, for each [`Quarry`].
    pub found: [BTreeSet<Overlap>; 3],
}

impl Area {
    pub fn frame(&self) -> Frame {
        Frame { pose: self.pose, stretch: self.collider.stretch }
    }
}

impl Physics {
    pub fn area_create(&mut self) -> Result<Rid> {
        Ok(self.areas.add(|id| Area {
            collider: Collider::new(id, AREAS_START_PICKABLE),
            pose: Pose::IDENTITY,
            transform: Transform::IDENTITY,
            influence: Influence::default(),
            is_monitorable: false,
            monitors: Default::default(),
            found: Default::default(),
        }))
    }

    pub(super) fn free_area(&mut self, area: Rid) -> Result<()> {
        self.area_set_space(area, Rid::Invalid)?;
        self.clear_shapes(area)?;
        let area = self.areas.remove(area);
        self.discard(area);
        Ok(())
    }

    pub fn area_set_space(&mut self, rid: Rid, new: Rid) -> Result<()> {
        let (area, id) = (self.areas.get_mut(rid)?, rid.to_u64());
        if area.collider.space == new.to_u64() {
            return Ok(());
        }
        if new.is_valid() {
            self.spaces.get_mut(new)?.areas.insert(id);
        }
        if let Some(old) = self.spaces.find_mut(area.collider.space) {
            old.areas.remove(&id);
            old.watch.changed_areas.insert(id);
            for quarry in [Quarry::Level, Quarry::Movers, Quarry::Areas] {
                old.watch.replace(id, quarry, &std::mem::take(&mut area.found[quarry as usize]), &BTreeSet::new());
            }
            area.collider.remove_pieces(&mut old.regions);
        }
        // The node forgets its overlaps itself.
        area.monitors.iter_mut().for_each(Monitor::forget);
        area.collider.space = new.to_u64();
        self.rebuild_area(rid)
    }

    pub(super) fn rebuild_area(&mut self, rid: Rid) -> Result<()> {
        let area = self.areas.get_mut(rid)?;
        let Some(space) = self.spaces.find_mut(area.collider.space) else { return Ok(()) };
        space.watch.changed_areas.insert(rid.to_u64());
        let collider = &mut area.collider;
        collider.remove_pieces(&mut space.regions);
        collider.build(&mut self.shapes);
        for (slot, placed) in collider.built.iter().enumerate() {
            let Some(placed) = placed else { continue };
            let (mut def, pose) =
                (BodyDef::new(BodyType::Static, placed.shape.clone()), area.pose.compose(&placed.pose));
            (def.position, def.rotation) = (pose.position, pose.rotation);
            // An area on no layer must still be found by what comes near it, so queries check its layers themselves.
            (def.filter, def.user_data) = (Filter { layers: u32::MAX, mask: 0 }, collider.id);
            collider.pieces.push((space.regions.add_body(&def)?, slot));
        }
        Ok(())
    }

    /// Changes an area, and makes its space look at its overlaps afresh.
    fn edit_area(&mut self, rid: Rid, edit: impl FnOnce(&mut Area)) -> Result<()> {
        let area = self.areas.get_mut(rid)?;
        edit(area);
        if let Some(space) = self.spaces.find_mut(area.collider.space) {
            space.watch.changed_areas.insert(rid.to_u64());
        }
        Ok(())
    }

    pub fn area_set_transform(&mut self, rid: Rid, transform: Transform) -> Result<()> {
        let frame = Frame::of(transform)?;
        if self.areas.get(rid)?.transform == transform {
            return Ok(());
        }
        self.edit_area(rid, |area| (area.pose, area.transform) = (frame.pose, transform))?;
        let collider = &mut self.areas.get_mut(rid)?.collider;
        if collider.set_stretch(frame.stretch) {
            self.mark_stale(rid.to_u64());
        } else if let Some(space) = self.spaces.find_mut(collider.space) {
            collider.piece_poses(frame.pose).try_for_each(|(piece, pose)| space.regions.set_pose(piece, &pose))?;
        }
        Ok(())
    }

    pub fn area_get_transform(&self, area: Rid) -> Result<Transform> {
        Ok(self.areas.get(area)?.transform)
    }

    /// A space's RID stands for the area that fills it.
    pub fn area_set_param(&mut self, rid: Rid, param: AreaParameter, value: Variant) -> Result<()> {
        let Some(space) = self.spaces.find_mut(rid.to_u64()) else {
            let mut influence = self.areas.get(rid)?.influence;
            influence.set(param, &value)?;
            if influence.overrides() != self.areas.get(rid)?.influence.overrides() {
                self.edit_area(rid, |_| {})?;
            }
            let area = self.areas.get_mut(rid)?;
            let old = std::mem::replace(&mut area.influence, influence);
            if let Some(space) = self.spaces.find_mut(area.collider.space) {
                space.watch.has_new_influence |= old != influence && (old.overrides() || influence.overrides());
            }
            return Ok(());
        };
        let (mut influence, mut def) = (space.influence, *space.world.settings());
        influence.set(param, &value)?;
        def.gravity = influence.uniform_gravity();
        space.world.set_settings(&def)?;
        if std::mem::replace(&mut space.influence, influence) != influence {
            space.bodies.clone().into_iter().try_for_each(|body| self.update_flight(Rid::new(body)))?;
        }
        Ok(())
    }

    pub fn area_get_param(&self, rid: Rid, param: AreaParameter) -> Result<Variant> {
        match self.spaces.find(rid.to_u64()) {
            Some(space) => space.influence.get(param),
            None => self.areas.get(rid)?.influence.get(param),
        }
    }

    pub fn area_set_collision_layer(&mut self, area: Rid, layer: u32) -> Result<()> {
        self.edit_area(area, |area| area.collider.layer = layer)
    }

    pub fn area_set_collision_mask(&mut self, area: Rid, mask: u32) -> Result<()> {
        self.edit_area(area, |area| area.collider.mask = mask)
    }

    pub fn area_set_monitorable(&mut self, area: Rid, is_monitorable: bool) -> Result<()> {
        self.edit_area(area, |area| area.is_monitorable = is_monitorable)
    }

    pub fn area_set_monitor_callback(&mut self, area: Rid, callback: Callable) -> Result<()> {
        self.set_monitor(area, 0, callback)
    }

    pub fn area_set_area_monitor_callback(&mut self, area: Rid, callback: Callable) -> Result<()> {
        self.set_monitor(area, 1, callback)
    }

    fn set_monitor(&mut self, area: Rid, which: usize, callback: Callable) -> Result<()> {
        let mut monitor = Monitor::new(callback);
        let outcome = self.edit_area(area, |area| std::mem::swap(&mut area.monitors[which], &mut monitor));
        self.discard(monitor);
        outcome
    }
}

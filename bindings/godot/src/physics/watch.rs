//! Brings the areas up to date after a step. A level may have thousands, so only those near a change look again.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use godot::prelude::*;

use super::convert::meter;
use super::engine::math::Aabb;
use super::engine::{BodyView, Hit, Probe, QueryFilter};
use super::monitor::Overlap;
use super::overlaps::Quarry;
use super::space::Space;
use super::{Id, Physics};
use crate::report::{Result, reported};

/// What a space keeps about its areas.
#[derive(Default)]
pub struct Watch {
    /// The static bodies that have come, gone or changed since the last step.
    pub changed_level: BTreeSet<Id>,
    /// The same for areas.
    pub changed_areas: BTreeSet<Id>,
    /// Whether an area's gravity or damping has changed, which its bodies must feel in the very next step.
    pub has_new_influence: bool,
    /// Each static body or area that is in an area, with that area.
    held: BTreeSet<(Id, Id)>,
    /// The areas that hold a kinematic or rigid body.
    occupied: BTreeSet<Id>,
    /// The areas whose monitors may have something to tell.
    pub with_news: BTreeSet<Id>,
}

/// For each body, the priority and the RID of each area that changes its gravity or damping.
type Influences = BTreeMap<Id, Vec<(Reverse<i32>, Reverse<Id>)>>;

impl Watch {
    fn holders(&self, other: Id) -> impl Iterator<Item = Id> {
        self.held.range((other, 0)..=(other, Id::MAX)).map(|&(_, area)| area)
    }

    /// Notes that what an area holds has changed.
    pub fn replace(&mut self, area: Id, quarry: Quarry, old: &BTreeSet<Overlap>, new: &BTreeSet<Overlap>) {
        if quarry != Quarry::Movers {
            old.iter().for_each(|overlap| _ = self.held.remove(&(overlap.other, area)));
            self.held.extend(new.iter().map(|overlap| (overlap.other, area)));
        } else if new.is_empty() {
            self.occupied.remove(&area);
        } else {
            self.occupied.insert(area);
        }
    }
}

impl Space {
    /// Adds the areas that reach into the bounds of any of these bodies.
    fn find_areas_near<'a>(&self, bodies: impl Iterator<Item = BodyView<'a>>, areas: &mut BTreeSet<Id>) {
        let mut hits = Vec::new();
        for Aabb { min, max } in bodies.map(|body| body.shape().bounds(&body.pose())) {
            let probe = Probe::bounds(min.into(), max.into()).within(NEAR * meter());
            // A plane's bounds are too large to be asked about.
            if self.regions.overlap_all(&probe, &QueryFilter::default(), &mut hits).is_err() {
                return areas.extend(&self.areas);
            }
            areas.extend(hits.iter().filter_map(|hit| self.regions.body(hit.body).ok()).map(|it| it.user_data()));
        }
    }
}

/// In metres: more than the rounding in a query.
const NEAR: f32 = 0.01;

impl Physics {
    pub(super) fn update_areas(&mut self, rid: Rid) -> Result<()> {
        let mut hits = Vec::new();
        for (quarry, areas) in self.stirred_areas(self.spaces.get(rid)?) {
            areas.into_iter().try_for_each(|area| self.update_area(rid, Rid::new(area), quarry, &mut hits))?;
        }
        let watch = &mut self.spaces.get_mut(rid)?.watch;
        watch.changed_level.clear();
        watch.changed_areas.clear();
        watch.has_new_influence = false;

        let mut influences = Influences::new();
        for area in watch.occupied.iter().filter_map(|&id| self.areas.find(id)) {
            for overlap in area.found[Quarry::Movers as usize].iter().filter(|_| area.influence.overrides()) {
                let rank = (Reverse(area.influence.priority), Reverse(area.collider.id));
                influences.entry(overlap.other).or_default().push(rank);
            }
        }
        self.spread_influence(rid, influences)
    }

    /// For each quarry, the areas that must look for it again.
    fn stirred_areas(&self, space: &Space) -> [(Quarry, BTreeSet<Id>); 3] {
        let Watch { changed_level, changed_areas, occupied, .. } = &space.watch;
        let [mut level, mut movers, mut areas] = [(); 3].map(|()| changed_areas & &space.areas);
        // If all have changed, as when a level has just been loaded, there are no more to find.
        if level.len() < space.areas.len() {
            let handles = changed_level.iter().filter_map(|&id| self.bodies.find(id)).flat_map(|body| body.handles());
            space.find_areas_near(handles.filter_map(|handle| space.world.body(handle).ok()), &mut level);
            level.extend(changed_level.iter().flat_map(|&body| space.watch.holders(body)));

            let pieces = changed_areas.iter().filter_map(|&id| self.areas.find(id)).flat_map(|it| &it.collider.pieces);
            space.find_areas_near(pieces.filter_map(|piece| space.regions.body(piece.0).ok()), &mut areas);
            areas.extend(changed_areas.iter().flat_map(|&area| space.watch.holders(area)));

            if space.world.moving_bodies().len() < space.areas.len() {
                space.find_areas_near(space.world.moving_bodies(), &mut movers);
                movers.extend(occupied);
            } else {
                movers.clone_from(&space.areas);
            }
        }
        [(Quarry::Level, level), (Quarry::Movers, movers), (Quarry::Areas, areas)]
    }

    fn update_area(&mut self, space: Rid, rid: Rid, quarry: Quarry, hits: &mut Vec<Hit>) -> Result<()> {
        let (area, which) = (self.areas.get(rid)?, usize::from(quarry == Quarry::Areas));
        let mut new = BTreeSet::new();
        if area.monitors[which].is_on() || (quarry == Quarry::Movers && area.influence.overrides()) {
            new = reported("an area", self.look(self.spaces.get(space)?, area, quarry, hits)).unwrap_or_default();
        }
        let (area, watch) = (self.areas.get_mut(rid)?, &mut self.spaces.get_mut(space)?.watch);
        if new != area.found[quarry as usize] || watch.changed_areas.contains(&rid.to_u64()) {
            watch.replace(rid.to_u64(), quarry, &area.found[quarry as usize], &new);
            watch.with_news.insert(rid.to_u64());
            area.found[quarry as usize] = new;
            let [level, movers, areas] = &area.found;
            area.monitors[which].inside = if quarry == Quarry::Areas { areas.clone() } else { level | movers };
        }
        Ok(())
    }

    /// Gives each body the field of the areas that it is now in.
    fn spread_influence(&mut self, rid: Rid, mut found: Influences) -> Result<()> {
        let space = self.spaces.get_mut(rid)?;
        let mut affected = std::mem::replace(&mut space.influenced, found.keys().copied().collect());
        affected.extend(if space.influence.is_point { &space.bodies } else { &space.influenced });
        for id in affected {
            let mut areas = found.remove(&id).unwrap_or_default();
            areas.sort_unstable();
            areas.dedup();
            self.bodies.get_mut(Rid::new(id))?.areas = areas.into_iter().map(|(_, Reverse(area))| area).collect();
            if self.motion(Rid::new(id)).is_ok() {
                reported("gravity and damping", self.update_flight(Rid::new(id)));
            }
        }
        Ok(())
    }
}

//! Finds what is in each area after a step, and what its monitors have yet to be told.
//!
//! Godot's areas see static bodies and each other, shape by shape, so they are queries and not Carom's sensors.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use carom::math::Aabb;
use carom::{BodyId, Hit, Pose, Probe, QueryFilter, Shape, Vec3, World};
use godot::classes::physics_server_3d::AreaBodyStatus;
use godot::prelude::*;

use super::area::Area;
use super::space::Space;
use super::{Id, Physics};
use crate::report::{Result, reported};
use crate::shapes::{Kind, Placed};

/// In metres: how far a plane in an area reaches sideways and down from its origin.
const PLANE_REACH: f32 = 5e4;
/// In metres: more than the rounding in a box of that size.
const PLANE_ROUNDING: f32 = 0.5;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Overlap {
    other: Id,
    instance: u64,
    other_shape: usize,
    own_shape: usize,
}

#[derive(Default)]
pub struct Monitor {
    callback: Option<Callable>,
    inside: BTreeSet<Overlap>,
    told: BTreeSet<Overlap>,
}

impl Monitor {
    pub fn new(callback: Callable) -> Self {
        Self { callback: callback.is_valid().then_some(callback), ..Self::default() }
    }

    pub fn forget(&mut self) {
        self.inside.clear();
        self.told.clear();
    }

    /// The callback, and its arguments for each change. Entries come first, so that a body that passes from one shape
    /// to the next never seems to have left.
    pub fn take_news(&mut self) -> Option<(Callable, Vec<[Variant; 5]>)> {
        let callback = self.callback.as_ref().filter(|_| self.inside != self.told)?.clone();
        let entries = self.inside.difference(&self.told).map(|overlap| (AreaBodyStatus::ADDED, overlap));
        let exits = self.told.difference(&self.inside).map(|overlap| (AreaBodyStatus::REMOVED, overlap));
        let arguments = |(status, overlap): (AreaBodyStatus, &Overlap)| {
            let numbers = [overlap.instance as i64, overlap.other_shape as i64, overlap.own_shape as i64];
            let [instance, other_shape, own_shape] = numbers.map(Variant::from);
            [status.to_variant(), Rid::new(overlap.other).to_variant(), instance, other_shape, own_shape]
        };
        let news = entries.chain(exits).map(arguments).collect();
        self.told.clone_from(&self.inside);
        Some((callback, news))
    }
}

/// For each body, the priority and the RID of each area that changes its gravity or damping.
type Influences = BTreeMap<Id, Vec<(Reverse<i32>, Reverse<Id>)>>;

/// What an area looks for.
#[derive(Clone, Copy, PartialEq)]
enum Quarry {
    Level,
    Movers,
    Areas,
}

impl Physics {
    pub(super) fn update_areas(&mut self, rid: Rid) -> Result<()> {
        let space = self.spaces.get_mut(rid)?;
        let changed = std::mem::take(&mut space.changed_level);
        let have_areas_changed = std::mem::take(&mut space.have_areas_changed);
        let mut influenced: Influences = BTreeMap::new();
        let (ids, mut hits) = (space.areas.clone(), Vec::new());
        let changed_bounds = if ids.is_empty() { Vec::new() } else { self.bounds_of(rid, &changed)? };
        for id in ids {
            let (area, space) = (self.areas.get(Rid::new(id))?, self.spaces.get(rid)?);
            let mut look = |quarry, is_needed: bool| {
                is_needed.then(|| reported("an area", self.look(space, area, quarry, &mut hits)).unwrap_or_default())
            };
            let [hears_bodies, hears_areas] = area.monitors.each_ref().map(|monitor| monitor.callback.is_some());
            let level = look(Quarry::Level, hears_bodies && is_level_stale(area, &changed, &changed_bounds));
            let movers = look(Quarry::Movers, hears_bodies || area.influence.overrides());
            let others = look(Quarry::Areas, hears_areas && have_areas_changed);

            let area = self.areas.get_mut(Rid::new(id))?;
            let mut inside = movers.unwrap_or_default();
            for overlap in inside.iter().filter(|_| area.influence.overrides()) {
                influenced.entry(overlap.other).or_default().push((Reverse(area.influence.priority), Reverse(id)));
            }
            area.level = level.or(area.level.take());
            inside.extend(area.level.iter().flatten());
            area.monitors[0].inside = inside;
            if let Some(others) = others {
                area.monitors[1].inside = others;
            }
        }
        self.spread_influence(rid, influenced)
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

    fn bounds_of(&self, space: Rid, bodies: &BTreeSet<Id>) -> Result<Vec<Aabb>> {
        let world = &self.spaces.get(space)?.world;
        let handles = bodies.iter().filter_map(|&id| self.bodies.find(id)).flat_map(|body| body.handles());
        Ok(handles.filter_map(|id| world.body(id).ok()).map(|body| body.shape().bounds(&body.pose())).collect())
    }

    fn look(&self, space: &Space, area: &Area, quarry: Quarry, hits: &mut Vec<Hit>) -> Result<BTreeSet<Overlap>> {
        let mut filter = QueryFilter::default();
        let moves = quarry == Quarry::Movers;
        (filter.mask, filter.static_bodies) = (area.collider.mask, !moves);
        (filter.kinematic_bodies, filter.dynamic_bodies, filter.stuck_bodies) = (moves, moves, moves);
        let world = if quarry == Quarry::Areas { &space.regions } else { &space.world };
        let mut overlaps = BTreeSet::new();
        for &(piece, own_shape) in &area.collider.pieces {
            let Some(placed) = &area.collider.built[own_shape] else { continue };
            let is_convex = find_candidates(world, placed, area.pose.compose(&placed.pose), &filter, hits)?;
            hits.sort_unstable_by_key(|hit| (hit.key, hit.child));
            hits.dedup_by_key(|hit| (hit.key, hit.child));
            for found in hits.iter().filter_map(|hit| self.identify(world, hit)) {
                let is_seen = match self.areas.find(found.id) {
                    Some(other) => other.is_monitorable && found.id != area.collider.id,
                    None => found.id != 0,
                };
                if is_seen && (is_convex || self.reaches(space, piece, found.id, found.shape)?) {
                    let (other, instance, other_shape) = (found.id, found.instance, found.shape);
                    overlaps.insert(Overlap { other, instance, other_shape, own_shape });
                }
            }
        }
        Ok(overlaps)
    }

    /// Whether a convex shape of a body or an area touches a piece of an area.
    fn reaches(&self, space: &Space, piece: BodyId, other: Id, slot: usize) -> Result<bool> {
        let (collider, pose) = match self.areas.find(other) {
            Some(area) => (&area.collider, area.pose),
            None => (self.collider(Rid::new(other))?, self.motion(Rid::new(other))?.pose),
        };
        let Some(placed) = collider.built[slot].as_ref().filter(|placed| is_convex(placed)) else { return Ok(false) };
        Ok(space.regions.closest_on_body(&Probe::shape(&placed.shape, pose.compose(&placed.pose)), piece)?.is_some())
    }
}

fn is_convex(placed: &Placed) -> bool {
    matches!(placed.kind, Kind::Convex | Kind::Ray { .. })
}

/// Finds what a convex shape overlaps, and returns true. For any other it finds what the shape may overlap.
fn find_candidates(
    world: &World,
    placed: &Placed,
    pose: Pose,
    filter: &QueryFilter,
    hits: &mut Vec<Hit>,
) -> Result<bool> {
    if is_convex(placed) {
        world.overlap_all(&Probe::shape(&placed.shape, pose), filter, hits)?;
    } else if placed.kind == Kind::Plane {
        let below = Pose { position: pose.transform(Vec3::NEG_Y * PLANE_REACH), ..pose };
        let block = Shape::cuboid(Vec3::splat(PLANE_REACH))?;
        world.overlap_all(&Probe::shape(&block, below).within(PLANE_ROUNDING), filter, hits)?;
    } else {
        let Aabb { min, max } = placed.shape.bounds(&pose);
        world.overlap_all(&Probe::bounds(min.into(), max.into()), filter, hits)?;
    }
    Ok(is_convex(placed))
}

/// Whether the static bodies that have changed, which now have these bounds, could matter to an area.
fn is_level_stale(area: &Area, changed: &BTreeSet<Id>, bounds: &[Aabb]) -> bool {
    let Some(level) = &area.level else { return true };
    let is_near = |(_, placed): (usize, &Placed)| {
        let own = placed.shape.bounds(&area.pose.compose(&placed.pose));
        bounds.iter().any(|other| other.overlaps(&own))
    };
    !changed.is_empty()
        && (level.iter().any(|overlap| changed.contains(&overlap.other)) || area.collider.placed().any(is_near))
}

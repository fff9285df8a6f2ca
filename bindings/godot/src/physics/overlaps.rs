//! Finds what is in an area.
//!
//! Godot's areas see static bodies and each other, shape by shape, so they are queries and not Carom's sensors.

use std::collections::BTreeSet;

use godot::prelude::*;

use super::area::Area;
use super::convert::Vector;
use super::engine::math::Aabb;
use super::engine::{BodyId, Hit, Pose, Probe, QueryFilter, Shape, World};
use super::monitor::Overlap;
use super::shapes::{Kind, Placed};
use super::space::Space;
use super::{Id, Physics};
use crate::report::Result;

/// How far a plane in an area reaches sideways and down from its origin.
const PLANE_REACH: f32 = 5e4;
/// More than the rounding in a box of that size.
const PLANE_ROUNDING: f32 = 0.5;

/// What an area looks for.
#[derive(Clone, Copy, PartialEq)]
pub enum Quarry {
    Level,
    Movers,
    Areas,
}

impl Physics {
    pub(super) fn look(
        &self,
        space: &Space,
        area: &Area,
        quarry: Quarry,
        hits: &mut Vec<Hit>,
    ) -> Result<BTreeSet<Overlap>> {
        let mut filter = QueryFilter::default();
        let moves = quarry == Quarry::Movers;
        (filter.mask, filter.static_bodies) =
            (if quarry == Quarry::Areas { u32::MAX } else { area.collider.mask }, !moves);
        (filter.kinematic_bodies, filter.dynamic_bodies, filter.stuck_bodies) = (moves, moves, moves);
        let world = if quarry == Quarry::Areas { &space.regions } else { &space.world };
        let mut overlaps = BTreeSet::new();
        for &(piece, own_shape) in &area.collider.pieces {
            let Some(placed) = &area.collider.built[own_shape] else { continue };
            let is_exact = find_candidates(world, placed, area.pose.compose(&placed.pose), &filter, hits)?;
            hits.sort_unstable_by_key(|hit| (hit.key, hit.child));
            hits.dedup_by_key(|hit| (hit.key, hit.child));
            for found in hits.iter().filter_map(|hit| self.identify(world, hit)) {
                let is_seen = match self.areas.find(found.id) {
                    Some(other) => {
                        other.is_monitorable && found.layer & area.collider.mask != 0 && found.id != area.collider.id
                    }
                    None => found.id != 0,
                };
                if is_seen && (is_exact || self.reaches(space, piece, found.id, found.shape)?) {
                    let (other, instance, other_shape) = (found.id, found.instance, found.shape);
                    overlaps.insert(Overlap { other, instance, other_shape, own_shape });
                }
            }
        }
        Ok(overlaps)
    }

    /// Whether a solid shape of a body or an area touches a piece of an area.
    fn reaches(&self, space: &Space, piece: BodyId, other: Id, slot: usize) -> Result<bool> {
        let (collider, pose) = match self.areas.find(other) {
            Some(area) => (&area.collider, area.pose),
            None => (self.collider(Rid::new(other))?, self.motion(Rid::new(other))?.pose),
        };
        let Some(placed) = &collider.built[slot] else { return Ok(false) };
        let Some(solid) = placed.exact_solid() else { return Ok(false) };
        Ok(space.regions.closest_on_body(&Probe::shape(solid, pose.compose(&placed.pose)), piece)?.is_some())
    }
}

/// Finds what a solid shape overlaps, and returns true. For any other it finds what the shape may overlap.
fn find_candidates(
    world: &World,
    placed: &Placed,
    pose: Pose,
    filter: &QueryFilter,
    hits: &mut Vec<Hit>,
) -> Result<bool> {
    if let Some(solid) = placed.exact_solid() {
        world.overlap_all(&Probe::shape(solid, pose), filter, hits)?;
    } else if placed.kind == Kind::Plane {
        let below = Pose { position: pose.transform(Vector::NEG_Y * PLANE_REACH), ..pose };
        let block = Shape::cuboid(Vector::splat(PLANE_REACH))?;
        world.overlap_all(&Probe::shape(&block, below).within(PLANE_ROUNDING), filter, hits)?;
    } else {
        let Aabb { min, max } = placed.shape.bounds(&pose);
        world.overlap_all(&Probe::bounds(min.into(), max.into()), filter, hits)?;
    }
    Ok(placed.exact_solid().is_some())
}

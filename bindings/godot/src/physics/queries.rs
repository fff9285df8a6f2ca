//! The queries of `PhysicsDirectSpaceState3D`.

use std::collections::BTreeSet;

use carom::{Probe, Ray, ShapeCast, Vec3};
use godot::prelude::*;

use super::Physics;
use super::finder::{Found, Question, Scope};
use crate::convert::{finite, finite_vector};
use crate::report::{Result, refusal};
use crate::shapes::{Kind, Placed};

/// In metres: the least margin for finding contacts, as in Godot.
pub const LEAST_MARGIN: f32 = 1e-4;

pub struct RayQuery {
    pub from: Vector3,
    pub to: Vector3,
    pub hit_from_inside: bool,
    pub hit_back_faces: bool,
    pub pick_ray: bool,
}

pub struct ShapeQuery {
    pub shape: Rid,
    pub transform: Transform3D,
    pub motion: Vector3,
    pub margin: f32,
}

/// The shares of a motion of `length` that end just short of a touch at `distance`, and just beyond it.
pub fn fractions(distance: f32, length: f32, point: Vec3) -> [f32; 2] {
    let clearance = LEAST_MARGIN / 2.0 + point.abs().max_element() * (2.0 * f32::EPSILON);
    let [safe, not_safe] = [distance - clearance, distance + clearance].map(|reach| reach / length);
    // Nodes take a share of 1 to mean that nothing was hit.
    let most = 1.0 - f32::EPSILON;
    [if safe > 0.0 { safe } else { 0.0 }, if not_safe < most { not_safe } else { most }]
}

impl Physics {
    pub fn intersect_ray(&mut self, scope: &Scope, query: &RayQuery) -> Result<Option<Found>> {
        self.settle();
        let (from, to) = (finite_vector("from", query.from)?, finite_vector("to", query.to)?);
        let (mut finder, mut ray) = (self.finder(scope)?, Ray::between(from, to));
        if ray.max_distance > Ray::MAX_DISTANCE {
            // No body can be further away.
            ray = Ray::new(
                from,
                (to / 2.0 - from / 2.0) / (to / 2.0 - from / 2.0).abs().max_element(),
                Ray::MAX_DISTANCE,
            );
        }
        finder.filter.from_inside = query.hit_from_inside;
        let accept = |it: &Found| (query.hit_back_faces || !it.hit.is_back_face) && (it.is_pickable || !query.pick_ray);
        finder.first(&Question::Ray(ray), accept)
    }

    pub fn intersect_point(&mut self, scope: &Scope, point: Vector3) -> Result<Vec<Found>> {
        self.settle();
        let question = Question::Probe(Probe::point(finite_vector("position", point)?));
        self.finder(scope)?.all(&question, |found| found.hit.triangle.is_none())
    }

    /// The query's shape in the world, and its margin. An empty shape gives `None`.
    fn place_query(&mut self, query: &ShapeQuery) -> Result<Option<(Placed, f32)>> {
        self.settle();
        let margin = Some(finite("margin", query.margin)?).filter(|&margin| margin > 0.0).unwrap_or(0.0);
        let placed = self.shapes.get_mut(query.shape)?.source.place(carom::math::Mat3::IDENTITY, query.transform)?;
        Ok(placed.map(|placed| (placed, margin)))
    }

    /// A contact for each convex shape or triangle that the query's shape overlaps, deepest first.
    pub fn collide_shape(&mut self, scope: &Scope, query: &ShapeQuery) -> Result<Vec<Found>> {
        let Some((placed, margin)) = self.place_query(query)? else { return Ok(Vec::new()) };
        let question = Question::Probe(Probe::shape(&placed.shape, placed.pose).within(margin));
        self.finder(scope)?.all(&question, |found| !found.is_from_behind())
    }

    pub fn intersect_shape(&mut self, scope: &Scope, query: &ShapeQuery) -> Result<Vec<Found>> {
        let (mut all, mut seen) = (self.collide_shape(scope, query)?, BTreeSet::new());
        all.retain(|found| seen.insert((found.hit.key, found.id, found.shape)));
        Ok(all)
    }

    pub fn rest_info(&mut self, scope: &Scope, query: &ShapeQuery) -> Result<Option<Found>> {
        let Some((placed, margin)) = self.place_query(query)? else { return Ok(None) };
        let probe = Probe::shape(&placed.shape, placed.pose).within(margin + LEAST_MARGIN);
        self.finder(scope)?.first(&Question::Probe(probe), |found| !found.is_from_behind())
    }

    /// The safe and unsafe shares of the motion, and what stops it. As in Godot, what it starts inside is ignored.
    pub fn cast_motion(&mut self, scope: &Scope, query: &ShapeQuery) -> Result<([f32; 2], Option<Found>)> {
        let motion = finite_vector("motion", query.motion)?;
        let (placed, direction) = (self.place_query(query)?, motion.try_normalize());
        let (Some((placed, margin)), Some(direction)) = (placed, direction) else { return Ok(([1.0; 2], None)) };
        let mut cast = ShapeCast::new(&placed.shape, placed.pose, direction, motion.length());
        cast.skin = margin;
        let found = self.finder(scope)?.first(&Question::Cast(cast), |found| !found.hit.started_inside)?;
        Ok((found.map_or([1.0; 2], |Found { hit, .. }| fractions(hit.distance, motion.length(), hit.point)), found))
    }

    pub fn closest_point(&mut self, space: Rid, object: Rid, point: Vector3) -> Result<Vec3> {
        self.settle();
        let (collider, point) = (self.collider(object)?, finite_vector("point", point)?);
        if collider.space != space.to_u64() {
            return Err(refusal("the object is not in this space"));
        }
        let space = self.spaces.get(space)?;
        let (world, handles, origin): (_, Vec<_>, _) = match self.areas.find(object.to_u64()) {
            Some(area) => (&space.regions, collider.pieces.iter().map(|piece| piece.0).collect(), area.pose.position),
            None => (&space.world, self.bodies.get(object)?.handles().collect(), self.motion(object)?.pose.position),
        };
        let (probe, mut all) = (Probe::point(point).within(Ray::MAX_DISTANCE), Vec::new());
        for handle in handles {
            all.extend(world.closest_on_body(&probe, handle)?.and_then(|hit| self.identify(world, &hit)));
        }
        Ok(match all.into_iter().min_by(|a, b| a.hit.distance.total_cmp(&b.hit.distance)) {
            Some(found) if found.hit.distance < 0.0 && matches!(found.kind, Kind::Convex | Kind::Plane) => point,
            Some(found) => found.hit.point,
            None => origin,
        })
    }
}

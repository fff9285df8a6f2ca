//! The queries of a space's direct state.

use std::collections::BTreeSet;

use godot::prelude::*;

use super::Physics;
use super::api::{GodotVector, Transform};
use super::convert::{Matrix, Vector, finite, finite_vector, meter, within};
use super::dimension::SWEEPS_SHAPE_QUERIES;
use super::engine::{Hit, Probe, Ray, ShapeCast};
use super::finder::{Found, Question, Scope};
use super::shapes::{Kind, Placed};
use crate::report::Result;

/// The least margin for finding contacts, as in Godot.
pub const LEAST_MARGIN: f32 = 1e-4;

const GREATEST_SLANT: f32 = 32.0;

pub struct RayQuery {
    pub from: GodotVector,
    pub to: GodotVector,
    pub hit_from_inside: bool,
    pub hit_back_faces: bool,
    pub pick_ray: bool,
}

pub struct ShapeQuery {
    pub shape: Rid,
    pub transform: Transform,
    pub motion: GodotVector,
    pub margin: f32,
}

/// The shares of a motion of `length` that end just short of a touch at `distance`, and just beyond it.
/// The second goes further by the factor `slant`.
pub fn fractions(distance: f32, length: f32, point: Vector, slant: f32) -> [f32; 2] {
    let clearance = LEAST_MARGIN / 2.0 * meter() + point.abs().max_element() * (2.0 * f32::EPSILON);
    let [safe, not_safe] = [distance - clearance, distance + clearance * slant].map(|reach| reach / length);
    // Nodes take a share of 1 to mean that nothing was hit.
    let most = 1.0 - f32::EPSILON;
    [if safe > 0.0 { safe } else { 0.0 }, if not_safe < most { not_safe } else { most }]
}

/// A shape that has no inside is passed as it is, for the world to refuse.
pub fn probe_of(placed: &Placed, margin: f32) -> Probe<'_> {
    Probe::shape(placed.solid().unwrap_or(&placed.shape), placed.pose).within(margin)
}

/// `None` if there is no motion.
pub fn cast_of(placed: &Placed, motion: GodotVector, margin: f32) -> Result<Option<ShapeCast<'_>>> {
    let motion = finite_vector("motion", motion)?;
    Ok(motion.try_normalize().map(|direction| {
        let mut cast = ShapeCast::new(placed.solid().unwrap_or(&placed.shape), placed.pose, direction, motion.length());
        cast.skin = margin;
        cast
    }))
}

/// A cast's hit as a probe would give it where the cast stops.
pub fn touching(mut hit: Hit, margin: f32) -> Hit {
    hit.distance = margin;
    hit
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

    pub fn intersect_point(&mut self, scope: &Scope, point: GodotVector) -> Result<Vec<Found>> {
        self.settle();
        let question = Question::Probe(Probe::point(finite_vector("position", point)?));
        self.finder(scope)?
            .all(&question, |found| found.hit.triangle.is_none() && !matches!(found.kind, Kind::Mesh { .. }))
    }

    /// The query's shape in the world, and its margin. An empty shape gives `None`.
    pub(super) fn place_query(&mut self, query: &ShapeQuery) -> Result<Option<(Placed, f32)>> {
        self.settle();
        let margin = Some(finite("margin", query.margin)?).filter(|&margin| margin > 0.0).unwrap_or(0.0);
        let placed = self.shapes.get_mut(query.shape)?.source.place(Matrix::IDENTITY, query.transform)?;
        Ok(placed.map(|placed| (placed, margin)))
    }

    /// A contact for each convex shape or triangle that the query's shape overlaps, deepest first. In 2D, what it
    /// meets along its motion comes after.
    pub fn collide_shape(&mut self, scope: &Scope, query: &ShapeQuery) -> Result<Vec<Found>> {
        let Some((placed, margin)) = self.place_query(query)? else { return Ok(Vec::new()) };
        let finder = self.finder(scope)?;
        let mut all = finder.all(&Question::Probe(probe_of(&placed, margin)), |found| !found.is_from_behind())?;
        if let Some(cast) = cast_of(&placed, query.motion, margin)?.filter(|_| SWEEPS_SHAPE_QUERIES) {
            let part = |found: &Found| (found.id, found.hit.key, found.hit.child, found.hit.triangle);
            let ahead = finder.all(&Question::Cast(cast), |found| all.iter().all(|held| part(held) != part(found)))?;
            all.extend(ahead.into_iter().map(|found| Found { hit: touching(found.hit, margin), ..found }));
        }
        Ok(all)
    }

    pub fn intersect_shape(&mut self, scope: &Scope, query: &ShapeQuery) -> Result<Vec<Found>> {
        let (mut all, mut seen) = (self.collide_shape(scope, query)?, BTreeSet::new());
        all.retain(|found| seen.insert((found.hit.key, found.id, found.shape)));
        Ok(all)
    }

    pub fn rest_info(&mut self, scope: &Scope, query: &ShapeQuery) -> Result<Option<Found>> {
        let Some((placed, margin)) = self.place_query(query)? else { return Ok(None) };
        let (finder, probe) = (self.finder(scope)?, probe_of(&placed, margin + LEAST_MARGIN));
        let found = finder.first(&Question::Probe(probe), |found| !found.is_from_behind())?;
        match cast_of(&placed, query.motion, margin)?.filter(|_| SWEEPS_SHAPE_QUERIES && found.is_none()) {
            Some(cast) => finder.first(&Question::Cast(cast), |_| true),
            None => Ok(found),
        }
    }

    /// The safe and unsafe shares of the motion, and what stops it. As in Godot, what it starts inside is ignored.
    pub fn cast_motion(&mut self, scope: &Scope, query: &ShapeQuery) -> Result<([f32; 2], Option<Found>)> {
        let Some((placed, margin)) = self.place_query(query)? else { return Ok(([1.0; 2], None)) };
        let Some(cast) = cast_of(&placed, query.motion, margin)? else { return Ok(([1.0; 2], None)) };
        let found = self.finder(scope)?.first(&Question::Cast(cast), |found| !found.hit.started_inside)?;
        let shares = |Found { hit, .. }| {
            // At a glancing touch it must go further to overlap by as much.
            let slant = within(hit.normal.dot(cast.direction).abs().recip(), 1.0, GREATEST_SLANT);
            fractions(hit.distance, cast.max_distance, hit.point, slant)
        };
        Ok((found.map_or([1.0; 2], shares), found))
    }
}

//! Puts a query to a space's bodies and areas, and names what it finds as Godot does.

use godot::prelude::*;

use super::body::Body;
use super::collider::Collider;
use super::convert::Pair;
use super::dimension::SEES_BACK_FACES;
use super::engine::{BodyId, Hit, Probe, QueryFilter, Ray, ShapeCast, World};
use super::shapes::{Kind, OneWay};
use super::{Id, Physics};
use crate::report::Result;

/// One shape of a body or an area.
#[derive(Clone, Copy)]
pub struct Found {
    pub hit: Hit,
    /// 0 for a body that the server did not make.
    pub id: Id,
    pub instance: u64,
    pub shape: usize,
    pub kind: Kind,
    pub layer: u32,
    pub is_pickable: bool,
    /// In world axes.
    pub one_way: Option<OneWay>,
}

impl Found {
    /// Whether it is the back of a triangle that has only a front.
    pub fn is_from_behind(&self) -> bool {
        self.hit.is_back_face && self.kind == Kind::Mesh { one_sided: true }
    }

    /// Whether it is on the side from which a one-way shape is solid, or on any other shape.
    pub fn faces_solid_side(&self) -> bool {
        /// More than the rounding in the normal of a face that is at a right angle to that side.
        const SQUARE: f32 = 1e-3;

        self.one_way.is_none_or(|rule| rule.up.dot(self.hit.normal) > SQUARE)
    }
}

/// What a query sees.
#[derive(Clone, Copy)]
pub struct Scope<'a> {
    pub space: Rid,
    pub mask: u32,
    pub bodies: bool,
    pub areas: bool,
    /// Godot does not hand over its lists of exclusions, but answers for each body that is found.
    pub excludes: &'a dyn Fn(&Found) -> bool,
}

#[derive(Clone, Copy)]
pub enum Question<'a> {
    Ray(Ray),
    Cast(ShapeCast<'a>),
    Probe(Probe<'a>),
}

pub struct Finder<'a> {
    physics: &'a Physics,
    worlds: [Option<&'a World>; 2],
    pub filter: QueryFilter<'a>,
    excludes: &'a dyn Fn(&Found) -> bool,
}

impl Finder<'_> {
    fn admit(&self, world: &World, question: &Question, hit: &Hit, accept: &impl Fn(&Found) -> bool) -> Option<Found> {
        let is_seen = |found: &Found| {
            found.layer & self.filter.mask != 0
                && !matches!(found.kind, Kind::Ray { .. })
                && !self.is_exit(world, question, found)
                && accept(found)
                && !(self.excludes)(found)
        };
        self.physics.identify(world, hit).filter(is_seen)
    }

    /// Whether it is where a ray leaves a solid. That is a back face to Carom, like the open side of a one-way shape.
    fn is_exit(&self, world: &World, question: &Question, Found { hit, kind, one_way, .. }: &Found) -> bool {
        let Question::Ray(ray) = question else { return false };
        let holds_start = |it: &Hit| (it.body, it.child) == (hit.body, hit.child) && it.distance < 0.0;
        let at_start = || self.list(world, &Question::Probe(Probe::point(ray.origin))).unwrap_or_default();
        hit.is_back_face
            && !(hit.started_inside && self.filter.from_inside)
            && matches!(kind, Kind::Convex | Kind::Plane)
            && (one_way.is_none() || at_start().iter().any(holds_start))
    }

    fn list(&self, world: &World, question: &Question) -> Result<Vec<Hit>> {
        let mut hits = Vec::new();
        match question {
            Question::Ray(ray) => world.cast_ray_all(ray, &self.filter, &mut hits),
            Question::Cast(cast) => world.cast_shape_all(cast, &self.filter, &mut hits),
            Question::Probe(probe) => world.overlap_all(probe, &self.filter, &mut hits),
        }?;
        Ok(hits)
    }

    /// The nearest or deepest that passes `accept`.
    pub fn first(&self, question: &Question, accept: impl Fn(&Found) -> bool) -> Result<Option<Found>> {
        let mut best: Option<Found> = None;
        for world in self.worlds.into_iter().flatten() {
            let nearest = match question {
                Question::Ray(ray) => world.cast_ray(ray, &self.filter),
                Question::Cast(cast) => world.cast_shape(cast, &self.filter),
                Question::Probe(probe) => world.closest(probe, &self.filter),
            };
            let Some(nearest) = nearest? else { continue };
            let found = match self.admit(world, question, &nearest, &accept) {
                None => self.list(world, question)?.iter().find_map(|hit| self.admit(world, question, hit, &accept)),
                found => found,
            };
            best = found.filter(|found| best.is_none_or(|best| found.hit.distance < best.hit.distance)).or(best);
        }
        Ok(best)
    }

    /// All that pass `accept`, nearest or deepest first.
    pub fn all(&self, question: &Question, accept: impl Fn(&Found) -> bool) -> Result<Vec<Found>> {
        let mut all = Vec::new();
        for world in self.worlds.into_iter().flatten() {
            all.extend(self.list(world, question)?.iter().filter_map(|hit| self.admit(world, question, hit, &accept)));
        }
        all.sort_by(|a, b| a.hit.distance.total_cmp(&b.hit.distance));
        Ok(all)
    }
}

impl Physics {
    /// The caller has settled the shapes.
    pub(super) fn finder<'a>(&'a self, scope: &Scope<'a>) -> Result<Finder<'a>> {
        let (space, mut filter) = (self.spaces.get(scope.space)?, QueryFilter::default());
        (filter.mask, filter.stuck_bodies, filter.back_faces) = (scope.mask, true, SEES_BACK_FACES);
        let worlds = [scope.bodies.then_some(&space.world), scope.areas.then_some(&space.regions)];
        Ok(Finder { physics: self, worlds, filter, excludes: scope.excludes })
    }

    /// `world` is either of a space's two.
    pub fn identify(&self, world: &World, hit: &Hit) -> Option<Found> {
        let view = world.body(hit.body).ok()?;
        let id = view.user_data();
        let (collider, shape) = if let Some(body) = self.bodies.find(id) {
            (&body.collider, body.slot_at(hit.body, hit.child)?)
        } else if let Some(area) = self.areas.find(id) {
            (&area.collider, area.collider.slot_of_piece(hit.body)?)
        } else {
            let kind = if hit.triangle.is_some() { Kind::Mesh { one_sided: false } } else { Kind::Convex };
            let shape = hit.child.unwrap_or(0) as usize;
            let (layer, is_pickable, one_way) = (u32::MAX, false, None);
            return Some(Found { hit: *hit, id: 0, instance: 0, shape, kind, layer, is_pickable, one_way });
        };
        let (placed, &Collider { instance, layer, is_pickable, .. }) = (collider.built.get(shape)?.as_ref()?, collider);
        let one_way = placed.one_way.map(|rule| {
            // A piece's body has the shape's turn as well as its owner's.
            let is_piece = collider.slot_of_piece(hit.body).is_some();
            let up = if is_piece { placed.pose.rotation.conjugate() * rule.up } else { rule.up };
            OneWay { up: view.rotation() * up, ..rule }
        });
        Some(Found { hit: *hit, id, instance, shape, kind: placed.kind, layer, is_pickable, one_way })
    }

    /// The linear velocity of what was found at the point, and its angular velocity.
    pub fn velocities(&self, found: &Found) -> Pair {
        let motion = self.bodies.find(found.id).and_then(|body| self.motion_of(body).ok());
        motion.map_or(Pair::ZERO, |motion| Pair { linear: motion.velocity_at(found.hit.point), angular: motion.spin })
    }

    /// The bodies that one passes through: itself, its exceptions, and those that its joints let it overlap.
    pub(super) fn ignored_by(&self, body: &Body) -> Vec<BodyId> {
        let joints = body.joints.iter().filter_map(|&joint| self.joints.find(joint));
        let joined = joints.filter(|joint| joint.disables_collisions).flat_map(|joint| joint.bodies);
        let others = body.exceptions.iter().chain(&body.excepted_by).copied().chain(joined);
        others.filter_map(|other| self.bodies.find(other)).chain([body]).flat_map(Body::handles).collect()
    }
}

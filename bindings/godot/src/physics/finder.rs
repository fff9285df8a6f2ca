//! Puts a query to a space's bodies and areas, and names what it finds as Godot does.

use carom::{BodyId, Hit, Probe, QueryFilter, Ray, ShapeCast, Vec3, World};
use godot::prelude::*;

use super::body::Body;
use super::{Id, Physics};
use crate::report::Result;
use crate::shapes::Kind;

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
}

impl Found {
    /// Whether it is the back of a triangle that has only a front.
    pub fn is_from_behind(&self) -> bool {
        self.hit.is_back_face && self.kind == Kind::Mesh { one_sided: true }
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
    fn admit(&self, world: &World, hit: &Hit, accept: &impl Fn(&Found) -> bool) -> Option<Found> {
        let is_seen = |found: &Found| {
            found.layer & self.filter.mask != 0
                && !matches!(found.kind, Kind::Ray { .. })
                && accept(found)
                && !(self.excludes)(found)
        };
        self.physics.identify(world, hit).filter(is_seen)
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
            let found = match self.admit(world, &nearest, &accept) {
                None => self.list(world, question)?.iter().find_map(|hit| self.admit(world, hit, &accept)),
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
            all.extend(self.list(world, question)?.iter().filter_map(|hit| self.admit(world, hit, &accept)));
        }
        all.sort_by(|a, b| a.hit.distance.total_cmp(&b.hit.distance));
        Ok(all)
    }
}

impl Physics {
    /// The caller has settled the shapes.
    pub(super) fn finder<'a>(&'a self, scope: &Scope<'a>) -> Result<Finder<'a>> {
        let (space, mut filter) = (self.spaces.get(scope.space)?, QueryFilter::default());
        (filter.mask, filter.stuck_bodies) = (scope.mask, true);
        let worlds = [scope.bodies.then_some(&space.world), scope.areas.then_some(&space.regions)];
        Ok(Finder { physics: self, worlds, filter, excludes: scope.excludes })
    }

    /// `world` is either of a space's two.
    pub fn identify(&self, world: &World, hit: &Hit) -> Option<Found> {
        let id = world.body(hit.body).ok()?.user_data();
        let (collider, shape) = if let Some(body) = self.bodies.find(id) {
            (&body.collider, body.slot_at(hit.body, hit.child)?)
        } else if let Some(area) = self.areas.find(id) {
            (&area.collider, area.collider.slot_of_piece(hit.body)?)
        } else {
            let kind = if hit.triangle.is_some() { Kind::Mesh { one_sided: false } } else { Kind::Convex };
            let shape = hit.child.unwrap_or(0) as usize;
            return Some(Found { hit: *hit, id: 0, instance: 0, shape, kind, layer: u32::MAX, is_pickable: false });
        };
        let (kind, instance) = (collider.built.get(shape)?.as_ref()?.kind, collider.instance);
        Some(Found { hit: *hit, id, instance, shape, kind, layer: collider.layer, is_pickable: collider.is_pickable })
    }

    /// The linear velocity of what was found at the point, and its angular velocity.
    pub fn velocities(&self, found: &Found) -> [Vec3; 2] {
        let motion = self.bodies.find(found.id).and_then(|body| self.motion_of(body).ok());
        motion.map_or([Vec3::ZERO; 2], |motion| [motion.velocity_at(found.hit.point), motion.spin])
    }

    /// The bodies that one passes through: itself, its exceptions, and those that its joints let it overlap.
    pub(super) fn ignored_by(&self, body: &Body) -> Vec<BodyId> {
        let joints = body.joints.iter().filter_map(|&joint| self.joints.find(joint));
        let joined = joints.filter(|joint| joint.disables_collisions).flat_map(|joint| joint.bodies);
        let others = body.exceptions.iter().chain(&body.excepted_by).copied().chain(joined);
        others.filter_map(|other| self.bodies.find(other)).chain([body]).flat_map(Body::handles).collect()
    }
}

//! `shape_collide`: two shapes that are in no space.

use carom::planar::{BodyDef, BodyType, QueryFilter, Vec2, World};
use godot::prelude::*;

use super::super::queries::{cast_of, probe_of, touching};
use super::super::{Physics, ShapeQuery};
use crate::planar::convert::{plain_world, to_carom};
use crate::planar::shapes::Kind;
use crate::report::{Result, unsupported};

impl Physics {
    /// The points of contact, on the first shape and on the second. Shapes that are apart give those where their
    /// motions first bring them together.
    pub fn shape_collide(&mut self, queries: [ShapeQuery; 2]) -> Result<Vec<[Vec2; 2]>> {
        let (Some((a, _)), Some((b, _))) = (self.place_query(&queries[0])?, self.place_query(&queries[1])?) else {
            return Ok(Vec::new());
        };
        if a.kind == Kind::Plane && b.kind == Kind::Plane {
            unsupported("a collision of two WorldBoundaryShape2Ds");
            return Ok(Vec::new());
        }
        let is_swapped = a.kind == Kind::Plane || (a.kind != Kind::Convex && b.kind == Kind::Convex);
        let ([mover, other], order) = if is_swapped { ([b, a], [1, 0]) } else { ([a, b], [0, 1]) };
        let [own_motion, other_motion] = order.map(|index| queries[index].motion);

        let (mut world, mut def) = (World::new(&plain_world())?, BodyDef::new(BodyType::Static, other.shape.clone()));
        (def.position, def.rotation) = (other.pose.position, other.pose.rotation);
        world.add_body(&def)?;
        let (filter, mut hits, mut shift) = (QueryFilter::default(), Vec::new(), Vec2::ZERO);
        world.overlap_all(&probe_of(&mover, 0.0), &filter, &mut hits)?;
        if let Some(cast) = cast_of(&mover, own_motion - other_motion, 0.0)?.filter(|_| hits.is_empty())
            && let Some(hit) = world.cast_shape(&cast, &filter)?
        {
            shift = to_carom(other_motion) * (hit.distance / cast.max_distance);
            hits.push(touching(hit, 0.0));
        }
        let pairs = hits.iter().map(|hit| [hit.point + hit.normal * hit.distance, hit.point]);
        Ok(pairs.map(|pair| order.map(|index| pair[index] + shift)).collect())
    }

    pub fn body_collide_shape(&mut self, body: Rid, index: i32, other: ShapeQuery) -> Result<Vec<[Vec2; 2]>> {
        let slot = self.slot(body, index)?;
        let transform = self.transform(body)? * slot.transform;
        self.shape_collide([ShapeQuery { shape: slot.shape, transform, motion: Vector2::ZERO, margin: 0.0 }, other])
    }
}

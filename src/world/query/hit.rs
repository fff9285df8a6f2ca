//! What a query finds, and the order in which answers come.

use std::cmp::Ordering;

use super::collide::{Finding, Place};
use super::math::{Real, Vector};
use super::state::{BodyId, MaterialId, Traits};

/// One part of one body that a query has found.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Hit {
    /// The body.
    pub body: BodyId,
    /// Its key.
    pub key: u64,
    /// For a cast, the metres that it moved. For a probe, the gap between the surfaces: an overlap is negative, and
    /// moving the probe by `-distance` along `normal` ends it.
    pub distance: Real,
    /// On the body's surface. For a ray that starts inside, it is the ray's origin.
    pub point: Vector,
    /// The unit direction from that surface towards the query.
    pub normal: Vector,
    /// The child, if the body's shape is a compound.
    pub child: Option<u32>,
    /// The triangle, numbered as it was given, if the surface is a mesh or a height field. In 2D, a chain's segment.
    pub triangle: Option<u32>,
    /// The material at the point, or [`MaterialId::NONE`].
    pub material: MaterialId,
    /// Whether a cast started inside the body.
    pub started_inside: bool,
    /// Whether it is the back of a triangle, or the place where a ray leaves a solid.
    pub is_back_face: bool,
}

impl Hit {
    #[inline]
    pub(super) fn new(body: &Traits, place: &Place, finding: &Finding) -> Self {
        Self {
            body: body.id,
            key: body.key,
            distance: finding.distance,
            point: finding.point,
            normal: finding.normal,
            child: place.child,
            triangle: place.triangle,
            material: if place.material == 0 { body.material } else { MaterialId(place.material) },
            started_inside: finding.started_inside,
            is_back_face: finding.is_back_face,
        }
    }

    #[inline]
    fn part(&self) -> (u64, Option<u32>, Option<u32>, bool) {
        (self.key, self.child, self.triangle, self.is_back_face)
    }

    /// Nearest first. Nothing in it depends on handles, or on the order in which hits were found.
    #[inline]
    pub(super) fn order(&self, other: &Self) -> Ordering {
        let rest = |hit: &Self| (hit.part(), hit.normal.to_array(), hit.point.to_array());
        match self.distance.partial_cmp(&other.distance) {
            Some(order) if order.is_ne() => order,
            _ => rest(self).partial_cmp(&rest(other)).unwrap_or(Ordering::Equal),
        }
    }
}

/// Leaves the nearest hit on each part, in order. A part is found twice by two children of the query's shape, or where
/// a mesh has cut a triangle in pieces.
pub(super) fn put_in_order(hits: &mut Vec<Hit>) {
    hits.sort_unstable_by(|a, b| a.part().cmp(&b.part()).then_with(|| a.order(b)));
    hits.dedup_by_key(|hit| hit.part());
    hits.sort_unstable_by(Hit::order);
}

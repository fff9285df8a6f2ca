//! Convex polygons.

use std::fmt;

use super::math::{Aabb, HUGE, Vec2, ZERO, direction, max, min};
use super::ring::{edges, snapped, turn};
use super::{Geometry, MassProperties, Plane, Prepared, bounds_of, farthest, hull, no_area};
use crate::Result;

/// A convex polygon. No corner is flat, to within a few millionths of its size.
#[derive(Clone)]
pub struct Polygon {
    vertices: Vec<Vec2>,
    planes: Vec<Plane>,
    bounds: Aabb,
    middle: Vec2,
}

impl Polygon {
    /// The most points that a polygon is made from.
    pub const MAX_POINTS: usize = 1 << 20;
    /// The most corners that a polygon has.
    pub const MAX_VERTICES: usize = 256;

    /// The hull of some points that are in range.
    pub(super) fn around(points: &[Vec2]) -> Result<Prepared> {
        Self::with_vertices(hull::corners(points)?).ok_or_else(|| no_area("a polygon"))
    }

    /// `None` unless the vertices, which are in range, go once round counter-clockwise and always turn left.
    pub(super) fn with_vertices(vertices: Vec<Vec2>) -> Option<Prepared> {
        if !(3..=Self::MAX_VERTICES).contains(&vertices.len()) || !is_convex(&vertices) {
            return None;
        }
        let plane = |[from, to]: [Vec2; 2]| {
            let normal = -direction(to - from)?.0.perp();
            Some(Plane { normal, offset: normal.dot(from) })
        };
        let planes: Vec<Plane> = edges(&vertices).map(plane).collect::<Option<_>>()?;
        let mass = MassProperties::polygon(&vertices);
        let depths = planes.iter().zip(&vertices).map(|(plane, &vertex)| plane.normal.dot(vertex - mass.center));
        let (reach, thickness) = (farthest(&vertices, mass.center), max(depths.fold(HUGE, min), ZERO));
        let polygon = Self { bounds: bounds_of(&vertices), middle: mass.center, vertices, planes };
        Some(Prepared::new(Geometry::Polygon(polygon), mass, reach, thickness))
    }

    /// The corners, counter-clockwise: those of the given points that are needed.
    #[inline]
    pub fn vertices(&self) -> &[Vec2] {
        &self.vertices
    }

    /// One for the edge from each vertex to the next.
    #[inline]
    pub(crate) fn planes(&self) -> &[Plane] {
        &self.planes
    }

    #[inline]
    pub(crate) fn bounds(&self) -> &Aabb {
        &self.bounds
    }

    /// The centre of its area.
    #[inline]
    pub(crate) fn middle(&self) -> Vec2 {
        self.middle
    }
}

fn is_convex(vertices: &[Vec2]) -> bool {
    let (_, points) = snapped(vertices);
    let corners = || (0..points.len()).map(|place| [0, 1, 2].map(|by| points[(place + by) % points.len()]));
    // A star turns left at every corner too, but has a leftmost corner for each time that it goes round.
    corners().all(|[a, b, c]| turn(a, b, c) > 0) && corners().filter(|[a, b, c]| b.0 < a.0 && b.0 < c.0).count() == 1
}

impl fmt::Debug for Polygon {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Polygon({} vertices)", self.vertices.len())
    }
}

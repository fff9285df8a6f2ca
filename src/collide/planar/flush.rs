//! The faces of a piece that may hide a contact, by the flush rule.

use super::super::flush::{Flush, Ghost, MOST_FACES};
use super::math::{HALF, Vec2};
use super::shape::Convex;

impl Flush<'_> {
    pub(in super::super) fn try_faces(&self, middle: Vec2) -> Option<Ghost> {
        match self.piece.convex {
            Convex::Circle { .. } | Convex::Capsule { .. } => None,
            Convex::Cuboid { half_extents: half } => {
                self.behind_either(middle, Vec2::Y, half.y).or_else(|| self.behind_either(middle, Vec2::X, half.x))
            }
            Convex::Polygon(polygon) if polygon.planes().len() > MOST_FACES => None,
            Convex::Polygon(polygon) => polygon.planes().iter().find_map(|&face| self.behind(middle, face)),
            // The segment's own line, and those that meet it at a sharp corner.
            Convex::Segment(segment) => {
                let beyond = |end: usize| {
                    let wing = Some(segment.wings[end]).filter(|wing| wing.dot(segment.normal).abs() > HALF)?;
                    self.behind_facet(middle, segment, wing.perp(), segment.corners[end])
                };
                self.behind_facet(middle, segment, segment.normal, segment.corners[0])
                    .or_else(|| (0..2).find_map(beyond))
            }
        }
    }
}

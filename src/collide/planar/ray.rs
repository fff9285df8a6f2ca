//! Where a line crosses each kind of solid, and a segment.
//!
//! Both segments at a corner compute the same number for the side of the line that it is on, so no line slips between
//! them.

use super::super::ray::{Chord, Line, ball_chord, signed_ratio};
use super::math::{Real, Vec2, ZERO, clamp, largest, max, min, unit_scale};
use super::shape::Convex;

impl Line {
    /// The stretch inside a solid. A segment has none.
    #[inline]
    pub fn chord(&self, solid: Convex<'_>) -> Option<Chord> {
        match solid {
            Convex::Circle { radius } => ball_chord(self.origin, self.direction, radius),
            Convex::Capsule { radius, half_height } => self.capsule_chord(radius, half_height),
            Convex::Cuboid { half_extents } => self.box_chord(half_extents),
            Convex::Polygon(polygon) => self.chord_behind(polygon.planes()),
            Convex::Segment(_) => None,
        }
    }
}

/// A line, ready to be tried against many segments.
#[derive(Clone, Copy)]
pub struct Sight(Line);

impl Sight {
    #[inline]
    pub fn new(line: &Line) -> Self {
        Self(*line)
    }

    /// The distance at which the line crosses a segment, from either side. The ends count.
    #[inline]
    pub fn crossing(&self, corners: [Vec2; 2]) -> Option<Real> {
        let Self(Line { origin, direction }) = *self;
        let ends = corners.map(|corner| corner - origin);
        let [first, second] = ends.map(|end| direction.perp_dot(end));
        if (min(first, second) > ZERO) | (max(first, second) < ZERO) | (first == second) {
            return None;
        }
        let span = corners[1] - corners[0];
        let span = span * unit_scale(largest(span));
        let nearer = if first.abs() < second.abs() { ends[0] } else { ends[1] };
        let [from, to] = ends.map(|end| direction.dot(end));
        Some(clamp(signed_ratio(nearer.perp_dot(span), direction.perp_dot(span)), min(from, to), max(from, to)))
    }
}

//! The convex pieces that collision detection works on.

use super::Polygon;
use super::math::{Real, Vec2, ZERO};

/// A convex shape in its own frame. A circle or capsule is a core (a point, or a segment of the Y axis) plus a radius.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Convex<'a> {
    Circle { radius: Real },
    Capsule { radius: Real, half_height: Real },
    Cuboid { half_extents: Vec2 },
    Polygon(&'a Polygon),
    Segment(&'a Segment),
}

impl<'a> Convex<'a> {
    /// A ball of no size.
    #[inline]
    pub const fn point() -> Self {
        Self::Circle { radius: ZERO }
    }

    #[inline]
    pub fn of_facet(facet: &'a Segment) -> Self {
        Self::Segment(facet)
    }

    #[inline]
    pub fn as_facet(&self) -> Option<&'a Segment> {
        if let Self::Segment(segment) = *self { Some(segment) } else { None }
    }

    #[inline]
    pub fn is_ball(&self) -> bool {
        matches!(self, Self::Circle { .. })
    }

    /// How far the surface lies outside the core.
    #[inline]
    pub fn radius(&self) -> Real {
        match *self {
            Self::Circle { radius } | Self::Capsule { radius, .. } => radius,
            _ => ZERO,
        }
    }
}

/// One segment of a chain, with what lies beyond its ends.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Segment {
    pub corners: [Vec2; 2],
    /// The unit normal of the front, which is on the left on the way from the first corner to the second.
    pub normal: Vec2,
    /// The unit direction in which the neighbouring segment leaves each corner. It is zero at an open end.
    pub wings: [Vec2; 2],
    pub material: u16,
    /// The index of the first corner in the caller's list of points.
    pub source: u32,
}

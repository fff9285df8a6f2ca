//! The outlines of shapes.

use super::Pen;
use super::math::{Aabb, DIMENSIONS, ONE, PI, Pose, Real, Vector, from_int, range, real, sin_cos};
use super::shape::{Compound, Facet, Shape};

impl Pen<'_> {
    pub(super) fn outline(&mut self, shape: &Shape, pose: &Pose) {
        if self.shows(&shape.bounds(pose)) {
            self.shown_outline(shape, pose);
        }
    }

    pub(super) fn children(&mut self, compound: &Compound, pose: &Pose) {
        compound.children().iter().for_each(|child| self.outline(&child.shape, &pose.compose(&child.pose)));
    }

    pub(super) fn edge(&mut self, pose: &Pose, from: Vector, to: Vector) {
        self.line(pose.transform(from), pose.transform(to));
    }

    /// Starts along the first spoke, and turns towards the second.
    pub(super) fn arc(&mut self, pose: &Pose, center: Vector, spokes: [Vector; 2], half_turns: i32) {
        const PIECES_IN_A_HALF_TURN: i32 = 12;
        self.curve(PIECES_IN_A_HALF_TURN * half_turns, |share| {
            let (sin, cos) = sin_cos(share * PI * from_int(half_turns));
            pose.transform(center + spokes[0] * cos + spokes[1] * sin)
        });
    }

    pub(super) fn cuboid(&mut self, pose: &Pose, half_extents: Vector) {
        let corner = |bits: usize| {
            half_extents
                * Vector::from_array(std::array::from_fn(|axis| if bits >> axis & 1 == 0 { -ONE } else { ONE }))
        };
        for bits in 0..1 << DIMENSIONS {
            for bit in (0..DIMENSIONS).map(|axis| 1 << axis).filter(|bit| bits & bit == 0) {
                self.edge(pose, corner(bits), corner(bits | bit));
            }
        }
    }

    /// The part of the region that bodies can reach, if there is a region.
    pub(super) fn finite_region(&self) -> Option<Aabb> {
        self.within.map(|within| within.intersection(&Aabb::around(Vector::ZERO, Vector::splat(range::MAX_POSITION))))
    }

    /// Calls `draw` with the triangles or segments that are near the region.
    pub(super) fn facets(&mut self, shape: &Shape, pose: &Pose, draw: impl Fn(&mut Self, &Facet)) {
        /// Well above the rounding of a box as it is taken into the shape's frame.
        const MARGIN: Real = real(0.005);
        // Cutting the region down first keeps an endless one within the number type's range.
        let whole = shape.bounds(pose);
        let region = self.within.map_or(whole, |within| within.intersection(&whole)).grown(MARGIN);
        let bounds = || region.transformed(&Pose::IDENTITY.relative_to(pose));
        shape.visit_pieces(bounds, None, |piece| {
            piece.convex.as_facet().into_iter().for_each(|facet| draw(self, facet))
        });
    }
}

//! The outline of each kind of shape.

use super::Pen;
use super::math::{Pose, Vec2, ZERO, range};
use super::shape::{Geometry, Segment, Shape};

impl Pen<'_> {
    pub(in super::super) fn shown_outline(&mut self, shape: &Shape, pose: &Pose) {
        match *shape.geometry() {
            Geometry::Circle { radius } => {
                self.arc(pose, Vec2::ZERO, [Vec2::X * radius, Vec2::Y * radius], 2);
                // A spoke shows how it has turned.
                self.edge(pose, Vec2::ZERO, Vec2::X * radius);
            }
            Geometry::Cuboid { half_extents } => self.cuboid(pose, half_extents),
            Geometry::Capsule { radius, half_height } => {
                for up in [Vec2::Y, -Vec2::Y] {
                    let (end, side) = (up * half_height, up.perp() * radius);
                    self.arc(pose, end, [side, up * radius], 1);
                    self.edge(pose, side - end, side + end);
                }
            }
            Geometry::Polygon(ref polygon) => {
                let vertices = polygon.vertices();
                vertices.iter().zip(vertices.iter().cycle().skip(1)).for_each(|(&from, &to)| self.edge(pose, from, to));
            }
            Geometry::Chain(_) => {
                self.facets(shape, pose, |pen, &Segment { corners: [from, to], .. }| pen.edge(pose, from, to));
            }
            Geometry::Plane => self.horizon(pose),
            Geometry::Compound(ref compound) => self.children(compound, pose),
        }
    }

    /// The edge of a half-plane: across the region, or else as long as the largest shape.
    fn horizon(&mut self, pose: &Pose) {
        let region = self.finite_region();
        let (near, half) =
            region.map_or((ZERO, range::MAX_SIZE), |at| (pose.localize(at.center()).x, at.half_extents().length()));
        self.edge(pose, Vec2::X * (near - half), Vec2::X * (near + half));
    }
}

//! The faces of a piece that may hide a contact, by the flush rule.

use super::super::flush::{Flush, Ghost, MOST_FACES};
use super::math::{Aabb, HALF, Vec3, direction, largest, tolerance};
use super::shape::{Convex, Triangle};

impl Flush<'_> {
    pub(in super::super) fn try_faces(&self, middle: Vec3) -> Option<Ghost> {
        let either = |axis, offset| self.behind_either(middle, axis, offset);
        match self.piece.convex {
            Convex::Sphere { .. } | Convex::Capsule { .. } => None,
            Convex::Cylinder { half_height, .. } => either(Vec3::Y, half_height),
            Convex::Cuboid { half_extents: half } => {
                either(Vec3::Y, half.y).or_else(|| either(Vec3::X, half.x)).or_else(|| either(Vec3::Z, half.z))
            }
            Convex::Hull(hull) if hull.face_count() > MOST_FACES => None,
            Convex::Hull(hull) => hull.planes().iter().find_map(|&face| self.behind(middle, face)),
            Convex::Triangle(triangle) => {
                self.around_triangle(triangle, |normal, point| self.behind_facet(middle, triangle, normal, point))
            }
        }
    }

    /// Tries the plane of a triangle, and those that meet it at a sharp edge, or at a corner near the contact.
    fn around_triangle(&self, triangle: &Triangle, try_plane: impl Fn(Vec3, Vec3) -> Option<Ghost>) -> Option<Ghost> {
        let Triangle { corners, normal, wings, .. } = *triangle;
        let is_sharp = |edge: &usize| wings[*edge].dot(normal).abs() > HALF;
        let beyond = |edge: usize| {
            try_plane(direction(wings[edge].cross(corners[(edge + 1) % 3] - corners[edge]))?.0, corners[edge])
        };
        // A falling body is looked at where it will be, which may be well down a block's side, and far from its corner.
        let is_deep = self.looks_ahead && (0..3).any(|edge| is_sharp(&edge));
        let is_near = |corner: &Vec3| {
            is_deep || self.points_on_b().any(|point| largest(point - *corner) < tolerance::FLUSH_SINKING)
        };
        let around = |corner: Vec3| {
            let bounds = || Aabb::around(self.piece.transform(corner), Vec3::splat(tolerance::FLUSH_CRACK));
            let mut ghost = None;
            self.b.traits.collider.visit_pieces(bounds, None, |other| {
                if let (None, true, Convex::Triangle(other)) = (&ghost, self.is_own(other), other.convex) {
                    ghost = other.corners.contains(&corner).then(|| try_plane(other.normal, corner)).flatten();
                }
            });
            ghost
        };
        try_plane(normal, corners[0])
            .or_else(|| (0..3).filter(is_sharp).find_map(beyond))
            .or_else(|| corners.into_iter().filter(is_near).find_map(around))
    }
}

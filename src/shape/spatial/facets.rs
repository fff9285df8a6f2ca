//! Searches among the triangles of meshes and height fields. Other shapes have none.

use super::math::{Aabb, Guide, Real, Vec3, ZERO};
use super::{Geometry, Shape, Triangle};

impl Shape {
    /// Calls `each` with the triangles that are within `limit`, which it may lower, roughly nearest first, and with
    /// whether they are one-sided. A triangle is made only if its corners pass the `sieve`.
    #[inline]
    pub(crate) fn search_facets(
        &self,
        guide: &impl Guide,
        limit: &mut Real,
        sieve: impl Fn([Vec3; 3]) -> bool,
        mut each: impl FnMut(&Triangle, bool, &mut Real),
    ) {
        match self.geometry() {
            Geometry::Mesh(mesh) => mesh.search_nearest(guide, limit, |index, limit| {
                if sieve(mesh.corners(index)) {
                    each(&mesh.triangle(index), mesh.is_one_sided(), limit);
                }
            }),
            Geometry::HeightField(field) => {
                field.search_nearest(guide, limit, sieve, |triangle, limit| each(triangle, false, limit));
            }
            _ => {}
        }
    }
}

impl Geometry {
    #[inline]
    pub(in super::super) fn visit_facets(
        &self,
        bounds: &Aabb,
        viewpoint: Option<Vec3>,
        mut each: impl FnMut(&Triangle),
    ) {
        match self {
            Self::Mesh(mesh) => {
                let viewpoint = viewpoint.filter(|_| mesh.is_one_sided());
                mesh.visit(bounds, |index| {
                    let triangle = mesh.triangle(index);
                    if viewpoint.is_none_or(|at| triangle.normal.dot(at - triangle.corners[0]) >= ZERO) {
                        each(&triangle);
                    }
                });
            }
            Self::HeightField(field) => field.visit(bounds, each),
            _ => {}
        }
    }

    #[inline]
    pub(in super::super) fn facets_enclose(&self, point: impl FnOnce() -> Vec3) -> bool {
        if let Self::Mesh(mesh) = self { mesh.encloses(point()) } else { false }
    }

    /// `None` if it is not made of triangles.
    #[inline]
    pub(in super::super) fn facets_overlap(&self, bounds: &Aabb) -> Option<bool> {
        match self {
            Self::Mesh(mesh) => Some(mesh.overlaps(bounds)),
            Self::HeightField(field) => Some(field.overlaps(bounds)),
            _ => None,
        }
    }
}

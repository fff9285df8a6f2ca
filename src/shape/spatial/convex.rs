//! The convex pieces that collision detection works on.

use super::math::{Real, Vec3, ZERO, direction, largest};
use super::{Hull, is_mirror};

/// A convex shape in its own frame. A sphere or capsule is a core (a point or segment) plus a radius.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Convex<'a> {
    Sphere { radius: Real },
    Capsule { radius: Real, half_height: Real },
    Cylinder { radius: Real, half_height: Real },
    Cuboid { half_extents: Vec3 },
    Hull(&'a Hull),
    Triangle(&'a Triangle),
}

impl<'a> Convex<'a> {
    /// A ball of no size.
    #[inline]
    pub const fn point() -> Self {
        Self::Sphere { radius: ZERO }
    }

    #[inline]
    pub fn of_facet(facet: &'a Triangle) -> Self {
        Self::Triangle(facet)
    }

    #[inline]
    pub fn as_facet(&self) -> Option<&'a Triangle> {
        if let Self::Triangle(triangle) = *self { Some(triangle) } else { None }
    }

    #[inline]
    pub fn is_ball(&self) -> bool {
        matches!(self, Self::Sphere { .. })
    }

    /// How far the surface lies outside the core.
    #[inline]
    pub fn radius(&self) -> Real {
        match *self {
            Self::Sphere { radius } | Self::Capsule { radius, .. } => radius,
            _ => ZERO,
        }
    }
}

/// One triangle of a mesh, with what lies beyond its edges.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Triangle {
    pub corners: [Vec3; 3],
    /// The unit normal of the front.
    pub normal: Vec3,
    /// For the edge from corner `i` to the next: the unit direction, at right angles to it, in which the
    /// neighbouring surface leaves. It is zero for an open edge.
    pub wings: [Vec3; 3],
    pub material: u16,
    /// The index in the caller's list of triangles.
    pub source: u32,
}

impl Triangle {
    /// The wing of an edge that runs `along`, if its surface holds the direction `towards`. Neither need be of unit
    /// length.
    #[inline]
    pub fn wing_towards(along: Vec3, towards: Vec3) -> Vec3 {
        let unit = |v: Vec3| direction(v).map_or(Vec3::ZERO, |(unit, _)| unit);
        let along = unit(along);
        unit(towards - along * along.dot(towards))
    }

    /// Stretched along the axes. Its front is still the side that the old front was taken to.
    pub fn scaled(&self, scale: Vec3) -> Self {
        let (corners, stretch) = (self.corners.map(|corner| corner * scale), scale / largest(scale));
        let wings = std::array::from_fn(|i| {
            let along = (self.corners[(i + 1) % 3] - self.corners[i]).normalize();
            Self::wing_towards(along * stretch, self.wings[i] * stretch)
        });
        let scaled = Self { corners, normal: (self.normal / stretch).normalize(), wings, ..*self };
        if is_mirror(scale) { scaled.rewound() } else { scaled }
    }

    /// With its corners in the other order. The normal stays.
    #[inline]
    pub fn rewound(self) -> Self {
        let ([a, b, c], [ab, bc, ca]) = (self.corners, self.wings);
        Self { corners: [a, c, b], wings: [ca, bc, ab], ..self }
    }
}

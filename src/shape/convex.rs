//! The convex pieces that collision detection works on.

use super::Hull;
use super::math::{Real, Vec3, ZERO};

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

impl Convex<'_> {
    /// How far the surface lies outside the core.
    #[inline]
    pub fn radius(&self) -> Real {
        match *self {
            Self::Sphere { radius } | Self::Capsule { radius, .. } => radius,
            _ => ZERO,
        }
    }
}

/// The half-space `normal.dot(p) <= offset`.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Plane {
    pub normal: Vec3,
    pub offset: Real,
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

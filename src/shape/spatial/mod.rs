//! The shapes of three dimensions.

mod convex;
mod exact;
mod facets;
mod hull;
mod mass;
mod mesh;
mod scaling;
mod stored;
mod terrain;
#[cfg(test)]
mod tests;

use super::{Block, Compound, Plane, Prepared, Shape, bvh, content, grid, math, plane, scale, wire};
use super::{bounds_of, check_count, check_materials, check_points, check_size, farthest, is_mirror};
use crate::Result;
use math::{Aabb, HALF, LengthScale, Mat3, ONE, PI, Pose, Real, TWO, Vec3, ZERO, from_int, min, tolerance};

pub(crate) use convex::{Convex, Triangle, Triangle as Facet};
pub use hull::Hull;
pub(super) use mass::Lump;
pub use mass::MassProperties;
pub use mesh::{Mesh, MeshDef};
pub(super) use scaling::{axes_of, mirrored};
pub use terrain::{HeightField, HeightFieldDef};

/// What a [`Shape`] is, in its own frame. Lengths are in metres.
#[derive(Debug)]
#[non_exhaustive]
#[allow(clippy::large_enum_variant, reason = "it is shared behind a pointer, and a second one would slow collision")]
pub enum Geometry {
    /// A ball about the origin.
    Sphere {
        /// The distance from the centre to the surface.
        radius: Real,
    },
    /// A box about the origin.
    Cuboid {
        /// Half the size along each axis.
        half_extents: Vec3,
    },
    /// All points within `radius` of a segment of the Y axis.
    Capsule {
        /// The distance from the segment to the surface.
        radius: Real,
        /// Half the length of the segment, so the caps are not counted.
        half_height: Real,
    },
    /// A cylinder with flat ends, along the Y axis.
    Cylinder {
        /// The distance from the axis to the side.
        radius: Real,
        /// Half the distance between the ends.
        half_height: Real,
    },
    /// A convex polyhedron.
    Hull(Hull),
    /// A surface of triangles.
    Mesh(Mesh),
    /// A surface over a grid.
    HeightField(HeightField),
    /// All that lies below the XZ plane.
    Plane,
    /// Shapes that move as one.
    Compound(Compound),
}

/// No shape has such a rule in three dimensions, so the tests for one cost nothing.
#[derive(Clone, Copy, Debug)]
pub(crate) enum OneWay {}

impl OneWay {
    #[inline]
    pub fn stops(&self, _normal: Vec3, _gap: Real, _unit: LengthScale) -> bool {
        match *self {}
    }

    #[inline]
    pub fn is_within(&self, _gap: Real, _unit: LengthScale) -> bool {
        match *self {}
    }
}

impl Shape {
    /// The shapes that are not solid, for messages.
    pub(crate) const NOT_SOLID: &str = "planes, height fields and flat meshes";

    /// A ball.
    pub fn sphere(radius: Real) -> Result<Self> {
        Self::ball(radius)
    }

    /// A cylinder along the Y axis.
    pub fn cylinder(radius: Real, half_height: Real) -> Result<Self> {
        Self::prepare(|| {
            check_size("radius", radius)?;
            check_size("half_height", half_height)?;
            let (mass, reach) =
                (MassProperties::cylinder(radius, half_height), Vec3::new(radius, half_height, ZERO).length());
            Ok(Prepared::new(Geometry::Cylinder { radius, half_height }, mass, reach, min(radius, half_height)))
        })
    }

    /// The convex hull of `points`, which may repeat or lie inside it.
    ///
    /// Points that span no volume are refused, as are more than [`Hull::MAX_POINTS`], or a hull with more than
    /// [`Hull::MAX_VERTICES`] corners.
    pub fn hull(points: &[Vec3]) -> Result<Self> {
        Self::prepare(|| {
            check_points("points", points, Hull::MAX_POINTS)?;
            let hull = Hull::new(points)?;
            let mass = MassProperties::solid(hull.vertices(), &hull.triangles());
            let (reach, thickness) = (farthest(hull.vertices(), mass.center), hull.depth_of(mass.center));
            Ok(Prepared::new(Geometry::Hull(hull), mass, reach, thickness))
        })
    }

    /// A triangle mesh. Duplicate vertices, repeated and zero-area triangles, T-junctions and hairline cracks are
    /// all accepted: see [`Mesh`].
    pub fn mesh(def: &MeshDef) -> Result<Self> {
        Self::prepare(|| {
            let (mesh, mass) = Mesh::new(def)?;
            let reach = farthest(mesh.vertices(), mass.center);
            let highest_material = def.materials.iter().copied().max().unwrap_or(0);
            Ok(Prepared { highest_material, ..Prepared::new(Geometry::Mesh(mesh), mass, reach, ZERO) })
        })
    }

    /// A terrain, for a static or kinematic body. It takes little more memory than its heights.
    pub fn height_field(def: &HeightFieldDef) -> Result<Self> {
        Self::prepare(|| HeightField::prepare(def))
    }

    /// [`Shape::bounds`] for one that has no block.
    #[inline(never)]
    pub(super) fn other_bounds(&self, pose: Pose) -> Aabb {
        match *self.geometry() {
            Geometry::Cylinder { radius, half_height } => {
                let axes = Mat3::from_quat(pose.rotation);
                let rim = |i: usize| Vec3::new(axes.x_axis[i], axes.z_axis[i], ZERO).length();
                Aabb::around(
                    pose.position,
                    axes.y_axis.abs() * half_height + Vec3::new(rim(0), rim(1), rim(2)) * radius,
                )
            }
            Geometry::Compound(ref compound) => compound.bounds(&pose),
            _ => plane::bounds(&pose),
        }
    }

    #[inline]
    pub(crate) fn one_way_rule(&self) -> Option<&OneWay> {
        self.0.one_way.as_ref()
    }

    /// Of two shapes, collision is worked out in the frame of the one for which this is higher.
    #[inline]
    pub(crate) fn flatness(&self) -> u8 {
        match self.geometry() {
            Geometry::Sphere { .. } => 0,
            Geometry::Capsule { .. } => 1,
            Geometry::Cuboid { .. } | Geometry::Cylinder { .. } | Geometry::Hull(_) => 2,
            Geometry::Compound(_) => 3,
            Geometry::Mesh(_) => 4,
            Geometry::HeightField(_) | Geometry::Plane => 5,
        }
    }

    #[inline]
    pub(crate) fn as_mesh(&self) -> Option<&Mesh> {
        if let Geometry::Mesh(mesh) = self.geometry() { Some(mesh) } else { None }
    }

    /// The shape for convex queries. A mesh gives its convex hull, unless it is flat.
    #[inline]
    pub(crate) fn convex(&self) -> Option<Convex<'_>> {
        self.primitive().or_else(|| self.as_mesh()?.hull().map(Convex::Hull))
    }
}

impl Geometry {
    pub(super) fn block(&self) -> Option<Block> {
        Some(match *self {
            Self::Sphere { radius } => Block::rounded(Vec3::ZERO, radius),
            Self::Capsule { radius, half_height } => Block::rounded(Vec3::Y * half_height, radius),
            Self::Cuboid { half_extents } => Block::rounded(half_extents, ZERO),
            Self::Hull(ref hull) => Block::of(hull.bounds()),
            Self::Mesh(ref mesh) => Block::of(mesh.bounds()),
            Self::HeightField(ref field) => Block::of(&field.bounds()),
            Self::Cylinder { .. } | Self::Plane | Self::Compound(_) => return None,
        })
    }

    pub(super) fn ball(radius: Real) -> Self {
        Self::Sphere { radius }
    }

    pub(super) fn is_cylinder(&self) -> bool {
        matches!(self, Self::Cylinder { .. })
    }

    pub(super) fn fill(&self) -> Real {
        let quarter_disc = PI / from_int(4);
        match *self {
            Self::Sphere { .. } => PI / from_int(6),
            Self::Cuboid { .. } => ONE,
            Self::Capsule { radius, half_height } => {
                quarter_disc * ((half_height + radius * TWO / from_int(3)) / (half_height + radius))
            }
            Self::Cylinder { .. } => quarter_disc,
            Self::Hull(ref hull) => mass::fill(hull.vertices(), &hull.triangles()),
            Self::Mesh(ref mesh) => mass::fill(mesh.vertices(), &mesh.triangles().collect::<Vec<_>>()),
            Self::HeightField(_) | Self::Plane | Self::Compound(_) => ZERO,
        }
    }

    /// The shape, if it is a single convex piece.
    #[inline]
    pub(super) fn as_convex(&self) -> Option<Convex<'_>> {
        Some(match *self {
            Self::Sphere { radius } => Convex::Sphere { radius },
            Self::Cuboid { half_extents } => Convex::Cuboid { half_extents },
            Self::Capsule { radius, half_height } => Convex::Capsule { radius, half_height },
            Self::Cylinder { radius, half_height } => Convex::Cylinder { radius, half_height },
            Self::Hull(ref hull) => Convex::Hull(hull),
            _ => return None,
        })
    }
}

/// Half the surface of a box, up to a constant factor.
#[inline]
pub(super) fn surface_of(half: Vec3) -> Real {
    half.x * half.y + half.y * half.z + half.z * half.x
}

/// A tree does not bin boxes whose middles are nearer than this.
#[inline]
pub(super) fn least_binned_spread(_all: &Aabb) -> Real {
    tolerance::LEAST_BINNED_SPREAD
}

/// How far the box that stands for a plane reaches beyond what is asked for.
#[inline]
pub(super) fn plane_leeway(_half: Vec3) -> Real {
    HALF
}

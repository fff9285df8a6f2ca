//! Geometry and mass properties. A shape is prepared once, never changes, and is shared between bodies and worlds.

mod bvh;
mod compound;
mod content;
mod convex;
mod grid;
mod hull;
mod mass;
mod mesh;
mod pieces;
mod plane;
mod scale;
mod terrain;
#[cfg(test)]
mod tests;
mod wire;

use std::sync::{Arc, OnceLock};

use super::math;
use crate::{Error, ErrorKind, Result, float_mode};
use math::range::{MAX_SIZE, MIN_SIZE};
use math::{Aabb, Mat3, ONE, PI, Pose, Real, TWO, Vec3, ZERO, check, from_int, max, min, tolerance};

pub use compound::{Child, Compound};
pub(crate) use content::Digest;
pub(crate) use convex::{Convex, Plane, Triangle};
pub use hull::Hull;
pub use mass::MassProperties;
pub use mesh::{Mesh, MeshDef};
pub(crate) use pieces::{Piece, Solid};
pub use terrain::{HeightField, HeightFieldDef};
pub(crate) use wire::Renumbering;

/// The form of a body. A clone shares the geometry, so it is cheap.
#[derive(Clone, Debug)]
pub struct Shape(Arc<Prepared>);

/// What a [`Shape`] is, in its own frame. Lengths are in metres.
#[derive(Debug)]
#[non_exhaustive]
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

#[derive(Debug)]
struct Prepared {
    geometry: Geometry,
    mass: MassProperties,
    reach: Real,
    thickness: Real,
    highest_material: u16,
    has_cylinder: bool,
    fill: OnceLock<Real>,
    content_hash: OnceLock<u64>,
}

impl Prepared {
    fn new(geometry: Geometry, mass: MassProperties, reach: Real, thickness: Real) -> Self {
        let has_cylinder = match &geometry {
            Geometry::Compound(compound) => compound.children().iter().any(|child| child.shape.has_cylinder()),
            other => matches!(other, Geometry::Cylinder { .. }),
        };
        let (fill, content_hash) = Default::default();
        Self { geometry, mass, reach, thickness, highest_material: 0, has_cylinder, fill, content_hash }
    }
}

impl Shape {
    /// A ball.
    pub fn sphere(radius: Real) -> Result<Self> {
        Self::prepare(|| {
            check_size("radius", radius)?;
            let mass = MassProperties::capsule(radius, ZERO);
            Ok(Prepared::new(Geometry::Sphere { radius }, mass, radius, radius))
        })
    }

    /// A box that reaches `half_extents` either way from its origin.
    pub fn cuboid(half_extents: Vec3) -> Result<Self> {
        Self::prepare(|| {
            for (axis, half) in half_extents.to_array().into_iter().enumerate() {
                check_size(["half_extents[0]", "half_extents[1]", "half_extents[2]"][axis], half)?;
            }
            let (mass, reach) = (MassProperties::cuboid(half_extents), half_extents.length());
            Ok(Prepared::new(
                Geometry::Cuboid { half_extents },
                mass,
                reach,
                min(min(half_extents.x, half_extents.y), half_extents.z),
            ))
        })
    }

    /// A capsule along the Y axis. `half_height` leaves out the caps, and may be 0.
    pub fn capsule(radius: Real, half_height: Real) -> Result<Self> {
        Self::prepare(|| {
            check_size("radius", radius)?;
            check::within("half_height", half_height, ZERO, MAX_SIZE)?;
            let (mass, reach) = (MassProperties::capsule(radius, half_height), radius + half_height);
            Ok(Prepared::new(Geometry::Capsule { radius, half_height }, mass, reach, radius))
        })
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

    /// All that lies below the XZ plane, for a static or kinematic body. The body's pose places and tilts it.
    pub fn plane() -> Self {
        Self(Arc::new(Prepared::new(Geometry::Plane, MassProperties::cuboid(Vec3::splat(ONE)), plane::reach(), ZERO)))
    }

    /// Shapes that move as one. Events and queries name a child by its index in `children`, even if it is a compound.
    pub fn compound(children: &[Child]) -> Result<Self> {
        Self::prepare(|| Compound::prepare(children))
    }

    fn prepare(build: impl FnOnce() -> Result<Prepared>) -> Result<Self> {
        float_mode::standard(build).map(|prepared| Self(Arc::new(prepared)))
    }

    /// What the shape is.
    #[inline]
    pub fn geometry(&self) -> &Geometry {
        &self.0.geometry
    }

    /// How one kilogram is spread through the shape. A closed mesh counts as a solid, and any other as a thin shell.
    #[inline]
    pub fn mass_properties(&self) -> &MassProperties {
        &self.0.mass
    }

    /// A box around the shape at `pose`. It is the least one, for a shape that is not turned or has no vertices or
    /// children.
    #[inline]
    pub fn bounds(&self, pose: &Pose) -> Aabb {
        let axes = || Mat3::from_quat(pose.rotation);
        let half = match *self.geometry() {
            Geometry::Sphere { radius } => Vec3::splat(radius),
            Geometry::Cuboid { half_extents } => return Aabb::around(Vec3::ZERO, half_extents).transformed(pose),
            Geometry::Capsule { radius, half_height } => axes().y_axis.abs() * half_height + Vec3::splat(radius),
            Geometry::Cylinder { radius, half_height } => {
                let axes = axes();
                let rim = |i: usize| Vec3::new(axes.x_axis[i], axes.z_axis[i], ZERO).length();
                axes.y_axis.abs() * half_height + Vec3::new(rim(0), rim(1), rim(2)) * radius
            }
            Geometry::Hull(ref hull) => return hull.bounds().transformed(pose),
            Geometry::Mesh(ref mesh) => return mesh.bounds().transformed(pose),
            Geometry::HeightField(ref field) => return field.bounds().transformed(pose),
            Geometry::Plane => return plane::bounds(pose),
            Geometry::Compound(ref compound) => return compound.bounds(pose),
        };
        Aabb::around(pose.position, half)
    }

    /// The greatest distance from the centre of mass to the surface.
    #[inline]
    pub(crate) fn reach(&self) -> Real {
        self.0.reach
    }

    /// The radius of a ball about the centre of mass that lies inside. It is 0 for a surface. A compound
    /// has that of its thinnest solid.
    #[inline]
    pub(crate) fn thickness(&self) -> Real {
        self.0.thickness
    }

    /// The same, with a guess for the hull that a mesh moves as.
    #[inline]
    pub(crate) fn solid_thickness(&self) -> Real {
        if self.0.thickness > ZERO { self.0.thickness } else { self.0.reach * tolerance::MESH_THICKNESS }
    }

    /// The highest material number of any piece. It is 0 if all have the body's own.
    #[inline]
    pub(crate) fn highest_material(&self) -> u16 {
        self.0.highest_material
    }

    /// Whether it or a child is a cylinder.
    #[inline]
    pub(crate) fn has_cylinder(&self) -> bool {
        self.0.has_cylinder
    }

    /// The share of its own bounding box that a shape other than a compound fills.
    fn fill(&self) -> Real {
        let quarter_disc = PI / from_int(4);
        *self.0.fill.get_or_init(|| match *self.geometry() {
            Geometry::Sphere { .. } => PI / from_int(6),
            Geometry::Cuboid { .. } => ONE,
            Geometry::Capsule { radius, half_height } => {
                quarter_disc * ((half_height + radius * TWO / from_int(3)) / (half_height + radius))
            }
            Geometry::Cylinder { .. } => quarter_disc,
            Geometry::Hull(ref hull) => mass::fill(hull.vertices(), &hull.triangles()),
            Geometry::Mesh(ref mesh) => mass::fill(mesh.vertices(), &mesh.triangles().collect::<Vec<_>>()),
            Geometry::HeightField(_) | Geometry::Plane | Geometry::Compound(_) => ZERO,
        })
    }

    #[inline]
    pub(crate) fn as_compound(&self) -> Option<&Compound> {
        if let Geometry::Compound(compound) = self.geometry() { Some(compound) } else { None }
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

    /// The shape, if it is a single convex piece.
    #[inline]
    pub(crate) fn primitive(&self) -> Option<Convex<'_>> {
        Some(match *self.geometry() {
            Geometry::Sphere { radius } => Convex::Sphere { radius },
            Geometry::Cuboid { half_extents } => Convex::Cuboid { half_extents },
            Geometry::Capsule { radius, half_height } => Convex::Capsule { radius, half_height },
            Geometry::Cylinder { radius, half_height } => Convex::Cylinder { radius, half_height },
            Geometry::Hull(ref hull) => Convex::Hull(hull),
            _ => return None,
        })
    }
}

fn check_size(field: &str, size: Real) -> Result<()> {
    check::within(field, size, MIN_SIZE, MAX_SIZE)
}

fn check_count(field: &str, count: usize, limit: usize) -> Result<()> {
    if count <= limit {
        return Ok(());
    }
    Err(Error::new(ErrorKind::LimitExceeded, field, format!("has {count} entries; it must have at most {limit}")))
}

fn check_points(field: &str, points: &[Vec3], limit: usize) -> Result<()> {
    check_count(field, points.len(), limit)?;
    points.iter().enumerate().try_for_each(|(index, &point)| {
        check::vector("", point, MAX_SIZE).map_err(|error| error.within(&format!("{field}[{index}]")))
    })
}

/// The least box around `points`.
#[inline]
fn bounds_of(points: &[Vec3]) -> Aabb {
    points.iter().fold(Aabb::EMPTY, |all, point| all.union(&Aabb { min: point.to_array(), max: point.to_array() }))
}

fn farthest(points: &[Vec3], from: Vec3) -> Real {
    points.iter().fold(ZERO, |most, &point| max(most, (point - from).length()))
}

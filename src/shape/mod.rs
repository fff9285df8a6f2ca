//! Geometry and mass properties. A shape is prepared once, never changes, and is shared between bodies and worlds.

mod bvh;
mod compound;
mod content;
mod grid;
mod pieces;
mod plane;
mod scale;
mod wire;
dimension_module!();

use std::sync::{Arc, OnceLock};

use super::math;
use crate::error::check_count;
use crate::{Error, ErrorKind, Result, float_mode};
use math::range::{MAX_SIZE, MIN_SIZE};
use math::{Aabb, ONE, Pose, Real, Vector, ZERO, check, max, min, tolerance, turned_box};

pub use compound::{Child, Compound};
pub(crate) use content::Digest;
pub use dimension::*;
pub(crate) use pieces::{Piece, Solid};
pub(crate) use plane::Plane;
pub(crate) use wire::Renumbering;

/// The form of a body. A clone shares the geometry, so it is cheap.
#[derive(Clone, Debug)]
pub struct Shape(Arc<Prepared>);

#[derive(Debug)]
#[repr(C)]
struct Prepared {
    /// Most shapes are bounded alike, with no branch on their kind.
    block: Option<Block>,
    has_cylinder: bool,
    one_way: Option<OneWay>,
    geometry: Geometry,
    mass: MassProperties,
    reach: Real,
    thickness: Real,
    highest_material: u16,
    fill: OnceLock<Real>,
    content_hash: OnceLock<u64>,
}

/// A box in a shape's frame that holds the shape once it is grown by a radius.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Block {
    center: Vector,
    half_extents: Vector,
    radius: Real,
}

impl Block {
    fn rounded(half_extents: Vector, radius: Real) -> Self {
        Self { center: Vector::ZERO, half_extents, radius }
    }

    fn of(bounds: &Aabb) -> Self {
        Self { center: bounds.center(), half_extents: bounds.half_extents(), radius: ZERO }
    }
}

impl Prepared {
    fn new(geometry: Geometry, mass: MassProperties, reach: Real, thickness: Real) -> Self {
        let has_cylinder = match &geometry {
            Geometry::Compound(compound) => compound.children().iter().any(|child| child.shape.has_cylinder()),
            other => other.is_cylinder(),
        };
        let (block, (fill, content_hash)) = (geometry.block(), Default::default());
        Self {
            block,
            geometry,
            mass,
            reach,
            thickness,
            highest_material: 0,
            has_cylinder,
            one_way: None,
            fill,
            content_hash,
        }
    }
}

impl Shape {
    /// A sphere or circle.
    pub(crate) fn ball(radius: Real) -> Result<Self> {
        Self::prepare(|| {
            check_size("radius", radius)?;
            let mass = MassProperties::capsule(radius, ZERO);
            Ok(Prepared::new(Geometry::ball(radius), mass, radius, radius))
        })
    }

    /// A box that reaches `half_extents` either way from its origin.
    pub fn cuboid(half_extents: Vector) -> Result<Self> {
        Self::prepare(|| {
            for (axis, half) in half_extents.to_array().into_iter().enumerate() {
                check_size(["half_extents[0]", "half_extents[1]", "half_extents[2]"][axis], half)?;
            }
            let (mass, reach) = (MassProperties::cuboid(half_extents), half_extents.length());
            let thickness = half_extents.to_array().into_iter().fold(MAX_SIZE, min);
            Ok(Prepared::new(Geometry::Cuboid { half_extents }, mass, reach, thickness))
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

    /// All that lies below Y = 0, for a static or kinematic body. The body's pose places and tilts it.
    pub fn plane() -> Self {
        Self(Arc::new(Prepared::new(Geometry::Plane, MassProperties::cuboid(Vector::splat(ONE)), plane::reach(), ZERO)))
    }

    /// Shapes that move as one. Events and queries name a child by its index in `children`, even if it is a compound.
    pub fn compound(children: &[Child]) -> Result<Self> {
        Self::prepare(|| Compound::prepare(children))
    }

    fn prepare(build: impl FnOnce() -> Result<Prepared>) -> Result<Self> {
        float_mode::standard(build).map(|prepared| Self(Arc::new(prepared)))
    }

    /// A box around the shape at `pose`. It is the least one, for a shape that is not turned or has no vertices or
    /// children.
    #[inline(always)]
    pub fn bounds(&self, pose: &Pose) -> Aabb {
        let Some(Block { center, half_extents, radius }) = self.0.block else { return self.other_bounds(*pose) };
        let (center, reach) = turned_box(pose.rotation, center, half_extents);
        Aabb::around(pose.position + center, reach + Vector::splat(radius))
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
        *self.0.fill.get_or_init(|| self.geometry().fill())
    }

    #[inline]
    pub(crate) fn is_plane(&self) -> bool {
        matches!(self.geometry(), Geometry::Plane)
    }

    #[inline]
    pub(crate) fn as_compound(&self) -> Option<&Compound> {
        if let Geometry::Compound(compound) = self.geometry() { Some(compound) } else { None }
    }

    /// The shape, if it is a single convex piece that is solid from all sides.
    #[inline(always)]
    pub(crate) fn primitive(&self) -> Option<Convex<'_>> {
        if self.one_way_rule().is_some() { None } else { self.geometry().as_convex() }
    }

    #[inline]
    pub(crate) fn is_convex(&self) -> bool {
        self.geometry().as_convex().is_some()
    }

    /// The radius of a sphere or circle that is solid from all sides.
    #[inline]
    pub(crate) fn ball_radius(&self) -> Option<Real> {
        self.primitive().filter(Convex::is_ball).map(|ball| ball.radius())
    }

    /// The radius of a ball or capsule. It is 0 for any other shape.
    #[inline]
    pub(crate) fn rounding(&self) -> Real {
        self.geometry().as_convex().map_or(ZERO, |convex| convex.radius())
    }
}

fn check_size(field: &str, size: Real) -> Result<()> {
    check::within(field, size, MIN_SIZE, MAX_SIZE)
}

/// A list of materials is empty, or has one for each of `needed` facets, which are called `facets`.
fn check_materials(materials: &[u16], needed: usize, facets: &str) -> Result<()> {
    let given = materials.len();
    if given == 0 || given == needed {
        return Ok(());
    }
    let cause = format!("has {given} entries; it must be empty, or have one for each of the {needed} {facets}");
    Err(Error::new(ErrorKind::InvalidArgument, "materials", cause))
}

fn check_points(field: &str, points: &[Vector], limit: usize) -> Result<()> {
    check_count(field, points.len(), limit)?;
    points.iter().enumerate().try_for_each(|(index, &point)| {
        check::vector("", point, MAX_SIZE).map_err(|error| error.within(&format!("{field}[{index}]")))
    })
}

/// The least box around `points`.
#[inline]
fn bounds_of(points: &[Vector]) -> Aabb {
    points.iter().fold(Aabb::EMPTY, |all, point| all.union(&Aabb { min: point.to_array(), max: point.to_array() }))
}

fn farthest(points: &[Vector], from: Vector) -> Real {
    points.iter().fold(ZERO, |most, &point| max(most, (point - from).length()))
}

/// Whether scaling by `scale` turns a right hand into a left one.
#[inline]
fn is_mirror(scale: Vector) -> bool {
    scale.to_array().into_iter().fold(false, |odd, factor| odd ^ (factor < ZERO))
}

//! The shapes that only 2D has.

use super::super::engine::{Chain, ChainDef, Geometry, Polygon, Shape, Vec2};
use super::super::objects::dimension::{
    CAROM_2D_SHAPE_BOX, CAROM_2D_SHAPE_CAPSULE, CAROM_2D_SHAPE_CHAIN, CAROM_2D_SHAPE_CIRCLE, CAROM_2D_SHAPE_COMPOUND,
    CAROM_2D_SHAPE_PLANE, CAROM_2D_SHAPE_POLYGON, CaromShapeKind,
};
use super::super::objects::shape::CaromShape;
use super::super::shape::{create, to_points};
use super::super::{Scalar, ZERO, call, to_real, to_scalar};
use super::vector::CaromVec2;
use crate::ffi::pointer::{Definition, Growable, In, Out, put_definition, slice};
use crate::ffi::result::CaromResult;
use crate::ffi::values::{CaromBool, check_reserved, truth};

/// What a chain is made from. Start from `carom_chain_def_default`. The arrays are copied.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct CaromChainDef {
    /// The size of this struct, as the caller knows it.
    pub size: u32,
    /// Whether a last segment goes back to the first point. The default is 0.
    pub closed: CaromBool,
    /// Whether it also stops bodies from behind. The default is 0.
    pub two_sided: CaromBool,
    /// Must be 0.
    pub reserved: u32,
    /// The front is on the left when walking along them, so ground runs from left to right.
    pub points: *const CaromVec2,
    /// The number of points, up to 1,048,576.
    pub point_count: usize,
    /// Null, or a `CaromMaterial` for each segment, in 16 bits. `CAROM_MATERIAL_NONE` stands for the body's own.
    pub materials: *const u16,
}

impl Growable for CaromChainDef {
    const LEAST_SIZE: usize = std::mem::offset_of!(Self, materials);
}

// SAFETY: it starts with its size, and holds only numbers and raw pointers.
unsafe impl Definition for CaromChainDef {}

const EMPTY_CHAIN: CaromChainDef = CaromChainDef {
    size: 0,
    closed: 0,
    two_sided: 0,
    reserved: 0,
    points: std::ptr::null(),
    point_count: 0,
    materials: std::ptr::null(),
};

/// What a shape is, in its own frame. A field that does not apply to its kind is zero. It may grow.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct CaromShapeInfo {
    /// Its kind.
    pub kind: CaromShapeKind,
    /// Whether it is a chain that ends where it starts.
    pub closed: CaromBool,
    /// Whether it is a chain that also stops bodies from behind.
    pub two_sided: CaromBool,
    /// The children of a compound, with those of each nested compound in its place.
    pub child_count: u32,
    /// Of a circle or capsule.
    pub radius: Scalar,
    /// Of a capsule without its caps.
    pub half_height: Scalar,
    /// Of a box.
    pub half_extents: CaromVec2,
    /// The centre of mass.
    pub center_of_mass: CaromVec2,
    /// The moment of inertia of one kilogram about that.
    pub moment: Scalar,
}

impl Growable for CaromShapeInfo {
    const LEAST_SIZE: usize = std::mem::offset_of!(Self, center_of_mass);
}

impl From<&Shape> for CaromShapeInfo {
    fn from(shape: &Shape) -> Self {
        let mass = shape.mass_properties();
        let of = |kind| Self {
            kind,
            closed: 0,
            two_sided: 0,
            child_count: 0,
            radius: ZERO,
            half_height: ZERO,
            half_extents: Vec2::ZERO.into(),
            center_of_mass: mass.center.into(),
            moment: to_scalar(mass.moment),
        };
        match *shape.geometry() {
            Geometry::Circle { radius } => Self { radius: to_scalar(radius), ..of(CAROM_2D_SHAPE_CIRCLE) },
            Geometry::Cuboid { half_extents } => Self { half_extents: half_extents.into(), ..of(CAROM_2D_SHAPE_BOX) },
            Geometry::Capsule { radius, half_height } => {
                Self { radius: to_scalar(radius), half_height: to_scalar(half_height), ..of(CAROM_2D_SHAPE_CAPSULE) }
            }
            Geometry::Polygon(_) => of(CAROM_2D_SHAPE_POLYGON),
            Geometry::Chain(ref chain) => Self {
                closed: chain.is_closed().into(),
                two_sided: chain.is_two_sided().into(),
                ..of(CAROM_2D_SHAPE_CHAIN)
            },
            Geometry::Plane => of(CAROM_2D_SHAPE_PLANE),
            Geometry::Compound(ref compound) => {
                Self { child_count: compound.children().len() as u32, ..of(CAROM_2D_SHAPE_COMPOUND) }
            }
        }
    }
}

pub fn vertices_of(shape: &Shape) -> &[Vec2] {
    match shape.geometry() {
        Geometry::Polygon(polygon) => polygon.vertices(),
        Geometry::Chain(chain) => chain.points(),
        _ => &[],
    }
}

/// Makes a disc. Destroy this and every other shape with `carom_shape_destroy`.
#[unsafe(export_name = symbol!("shape_create_circle"))]
pub extern "C" fn carom_shape_create_circle(radius: Scalar, shape: Out<CaromShape>) -> CaromResult {
    create(shape, || Ok(Shape::circle(to_real(radius))?))
}

/// Makes the convex hull of up to 1,048,576 points, which may repeat or lie inside it. Points that span no area are
/// refused, as is a hull with more than 256 corners.
#[unsafe(export_name = symbol!("shape_create_polygon"))]
pub unsafe extern "C" fn carom_shape_create_polygon(
    points: *const CaromVec2,
    count: usize,
    shape: Out<CaromShape>,
) -> CaromResult {
    // SAFETY: the caller gives the length of its array.
    create(shape, || Ok(Shape::polygon(&to_points(unsafe { slice("points", points, count, Polygon::MAX_POINTS) }?))?))
}

/// Makes all that lies within an outline of up to 4,096 points, which may be concave and of either winding, as a
/// compound of convex parts. One that has no area, or crosses itself, is refused.
#[unsafe(export_name = symbol!("shape_create_outline"))]
pub unsafe extern "C" fn carom_shape_create_outline(
    points: *const CaromVec2,
    count: usize,
    shape: Out<CaromShape>,
) -> CaromResult {
    create(shape, || {
        // SAFETY: the caller gives the length of its array.
        Ok(Shape::outline(&to_points(unsafe { slice("points", points, count, Shape::MAX_OUTLINE_POINTS) }?))?)
    })
}

/// Makes a segment that stops bodies from both sides, for a static or kinematic body.
#[unsafe(export_name = symbol!("shape_create_segment"))]
pub extern "C" fn carom_shape_create_segment(a: CaromVec2, b: CaromVec2, shape: Out<CaromShape>) -> CaromResult {
    create(shape, || Ok(Shape::segment(a.into(), b.into())?))
}

/// Fills in an open, one-sided chain with no points. `size` is `sizeof *def`.
#[unsafe(export_name = symbol!("chain_def_default"))]
pub unsafe extern "C" fn carom_chain_def_default(def: *mut CaromChainDef, size: usize) -> CaromResult {
    // SAFETY: the caller gives the size of its struct.
    call(|| unsafe { put_definition("def", def, size, EMPTY_CHAIN) })
}

/// Makes segments that bodies slide along without catching on the joins, for a static or kinematic body. Segment `i`
/// starts at point `i`.
#[unsafe(export_name = symbol!("shape_create_chain"))]
pub unsafe extern "C" fn carom_shape_create_chain(def: In<CaromChainDef>, shape: Out<CaromShape>) -> CaromResult {
    create(shape, || {
        let def = def.read("def", EMPTY_CHAIN)?;
        check_reserved(def.reserved)?;
        let (closed, two_sided) = (truth("closed", def.closed)?, truth("two_sided", def.two_sided)?);
        let segments = def.point_count.saturating_sub(usize::from(!closed));
        // SAFETY: the caller gives the lengths of its arrays.
        let (points, materials) = unsafe {
            (
                slice("points", def.points, def.point_count, Chain::MAX_POINTS)?,
                slice(
                    "materials",
                    def.materials,
                    if def.materials.is_null() { 0 } else { segments },
                    Chain::MAX_POINTS,
                )?,
            )
        };
        Ok(Shape::chain(&ChainDef { points: &to_points(points), closed, two_sided, materials })?)
    })
}

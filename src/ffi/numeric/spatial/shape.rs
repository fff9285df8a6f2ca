//! The shapes that only 3D has.

use super::super::engine::{Geometry, Hull, Mesh, MeshDef, Shape, Vec3};
use super::super::objects::dimension::{
    CAROM_SHAPE_BOX, CAROM_SHAPE_CAPSULE, CAROM_SHAPE_COMPOUND, CAROM_SHAPE_CYLINDER, CAROM_SHAPE_HEIGHT_FIELD,
    CAROM_SHAPE_HULL, CAROM_SHAPE_MESH, CAROM_SHAPE_PLANE, CAROM_SHAPE_SPHERE, CaromShapeKind,
};
use super::super::objects::shape::CaromShape;
use super::super::shape::{create, to_points};
use super::super::{Scalar, ZERO, call, to_real, to_scalar};
use super::vector::{CaromQuat, CaromVec3};
use crate::ffi::pointer::{Definition, Growable, In, Out, put_definition, slice};
use crate::ffi::result::CaromResult;
use crate::ffi::values::{CaromBool, truth};

/// What a triangle mesh is made from. Start from `carom_mesh_def_default`. The arrays are copied.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct CaromMeshDef {
    /// The size of this struct, as the caller knows it.
    pub size: u32,
    /// Whether bodies pass through from behind. The default is 0.
    pub one_sided: CaromBool,
    /// The corners.
    pub vertices: *const CaromVec3,
    /// The number of corners, up to 12,582,912.
    pub vertex_count: usize,
    /// Three indices of vertices for each triangle, counter-clockwise seen from the front.
    pub indices: *const u32,
    /// The number of triangles, up to 4,194,304.
    pub triangle_count: usize,
    /// Null, or a `CaromMaterial` for each triangle, in 16 bits. `CAROM_MATERIAL_NONE` stands for the body's own.
    pub materials: *const u16,
}

impl Growable for CaromMeshDef {
    const LEAST_SIZE: usize = std::mem::offset_of!(Self, materials);
}

// SAFETY: it starts with its size, and holds only numbers and raw pointers.
unsafe impl Definition for CaromMeshDef {}

const EMPTY_MESH: CaromMeshDef = CaromMeshDef {
    size: 0,
    one_sided: 0,
    vertices: std::ptr::null(),
    vertex_count: 0,
    indices: std::ptr::null(),
    triangle_count: 0,
    materials: std::ptr::null(),
};

/// What a shape is, in its own frame. A field that does not apply to its kind is zero. It may grow.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct CaromShapeInfo {
    /// Its kind.
    pub kind: CaromShapeKind,
    /// Whether it is a mesh that bodies pass through from behind.
    pub one_sided: CaromBool,
    /// The faces of a hull, or the prepared triangles of a mesh.
    pub face_count: u32,
    /// The triangles that a mesh left out, because they repeat another or have no area.
    pub dropped_triangles: u32,
    /// Of a sphere, capsule or cylinder.
    pub radius: Scalar,
    /// Of a cylinder, or of a capsule without its caps.
    pub half_height: Scalar,
    /// Of a box.
    pub half_extents: CaromVec3,
    /// The centre of mass.
    pub center_of_mass: CaromVec3,
    /// The rotation from the principal frame to the shape's.
    pub principal_axes: CaromQuat,
    /// The principal moments of inertia of one kilogram.
    pub moments: CaromVec3,
    /// What a mesh's vertices have been multiplied by.
    pub scale: CaromVec3,
    /// The edges of a mesh whose seams were too crowded to mend. Bodies may catch on those.
    pub unmended_edges: u32,
    /// The children of a compound, with those of each nested compound in its place.
    pub child_count: u32,
    /// The heights in a row of a height field.
    pub columns: u32,
    /// Its rows.
    pub rows: u32,
}

impl Growable for CaromShapeInfo {
    const LEAST_SIZE: usize = std::mem::offset_of!(Self, center_of_mass);
}

impl From<&Shape> for CaromShapeInfo {
    fn from(shape: &Shape) -> Self {
        let mass = shape.mass_properties();
        let of = |kind| Self {
            kind,
            one_sided: 0,
            face_count: 0,
            dropped_triangles: 0,
            radius: ZERO,
            half_height: ZERO,
            half_extents: Vec3::ZERO.into(),
            center_of_mass: mass.center.into(),
            principal_axes: mass.axes.into(),
            moments: mass.moments.into(),
            scale: Vec3::ZERO.into(),
            unmended_edges: 0,
            child_count: 0,
            columns: 0,
            rows: 0,
        };
        let long = |kind, radius, half| Self { radius: to_scalar(radius), half_height: to_scalar(half), ..of(kind) };
        match *shape.geometry() {
            Geometry::Sphere { radius } => Self { radius: to_scalar(radius), ..of(CAROM_SHAPE_SPHERE) },
            Geometry::Cuboid { half_extents } => Self { half_extents: half_extents.into(), ..of(CAROM_SHAPE_BOX) },
            Geometry::Capsule { radius, half_height } => long(CAROM_SHAPE_CAPSULE, radius, half_height),
            Geometry::Cylinder { radius, half_height } => long(CAROM_SHAPE_CYLINDER, radius, half_height),
            Geometry::Hull(ref hull) => Self { face_count: hull.face_count() as u32, ..of(CAROM_SHAPE_HULL) },
            Geometry::Mesh(ref mesh) => Self {
                one_sided: mesh.is_one_sided().into(),
                face_count: mesh.triangles().len() as u32,
                dropped_triangles: mesh.dropped_triangles() as u32,
                scale: mesh.scale().into(),
                unmended_edges: mesh.unmended_edges() as u32,
                ..of(CAROM_SHAPE_MESH)
            },
            Geometry::HeightField(ref field) => {
                Self { columns: field.columns() as u32, rows: field.rows() as u32, ..of(CAROM_SHAPE_HEIGHT_FIELD) }
            }
            Geometry::Plane => of(CAROM_SHAPE_PLANE),
            Geometry::Compound(ref compound) => {
                Self { child_count: compound.children().len() as u32, ..of(CAROM_SHAPE_COMPOUND) }
            }
        }
    }
}

pub fn vertices_of(shape: &Shape) -> &[Vec3] {
    match shape.geometry() {
        Geometry::Hull(hull) => hull.vertices(),
        Geometry::Mesh(mesh) => mesh.vertices(),
        _ => &[],
    }
}

/// Makes a ball. Destroy this and every other shape with `carom_shape_destroy`.
#[unsafe(export_name = symbol!("shape_create_sphere"))]
pub extern "C" fn carom_shape_create_sphere(radius: Scalar, shape: Out<CaromShape>) -> CaromResult {
    create(shape, || Ok(Shape::sphere(to_real(radius))?))
}

/// Makes a cylinder along the Y axis.
#[unsafe(export_name = symbol!("shape_create_cylinder"))]
pub extern "C" fn carom_shape_create_cylinder(
    radius: Scalar,
    half_height: Scalar,
    shape: Out<CaromShape>,
) -> CaromResult {
    create(shape, || Ok(Shape::cylinder(to_real(radius), to_real(half_height))?))
}

/// Makes the convex hull of up to 1,048,576 points, which may repeat or lie inside it. Points that span no volume are
/// refused, as is a hull with more than 32,768 corners.
#[unsafe(export_name = symbol!("shape_create_hull"))]
pub unsafe extern "C" fn carom_shape_create_hull(
    points: *const CaromVec3,
    count: usize,
    shape: Out<CaromShape>,
) -> CaromResult {
    create(shape, || {
        // SAFETY: the caller gives the length of its array.
        let points = unsafe { slice("points", points, count, Hull::MAX_POINTS) }?;
        Ok(Shape::hull(&to_points(points))?)
    })
}

/// Fills in a mesh with no triangles, that stops bodies from both sides. `size` is `sizeof *def`.
#[unsafe(export_name = symbol!("mesh_def_default"))]
pub unsafe extern "C" fn carom_mesh_def_default(def: *mut CaromMeshDef, size: usize) -> CaromResult {
    // SAFETY: the caller gives the size of its struct.
    call(|| unsafe { put_definition("def", def, size, EMPTY_MESH) })
}

/// Makes a triangle mesh. Duplicate vertices, repeated and zero-area triangles, T-junctions and hairline cracks are all
/// accepted.
#[unsafe(export_name = symbol!("shape_create_mesh"))]
pub unsafe extern "C" fn carom_shape_create_mesh(def: In<CaromMeshDef>, shape: Out<CaromShape>) -> CaromResult {
    create(shape, || {
        let def = def.read("def", EMPTY_MESH)?;
        let material_count = if def.materials.is_null() { 0 } else { def.triangle_count };
        // SAFETY: the caller gives the lengths of its arrays.
        let (vertices, triangles, materials) = unsafe {
            (
                slice("vertices", def.vertices, def.vertex_count, Mesh::MAX_VERTICES)?,
                slice("indices", def.indices.cast::<[u32; 3]>(), def.triangle_count, Mesh::MAX_TRIANGLES)?,
                slice("materials", def.materials, material_count, Mesh::MAX_TRIANGLES)?,
            )
        };
        let one_sided = truth("one_sided", def.one_sided)?;
        Ok(Shape::mesh(&MeshDef { vertices: &to_points(vertices), triangles, materials, one_sided })?)
    })
}

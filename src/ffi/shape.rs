//! Shapes: their handles, and how their vertices are joined.

use super::engine::{Geometry, Shape};
use super::guard::call;
use super::pointer::{Out, Room};
use super::result::{CaromResult, Failure, Outcome};
use super::table::{Kind, Pinned, Table};
use crate::Error;

/// The form of a body. It never changes, and any number of bodies, worlds and threads may share it.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct CaromShape {
    /// Opaque. 0 is the null handle.
    pub id: u64,
}

/// What a shape is: a `CAROM_SHAPE_*`. Later versions may add kinds.
pub type CaromShapeKind = u32;
/// A ball about the origin.
pub const CAROM_SHAPE_SPHERE: CaromShapeKind = 0;
/// A box about the origin.
pub const CAROM_SHAPE_BOX: CaromShapeKind = 1;
/// All points within a radius of a segment of the Y axis.
pub const CAROM_SHAPE_CAPSULE: CaromShapeKind = 2;
/// A cylinder with flat ends, along the Y axis.
pub const CAROM_SHAPE_CYLINDER: CaromShapeKind = 3;
/// A convex polyhedron.
pub const CAROM_SHAPE_HULL: CaromShapeKind = 4;
/// A surface of triangles.
pub const CAROM_SHAPE_MESH: CaromShapeKind = 5;
/// A surface over a grid.
pub const CAROM_SHAPE_HEIGHT_FIELD: CaromShapeKind = 6;
/// All that lies below the XZ plane.
pub const CAROM_SHAPE_PLANE: CaromShapeKind = 7;
/// Shapes that move as one.
pub const CAROM_SHAPE_COMPOUND: CaromShapeKind = 8;

static SHAPES: Table<Shape> = Table::new(Kind::Shape);

impl CaromShape {
    /// Builds a shape, and gives the caller its handle.
    pub fn create(shape: Out<Self>, build: impl FnOnce() -> Outcome<Shape>) -> Outcome {
        shape.require("shape")?.set(Self::new(build()?)?);
        Ok(())
    }

    pub fn new(shape: Shape) -> Outcome<Self> {
        SHAPES.insert(shape).map(|id| Self { id })
    }

    pub fn get(self) -> Outcome<Pinned<'static, Shape>> {
        SHAPES.get(self.id)
    }
}

pub fn wrong_kind(needed: &str) -> Failure {
    Error::invalid("shape", "of another kind", needed).into()
}

/// Makes all that lies below the XZ plane, for a static or kinematic body. The body's pose places and tilts it.
#[unsafe(no_mangle)]
pub extern "C" fn carom_shape_create_plane(shape: Out<CaromShape>) -> CaromResult {
    call(|| CaromShape::create(shape, || Ok(Shape::plane())))
}

/// Destroys a shape's handle. Bodies that were made from the shape keep it, so this may follow their creation at once.
#[unsafe(no_mangle)]
pub extern "C" fn carom_shape_destroy(shape: CaromShape) -> CaromResult {
    call(|| SHAPES.remove(shape.id))
}

/// Reads a mesh's prepared triangles as an array, with three indices of its vertices for each.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn carom_shape_read_triangles(
    shape: CaromShape,
    indices: *mut u32,
    capacity: usize,
    count: Out<usize>,
) -> CaromResult {
    call(|| {
        let shape = shape.get()?;
        let Geometry::Mesh(mesh) = shape.geometry() else {
            return Err(wrong_kind("a mesh"));
        };
        // SAFETY: the caller gives the capacity of its array.
        let room = unsafe { Room::plain("indices", indices, capacity) };
        room.fill_from(3 * mesh.triangles().len(), mesh.triangles().flatten(), count)
    })
}

/// Reads one face of a hull as an array of indices of its vertices, counter-clockwise from outside.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn carom_shape_read_face(
    shape: CaromShape,
    face: u32,
    indices: *mut u32,
    capacity: usize,
    count: Out<usize>,
) -> CaromResult {
    call(|| {
        let shape = shape.get()?;
        let Geometry::Hull(hull) = shape.geometry() else {
            return Err(wrong_kind("a hull"));
        };
        if face as usize >= hull.face_count() {
            return Err(Error::invalid("face", face, format_args!("below {}", hull.face_count())).into());
        }
        // SAFETY: the caller gives the capacity of its array.
        let room = unsafe { Room::plain("indices", indices, capacity) };
        room.fill(hull.face(face as usize).iter().map(|&corner| corner.into()), count)
    })
}

/// Gets a hash of all in a shape that affects simulation, which is the same on every platform. Snapshots, records and
/// commands name a shape by it.
#[unsafe(no_mangle)]
pub extern "C" fn carom_shape_get_content_hash(shape: CaromShape, hash: Out<u64>) -> CaromResult {
    call(|| hash.put("hash", shape.get()?.content_hash()))
}

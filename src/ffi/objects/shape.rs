//! Shapes: their handles, and the calls without a number in them.

use super::engine::Shape;
use super::engine::math::DIMENSIONS;
use crate::Error;
use crate::ffi::guard::call;
use crate::ffi::pointer::Out;
use crate::ffi::result::{CaromResult, Failure, Outcome};
use crate::ffi::table::{Kind, Pinned, Table};

/// The form of a body. It never changes, and any number of bodies, worlds and threads may share it.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct CaromShape {
    /// Opaque. 0 is the null handle.
    pub id: u64,
}

static SHAPES: Table<Shape> = Table::new(Kind::Shape, Some(DIMENSIONS));

impl CaromShape {
    /// Builds a shape, and gives the caller its handle.
    pub fn create(shape: Out<Self>, build: impl FnOnce() -> Outcome<Shape>) -> Outcome {
        shape.put_new("shape", || Self::new(build()?))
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
/// In 2D: Makes all that lies below the X axis, for a static or kinematic body. The body's pose places and tilts it.
#[unsafe(export_name = symbol!("shape_create_plane"))]
pub extern "C" fn carom_shape_create_plane(shape: Out<CaromShape>) -> CaromResult {
    call(|| CaromShape::create(shape, || Ok(Shape::plane())))
}

/// Destroys a shape's handle. Bodies that were made from the shape keep it, so this may follow their creation at once.
#[unsafe(export_name = symbol!("shape_destroy"))]
pub extern "C" fn carom_shape_destroy(shape: CaromShape) -> CaromResult {
    call(|| SHAPES.remove(shape.id))
}

/// Gets a hash of all in a shape that affects simulation, which is the same on every platform. Snapshots, records and
/// commands name a shape by it.
#[unsafe(export_name = symbol!("shape_get_content_hash"))]
pub extern "C" fn carom_shape_get_content_hash(shape: CaromShape, hash: Out<u64>) -> CaromResult {
    call(|| hash.put("hash", shape.get()?.content_hash()))
}

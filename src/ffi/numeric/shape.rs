//! Making the shapes that both dimensions have, and reading the measures of any.

use super::dimension::shape::{CaromShapeInfo, vertices_of};
use super::engine::math::{Vector, check, range};
use super::engine::{Pose, Shape};
use super::objects::shape::CaromShape;
use super::vector::{CaromPose, CaromVector};
use super::{Scalar, call, to_real};
use crate::ffi::pointer::{Out, Room, put_sized};
use crate::ffi::result::{CaromResult, Outcome};

pub fn create(shape: Out<CaromShape>, build: impl FnOnce() -> Outcome<Shape>) -> CaromResult {
    call(|| CaromShape::create(shape, build))
}

pub fn to_points(points: &[CaromVector]) -> Vec<Vector> {
    points.iter().map(|&point| point.into()).collect()
}

/// Makes a box that reaches `half_extents` either way from its origin.
#[unsafe(export_name = symbol!("shape_create_box"))]
pub extern "C" fn carom_shape_create_box(half_extents: CaromVector, shape: Out<CaromShape>) -> CaromResult {
    create(shape, || Ok(Shape::cuboid(half_extents.into())?))
}

/// Makes a capsule along the Y axis. `half_height` leaves out the caps, and may be 0.
#[unsafe(export_name = symbol!("shape_create_capsule"))]
pub extern "C" fn carom_shape_create_capsule(
    radius: Scalar,
    half_height: Scalar,
    shape: Out<CaromShape>,
) -> CaromResult {
    create(shape, || Ok(Shape::capsule(to_real(radius), to_real(half_height))?))
}

/// Makes `original` stretched about its origin by a factor along each axis. A negative factor mirrors it.
///
/// A sphere or capsule must be scaled alike on all axes, and a cylinder alike on X and Z. A mesh or height field shares
/// its data with the original, and keeps its front side.
/// In 2D: Makes `original` stretched about its origin by a factor along each axis. A negative factor mirrors it. A
/// circle or capsule must be scaled alike on both axes.
#[unsafe(export_name = symbol!("shape_create_scaled"))]
pub extern "C" fn carom_shape_create_scaled(
    original: CaromShape,
    scale: CaromVector,
    shape: Out<CaromShape>,
) -> CaromResult {
    create(shape, || Ok(original.get()?.scaled(scale.into())?))
}

/// Gets a shape's kind, measures and mass properties. `size` is `sizeof *info`.
#[unsafe(export_name = symbol!("shape_get_info"))]
pub unsafe extern "C" fn carom_shape_get_info(
    shape: CaromShape,
    info: *mut CaromShapeInfo,
    size: usize,
) -> CaromResult {
    call(|| {
        let value = CaromShapeInfo::from(&*shape.get()?);
        // SAFETY: the caller gives the size of its struct.
        unsafe { put_sized("info", info, size, value) }
    })
}

/// Gets the lowest and highest corners of a box around the shape at `pose`. It is the least such box, for a shape that
/// is not turned or has no vertices or children.
#[unsafe(export_name = symbol!("shape_get_bounds"))]
pub extern "C" fn carom_shape_get_bounds(
    shape: CaromShape,
    pose: CaromPose,
    low: Out<CaromVector>,
    high: Out<CaromVector>,
) -> CaromResult {
    call(|| {
        let (low, high, Pose { position, rotation }) = (low.require("low")?, high.require("high")?, pose.into());
        check::vector("position", position, range::MAX_POSITION)?;
        let bounds = shape.get()?.bounds(&Pose { position, rotation: check::rotation("rotation", rotation)? });
        low.set(Vector::from_array(bounds.min).into());
        high.set(Vector::from_array(bounds.max).into());
        Ok(())
    })
}

/// Reads the corners of a hull, or the welded vertices of a mesh, as an array. Other shapes have none.
/// In 2D: Reads the corners of a polygon, counter-clockwise, or the points of a chain, as an array. Other shapes have
/// none.
#[unsafe(export_name = symbol!("shape_read_vertices"))]
pub unsafe extern "C" fn carom_shape_read_vertices(
    shape: CaromShape,
    vertices: *mut CaromVector,
    capacity: usize,
    count: Out<usize>,
) -> CaromResult {
    call(|| {
        let shape = shape.get()?;
        let all = vertices_of(&shape);
        // SAFETY: the caller gives the capacity of its array.
        unsafe { Room::plain("vertices", vertices, capacity) }.fill(all.iter().map(|&vertex| vertex.into()), count)
    })
}

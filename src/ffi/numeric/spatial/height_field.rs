//! Terrain.

use std::ptr::null;

use super::super::engine::math::ONE;
use super::super::engine::{Geometry, HeightField, HeightFieldDef, Shape};
use super::super::objects::shape::{CaromShape, wrong_kind};
use super::super::shape::create;
use super::super::{Scalar, call, to_real, to_scalar};
use super::vector::CaromVec3;
use crate::ffi::pointer::{Definition, Growable, In, Out, Room, put_definition, slice};
use crate::ffi::result::CaromResult;
use crate::ffi::values::check_reserved;

/// A surface over a grid in the XZ plane, with its middle over the origin. Start from
/// `carom_height_field_def_default`. The arrays are copied.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct CaromHeightFieldDef {
    /// The size of this struct, as the caller knows it.
    pub size: u32,
    /// Must be 0.
    pub reserved: u32,
    /// The distance between neighbouring heights along X. The default is 1.
    pub spacing_x: Scalar,
    /// The same along Z.
    pub spacing_z: Scalar,
    /// Row by row, up to 8,388,608 in all. A row runs along +X, and the rows follow each other along +Z.
    pub heights: *const Scalar,
    /// The number of heights in a row.
    pub columns: usize,
    /// The number of rows.
    pub rows: usize,
    /// Null, or a `CaromMaterial` for each cell, row by row, in 16 bits.
    pub materials: *const u16,
    /// The indices of the cells that are left out. It may be null if there are none.
    pub holes: *const u32,
    /// The number of those.
    pub hole_count: usize,
}

impl Growable for CaromHeightFieldDef {
    const LEAST_SIZE: usize = std::mem::offset_of!(Self, holes);
}

// SAFETY: it starts with its size, and holds only numbers and raw pointers.
unsafe impl Definition for CaromHeightFieldDef {}

fn default_field() -> CaromHeightFieldDef {
    CaromHeightFieldDef {
        size: 0,
        reserved: 0,
        spacing_x: to_scalar(ONE),
        spacing_z: to_scalar(ONE),
        heights: null(),
        columns: 0,
        rows: 0,
        materials: null(),
        holes: null(),
        hole_count: 0,
    }
}

/// Fills in a field with no heights. `size` is `sizeof *def`.
#[unsafe(export_name = symbol!("height_field_def_default"))]
pub unsafe extern "C" fn carom_height_field_def_default(def: *mut CaromHeightFieldDef, size: usize) -> CaromResult {
    // SAFETY: the caller gives the size of its struct.
    call(|| unsafe { put_definition("def", def, size, default_field()) })
}

/// Makes a terrain, for a static or kinematic body.
#[unsafe(export_name = symbol!("shape_create_height_field"))]
pub unsafe extern "C" fn carom_shape_create_height_field(
    def: In<CaromHeightFieldDef>,
    shape: Out<CaromShape>,
) -> CaromResult {
    const LIMIT: usize = HeightField::MAX_HEIGHTS;
    create(shape, || {
        let def = def.read("def", default_field())?;
        check_reserved(def.reserved)?;
        let cells = def.columns.saturating_sub(1).saturating_mul(def.rows.saturating_sub(1));
        // SAFETY: the caller gives the lengths of its arrays.
        let (heights, materials, holes) = unsafe {
            (
                slice("heights", def.heights, def.columns.saturating_mul(def.rows), LIMIT)?,
                slice("materials", def.materials, if def.materials.is_null() { 0 } else { cells }, LIMIT)?,
                slice("holes", def.holes, def.hole_count, LIMIT)?,
            )
        };
        let heights: Vec<_> = heights.iter().copied().map(to_real).collect();
        let spacing = [def.spacing_x, def.spacing_z].map(to_real);
        Ok(Shape::height_field(&HeightFieldDef { heights: &heights, columns: def.columns, spacing, materials, holes })?)
    })
}

/// Reads the three corners of a height field's triangle as an array, counter-clockwise from the front. Cell `i` holds
/// triangles `2i` and `2i + 1`. There are none in a hole, or past the last triangle.
#[unsafe(export_name = symbol!("shape_read_field_triangle"))]
pub unsafe extern "C" fn carom_shape_read_field_triangle(
    shape: CaromShape,
    triangle: u32,
    corners: *mut CaromVec3,
    capacity: usize,
    count: Out<usize>,
) -> CaromResult {
    call(|| {
        let shape = shape.get()?;
        let Geometry::HeightField(field) = shape.geometry() else { return Err(wrong_kind("a height field")) };
        let found = field.corners(triangle);
        // SAFETY: the caller gives the capacity of its array.
        let room = unsafe { Room::plain("corners", corners, capacity) };
        room.fill(found.as_slice().as_flattened().iter().map(|&corner| corner.into()), count)
    })
}

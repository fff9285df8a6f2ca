//! Shapes as bytes, with all that was prepared, so that reading one is quick and gives the same bits.
//!
//! Whatever follows exactly from the rest, such as the boxes of a tree, is worked out again. The rest is checked, so
//! that no later use of a shape from hostile bytes can index out of range or go round in circles. Equal shapes, and the
//! data that scaled instances share, are written once in a file.

use std::collections::BTreeMap;
use std::marker::PhantomData;

use super::math::range::{MAX_SIZE, MIN_SIZE};
use super::math::tolerance::{LEAST_MOMENT, STORED_UNIT};
use super::math::{HALF, ONE, Pose, Real, Rotation, TWO, Vector, ZERO, from_int, largest};
use super::{Geometry, MassProperties, Prepared, Shape};
use crate::wire::{Reader, Wire, Writer, malformed, require, wire_struct};
use crate::{Error, Result, float_mode};

/// Set in a reader's shared values: the number that each material number becomes. If it is empty, they stay.
#[derive(Default)]
pub(crate) struct Renumbering(pub Vec<u16>);

impl Renumbering {
    /// Changes the numbers, and gives the highest.
    pub fn apply<'a>(from: &mut Reader<'_>, materials: impl IntoIterator<Item = &'a mut u16>) -> u16 {
        let Self(numbers) = from.shared.get();
        materials.into_iter().fold(0, |highest, material| {
            *material = numbers.get(usize::from(*material)).copied().unwrap_or(*material);
            highest.max(*material)
        })
    }
}

/// The places in a file's table of `T`, by content hash. They count from 1.
struct Written<T>(BTreeMap<u64, u64>, PhantomData<T>);

impl<T> Default for Written<T> {
    fn default() -> Self {
        Self(BTreeMap::new(), PhantomData)
    }
}

/// Writes the place of a `T` that the file already has, or else 0 and the thing itself.
pub(super) fn put_once<T: Send + Sync + 'static>(to: &mut Writer, hash: u64, write: impl FnOnce(&mut Writer)) {
    let place = to.shared.get::<Written<T>>().0.get(&hash).copied().unwrap_or(0);
    to.field("same_as", &place);
    if place == 0 {
        write(to);
        let places = &mut to.shared.get::<Written<T>>().0;
        places.insert(hash, places.len() as u64 + 1);
    }
}

struct Table<T>(Vec<T>);

impl<T> Default for Table<T> {
    fn default() -> Self {
        Self(Vec::new())
    }
}

pub(super) fn get_once<T: Clone + Send + Sync + 'static>(
    from: &mut Reader<'_>,
    read: impl FnOnce(&mut Reader<'_>) -> Result<T>,
) -> Result<T> {
    if let Some(index) = from.get::<u32>()?.checked_sub(1) {
        let earlier = from.shared.get::<Table<T>>().0.get(index as usize);
        return earlier.cloned().ok_or_else(|| malformed("a shape refers to one that has not come yet"));
    }
    let value = read(from)?;
    from.shared.get::<Table<T>>().0.push(value.clone());
    Ok(value)
}

impl Wire for Shape {
    fn put(&self, to: &mut Writer) {
        put_once::<Self>(to, self.content_hash(), |to| self.put_content(to));
    }

    fn get(from: &mut Reader<'_>) -> Result<Self> {
        float_mode::standard(|| get_shape(from, false))
    }
}

/// A child is never a compound, so this goes one level deep at most.
pub(super) fn get_shape(from: &mut Reader<'_>, is_child: bool) -> Result<Shape> {
    get_once(from, |from| Shape::get_content(from, is_child))
}

pub(super) fn no_such_kind(kind: u8) -> Error {
    malformed(format_args!("{kind} is no kind of shape that can be here"))
}

impl Shape {
    pub(super) fn put_bulk(&self, to: &mut Writer) {
        to.put(&Bulk { mass: *self.mass_properties(), reach: self.reach(), thickness: self.thickness() });
    }

    /// Reads the rest of a shape whose geometry has been read.
    pub(super) fn get_bulk(from: &mut Reader<'_>, (geometry, highest_material): (Geometry, u16)) -> Result<Self> {
        let bulk @ Bulk { mass, reach, thickness } = from.get()?;
        let shape =
            Self::prepare(|| Ok(Prepared { highest_material, ..Prepared::new(geometry, mass, reach, thickness) }))?;
        require(bulk.suits(&shape), "a shape's mass or size is impossible")?;
        Ok(shape)
    }
}

/// What takes long to work out from a shape's vertices or children.
#[derive(Clone, Copy)]
struct Bulk {
    mass: MassProperties,
    reach: Real,
    thickness: Real,
}

wire_struct!(Bulk { mass, reach, thickness });

impl Bulk {
    /// The limits are wide, since a mesh that is wound both ways has its centre of mass outside itself.
    fn suits(&self, shape: &Shape) -> bool {
        let far = MAX_SIZE * from_int(16);
        let moment_range = MIN_SIZE * MIN_SIZE * LEAST_MOMENT * HALF..=far * (far * HALF);
        let least_reach = largest(shape.bounds(&Pose::IDENTITY).half_extents()) / from_int(4);
        largest(self.mass.center) <= far
            && self.mass.has_possible_inertia(&moment_range)
            && self.reach > ZERO
            && (least_reach..=far).contains(&self.reach)
            && (ZERO..=self.reach * TWO).contains(&self.thickness)
    }
}

pub(super) fn is_rotation(rotation: Rotation) -> bool {
    rotation.to_array().iter().all(|part| part.abs() <= TWO) && (rotation.length() - ONE).abs() <= STORED_UNIT
}

#[inline]
pub(super) fn is_unit(vector: Vector) -> bool {
    largest(vector) <= TWO && (vector.dot(vector) - ONE).abs() <= STORED_UNIT
}

/// Whether a point is one that a shape may have, give or take rounding.
#[inline]
pub(super) fn is_in_range(point: Vector) -> bool {
    largest(point) <= MAX_SIZE + MAX_SIZE * STORED_UNIT
}

//! A shape within other data. A primitive is written out, and any other is named by its content hash, unless the data
//! must stand alone.

use std::collections::BTreeMap;

use super::math::{ONE, from_int};
use super::shape::{Geometry, Shape};
use crate::wire::{Reader, Word, Writer, malformed};
use crate::{Error, ErrorKind, Result};

/// Set in a writer's shared values, to have every shape written whole.
#[derive(Default)]
pub struct WholeShapes(pub bool);

/// Set in a reader's shared values: the shapes that hashes may name.
#[derive(Default)]
pub struct KnownShapes {
    pub by_hash: BTreeMap<u64, Shape>,
    /// Whether a hash was met that is not among them.
    pub was_lacking: bool,
    /// Whether each such hash gets a ball of its own size instead, for data that is only compared.
    pub makes_stand_ins: bool,
}

/// The primitives that a reader has made, so that equal ones are shared.
#[derive(Default)]
struct Primitives(BTreeMap<Vec<u8>, Shape>);

/// Whether the shape is named rather than written.
pub fn is_named(shape: &Shape) -> bool {
    matches!(shape.geometry(), Geometry::Hull(_) | Geometry::Mesh(_) | Geometry::HeightField(_) | Geometry::Compound(_))
}

pub fn put(shape: &Shape, to: &mut Writer) {
    match *shape.geometry() {
        Geometry::Sphere { radius } => to.put(&(0u8, radius)),
        Geometry::Cuboid { half_extents } => to.put(&(1u8, half_extents)),
        Geometry::Capsule { radius, half_height } => to.put(&(2u8, (radius, half_height))),
        Geometry::Cylinder { radius, half_height } => to.put(&(3u8, (radius, half_height))),
        Geometry::Plane => to.put(&4u8),
        _ if to.shared.get::<WholeShapes>().0 => {
            to.put(&6u8);
            to.put(shape);
        }
        _ => to.put(&(5u8, Word(shape.content_hash()))),
    }
}

pub fn get(from: &mut Reader<'_>) -> Result<Shape> {
    let start = from.rest();
    let shape = match from.get::<u8>()? {
        0 => Shape::sphere(from.get()?)?,
        1 => Shape::cuboid(from.get()?)?,
        2 => Shape::capsule(from.get()?, from.get()?)?,
        3 => Shape::cylinder(from.get()?, from.get()?)?,
        4 => Shape::plane(),
        5 => return named(from),
        6 => return from.get(),
        tag => return Err(malformed(format_args!("{tag} is no kind of shape"))),
    };
    let bytes = &start[..start.len() - from.rest().len()];
    Ok(from.shared.get::<Primitives>().0.entry(bytes.to_vec()).or_insert(shape).clone())
}

fn named(from: &mut Reader<'_>) -> Result<Shape> {
    let Word(hash) = from.get()?;
    let known = from.shared.get::<KnownShapes>();
    if known.makes_stand_ins && !known.by_hash.contains_key(&hash) {
        let radius = ONE + from_int(known.by_hash.len() as i32) / from_int(1 << 16);
        known.by_hash.insert(hash, Shape::sphere(radius)?);
    }
    known.was_lacking |= !known.by_hash.contains_key(&hash);
    known.by_hash.get(&hash).cloned().ok_or_else(|| {
        let cause = format!("the data needs the shape with content hash {hash:016x}: offer that shape to the world");
        Error::new(ErrorKind::Mismatch, "", cause)
    })
}

//! A shape within other data. A primitive is written out, and any other is named by its content hash, unless the data
//! must stand alone.

use std::collections::BTreeMap;

use super::math::{ONE, from_int};
use super::shape::Shape;
use crate::wire::{Reader, Word, Writer};
use crate::{Error, ErrorKind, Result};

/// Tags that no short form has.
const NAMED: u8 = 5;
const WHOLE: u8 = 6;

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
    !shape.is_short()
}

pub fn put(shape: &Shape, to: &mut Writer) {
    if shape.is_short() {
        shape.put_short(to);
    } else if to.shared.get::<WholeShapes>().0 {
        to.put(&WHOLE);
        to.put(shape);
    } else {
        to.put(&(NAMED, Word(shape.content_hash())));
    }
}

pub fn get(from: &mut Reader<'_>) -> Result<Shape> {
    let start = from.rest();
    let shape = match from.get::<u8>()? {
        NAMED => return named(from),
        WHOLE => return from.get(),
        tag => Shape::get_short(tag, from)?,
    };
    let bytes = &start[..start.len() - from.rest().len()];
    Ok(from.shared.get::<Primitives>().0.entry(bytes.to_vec()).or_insert(shape).clone())
}

fn named(from: &mut Reader<'_>) -> Result<Shape> {
    let Word(hash) = from.get()?;
    let known = from.shared.get::<KnownShapes>();
    if known.makes_stand_ins && !known.by_hash.contains_key(&hash) {
        let radius = ONE + from_int(known.by_hash.len() as i32) / from_int(1 << 16);
        known.by_hash.insert(hash, Shape::ball(radius)?);
    }
    known.was_lacking |= !known.by_hash.contains_key(&hash);
    known.by_hash.get(&hash).cloned().ok_or_else(|| {
        let cause = format!("the data needs the shape with content hash {hash:016x}: offer that shape to the world");
        Error::new(ErrorKind::Mismatch, "", cause)
    })
}

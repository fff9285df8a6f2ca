//! The file formats behind a scene. They need none of the simulation's types, so they are compiled once.

pub mod dimensions;
pub mod fields;
pub mod file;
mod gltf;
pub mod json;
pub mod model;
mod obj;
mod plain;
mod polygon;
pub mod scene_file;

use crate::{Error, ErrorKind};

/// An error in a file's form, at a place that may be empty.
#[cold]
pub fn malformed(place: impl Into<String>, cause: impl Into<String>) -> Error {
    Error::new(ErrorKind::File, place, cause)
}

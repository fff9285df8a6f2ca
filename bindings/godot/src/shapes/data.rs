//! Reads the parts that shapes' data are made of.

use godot::prelude::*;

use super::Form;
use super::api::{GodotVector, PackedVectors, ShapeType};
use super::convert::{Vector, finite, finite_vector, read, read_vector};
use crate::report::{Error, Result, refusal};

pub fn size(field: &str, value: f32) -> Result<f32> {
    if finite(field, value)? >= 0.0 { Ok(value) } else { Err(Error::invalid(field, value, "zero or more")) }
}

pub fn entry(data: &Variant, name: &str) -> Result<Variant> {
    read::<VarDictionary>("data", data)?.get(name).ok_or_else(|| refusal(format!("data has no \"{name}\"")))
}

pub fn size_entry(data: &Variant, name: &str) -> Result<f32> {
    size(name, read(name, &entry(data, name)?)?)
}

pub fn flag(data: &Variant, name: &str) -> bool {
    entry(data, name).is_ok_and(|value| value.booleanize())
}

pub fn points(field: &str, data: &Variant) -> Result<Vec<Vector>> {
    read::<PackedVectors>(field, data)?.as_slice().iter().map(|&point| finite_vector(field, point)).collect()
}

/// The unit normal, and the length of the given one.
pub fn direction(normal: GodotVector) -> Result<(Vector, f32)> {
    let both = finite_vector("normal", normal)?.normalize_and_length();
    if both.1 == 0.0 { Err(Error::invalid("normal", normal, "a direction")) } else { Ok(both) }
}

pub fn ray(data: &Variant) -> Result<Form> {
    Ok(Form::Ray { length: size_entry(data, "length")?, slides: flag(data, "slide_on_slope") })
}

pub fn cuboid(data: &Variant) -> Result<Form> {
    let half_extents = read_vector("half extents", data)?;
    size("a half extent", half_extents.min_element()).map(|_| Form::Cuboid { half_extents })
}

/// Godot's height takes in the caps.
pub fn capsule(radius: f32, height: f32) -> Form {
    Form::Capsule { radius, half_height: if height / 2.0 > radius { height / 2.0 - radius } else { 0.0 } }
}

pub fn hull(points: Vec<Vector>) -> Form {
    if points.is_empty() { Form::Empty } else { Form::Hull { points } }
}

pub fn unknown_type(shape_type: ShapeType) -> Error {
    refusal(format!("shapes of the type {shape_type:?} are not supported"))
}

//! Shapes, and those kinds of them that both dimensions have.

use std::collections::HashMap;
use std::path::Path;

use super::materials::Materials;
use super::math::{DIMENSIONS, Pose};
use super::shape::{Child, Compound, Shape};
use crate::Result;
use crate::formats::dimensions::{SHAPES, check_fields};
use crate::formats::fields::{Fields, list, object, refusal};
use crate::formats::json::Json;

/// Reads shapes. Those that are written alike are prepared once, and shared.
pub struct Shapes<'a> {
    pub materials: &'a Materials,
    #[allow(dead_code, reason = "only 3D shapes come from files")]
    pub folder: Option<&'a Path>,
    prepared: HashMap<&'a Json, Shape>,
}

pub type Reader<'a> = fn(&mut Shapes<'a>, &mut Fields<'a>) -> Result<Shape>;

impl<'a> Shapes<'a> {
    const SHARED_KINDS: [(&'static str, Reader<'a>); 5] = [
        ("box", |_, fields| Shape::cuboid(fields.required("half_extents")?)),
        ("capsule", |_, fields| Shape::capsule(fields.required("radius")?, fields.required("half_height")?)),
        ("plane", |_, _| Ok(Shape::plane())),
        ("compound", Self::read_compound),
        ("scaled", |shapes, fields| shapes.read_field(fields)?.scaled(fields.required("scale")?)),
    ];

    /// The round one comes first, and then the simplest.
    fn kinds() -> impl Iterator<Item = (&'static str, Reader<'a>)> {
        let ([round, own @ ..], [cuboid, capsule, shared @ ..]) = (Self::OWN_KINDS, Self::SHARED_KINDS);
        [round, cuboid, capsule].into_iter().chain(own).chain(shared)
    }

    pub fn new(materials: &'a Materials, folder: Option<&'a Path>) -> Self {
        Self { materials, folder, prepared: HashMap::new() }
    }

    /// Reads the `shape` of a body or a child.
    pub fn read_field(&mut self, fields: &mut Fields<'a>) -> Result<Shape> {
        fields.with("shape", |json| self.read(json))?.ok_or_else(|| fields.missing("shape"))
    }

    fn read(&mut self, json: &'a Json) -> Result<Shape> {
        if let Some(shape) = self.prepared.get(json) {
            return Ok(shape.clone());
        }
        let mut given = Vec::new();
        object(json, |fields| {
            check_fields(fields, SHAPES, DIMENSIONS)?;
            Self::kinds().try_for_each(|(kind, read)| {
                given.extend(fields.with(kind, |json| object(json, |fields| read(self, fields)))?);
                Ok(())
            })
        })?;
        let [shape] = &given[..] else {
            let kinds = Self::kinds().map(|kind| kind.0).collect::<Vec<_>>().join(", ");
            return Err(refusal("", format!("has {} fields; it must have exactly one of {kinds}", given.len())));
        };
        self.prepared.insert(json, shape.clone());
        Ok(shape.clone())
    }

    fn read_compound(&mut self, fields: &mut Fields<'a>) -> Result<Shape> {
        let read = |_, json| object(json, |fields| self.read_child(fields));
        let children = fields.with("children", |json| list(json, Compound::MAX_CHILDREN, read))?;
        Shape::compound(&children.ok_or_else(|| fields.missing("children"))?)
    }

    fn read_child(&mut self, fields: &mut Fields<'a>) -> Result<Child> {
        let mut child = Child::new(self.read_field(fields)?, Pose::IDENTITY);
        fields.set("position", &mut child.pose.position)?;
        fields.set("rotation", &mut child.pose.rotation)?;
        fields.set("density", &mut child.density)?;
        child.material = self.materials.read_field(fields)?.0;
        Ok(child)
    }

    /// One for each triangle, cell or segment, or none at all.
    pub fn read_materials(&self, fields: &mut Fields) -> Result<Vec<u16>> {
        let material = |_, json| Ok(self.materials.resolve_or_none(json)?.0);
        Ok(fields.with("materials", |json| list(json, usize::MAX, material))?.unwrap_or_default())
    }
}

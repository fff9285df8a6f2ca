//! Shapes, with meshes that are inline or in files.

use std::collections::HashMap;
use std::path::Path;

use super::materials::Materials;
use super::math::{ONE, Pose, Real, Vec3, real};
use super::shape::{Child, Compound, HeightFieldDef, MeshDef, Shape};
use crate::Result;
use crate::formats::fields::{Fields, FromJson, list, mistyped, object, refusal, table};
use crate::formats::file;
use crate::formats::json::Json;
use crate::formats::model::Model;

/// Reads shapes. Those that are written alike are prepared once, and shared.
pub struct Shapes<'a> {
    materials: &'a Materials,
    folder: Option<&'a Path>,
    prepared: HashMap<&'a Json, Shape>,
}

type Reader<'a> = fn(&mut Shapes<'a>, &mut Fields<'a>) -> Result<Shape>;

impl<'a> Shapes<'a> {
    const KINDS: [(&'static str, Reader<'a>); 10] = [
        ("sphere", |_, fields| Shape::sphere(fields.required("radius")?)),
        ("box", |_, fields| Shape::cuboid(fields.required("half_extents")?)),
        ("capsule", |_, fields| Shape::capsule(fields.required("radius")?, fields.required("half_height")?)),
        ("cylinder", |_, fields| Shape::cylinder(fields.required("radius")?, fields.required("half_height")?)),
        ("hull", |_, fields| Shape::hull(&fields.required::<Vec<Vec3>>("points")?)),
        ("mesh", Self::read_mesh),
        ("height_field", Self::read_height_field),
        ("plane", |_, _| Ok(Shape::plane())),
        ("compound", Self::read_compound),
        ("scaled", |shapes, fields| shapes.read_field(fields)?.scaled(fields.required("scale")?)),
    ];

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
            Self::KINDS.into_iter().try_for_each(|(kind, read)| {
                given.extend(fields.with(kind, |json| object(json, |fields| read(self, fields)))?);
                Ok(())
            })
        })?;
        let [shape] = &given[..] else {
            let kinds = Self::KINDS.map(|kind| kind.0).join(", ");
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

    fn read_height_field(&mut self, fields: &mut Fields<'a>) -> Result<Shape> {
        let (heights, columns): (Vec<Real>, u32) = (fields.required("heights")?, fields.required("columns")?);
        let (spacing, materials) = (fields.required("spacing")?, self.read_materials(fields)?);
        let holes: Vec<u32> = fields.optional("holes")?.unwrap_or_default();
        let plain = HeightFieldDef::new(&heights, columns as usize, ONE);
        Shape::height_field(&HeightFieldDef { spacing, materials: &materials, holes: &holes, ..plain })
    }

    /// One for each triangle or cell, or none at all.
    fn read_materials(&self, fields: &mut Fields) -> Result<Vec<u16>> {
        let material = |_, json| Ok(self.materials.resolve_or_none(json)?.0);
        Ok(fields.with("materials", |json| list(json, usize::MAX, material))?.unwrap_or_default())
    }

    fn read_mesh(&mut self, fields: &mut Fields<'a>) -> Result<Shape> {
        let one_sided = fields.optional("one_sided")?.unwrap_or(false);
        if let Some(name) = fields.optional("file")? {
            for inline in ["vertices", "triangles", "materials"] {
                fields.with(inline, |_| Err::<(), _>(refusal("", "cannot be given with a file")))?;
            }
            return self.read_mesh_file(name, one_sided, fields);
        }
        let vertices: Vec<Vec3> = fields.required("vertices")?;
        let triangles: Vec<[u32; 3]> = fields.required("triangles")?;
        let materials = self.read_materials(fields)?;
        Shape::mesh(&MeshDef { materials: &materials, one_sided, ..MeshDef::new(&vertices, &triangles) })
    }

    fn read_mesh_file(&self, name: &str, one_sided: bool, fields: &mut Fields) -> Result<Shape> {
        let scale = fields.with("scale", read_scale)?.unwrap_or(1.0);
        let folder = self.folder.ok_or_else(|| refusal("file", "is not allowed, as this scene has no folder"))?;
        let path = file::beside(folder, name);
        let in_file = |error| file::named_by("file", &path, &error);
        let model = Model::load(&path).map_err(in_file)?;
        let materials = self.map_materials(&model, fields)?;
        let to_real = |vertex: &[f64; 3]| Vec3::from_array(vertex.map(|coordinate| real(coordinate * scale)));
        let vertices: Vec<Vec3> = model.vertices.iter().map(to_real).collect();
        Shape::mesh(&MeshDef { materials: &materials, one_sided, ..MeshDef::new(&vertices, &model.triangles) })
            .map_err(in_file)
    }

    /// Gives each triangle the material that `material_map` names for it, or else the one with the same name.
    fn map_materials(&self, model: &Model, fields: &mut Fields) -> Result<Vec<u16>> {
        let mut mapped = vec![0; model.material_numbers.len()];
        for (name, &number) in &model.material_numbers {
            mapped[number as usize] = self.materials.find(name).unwrap_or_default().0;
        }
        let rename = |name: &str, json| {
            mapped[model.material_named(name)? as usize] = self.materials.resolve_or_none(json)?.0;
            Ok(())
        };
        fields.with("material_map", |json| table(json, rename))?;
        Ok(model.materials.iter().map(|number| number.map_or(0, |number| mapped[number as usize])).collect())
    }
}

fn read_scale(json: &Json) -> Result<f64> {
    let scale = f64::from_json(json)?;
    if scale > 0.0 { Ok(scale) } else { Err(mistyped(json, "above 0")) }
}

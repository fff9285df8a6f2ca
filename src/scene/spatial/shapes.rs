//! The shapes of space, with meshes that are inline or in files.

use super::super::math::{ONE, Real, Vec3};
use super::super::shape::{HeightFieldDef, MeshDef, Shape};
use super::super::shapes::{Reader, Shapes};
use crate::Result;
use crate::formats::fields::{Fields, FromJson, mistyped, refusal, table};
use crate::formats::file;
use crate::formats::json::Json;
use crate::formats::model::Model;
use crate::transient::Transient;

impl<'a> Shapes<'a> {
    pub const OWN_KINDS: [(&'static str, Reader<'a>); 5] = [
        ("sphere", |_, fields| Shape::sphere(fields.required("radius")?)),
        ("cylinder", |_, fields| Shape::cylinder(fields.required("radius")?, fields.required("half_height")?)),
        ("hull", |_, fields| Shape::hull(&fields.required::<Vec<Vec3>>("points")?)),
        ("mesh", Self::read_mesh),
        ("height_field", Self::read_height_field),
    ];

    fn read_height_field(&mut self, fields: &mut Fields<'a>) -> Result<Shape> {
        let (heights, columns): (Vec<Real>, u32) = (fields.required("heights")?, fields.required("columns")?);
        let (spacing, materials) = (fields.required("spacing")?, self.read_materials(fields)?);
        let holes: Vec<u32> = fields.optional("holes")?.unwrap_or_default();
        let plain = HeightFieldDef::new(&heights, columns as usize, ONE);
        Shape::height_field(&HeightFieldDef { spacing, materials: &materials, holes: &holes, ..plain })
    }

    fn read_mesh(&mut self, fields: &mut Fields<'a>) -> Result<Shape> {
        let one_sided = fields.optional("one_sided")?.unwrap_or(false);
        if let Some(name) = fields.optional("file")? {
            for inline in ["vertices", "triangles", "materials"] {
                fields.with(inline, |_| Err::<(), _>(refusal("", "cannot be given with a file")))?;
            }
            return self.read_mesh_file(name, one_sided, fields);
        }
        let vertices: Transient<Vec3> = Transient(fields.required("vertices")?);
        let triangles: Transient<[u32; 3]> = Transient(fields.required("triangles")?);
        let materials = self.read_materials(fields)?;
        Shape::mesh(&MeshDef { materials: &materials, one_sided, ..MeshDef::new(&vertices, &triangles) })
    }

    fn read_mesh_file(&self, name: &str, one_sided: bool, fields: &mut Fields) -> Result<Shape> {
        let scale = fields.with("scale", read_scale)?.unwrap_or(1.0);
        let folder = self.folder.ok_or_else(|| refusal("file", "is not allowed, as this scene has no folder"))?;
        let path = file::beside("file", folder, name)?;
        let in_file = |error| file::named_by("file", &path, &error);
        let model = Model::load(&path).map_err(in_file)?;
        let materials = self.map_materials(&model, fields)?;
        Shape::from_model(model, scale, one_sided, &materials).map_err(in_file)
    }

    /// Gives each of the file's materials the one that `material_map` names for it, or else the one with the same name.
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
        Ok(mapped)
    }
}

fn read_scale(json: &Json) -> Result<f64> {
    let scale = f64::from_json(json)?;
    if scale > 0.0 { Ok(scale) } else { Err(mistyped(json, "above 0")) }
}

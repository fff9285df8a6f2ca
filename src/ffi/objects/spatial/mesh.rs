//! Meshes and hulls: reading one from a file, and how their vertices are joined.

use std::path::Path;

use super::super::engine::{Geometry, MaterialId, Shape};
use super::super::shape::{CaromShape, wrong_kind};
use crate::Error;
use crate::ffi::guard::call;
use crate::ffi::pointer::{Out, Room};
use crate::ffi::result::{CaromResult, Outcome};

/// The material that stands for a name in a mesh file.
pub type FindMaterial<'a> = &'a dyn Fn(&str) -> Outcome<MaterialId>;

std::cfg_select! {
    feature = "scene" => {
        use crate::formats::file;
        use crate::formats::model::Model;

        pub fn load_mesh(path: &Path, scale: f64, one_sided: bool, find: FindMaterial) -> Outcome<Shape> {
            let in_file = |error| file::named(path, &error);
            let model = Model::load(path).map_err(in_file)?;
            let mut found = vec![0; model.material_numbers.len()];
            for (name, &number) in &model.material_numbers {
                found[number as usize] = find(name)?.0;
            }
            Ok(Shape::from_model(model, scale, one_sided, &found).map_err(in_file)?)
        }
    }
    _ => {
        pub fn load_mesh(_path: &Path, _scale: f64, _one_sided: bool, _find: FindMaterial) -> Outcome<Shape> {
            super::super::files::refuse()
        }
    }
}

/// Reads a mesh's prepared triangles as an array, with three indices of its vertices for each.
#[unsafe(export_name = symbol!("shape_read_triangles"))]
pub unsafe extern "C" fn carom_shape_read_triangles(
    shape: CaromShape,
    indices: *mut u32,
    capacity: usize,
    count: Out<usize>,
) -> CaromResult {
    call(|| {
        let shape = shape.get()?;
        let Geometry::Mesh(mesh) = shape.geometry() else {
            return Err(wrong_kind("a mesh"));
        };
        // SAFETY: the caller gives the capacity of its array.
        let room = unsafe { Room::plain("indices", indices, capacity) };
        room.fill_from(3 * mesh.triangles().len(), mesh.triangles().flatten(), count)
    })
}

/// Reads one face of a hull as an array of indices of its vertices, counter-clockwise from outside.
#[unsafe(export_name = symbol!("shape_read_face"))]
pub unsafe extern "C" fn carom_shape_read_face(
    shape: CaromShape,
    face: u32,
    indices: *mut u32,
    capacity: usize,
    count: Out<usize>,
) -> CaromResult {
    call(|| {
        let shape = shape.get()?;
        let Geometry::Hull(hull) = shape.geometry() else {
            return Err(wrong_kind("a hull"));
        };
        if face as usize >= hull.face_count() {
            return Err(Error::invalid("face", face, format_args!("below {}", hull.face_count())).into());
        }
        // SAFETY: the caller gives the capacity of its array.
        let room = unsafe { Room::plain("indices", indices, capacity) };
        room.fill(hull.face(face as usize).iter().map(|&corner| corner.into()), count)
    })
}

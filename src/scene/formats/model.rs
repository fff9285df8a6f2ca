//! The triangles of a mesh file, whatever its format.

use std::collections::BTreeMap;
use std::path::Path;

use super::fields::refusal;
use super::{file, gltf, malformed, obj};
use crate::transient::Transient;
use crate::{Error, ErrorKind, Mesh, Result};

/// The most bytes in a mesh file, and in all the buffers that it names.
pub const MAX_BYTES: u64 = 1024 * file::MEBIBYTE;

#[derive(Default)]
pub struct Model {
    pub vertices: Vec<[f64; 3]>,
    pub triangles: Vec<[u32; 3]>,
    /// For each triangle, the number of its material in `material_numbers`.
    pub materials: Vec<Option<u32>>,
    /// Counted from 0, in order of first use.
    pub material_numbers: BTreeMap<String, u32>,
}

impl Model {
    /// Whether a file's name is that of a mesh.
    pub fn is_named_by(path: &Path) -> bool {
        matches!(path.extension().unwrap_or_default().to_ascii_lowercase().to_str(), Some("obj" | "gltf" | "glb"))
    }

    pub fn load(path: &Path) -> Result<Self> {
        let extension = path.extension().unwrap_or_default().to_ascii_lowercase();
        let model = match extension.to_str() {
            Some("obj") => obj::parse(&Transient(file::read(path, MAX_BYTES)?))?,
            Some("gltf" | "glb") => {
                gltf::parse(&Transient(file::read(path, MAX_BYTES)?), path.parent().unwrap_or(path))?
            }
            _ => return Err(malformed("", "is not a known kind of mesh; its name must end in .obj, .gltf or .glb")),
        };
        if model.triangles.is_empty() { Err(malformed("", "has no faces")) } else { Ok(model) }
    }

    /// The number of a material that the file must have.
    pub fn material_named(&self, name: &str) -> Result<u32> {
        const MOST_LISTED: usize = 20;
        self.material_numbers.get(name).copied().ok_or_else(|| {
            let names: Vec<&String> = self.material_numbers.keys().take(MOST_LISTED).collect();
            refusal("", format!("is not a material of the file, which has {names:?}"))
        })
    }

    pub(super) fn material(&mut self, name: &str) -> u32 {
        let next = self.material_numbers.len() as u32;
        *self.material_numbers.entry(name.to_owned()).or_insert(next)
    }

    /// Refuses to go on if this many more vertices and triangles would not fit in a mesh.
    pub(super) fn check_room(&self, vertices: usize, triangles: usize) -> Result<()> {
        let (what, limit) = if vertices > Mesh::MAX_VERTICES - self.vertices.len() {
            ("vertices", Mesh::MAX_VERTICES)
        } else if triangles > Mesh::MAX_TRIANGLES - self.triangles.len() {
            ("triangles", Mesh::MAX_TRIANGLES)
        } else {
            return Ok(());
        };
        Err(Error::new(ErrorKind::LimitExceeded, "", format!("passes the limit of {limit} {what} in a mesh")))
    }

    pub(super) fn add_triangle(&mut self, corners: [u32; 3], material: Option<u32>) {
        self.triangles.push(corners);
        self.materials.push(material);
    }
}

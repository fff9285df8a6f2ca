//! Makes a mesh from a file's triangles.

use super::super::math::{Vec3, real};
use super::super::shape::{MeshDef, Shape};
use crate::Result;
use crate::formats::model::Model;
use crate::transient::Transient;

impl Shape {
    /// `materials` has a number for each of the file's materials, or is empty if they are left out. The model is taken
    /// so that its memory is free while the mesh is prepared.
    pub(crate) fn from_model(model: Model, scale: f64, one_sided: bool, materials: &[u16]) -> Result<Self> {
        let to_real = |vertex: &[f64; 3]| Vec3::from_array(vertex.map(|coordinate| real(coordinate * scale)));
        let vertices: Transient<Vec3> = Transient(model.vertices).iter().map(to_real).collect();
        let number = |used: &Option<u32>| used.and_then(|used| materials.get(used as usize).copied()).unwrap_or(0);
        let materials: Transient<u16> = Transient(model.materials).iter().map(number).collect();
        let triangles = Transient(model.triangles);
        Self::mesh(&MeshDef { vertices: &vertices, triangles: &triangles, materials: &materials, one_sided })
    }
}

//! Shapes, as the page draws them. Equal ones are kept once.

use std::collections::HashMap;

use super::doubles;
use super::library::math::to_f64;
use super::library::{Geometry, Pose, Shape};
use crate::arguments::Point;
use crate::viewer::{Part, Source};

#[derive(Default)]
pub struct Props {
    pub shapes: Vec<Vec<Part>>,
    pub meshes: Vec<Source>,
    /// By content hash.
    shape_places: HashMap<u64, usize>,
    mesh_places: HashMap<u64, usize>,
}

impl Props {
    /// The shape's index in `shapes`.
    pub fn place_of(&mut self, shape: &Shape) -> usize {
        if let Some(&place) = self.shape_places.get(&shape.content_hash()) {
            return place;
        }
        let parts = match shape.geometry() {
            Geometry::Compound(whole) => {
                whole.children().iter().map(|child| self.part(&child.shape, child.pose)).collect()
            }
            _ => vec![self.part(shape, Pose::IDENTITY)],
        };
        self.shape_places.insert(shape.content_hash(), self.shapes.len());
        self.shapes.push(parts);
        self.shapes.len() - 1
    }

    fn part(&mut self, shape: &Shape, pose: Pose) -> Part {
        let [x, y, z] = doubles(shape.bounds(&Pose::IDENTITY).half_extents());
        let (form, size, mesh) = match shape.geometry() {
            Geometry::Sphere { .. } | Geometry::Capsule { .. } => ("capsule", [x, x, x, y - x], 0),
            Geometry::Cylinder { .. } => ("cylinder", [x, y, z, 0.0], 0),
            Geometry::Plane => ("plane", [0.0; 4], 0),
            Geometry::Hull(_) | Geometry::Mesh(_) | Geometry::HeightField(_) => {
                let place = *self.mesh_places.entry(shape.content_hash()).or_insert_with(|| {
                    self.meshes.push(source(shape.clone()));
                    self.meshes.len() - 1
                });
                ("mesh", [1.0, 1.0, 1.0, 0.0], place)
            }
            // A box is its own bounds, which stand in for any other shape too.
            _ => ("box", [x, y, z, 0.0], 0),
        };
        Part { form, size, mesh, position: doubles(pose.position), rotation: pose.rotation.to_array().map(to_f64) }
    }
}

pub fn count_parts(shape: &Shape) -> usize {
    if let Geometry::Compound(compound) = shape.geometry() { compound.children().len() } else { 1 }
}

fn source(shape: Shape) -> Source {
    let mut count = 0;
    visit(&shape, &mut |_| count += 1);
    Source { count, visit: Box::new(move |each| visit(&shape, each)) }
}

fn visit(shape: &Shape, each: &mut dyn FnMut([Point; 3])) {
    match shape.geometry() {
        Geometry::Hull(hull) => {
            for face in (0..hull.face_count()).map(|face| hull.face(face)) {
                let corner = |index: u16| doubles(hull.vertices()[usize::from(index)]);
                face[1..].windows(2).for_each(|edge| each([face[0], edge[0], edge[1]].map(corner)));
            }
        }
        Geometry::Mesh(mesh) => {
            let vertices = mesh.vertices();
            mesh.triangles().for_each(|triangle| each(triangle.map(|index| doubles(vertices[index as usize]))));
        }
        Geometry::HeightField(field) => {
            let count = 2 * (field.columns() - 1) * (field.rows() - 1);
            (0..count as u32).filter_map(|triangle| field.corners(triangle)).for_each(|at| each(at.map(doubles)));
        }
        _ => {}
    }
}

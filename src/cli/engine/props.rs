//! Shapes, as the page draws them. Equal ones are kept once.

use std::collections::HashMap;

use super::library::{Geometry, Pose, Shape};
use super::{dimension, doubles};
use crate::viewer::{Part, Source};

/// Gives the index of the mesh for a shape, and makes that with its argument if it is new.
pub type MeshPlace<'a> = &'a mut dyn FnMut(fn(Shape) -> Source) -> usize;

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
        let mut mesh = |source: fn(Shape) -> Source| {
            *self.mesh_places.entry(shape.content_hash()).or_insert_with(|| {
                self.meshes.push(source(shape.clone()));
                self.meshes.len() - 1
            })
        };
        let (position, rotation) = (doubles(pose.position), dimension::quaternion(pose.rotation));
        Part { position, rotation, ..dimension::part(shape, &mut mesh) }
    }
}

pub fn count_parts(shape: &Shape) -> usize {
    if let Geometry::Compound(compound) = shape.geometry() { compound.children().len() } else { 1 }
}

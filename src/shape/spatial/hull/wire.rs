//! A hull as bytes.

use super::super::math::from_int;
use super::super::math::tolerance::STORED_UNIT;
use super::super::wire::{is_in_range, is_unit};
use super::{Aabb, Hull, Lists, MIN_SIZE, RELATIVE_ROUNDING, Vec3, largest};
use crate::Result;
use crate::wire::{Reader, Wire, Writer, require};

impl Wire for Hull {
    fn put(&self, to: &mut Writer) {
        to.field("vertices", &self.vertices);
        to.field("normals", &self.planes.iter().map(|plane| plane.normal).collect::<Vec<_>>());
        self.faces.put(to);
        self.paths.put(to);
        to.field("inside", &self.inside);
    }

    fn get(from: &mut Reader<'_>) -> Result<Self> {
        let (vertices, normals): (Vec<Vec3>, Vec<Vec3>) = from.get()?;
        let count = vertices.len();
        let is_sized = (4..=Self::MAX_VERTICES).contains(&count) && (4..2 * count).contains(&normals.len());
        require(is_sized, "a hull has too few or too many corners or faces")?;
        let (faces, paths) = (Lists::get_all(from, normals.len(), count)?, Lists::get_all(from, count, count)?);
        let inside = from.get()?;
        let is_within = vertices.iter().copied().chain([inside]).all(is_in_range);
        require(is_within && normals.iter().copied().all(is_unit), "a hull's corner or normal is out of range")?;
        let hull = Self::assemble(vertices, normals, faces, paths, inside);
        require(hull.is_sound(), "a hull's faces do not fit its corners")?;
        Ok(hull)
    }
}

impl Hull {
    fn is_sound(&self) -> bool {
        let size = largest(self.bounds.half_extents());
        let slack = size * STORED_UNIT + largest(self.bounds.center()) * (RELATIVE_ROUNDING * from_int(16));
        let is_joined = |vertex: usize| {
            let is_apart = |&other: &u16| self.vertices[usize::from(other)] != self.vertices[vertex];
            !self.neighbours(vertex).is_empty() && self.neighbours(vertex).iter().all(is_apart)
        };
        let is_flat = |face: usize| {
            let plane = self.planes[face];
            let is_on = |&corner: &u16| plane.offset - plane.normal.dot(self.vertices[usize::from(corner)]) <= slack;
            self.face(face).len() >= 3 && self.face(face).iter().all(is_on)
        };
        size >= MIN_SIZE / from_int(16)
            && self.bounds.grown(slack).contains(&Aabb::around(self.inside, Vec3::ZERO))
            && (0..self.vertices.len()).all(is_joined)
            && (0..self.face_count()).all(is_flat)
    }
}

impl Lists {
    fn put(&self, to: &mut Writer) {
        (0..self.starts.len() - 1).for_each(|list| to.put_all(self.get(list)));
    }

    /// Reads lists of vertices. By Euler's formula, they have fewer than six entries for each vertex of the hull.
    fn get_all(from: &mut Reader<'_>, lists: usize, vertices: usize) -> Result<Self> {
        let (mut starts, mut items) = (vec![0], Vec::new());
        for _ in 0..lists {
            for _ in 0..from.count()? {
                let vertex: u16 = from.get()?;
                require(usize::from(vertex) < vertices && items.len() < 6 * vertices, "a hull has an impossible edge")?;
                items.push(vertex);
            }
            starts.push(items.len() as u32);
        }
        Ok(Self { starts, items })
    }
}

//! A mesh as bytes.

use std::sync::{Arc, OnceLock};

use super::super::Geometry;
use super::super::scale::is_instance_scale;
use super::super::wire::{Renumbering, get_once, is_in_range, is_unit, put_once};
use super::{Bvh, Facet, Mesh, Shared, TWO, Vec3, bounds_of, largest};
use crate::Result;
use crate::wire::{Reader, Writer, require, wire_struct};

/// Mending seams adds at most as many pieces as the largest mesh has triangles.
const MAX_FACETS: usize = 2 * Mesh::MAX_TRIANGLES;

wire_struct!(Facet { corners, normal, wings, material, source });

impl Mesh {
    pub(in super::super) fn put(&self, to: &mut Writer) {
        let shared = &*self.shared;
        put_once::<Shared>(to, shared.content_hash(), |to| {
            to.field("one_sided", &shared.one_sided);
            to.field("dropped", &(shared.dropped as u32));
            to.field("unmended", &(shared.unmended as u32));
            to.field("vertices", &shared.vertices);
            to.field("facets", &shared.facets);
            shared.bvh.put(to);
        });
        to.field("scale", &self.scale);
    }

    /// With its highest material.
    pub(in super::super) fn get(from: &mut Reader<'_>) -> Result<(Geometry, u16)> {
        let (shared, highest_material) = get_once(from, Shared::get)?;
        let scale: Option<Vec3> = from.get()?;
        require(scale.is_none_or(is_instance_scale), "a mesh's scale is out of range")?;
        let mesh = Self::instance(shared, scale);
        let is_within = [mesh.bounds.min, mesh.bounds.max].map(Vec3::from_array).into_iter().all(is_in_range);
        require(is_within, "a scaled mesh is too large")?;
        Ok((Geometry::Mesh(mesh), highest_material))
    }
}

impl Shared {
    fn get(from: &mut Reader<'_>) -> Result<(Arc<Self>, u16)> {
        let (one_sided, [dropped, unmended]): (bool, [u32; 2]) = from.get()?;
        let (vertices, mut facets): (Vec<Vec3>, Vec<Facet>) = from.get()?;
        let is_sized = (1..=MAX_FACETS).contains(&facets.len()) && vertices.len() <= 3 * facets.len();
        require(is_sized, "a mesh has no triangles, too many, or too many vertices")?;
        require(vertices.iter().copied().all(is_in_range), "a mesh's vertex is out of range")?;
        require(facets.iter().all(|facet| facet.is_sound(&vertices)), "a mesh has an impossible triangle")?;
        let highest_material = Renumbering::apply(from, facets.iter_mut().map(|facet| &mut facet.material));
        let shared = Self {
            bvh: Bvh::get(from, facets.len(), |index| bounds_of(&facets[index].points(&vertices)))?,
            bounds: bounds_of(&vertices),
            one_sided,
            is_open: facets.iter().any(Facet::is_open),
            dropped: dropped as usize,
            unmended: unmended as usize,
            content_hash: OnceLock::new(),
            vertices,
            facets,
        };
        Ok((Arc::new(shared), highest_material))
    }
}

impl Facet {
    fn is_sound(&self, vertices: &[Vec3]) -> bool {
        let are_apart = |[a, b, c]: [Vec3; 3]| a != b && b != c && c != a;
        self.corners.iter().all(|&corner| (corner as usize) < vertices.len())
            && are_apart(self.points(vertices))
            && is_unit(self.normal)
            && self.wings.iter().all(|&wing| largest(wing) <= TWO)
            && (self.source as usize) < Mesh::MAX_TRIANGLES
    }
}

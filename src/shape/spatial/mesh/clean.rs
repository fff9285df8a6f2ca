//! Welds a mesh's vertices, and drops the triangles that add nothing.

use super::super::bounds_of;
use super::super::grid::{Exact, Grid};
use super::super::math::tolerance::{CRACK, INPUT_ROUNDING, SLIVER};
use super::super::math::{RELATIVE_ROUNDING, TWO, Vec3, largest, min, to_bits};
use super::{Facet, MeshDef};
use crate::transient::Transient;

pub struct Cleaned {
    pub vertices: Vec<Vec3>,
    /// In the order given, with no wings yet.
    pub facets: Vec<Facet>,
    /// The triangles for mass properties. Two that are back to back are both here, because their volumes cancel.
    pub surface: Transient<[u32; 3]>,
}

pub fn clean(def: &MeshDef) -> Cleaned {
    let first_alike = weld(def.vertices);
    let mut facets = Vec::with_capacity(def.triangles.len());
    for (source, triangle) in def.triangles.iter().enumerate() {
        let corners = triangle.map(|corner| first_alike[corner as usize]);
        if let Some(normal) = normal(corners.map(|corner| def.vertices[corner as usize])) {
            let material = def.materials.get(source).copied().unwrap_or(0);
            facets.push(Facet { corners, normal, wings: [Vec3::ZERO; 3], material, source: source as u32 });
        }
    }
    let vertices = keep_used(def.vertices, &mut facets);
    let copies = find_copies(&facets);
    let distinct = facets.iter().zip(copies.iter()).filter(|(_, likeness)| **likeness != Likeness::Repeat);
    let surface = distinct.map(|(facet, _)| facet.corners).collect();
    let mut copies = copies.iter().copied();
    facets.retain(|_| copies.next().is_some_and(|c| c == Likeness::First || c == Likeness::Back && def.one_sided));
    Cleaned { vertices, facets, surface }
}

/// For each vertex, the first that is in the same place.
fn weld(vertices: &[Vec3]) -> Transient<u32> {
    let mut sorted: Transient<([u64; 3], u32)> = vertices.iter().map(|v| v.to_array().map(to_bits)).zip(0..).collect();
    sorted.sort_unstable();
    let mut first_alike = Transient(vec![0; vertices.len()]);
    for alike in sorted.chunk_by(|a, b| a.0 == b.0) {
        for &(_, vertex) in alike {
            first_alike[vertex as usize] = alike[0].1;
        }
    }
    first_alike
}

/// The unit normal, unless the triangle is so thin that rounding decides which way it faces. It comes from an exact
/// cross product, so it is square to the edges of even a very long, thin triangle.
fn normal(points: [Vec3; 3]) -> Option<Vec3> {
    let bounds = bounds_of(&points);
    let grid = Grid::over(&bounds);
    let snapped @ [a, b, c] = points.map(|point| grid.snap(point));
    let normal = Exact::normal(snapped);
    let base = [b - a, c - b, a - c].map(Exact::length_squared).into_iter().fold(0, i128::max);
    let noise = largest(bounds.center()) * RELATIVE_ROUNDING + largest(bounds.half_extents()) * TWO * SLIVER;
    let least_height = grid.steps(min(noise + INPUT_ROUNDING, CRACK)) + 1;
    (normal.length_squared() > base * least_height * least_height).then(|| normal.unit())
}

/// The vertices that `facets` use, in the order given. The facets are renumbered to match.
fn keep_used(vertices: &[Vec3], facets: &mut [Facet]) -> Vec<Vec3> {
    let mut is_used = Transient(vec![false; vertices.len()]);
    for corner in facets.iter().flat_map(|facet| facet.corners) {
        is_used[corner as usize] = true;
    }
    let (mut kept, mut renumbered) = (Vec::new(), Transient(Vec::with_capacity(vertices.len())));
    for (&vertex, is_used) in vertices.iter().zip(is_used.iter()) {
        renumbered.push(kept.len() as u32);
        kept.extend(is_used.then_some(vertex));
    }
    for facet in facets {
        facet.corners = facet.corners.map(|corner| renumbered[corner as usize]);
    }
    kept
}

/// How a triangle stands to earlier ones with the same corners.
#[derive(Clone, Copy, PartialEq)]
enum Likeness {
    First,
    /// The first to face the other way.
    Back,
    Repeat,
}

fn find_copies(facets: &[Facet]) -> Transient<Likeness> {
    let key = |(facet, index): (&Facet, u32)| {
        let mut corners @ [a, b, c] = facet.corners;
        corners.sort_unstable();
        (corners, index, (a < b) ^ (b < c) ^ (c < a))
    };
    let mut sorted: Transient<_> = facets.iter().zip(0..).map(key).collect();
    sorted.sort_unstable();
    let mut copies = Transient(vec![Likeness::Repeat; facets.len()]);
    for alike in sorted.chunk_by(|a, b| a.0 == b.0) {
        let (_, first, winding) = alike[0];
        copies[first as usize] = Likeness::First;
        if let Some(&(_, back, _)) = alike.iter().find(|other| other.2 != winding) {
            copies[back as usize] = Likeness::Back;
        }
    }
    copies
}

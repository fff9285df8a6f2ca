//! Joins the coplanar triangles of a hull into polygons.
//!
//! The largest free triangle starts a polygon, which takes in a neighbour whenever the new corner is near the first
//! triangle's plane and the outline stays convex. Measuring against that one plane stops a gentle curve from being
//! taken in bit by bit.

use std::cmp::Reverse;
use std::iter::successors;

use super::super::grid::Exact;
use super::quickhull::Polytope;

pub struct Polygon {
    /// Counter-clockwise from outside.
    pub corners: Vec<u32>,
    /// As long as twice the area.
    pub normal: Exact,
}

/// The faces of `polytope`, each flat to within `tolerance` steps.
pub fn polygons(polytope: &Polytope, tolerance: i128) -> Vec<Polygon> {
    let Polytope { points, faces, .. } = polytope;
    let mut seeds: Vec<usize> = polytope.live_faces().map(|(index, _)| index).collect();
    seeds.sort_by_cached_key(|&index| Reverse(faces[index].normal.length_squared()));
    let mut is_taken = vec![false; faces.len()];
    // The outline, as a ring through the points.
    let (mut next, mut previous) = (vec![0; points.len()], vec![0; points.len()]);
    let (mut polygons, mut frontier) = (Vec::new(), Vec::new());
    for index in seeds {
        if is_taken[index] {
            continue;
        }
        is_taken[index] = true;
        let seed = &faces[index];
        let (mut normal, deepest) = (seed.normal, -tolerance * seed.normal.length());
        let turns_left = |path: [u32; 3]| Exact::normal(path.map(|point| points[point as usize])).dot(seed.normal) > 0;
        for edge in 0..3 {
            let (from, to) = (seed.corners[edge], seed.corners[(edge + 1) % 3]);
            (next[from as usize], previous[to as usize]) = (to, from);
            frontier.push((from, to, seed.beyond[edge] as usize));
        }
        while let Some((from, to, index)) = frontier.pop() {
            let face = &faces[index];
            let edge = face.edge_from(from);
            let apex = face.corners[(edge + 1) % 3];
            let new_corners = [[previous[from as usize], from, apex], [from, apex, to], [apex, to, next[to as usize]]];
            if is_taken[index]
                || seed.height(points[apex as usize]) < deepest
                || !new_corners.into_iter().all(turns_left)
            {
                continue;
            }
            is_taken[index] = true;
            normal = normal + face.normal;
            for (from, to, edge) in [(from, apex, edge), (apex, to, (edge + 1) % 3)] {
                (next[from as usize], previous[to as usize]) = (to, from);
                frontier.push((from, to, face.beyond[edge] as usize));
            }
        }
        let first = seed.corners[0];
        let corners = successors(Some(first), |&corner| Some(next[corner as usize]).filter(|&next| next != first));
        polygons.push(Polygon { corners: corners.collect(), normal });
    }
    polygons
}

//! Gives each edge its wing from the triangles that share both its ends.

use super::super::math::{HUGE, Vec3};
use super::Facet;

/// How many triangles on one edge are candidates, so that the work stays linear however many share it.
const MAX_SHARING: usize = 64;

pub fn join(vertices: &[Vec3], facets: &mut [Facet]) {
    let mut edges: Vec<(u64, u32)> = Vec::with_capacity(3 * facets.len());
    for facet in facets.iter() {
        for edge in 0..3 {
            let (from, to) = (facet.corners[edge], facet.corners[(edge + 1) % 3]);
            edges.push((u64::from(from.min(to)) << 32 | u64::from(from.max(to)), edges.len() as u32));
        }
    }
    edges.sort_unstable();
    let mut sides = Vec::new();
    for sharing in edges.chunk_by(|a, b| a.0 == b.0).filter(|sharing| sharing.len() > 1) {
        let places = sharing.iter().map(|&(_, place)| (place as usize / 3, place as usize % 3));
        sides.clear();
        sides.extend(
            places
                .clone()
                .map(|(facet, edge)| (facets[facet].outward(vertices, edge), facets[facet].corners[(edge + 2) % 3])),
        );
        for ((facet, edge), &(outward, apex)) in places.zip(&sides) {
            let mut flattest = -HUGE;
            // A triangle with the same apex is this one, or its back.
            for &(other_outward, _) in sides.iter().take(MAX_SHARING).filter(|other| other.1 != apex) {
                let wing = -other_outward;
                if wing.dot(outward) > flattest {
                    (flattest, facets[facet].wings[edge]) = (wing.dot(outward), wing);
                }
            }
        }
    }
}

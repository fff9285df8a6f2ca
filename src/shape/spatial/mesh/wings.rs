//! Gives each edge its wing from the triangles that share both its ends.

use super::super::math::{HUGE, Vec3};
use super::Facet;
use crate::transient::Transient;

/// How many triangles on one edge are candidates, so that the work stays linear however many share it.
const MAX_SHARING: usize = 64;

pub fn join(vertices: &[Vec3], facets: &mut [Facet]) {
    let (places, ends) = edges_by_lower_end(vertices.len(), facets);
    let (mut start, mut edges, mut sides) = (0, Vec::new(), Vec::new());
    for &end in ends.iter() {
        edges.clear();
        edges.extend(places[start..end as usize].iter().map(|&place| (ends_of(facets, place)[1], place)));
        edges.sort_unstable();
        for sharing in edges.chunk_by(|a, b| a.0 == b.0).filter(|sharing| sharing.len() > 1) {
            let places = sharing.iter().map(|&(_, place)| (place as usize / 3, place as usize % 3));
            let side = |(facet, edge): (usize, usize)| {
                (facets[facet].outward(vertices, edge), facets[facet].corners[(edge + 2) % 3])
            };
            sides.clear();
            sides.extend(places.clone().map(side));
            for ((facet, edge), &(outward, apex)) in places.zip(&sides) {
                facets[facet].wings[edge] = flattest_wing(outward, apex, &sides);
            }
        }
        start = end as usize;
    }
}

/// Of the triangles on one edge, each with the direction that leaves it there and its apex. It is zero if none will do.
fn flattest_wing(outward: Vec3, apex: u32, sides: &[(Vec3, u32)]) -> Vec3 {
    let (mut flattest, mut best) = (-HUGE, Vec3::ZERO);
    // A triangle with the same apex is this one, or its back.
    for wing in sides.iter().take(MAX_SHARING).filter(|other| other.1 != apex).map(|other| -other.0) {
        if wing.dot(outward) > flattest {
            (flattest, best) = (wing.dot(outward), wing);
        }
    }
    best
}

/// The vertices of an edge, with the lower first. Each facet has three places, one for each edge.
fn ends_of(facets: &[Facet], place: u32) -> [usize; 2] {
    let (corners, edge) = (&facets[place as usize / 3].corners, place as usize % 3);
    let (from, to) = (corners[edge] as usize, corners[(edge + 1) % 3] as usize);
    [from.min(to), from.max(to)]
}

/// A counting sort of the places of all edges, and for each vertex the end of its run.
fn edges_by_lower_end(vertices: usize, facets: &[Facet]) -> (Transient<u32>, Transient<u32>) {
    let all = 0..3 * facets.len() as u32;
    let (mut places, mut next) = (Transient(vec![0; all.len()]), Transient(vec![0; vertices]));
    all.clone().for_each(|place| next[ends_of(facets, place)[0]] += 1);
    next.iter_mut().fold(0, |start, count| start + std::mem::replace(count, start));
    for place in all {
        let next = &mut next[ends_of(facets, place)[0]];
        places[*next as usize] = place;
        *next += 1;
    }
    (places, next)
}

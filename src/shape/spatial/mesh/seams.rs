//! Finds where the surface goes on beyond an edge without sharing its ends: at T-junctions, cracks and overlaps.
//!
//! An open or sharp edge is moved a little way along each nearby triangle's plane, and clipped to that triangle. The
//! part that is left, if it lies in the plane, is a stretch where that triangle carries the surface on. Each stretch
//! takes the flattest wing on offer. An edge has one wing, so its triangle is cut where the wing changes: a single
//! one would either catch sliding bodies on the seam, or hide a real ledge.

use std::collections::BTreeSet;
use std::ops::ControlFlow;

use super::super::bounds_of;
use super::super::bvh::Bvh;
use super::super::math::tolerance::{
    CRACK, CRACK_SHARE, FOLDED_WING, INPUT_ROUNDING, SAME_WING, SHARP_WING, SHORTEST_SEAM,
};
use super::super::math::{HALF, ONE, RELATIVE_ROUNDING, Real, TWO, Vec3, ZERO, largest, max, min};
use super::{Facet, Mesh};

/// The triangles that may be looked at, and how many more each edge adds. Only a heap of overlapping triangles
/// runs out, and then its edges stay as they are: the time stays linear.
const FIRST_BUDGET: usize = 1 << 23;
const BUDGET_PER_EDGE: usize = 48;
/// Weighing an offer takes about as long as looking at this many triangles.
const OFFER_COST: usize = 4;
/// The most triangles that one edge takes wings from.
const MAX_OFFERS: usize = 4096;

/// A part of an edge, in metres from its start, and the wing there.
#[derive(Clone, Copy)]
struct Stretch {
    start: Real,
    end: Real,
    wing: Vec3,
}

/// An edge that is being examined.
struct Edge {
    ends: [Vec3; 2],
    along: Vec3,
    length: Real,
    outward: Vec3,
    /// The wing from shared ends, or zero.
    wing: Vec3,
    /// The widest gap that is bridged.
    crack: Real,
    /// Whether the pieces of the triangle would be much wider than the rounding of their corners.
    can_be_cut: bool,
}

/// Improves the wings of `facets`. Pieces of cut triangles, and their new vertices, are added at the end.
/// Returns the number of edges at which a budget ran out.
pub fn mend(vertices: &mut Vec<Vec3>, facets: &mut Vec<Facet>, bvh: &Bvh) -> usize {
    let mut unmended = 0;
    let (mut budget, mut offers, mut cuts) = (FIRST_BUDGET, Vec::new(), Vec::new());
    // Cutting may at most triple the mesh, give or take a small one.
    let mut spare_pieces = (2 * facets.len() + MAX_OFFERS).min(Mesh::MAX_TRIANGLES);
    for index in 0..facets.len() {
        for side in 0..3 {
            budget += BUDGET_PER_EDGE;
            let edge = Edge::new(vertices, &facets[index], side);
            if edge.flatness(edge.wing) > SHARP_WING {
                continue;
            }
            offers.clear();
            let search = bvh.search(&bounds_of(&edge.ends).grown(edge.crack * TWO), |other| {
                if budget == 0 || offers.len() >= MAX_OFFERS {
                    return ControlFlow::Break(());
                }
                budget -= 1;
                if other as usize != index {
                    offers.extend(edge.offer(vertices, &facets[other as usize]));
                }
                ControlFlow::Continue(())
            });
            unmended += usize::from(search.is_break());
            if offers.is_empty() {
                continue;
            }
            budget = budget.saturating_sub(OFFER_COST * offers.len());
            let stretches = edge.divide(&mut offers);
            if let [whole] = stretches[..] {
                facets[index].wings[side] = whole.wing;
            } else if edge.can_be_cut && (1..=spare_pieces).contains(&stretches.len()) {
                spare_pieces -= stretches.len();
                cuts.push((index, side, edge, stretches));
            } else {
                unmended += usize::from(search.is_continue() && stretches.len() > spare_pieces);
            }
        }
    }
    for cuts in cuts.chunk_by(|a, b| a.0 == b.0) {
        // The piece that holds each of the three edges.
        let mut holders = [cuts[0].0; 3];
        for (_, side, edge, stretches) in cuts {
            let holder = holders[*side];
            let last = cut(vertices, facets, holder, *side, edge, stretches);
            if holders[(side + 1) % 3] == holder {
                holders[(side + 1) % 3] = last;
            }
        }
    }
    unmended
}

/// Cuts a facet into a fan with a piece for each stretch of `side`, and gives the index of the last. The first takes
/// the facet's place. Edges keep their numbers, so the first piece has the edge before, and the last the one after.
fn cut(
    vertices: &mut Vec<Vec3>,
    facets: &mut Vec<Facet>,
    index: usize,
    side: usize,
    edge: &Edge,
    stretches: &[Stretch],
) -> usize {
    let (after, before) = ((side + 1) % 3, (side + 2) % 3);
    let mut rest = index;
    facets[rest].wings[side] = stretches[0].wing;
    for stretch in &stretches[1..] {
        let (corner, mut piece) = (vertices.len() as u32, facets[rest]);
        vertices.push(edge.ends[0] + (edge.ends[1] - edge.ends[0]) * (stretch.start / edge.length));
        facets[rest].corners[after] = corner;
        let across = facets[rest].outward(vertices, after);
        facets[rest].wings[after] = across;
        (piece.corners[side], piece.wings[side], piece.wings[before]) = (corner, stretch.wing, -across);
        rest = facets.len();
        facets.push(piece);
    }
    rest
}

impl Edge {
    fn new(vertices: &[Vec3], facet: &Facet, side: usize) -> Self {
        let ends = [side, (side + 1) % 3].map(|corner| vertices[facet.corners[corner] as usize]);
        let length = (ends[1] - ends[0]).length();
        let along = (ends[1] - ends[0]) / length;
        let rounding = max(largest(ends[0]), largest(ends[1])) * TWO * RELATIVE_ROUNDING + INPUT_ROUNDING;
        let crack = min(CRACK + rounding, length * CRACK_SHARE);
        let outward = along.cross(facet.normal);
        let height = outward.dot(ends[0] - vertices[facet.corners[(side + 2) % 3] as usize]);
        let can_be_cut = crack > rounding && height > rounding * SHORTEST_SEAM;
        Self { ends, along, length, outward, wing: facet.wings[side], crack, can_be_cut }
    }

    /// The cosine of the bend from the triangle to `wing`.
    fn flatness(&self, wing: Vec3) -> Real {
        if wing == Vec3::ZERO { FOLDED_WING } else { wing.dot(self.outward) }
    }

    /// Where `other` carries the surface on, if it does so more flatly than the present wing.
    fn offer(&self, vertices: &[Vec3], other: &Facet) -> Option<Stretch> {
        let slope = other.normal.dot(self.along);
        if slope.abs() > HALF {
            return None;
        }
        let points = other.points(vertices).map(|point| point - self.ends[0]);
        let heights = [ZERO, self.length].map(|at| slope * at - other.normal.dot(points[0]));
        if min(heights[0], heights[1]) > self.crack || max(heights[0], heights[1]) < -self.crack {
            return None;
        }
        let across = other.normal.cross(self.along).normalize();
        let flatter = if across.dot(self.outward) < ZERO { -across } else { across };
        let to_beat = self.flatness(self.wing) + (ONE - SAME_WING);
        [flatter, -flatter].into_iter().filter(|&wing| self.flatness(wing) > to_beat).find_map(|wing| {
            let (start, end) = self.clip(points, wing)?;
            let is_in_plane = [start, end].iter().all(|&at| (heights[0] + slope * at).abs() <= self.crack);
            is_in_plane.then_some(Stretch { start, end, wing })
        })
    }

    /// The part of the edge that is over a triangle once it is moved across any crack along `wing`. The triangle's
    /// `points` are measured from the start of the edge.
    fn clip(&self, points: [Vec3; 3], wing: Vec3) -> Option<(Real, Real)> {
        let flat = points.map(|point| (point.dot(self.along), point.dot(wing) - self.crack * TWO));
        let (mut start, mut end) = (self.length, ZERO);
        for side in 0..3 {
            let ((from, from_off), (to, to_off)) = (flat[side], flat[(side + 1) % 3]);
            if (from_off < ZERO) != (to_off < ZERO) {
                let crossing = from + (to - from) * (from_off / (from_off - to_off));
                (start, end) = (min(start, crossing), max(end, crossing));
            }
        }
        let (start, end) = (max(start, ZERO), min(end, self.length));
        (start < end).then_some((start, end))
    }

    /// The edge as a run of stretches with different wings, in order. Very short ones are left out.
    fn divide(&self, offers: &mut [Stretch]) -> Vec<Stretch> {
        let order = |a: Real, b: Real| a.partial_cmp(&b).unwrap_or(std::cmp::Ordering::Equal);
        offers.sort_by(|a, b| order(self.flatness(b.wing), self.flatness(a.wing)));
        let mut marks: Vec<Real> =
            offers.iter().flat_map(|offer| [offer.start, offer.end]).chain([ZERO, self.length]).collect();
        marks.sort_by(|&a, &b| order(a, b));
        marks.dedup();
        let between_marks = |pair: &[Real]| Stretch { start: pair[0], end: pair[1], wing: self.wing };
        let mut stretches: Vec<Stretch> = marks.windows(2).map(between_marks).collect();
        let mut unclaimed: BTreeSet<usize> = (0..stretches.len()).collect();
        for offer in offers {
            let [first, last] = [offer.start, offer.end].map(|at| marks.partition_point(|&mark| mark < at));
            for claimed in unclaimed.extract_if(first..last, |_| true) {
                stretches[claimed].wing = offer.wing;
            }
        }
        join_alike(&mut stretches);
        stretches.retain(|stretch| stretch.end - stretch.start >= self.crack * SHORTEST_SEAM);
        join_alike(&mut stretches);
        stretches
    }
}

fn join_alike(stretches: &mut Vec<Stretch>) {
    stretches.dedup_by(|next, kept| {
        let is_alike = next.wing == kept.wing || next.wing.dot(kept.wing) > SAME_WING;
        if is_alike {
            kept.end = next.end;
        }
        is_alike
    });
}

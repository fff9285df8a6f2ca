//! From a list of points to segments that know their neighbours.

use super::super::math::{Vec2, ZERO, direction, largest};
use super::super::tolerance::{FOLDED_CHAIN, rounding_at};
use super::super::{bad_points, check_points, check_spread};
use super::{Chain, Segment};
use crate::Result;

/// What a chain is made from.
pub struct Path {
    pub points: Vec<Vec2>,
    /// One for each segment, even if it has no length.
    pub materials: Vec<u16>,
    pub closed: bool,
    pub two_sided: bool,
    /// Whether a mirror has put the points in the opposite order to the given one.
    pub is_reversed: bool,
}

impl Path {
    pub fn segment_count(points: usize, closed: bool) -> usize {
        points - usize::from(!closed)
    }

    /// Leaves out those of no length.
    pub fn segments(&self) -> Result<Vec<Segment>> {
        let (first, count) = (self.points[0], self.materials.len());
        let are_apart = |a: Vec2, b: Vec2| largest(b - a) > rounding_at(a);
        // Each corner but the first, with the index of the segment that ends there.
        let mut ends: Vec<(Vec2, usize)> = Vec::new();
        for index in 0..count {
            let end = self.points[(index + 1) % self.points.len()];
            if are_apart(ends.last().map_or(first, |last| last.0), end) {
                ends.push((end, index));
            }
        }
        while self.closed && ends.len() > 1 && !are_apart(ends[ends.len() - 2].0, first) {
            ends.pop();
        }
        let (least, name) = if self.closed { (3, "a closed chain") } else { (1, "a chain") };
        if ends.len() < least {
            return Err(bad_points(format!("give {} segments with a length; {name} must have {least}", ends.len())));
        }
        if let Some(last) = ends.last_mut().filter(|_| self.closed) {
            last.0 = first;
        }
        let corners = |place: usize| [place.checked_sub(1).map_or(first, |before| ends[before].0), ends[place].0];
        let heading = |[from, to]: [Vec2; 2]| direction(to - from).map_or(Vec2::X, |(unit, _)| unit);
        let headings: Vec<Vec2> = (0..ends.len()).map(corners).map(heading).collect();
        let segment = |(place, &(_, index)): (usize, &(Vec2, usize))| {
            let (along, last) = (headings[place], ends.len() - 1);
            let neighbour = |is_there: bool, by: usize| {
                let other = headings[(place + by) % ends.len()];
                let is_folded = along.dot(other) < ZERO && along.perp_dot(other).abs() <= FOLDED_CHAIN;
                if (is_there || self.closed) && !is_folded { other } else { Vec2::ZERO }
            };
            Segment {
                corners: corners(place),
                normal: along.perp(),
                wings: [-neighbour(place > 0, last), neighbour(place < last, 1)],
                material: self.materials[index],
                source: if self.is_reversed { count - 1 - index } else { index } as u32,
            }
        };
        Ok(ends.iter().enumerate().map(segment).collect())
    }

    pub fn check_points(points: &[Vec2], closed: bool) -> Result<()> {
        check_points("points", points, Chain::MAX_POINTS)?;
        if closed { check_spread(points, 3, "a closed chain") } else { check_spread(points, 2, "a chain") }
    }
}

//! The convex hull of points in the plane, by Quickhull (Eddy, 1977) in whole numbers.

use super::grid::Exact;
use super::math::Vec2;
use super::ring::{snapped, turn};
use super::{Polygon, bounds_of, no_area, tolerance};
use crate::{Error, ErrorKind, Result};

/// Some of the corners that are found turn out to lie along an edge, so there is room for more than a polygon has.
const MAX_FOUND: usize = 2 * Polygon::MAX_VERTICES;

/// Those of `points` that are corners, counter-clockwise from the leftmost. Each stands out from the line between its
/// neighbours by more than rounding. There must be a point.
pub fn corners(points: &[Vec2]) -> Result<Vec<Vec2>> {
    let (grid, exact) = snapped(points);
    let cloud = Cloud { flatness: grid.steps(tolerance::flatness(&bounds_of(points))), points: exact };
    let all: Vec<usize> = (0..points.len()).collect();
    let place = |&index: &usize| cloud.points[index].0;
    let [left, right] = [all.iter().copied().min_by_key(place), all.iter().copied().max_by_key(place)];
    let (left, right, mut found) = (left.unwrap_or(0), right.unwrap_or(0), Vec::new());
    let is_whole = cloud.wrap([left, right], all.clone(), &mut found) && cloud.wrap([right, left], all, &mut found);
    if is_whole {
        cloud.drop_flat_corners(&mut found);
    }
    if !is_whole || found.len() > Polygon::MAX_VERTICES {
        let cause = format!("give a polygon with more than {} corners; use fewer points", Polygon::MAX_VERTICES);
        return Err(Error::new(ErrorKind::LimitExceeded, "points", cause));
    }
    if found.len() < 3 {
        return Err(no_area("a polygon"));
    }
    Ok(found.into_iter().map(|index| points[index]).collect())
}

struct Cloud {
    points: Vec<Exact>,
    /// In steps of the grid.
    flatness: i128,
}

impl Cloud {
    /// Adds `from`, and the corners among `outside` on the way to `to`. It is false if there are too many.
    fn wrap(&self, [from, to]: [usize; 2], mut outside: Vec<usize>, found: &mut Vec<usize>) -> bool {
        let (start, end) = (self.points[from], self.points[to]);
        let height = |index: usize| -turn(start, end, self.points[index]);
        let least = self.flatness * (end - start).length();
        outside.retain(|&index| height(index) > 0);
        let farthest = outside.iter().copied().max_by_key(|&index| (height(index), self.points[index].0));
        match farthest.filter(|&index| height(index) > least) {
            Some(apex) => self.wrap([from, apex], outside.clone(), found) && self.wrap([apex, to], outside, found),
            None => {
                found.push(from);
                found.len() <= MAX_FOUND
            }
        }
    }

    /// Drops the flattest corner, for as long as one is flat.
    fn drop_flat_corners(&self, corners: &mut Vec<usize>) {
        while corners.len() >= 3 {
            let height = |place: usize| {
                let [a, b, c] = [corners.len() - 1, 0, 1].map(|by| self.points[corners[(place + by) % corners.len()]]);
                turn(a, b, c) / (c - a).length().max(1)
            };
            match (0..corners.len()).map(|place| (height(place), place)).min() {
                Some((height, place)) if height <= self.flatness => corners.remove(place),
                _ => return,
            };
        }
    }
}

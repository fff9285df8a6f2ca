//! Cuts a simple outline into convex parts, in whole numbers.
//!
//! Ears are clipped to triangulate it (Meisters, 1975). Diagonals are then flipped until the triangles are Delaunay
//! (Lawson, 1977), which avoids needless slivers. Last, each diagonal goes if the corners at its ends stay convex
//! (Hertel and Mehlhorn, 1983), the longest first. The time is quadratic in the number of points, at worst.

use std::cmp::Reverse;
use std::collections::BTreeSet;

use super::grid::Exact;
use super::math::Vec2;
use super::ring::{Ring, Touching, double_area, turn};
use super::{Polygon, bounds_of, no_area, tolerance};
use crate::Result;

const NAME: &str = "an outline";

/// The corners of each part. There must be a point.
pub fn convex_parts(points: &[Vec2]) -> Result<Vec<Vec<Vec2>>> {
    let given = Ring::new(points.iter().copied().enumerate());
    if given.points.len() < 3 || given.points.iter().all(|&point| turn(given.at(0), given.at(1), point) == 0) {
        return Err(no_area(NAME));
    }
    given.check_simple(Touching::Refused, NAME)?;
    let straight = straightened(&given, given.grid.steps(tolerance::flatness(&bounds_of(points))));
    // Where two edges all but touch, straightening one can take it across the other.
    let is_sound = straight.points.len() >= 3 && straight.check_simple(Touching::Refused, NAME).is_ok();
    let mut ring = if is_sound { straight } else { given };
    if double_area(&ring.points) < 0 {
        ring.points.reverse();
        ring.sources.reverse();
    }
    let mut cuts = Cuts::by_ears(&ring.points).ok_or_else(|| no_area(NAME))?;
    cuts.flip_to_delaunay();
    cuts.drop_needless();
    let closing_edges = cuts.diagonals().into_iter().chain([[0, ring.points.len() - 1]]);
    let part = |[low, high]: [usize; 2]| cuts.part(high, low).map(|corner| points[ring.sources[corner]]).collect();
    Ok(closing_edges.map(part).flat_map(halved_to_fit).collect())
}

/// A convex part, cut in half until no piece has more corners than a polygon may.
fn halved_to_fit(mut corners: Vec<Vec2>) -> Vec<Vec<Vec2>> {
    if corners.len() <= Polygon::MAX_VERTICES {
        return vec![corners];
    }
    let mut other = corners.split_off(corners.len() / 2);
    corners.push(other[0]);
    other.push(corners[0]);
    [corners, other].into_iter().flat_map(halved_to_fit).collect()
}

/// Without the points that lie along an edge, to within `flatness`. Rounding would make half of them dents.
fn straightened(ring: &Ring, flatness: i128) -> Ring {
    let count = ring.points.len();
    let is_straight = |first: usize, last: usize| {
        let (from, to) = (ring.at(first), ring.at(last));
        let most = flatness * (to - from).length();
        (first + 1..last).map(|index| ring.at(index)).all(|at| {
            turn(from, to, at).abs() <= most && (at - from).dot(to - from) > 0 && (at - to).dot(from - to) > 0
        })
    };
    // The point farthest from any other is a true corner.
    let start = (0..count).max_by_key(|&index| (ring.at(index) - ring.at(0)).length_squared()).unwrap_or(0);
    let mut kept = vec![start];
    for index in start + 1..start + count {
        if !is_straight(kept[kept.len() - 1], index + 1) {
            kept.push(index);
        }
    }
    let (points, sources) = kept.into_iter().map(|index| (ring.at(index), ring.sources[index % count])).unzip();
    Ring { grid: ring.grid, points, sources }
}

/// A counter-clockwise outline, and diagonals that do not cross.
struct Cuts<'a> {
    points: &'a [Exact],
    /// For each point, how far along the outline each one is that it is joined to. That is also their order
    /// counter-clockwise about it.
    fans: Vec<BTreeSet<usize>>,
}

impl<'a> Cuts<'a> {
    /// Every simple outline has an ear, so this is `None` for no such outline.
    fn by_ears(points: &'a [Exact]) -> Option<Self> {
        let count = points.len();
        let mut cuts = Self { points, fans: vec![BTreeSet::from([1, count - 1]); count] };
        let mut left: Vec<usize> = (0..count).collect();
        let around = |left: &[usize], place: usize| [left.len() - 1, 0, 1].map(|by| left[(place + by) % left.len()]);
        let is_ear = |left: &[usize], place: usize| {
            let corners = around(left, place);
            let [a, b, c] = corners.map(|corner| points[corner]);
            let holds = |at: Exact| turn(c, a, at) >= 0 && turn(a, b, at) >= 0 && turn(b, c, at) >= 0;
            turn(a, b, c) > 0 && !left.iter().any(|other| holds(points[*other]) && !corners.contains(other))
        };
        let mut ears: Vec<bool> = (0..count).map(|place| is_ear(&left, place)).collect();
        let mut next = 0;
        while left.len() > 3 {
            let place = (next..next + left.len()).map(|place| place % left.len()).find(|&place| ears[left[place]])?;
            let [before, _, after] = around(&left, place);
            cuts.join(before, after);
            left.remove(place);
            ears[before] = is_ear(&left, place + left.len() - 1);
            ears[after] = is_ear(&left, place);
            // Passing over a corner makes no fan of thin triangles, which would take many flips to undo.
            next = place + 1;
        }
        Some(cuts)
    }

    fn flip_to_delaunay(&mut self) {
        let mut doubtful = self.diagonals();
        while let Some([a, b]) = doubtful.pop() {
            let Some([right, left]) = self.beside(a, b) else { continue };
            if is_in_circle([a, b, left].map(|corner| self.points[corner]), self.points[right]) {
                self.unjoin(a, b);
                self.join(left, right);
                doubtful.extend([[a, left], [left, b], [b, right], [right, a]]);
            }
        }
    }

    fn drop_needless(&mut self) {
        let mut diagonals = self.diagonals();
        diagonals.sort_by_key(|&[a, b]| Reverse((self.points[b] - self.points[a]).length_squared()));
        for [a, b] in diagonals {
            let stays_convex = |at: usize, other: usize| {
                let bend = |[right, left]: [usize; 2]| turn(self.points[at], self.points[right], self.points[left]);
                self.beside(at, other).is_some_and(|sides| bend(sides) >= 0)
            };
            if stays_convex(a, b) && stays_convex(b, a) {
                self.unjoin(a, b);
            }
        }
    }

    fn along(&self, from: usize, to: usize) -> usize {
        (to + self.points.len() - from) % self.points.len()
    }

    fn join(&mut self, a: usize, b: usize) {
        for (at, along) in [(a, self.along(a, b)), (b, self.along(b, a))] {
            self.fans[at].insert(along);
        }
    }

    fn unjoin(&mut self, a: usize, b: usize) {
        for (at, along) in [(a, self.along(a, b)), (b, self.along(b, a))] {
            self.fans[at].remove(&along);
        }
    }

    /// Each with its lower end first.
    fn diagonals(&self) -> Vec<[usize; 2]> {
        let count = self.points.len();
        let ends = |low: usize| self.fans[low].range(2..count - 1).map(move |along| [low, low + along]);
        (0..count).flat_map(ends).filter(|&[_, high]| high < count).collect()
    }

    /// The point that is joined to `at` next clockwise from `other`.
    fn right_of(&self, at: usize, other: usize) -> Option<usize> {
        self.fans[at].range(..self.along(at, other)).next_back().map(|along| (at + along) % self.points.len())
    }

    /// The points that are joined to `at` on the right and the left of `other`, if a diagonal joins those two.
    fn beside(&self, at: usize, other: usize) -> Option<[usize; 2]> {
        let along = self.along(at, other);
        let mut onward = self.fans[at].range(along..);
        onward.next().filter(|&&first| first == along)?;
        Some([self.right_of(at, other)?, (at + onward.next()?) % self.points.len()])
    }

    /// The corners of the part on the left of the way from `from` to `to`.
    fn part(&self, from: usize, to: usize) -> impl Iterator<Item = usize> {
        let onward = move |&(last, at): &(usize, usize)| Some((at, self.right_of(at, last).filter(|_| at != from)?));
        std::iter::successors(Some((from, to)), onward).map(|(_, at)| at)
    }
}

/// Whether `point` is strictly inside the circle through the corners of a counter-clockwise triangle.
fn is_in_circle(corners: [Exact; 3], point: Exact) -> bool {
    let [a, b, c] = corners.map(|corner| corner - point);
    a.length_squared() * b.cross(c) + b.length_squared() * c.cross(a) + c.length_squared() * a.cross(b) > 0
}

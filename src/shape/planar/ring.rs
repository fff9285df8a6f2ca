//! Closed lines in whole numbers, and the exact tests of sidedness and crossing.

use std::ops::ControlFlow;

use super::bvh::Bvh;
use super::grid::{Exact, Grid};
use super::math::{Aabb, Vec2};
use super::{Chain, bad_points, bounds_of};
use crate::{Error, ErrorKind, Result};

impl Exact {
    #[inline]
    pub fn cross(self, Self(b): Self) -> i128 {
        (self.0[0] * b[1] - self.0[1] * b[0]).into()
    }
}

/// Twice the area of a triangle. It is positive if the way through the points turns left.
#[inline]
pub fn turn(a: Exact, b: Exact, c: Exact) -> i128 {
    (b - a).cross(c - a)
}

/// Points on the finest grid that covers them.
pub fn snapped(points: &[Vec2]) -> (Grid, Vec<Exact>) {
    let grid = Grid::over(&bounds_of(points));
    (grid, points.iter().map(|&point| grid.snap(point)).collect())
}

/// Each point with the next, and the last with the first.
pub fn edges<T: Copy>(points: &[T]) -> impl Iterator<Item = [T; 2]> {
    points.iter().zip(points.iter().cycle().skip(1)).map(|(&from, &to)| [from, to])
}

/// It is positive for a line that runs counter-clockwise.
pub fn double_area(points: &[Exact]) -> i128 {
    edges(points).map(|[a, b]| a.cross(b)).sum()
}

/// Whether a closed line may meet itself at a point, so long as it does not pass through.
#[derive(Clone, Copy, PartialEq)]
pub enum Touching {
    Allowed,
    Refused,
}

/// A closed line with no edge of zero length.
pub struct Ring {
    pub grid: Grid,
    pub points: Vec<Exact>,
    /// For each point, the index of the given one from which its edge starts.
    pub sources: Vec<usize>,
}

impl Ring {
    /// From corners and their indices among the given points. Of a run of equal ones, it keeps the last.
    pub fn new(corners: impl Iterator<Item = (usize, Vec2)>) -> Self {
        let (indices, corners): (Vec<usize>, Vec<Vec2>) = corners.unzip();
        let (grid, all) = snapped(&corners);
        let kept = edges(&all).zip(indices).filter(|([from, to], _)| from != to);
        let (points, sources) = kept.map(|([from, _], source)| (from, source)).unzip();
        Self { grid, points, sources }
    }

    /// The point at `index`, counting round and round.
    #[inline]
    pub fn at(&self, index: usize) -> Exact {
        self.points[index % self.points.len()]
    }

    /// Refuses a line that crosses itself or runs along itself, and names the first two edges that do. Only edges whose
    /// boxes overlap are compared.
    pub fn check_simple(&self, touching: Touching, shape: &str) -> Result<()> {
        let box_of = |ends: [Exact; 2]| bounds_of(&ends.map(|end| self.grid.point(end)));
        let boxes: Vec<Aabb> = edges(&self.points).map(box_of).collect();
        let (tree, mut pairs) = (Bvh::new(boxes.len(), |index| boxes[index]), 0);
        for (first, bounds) in boxes.iter().enumerate() {
            let mut met: Option<usize> = None;
            let _ = tree.search(bounds, |second| {
                let second = second as usize;
                pairs += usize::from(second > first);
                if second > first && met.is_none_or(|met| second < met) && self.meet(first, second, touching) {
                    met = Some(second);
                }
                ControlFlow::Continue(())
            });
            if let Some(second) = met {
                let (first, second) = (self.sources[first], self.sources[second]);
                let fault = if touching == Touching::Allowed { "cross or run along" } else { "cross or touch" };
                return Err(bad_points(format!(
                    "make the edge from point {first} meet the edge from point {second}; {shape} must not {fault} itself"
                )));
            }
            if pairs > Chain::MAX_NEAR_PAIRS {
                let most = Chain::MAX_NEAR_PAIRS;
                let cause = format!("give more than {most} pairs of edges whose boxes overlap; use fewer points");
                return Err(Error::new(ErrorKind::LimitExceeded, "points", cause));
            }
        }
        Ok(())
    }

    fn meet(&self, first: usize, second: usize, touching: Touching) -> bool {
        let [a, b, c, d] = [first, first + 1, second, second + 1].map(|index| self.at(index));
        let parts = |from, to, p, q| turn(from, to, p).signum() * turn(from, to, q).signum() < 0;
        let doubles_back = |before, at, after| is_along(before - at, after - at);
        (parts(a, b, c, d) && parts(c, d, a, b))
            || (b == c && doubles_back(a, b, d))
            || (d == a && doubles_back(c, a, b))
            || self.starts_on(first, second, touching)
            || self.starts_on(second, first, touching)
    }

    /// Whether `edge` starts on `other`, short of that one's end, in a way that is not allowed.
    fn starts_on(&self, edge: usize, other: usize, touching: Touching) -> bool {
        let before = |index: usize| self.at(index + self.points.len() - 1);
        let (at, from, to) = (self.at(edge), self.at(other), self.at(other + 1));
        if at == to || turn(from, to, at) != 0 || (from - at).dot(to - at) > 0 {
            return false;
        }
        let (back, on) = (if at == from { before(other) } else { from } - at, to - at);
        let arms = [before(edge) - at, self.at(edge + 1) - at];
        let is_on_left = |arm: Exact| {
            let (after_on, before_back) = (on.cross(arm) > 0, arm.cross(back) > 0);
            if on.cross(back) > 0 { after_on && before_back } else { after_on || before_back }
        };
        touching == Touching::Refused
            || arms.iter().any(|&arm| is_along(arm, back) || is_along(arm, on))
            || is_on_left(arms[0]) != is_on_left(arms[1])
    }
}

/// Whether two vectors point the same way.
fn is_along(a: Exact, b: Exact) -> bool {
    a.cross(b) == 0 && a.dot(b) > 0
}

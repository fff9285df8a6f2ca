//! Contact patches: the few points that stand for the area in which two shapes touch.

use super::Separation;
use super::math::{HUGE, Pose, Real, Vector, min};
use super::state::MOST_POINTS;

/// One point of a patch.
#[derive(Clone, Copy, Debug)]
pub struct PatchPoint {
    /// The point on A's surface.
    pub point: Vector,
    /// Its height over B's surface, along the patch's normal.
    pub gap: Real,
}

/// Where two shapes touch, in the frame of B.
#[derive(Clone, Copy, Debug)]
pub struct Patch {
    /// The unit direction from B towards A.
    pub normal: Vector,
    /// How many of `points` are in use: at least one.
    pub count: usize,
    pub points: [PatchPoint; MOST_POINTS],
}

impl Patch {
    #[inline]
    pub(super) fn single(nearest: &Separation) -> Self {
        Self {
            normal: nearest.normal,
            count: 1,
            points: [PatchPoint { point: nearest.point, gap: nearest.gap }; MOST_POINTS],
        }
    }

    /// The points in use.
    #[inline]
    pub fn points(&self) -> &[PatchPoint] {
        &self.points[..self.count]
    }

    /// The least gap.
    #[inline]
    pub fn deepest(&self) -> Real {
        least_gap(self.points())
    }

    /// Takes the patch out of `frame`.
    #[inline]
    pub fn leave(&mut self, frame: &Pose) {
        self.normal = frame.rotation * self.normal;
        for point in &mut self.points[..self.count] {
            point.point = frame.transform(point.point);
        }
    }
}

#[inline]
pub fn least_gap(points: &[PatchPoint]) -> Real {
    points.iter().fold(HUGE, |least, point| min(point.gap, least))
}

//! Where a convex shape that moves along a line first comes within a given gap of another.
//!
//! The gap is a convex function of the distance moved, so Newton's method reaches its first root from below, and a
//! tangent that no longer falls proves a miss (van den Bergen, 2004).

use super::dimension::is_ghost;
use super::math::{
    LengthScale, Pose, RELATIVE_ROUNDING, Real, TWO, Vector, ZERO, capped_ratio, largest, max, range, real, to_f64,
    tolerance,
};
use super::shape::Convex;
use super::{Separation, SeparationCache, separation};

/// Near a tangent each step only halves the distance left, and this many cover the range of a float.
const MOST_STEPS: usize = 40;

/// How far a query may reach, in metres. It is more than the way across a world.
pub const MAX_DISTANCE: Real = real(4.0 * to_f64(range::MAX_POSITION));

/// The path of shape A, in B's frame.
#[derive(Clone, Copy)]
pub struct Course {
    pub start: Pose,
    /// Of unit length.
    pub direction: Vector,
    /// The gap at which A stops.
    pub skin: Real,
    /// A path that would come less than this far inside the skin only grazes, and is let by.
    pub graze: Real,
    /// Whether a start that overlaps is a hit even if the path leads out.
    pub from_inside: bool,
    pub unit: LengthScale,
}

/// Where a cast stops.
#[derive(Clone, Copy)]
pub struct Landing {
    pub distance: Real,
    pub nearest: Separation,
    pub started_inside: bool,
}

impl Course {
    /// The first stop within `limit`. A shape that starts inside the skin stops at once, if it is heading deeper.
    #[inline]
    pub fn landing(&self, a: Convex<'_>, b: Convex<'_>, limit: Real) -> Option<Landing> {
        let mut cache = SeparationCache::default();
        let landing = self.landing_on(limit, |pose| separation(a, b, pose, &mut cache))?;
        // What slides along a mesh or chain, a little sunk in it, must not catch where its facets meet.
        let is_seam = b.as_facet().is_some_and(|facet| {
            facet.normal.dot(self.direction).abs() <= tolerance::FLAT_SEAM
                && !(self.from_inside && landing.started_inside)
                && is_ghost(facet, &landing.nearest)
        });
        (!is_seam).then_some(landing)
    }

    /// The same against anything convex, given its separation from A at any pose.
    pub(super) fn landing_on(&self, limit: Real, mut measure: impl FnMut(&Pose) -> Separation) -> Option<Landing> {
        let mut distance = ZERO;
        // The last place that was not inside the skin. It is the answer once the path is known to be no graze.
        let mut stop: Option<Landing> = None;
        let mut has_arrived = false;
        for step in 0..MOST_STEPS {
            let position = self.start.position + self.direction * distance;
            let nearest = measure(&Pose { position, ..self.start });
            let accuracy = tolerance::DISTANCE * self.unit + (largest(position) + distance) * RELATIVE_ROUNDING * TWO;
            let (height, closing) = (nearest.gap - self.skin, -nearest.normal.dot(self.direction));
            if !has_arrived {
                let started_inside = step == 0 && nearest.gap < -(self.graze + accuracy);
                has_arrived = height <= accuracy;
                let landing = Landing { distance, nearest, started_inside };
                if started_inside && self.from_inside {
                    return Some(landing);
                }
                stop = Some(if has_arrived && step > 0 { self.refined(landing, closing) } else { landing });
            }
            let goal = if has_arrived { -self.graze - accuracy * TWO } else { ZERO };
            if has_arrived && height < goal + accuracy && (closing > tolerance::PARALLEL_PATH || step > 0) {
                break;
            }
            if closing <= tolerance::PARALLEL_PATH {
                return None;
            }
            distance += capped_ratio(height - goal, closing, MAX_DISTANCE);
            if !has_arrived && distance > limit + tolerance::QUERY_MARGIN * self.unit + accuracy * TWO {
                return None;
            }
            if has_arrived && closing > tolerance::STEEP {
                break;
            }
        }
        stop.filter(|stop| stop.distance <= limit)
    }

    /// Takes the small step, either way, that is left after a steep arrival.
    fn refined(&self, mut landing: Landing, closing: Real) -> Landing {
        if closing > tolerance::STEEP {
            let step = max((landing.nearest.gap - self.skin) / closing, -landing.distance);
            landing.distance += step;
            landing.nearest.point += self.direction * step;
            landing.nearest.gap -= closing * step;
        }
        landing
    }
}

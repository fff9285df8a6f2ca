//! The walk over A - B to its nearest point (Gilbert, Johnson and Keerthi, 1988), and its use on shallow overlap.

use super::math::{HUGE, RELATIVE_ROUNDING, Real, Vec3, ZERO, largest, max, min, real, tolerance};
use super::pair::{Pair, Vertex};
use super::simplex::Simplex;

/// Two rims take about 25 steps, and polyhedra far fewer.
const MAX_STEPS: usize = 64;
/// Steps that come no nearer, after which rounding is taken to have the upper hand.
const MAX_STALLS: usize = 4;
/// Each lift moves to a better face of A - B, and a resting pair needs one.
const MAX_LIFTS: usize = 6;
/// How far clear A is lifted, as a share of the depth. The less, the faster the normal turns.
const CLEARANCE: Real = real(0.0625);
/// The least clearance, in tolerances.
const LEAST_CLEARANCE: Real = real(16.0);

/// The gap along one direction.
#[derive(Clone, Copy)]
pub struct Probe {
    pub normal: Vec3,
    pub gap: Real,
    /// The lowest point of A - B.
    pub vertex: Vertex,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Outcome {
    /// The simplex is the closest feature.
    Found,
    /// The gap is over the limit.
    Beyond,
    /// The shapes overlap, or rounding stopped the walk.
    Unsettled,
}

/// A search for the direction of the greatest gap.
pub struct Walk<'a> {
    pub pair: &'a Pair<'a>,
    /// The greatest gap so far. The true one is no less.
    pub best: Probe,
    last: Probe,
    pub limit: Real,
    /// A step that gains no more than this ends the walk.
    pub tolerance: Real,
}

impl<'a> Walk<'a> {
    #[inline]
    pub fn new(pair: &'a Pair<'a>, normal: Vec3, hints: [u16; 2], limit: Real) -> Self {
        let vertex = pair.support(normal, hints);
        let first = Probe { normal, gap: normal.dot(vertex.at(pair.offset)), vertex };
        let chord = min(tolerance::CHORD, pair.size * tolerance::CHORD_SHARE);
        let tolerance = if pair.is_curved() { chord } else { tolerance::ROUNDING_FLOOR };
        Self { pair, best: first, last: first, limit, tolerance }
    }

    pub fn probe(&mut self, normal: Vec3) -> Probe {
        if normal != self.last.normal {
            let vertex = self.pair.support(normal, self.last.vertex.ids);
            self.last = Probe { normal, gap: normal.dot(vertex.at(self.pair.offset)), vertex };
            if self.last.gap > self.best.gap {
                self.best = self.last;
            }
        }
        self.last
    }

    #[inline]
    pub fn is_beyond(&self) -> bool {
        self.best.gap > self.limit
    }

    /// Whether `lowest`, the support point along the normal of `simplex`, lies no lower than that does.
    #[inline]
    pub fn supports(&self, simplex: &Simplex, lowest: &Vertex) -> bool {
        let first = &simplex.vertices[0];
        let span = largest(lowest.a - first.a) + largest(lowest.b - first.b);
        let is_known = || !self.pair.is_curved() && simplex.vertices.iter().any(|vertex| vertex.ids == lowest.ids);
        -simplex.lead_over(lowest) <= self.tolerance + span * RELATIVE_ROUNDING || is_known()
    }

    /// Moves `simplex` to the nearest feature, with A at `offset`.
    pub fn descend(&mut self, simplex: &mut Simplex, offset: Vec3) -> Outcome {
        let (mut nearest, mut stalls) = (HUGE, 0);
        for _ in 0..MAX_STEPS {
            let lowest = self.probe(simplex.normal).vertex;
            if self.is_beyond() {
                return Outcome::Beyond;
            }
            if self.supports(simplex, &lowest) {
                return Outcome::Found;
            }
            stalls += usize::from(simplex.distance >= nearest);
            nearest = min(nearest, simplex.distance);
            match simplex.with(&lowest, offset, self.pair.noise) {
                Some(next) if stalls < MAX_STALLS => *simplex = next,
                _ => break,
            }
        }
        Outcome::Unsettled
    }

    /// How far A must move along a normal with this gap to be just clear.
    pub fn lift(&self, gap: Real) -> Real {
        let depth = max(-gap, ZERO);
        depth + depth * CLEARANCE + (self.pair.noise + self.tolerance) * LEAST_CLEARANCE
    }

    /// Finds the way out of an overlap that lies nearest to the best direction so far.
    ///
    /// A is lifted along that direction until it is just clear. The nearest feature there has a normal with a gap that
    /// is no less, and the lift is repeated along it until the features hold without the lift.
    pub fn climb(&mut self, simplex: &mut Simplex) -> Outcome {
        let Pair { offset, noise, .. } = *self.pair;
        let mut from = self.best;
        for _ in 0..MAX_LIFTS {
            let lift = self.lift(from.gap);
            let lifted = offset + from.normal * lift;
            *simplex = Simplex::nearest(&simplex.vertices, simplex.count, lifted, noise);
            match self.descend(simplex, lifted) {
                Outcome::Found => {}
                other => return other,
            }
            // A direction that was tried on the way may be better than the one that the walk ended at.
            if self.best.gap > self.last.gap + (noise + self.tolerance) * LEAST_CLEARANCE {
                from = self.best;
            } else if simplex.count == 3
                && let Some(face) = Simplex::face(&simplex.vertices, offset)
            {
                *simplex = face;
                return Outcome::Found;
            } else if largest(from.normal.cross(simplex.normal)) * lift <= noise {
                simplex.distance = self.last.gap;
                return Outcome::Found;
            } else {
                from = self.last;
            }
            if from.gap > noise {
                *simplex = Simplex::nearest(&simplex.vertices, simplex.count, offset, noise);
                return self.descend(simplex, offset);
            }
        }
        Outcome::Unsettled
    }
}

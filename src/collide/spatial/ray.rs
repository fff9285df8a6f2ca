//! Where a line crosses each kind of solid, and a triangle.
//!
//! Triangles use the watertight test of Woop, Benthin and Wald (2013): both triangles at an edge compute the same
//! number for it, so no line slips between them.

use super::super::ray::{Chord, Line, ball_chord};
use super::distance::{facing_side, signed};
use super::math::{ONE, Real, Vec3, ZERO, largest, max, unit_scale};
use super::shape::Convex;

impl Line {
    /// The stretch inside a solid. A triangle has none.
    #[inline]
    pub fn chord(&self, solid: Convex<'_>) -> Option<Chord> {
        match solid {
            Convex::Sphere { radius } => ball_chord(self.origin, self.direction, radius),
            Convex::Capsule { radius, half_height } => self.capsule_chord(radius, half_height),
            Convex::Cylinder { radius, half_height } => {
                let mut chord = self.tube_chord(radius)?;
                chord.cut_slab(self, 1, half_height);
                chord.unless_empty()
            }
            Convex::Cuboid { half_extents } => self.box_chord(half_extents),
            Convex::Hull(hull) => self.chord_behind(hull.planes()),
            Convex::Triangle(_) => None,
        }
    }
}

/// A line, as the shear that turns it into an axis.
#[derive(Clone, Copy)]
pub struct Sight {
    origin: Vec3,
    /// The line runs mainly along the last of these.
    axes: [usize; 3],
    /// Metres along the other two axes, and along the line, for each metre along that one.
    slopes: [Real; 3],
}

impl Sight {
    #[inline]
    pub fn new(&Line { origin, direction }: &Line) -> Self {
        let main = facing_side(direction, Vec3::ZERO).1;
        let (axes, pace) = ([(main + 1) % 3, (main + 2) % 3, main], ONE / direction[main]);
        Self { origin, axes, slopes: [direction[axes[0]] * pace, direction[axes[1]] * pace, pace] }
    }

    /// The distance at which the line crosses a triangle, from either side. Edges and corners count.
    #[inline]
    pub fn crossing(&self, [a, b, c]: [Vec3; 3]) -> Option<Real> {
        let (a, b, c) = (a - self.origin, b - self.origin, c - self.origin);
        let rows = [Vec3::new(a.x, b.x, c.x), Vec3::new(a.y, b.y, c.y), Vec3::new(a.z, b.z, c.z)];
        let depths = rows[self.axes[2]];
        let (xs, ys) = (rows[self.axes[0]] - depths * self.slopes[0], rows[self.axes[1]] - depths * self.slopes[1]);
        // Only scaling up is exact.
        let weights = (xs * max(unit_scale(max(largest(xs), largest(ys))), ONE)).cross(ys);
        let total = weights.x + weights.y + weights.z;
        let weights = signed(weights, total);
        if (weights.x < ZERO) | (weights.y < ZERO) | (weights.z < ZERO) | (total == ZERO) {
            return None;
        }
        let (second, third) = (weights.y / total.abs(), weights.z / total.abs());
        Some((depths.x + (depths.y - depths.x) * second + (depths.z - depths.x) * third) * self.slopes[2])
    }
}

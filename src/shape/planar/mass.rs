//! Centres of mass and moments of inertia.
//!
//! A polygon is a fan of triangles. One with the corners 0, `a` and `b` has twice the area `a × b`, the mean
//! `(a + b) / 3` and the mean square distance `(a·a + a·b + b·b) / 6` from 0. The sums are taken in whole numbers, so
//! they lose nothing to size or thinness.

use std::array::from_fn;

use super::bounds_of;
use super::grid::{BITS, Exact, scaled};
use super::math::range::MIN_SIZE;
use super::math::tolerance::LEAST_MOMENT;
use super::math::{HALF, ONE, PI, Pose, Real, Vec2, ZERO, from_int, max};
use super::ring::{double_area, edges, snapped};

/// How a shape's mass is spread, in the shape's frame.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct MassProperties {
    /// The centre of mass.
    pub center: Vec2,
    /// The moment of inertia of one kilogram about it, in square units of length. It is positive.
    pub moment: Real,
}

impl MassProperties {
    /// The inertia of the same spread about another point, by the parallel axis theorem. The point must be finite.
    #[must_use]
    pub fn about(&self, point: Vec2) -> Self {
        crate::float_mode::standard(|| {
            let arm = point - self.center;
            Self { center: point, moment: self.moment + arm.dot(arm) }
        })
    }

    fn new(center: Vec2, moment: Real) -> Self {
        Self { center, moment: max(moment, MIN_SIZE * MIN_SIZE * LEAST_MOMENT) }
    }

    pub(in super::super) fn cuboid(half_extents: Vec2) -> Self {
        Self::new(Vec2::ZERO, half_extents.dot(half_extents) / from_int(3))
    }

    pub(in super::super) fn capsule(radius: Real, half_height: Real) -> Self {
        let in_middle = half_height / (half_height + radius * (PI / from_int(4)));
        let middle = (radius * radius + half_height * half_height) / from_int(3);
        // A cap's centre of mass is 4 / 3π of the radius beyond the end of the middle.
        let caps = radius * radius * HALF + half_height * (half_height + radius * (from_int(8) / (from_int(3) * PI)));
        Self::new(Vec2::ZERO, in_middle * middle + (ONE - in_middle) * caps)
    }

    /// For a convex polygon that runs counter-clockwise, and has an area on its own grid.
    pub(super) fn polygon(vertices: &[Vec2]) -> Self {
        let (grid, points) = snapped(vertices);
        let area = double_area(&points);
        let first = |axis: usize| edges(&points).map(|[a, b]| a.cross(b) * i128::from((a + b).0[axis])).sum::<i128>();
        let center = Exact(from_fn(|axis| (first(axis) / (3 * area)) as i64));
        let from_center = edges(&points).map(|ends| ends.map(|end| end - center));
        let second: i128 = from_center.map(|[a, b]| a.cross(b) * (a.dot(a) + a.dot(b) + b.dot(b))).sum();
        Self::new(grid.point(center), scaled(second / (6 * area), 2 * grid.step_exponent()))
    }

    /// For several bodies together, by the parallel axis theorem. If none has any weight, they count alike.
    pub(in super::super) fn combined(lumps: &[Lump]) -> Self {
        let centers: Vec<Vec2> = lumps.iter().map(|lump| lump.mass.center).collect();
        let (grid, points) = snapped(&centers);
        let heaviest = lumps.iter().fold(ZERO, |most, lump| max(most, lump.weight));
        let share = |lump: &Lump| if heaviest > ZERO { lump.weight / heaviest } else { ONE };
        let weights: Vec<i128> = lumps.iter().map(|lump| Exact::from_unit(Vec2::X * share(lump)).0[0].into()).collect();
        let total: i128 = weights.iter().sum();
        let sum = |axis: usize| points.iter().zip(&weights).map(|(at, w)| i128::from(at.0[axis]) * w).sum::<i128>();
        let center = grid.point(Exact(from_fn(|axis| (sum(axis) / total) as i64)));
        let part = |(lump, weight): (&Lump, &i128)| {
            lump.mass.about(center).moment * scaled((weight << (2 * BITS)) / total, -2 * BITS)
        };
        Self::new(center, lumps.iter().zip(&weights).map(part).fold(ZERO, |all, one| all + one))
    }
}

/// A weight and its spread.
pub struct Lump {
    weight: Real,
    mass: MassProperties,
}

impl Lump {
    pub fn new(mass: &MassProperties, weight: Real) -> Self {
        Self { weight, mass: *mass }
    }

    pub fn placed(self, pose: &Pose) -> Self {
        Self { mass: MassProperties { center: pose.transform(self.mass.center), ..self.mass }, ..self }
    }
}

/// The share of its bounding box that a convex polygon fills.
pub(super) fn fill(vertices: &[Vec2]) -> Real {
    let ((grid, points), bounds) = (snapped(vertices), bounds_of(vertices));
    let Exact([width, height]) = grid.snap(Vec2::from_array(bounds.max)) - grid.snap(Vec2::from_array(bounds.min));
    scaled((double_area(&points) << (2 * BITS)) / i128::from(2 * width * height), -2 * BITS)
}

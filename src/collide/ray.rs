//! Where a line crosses a convex shape or a triangle.
//!
//! Each convex shape gives the stretch of the line that lies inside it. Round ones measure from the line's nearest
//! approach, so they keep their precision from afar (Haines et al., 2019). Triangles use the watertight test of Woop,
//! Benthin and Wald (2013): both triangles at an edge compute the same number for it, so no line slips between them.

use super::distance::{facing_side, signed};
use super::math::{HUGE, ONE, Pose, Real, Vec3, ZERO, capped_ratio, direction, largest, max, real, unit_scale};
use super::shape::{Convex, Plane};

/// A start and a unit direction.
#[derive(Clone, Copy)]
pub struct Line {
    pub origin: Vec3,
    pub direction: Vec3,
}

/// A place where a line meets a surface.
#[derive(Clone, Copy)]
pub struct Crossing {
    /// From the line's origin. It is negative behind that.
    pub distance: Real,
    /// Out of the shape.
    pub normal: Vec3,
}

/// The stretch of a line that is inside a shape.
#[derive(Clone, Copy)]
pub struct Chord {
    pub entry: Crossing,
    pub exit: Crossing,
}

impl Chord {
    const WHOLE: Self = Self {
        entry: Crossing { distance: real(-super::math::to_f64(HUGE)), normal: Vec3::ZERO },
        exit: Crossing { distance: HUGE, normal: Vec3::ZERO },
    };

    /// Keeps what lies behind a plane. The line starts `height` above that, and gains `climb` in each metre.
    #[inline(always)]
    fn cut(&mut self, normal: Vec3, height: Real, climb: Real) {
        let distance = if height == ZERO && climb == ZERO { HUGE } else { signed_ratio(-height, climb) };
        if climb < ZERO {
            if distance > self.entry.distance {
                self.entry = Crossing { distance, normal };
            }
        } else if distance < self.exit.distance {
            self.exit = Crossing { distance, normal };
        }
    }

    /// Keeps what lies within `half` of the origin along an axis.
    #[inline(always)]
    fn cut_slab(&mut self, line: &Line, axis: usize, half: Real) {
        let (normal, at, climb) = (Vec3::AXES[axis], line.origin[axis], line.direction[axis]);
        self.cut(normal, at - half, climb);
        self.cut(-normal, -at - half, -climb);
    }

    #[inline]
    fn unless_empty(self) -> Option<Self> {
        (self.entry.distance <= self.exit.distance).then_some(self)
    }
}

/// Further than any query reaches.
const BEYOND: Real = real(1e8);

/// `above / below`, held within [`BEYOND`]. A zero `below` counts as positive.
#[inline(always)]
fn signed_ratio(above: Real, below: Real) -> Real {
    let ratio = capped_ratio(above.abs(), below.abs(), BEYOND);
    if (above < ZERO) != (below < ZERO) { -ratio } else { ratio }
}

impl Line {
    #[inline]
    pub fn at(&self, distance: Real) -> Vec3 {
        self.origin + self.direction * distance
    }

    #[inline]
    pub fn seen_from(&self, frame: &Pose) -> Self {
        Self { origin: frame.localize(self.origin), direction: frame.rotation.conjugate() * self.direction }
    }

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
            Convex::Cuboid { half_extents } => {
                let mut chord = Chord::WHOLE;
                (0..3).for_each(|axis| chord.cut_slab(self, axis, half_extents[axis]));
                chord.unless_empty()
            }
            Convex::Hull(hull) => self.chord_behind(hull.planes()),
            Convex::Triangle(_) => None,
        }
    }

    /// The stretch that is behind all of `planes`.
    pub fn chord_behind(&self, planes: &[Plane]) -> Option<Chord> {
        planes.iter().try_fold(Chord::WHOLE, |mut chord, &Plane { normal, offset }| {
            chord.cut(normal, normal.dot(self.origin) - offset, normal.dot(self.direction));
            chord.unless_empty()
        })
    }

    /// The stretch within `radius` of the Y axis.
    fn tube_chord(&self, radius: Real) -> Option<Chord> {
        let origin = self.origin.with_y(ZERO);
        let Some((heading, speed)) = direction(self.direction.with_y(ZERO)) else {
            return (origin.length() <= radius).then_some(Chord::WHOLE);
        };
        let mut chord = ball_chord(origin, heading, radius)?;
        chord.entry.distance = signed_ratio(chord.entry.distance, speed);
        chord.exit.distance = signed_ratio(chord.exit.distance, speed);
        Some(chord)
    }

    /// The widest stretch over the two balls and the tube between them.
    fn capsule_chord(&self, radius: Real, half_height: Real) -> Option<Chord> {
        let mut tube = self.tube_chord(radius)?;
        tube.cut_slab(self, 1, half_height);
        let cap = |height: Real| ball_chord(self.origin - Vec3::Y * height, self.direction, radius);
        let parts = [cap(half_height), cap(-half_height), tube.unless_empty()];
        parts.into_iter().flatten().reduce(|all, part| Chord {
            entry: if part.entry.distance < all.entry.distance { part.entry } else { all.entry },
            exit: if part.exit.distance > all.exit.distance { part.exit } else { all.exit },
        })
    }
}

#[inline]
fn ball_chord(origin: Vec3, direction: Vec3, radius: Real) -> Option<Chord> {
    let middle = -origin.dot(direction);
    let nearest = origin + direction * middle;
    // From afar, the first subtraction leaves some of the direction in.
    let left_in = nearest.dot(direction);
    let (middle, nearest) = (middle - left_in, nearest - direction * left_in);
    let miss = nearest.length();
    if miss > radius {
        return None;
    }
    let half = (radius - miss).sqrt() * (radius + miss).sqrt();
    let crossing = |along: Real| Crossing { distance: middle + along, normal: (nearest + direction * along) / radius };
    Some(Chord { entry: crossing(-half), exit: crossing(half) })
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

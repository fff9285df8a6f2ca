//! Where a line crosses a convex shape.
//!
//! Each convex shape gives the stretch of the line that lies inside it. Round ones measure from the line's nearest
//! approach, so they keep their precision from afar (Haines et al., 2019).

use super::math::{DIMENSIONS, HUGE, Pose, Real, Vector, ZERO, capped_ratio, direction, real};
use super::shape::Plane;

/// A start and a unit direction.
#[derive(Clone, Copy)]
pub struct Line {
    pub origin: Vector,
    pub direction: Vector,
}

/// A place where a line meets a surface.
#[derive(Clone, Copy)]
pub struct Crossing {
    /// From the line's origin. It is negative behind that.
    pub distance: Real,
    /// Out of the shape.
    pub normal: Vector,
}

/// The stretch of a line that is inside a shape.
#[derive(Clone, Copy)]
pub struct Chord {
    pub entry: Crossing,
    pub exit: Crossing,
}

impl Chord {
    const WHOLE: Self = Self {
        entry: Crossing { distance: real(-super::math::to_f64(HUGE)), normal: Vector::ZERO },
        exit: Crossing { distance: HUGE, normal: Vector::ZERO },
    };

    /// Keeps what lies behind a plane. The line starts `height` above that, and gains `climb` in each metre.
    #[inline(always)]
    fn cut(&mut self, normal: Vector, height: Real, climb: Real) {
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
    pub(super) fn cut_slab(&mut self, line: &Line, axis: usize, half: Real) {
        let (normal, at, climb) = (Vector::AXES[axis], line.origin[axis], line.direction[axis]);
        self.cut(normal, at - half, climb);
        self.cut(-normal, -at - half, -climb);
    }

    #[inline]
    pub(super) fn unless_empty(self) -> Option<Self> {
        (self.entry.distance <= self.exit.distance).then_some(self)
    }
}

/// Further than any query reaches.
const BEYOND: Real = real(1e8);

/// `above / below`, held within [`BEYOND`]. A zero `below` counts as positive.
#[inline(always)]
pub fn signed_ratio(above: Real, below: Real) -> Real {
    let ratio = capped_ratio(above.abs(), below.abs(), BEYOND);
    if (above < ZERO) != (below < ZERO) { -ratio } else { ratio }
}

impl Line {
    #[inline]
    pub fn at(&self, distance: Real) -> Vector {
        self.origin + self.direction * distance
    }

    #[inline]
    pub fn seen_from(&self, frame: &Pose) -> Self {
        Self { origin: frame.localize(self.origin), direction: frame.rotation.conjugate() * self.direction }
    }

    #[inline]
    pub(super) fn box_chord(&self, half_extents: Vector) -> Option<Chord> {
        let mut chord = Chord::WHOLE;
        (0..DIMENSIONS).for_each(|axis| chord.cut_slab(self, axis, half_extents[axis]));
        chord.unless_empty()
    }

    /// The stretch that is behind all of `planes`.
    pub fn chord_behind(&self, planes: &[Plane]) -> Option<Chord> {
        planes.iter().try_fold(Chord::WHOLE, |mut chord, &Plane { normal, offset }| {
            chord.cut(normal, normal.dot(self.origin) - offset, normal.dot(self.direction));
            chord.unless_empty()
        })
    }

    /// The stretch within `radius` of the Y axis.
    pub(super) fn tube_chord(&self, radius: Real) -> Option<Chord> {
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
    pub(super) fn capsule_chord(&self, radius: Real, half_height: Real) -> Option<Chord> {
        let mut tube = self.tube_chord(radius)?;
        tube.cut_slab(self, 1, half_height);
        let cap = |height: Real| ball_chord(self.origin - Vector::Y * height, self.direction, radius);
        let parts = [cap(half_height), cap(-half_height), tube.unless_empty()];
        parts.into_iter().flatten().reduce(|all, part| Chord {
            entry: if part.entry.distance < all.entry.distance { part.entry } else { all.entry },
            exit: if part.exit.distance > all.exit.distance { part.exit } else { all.exit },
        })
    }
}

#[inline]
pub fn ball_chord(origin: Vector, direction: Vector, radius: Real) -> Option<Chord> {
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

//! Closed forms: a sphere against anything but a hull, and two capsules (Ericson, Real-Time Collision Detection, 5.1).

use super::frame::{Frame, rescaled, unit};
use super::math::{ONE, Real, TWO, Vec3, ZERO, clamp, tangents, tolerance};
use super::shape::{Convex, Triangle};
use super::solid::radial;
use super::{Separation, triangle};

/// The points from `start` to `start + span`.
#[derive(Clone, Copy)]
pub struct Segment {
    pub start: Vec3,
    pub span: Vec3,
}

/// `above / below` held to the range from 0 to 1. It cannot overflow.
#[inline]
fn share(above: Real, below: Real) -> Real {
    if above <= ZERO {
        ZERO
    } else if above >= below {
        ONE
    } else {
        above / below
    }
}

impl Segment {
    #[inline]
    pub fn between(start: Vec3, end: Vec3) -> Self {
        Self { start, span: end - start }
    }

    #[inline]
    pub fn around(center: Vec3, half: Vec3) -> Self {
        Self { start: center - half, span: half * TWO }
    }

    #[inline]
    pub fn at(&self, share: Real) -> Vec3 {
        self.start + self.span * share
    }

    /// Taken out of `frame`.
    #[inline]
    pub fn moved(&self, frame: &Frame) -> Self {
        Self { start: frame.transform(self.start), span: frame.rotate(self.span) }
    }

    /// How far along, from 0 to 1, the point nearest to `point` is.
    #[inline]
    pub fn nearest(&self, point: Vec3) -> Real {
        let along = rescaled(self.span);
        share(along.dot(point - self.start), along.dot(self.span))
    }

    /// The vector to `point` from the nearest point.
    #[inline]
    pub fn offset_to(&self, point: Vec3) -> Vec3 {
        self.offset_at(self.nearest(point), point)
    }

    /// The same, given where the nearest point is. Between the ends it is square to the segment however short it is.
    #[inline]
    pub fn offset_at(&self, share: Real, point: Vec3) -> Vec3 {
        let offset = point - self.start - self.span * share;
        if share == ZERO || share == ONE {
            return offset;
        }
        let along = rescaled(self.span);
        offset - along * (along.dot(offset) / along.length_squared())
    }
}

/// How far along each segment, from 0 to 1, their closest points are.
#[inline]
pub fn closest_on_segments(a: &Segment, b: &Segment) -> (Real, Real) {
    let along_b = rescaled(b.span);
    let toward_b = rescaled(rescaled(a.span).cross(along_b)).cross(along_b);
    let first = share(toward_b.dot(a.start - b.start), -toward_b.dot(a.span));
    let on_b = b.nearest(a.at(first));
    if on_b == ZERO || on_b == ONE { (a.nearest(b.at(on_b)), on_b) } else { (first, on_b) }
}

/// The separation, for the pairs that have a closed form.
#[inline]
pub fn closed_form(a: Convex, b: Convex, frame: &Frame) -> Option<Separation> {
    let cores = match (a, b) {
        (Convex::Sphere { .. }, _) => from_point(frame.position, b)?,
        (Convex::Hull(_), _) => return None,
        (_, Convex::Sphere { .. }) => from_point(-frame.unrotate(frame.position), a)?.exchanged(frame),
        (Convex::Capsule { half_height: half_a, .. }, Convex::Capsule { half_height: half_b, .. }) => {
            let a = Segment::around(frame.position, frame.axes.y_axis * half_a);
            between_segments(&a, &Segment::around(Vec3::ZERO, Vec3::Y * half_b), frame.axes.y_axis)
        }
        _ => return None,
    };
    Some(cores.rounded(a.radius(), b.radius()))
}

/// From the core of `shape` to a point.
#[inline]
fn from_point(point: Vec3, shape: Convex) -> Option<Separation> {
    let (normal, gap) = match shape {
        Convex::Sphere { .. } => along(point, Vec3::Y),
        Convex::Capsule { half_height, .. } => {
            along(point - Vec3::Y * clamp(point.y, -half_height, half_height), Vec3::X)
        }
        Convex::Cuboid { half_extents } => from_box(point, half_extents),
        Convex::Cylinder { radius, half_height } => from_cylinder(point, radius, half_height),
        Convex::Triangle(triangle) => from_triangle(point, triangle),
        Convex::Hull(_) => return None,
    };
    Some(Separation { gap, normal, point })
}

/// The direction and length of `offset`. `fallback` stands in if it has no direction.
#[inline]
fn along(offset: Vec3, fallback: Vec3) -> (Vec3, Real) {
    (unit(offset).unwrap_or(fallback), offset.length())
}

/// `v`, reversed if `sign` is negative.
#[inline]
pub fn signed(v: Vec3, sign: Real) -> Vec3 {
    if sign < ZERO { -v } else { v }
}

/// The outward normal and the axis of the face of a box that `point` is farthest outside, or least inside.
#[inline]
pub fn facing_side(point: Vec3, half_extents: Vec3) -> (Vec3, usize) {
    let out = point.abs() - half_extents;
    let axis = if out.y >= out.x && out.y >= out.z {
        1
    } else if out.x >= out.z {
        0
    } else {
        2
    };
    (signed([Vec3::X, Vec3::Y, Vec3::Z][axis], point[axis]), axis)
}

#[inline]
fn from_box(point: Vec3, half_extents: Vec3) -> (Vec3, Real) {
    let offset = point - point.max(-half_extents).min(half_extents);
    if let Some(normal) = unit(offset) {
        return (normal, offset.length());
    }
    let (normal, axis) = facing_side(point, half_extents);
    (normal, point[axis].abs() - half_extents[axis])
}

#[inline]
fn from_cylinder(point: Vec3, radius: Real, half_height: Real) -> (Vec3, Real) {
    let (side, cap) = (radial(point), signed(Vec3::Y, point.y));
    let (past_side, past_cap) = (side.dot(point) - radius, point.y.abs() - half_height);
    if past_side > ZERO && past_cap > ZERO {
        along(side * past_side + cap * past_cap, cap)
    } else if past_side > past_cap {
        (side, past_side)
    } else {
        (cap, past_cap)
    }
}

#[inline]
fn from_triangle(point: Vec3, triangle: &Triangle) -> (Vec3, Real) {
    if triangle::contains(triangle, point, ZERO) {
        let height = triangle.normal.dot(point - triangle.corners[0]);
        return (signed(triangle.normal, height), height.abs());
    }
    let offset = triangle::offset_to(triangle, point);
    if offset.length() < tolerance::ROUNDING_FLOOR { (triangle.normal, ZERO) } else { along(offset, triangle.normal) }
}

/// From the core `b`, which lies along Y, to the core `a`, which lies along `axis`.
fn between_segments(a: &Segment, b: &Segment, axis: Vec3) -> Separation {
    let (on_a, on_b) = closest_on_segments(a, b);
    let point = a.at(on_a);
    let inner = |share: Real| ZERO < share && share < ONE;
    let offset = if inner(on_a) && !inner(on_b) { -a.offset_at(on_a, b.at(on_b)) } else { b.offset_at(on_b, point) };
    let across = axis.cross(Vec3::Y);
    let gap = offset.length();
    // Where the cores cross, their offset is all rounding, but their directions still give the normal.
    let crossing = inner(on_a) && inner(on_b) && gap < across.length() * a.span.length();
    let normal = if crossing || gap < tolerance::ROUNDING_FLOOR {
        unit(across).map(|normal| signed(normal, normal.dot(offset)))
    } else {
        unit(offset)
    };
    Separation { gap, normal: normal.unwrap_or_else(|| tangents(Vec3::Y).0), point }
}

//! Closed forms for a circle against anything, and for a capsule against another line.

use super::Separation;
use super::math::{HALF, Pose, Real, Vec2, ZERO, clamp, direction};
use super::outline::{Outline, Room, Shifted, greatest};
use super::shape::{Convex, Segment};

/// The separation of two shapes of which at least one is a circle.
#[inline]
pub fn from_circle(a: Convex<'_>, b: Convex<'_>, a_in_b: &Pose) -> Separation {
    let cores = if a.is_ball() {
        let (normal, gap) = from_core(b, a_in_b.position);
        Separation { gap, normal, point: a_in_b.position }
    } else {
        let (normal, gap) = from_core(a, a_in_b.localize(Vec2::ZERO));
        let normal = a_in_b.rotation * -normal;
        Separation { gap, normal, point: normal * gap }
    };
    cores.rounded(a.radius(), b.radius())
}

/// The separation of a capsule from a capsule or a segment, unless their cores cross or nearly touch.
#[inline]
pub fn from_capsule(a: Convex<'_>, b: Convex<'_>, a_in_b: &Pose) -> Option<Separation> {
    let Convex::Capsule { radius, half_height } = a else { return None };
    let (center, axis) = (a_in_b.position, a_in_b.rotation.y_axis());
    let arm = axis * half_height;
    let tips = [center + arm, center - arm];
    let (ends, across, [first, second]) = match b {
        Convex::Capsule { half_height: half, .. } => {
            let offset = |tip: Vec2| Vec2::new(tip.x, tip.y - clamp(tip.y, -half, half));
            ([Vec2::Y * half, Vec2::Y * -half], Vec2::X, [offset(tips[0]), offset(tips[1])])
        }
        Convex::Segment(segment) => {
            // The segment may be far longer than the capsule, so it is brought near before a tip is rounded.
            let near = Segment { corners: segment.corners.map(|corner| corner - center), ..*segment };
            (segment.corners, segment.normal, [offset_to(&near, arm), offset_to(&near, -arm)])
        }
        _ => return None,
    };
    let sides = [axis.perp_dot(center - ends[0]), axis.perp_dot(center - ends[1])];
    let are_parted = |[first, second]: [Real; 2]| (first < ZERO) != (second < ZERO);
    if are_parted(sides) & are_parted([across.dot(first), across.dot(second)]) {
        return None;
    }
    // Each is the vector to the capsule's core from B's, and the point on the former.
    let from_end = |end: usize| {
        let past = axis.dot(center - ends[end]);
        let along = clamp(past, -half_height, half_height);
        (axis.perp() * sides[end] + axis * (past - along), center - axis * along)
    };
    let offers = [(first, tips[0]), (second, tips[1]), from_end(0), from_end(1)];
    let (offset, point) = offers[greatest(offers.iter().map(|offer| -offer.0.length())).0];
    let (normal, gap) = direction(offset).filter(|&(_, gap)| gap > radius * HALF)?;
    Some(Separation { gap, normal, point }.rounded(radius, b.radius()))
}

/// The direction and the signed distance from the core of a shape to a point.
#[inline(always)]
fn from_core(shape: Convex<'_>, point: Vec2) -> (Vec2, Real) {
    match shape {
        Convex::Circle { .. } => along(point, Vec2::Y),
        Convex::Capsule { half_height, .. } => {
            along(Vec2::new(point.x, point.y - clamp(point.y, -half_height, half_height)), Vec2::X)
        }
        Convex::Cuboid { half_extents } => from_box(half_extents, point),
        Convex::Polygon(_) => from_polygon(shape, point),
        Convex::Segment(segment) => from_segment(segment, point),
    }
}

/// The direction and length of `offset`. `fallback` stands in if it has no direction.
#[inline(always)]
fn along(offset: Vec2, fallback: Vec2) -> (Vec2, Real) {
    direction(offset).unwrap_or((fallback, ZERO))
}

/// `v`, reversed if `sign` is negative.
#[inline(always)]
pub fn signed(v: Vec2, sign: Real) -> Vec2 {
    if sign < ZERO { -v } else { v }
}

#[inline]
fn from_box(half_extents: Vec2, point: Vec2) -> (Vec2, Real) {
    let (out, side, cap) = (point.abs() - half_extents, signed(Vec2::X, point.x), signed(Vec2::Y, point.y));
    if out.x > ZERO && out.y > ZERO {
        along(Vec2::new(side.x * out.x, cap.y * out.y), cap)
    } else if out.x > out.y {
        (side, out.x)
    } else {
        (cap, out.y)
    }
}

fn from_polygon(polygon: Convex<'_>, point: Vec2) -> (Vec2, Real) {
    let mut room = Room::EMPTY;
    let outline = Outline::new(polygon, Shifted(point), &mut room);
    let (face, height) = greatest(outline.heights(Vec2::ZERO));
    let is_past = |corner: usize| {
        let vertex = outline.vertex(corner);
        let (before, after) = (outline.normal(outline.previous(corner)), outline.normal(corner));
        before.perp_dot(vertex) < ZERO && after.perp_dot(vertex) >= ZERO
    };
    match [face, outline.next(face)].into_iter().find(|&corner| height > ZERO && is_past(corner)) {
        Some(corner) => along(-outline.vertex(corner), outline.normal(face)),
        None => (outline.normal(face), height),
    }
}

/// The vector to `point` from the nearer end of a segment, and whether the point lies beyond that end.
#[inline(always)]
fn from_end(segment: &Segment, point: Vec2) -> (Vec2, bool) {
    let [first, second] = segment.corners.map(|corner| point - corner);
    let (before, after) = (segment.normal.perp_dot(first), -segment.normal.perp_dot(second));
    if before > after { (first, before > ZERO) } else { (second, after > ZERO) }
}

#[inline]
fn from_segment(segment: &Segment, point: Vec2) -> (Vec2, Real) {
    let (offset, is_beyond) = from_end(segment, point);
    let height = segment.normal.dot(offset);
    if is_beyond { along(offset, segment.normal) } else { (signed(segment.normal, height), height.abs()) }
}

/// The vector to `point` from the nearest point of the segment.
#[inline]
pub fn offset_to(segment: &Segment, point: Vec2) -> Vec2 {
    let (offset, is_beyond) = from_end(segment, point);
    if is_beyond { offset } else { segment.normal * segment.normal.dot(offset) }
}

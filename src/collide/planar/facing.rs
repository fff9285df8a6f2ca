//! Two cores that are not points, by the separating axis test.
//!
//! The face with the greatest gap to the other core gives the signed distance, unless the closest points are two
//! vertices. Those are found by a walk from that face along the cores' Minkowski difference, which usually takes one
//! step. The stretch of the other core that lies over the face gives the points of contact.

use std::hint::select_unpredictable;

use super::math::{HUGE, ONE, Pose, Real, Rot2, TWO, Vec2, ZERO, capped_ratio, direction, largest, min, tolerance};
use super::outline::{Outline, Placing, Room, Shifted, greatest};
use super::point::signed;
use super::shape::Convex;
use super::{Separation, middle};

/// A face of one core, the other core's lowest vertex over it, and that vertex's height.
#[derive(Clone, Copy)]
pub struct Axis {
    pub face: usize,
    pub tip: usize,
    pub gap: Real,
}

/// A point of one core, and its height over a face of the other.
#[derive(Clone, Copy)]
pub struct Mark {
    pub point: Vec2,
    pub height: Real,
}

/// What a face sees of the other core.
pub struct Facing {
    /// Out of the face.
    pub normal: Vec2,
    pub gap: Real,
    /// The lowest point over the face. If nothing is over it, the lowest vertex.
    pub near: Mark,
    /// The other end of the stretch that is over the face, if that has a length.
    pub far: Option<Mark>,
    /// How far `near` is beside the face, and the point at which its edge comes over the face, if that has a length.
    pub beside: Real,
    pub entry: Option<Mark>,
    /// If the closest points are two vertices: from the face's to the other core's, which is the point.
    pub corners: Option<Separation>,
}

/// The cores of a pair, in B's axes and about A's origin.
pub struct Cores<'a> {
    pub a: Outline<'a, Rot2>,
    pub b: Outline<'a, Shifted>,
}

impl<'a> Cores<'a> {
    #[inline(always)]
    pub fn new(a: Convex<'a>, b: Convex<'a>, a_in_b: &Pose, [room_a, room_b]: &'a mut [Room; 2]) -> Self {
        Self { a: Outline::new(a, a_in_b.rotation, room_a), b: Outline::new(b, Shifted(a_in_b.position), room_b) }
    }
}

/// The view from the face that parts two cores most, and whether that face is A's. `None` if its gap is over `limit`.
///
/// Of two faces that lie together, A's must beat B's by `bias`, as a share of the shorter one.
#[inline(always)]
pub fn face_off(a: Convex<'_>, b: Convex<'_>, a_in_b: &Pose, limit: Real, bias: Real) -> Option<(Facing, bool)> {
    let mut rooms = [Room::EMPTY; 2];
    let cores = Cores::new(a, b, a_in_b, &mut rooms);
    let (of_a, of_b) =
        if let (Convex::Cuboid { half_extents: half_a }, Convex::Cuboid { half_extents: half_b }) = (a, b) {
            box_axes(half_a, half_b, a_in_b, limit)?
        } else {
            let inside = middle(a, &Pose { position: Vec2::ZERO, ..*a_in_b });
            let of_b = best_axis(&cores.b, &cores.a, inside, -HUGE, limit)?;
            let ends = [of_b.face, cores.b.next(of_b.face)].map(|end| cores.b.vertex(end));
            let nearer = if largest(ends[0] - inside) < largest(ends[1] - inside) { ends[0] } else { ends[1] };
            (best_axis(&cores.a, &cores.b, nearer, of_b.gap, limit)?, of_b)
        };
    let is_tied = || {
        let (normal_a, normal_b) = (cores.a.normal(of_a.face), cores.b.normal(of_b.face));
        largest(normal_a + normal_b) < tolerance::PARALLEL_EDGES
            && of_a.gap <= of_b.gap + bias * min(width(&cores.a, of_a.face), width(&cores.b, of_b.face))
    };
    Some(if of_a.gap > of_b.gap && !(bias > ZERO && is_tied()) {
        (Facing::new(&cores.a, &cores.b, of_a), true)
    } else {
        (Facing::new(&cores.b, &cores.a, of_b), false)
    })
}

/// Nearly the length of a face.
#[inline(always)]
fn width(outline: &Outline<'_, impl Placing>, face: usize) -> Real {
    largest(outline.vertex(outline.next(face)) - outline.vertex(face))
}

impl Axis {
    #[inline(always)]
    pub fn new(own: &Outline<'_, impl Placing>, other: &Outline<'_, impl Placing>, face: usize) -> Self {
        let normal = own.normal(face);
        let tip = other.lowest(normal);
        Self { face, tip, gap: normal.dot(other.vertex(tip) - own.vertex(face)) }
    }
}

/// The face of `own` with the greatest gap, if that beats `floor`. `None` if one is over `limit`.
///
/// No face has more gap than it has to any one point of the other core. So the face that is best for `probe` goes
/// first, and its lowest vertex rules out most of the rest.
#[inline(always)]
fn best_axis(
    own: &Outline<'_, impl Placing>,
    other: &Outline<'_, impl Placing>,
    probe: Vec2,
    floor: Real,
    limit: Real,
) -> Option<Axis> {
    let (first, most) = greatest(own.heights(probe));
    if most <= floor {
        return Some(Axis { face: 0, tip: 0, gap: floor });
    }
    let mut best = Axis::new(own, other, first);
    if best.gap > limit {
        return None;
    }
    for (face, most) in own.heights(other.vertex(best.tip)).enumerate() {
        if (most > best.gap) & (most > floor) & (face != first) {
            let axis = Axis::new(own, other, face);
            if axis.gap > best.gap {
                best = axis;
            }
        }
    }
    (best.gap <= limit).then_some(best)
}

/// The best face of each of two boxes.
#[inline(always)]
fn box_axes(half_a: Vec2, half_b: Vec2, &Pose { position, rotation }: &Pose, limit: Real) -> Option<(Axis, Axis)> {
    let spans = rotation.x_axis().abs();
    let reach_a = Vec2::new(spans.dot(half_a), spans.dot(Vec2::new(half_a.y, half_a.x)));
    let seen_from_a = rotation.conjugate() * -position;
    let gaps_b = position.abs() - half_b - reach_a;
    // B may be far larger than A, so its corner is brought near before anything is rounded.
    let clearance = |up: Vec2| {
        let low = |half: Real, along: Real| select_unpredictable(along < ZERO, half, -half);
        up.dot(Vec2::new(low(half_b.x, up.x), low(half_b.y, up.y)) - position)
    };
    let faces_a = [signed(rotation.x_axis(), seen_from_a.x), signed(rotation.y_axis(), seen_from_a.y)];
    let gaps_a = Vec2::from_array(faces_a.map(clearance)) - half_a;
    if (gaps_b.x > limit) | (gaps_b.y > limit) | (gaps_a.x > limit) | (gaps_a.y > limit) {
        return None;
    }
    // `into_other` takes a direction from the face's box to the other.
    let axis = |gaps: Vec2, other: Vec2, into_other: Rot2| {
        let (face, up, gap) = if gaps.x > gaps.y {
            (if other.x < ZERO { 3 } else { 1 }, into_other.x_axis(), gaps.x)
        } else {
            (if other.y < ZERO { 0 } else { 2 }, into_other.y_axis(), gaps.y)
        };
        let up = if face % 3 == 0 { -up } else { up };
        let (is_right, is_top) = (usize::from(up.x < ZERO), usize::from(up.y < ZERO));
        Axis { face, tip: is_top * 2 + (is_right ^ is_top), gap }
    };
    Some((axis(gaps_a, seen_from_a, rotation), axis(gaps_b, position, rotation.conjugate())))
}

impl Facing {
    #[inline(always)]
    pub fn new(own: &Outline<'_, impl Placing>, other: &Outline<'_, impl Placing>, axis: Axis) -> Self {
        let Axis { face, tip, gap } = axis;
        let (normal, lowest) = (own.normal(face), other.vertex(tip));
        // Along the face, from the lowest vertex to each end.
        let [start, end] = [face, own.next(face)].map(|vertex| normal.perp_dot(own.vertex(vertex) - lowest));
        let is_over = (start <= ZERO) & (end >= ZERO);
        // Forwards round the other core is backwards along the face. Take the edge that leads over it, or the flatter.
        let forwards = if is_over {
            normal.dot(other.normal(tip)) < normal.dot(other.normal(other.previous(tip)))
        } else {
            end < ZERO
        };
        let edge = other.vertex(other.leaving(tip, forwards).1) - lowest;
        let (run, rise) = (normal.perp_dot(edge), normal.dot(edge));
        let (run, entry, exit) = if forwards { (-run, -end, -start) } else { (run, start, end) };
        let mark = |along: Real| {
            let share = capped_ratio(along, run, ONE);
            Mark { point: lowest + edge * share, height: gap + rise * share }
        };
        let vertex = Mark { point: lowest, height: gap };
        let least = min(largest(edge), end - start) * tolerance::WITNESS_SHARE;
        if is_over {
            let far = (min(run, exit) > least).then(|| mark(exit));
            return Self { normal, gap, near: vertex, far, beside: ZERO, entry: None, corners: None };
        }
        let stretch = min(run, exit) - entry;
        let far = (stretch > least).then(|| mark(exit));
        // Beside the best face, a steep edge can only be there by rounding.
        let is_level = run > ZERO && rise <= run * (tolerance::PARALLEL_EDGES * TWO);
        let (near, beside) = if is_level { (mark(entry), entry - min(run, entry)) } else { (vertex, entry) };
        let corners = if is_level && stretch > ZERO && gap <= ZERO {
            None
        } else {
            closest_corners(own, other, axis, normal, forwards)
        };
        Self { normal, gap, near, far, beside, entry: far.map(|_| mark(entry)), corners }
    }
}

/// Walks on from the end of a face that the lowest vertex lies beyond, until no edge leads nearer. `None` if the way
/// ends inside an edge, whose gap is then that of the face but for rounding.
fn closest_corners(
    own: &Outline<'_, impl Placing>,
    other: &Outline<'_, impl Placing>,
    Axis { face, mut tip, gap }: Axis,
    normal: Vec2,
    forwards: bool,
) -> Option<Separation> {
    let mut corner = if forwards { own.next(face) } else { face };
    let mut offset = other.vertex(tip) - own.vertex(corner);
    for _ in 0..own.count() + other.count() {
        let ((own_face, next_corner), (other_face, next_tip)) =
            (own.leaving(corner, forwards), other.leaving(tip, forwards));
        let (own_normal, other_normal) = (own.normal(own_face), -other.normal(other_face));
        let is_own = normal.dot(own_normal) > normal.dot(other_normal);
        let ahead = if is_own { own_normal } else { other_normal }.perp();
        let ahead = if forwards { ahead } else { -ahead };
        if ahead.dot(offset) <= ZERO {
            // Segments that lie in one line are apart with no gap across them. Any other overlap is a true one.
            let (direction, distance) = direction(offset).filter(|_| normal.perp_dot(offset).abs() > -gap)?;
            return Some(Separation { gap: distance, normal: direction, point: other.vertex(tip) });
        }
        (corner, tip) = if is_own { (next_corner, tip) } else { (corner, next_tip) };
        offset = other.vertex(tip) - own.vertex(corner);
        if ahead.dot(offset) < ZERO {
            break;
        }
    }
    None
}

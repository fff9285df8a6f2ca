//! The core of a shape as a ring of vertices.
//!
//! A pair is worked out in B's axes, about A's origin. So A is only turned and B only shifted, and a small shape keeps
//! its precision however far it lies along a large one.

use super::math::{HUGE, Real, Rot2, Vec2, ZERO, max};
use super::shape::{Convex, Plane};

/// How a shape's own coordinates become the pair's: they are shifted, and then turned.
pub trait Placing: Copy {
    fn shift(self, point: Vec2) -> Vec2;
    fn turn(self, v: Vec2) -> Vec2;
    fn unturn(self, v: Vec2) -> Vec2;
}

impl Placing for Rot2 {
    #[inline(always)]
    fn shift(self, point: Vec2) -> Vec2 {
        point
    }

    #[inline(always)]
    fn turn(self, v: Vec2) -> Vec2 {
        self * v
    }

    #[inline(always)]
    fn unturn(self, v: Vec2) -> Vec2 {
        self.conjugate() * v
    }
}

/// Seen from this point.
#[derive(Clone, Copy)]
pub struct Shifted(pub Vec2);

impl Placing for Shifted {
    #[inline(always)]
    fn shift(self, point: Vec2) -> Vec2 {
        point - self.0
    }

    #[inline(always)]
    fn turn(self, v: Vec2) -> Vec2 {
        v
    }

    #[inline(always)]
    fn unturn(self, v: Vec2) -> Vec2 {
        v
    }
}

const fn facing(normal: Vec2) -> Plane {
    Plane { normal, offset: ZERO }
}

/// The faces of a box. That of index `i` starts at the `i`th of the corners that [`Outline::new`] gives it.
const BOX_FACES: [Plane; 4] = [facing(Vec2::NEG_Y), facing(Vec2::X), facing(Vec2::Y), facing(Vec2::NEG_X)];
const CAPSULE_FACES: [Plane; 2] = [facing(Vec2::X), facing(Vec2::NEG_X)];

/// Holds what a shape does not store itself.
pub struct Room {
    vertices: [Vec2; 4],
    faces: [Plane; 2],
}

impl Room {
    pub const EMPTY: Self = Self { vertices: [Vec2::ZERO; 4], faces: [facing(Vec2::ZERO); 2] };
}

/// Vertices in counter-clockwise order, each with the face that starts at it. A segment has two of each.
#[derive(Clone, Copy)]
pub struct Outline<'a, P> {
    vertices: &'a [Vec2],
    /// Only their normals are used.
    faces: &'a [Plane],
    placing: P,
}

impl<'a, P: Placing> Outline<'a, P> {
    #[inline(always)]
    pub fn new(convex: Convex<'a>, placing: P, room: &'a mut Room) -> Self {
        let (vertices, faces): (&[Vec2], &[Plane]) = match convex {
            Convex::Circle { .. } => (&[Vec2::ZERO; 2], &CAPSULE_FACES),
            Convex::Capsule { half_height, .. } => {
                (room.vertices[0], room.vertices[1]) = (Vec2::new(ZERO, -half_height), Vec2::new(ZERO, half_height));
                (&room.vertices[..2], &CAPSULE_FACES)
            }
            Convex::Cuboid { half_extents: half } => {
                let other = Vec2::new(half.x, -half.y);
                room.vertices = [-half, other, half, -other];
                (&room.vertices, &BOX_FACES)
            }
            Convex::Polygon(polygon) => (polygon.vertices(), polygon.planes()),
            Convex::Segment(segment) => {
                room.faces = [facing(-segment.normal), facing(segment.normal)];
                (&segment.corners, &room.faces)
            }
        };
        Self { vertices, faces: &faces[..vertices.len()], placing }
    }

    #[inline(always)]
    pub fn count(&self) -> usize {
        self.vertices.len()
    }

    #[inline(always)]
    pub fn next(&self, index: usize) -> usize {
        if index + 1 == self.count() { 0 } else { index + 1 }
    }

    #[inline(always)]
    pub fn previous(&self, index: usize) -> usize {
        (if index == 0 { self.count() } else { index }) - 1
    }

    /// The face that leaves a vertex one way round or the other, and the vertex at its far end.
    #[inline(always)]
    pub fn leaving(&self, vertex: usize, forwards: bool) -> (usize, usize) {
        if forwards { (vertex, self.next(vertex)) } else { (self.previous(vertex), self.previous(vertex)) }
    }

    #[inline(always)]
    pub fn vertex(&self, index: usize) -> Vec2 {
        self.placing.turn(self.placing.shift(self.vertices[index]))
    }

    #[inline(always)]
    pub fn normal(&self, face: usize) -> Vec2 {
        self.placing.turn(self.faces[face].normal)
    }

    /// The first of the vertices that are lowest along `up`.
    #[inline(always)]
    pub fn lowest(&self, up: Vec2) -> usize {
        let down = -self.placing.unturn(up);
        greatest(self.vertices.iter().map(|&vertex| down.dot(self.placing.shift(vertex)))).0
    }

    /// How far a point is outside the line of each face.
    #[inline(always)]
    pub fn heights(&self, point: Vec2) -> impl Iterator<Item = Real> {
        let (placing, point) = (self.placing, self.placing.unturn(point));
        self.vertices.iter().zip(self.faces).map(move |(&from, face)| face.normal.dot(point - placing.shift(from)))
    }
}

/// The first of the greatest values, and its index.
#[inline(always)]
pub fn greatest(values: impl Iterator<Item = Real>) -> (usize, Real) {
    let mut best = (0, -HUGE);
    for (index, value) in values.enumerate() {
        best = (std::hint::select_unpredictable(value > best.1, index, best.0), max(value, best.1));
    }
    best
}

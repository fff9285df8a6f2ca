//! The face or edge that a shape shows in one direction.

use super::distance::{Segment, Solid, facing_side, radial, rescaled, signed};
use super::math::{HUGE, ONE, Real, Vec3, ZERO, min, real, tolerance};
use super::shape::{Convex, Hull};

/// A cap is a polygon with this many corners.
const CAP_CORNERS: usize = 32;
/// The cosines of the first quarter of their angles.
const COSINES: [Real; 9] = [
    ONE,
    real(0.980_785_280_403_230_4),
    real(0.923_879_532_511_286_7),
    real(0.831_469_612_302_545_2),
    real(std::f64::consts::FRAC_1_SQRT_2),
    real(0.555_570_233_019_602_2),
    real(0.382_683_432_365_089_8),
    real(0.195_090_322_016_128_3),
    ZERO,
];
/// A face whose normal has a smaller cosine with the direction is too steep to measure heights on.
const STEEP: Real = real(0.2);

#[derive(Clone, Copy)]
enum Outline<'a> {
    Rectangle { center: Vec3, u: Vec3, v: Vec3 },
    Disc { center: Vec3, u: Vec3, v: Vec3 },
    Indexed { vertices: &'a [Vec3], corners: &'a [u16] },
    Triangle { corners: &'a [Vec3; 3], reversed: bool },
}

/// A flat convex face, in its shape's frame.
#[derive(Clone, Copy)]
pub struct Facet<'a> {
    outline: Outline<'a>,
    pub count: usize,
    pub normal: Vec3,
}

impl<'a> Facet<'a> {
    /// The face that looks most nearly along `toward`, if there is one that is not steep. A hull's is at `edge`.
    #[inline]
    pub fn of(shape: Convex<'a>, toward: Vec3, edge: impl FnOnce() -> Edge) -> Option<Self> {
        let facet = match shape {
            Convex::Sphere { .. } | Convex::Capsule { .. } => return None,
            Convex::Cuboid { half_extents } => {
                let (normal, axis) = facing_side(toward, Vec3::ZERO);
                let u = Vec3::new(normal.z, normal.x, normal.y);
                let v = Vec3::new(normal.y, normal.z, normal.x).abs();
                let center = normal * half_extents[axis];
                let (u, v) = (u * half_extents[(axis + 1) % 3], v * half_extents[(axis + 2) % 3]);
                Self { outline: Outline::Rectangle { center, u, v }, count: 4, normal }
            }
            Convex::Cylinder { radius, half_height } => {
                if toward.y.abs() < COSINES[4] {
                    return None;
                }
                // The corners of a cap that lies level must not follow the rounding of the normal.
                let is_level = (toward.x.abs() + toward.z.abs()) * radius < tolerance::LEVEL_CAP;
                let (normal, u) = (signed(Vec3::Y, toward.y), if is_level { Vec3::X } else { radial(toward) } * radius);
                let outline = Outline::Disc { center: normal * half_height, u, v: normal.cross(u) };
                Self { outline, count: CAP_CORNERS, normal }
            }
            Convex::Hull(hull) => {
                let face = edge().hull_face(hull, toward);
                let corners = hull.face(face);
                let outline = Outline::Indexed { vertices: hull.vertices(), corners };
                Self { outline, count: corners.len(), normal: hull.planes()[face].normal }
            }
            Convex::Triangle(triangle) => {
                let side = triangle.normal.dot(toward);
                let outline = Outline::Triangle { corners: &triangle.corners, reversed: side < ZERO };
                Self { outline, count: 3, normal: signed(triangle.normal, side) }
            }
        };
        (facet.normal.dot(toward) > STEEP).then_some(facet)
    }

    /// The corners run counter-clockwise about the normal. The first of a cap is its farthest.
    #[inline(always)]
    pub fn corner(&self, index: usize) -> Vec3 {
        match self.outline {
            Outline::Rectangle { center, u, v } => {
                center + if index == 0 || index == 3 { u } else { -u } + if index < 2 { v } else { -v }
            }
            Outline::Disc { center, u, v } => {
                let (u, v) = [(u, v), (v, -u), (-u, -v), (-v, u)][index / 8];
                center + u * COSINES[index % 8] + v * COSINES[8 - index % 8]
            }
            Outline::Indexed { vertices, corners } => vertices[usize::from(corners[index])],
            Outline::Triangle { corners, reversed } => corners[if reversed { 2 - index } else { index }],
        }
    }

    /// The square of the sine between the normal and `toward`.
    #[inline]
    pub fn steepness(&self, toward: Vec3) -> Real {
        self.normal.cross(toward).length_squared()
    }
}

/// The square of the sine between `edge` and the plane that is square to `toward`.
#[inline]
fn steepness(edge: Vec3, toward: Vec3) -> Real {
    let edge = rescaled(edge);
    let (rise, square) = (edge.dot(toward), edge.length_squared());
    if square > ZERO { rise * rise / square } else { ONE }
}

/// The flattest straight edge at the farthest point of a core in some direction, in its shape's frame.
#[derive(Clone, Copy)]
pub struct Edge {
    pub segment: Segment,
    /// The square of the sine at which it falls away.
    pub steepness: Real,
    /// For a hull: the vertex at its start, and the place of the other in the list of that one's neighbours.
    on_hull: [usize; 2],
}

impl Edge {
    /// `vertex` is a hull's farthest along `toward`.
    #[inline]
    pub fn of(shape: Convex, toward: Vec3, vertex: u16) -> Self {
        let (segment, steepness) = match shape {
            Convex::Sphere { .. } => (Segment::around(Vec3::ZERO, Vec3::ZERO), ONE),
            Convex::Capsule { half_height, .. } => {
                (Segment::around(Vec3::ZERO, Vec3::Y * half_height), toward.y * toward.y)
            }
            // The rim is level at its farthest point.
            Convex::Cylinder { radius, half_height } => {
                (Segment::around(radial(toward) * radius, Vec3::Y * half_height), ZERO)
            }
            Convex::Cuboid { half_extents } => {
                let (along, axis) = facing_side(Vec3::ZERO, toward.abs());
                let (corner, _) = Solid::new(shape).support(toward, 0);
                let segment = Segment::around(corner - along * corner[axis], along * half_extents[axis]);
                (segment, toward[axis] * toward[axis])
            }
            Convex::Hull(hull) => return Self::of_hull(hull, toward, usize::from(vertex)),
            Convex::Triangle(triangle) => {
                let (top, index) = Solid::new(shape).support(toward, 0);
                let edge = |step: usize| {
                    let segment = Segment::between(top, triangle.corners[(usize::from(index) + step) % 3]);
                    (segment, steepness(segment.span, toward))
                };
                let (left, right) = (edge(1), edge(2));
                if left.1 < right.1 { left } else { right }
            }
        };
        Self { segment, steepness, on_hull: [0; 2] }
    }

    #[inline]
    fn of_hull(hull: &Hull, toward: Vec3, vertex: usize) -> Self {
        let (from, neighbours) = (hull.vertices()[vertex], hull.neighbours(vertex));
        let end = |place: usize| hull.vertices()[usize::from(neighbours[place])];
        let (mut flattest, mut least) = (0, HUGE);
        for place in 0..neighbours.len() {
            let steepness = steepness(end(place) - from, toward);
            flattest = if steepness < least { place } else { flattest };
            least = min(steepness, least);
        }
        Self { segment: Segment::between(from, end(flattest)), steepness: least, on_hull: [vertex, flattest] }
    }

    /// Of the two faces of a hull at this edge, the one that looks more nearly along `toward`. The best aligned face
    /// at the vertex would not do: a hull that lies on a sharp ridge must show the whole ridge.
    #[inline]
    fn hull_face(&self, hull: &Hull, toward: Vec3) -> usize {
        let [vertex, place] = self.on_hull;
        let (near, other) = (usize::from(hull.faces_at(vertex)[place]), usize::from(hull.neighbours(vertex)[place]));
        let back = hull.neighbours(other).iter().position(|&neighbour| usize::from(neighbour) == vertex);
        let far = back.map_or(near, |place| usize::from(hull.faces_at(other)[place]));
        if hull.planes()[far].normal.dot(toward) > hull.planes()[near].normal.dot(toward) { far } else { near }
    }
}

//! The face or edge that a shape shows in one direction.

use super::distance::{Segment, facing_side, radial, signed};
use super::math::{HUGE, ONE, Real, Vec3, ZERO, real, tolerance};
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
/// A face whose normal has a greater cosine with the direction is the one that touches.
const LEVEL: Real = real(0.999_999);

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
    /// The face that looks most nearly along `toward`, if there is one that is not steep. `vertex` is a hull's
    /// farthest that way.
    #[inline]
    pub fn of(shape: Convex<'a>, toward: Vec3, vertex: u16) -> Option<Self> {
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
                let face = hull_face(hull, toward, vertex);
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

    /// Whether the face is square to `toward`.
    #[inline]
    pub fn is_level(&self, toward: Vec3) -> bool {
        self.normal.dot(toward) > LEVEL
    }
}

/// The best aligned face at the farthest vertex. Unless that lies level, it is one of the two at the flattest edge,
/// so that a hull lying on a sharp ridge shows the whole ridge.
#[inline]
fn hull_face(hull: &Hull, toward: Vec3, vertex: u16) -> usize {
    let faces = hull.faces_at(usize::from(vertex));
    let (face, cosine) = best_aligned(hull, toward, faces.iter());
    if cosine > LEVEL {
        return face;
    }
    let other = flattest_neighbour(hull, toward, vertex);
    if hull.face(face).contains(&other) {
        return face;
    }
    let beside = hull.faces_at(usize::from(other));
    let (shared, cosine) = best_aligned(hull, toward, faces.iter().filter(|face| beside.contains(face)));
    if cosine > -HUGE { shared } else { face }
}

#[inline]
fn best_aligned<'a>(hull: &Hull, toward: Vec3, faces: impl Iterator<Item = &'a u16>) -> (usize, Real) {
    faces.fold((0, -HUGE), |best, &face| {
        let cosine = hull.planes()[usize::from(face)].normal.dot(toward);
        if cosine > best.1 { (usize::from(face), cosine) } else { best }
    })
}

/// The signed square of the sine at which `edge` rises along `toward`.
#[inline]
fn slope(edge: Vec3, toward: Vec3) -> Real {
    let edge = super::distance::rescaled(edge);
    let (rise, square) = (edge.dot(toward), edge.length_squared());
    if square > ZERO { rise * rise.abs() / square } else { -ONE }
}

#[inline]
fn flattest_neighbour(hull: &Hull, toward: Vec3, vertex: u16) -> u16 {
    let vertices = hull.vertices();
    let from = vertices[usize::from(vertex)];
    let flattest = hull.neighbours(usize::from(vertex)).iter().fold((vertex, -HUGE), |best, &other| {
        let slope = slope(vertices[usize::from(other)] - from, toward);
        if slope > best.1 { (other, slope) } else { best }
    });
    flattest.0
}

/// The flattest straight edge at the farthest point of the core along `toward`.
pub fn edge_of(shape: Convex, toward: Vec3, vertex: u16) -> Segment {
    match shape {
        Convex::Sphere { .. } => Segment::around(Vec3::ZERO, Vec3::ZERO),
        Convex::Capsule { half_height, .. } => Segment::around(Vec3::ZERO, Vec3::Y * half_height),
        Convex::Cylinder { radius, half_height } => Segment::around(radial(toward) * radius, Vec3::Y * half_height),
        Convex::Cuboid { half_extents } => {
            let (_, axis) = facing_side(Vec3::ZERO, toward.abs());
            let reach = |index: usize| {
                signed([Vec3::X, Vec3::Y, Vec3::Z][index % 3], toward[index % 3]) * half_extents[index % 3]
            };
            Segment::around(reach(axis + 1) + reach(axis + 2), reach(axis))
        }
        Convex::Hull(hull) => {
            let other = flattest_neighbour(hull, toward, vertex);
            Segment::between(hull.vertices()[usize::from(vertex)], hull.vertices()[usize::from(other)])
        }
        Convex::Triangle(triangle) => {
            let [mut top, mut left, mut right] = triangle.corners;
            if toward.dot(left - top) > ZERO {
                (top, left) = (left, top);
            }
            if toward.dot(right - top) > ZERO {
                (top, right) = (right, top);
            }
            Segment::between(top, if slope(left - top, toward) > slope(right - top, toward) { left } else { right })
        }
    }
}

//! The core of a shape, as its support function.

use super::frame::{Frame, unit};
use super::math::{Real, Vec3, ZERO, largest, tolerance};
use super::round::{facing_side, signed};
use super::shape::{Convex, Hull};

/// A shape without its rounding. Each vertex has a number, by which the cache remembers it.
#[derive(Clone, Copy)]
pub enum Solid<'a> {
    /// A box, or a segment or point where it has no width. Bit `i` of a vertex is set at the high end of axis `i`.
    Block {
        low: Vec3,
        high: Vec3,
    },
    /// The number of a point tells only which rim it is on.
    Cylinder {
        radius: Real,
        half_height: Real,
    },
    Hull(&'a Hull),
    Flat {
        corners: &'a [Vec3],
        normal: Vec3,
    },
}

/// The unit direction away from the Y axis. A vector along that axis gives X.
#[inline]
pub fn radial(v: Vec3) -> Vec3 {
    unit(Vec3::new(v.x, ZERO, v.z)).unwrap_or(Vec3::X)
}

/// A point inside the core of a shape, and a distance from it that the core does not pass.
#[inline]
pub fn ball(shape: Convex) -> (Vec3, Real) {
    match shape {
        Convex::Sphere { .. } => (Vec3::ZERO, ZERO),
        Convex::Capsule { half_height, .. } => (Vec3::ZERO, half_height),
        Convex::Cylinder { radius, half_height } => (Vec3::ZERO, radius + half_height),
        Convex::Cuboid { half_extents } => (Vec3::ZERO, half_extents.length()),
        Convex::Hull(hull) => hull.ball(),
        Convex::Triangle(triangle) => {
            let [a, b, c] = triangle.corners;
            (a, (b - a).abs().max((c - a).abs()).length())
        }
    }
}

/// A point inside a shape that stands in `frame`.
#[inline]
pub fn center(shape: Convex, frame: &Frame) -> Vec3 {
    if let Convex::Hull(hull) = shape { frame.transform(hull.ball().0) } else { frame.position }
}

impl<'a> Solid<'a> {
    #[inline]
    pub fn new(shape: Convex<'a>) -> Self {
        let block = |half: Vec3| Self::Block { low: -half, high: half };
        match shape {
            Convex::Sphere { .. } => block(Vec3::ZERO),
            Convex::Capsule { half_height, .. } => block(Vec3::new(ZERO, half_height, ZERO)),
            Convex::Cuboid { half_extents } => block(half_extents),
            Convex::Cylinder { radius, half_height } => Self::Cylinder { radius, half_height },
            Convex::Hull(hull) => Self::Hull(hull),
            Convex::Triangle(triangle) => Self::Flat { corners: &triangle.corners, normal: triangle.normal },
        }
    }

    #[inline]
    pub fn is_curved(&self) -> bool {
        matches!(self, Self::Cylinder { .. })
    }

    /// The farthest point along `toward`, and its number. `hint` is a number that may be near.
    #[inline(always)]
    pub fn support(&self, toward: Vec3, hint: u16) -> (Vec3, u16) {
        match *self {
            Self::Block { low, high } => {
                let id = u16::from(toward.x > ZERO) | u16::from(toward.y > ZERO) << 1 | u16::from(toward.z > ZERO) << 2;
                (block_corner(low, high, id), id)
            }
            Self::Cylinder { radius, half_height } => {
                (radial(toward) * radius + signed(Vec3::Y, toward.y) * half_height, u16::from(toward.y >= ZERO))
            }
            Self::Hull(hull) => {
                let vertex = hull.support(toward, usize::from(hint).min(hull.vertices().len() - 1));
                (hull.vertices()[vertex], vertex as u16)
            }
            Self::Flat { corners, .. } => {
                let mut best = (0, ZERO);
                for (index, &corner) in corners.iter().enumerate().skip(1) {
                    let height = toward.dot(corner - corners[0]);
                    best = if height > best.1 { (index, height) } else { best };
                }
                (corners[best.0], best.0 as u16)
            }
        }
    }

    /// The vertex with this number, or some other point of the solid if there is none.
    #[inline]
    pub fn vertex(&self, id: u16) -> Vec3 {
        let pick = |points: &[Vec3]| points[usize::from(id).min(points.len() - 1)];
        match *self {
            Self::Block { low, high } => block_corner(low, high, id),
            Self::Cylinder { .. } => Vec3::ZERO,
            Self::Hull(hull) => pick(hull.vertices()),
            Self::Flat { corners, .. } => pick(corners),
        }
    }

    /// The normal of a face at the vertex `id`, if it differs from `normal` by no more than rounding.
    #[inline]
    pub fn face_normal(&self, normal: Vec3, id: u16) -> Option<Vec3> {
        let is_same = |face: &Vec3| largest(*face - normal) <= tolerance::SAME_NORMAL;
        match *self {
            Self::Block { .. } => Some(facing_side(normal, Vec3::ZERO).0).filter(is_same),
            Self::Cylinder { .. } => Some(signed(Vec3::Y, normal.y)).filter(is_same),
            Self::Flat { normal: front, .. } => Some(signed(front, front.dot(normal))).filter(is_same),
            Self::Hull(hull) => {
                let faces = hull.faces_at(usize::from(id).min(hull.vertices().len() - 1));
                faces.iter().map(|&face| hull.planes()[usize::from(face)].normal).find(is_same)
            }
        }
    }
}

#[inline(always)]
fn block_corner(low: Vec3, high: Vec3, id: u16) -> Vec3 {
    let end = |bit: u16, low: Real, high: Real| [low, high][usize::from(id >> bit & 1)];
    Vec3::new(end(0, low.x, high.x), end(1, low.y, high.y), end(2, low.z, high.z))
}

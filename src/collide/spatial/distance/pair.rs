//! Two cores made ready for a search: their Minkowski difference A - B, in coordinates close to the contact.
//!
//! The larger shape, if it is a box or a triangle, is cropped to the part that the smaller can touch. The search then
//! rounds at the scale of the smaller shape, even against a floor that is 800 m across.

use super::frame::{Frame, rescaled};
use super::math::{HALF, RELATIVE_ROUNDING, Real, Vec3, ZERO, largest, min, real, tangents, tolerance};
use super::polygon::Polygon;
use super::shape::{Convex, Triangle};
use super::solid::{Solid, ball};
use super::triangle;

/// The smaller shape needs its own reach, as much again for the way out of an overlap, and a little to spare.
const CROP_REACHES: Real = real(2.25);
const THIRD: Real = real(1.0 / 3.0);

/// A square that three lines cut has at most seven corners.
pub type Outline = Polygon<7>;

/// A point of A - B. Its parts are kept apart, because differences within one shape are exact.
#[derive(Clone, Copy)]
pub struct Vertex {
    /// The point of A, along the axes of B, from A's anchor.
    pub a: Vec3,
    /// The point of B, from B's anchor.
    pub b: Vec3,
    pub ids: [u16; 2],
}

impl Vertex {
    /// Where it is, when the anchor of A lies at `offset` from that of B.
    #[inline]
    pub fn at(&self, offset: Vec3) -> Vec3 {
        (offset - self.b) + self.a
    }

    /// The edge from here to `other`.
    #[inline]
    pub fn to(&self, other: &Self) -> Vec3 {
        (other.a - self.a) - (other.b - self.b)
    }
}

#[derive(Clone, Copy)]
pub struct Pair<'a> {
    pub a: Solid<'a>,
    pub b: Solid<'a>,
    pub frame: &'a Frame,
    /// The origin of `b`, in the frame of B.
    pub anchor: Vec3,
    /// The origin of `a`, from that of `b`.
    pub offset: Vec3,
    /// A point inside each core.
    pub centers: Vertex,
    /// The reach of the smaller shape.
    pub size: Real,
    pub b_is_smaller: bool,
    /// The rounding error of a point of A - B.
    pub noise: Real,
}

impl<'a> Pair<'a> {
    /// `outline` is room for the corners of a triangle.
    #[inline]
    pub fn new(a: Convex<'a>, b: Convex<'a>, frame: &'a Frame, outline: &'a mut Option<Outline>) -> Self {
        let ((center_a, mut reach_a), (mut center_b, mut reach_b)) = (ball(a), ball(b));
        let (size_a, size_b) = (reach_a + a.radius(), reach_b + b.radius());
        let (mut solid_a, mut solid_b) = (Solid::new(a), Solid::new(b));
        let (mut anchor, mut shift) = (Vec3::ZERO, Vec3::ZERO);
        let mut arm = frame.rotate(center_a);
        match (a, b) {
            (_, Convex::Cuboid { half_extents }) if size_b > size_a * tolerance::CROP_RATIO => {
                (solid_b, anchor, center_b, reach_b) = crop_box(half_extents, frame.position + arm, size_a);
            }
            (_, Convex::Triangle(triangle)) => {
                let corners = outline.insert(Outline::EMPTY);
                if size_b > size_a * tolerance::CROP_RATIO {
                    reach_b = size_a * CROP_REACHES;
                    anchor = crop_triangle(triangle, frame.position + arm, reach_b, corners);
                }
                if corners.corners().is_empty() {
                    anchor = triangle.corners[0];
                    triangle.corners.iter().for_each(|&corner| corners.push(corner - anchor));
                }
                let corners = corners.corners();
                center_b = (corners[0] + corners[corners.len() / 2] + corners[corners.len() - 1]) * THIRD;
                solid_b = Solid::Flat { corners, normal: triangle.normal };
            }
            _ => {}
        }
        if let Convex::Cuboid { half_extents } = a
            && size_a > size_b * tolerance::CROP_RATIO
        {
            let near = frame.unrotate(anchor + center_b - frame.position);
            (solid_a, shift, arm, reach_a) = crop_box(half_extents, near, size_b + reach_b);
            (shift, arm) = (frame.rotate(shift), frame.rotate(arm));
        }
        let offset = (frame.position - anchor) + shift;
        let extent = reach_a + reach_b + largest(offset) + largest(center_b);
        Self {
            a: solid_a,
            b: solid_b,
            frame,
            anchor,
            offset,
            centers: Vertex { a: arm, b: center_b, ids: [0; 2] },
            size: min(size_a, size_b),
            b_is_smaller: size_b < size_a,
            noise: extent * RELATIVE_ROUNDING + tolerance::ROUNDING_FLOOR,
        }
    }

    #[inline]
    pub fn is_curved(&self) -> bool {
        self.a.is_curved() || self.b.is_curved()
    }

    /// The point of A - B that is lowest along `normal`.
    #[inline]
    pub fn support(&self, normal: Vec3, hints: [u16; 2]) -> Vertex {
        let (a, id_a) = self.a.support(-self.frame.unrotate(normal), hints[0]);
        let (b, id_b) = self.b.support(normal, hints[1]);
        Vertex { a: self.frame.rotate(a), b, ids: [id_a, id_b] }
    }

    #[inline]
    pub fn vertex(&self, ids: [u16; 2]) -> Vertex {
        Vertex { a: self.frame.rotate(self.a.vertex(ids[0])), b: self.b.vertex(ids[1]), ids }
    }
}

/// The part of a box that a shape of this `reach` about `near` can touch. Gives the part, its anchor in the box,
/// and its centre and reach from there.
fn crop_box(half_extents: Vec3, near: Vec3, reach: Real) -> (Solid<'static>, Vec3, Vec3, Real) {
    let anchor = near.max(-half_extents).min(half_extents);
    let inside = half_extents - anchor.abs();
    let room = Vec3::splat(reach * CROP_REACHES + min(inside.x, min(inside.y, inside.z)));
    let (low, high) = ((-half_extents - anchor).max(-room), (half_extents - anchor).min(room));
    (Solid::Block { low, high }, anchor, (low + high) * HALF, room.x)
}

/// Puts in `outline` the part of a triangle within `room` of its nearest point to `near`, and gives that point as
/// its anchor.
fn crop_triangle(triangle: &Triangle, near: Vec3, room: Real, outline: &mut Outline) -> Vec3 {
    let anchor = near - triangle::offset_to(triangle, near);
    let middle = triangle.normal * triangle.normal.dot(triangle.corners[0] - anchor);
    let (u, v) = tangents(triangle.normal);
    for corner in [u + v, v - u, -u - v, u - v] {
        outline.push(middle + corner * room);
    }
    for index in 0..3 {
        let start = triangle.corners[index];
        let outward = rescaled(triangle.corners[(index + 1) % 3] - start).cross(triangle.normal);
        let level = outward.dot(anchor - start);
        outline.clip(ZERO, |corner| level + outward.dot(corner));
    }
    anchor
}

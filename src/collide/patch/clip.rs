//! The overlap of two features as seen along the normal, with the gap at each of its corners.

use super::distance::{Frame, Polygon, Segment, Separation, ball, rescaled, unit};
use super::feature::{Facet, edge_of};
use super::math::{HUGE, ONE, RELATIVE_ROUNDING, Real, TWO, Vec3, ZERO, largest, max, tolerance};
use super::reduce::reduce;
use super::shape::Convex;
use super::{Patch, PatchPoint, least_gap};

/// Room for the overlap of two faces of four corners, which is all that most pairs need.
const FEW: usize = 8;
/// Room for that of any two.
const MANY: usize = 48;
/// The face that is clipped is thinned to this many corners. The one that clips may have any number.
const MOST_CORNERS: usize = 16;

/// Two shapes and the normal between them.
#[derive(Clone, Copy)]
pub struct Meeting<'a> {
    pub a: Convex<'a>,
    pub b: Convex<'a>,
    pub frame: &'a Frame,
    pub normal: Vec3,
    /// For a hull, its vertex that lies farthest towards the other shape.
    pub vertices: [u16; 2],
    pub margin: Real,
}

/// The points within the margin.
struct Candidates<const N: usize> {
    points: [PatchPoint; N],
    count: usize,
}

impl<const N: usize> Candidates<N> {
    const EMPTY: Self = Self { points: [PatchPoint::UNUSED; N], count: 0 };

    #[inline]
    fn points(&self) -> &[PatchPoint] {
        &self.points[..self.count]
    }

    /// When it is full, the last point gives way.
    #[inline]
    fn push(&mut self, point: PatchPoint) {
        self.count = N.min(self.count + 1);
        self.points[self.count - 1] = point;
    }
}

impl Meeting<'_> {
    /// The patch that holds the closest point.
    #[inline]
    pub fn patch_around(&self, nearest: &Separation) -> Patch {
        let is_ball = matches!(self.a, Convex::Sphere { .. }) || matches!(self.b, Convex::Sphere { .. });
        let patch = if is_ball { None } else { self.patch(Some(nearest)) };
        patch.unwrap_or_else(|| Patch::single(nearest))
    }

    /// The patch where the features overlap, with `nearest` added unless it has a point as deep.
    pub fn patch(&self, nearest: Option<&Separation>) -> Option<Patch> {
        let toward_b = -self.frame.unrotate(self.normal);
        let facets = [Facet::of(self.a, toward_b, self.vertices[0]), Facet::of(self.b, self.normal, self.vertices[1])];
        let corners = |facet: &Option<Facet>| facet.as_ref().map_or(2, |facet| facet.count);
        if corners(&facets[0]) + corners(&facets[1]) <= FEW {
            self.gather::<FEW>(&facets, toward_b, nearest)
        } else {
            self.gather::<MANY>(&facets, toward_b, nearest)
        }
    }

    fn gather<const N: usize>(
        &self,
        [facet_a, facet_b]: &[Option<Facet>; 2],
        toward_b: Vec3,
        nearest: Option<&Separation>,
    ) -> Option<Patch> {
        let mut found = Candidates::<N>::EMPTY;
        let floor = nearest.map_or(-HUGE, |nearest| nearest.gap);
        let (radius_a, radii) = (self.a.radius(), self.a.radius() + self.b.radius());
        let keep = |found: &mut Candidates<N>, core: Vec3, core_gap: Real| {
            if core_gap - radii <= self.margin {
                found.push(PatchPoint { point: core - self.normal * radius_a, gap: max(core_gap - radii, floor) });
            }
        };
        let edge_a = || edge_of(self.a, toward_b, self.vertices[0]);
        let edge_b = || edge_of(self.b, self.normal, self.vertices[1]);
        // The smaller face is the one that is clipped, so that the points are rounded at its scale.
        let a_clips = |_: &&Facet| facet_b.is_none() || (nearest.is_some() && ball(self.a).1 > ball(self.b).1 * TWO);
        if let Some(window) = facet_a.as_ref().filter(a_clips) {
            let subject = outline::<N>(facet_b.as_ref(), edge_b, &self.frame.inverse());
            clip(subject, window, toward_b, ZERO, |point, gap| {
                keep(&mut found, self.frame.transform(point - toward_b * gap), gap);
            });
        } else if let Some(window) = facet_b {
            let subject = outline::<N>(facet_a.as_ref(), edge_a, self.frame);
            clip(subject, window, self.normal, radius_a, |point, gap| keep(&mut found, point, gap));
        }
        if let Some(nearest) = nearest {
            let is_level = |facet: &Option<Facet>, toward| facet.as_ref().is_some_and(|facet| facet.is_level(toward));
            if found.count < 2 && !is_level(facet_a, toward_b) && !is_level(facet_b, self.normal) {
                self.along_edges(&edge_a(), &edge_b(), |point, gap| keep(&mut found, point, gap));
            }
            if least_gap(found.points()) > nearest.gap + tolerance::DISTANCE {
                found.push(PatchPoint { point: nearest.point, gap: nearest.gap });
            }
        }
        (found.count > 0).then(|| reduce(self.normal, found.points()))
    }

    /// The ends of the stretch over which two edges run side by side, if they do.
    fn along_edges(&self, a: &Segment, b: &Segment, mut each: impl FnMut(Vec3, Real)) {
        let a = Segment { start: self.frame.transform(a.start), span: self.frame.rotate(a.span) };
        let flat = |span: Vec3| unit(span - self.normal * self.normal.dot(span));
        let (Some(along), Some(along_b)) = (flat(a.span), flat(b.span)) else { return };
        if along.cross(along_b).dot(self.normal).abs() > tolerance::PARALLEL_EDGES {
            return;
        }
        let mut stretch = Polygon::<2>::EMPTY;
        stretch.push(a.start);
        stretch.push(a.at(ONE));
        stretch.clip(ZERO, |point| along_b.dot(b.start - point));
        stretch.clip(ZERO, |point| along_b.dot(point - b.at(ONE)));
        let run = along_b.dot(b.span);
        if run < tolerance::SAME_POINT {
            return;
        }
        for &point in stretch.corners() {
            let offset = point - b.at(along_b.dot(point - b.start) / run);
            let gap = self.normal.dot(offset);
            if largest(offset - self.normal * gap) <= tolerance::PARALLEL_EDGES * run {
                each(point, gap);
            }
        }
    }
}

/// The corners of a face, or else the ends of an edge, taken out of `frame`.
#[inline]
fn outline<const N: usize>(facet: Option<&Facet>, edge: impl Fn() -> Segment, frame: &Frame) -> Polygon<N> {
    let mut polygon = Polygon::EMPTY;
    if let Some(facet) = facet {
        let count = facet.count.min(MOST_CORNERS);
        for index in 0..count {
            let index = if facet.count > MOST_CORNERS { index * facet.count / MOST_CORNERS } else { index };
            polygon.push(frame.transform(facet.corner(index)));
        }
    } else {
        let edge = edge();
        polygon.push(frame.transform(edge.start));
        polygon.push(frame.transform(edge.at(ONE)));
    }
    polygon
}

/// Gives each corner of the part of `subject` that lies over `window` along `up`, and its height. The subject is the
/// core of a shape with this `radius`.
#[inline]
fn clip<const N: usize>(
    mut subject: Polygon<N>,
    window: &Facet,
    up: Vec3,
    radius: Real,
    mut each: impl FnMut(Vec3, Real),
) {
    let last = window.corner(window.count - 1);
    // A ball over a crease that is too slight to count as an edge lies over neither of its faces.
    let slack = tolerance::CLIP + (radius * tolerance::FLAT_SEAM + largest(last) * RELATIVE_ROUNDING) * TWO;
    let mut from = last;
    for index in 0..window.count {
        let to = window.corner(index);
        let outward = rescaled(to - from).cross(up);
        subject.clip(slack * largest(outward), |point| outward.dot(point - from));
        from = to;
    }
    let stretch = ONE / window.normal.dot(up);
    for &point in subject.corners() {
        each(point, window.normal.dot(point - last) * stretch);
    }
}

//! The overlap of two features as seen along the normal, with the gap at each of its corners.

use super::Separation;
use super::distance::{Frame, Polygon, Segment, ball, rescaled};
use super::feature::{Edge, Facet};
use super::math::{
    HUGE, ONE, RELATIVE_ROUNDING, Real, TWO, Vec3, ZERO, capped_ratio, direction, largest, max, min, tolerance,
};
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
struct Candidates<'a, const N: usize> {
    meeting: &'a Meeting<'a>,
    nearest: Option<&'a Separation>,
    radii: Real,
    points: [PatchPoint; N],
    count: usize,
}

impl<'a, const N: usize> Candidates<'a, N> {
    #[inline]
    fn new(meeting: &'a Meeting, nearest: Option<&'a Separation>) -> Self {
        Self {
            meeting,
            nearest,
            radii: meeting.a.radius() + meeting.b.radius(),
            points: [PatchPoint::UNUSED; N],
            count: 0,
        }
    }

    /// Takes a point of A's core and its height over B's core.
    #[inline]
    fn offer(&mut self, core: Vec3, core_gap: Real) {
        let gap = max(core_gap - self.radii, self.nearest.map_or(-HUGE, |nearest| nearest.gap));
        self.points[self.count] = PatchPoint { point: core - self.meeting.normal * self.meeting.a.radius(), gap };
        self.count += usize::from(gap <= self.meeting.margin);
    }

    /// The patch, with the closest point added unless another is as deep.
    #[inline]
    fn finish(&mut self) -> Option<Patch> {
        if let Some(nearest) = self.nearest
            && least_gap(&self.points[..self.count]) > nearest.gap + tolerance::DISTANCE
        {
            self.count = N.min(self.count + 1);
            self.points[self.count - 1] = PatchPoint { point: nearest.point, gap: nearest.gap };
        }
        (self.count > 0).then(|| reduce(self.meeting.normal, &self.points[..self.count]))
    }
}

/// What the two shapes show each other, each in its own frame.
struct Features<'a> {
    facets: [Option<Facet<'a>>; 2],
    /// The direction from A towards B, in the frame of A.
    toward_b: Vec3,
}

impl Meeting<'_> {
    /// The patch that holds the closest point.
    #[inline]
    pub fn patch_around(&self, nearest: &Separation) -> Patch {
        let is_ball = matches!(self.a, Convex::Sphere { .. }) || matches!(self.b, Convex::Sphere { .. });
        let patch = if is_ball { None } else { self.spread(nearest) };
        patch.unwrap_or_else(|| Patch::single(nearest))
    }

    /// The patch where the features overlap along the normal, if they do within the margin.
    #[inline]
    pub fn overlap(&self) -> Option<Patch> {
        let toward_b = -self.frame.unrotate(self.normal);
        let facet_a = Facet::of(self.a, toward_b, || self.edge_a(toward_b));
        self.clipped(&Features { facets: [facet_a, Facet::of(self.b, self.normal, || self.edge_b())], toward_b }, None)
    }

    #[inline]
    fn edge_a(&self, toward_b: Vec3) -> Edge {
        Edge::of(self.a, toward_b, self.vertices[0])
    }

    #[inline]
    fn edge_b(&self) -> Edge {
        Edge::of(self.b, self.normal, self.vertices[1])
    }

    /// The patch around the closest point, or `None` if the surfaces part so steeply that the point is all of it.
    fn spread(&self, nearest: &Separation) -> Option<Patch> {
        let size = min(ball(self.a).1 + self.a.radius(), ball(self.b).1 + self.b.radius());
        let slope =
            capped_ratio(self.margin - nearest.gap, size * tolerance::POINT_CONTACT, ONE) + tolerance::PARALLEL_EDGES;
        let steep = slope * slope;
        let toward_b = -self.frame.unrotate(self.normal);
        let edge_a = Some(self.edge_a(toward_b)).filter(|edge| edge.steepness <= steep)?;
        let edge_b = Some(self.edge_b()).filter(|edge| edge.steepness <= steep)?;
        let facets = [Facet::of(self.a, toward_b, || edge_a), Facet::of(self.b, self.normal, || edge_b)];
        let steepness = |facet: &Option<Facet>, toward| facet.as_ref().map_or(ONE, |facet| facet.steepness(toward));
        let flattest = min(steepness(&facets[0], toward_b), steepness(&facets[1], self.normal));
        let edges = [edge_a.segment.moved(self.frame), edge_b.segment];
        let (along_a, along_b) = (rescaled(edges[0].span), rescaled(edges[1].span));
        let (crossing, squares) =
            (along_a.cross(along_b).dot(self.normal), along_a.length_squared() * along_b.length_squared());
        let is_cap = |shape: Convex, facet: &Option<Facet>| matches!(shape, Convex::Cylinder { .. }) && facet.is_some();
        let has_cap = is_cap(self.a, &facets[0]) || is_cap(self.b, &facets[1]);
        if !has_cap && crossing * crossing * flattest > steep * squares {
            return None;
        }
        let parallel = tolerance::PARALLEL_EDGES * tolerance::PARALLEL_EDGES;
        let is_side_by_side = crossing * crossing <= parallel * squares && flattest > parallel;
        let beside = if is_side_by_side { self.along_edges(&edges, nearest) } else { None };
        beside.or_else(|| self.clipped(&Features { facets, toward_b }, Some(nearest)))
    }

    #[inline]
    fn clipped(&self, features: &Features, nearest: Option<&Separation>) -> Option<Patch> {
        let corners = |side: usize| features.facets[side].as_ref().map_or(2, |facet| facet.count);
        if corners(0) + corners(1) <= FEW {
            self.gather::<FEW>(features, nearest)
        } else {
            self.gather::<MANY>(features, nearest)
        }
    }

    fn gather<const N: usize>(&self, features: &Features, nearest: Option<&Separation>) -> Option<Patch> {
        let Features { facets: [ref facet_a, ref facet_b], toward_b } = *features;
        let mut found = Candidates::<N>::new(self, nearest);
        // The smaller face is the one that is clipped, so that the points are rounded at its scale.
        let a_clips = |_: &&Facet| facet_b.is_none() || (nearest.is_some() && ball(self.a).1 > ball(self.b).1 * TWO);
        if let Some(window) = facet_a.as_ref().filter(a_clips) {
            let subject = outline::<N>(facet_b.as_ref(), || self.edge_b(), &self.frame.inverse());
            clip(subject, window, toward_b, ZERO, |point, gap| {
                found.offer(self.frame.transform(point - toward_b * gap), gap)
            });
        } else if let Some(window) = facet_b {
            let subject = outline::<N>(facet_a.as_ref(), || self.edge_a(toward_b), self.frame);
            clip(subject, window, self.normal, self.a.radius(), |point, gap| found.offer(point, gap));
        }
        found.finish()
    }

    /// The patch of two edges that run side by side: the ends of the stretch that they share.
    fn along_edges(&self, [a, b]: &[Segment; 2], nearest: &Separation) -> Option<Patch> {
        let (along, run) = direction(b.span - self.normal * self.normal.dot(b.span))?;
        let mut stretch = Polygon::<2>::EMPTY;
        stretch.push(a.start);
        stretch.push(a.at(ONE));
        stretch.clip(ZERO, |point| along.dot(b.start - point));
        stretch.clip(ZERO, |point| along.dot(point - b.at(ONE)));
        let mut found = Candidates::<3>::new(self, Some(nearest));
        for &point in stretch.corners() {
            let offset = point - b.at(along.dot(point - b.start) / run);
            let gap = self.normal.dot(offset);
            if largest(offset - self.normal * gap) <= tolerance::PARALLEL_EDGES * run {
                found.offer(point, gap);
            }
        }
        found.finish().filter(|patch| patch.count > 1)
    }
}

/// The corners of a face, or else the ends of an edge, taken out of `frame`.
#[inline]
fn outline<const N: usize>(facet: Option<&Facet>, edge: impl Fn() -> Edge, frame: &Frame) -> Polygon<N> {
    let mut polygon = Polygon::EMPTY;
    if let Some(facet) = facet {
        for index in 0..facet.count.min(MOST_CORNERS) {
            let index = if facet.count > MOST_CORNERS { index * facet.count / MOST_CORNERS } else { index };
            polygon.push(frame.transform(facet.corner(index)));
        }
    } else {
        let edge = edge().segment.moved(frame);
        polygon.push(edge.start);
        polygon.push(edge.at(ONE));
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

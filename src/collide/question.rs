//! What a query asks of each convex piece: where a ray or a moving shape meets it, or how far a still one is from it.

use super::cast::{Course, Landing};
use super::dimension::{Sight, core_bounds, middle, support};
use super::math::{Beam, DIMENSIONS, Guide, HUGE, Halo, LengthScale, METRES, Pose, Real, Vector, ZERO, tolerance};
use super::ray::{Chord, Crossing, Line};
use super::shape::{Convex, Facet, OneWay, Plane};
use super::{Separation, SeparationCache, separation_within};

/// One answer from one piece.
#[derive(Clone, Copy)]
pub struct Finding {
    pub distance: Real,
    /// On the piece.
    pub point: Vector,
    /// From the piece towards the query.
    pub normal: Vector,
    pub started_inside: bool,
    pub is_back_face: bool,
    /// Between the query and the piece, where the query stops.
    pub gap: Real,
}

impl Finding {
    /// What a one-way shape does not stop is a back face.
    #[inline]
    fn judged(self, rule: &OneWay, back_faces: bool, unit: LengthScale) -> Option<Self> {
        if rule.stops(self.normal, self.gap, unit) {
            Some(self)
        } else {
            back_faces.then_some(Self { is_back_face: true, ..self })
        }
    }
}

/// Each method gives `each` the findings that are within `limit`. They do not otherwise depend on it.
pub trait Question {
    /// The same question, put in another frame.
    fn seen_from(&self, frame: &Pose) -> Self;

    /// Leads to all that could answer within `limit`, in boxes that may be out by `slack`.
    fn guide(&self, limit: Real, slack: Real) -> impl Guide;

    /// A quick test that is true of the corners of any facet that could answer.
    #[inline]
    fn sieve(&self) -> impl Fn([Vector; DIMENSIONS]) -> bool {
        |_| true
    }

    fn ask_solid(&self, solid: Convex<'_>, limit: Real, each: impl FnMut(Finding));

    fn ask_facet(&self, facet: &Facet, one_sided: bool, limit: Real, each: impl FnMut(Finding));

    /// Of all that lies below a Y of zero.
    fn ask_half_space(&self, limit: Real, each: impl FnMut(Finding));

    /// What becomes of a finding on a one-way shape.
    fn judge(&self, found: Finding, rule: &OneWay) -> Option<Finding>;
}

pub struct RayQuestion {
    pub line: Line,
    pub back_faces: bool,
    pub from_inside: bool,
}

impl RayQuestion {
    #[inline]
    fn finding(&self, Crossing { distance, normal }: Crossing, is_back_face: bool) -> Finding {
        let normal = if is_back_face { -normal } else { normal };
        Finding { distance, point: self.line.at(distance), normal, started_inside: false, is_back_face, gap: ZERO }
    }

    #[inline]
    fn report(&self, chord: Option<Chord>, limit: Real, mut each: impl FnMut(Finding)) {
        let Some(Chord { entry, exit }) = chord.filter(|chord| chord.exit.distance >= ZERO) else { return };
        let started_inside = entry.distance < ZERO;
        if !started_inside && entry.distance <= limit {
            each(self.finding(entry, false));
        } else if started_inside && self.from_inside {
            let at_once = Crossing { distance: ZERO, normal: -self.line.direction };
            each(Finding { started_inside, gap: -HUGE, ..self.finding(at_once, false) });
        }
        if self.back_faces && exit.distance <= limit {
            each(Finding { started_inside, ..self.finding(exit, true) });
        }
    }
}

impl Question for RayQuestion {
    #[inline]
    fn seen_from(&self, frame: &Pose) -> Self {
        Self { line: self.line.seen_from(frame), ..*self }
    }

    #[inline]
    fn guide(&self, limit: Real, slack: Real) -> impl Guide {
        Beam::new(self.line.origin, Vector::splat(slack), self.line.direction, limit)
    }

    #[inline]
    fn sieve(&self) -> impl Fn([Vector; DIMENSIONS]) -> bool {
        let sight = Sight::new(&self.line);
        move |corners| sight.crossing(corners).is_some()
    }

    #[inline]
    fn ask_solid(&self, solid: Convex<'_>, limit: Real, each: impl FnMut(Finding)) {
        self.report(self.line.chord(solid), limit, each);
    }

    #[inline]
    fn ask_facet(&self, facet: &Facet, one_sided: bool, limit: Real, mut each: impl FnMut(Finding)) {
        let is_back_face = facet.normal.dot(self.line.direction) > ZERO;
        if (!(is_back_face && one_sided) || self.back_faces)
            && let Some(distance) = Sight::new(&self.line).crossing(facet.corners)
            && (ZERO..=limit).contains(&distance)
        {
            each(self.finding(Crossing { distance, normal: facet.normal }, is_back_face));
        }
    }

    fn ask_half_space(&self, limit: Real, each: impl FnMut(Finding)) {
        self.report(self.line.chord_behind(&[Plane { normal: Vector::Y, offset: ZERO }]), limit, each);
    }

    fn judge(&self, found: Finding, rule: &OneWay) -> Option<Finding> {
        // A ray is on the surface or wholly inside, so the unit does not matter.
        found.judged(rule, self.back_faces, METRES)
    }
}

/// A convex shape that moves along a line.
pub struct SweepQuestion<'a> {
    pub convex: Convex<'a>,
    pub course: Course,
    pub back_faces: bool,
}

impl Question for SweepQuestion<'_> {
    #[inline]
    fn seen_from(&self, frame: &Pose) -> Self {
        let Course { start, direction, .. } = self.course;
        let (start, direction) = (start.relative_to(frame), frame.rotation.conjugate() * direction);
        Self { course: Course { start, direction, ..self.course }, ..*self }
    }

    #[inline]
    fn guide(&self, limit: Real, slack: Real) -> impl Guide {
        let (center, half) = extent(self.convex, &self.course.start);
        Beam::new(center, half + Vector::splat(slack + self.course.skin), self.course.direction, limit)
    }

    fn ask_solid(&self, solid: Convex<'_>, limit: Real, each: impl FnMut(Finding)) {
        self.course.landing(self.convex, solid, limit).map(Finding::from).into_iter().for_each(each);
    }

    fn ask_facet(&self, facet: &Facet, one_sided: bool, limit: Real, mut each: impl FnMut(Finding)) {
        let is_back_face = is_behind(self.convex, &self.course.start, facet);
        if !(is_back_face && one_sided) || self.back_faces {
            self.ask_solid(Convex::of_facet(facet), limit, |found| each(Finding { is_back_face, ..found }));
        }
    }

    fn ask_half_space(&self, limit: Real, each: impl FnMut(Finding)) {
        let landing = self.course.landing_on(limit, |pose| over_half_space(self.convex, pose));
        landing.map(Finding::from).into_iter().for_each(each);
    }

    fn judge(&self, found: Finding, rule: &OneWay) -> Option<Finding> {
        found.judged(rule, self.back_faces, self.course.unit)
    }
}

/// A convex shape that stays where it is.
pub struct ShapeQuestion<'a> {
    pub convex: Convex<'a>,
    pub pose: Pose,
    pub back_faces: bool,
    pub unit: LengthScale,
}

impl Question for ShapeQuestion<'_> {
    #[inline]
    fn seen_from(&self, frame: &Pose) -> Self {
        Self { pose: self.pose.relative_to(frame), ..*self }
    }

    #[inline]
    fn guide(&self, _limit: Real, slack: Real) -> impl Guide {
        let (center, half) = extent(self.convex, &self.pose);
        Halo::new(center, half + Vector::splat(slack))
    }

    fn ask_solid(&self, solid: Convex<'_>, limit: Real, each: impl FnMut(Finding)) {
        // The margin keeps a search that stops early from deciding a tie.
        let (reach, cache) = (limit + tolerance::QUERY_MARGIN * self.unit, &mut SeparationCache::default());
        let nearest = separation_within(self.convex, solid, &self.pose, reach, cache);
        nearest.filter(|nearest| nearest.gap <= limit).map(Finding::from).into_iter().for_each(each);
    }

    fn ask_facet(&self, facet: &Facet, one_sided: bool, limit: Real, mut each: impl FnMut(Finding)) {
        let is_back_face = is_behind(self.convex, &self.pose, facet);
        if !(is_back_face && one_sided) || self.back_faces {
            self.ask_solid(Convex::of_facet(facet), limit, |found| each(Finding { is_back_face, ..found }));
        }
    }

    fn ask_half_space(&self, limit: Real, mut each: impl FnMut(Finding)) {
        let nearest = over_half_space(self.convex, &self.pose);
        if nearest.gap <= limit {
            each(nearest.into());
        }
    }

    fn judge(&self, found: Finding, rule: &OneWay) -> Option<Finding> {
        found.judged(rule, self.back_faces, self.unit)
    }
}

impl From<Separation> for Finding {
    #[inline]
    fn from(Separation { gap, normal, point }: Separation) -> Self {
        Self { distance: gap, point: point - normal * gap, normal, started_inside: false, is_back_face: false, gap }
    }
}

impl From<Landing> for Finding {
    #[inline]
    fn from(Landing { distance, nearest, started_inside }: Landing) -> Self {
        Self { distance, started_inside, ..nearest.into() }
    }
}

/// Whether the middle of a shape is behind a facet's plane.
#[inline]
fn is_behind(convex: Convex<'_>, pose: &Pose, facet: &Facet) -> bool {
    facet.normal.dot(middle(convex, pose) - facet.corners[0]) < ZERO
}

/// The centre and half extents of a box around a shape at `pose`.
#[inline]
fn extent(convex: Convex<'_>, pose: &Pose) -> (Vector, Vector) {
    let turned = core_bounds(convex).transformed(&Pose { position: Vector::ZERO, ..*pose });
    (pose.position + turned.center(), turned.half_extents() + Vector::splat(convex.radius()))
}

fn over_half_space(convex: Convex<'_>, pose: &Pose) -> Separation {
    let down = pose.rotation.conjugate() * Vector::NEG_Y;
    let point = pose.transform(support(convex, down)) - Vector::Y * convex.radius();
    Separation { gap: point.y, normal: Vector::Y, point }
}

//! What a query asks of each convex piece: where a ray or a moving shape meets it, or how far a still one is from it.

use super::cast::{Course, Landing};
use super::distance::{Solid, ball};
use super::math::{Aabb, Beam, Guide, Halo, ONE, Pose, Real, Vec3, ZERO, tolerance};
use super::ray::{Chord, Crossing, Line, Sight};
use super::shape::{Convex, Plane, Triangle};
use super::{Separation, SeparationCache, separation_within};

/// One answer from one piece.
#[derive(Clone, Copy)]
pub struct Finding {
    pub distance: Real,
    /// On the piece.
    pub point: Vec3,
    /// From the piece towards the query.
    pub normal: Vec3,
    pub started_inside: bool,
    pub is_back_face: bool,
}

/// Each method gives `each` the findings that are within `limit`. They do not otherwise depend on it.
pub trait Question {
    /// The same question, put in another frame.
    fn seen_from(&self, frame: &Pose) -> Self;

    /// Leads to all that could answer within `limit`, in boxes that may be out by `slack`.
    fn guide(&self, limit: Real, slack: Real) -> impl Guide;

    /// A quick test that is true of the corners of any triangle that could answer.
    #[inline]
    fn sieve(&self) -> impl Fn([Vec3; 3]) -> bool {
        |_| true
    }

    fn ask_solid(&self, solid: Convex<'_>, limit: Real, each: impl FnMut(Finding));

    fn ask_triangle(&self, triangle: &Triangle, one_sided: bool, limit: Real, each: impl FnMut(Finding));

    /// Of all that lies below the XZ plane.
    fn ask_half_space(&self, limit: Real, each: impl FnMut(Finding));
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
        Finding { distance, point: self.line.at(distance), normal, started_inside: false, is_back_face }
    }

    #[inline]
    fn report(&self, chord: Option<Chord>, limit: Real, mut each: impl FnMut(Finding)) {
        let Some(Chord { entry, exit }) = chord.filter(|chord| chord.exit.distance >= ZERO) else { return };
        let started_inside = entry.distance < ZERO;
        if !started_inside && entry.distance <= limit {
            each(self.finding(entry, false));
        } else if started_inside && self.from_inside {
            let at_once = Crossing { distance: ZERO, normal: -self.line.direction };
            each(Finding { started_inside, ..self.finding(at_once, false) });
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
        Beam::new(self.line.origin, Vec3::splat(slack), self.line.direction, limit)
    }

    #[inline]
    fn sieve(&self) -> impl Fn([Vec3; 3]) -> bool {
        let sight = Sight::new(&self.line);
        move |corners| sight.crossing(corners).is_some()
    }

    #[inline]
    fn ask_solid(&self, solid: Convex<'_>, limit: Real, each: impl FnMut(Finding)) {
        self.report(self.line.chord(solid), limit, each);
    }

    #[inline]
    fn ask_triangle(&self, triangle: &Triangle, one_sided: bool, limit: Real, mut each: impl FnMut(Finding)) {
        let is_back_face = triangle.normal.dot(self.line.direction) > ZERO;
        if (!(is_back_face && one_sided) || self.back_faces)
            && let Some(distance) = Sight::new(&self.line).crossing(triangle.corners)
            && (ZERO..=limit).contains(&distance)
        {
            each(self.finding(Crossing { distance, normal: triangle.normal }, is_back_face));
        }
    }

    fn ask_half_space(&self, limit: Real, each: impl FnMut(Finding)) {
        self.report(self.line.chord_behind(&[Plane { normal: Vec3::Y, offset: ZERO }]), limit, each);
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
        Beam::new(center, half + Vec3::splat(slack + self.course.skin), self.course.direction, limit)
    }

    fn ask_solid(&self, solid: Convex<'_>, limit: Real, each: impl FnMut(Finding)) {
        self.course.landing(self.convex, solid, limit).map(Finding::from).into_iter().for_each(each);
    }

    fn ask_triangle(&self, triangle: &Triangle, one_sided: bool, limit: Real, mut each: impl FnMut(Finding)) {
        let is_back_face = is_behind(self.convex, &self.course.start, triangle);
        if !(is_back_face && one_sided) || self.back_faces {
            self.ask_solid(Convex::Triangle(triangle), limit, |found| each(Finding { is_back_face, ..found }));
        }
    }

    fn ask_half_space(&self, limit: Real, each: impl FnMut(Finding)) {
        let landing = self.course.landing_on(limit, |pose| over_half_space(self.convex, pose));
        landing.map(Finding::from).into_iter().for_each(each);
    }
}

/// A convex shape that stays where it is.
pub struct ShapeQuestion<'a> {
    pub convex: Convex<'a>,
    pub pose: Pose,
    pub back_faces: bool,
}

impl Question for ShapeQuestion<'_> {
    #[inline]
    fn seen_from(&self, frame: &Pose) -> Self {
        Self { pose: self.pose.relative_to(frame), ..*self }
    }

    #[inline]
    fn guide(&self, _limit: Real, slack: Real) -> impl Guide {
        let (center, half) = extent(self.convex, &self.pose);
        Halo::new(center, half + Vec3::splat(slack))
    }

    fn ask_solid(&self, solid: Convex<'_>, limit: Real, each: impl FnMut(Finding)) {
        // The margin keeps a search that stops early from deciding a tie.
        let (reach, cache) = (limit + tolerance::QUERY_MARGIN, &mut SeparationCache::default());
        let nearest = separation_within(self.convex, solid, &self.pose, reach, cache);
        nearest.filter(|nearest| nearest.gap <= limit).map(Finding::from).into_iter().for_each(each);
    }

    fn ask_triangle(&self, triangle: &Triangle, one_sided: bool, limit: Real, mut each: impl FnMut(Finding)) {
        let is_back_face = is_behind(self.convex, &self.pose, triangle);
        if !(is_back_face && one_sided) || self.back_faces {
            self.ask_solid(Convex::Triangle(triangle), limit, |found| each(Finding { is_back_face, ..found }));
        }
    }

    fn ask_half_space(&self, limit: Real, mut each: impl FnMut(Finding)) {
        let nearest = over_half_space(self.convex, &self.pose);
        if nearest.gap <= limit {
            each(nearest.into());
        }
    }
}

impl From<Separation> for Finding {
    #[inline]
    fn from(Separation { gap, normal, point }: Separation) -> Self {
        Self { distance: gap, point: point - normal * gap, normal, started_inside: false, is_back_face: false }
    }
}

impl From<Landing> for Finding {
    #[inline]
    fn from(Landing { distance, nearest, started_inside }: Landing) -> Self {
        Self { distance, started_inside, ..nearest.into() }
    }
}

/// Whether the middle of a shape is behind a triangle's plane.
#[inline]
fn is_behind(convex: Convex<'_>, pose: &Pose, triangle: &Triangle) -> bool {
    let middle = if let Convex::Hull(_) = convex { pose.transform(ball(convex).0) } else { pose.position };
    triangle.normal.dot(middle - triangle.corners[0]) < ZERO
}

/// The centre and half extents of a box around a shape at `pose`.
#[inline]
fn extent(convex: Convex<'_>, pose: &Pose) -> (Vec3, Vec3) {
    let core = match Solid::new(convex) {
        Solid::Block { high, .. } => Aabb::around(Vec3::ZERO, high),
        Solid::Cylinder { radius, half_height } => Aabb::around(Vec3::ZERO, Vec3::new(radius, half_height, radius)),
        Solid::Hull(hull) => *hull.bounds(),
        Solid::Flat { corners, .. } => Aabb::around(corners[0], Vec3::splat(ball(convex).1)),
    };
    let turned = core.transformed(&Pose { position: Vec3::ZERO, ..*pose });
    (pose.position + turned.center(), turned.half_extents() + Vec3::splat(convex.radius()))
}

fn over_half_space(convex: Convex<'_>, pose: &Pose) -> Separation {
    let down = pose.rotation.conjugate() * Vec3::new(ZERO, -ONE, ZERO);
    let point = pose.transform(Solid::new(convex).support(down, 0).0) - Vec3::Y * convex.radius();
    Separation { gap: point.y, normal: Vec3::Y, point }
}

//! Queries: ray casts, shape casts, overlaps and distances.
//!
//! Each kind checks its input and becomes a [`Question`](collide::Question), which [`survey`] puts to the bodies near
//! it.

use super::{World, collide, math, shape, state};

mod hit;
mod input;
mod survey;

pub use hit::Hit;
pub use input::{Probe, QueryFilter, Ray, ShapeCast};

pub(super) use input::checked_direction;
pub(super) use survey::{NearestWhere, Scope, ask_body};

use crate::{Error, ErrorKind, Result, float_mode};
use collide::{Course, Line, RayQuestion, ShapeQuestion, SweepQuestion};
use input::{Form, checked_pose};
use math::{Aabb, DIMENSIONS, LengthScale, Pose, Real, Rotation, Vector, ZERO, check, range, take_overflow, tolerance};
use shape::{Convex, Shape};
use state::{Body, BodyId, Traits};
use survey::Collector;

impl World {
    /// The first thing that a ray hits.
    ///
    /// Like every query, it sees all edits made since the last step, allocates nothing, and may run on any number of
    /// threads at once. Of hits at the same distance it gives the one with the lowest key, child and triangle.
    pub fn cast_ray(&self, ray: &Ray, filter: &QueryFilter) -> Result<Option<Hit>> {
        self.answer(ray, filter)
    }

    /// Whether a ray hits anything. It stops at the first hit that it finds.
    pub fn cast_ray_any(&self, ray: &Ray, filter: &QueryFilter) -> Result<bool> {
        self.answer(ray, filter)
    }

    /// Replaces `hits` with all that a ray hits, nearest first.
    pub fn cast_ray_all(&self, ray: &Ray, filter: &QueryFilter, hits: &mut Vec<Hit>) -> Result<()> {
        self.answer_all(ray, filter, hits)
    }

    /// Replaces `hits` with the first hit of each ray. If a ray is refused, `hits` is left empty.
    pub fn cast_ray_batch(&self, rays: &[Ray], filter: &QueryFilter, hits: &mut Vec<Option<Hit>>) -> Result<()> {
        self.answer_each(("rays", rays), filter, hits)
    }

    /// The first thing that a moving shape touches.
    pub fn cast_shape(&self, cast: &ShapeCast, filter: &QueryFilter) -> Result<Option<Hit>> {
        self.answer(cast, filter)
    }

    /// Whether a moving shape touches anything.
    pub fn cast_shape_any(&self, cast: &ShapeCast, filter: &QueryFilter) -> Result<bool> {
        self.answer(cast, filter)
    }

    /// Replaces `hits` with the first touch of each part that a moving shape meets, nearest first.
    pub fn cast_shape_all(&self, cast: &ShapeCast, filter: &QueryFilter, hits: &mut Vec<Hit>) -> Result<()> {
        self.answer_all(cast, filter, hits)
    }

    /// Replaces `hits` with the first hit of each cast. If a cast is refused, `hits` is left empty.
    pub fn cast_shape_batch(
        &self,
        casts: &[ShapeCast],
        filter: &QueryFilter,
        hits: &mut Vec<Option<Hit>>,
    ) -> Result<()> {
        self.answer_each(("casts", casts), filter, hits)
    }

    /// The part that a probe overlaps most deeply, or else the nearest within the probe's margin.
    pub fn closest(&self, probe: &Probe, filter: &QueryFilter) -> Result<Option<Hit>> {
        self.answer(probe, filter)
    }

    /// Replaces `hits` with the closest part to each probe. If a probe is refused, `hits` is left empty.
    pub fn closest_batch(&self, probes: &[Probe], filter: &QueryFilter, hits: &mut Vec<Option<Hit>>) -> Result<()> {
        self.answer_each(("probes", probes), filter, hits)
    }

    /// Whether anything overlaps a probe, or is within its margin.
    pub fn overlap_any(&self, probe: &Probe, filter: &QueryFilter) -> Result<bool> {
        self.answer(probe, filter)
    }

    /// Replaces `hits` with each part that overlaps a probe or is within its margin, deepest first.
    pub fn overlap_all(&self, probe: &Probe, filter: &QueryFilter, hits: &mut Vec<Hit>) -> Result<()> {
        self.answer_all(probe, filter, hits)
    }

    /// As [`World::closest`], for one body alone, whatever its layers or type.
    pub fn closest_on_body(&self, probe: &Probe, body: BodyId) -> Result<Option<Hit>> {
        let slot = self.state.bodies.resolve("body", body)?;
        let (traits, now) = (self.state.bodies.traits(slot), &self.state.bodies.body(slot).now);
        guarded(|| {
            let (pose, mut nearest) = (traits.collider_pose(now.center, now.rotation), None);
            probe.questions(self.state.settings.length_scale, |question, limit| {
                ask_body(question, traits, &pose, limit, &mut nearest)
            })?;
            Ok(nearest)
        })
    }

    #[inline]
    fn answer<C: Collector + Default>(&self, query: &impl Query, filter: &QueryFilter) -> Result<C> {
        guarded(|| {
            let mut found = C::default();
            query.run(self, filter, &mut found)?;
            Ok(found)
        })
    }

    fn answer_all(&self, query: &impl Query, filter: &QueryFilter, hits: &mut Vec<Hit>) -> Result<()> {
        hits.clear();
        guarded(|| query.run(self, filter, hits).map(|()| hit::put_in_order(hits))).inspect_err(|_| hits.clear())
    }

    fn answer_each(
        &self,
        (name, queries): (&str, &[impl Query]),
        filter: &QueryFilter,
        hits: &mut Vec<Option<Hit>>,
    ) -> Result<()> {
        hits.clear();
        hits.resize(queries.len(), None);
        let each = |(index, (query, hit)): (usize, (&_, &mut _))| {
            Query::run(query, self, filter, hit).map_err(|error| error.within(&format!("{name}[{index}]")))
        };
        guarded(|| queries.iter().zip(hits.iter_mut()).enumerate().try_for_each(each)).inspect_err(|_| hits.clear())
    }
}

/// Runs `work` in the standard floating-point mode, and refuses its answer if fixed-point arithmetic overflowed.
#[inline]
pub(super) fn guarded<T>(work: impl FnOnce() -> Result<T>) -> Result<T> {
    take_overflow();
    let answer = float_mode::standard(work);
    if take_overflow() && answer.is_ok() {
        return Err(Error::new(ErrorKind::Overflow, "", "fixed-point arithmetic overflowed: use smaller distances"));
    }
    answer
}

/// Calls `each` with the convex parts of a shape at `pose`, and the pose of each.
fn visit_solids(shape: &Shape, pose: &Pose, each: &mut dyn FnMut(Convex, Pose)) -> Result<()> {
    if !shape.is_solid() {
        return Err(Error::invalid("shape", "one with no inside", format_args!("free of {}", Shape::NOT_SOLID)));
    }
    let everywhere = || Aabb::around(Vector::ZERO, Vector::splat(Ray::MAX_DISTANCE));
    shape.visit_solids(everywhere, |solid| each(solid.piece.convex, solid.piece.placed(pose)));
    Ok(())
}

impl Scope for QueryFilter<'_> {
    #[inline]
    fn pose_of(&self, body: &Body, traits: &Traits) -> Option<Pose> {
        self.admits(traits).then(|| traits.collider_pose(body.now.center, body.now.rotation))
    }

    fn sees_level(&self) -> bool {
        self.static_bodies
    }

    fn moving_slack(&self) -> Option<Real> {
        (self.kinematic_bodies || self.dynamic_bodies).then_some(ZERO)
    }

    fn sees_stuck_bodies(&self) -> bool {
        self.stuck_bodies
    }
}

trait Query {
    /// Checks the query, and offers its hits.
    fn run(&self, world: &World, filter: &QueryFilter, found: &mut impl Collector) -> Result<()>;
}

impl Query for Ray {
    #[inline]
    fn run(&self, world: &World, filter: &QueryFilter, found: &mut impl Collector) -> Result<()> {
        check::vector("origin", self.origin, range::MAX_POSITION)?;
        let line = Line { origin: self.origin, direction: checked_direction("direction", self.direction)? };
        check::within("max_distance", self.max_distance, ZERO, Self::MAX_DISTANCE)?;
        let question = RayQuestion { line, back_faces: filter.back_faces, from_inside: filter.from_inside };
        world.survey(&question, filter, &mut { self.max_distance }, found);
        Ok(())
    }
}

impl Query for ShapeCast<'_> {
    fn run(&self, world: &World, filter: &QueryFilter, found: &mut impl Collector) -> Result<()> {
        let (pose, direction) = (checked_pose(&self.pose)?, checked_direction("direction", self.direction)?);
        check::within("max_distance", self.max_distance, ZERO, Ray::MAX_DISTANCE)?;
        check::within("skin", self.skin, ZERO, range::MAX_SIZE)?;
        let (mut limit, from_inside, unit) = (self.max_distance, filter.from_inside, world.state.settings.length_scale);
        visit_solids(self.shape, &pose, &mut |convex, start| {
            let course =
                Course { start, direction, skin: self.skin, graze: tolerance::GRAZE * unit, from_inside, unit };
            world.survey(&SweepQuestion { convex, course, back_faces: filter.back_faces }, filter, &mut limit, found);
        })
    }
}

impl Query for Probe<'_> {
    fn run(&self, world: &World, filter: &QueryFilter, found: &mut impl Collector) -> Result<()> {
        self.questions(world.state.settings.length_scale, |question, limit| {
            world.survey(question, filter, limit, found)
        })
    }
}

impl Probe<'_> {
    /// Checks the probe, and calls `each` for its convex parts, with a limit that they share.
    fn questions(&self, unit: LengthScale, mut each: impl FnMut(&ShapeQuestion, &mut Real)) -> Result<()> {
        check::within("margin", self.margin, ZERO, Ray::MAX_DISTANCE)?;
        let mut limit = self.margin;
        let mut ask = |convex: Convex, pose| each(&ShapeQuestion { convex, pose, back_faces: true, unit }, &mut limit);
        let at = |position| Pose { position, rotation: Rotation::IDENTITY };
        match self.form {
            Form::Point(point) => {
                check::vector("point", point, range::MAX_POSITION)?;
                ask(Convex::point(), at(point));
            }
            Form::Bounds(bounds) => {
                check::vector("min", Vector::from_array(bounds.min), range::MAX_POSITION)?;
                for (axis, field) in ["max[0]", "max[1]", "max[2]"].into_iter().take(DIMENSIONS).enumerate() {
                    let low = bounds.min[axis];
                    check::within(field, bounds.max[axis], low, low + range::MAX_SIZE + range::MAX_SIZE)?;
                }
                ask(Convex::Cuboid { half_extents: bounds.half_extents() }, at(bounds.center()));
            }
            Form::Shape(shape, pose) => visit_solids(shape, &checked_pose(&pose)?, &mut ask)?,
        }
        Ok(())
    }
}

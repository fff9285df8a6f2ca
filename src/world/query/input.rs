//! What a query asks, and of which bodies.

use super::collide::MAX_DISTANCE;
use super::math::{Aabb, Pose, Real, Vector, ZERO, check, direction, largest, range, unit_scale};
use super::shape::Shape;
use super::state::{BodyId, BodyType, Traits};
use crate::{Error, Result, float_mode};

/// Which bodies and surfaces a query sees. Start from [`QueryFilter::default`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct QueryFilter<'a> {
    /// A body is seen if it is on one of these layers. Its own mask has no say. The default is all.
    pub mask: u32,
    /// Whether static bodies are seen. The default is true.
    pub static_bodies: bool,
    /// Whether kinematic bodies are seen. The default is true.
    pub kinematic_bodies: bool,
    /// Whether dynamic bodies are seen. The default is true.
    pub dynamic_bodies: bool,
    /// Whether sensors are seen. The default is false.
    pub sensors: bool,
    /// Whether bodies that have stuck to others are seen. Each one in the world then adds to the cost. The default is
    /// false.
    pub stuck_bodies: bool,
    /// Whether a cast hits one-sided triangles from behind, and a ray hits a solid where it leaves. The default is
    /// false.
    pub back_faces: bool,
    /// Whether a cast that starts in a solid always hits it at once. Otherwise a ray passes out of it, and so does a
    /// shape that is not heading deeper. The default is false.
    pub from_inside: bool,
    /// Bodies that are not seen. A stale handle matches nothing.
    pub exclude: &'a [BodyId],
}

impl Default for QueryFilter<'_> {
    fn default() -> Self {
        Self {
            mask: u32::MAX,
            static_bodies: true,
            kinematic_bodies: true,
            dynamic_bodies: true,
            sensors: false,
            stuck_bodies: false,
            back_faces: false,
            from_inside: false,
            exclude: &[],
        }
    }
}

impl<'a> QueryFilter<'a> {
    /// The default filter, less some bodies.
    pub fn excluding(bodies: &'a [BodyId]) -> Self {
        Self { exclude: bodies, ..Self::default() }
    }

    #[inline]
    pub(super) fn admits(&self, body: &Traits) -> bool {
        let has_type = match body.body_type {
            BodyType::Static => self.static_bodies,
            BodyType::Kinematic => self.kinematic_bodies,
            BodyType::Dynamic => self.dynamic_bodies,
        };
        has_type
            && self.mask & body.filter.layers != 0
            && (self.sensors || !body.sensor)
            && !self.exclude.contains(&body.id)
    }
}

/// A point that is cast along a line.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Ray {
    /// Where it starts.
    pub origin: Vector,
    /// Of any length but zero.
    pub direction: Vector,
    /// How far it goes, in metres, from 0 to [`Ray::MAX_DISTANCE`].
    pub max_distance: Real,
}

impl Ray {
    /// How far any query may reach, in metres. It is more than the way across a world.
    pub const MAX_DISTANCE: Real = MAX_DISTANCE;

    /// A ray that goes `max_distance` metres along `direction`.
    pub const fn new(origin: Vector, direction: Vector, max_distance: Real) -> Self {
        Self { origin, direction, max_distance }
    }

    /// The ray from one point to another. If they are the same, it has no length.
    pub fn between(start: Vector, end: Vector) -> Self {
        float_mode::standard(|| {
            let (span, length) = (end - start, (end - start).length());
            Self::new(start, if length == ZERO { Vector::X } else { span }, length)
        })
    }
}

/// A shape that is moved along a line without turning.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct ShapeCast<'a> {
    /// A convex shape, or a compound of them. A mesh is cast as its convex hull.
    pub shape: &'a Shape,
    /// Where it starts.
    pub pose: Pose,
    /// Of any length but zero.
    pub direction: Vector,
    /// How far it goes, in metres, from 0 to [`Ray::MAX_DISTANCE`].
    pub max_distance: Real,
    /// It stops this many metres short of a surface. The default is 0.
    pub skin: Real,
}

impl<'a> ShapeCast<'a> {
    /// A cast that goes `max_distance` metres along `direction`.
    pub const fn new(shape: &'a Shape, pose: Pose, direction: Vector, max_distance: Real) -> Self {
        Self { shape, pose, direction, max_distance, skin: ZERO }
    }
}

/// A point, box or shape that stays where it is, for overlaps and distances.
#[derive(Clone, Copy, Debug)]
pub struct Probe<'a> {
    pub(super) form: Form<'a>,
    pub(super) margin: Real,
}

#[derive(Clone, Copy, Debug)]
pub(super) enum Form<'a> {
    Point(Vector),
    Bounds(Aabb),
    Shape(&'a Shape, Pose),
}

impl<'a> Probe<'a> {
    /// A point.
    pub const fn point(point: Vector) -> Self {
        Self { form: Form::Point(point), margin: ZERO }
    }

    /// An axis-aligned box, from its lowest corner to its highest. It is tested against shapes, not against their
    /// boxes.
    pub const fn bounds(min: Vector, max: Vector) -> Self {
        Self { form: Form::Bounds(Aabb { min: min.to_array(), max: max.to_array() }), margin: ZERO }
    }

    /// A convex shape, or a compound of them. A mesh counts as its convex hull.
    pub const fn shape(shape: &'a Shape, pose: Pose) -> Self {
        Self { form: Form::Shape(shape, pose), margin: ZERO }
    }

    /// Also finds what is up to `margin` metres away, from 0 to [`Ray::MAX_DISTANCE`].
    #[must_use]
    pub const fn within(self, margin: Real) -> Self {
        Self { margin, ..self }
    }
}

/// The direction of a vector that may have any length but zero.
#[inline]
pub(in super::super) fn checked_direction(field: &str, value: Vector) -> Result<Vector> {
    check::vector(field, value, MAX_DISTANCE)?;
    match direction(value * unit_scale(largest(value))) {
        Some((unit, _)) => Ok(unit),
        None => Err(Error::invalid(field, "zero, or too short to have a direction", "a longer vector")),
    }
}

pub(super) fn checked_pose(pose: &Pose) -> Result<Pose> {
    check::vector("position", pose.position, range::MAX_POSITION)?;
    Ok(Pose { position: pose.position, rotation: check::rotation("rotation", pose.rotation)? })
}

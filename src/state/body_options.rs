//! The parts of a body's definition that most bodies leave alone.

use super::math::{Aabb, Pose, Quat, Real, Vec3, check, largest, range, real, tolerance};
use super::shape::{MassProperties, Shape};
use crate::{Error, Result};

/// How far outside a shape's bounding box its centre of mass may be put, in lengths of the shape's reach.
const FARTHEST_CENTER: Real = real(4.0);

/// Takes the place of what a dynamic body's shape says about its mass.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct MassOverride {
    /// The centre of mass, in the shape's frame and near the shape. Moving it does not change the inertia.
    pub center: Option<Vec3>,
    /// The principal moments of inertia about the centre of mass, in kg m². As in any real body, none may be more than
    /// the sum of the other two. A later change of mass scales them.
    pub inertia: Option<Vec3>,
    /// The rotation from the frame of those moments to the shape's.
    pub inertia_axes: Quat,
}

impl Default for MassOverride {
    fn default() -> Self {
        Self { center: None, inertia: None, inertia_axes: Quat::IDENTITY }
    }
}

impl MassOverride {
    pub(crate) fn check(&self, shape: &Shape, mass: Real) -> Result<()> {
        let shown = |v: Vec3| format!("[{}, {}, {}]", v.x, v.y, v.z);
        check::rotation("inertia_axes", self.inertia_axes)?;
        if let Some(center) = self.center {
            check::vector("center_of_mass", center, range::MAX_SIZE)?;
            let bounds = shape.bounds(&Pose::IDENTITY).grown(shape.reach() * FARTHEST_CENTER);
            if !bounds.contains(&Aabb::around(center, Vec3::ZERO)) {
                let [low, high] = [bounds.min, bounds.max].map(|corner| shown(Vec3::from_array(corner)));
                let rule = format_args!("near the shape, from {low} to {high}");
                return Err(Error::invalid("center_of_mass", shown(center), rule));
            }
        }
        let Some(inertia) = self.inertia else { return Ok(()) };
        let (least, most) =
            (range::MIN_SIZE * range::MIN_SIZE * tolerance::LEAST_MOMENT, range::MAX_SIZE * range::MAX_SIZE);
        let moments = inertia / mass;
        if !moments.to_array().iter().all(|moment| (least..=most).contains(moment)) {
            let rule = format_args!("from {least} to {most} for each kilogram, on each axis");
            return Err(Error::invalid("inertia", shown(inertia), rule));
        }
        let greatest = largest(moments);
        if greatest - greatest * tolerance::EQUAL_MOMENTS > moments.x + moments.y + moments.z - greatest {
            let rule = "that of a real body, with no moment above the sum of the others; to stop a turn, lock its axis";
            return Err(Error::invalid("inertia", shown(inertia), rule));
        }
        Ok(())
    }

    /// The mass properties of a body with this checked override.
    pub(crate) fn applied_to(&self, shape: &Shape, mass: Real) -> Result<MassProperties> {
        let mut properties = *shape.mass_properties();
        properties.center = self.center.unwrap_or(properties.center);
        if let Some(inertia) = self.inertia {
            properties.moments = inertia / mass;
            properties.axes = check::rotation("inertia_axes", self.inertia_axes)?;
        }
        Ok(properties)
    }
}

/// How a body's surface slides over the body itself, like a conveyor belt or a turntable. Only friction feels it.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct SurfaceVelocity {
    /// In the shape's frame, in m/s.
    pub linear: Vec3,
    /// In the shape's frame, in rad/s, about the point that the body turns about.
    pub angular: Vec3,
}

impl SurfaceVelocity {
    pub(crate) fn check(&self) -> Result<()> {
        check::vector("surface_velocity", self.linear, range::MAX_SPEED)?;
        check::vector("surface_angular_velocity", self.angular, range::MAX_SPIN)
    }

    /// In world axes, at `arm` from the centre of a body with this rotation.
    #[inline]
    pub(crate) fn at(&self, rotation: Quat, arm: Vec3) -> Vec3 {
        rotation * self.linear + (rotation * self.angular).cross(arm)
    }
}

/// The events that a body asks for. By default it asks for none, and they cost nothing.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Reports {
    /// [`ContactBegin`](super::EventKind::ContactBegin) and [`ContactEnd`](super::EventKind::ContactEnd).
    pub contacts: bool,
    /// [`ContactPersist`](super::EventKind::ContactPersist) and [`SensorPersist`](super::EventKind::SensorPersist).
    pub persistence: bool,
    /// [`Sleep`](super::EventKind::Sleep) and [`Wake`](super::EventKind::Wake).
    pub sleep: bool,
}

impl Reports {
    /// No events.
    pub const NONE: Self = Self { contacts: false, persistence: false, sleep: false };
    /// The beginnings and ends of contacts.
    pub const CONTACTS: Self = Self { contacts: true, ..Self::NONE };
    /// Falling asleep and waking.
    pub const SLEEP: Self = Self { sleep: true, ..Self::NONE };
    /// Every event.
    pub const ALL: Self = Self { contacts: true, persistence: true, sleep: true };

    /// What either asks for.
    #[inline]
    #[must_use]
    pub fn with(self, other: Self) -> Self {
        Self {
            contacts: self.contacts | other.contacts,
            persistence: self.persistence | other.persistence,
            sleep: self.sleep | other.sleep,
        }
    }

    #[inline]
    pub(crate) fn follows_contacts(self) -> bool {
        self.contacts || self.persistence
    }
}

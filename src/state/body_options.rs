//! The parts of a body's definition that most bodies leave alone.

use std::ops::RangeInclusive;

use super::MassOverride;
use super::math::{Aabb, Pose, Real, Rotation, Spin, Vector, check, range, real, rotate_spin, swirl, tolerance};
use super::shape::{MassProperties, Shape};
use crate::{Error, Result};

/// How far outside a shape's bounding box its centre of mass may be put, in lengths of the shape's reach.
const FARTHEST_CENTER: Real = real(4.0);

impl MassOverride {
    /// The moments of inertia that one kilogram may have.
    pub(super) fn moment_range() -> RangeInclusive<Real> {
        range::MIN_SIZE * range::MIN_SIZE * tolerance::LEAST_MOMENT..=range::MAX_SIZE * range::MAX_SIZE
    }

    pub(crate) fn check(&self, shape: &Shape, mass: Real) -> Result<()> {
        if let Some(center) = self.center {
            check::vector("center_of_mass", center, range::MAX_SIZE)?;
            let bounds = shape.bounds(&Pose::IDENTITY).grown(shape.reach() * FARTHEST_CENTER);
            if !bounds.contains(&Aabb::around(center, Vector::ZERO)) {
                let [low, high] = [bounds.min, bounds.max].map(|corner| check::shown(&corner));
                let rule = format_args!("near the shape, from {low} to {high}");
                return Err(Error::invalid("center_of_mass", check::shown(&center.to_array()), rule));
            }
        }
        self.check_inertia(mass)
    }

    /// The mass properties of a body with this checked override.
    pub(crate) fn applied_to(&self, shape: &Shape, mass: Real) -> Result<MassProperties> {
        let mut properties = *shape.mass_properties();
        properties.center = self.center.unwrap_or(properties.center);
        self.apply_inertia(&mut properties, mass)?;
        Ok(properties)
    }
}

/// How a body's surface slides over the body itself, like a conveyor belt or a turntable. Only friction feels it.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct SurfaceVelocity {
    /// In the shape's frame, in m/s.
    pub linear: Vector,
    /// In the shape's frame, in rad/s, about the point that the body turns about.
    pub angular: Spin,
}

impl SurfaceVelocity {
    pub(crate) fn check(&self) -> Result<()> {
        check::vector("surface_velocity", self.linear, range::MAX_SPEED)?;
        check::spin("surface_angular_velocity", self.angular, range::MAX_SPIN)
    }

    /// In world axes, at `arm` from the centre of a body with this rotation.
    #[inline]
    pub(crate) fn at(&self, rotation: Rotation, arm: Vector) -> Vector {
        rotation * self.linear + swirl(rotate_spin(rotation, self.angular), arm)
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

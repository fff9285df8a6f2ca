//! Reading a body.

use super::BodyState;
use super::collide::Stage;
use super::math::{Pose, Real, Rotation, Spin, Vector};
use super::shape::Shape;
use super::state::{
    AxisLocks, Body, BodyId, BodyType, Filter, FilterRule, Flight, MassOverride, MaterialId, Reports, Slot, Status,
    Surface, SurfaceVelocity, Traits,
};
use crate::float_mode;

/// One body of a world, as it is between ticks.
#[derive(Clone, Copy)]
pub struct BodyView<'a> {
    state: &'a Stage,
    body: &'a Body,
    traits: &'a Traits,
}

impl<'a> BodyView<'a> {
    #[inline]
    pub(crate) fn new(state: &'a Stage, slot: Slot) -> Self {
        Self { state, body: state.bodies.body(slot), traits: state.bodies.traits(slot) }
    }

    /// Its handle.
    pub fn id(&self) -> BodyId {
        self.traits.id
    }

    /// Its key.
    pub fn key(&self) -> u64 {
        self.traits.key
    }

    /// What moves it.
    pub fn body_type(&self) -> BodyType {
        self.traits.body_type
    }

    /// Its shape.
    pub fn shape(&self) -> &'a Shape {
        &self.traits.shape
    }

    /// The position and rotation of its shape's frame.
    #[inline]
    pub fn pose(&self) -> Pose {
        Pose { position: self.position(), rotation: self.rotation() }
    }

    /// The origin of its shape's frame.
    #[inline]
    pub fn position(&self) -> Vector {
        let (now, offset) = (&self.body.now, self.traits.shape_center);
        if offset == Vector::ZERO { now.center } else { float_mode::standard(|| now.center - now.rotation * offset) }
    }

    /// The rotation of its shape's frame.
    #[inline]
    pub fn rotation(&self) -> Rotation {
        self.body.now.rotation
    }

    /// The point that it turns about: a dynamic body's centre of mass, and any other's origin.
    pub fn center_of_mass(&self) -> Vector {
        self.body.now.center
    }

    /// The velocity of that point.
    pub fn velocity(&self) -> Vector {
        self.body.now.velocity
    }

    /// In world axes, in rad/s.
    pub fn angular_velocity(&self) -> Spin {
        self.body.now.spin
    }

    /// In kilograms. Only a dynamic body's has any effect.
    pub fn mass(&self) -> Real {
        self.traits.mass
    }

    /// Its own surface.
    pub fn surface(&self) -> &'a Surface {
        &self.traits.surface
    }

    /// Its named material, or [`MaterialId::NONE`].
    pub fn material(&self) -> MaterialId {
        self.traits.material
    }

    /// How gravity and the air act on it.
    pub fn flight(&self) -> &'a Flight {
        &self.traits.flight
    }

    /// Which bodies it meets.
    pub fn filter(&self) -> Filter {
        self.traits.filter
    }

    /// How its filter is read.
    pub fn filter_rule(&self) -> FilterRule {
        self.traits.filter_rule
    }

    /// The axes on which it is held while it is dynamic.
    pub fn locks(&self) -> AxisLocks {
        self.traits.given.locks
    }

    /// The caller's own number.
    pub fn user_data(&self) -> u64 {
        self.traits.user_data
    }

    /// Whether it is swept against everything.
    pub fn is_projectile(&self) -> bool {
        self.traits.projectile
    }

    /// Whether it sticks to the first thing that it hits.
    pub fn is_sticky(&self) -> bool {
        self.traits.sticky
    }

    /// Whether its spin is for the eye only.
    pub fn has_cosmetic_spin(&self) -> bool {
        self.traits.cosmetic_spin
    }

    /// Whether it reports bodies instead of stopping them.
    pub fn is_sensor(&self) -> bool {
        self.traits.sensor
    }

    /// Whether it is at rest and left out of the simulation.
    pub fn is_asleep(&self) -> bool {
        self.body.is_asleep() || self.body.is_lulled()
    }

    /// Whether it is allowed to sleep.
    pub fn can_sleep(&self) -> bool {
        self.traits.can_sleep
    }

    /// Whether it takes part in the simulation.
    pub fn is_enabled(&self) -> bool {
        !self.body.is_disabled()
    }

    /// The events that it asks for.
    pub fn reports(&self) -> Reports {
        self.traits.reports
    }

    /// How its surface slides.
    pub fn surface_velocity(&self) -> SurfaceVelocity {
        self.traits.surface_velocity
    }

    /// What takes the place of its shape's centre of mass and inertia, at its present mass.
    pub fn mass_override(&self) -> MassOverride {
        let (given, mass) = (&self.traits.given, self.traits.mass);
        let scaled = |inertia: Spin| if mass == given.mass { inertia } else { inertia / given.mass * mass };
        MassOverride {
            inertia: float_mode::standard(|| given.mass_override.inertia.map(scaled)),
            ..given.mass_override
        }
    }

    /// Its key, pose and velocities, for sending or smoothing.
    pub fn state(&self) -> BodyState {
        BodyState::of(self.traits, &self.body.now, self.is_asleep())
    }

    /// The body that it has stuck to.
    pub fn stuck_to(&self) -> Option<BodyId> {
        let riders = if self.body.status == Status::Stuck { &self.state.riders[..] } else { &[] };
        let rider = riders.iter().find(|rider| rider.body == self.traits.address.slot())?;
        Some(self.state.bodies.traits(rider.carrier).id)
    }
}

//! What a body is made from.

use super::math::{NO_SPIN, ONE, Real, Rotation, Spin, Vector, ZERO, check, range, real};
use super::shape::Shape;
use super::{AxisLocks, BodyId, MassOverride, MaterialId, Reports, Surface, SurfaceVelocity, WorldDef};
use crate::{Error, Result};

/// What moves a body.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BodyType {
    /// Nothing does.
    Static,
    /// It keeps the velocities that it is given, whatever it meets.
    Kinematic,
    /// Forces and contacts do.
    Dynamic,
}

/// How a body's free flight is advanced.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Integrator {
    /// The true path, whatever the tick rate: a closed form where there is one, and fine steps where there is not.
    #[default]
    Exact,
    /// One step of semi-implicit Euler a tick, which gives the arcs of most other engines. First order.
    SemiImplicitEuler,
    /// One step of velocity Verlet a tick. Second order.
    Verlet,
    /// One step of classic Runge-Kutta a tick. Fourth order.
    RungeKutta4,
}

/// How gravity and the air act on a body. With `u` its velocity through the air, and `w` its spin, it accelerates by
///
/// `gravity_scale g - linear_damping v - linear_drag u - quadratic_drag |u| u + magnus (w × u)`.
///
/// Each coefficient is for a kilogram, so the path does not depend on the mass.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Flight {
    /// The body's own `g`, in m/s², in place of the world's gravity.
    pub gravity: Option<Vector>,
    /// From -100 to 100; the default is 1.
    pub gravity_scale: Real,
    /// The rate at which velocity decays, for each second; from 0 to 1,000.
    pub linear_damping: Real,
    /// The rate at which angular momentum decays, for each second; from 0 to 1,000.
    pub angular_damping: Real,
    /// For each second; from 0 to 1,000.
    pub linear_drag: Real,
    /// For each metre; from 0 to 100. It is ρ C A / 2m, for air density ρ, drag coefficient C and area A.
    pub quadratic_drag: Real,
    /// From 0 to 1. For a ball with a lift coefficient of S r w / u, it is ρ S A r / 2m.
    pub magnus: Real,
    /// How the path is advanced.
    pub integrator: Integrator,
}

impl Default for Flight {
    fn default() -> Self {
        Self {
            gravity: None,
            gravity_scale: ONE,
            linear_damping: ZERO,
            angular_damping: ZERO,
            linear_drag: ZERO,
            quadratic_drag: ZERO,
            magnus: ZERO,
            integrator: Integrator::Exact,
        }
    }
}

impl Flight {
    /// The `g` that the body feels, before its `gravity_scale`.
    #[inline]
    pub(crate) fn gravity_in(&self, settings: &WorldDef) -> Vector {
        self.gravity.unwrap_or(settings.gravity)
    }

    pub(crate) fn check(&self) -> Result<()> {
        const MAX_RATE: Real = real(1000.0);
        self.gravity.map(|gravity| check::vector("gravity", gravity, range::MAX_ACCELERATION)).transpose()?;
        check::within("gravity_scale", self.gravity_scale, real(-100.0), real(100.0))?;
        check::within("linear_damping", self.linear_damping, ZERO, MAX_RATE)?;
        check::within("angular_damping", self.angular_damping, ZERO, MAX_RATE)?;
        check::within("linear_drag", self.linear_drag, ZERO, MAX_RATE)?;
        check::within("quadratic_drag", self.quadratic_drag, ZERO, real(100.0))?;
        check::within("magnus", self.magnus, ZERO, ONE)
    }
}

/// Which bodies meet. Two do when each one's `mask` has a bit of the other's `layers`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Filter {
    /// The layers that the body is on. The default is 1.
    pub layers: u32,
    /// The layers that it meets. The default is all.
    pub mask: u32,
}

impl Default for Filter {
    fn default() -> Self {
        Self { layers: 1, mask: u32::MAX }
    }
}

impl Filter {
    #[inline]
    pub(crate) fn meets(self, other: Self) -> bool {
        self.mask & other.layers != 0 && other.mask & self.layers != 0
    }
}

/// Whose masks decide whether two bodies stop each other. If the two ask for different rules, the later one wins.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum FilterRule {
    /// Each one's mask must have a bit of the other's layers.
    #[default]
    Mutual,
    /// A dynamic body is stopped by the layers in its own mask. What it meets is not moved by it, unless that has its
    /// layers in turn. Sensors keep to the mutual rule.
    OwnMask,
}

/// What a body is made from. Start from [`BodyDef::new`] or [`BodyDef::projectile`].
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct BodyDef {
    /// The body's name on every machine. Results depend on keys, not on the order of creation. With `None` the world
    /// counts up from 2⁶², which agrees between machines only if they make their bodies in the same order.
    pub key: Option<u64>,
    /// What moves it.
    pub body_type: BodyType,
    /// Its geometry, which also gives its centre of mass and inertia.
    pub shape: Shape,
    /// Of the shape's frame.
    pub position: Vector,
    /// Of the shape's frame.
    pub rotation: Rotation,
    /// Of the centre of mass.
    pub velocity: Vector,
    /// In world axes, in rad/s.
    pub angular_velocity: Spin,
    /// In kilograms, spread evenly through the shape. The default is 1.
    pub mass: Real,
    /// Another centre of mass or inertia than the shape's.
    pub mass_override: MassOverride,
    /// How it bounces and slides, unless it has a `material`.
    pub surface: Surface,
    /// A named material, which takes the place of `surface`.
    pub material: MaterialId,
    /// How its surface slides, if it is a conveyor.
    pub surface_velocity: SurfaceVelocity,
    /// How gravity and the air act on it.
    pub flight: Flight,
    /// Which bodies it meets.
    pub filter: Filter,
    /// Whose masks decide that.
    pub filter_rule: FilterRule,
    /// The axes on which it is held.
    pub locks: AxisLocks,
    /// Sweeps it against everything, so that each of its impacts happens at its true time. For dynamic bodies.
    pub projectile: bool,
    /// Makes it report the kinematic and dynamic bodies that enter and leave it, instead of stopping them. Sensors do
    /// not report each other.
    pub sensor: bool,
    /// Makes it stick to the first thing that it hits, and move with that. For projectiles.
    pub sticky: bool,
    /// Makes its spin for the eye only: it collides as the largest ball about its centre of mass that fits in its
    /// shape, contacts do not turn it, and it has no lift. The spin ends with its first lasting contact.
    pub cosmetic_spin: bool,
    /// The share of the next tick that passes before it appears, from 0 to below 1. For dynamic bodies.
    pub release_fraction: Real,
    /// Seconds from its release to a [`Fuse`](super::EventKind::Fuse) event.
    pub fuse: Option<Real>,
    /// A body that it passes through until a tick ends with the two apart.
    pub thrower: Option<BodyId>,
    /// False keeps a dynamic body awake, and its island with it. The default is true.
    pub can_sleep: bool,
    /// The events that it asks for.
    pub reports: Reports,
    /// For the caller. It changes no result.
    pub user_data: u64,
}

impl BodyDef {
    /// A body at rest at the origin, with the default surface for its type.
    pub fn new(body_type: BodyType, shape: Shape) -> Self {
        Self {
            key: None,
            body_type,
            shape,
            position: Vector::ZERO,
            rotation: Rotation::IDENTITY,
            velocity: Vector::ZERO,
            angular_velocity: NO_SPIN,
            mass: ONE,
            mass_override: MassOverride::default(),
            surface: if body_type == BodyType::Dynamic { Surface::DYNAMIC } else { Surface::SCENERY },
            material: MaterialId::NONE,
            surface_velocity: SurfaceVelocity::default(),
            flight: Flight::default(),
            filter: Filter::default(),
            filter_rule: FilterRule::Mutual,
            locks: AxisLocks::default(),
            projectile: false,
            sensor: false,
            sticky: false,
            cosmetic_spin: false,
            release_fraction: ZERO,
            fuse: None,
            thrower: None,
            can_sleep: true,
            reports: Reports::NONE,
            user_data: 0,
        }
    }

    /// A projectile that is thrown from `position`.
    pub fn projectile(shape: Shape, position: Vector, velocity: Vector) -> Self {
        Self { position, velocity, projectile: true, ..Self::new(BodyType::Dynamic, shape) }
    }

    /// Checks all that does not depend on the world.
    pub(crate) fn check(&self) -> Result<()> {
        check::vector("position", self.position, range::MAX_POSITION)?;
        check::rotation("rotation", self.rotation)?;
        check::vector("velocity", self.velocity, range::MAX_SPEED)?;
        check::spin("angular_velocity", self.angular_velocity, range::MAX_SPIN)?;
        check::within("mass", self.mass, range::MIN_MASS, range::MAX_MASS)?;
        self.mass_override.check(&self.shape, self.mass)?;
        self.surface.check()?;
        self.surface_velocity.check()?;
        self.flight.check()?;
        self.fuse.map(check_fuse).transpose()?;
        if !(ZERO..ONE).contains(&self.release_fraction) {
            return Err(Error::invalid("release_fraction", self.release_fraction, "from 0 to below 1"));
        }
        let (dynamic, moves) = (self.body_type == BodyType::Dynamic, self.body_type != BodyType::Static);
        let is_convex = self.shape.primitive().is_some();
        if dynamic && !self.shape.is_solid() {
            let rule = format_args!("free of {}, for a dynamic body", Shape::NOT_SOLID);
            return Err(Error::invalid("shape", "not allowed here", rule));
        }
        let rules = [
            ("velocity", self.velocity != Vector::ZERO && !moves, "zero on a static body; make it kinematic"),
            ("angular_velocity", self.angular_velocity != NO_SPIN && !moves, "zero on a static body"),
            ("sticky", self.sticky && !(dynamic && self.projectile), "used only on a dynamic projectile"),
            ("cosmetic_spin", self.cosmetic_spin && !(dynamic && is_convex), "used only on a dynamic, convex body"),
            ("center_of_mass", self.cosmetic_spin && self.mass_override.center.is_some(), "unset, with cosmetic spin"),
            ("release_fraction", self.release_fraction != ZERO && !dynamic, "used only on a dynamic body"),
            ("thrower", self.thrower.is_some() && !dynamic, "used only on a dynamic body"),
        ];
        match rules.into_iter().find(|rule| rule.1) {
            Some((field, _, rule)) => Err(Error::invalid(field, "not allowed here", rule)),
            None => Ok(()),
        }
    }
}

/// Refuses a fuse that is negative or longer than a day.
pub fn check_fuse(seconds: Real) -> Result<()> {
    check::within("fuse", seconds, ZERO, real(86_400.0))
}

//! The part of a body that only edits change.

use std::collections::BTreeSet;
use std::sync::Arc;

use super::math::{
    Aabb, NO_SPIN, ONE, Pose, Real, Rotation, SPIN_AXES, Spin, SpinMap, Vector, ZERO, max, range, spin_of_parts,
    tolerance, transposed,
};
use super::shape::{Piece, Shape};
use super::{
    Address, Attachment, AxisLocks, BodyDef, BodyId, BodyType, Filter, FilterRule, Flight, Inertia, Kinematics,
    MassOverride, MaterialId, Reports, Surface, SurfaceVelocity,
};
use crate::Result;
use crate::simd::prefetch;

/// The fields that every tick reads come first, in as few cache lines as they can.
#[derive(Clone)]
#[repr(C)]
pub struct Traits {
    pub address: Address,
    /// [`BodyId::NONE`] once the body has been removed.
    pub id: BodyId,
    /// The body that this one passes through, or [`BodyId::NONE`].
    pub thrower: BodyId,
    /// The keys of the others that it passes through. Each of those has this one's.
    pub ignored: Option<Arc<BTreeSet<u64>>>,
    /// In order of their keys.
    pub joints: Vec<Attachment>,
    /// What it collides as.
    pub collider: Shape,
    pub filter: Filter,
    pub filter_rule: FilterRule,
    pub body_type: BodyType,
    pub projectile: bool,
    pub sensor: bool,
    pub sticky: bool,
    pub cosmetic_spin: bool,
    pub can_sleep: bool,
    /// Whether `surface_velocity` is not zero.
    pub is_conveyor: bool,
    /// The centre of mass in the collider's frame. Other bodies than dynamic ones have theirs at the origin.
    pub collider_center: Vector,
    /// The greatest distance from the centre to the surface.
    pub reach: Real,
    /// The same, less any rounding: how far a turn of one radian can move the surface.
    pub lever: Real,
    /// The radius of a ball about the centre that fits inside. For a compound, the least of its children's.
    pub thickness: Real,
    /// Zero unless the body is dynamic.
    pub inverse_mass: Real,
    pub inverse_mass_root: Real,
    pub locks: AxisLocks,
    pub material: MaterialId,
    pub surface: Surface,
    pub flight: Flight,
    pub inertia: Inertia,
    pub mass: Real,
    pub key: u64,
    pub reports: Reports,
    pub surface_velocity: SurfaceVelocity,
    /// The shape as it was given, and the centre of mass in its frame.
    pub shape: Shape,
    pub shape_center: Vector,
    pub user_data: u64,
    /// The tick and time at which its fuse was last set to run out.
    pub fuse: Option<(u64, Real)>,
    pub given: Given,
}

/// What the definition asked for, which acts only while the body is dynamic.
#[derive(Clone, Copy)]
pub struct Given {
    pub projectile: bool,
    pub locks: AxisLocks,
    pub mass_override: MassOverride,
    /// The mass that the override's inertia is for.
    pub mass: Real,
}

impl Traits {
    /// `def` has been checked. The store fills in the handle. A body with cosmetic spin shares `ball` if that is the
    /// right size.
    pub fn new(def: &BodyDef, key: u64, ball: Option<&Shape>) -> Result<Self> {
        let dynamic = def.body_type == BodyType::Dynamic;
        let collider = if def.cosmetic_spin {
            let radius = max(def.shape.thickness(), range::MIN_SIZE);
            ball.filter(|ball| ball.ball_radius() == Some(radius))
                .map_or_else(|| Shape::ball(radius), |ball| Ok(ball.clone()))?
        } else {
            def.shape.clone()
        };
        let properties = def.mass_override.applied_to(&def.shape, def.mass)?;
        let shape_center = if dynamic { properties.center } else { Vector::ZERO };
        let collider_center = if def.cosmetic_spin { Vector::ZERO } else { shape_center };
        let off_center = (collider.mass_properties().center - collider_center).length();
        let reach = collider.reach() + off_center;
        let mut traits = Self {
            id: BodyId::NONE,
            address: Address::NONE,
            key,
            body_type: def.body_type,
            projectile: def.projectile && dynamic,
            sensor: def.sensor,
            sticky: def.sticky,
            cosmetic_spin: def.cosmetic_spin,
            can_sleep: def.can_sleep,
            is_conveyor: def.surface_velocity != SurfaceVelocity::default(),
            reports: def.reports,
            locks: if dynamic { def.locks } else { AxisLocks::default() },
            material: def.material,
            filter: def.filter,
            filter_rule: def.filter_rule,
            thrower: def.thrower.unwrap_or(BodyId::NONE),
            ignored: None,
            collider_center,
            reach,
            lever: max(reach - collider.rounding(), ZERO),
            thickness: match collider.solid_thickness() {
                whole if dynamic => max(whole - off_center, whole * tolerance::LEAST_THICKNESS),
                whole => whole,
            },
            inertia: Inertia::new(&properties, &collider, dynamic),
            collider,
            inverse_mass: ZERO,
            inverse_mass_root: ZERO,
            flight: def.flight,
            surface: def.surface,
            surface_velocity: def.surface_velocity,
            mass: def.mass,
            shape: def.shape.clone(),
            shape_center,
            user_data: def.user_data,
            joints: Vec::new(),
            fuse: None,
            given: Given {
                projectile: def.projectile,
                locks: def.locks,
                mass_override: def.mass_override,
                mass: def.mass,
            },
        };
        traits.set_mass(def.mass);
        Ok(traits)
    }

    /// The definition that makes these traits, but for what [`Traits::in_place_of`] carries over.
    pub fn definition(&self) -> BodyDef {
        let Given { projectile, locks, mass_override, mass } = self.given;
        BodyDef {
            key: Some(self.key),
            body_type: self.body_type,
            shape: self.shape.clone(),
            position: Vector::ZERO,
            rotation: Rotation::IDENTITY,
            velocity: Vector::ZERO,
            angular_velocity: NO_SPIN,
            mass,
            mass_override,
            surface: self.surface,
            material: self.material,
            surface_velocity: self.surface_velocity,
            flight: self.flight,
            filter: self.filter,
            filter_rule: self.filter_rule,
            locks,
            projectile,
            sensor: self.sensor,
            sticky: self.sticky,
            cosmetic_spin: self.cosmetic_spin,
            release_fraction: ZERO,
            fuse: None,
            thrower: None,
            can_sleep: self.can_sleep,
            reports: self.reports,
            user_data: self.user_data,
        }
    }

    /// Takes over the handle, mass, fuse, thrower, exceptions and joints of the traits that these replace.
    #[must_use]
    pub fn in_place_of(mut self, old: &Self) -> Self {
        (self.id, self.ignored, self.joints, self.fuse) = (old.id, old.ignored.clone(), old.joints.clone(), old.fuse);
        self.thrower = if self.is_dynamic() { old.thrower } else { BodyId::NONE };
        self.set_mass(old.mass);
        self
    }

    /// Makes these the traits of an empty slot.
    pub fn vacate(&mut self, no_shape: &Shape) {
        (self.id, self.address, self.ignored) = (BodyId::NONE, Address::NONE, None);
        (self.collider, self.shape) = (no_shape.clone(), no_shape.clone());
    }

    pub fn set_surface_velocity(&mut self, velocity: SurfaceVelocity) {
        (self.surface_velocity, self.is_conveyor) = (velocity, velocity != SurfaceVelocity::default());
    }

    pub fn set_ignored(&mut self, key: u64, ignored: bool) {
        let keys = Arc::make_mut(self.ignored.get_or_insert_default());
        if ignored {
            keys.insert(key);
        } else if keys.remove(&key) && keys.is_empty() {
            self.ignored = None;
        }
    }

    #[inline]
    pub fn ignores(&self, other: &Self) -> bool {
        #[inline(never)]
        fn has(keys: &BTreeSet<u64>, key: u64) -> bool {
            keys.contains(&key)
        }
        self.ignored.as_ref().is_some_and(|keys| has(keys, other.key))
    }

    pub fn set_mass(&mut self, mass: Real) {
        self.mass = mass;
        if self.is_dynamic() {
            (self.inverse_mass, self.inverse_mass_root) = (ONE / mass, ONE / mass.sqrt());
        }
    }

    #[inline]
    pub fn is_dynamic(&self) -> bool {
        self.body_type == BodyType::Dynamic
    }

    /// Whether it is dynamic, with a centre of mass that is not its shape's. That centre may lie beyond a surface that
    /// the shape rests on.
    #[inline]
    pub fn is_off_center(&self) -> bool {
        self.is_dynamic() && self.collider_center != self.collider.mass_properties().center
    }

    /// Whether it is an ordinary dynamic body, whose filter alone says what it meets.
    #[inline(always)]
    pub fn is_plain(&self) -> bool {
        let has_exceptions = self.thrower != BodyId::NONE || self.ignored.is_some() || !self.joints.is_empty();
        self.is_dynamic()
            && self.filter_rule == FilterRule::Mutual
            && !(self.projectile || self.sensor || has_exceptions)
    }

    /// Whether the two stop each other.
    #[inline(always)]
    pub fn collides_with(&self, other: &Self) -> bool {
        (self.is_dynamic() || other.is_dynamic())
            && !(self.sensor || other.sensor)
            && self.heeds(other)
            && (self.joints.is_empty() || !self.is_joined_through(other))
    }

    /// Whether a joint between the two lets them overlap.
    #[inline(never)]
    fn is_joined_through(&self, other: &Self) -> bool {
        let (fewer, rest) = if self.joints.len() < other.joints.len() { (self, other) } else { (other, self) };
        fewer.joints.iter().any(|joint| joint.other == Some(rest.id) && !joint.collide)
    }

    /// Whether their filters meet, and neither is still leaving the other.
    #[inline(always)]
    pub fn heeds(&self, other: &Self) -> bool {
        self.filters_meet(other) && self.thrower != other.id && other.thrower != self.id && !self.ignores(other)
    }

    /// Of two bodies that collide: whether this one is dynamic, and yet is to the other as a kinematic body would be.
    #[inline]
    pub fn is_unmoved_by(&self, other: &Self) -> bool {
        self.filter.mask & other.filter.layers == 0 && self.is_dynamic()
    }

    #[inline]
    fn filters_meet(&self, other: &Self) -> bool {
        if [self.filter_rule, other.filter_rule] == [FilterRule::Mutual; 2] || self.sensor || other.sensor {
            return self.filter.meets(other.filter);
        }
        let seeks = |own: &Self, other: &Self| own.is_dynamic() && own.filter.mask & other.filter.layers != 0;
        seeks(self, other) || seeks(other, self)
    }

    #[inline]
    pub fn material_of(&self, piece: &Piece<'_>) -> MaterialId {
        if piece.material == 0 { self.material } else { MaterialId(piece.material) }
    }

    /// Starts to fetch what a tick reads.
    #[inline(always)]
    pub fn prefetch(&self) {
        prefetch(&self.address);
        prefetch(&self.collider);
        prefetch(&self.material);
        prefetch(&self.flight);
        prefetch(&self.inertia);
        prefetch(&self.mass);
    }

    /// The collider's frame, for a centre and rotation.
    #[inline]
    pub fn collider_pose(&self, center: Vector, rotation: Rotation) -> Pose {
        Pose { position: center - rotation * self.collider_center, rotation }
    }

    /// A box around the collider.
    #[inline(always)]
    pub fn bounds(&self, at: &Kinematics) -> Aabb {
        self.collider.bounds(&self.collider_pose(at.center, at.rotation))
    }

    /// The part of a spin that contacts feel.
    #[inline]
    pub fn felt_spin(&self, spin: Spin) -> Spin {
        if self.cosmetic_spin { NO_SPIN } else { spin }
    }

    /// 1 for each axis along which the body may move, and 0 for the rest.
    #[inline]
    pub fn linear_freedom(&self) -> Vector {
        Vector::from_array(freedom(self.locks.linear))
    }

    #[inline]
    pub fn angular_freedom(&self) -> Spin {
        spin_of_parts(freedom(self.locks.angular_parts()))
    }

    #[inline]
    pub fn has_angular_lock(&self) -> bool {
        self.locks.angular_parts() != [false; SPIN_AXES]
    }

    /// [`Inertia::inverse_root`], with the locks. For the body's own mass, `scale` is `inverse_mass_root`.
    #[inline]
    pub fn turn_response(&self, rotation: Rotation, scale: Real) -> SpinMap {
        let root = self.inertia.inverse_root(rotation, scale);
        if self.has_angular_lock() { Inertia::lock(root, self.locks.angular_parts()) } else { root }
    }

    /// The same, for contacts.
    #[inline]
    pub fn contact_response(&self, rotation: Rotation, scale: Real) -> SpinMap {
        self.turn_response(rotation, if self.cosmetic_spin { ZERO } else { scale })
    }

    /// The change of spin that an angular impulse gives.
    #[inline]
    pub fn spin_from(&self, rotation: Rotation, angular_impulse: Spin) -> Spin {
        let root = self.turn_response(rotation, self.inverse_mass_root);
        root * (transposed(&root) * angular_impulse)
    }
}

#[inline]
fn freedom<const N: usize>(locked: [bool; N]) -> [Real; N] {
    std::array::from_fn(|axis| if locked[axis] { ZERO } else { ONE })
}

//! Making a body.

use super::body_options::CaromSurfaceVelocity;
use super::dimension::mass::CaromMassOverride;
use super::engine::math::{ONE, Rotation, Spin, Vector};
use super::engine::{BodyDef, BodyId, Filter, FilterRule, Flight, MassOverride, SurfaceVelocity};
use super::flight::{CaromFlight, read_flight};
use super::material::{CaromSurface, read_surface};
use super::objects::body::{
    BODY_TYPES, CAROM_BODY_NONE, CAROM_DYNAMIC, CAROM_KEY_AUTO, CaromAxes, CaromBody, CaromBodyFlags, CaromBodyType,
    CaromReports, FLAGS, to_reports,
};
use super::objects::dimension::to_locks;
use super::objects::material::{CAROM_MATERIAL_NONE, CaromMaterial, material_id};
use super::objects::shape::CaromShape;
use super::objects::world::CaromWorld;
use super::vector::{CaromRotation, CaromSpin, CaromVector, from_spin, to_spin};
use super::{Only3d, Scalar, UNSET, ZERO, call, check_spare, to_optional, to_real, to_scalar};
use crate::ffi::pointer::{Definition, Growable, In, Out, put_definition};
use crate::ffi::result::{CaromResult, Outcome};
use crate::ffi::values::{CaromBool, truth, unpack};

/// What a body is made from. Start from `carom_body_def_default`. All that it points to is copied.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct CaromBodyDef {
    /// The size of this struct, as the caller knows it.
    pub size: u32,
    /// What moves it.
    pub body_type: CaromBodyType,
    /// Its geometry, which also gives its centre of mass and inertia. It must be set.
    pub shape: CaromShape,
    /// Its name on every machine. Results depend on keys, not on the order of creation. The default is
    /// `CAROM_KEY_AUTO`.
    pub key: u64,
    /// Of the shape's frame.
    pub position: CaromVector,
    /// Of the shape's frame.
    pub rotation: CaromRotation,
    /// Of the centre of mass.
    pub velocity: CaromVector,
    /// In world axes.
    /// In 2D: Counter-clockwise.
    pub angular_velocity: CaromSpin,
    /// It is spread evenly through the shape. The default is 1.
    pub mass: Scalar,
    /// How it behaves.
    pub flags: CaromBodyFlags,
    /// A named material, which takes the place of `surface`.
    pub material: CaromMaterial,
    /// How it bounces and slides. Null means the default for its type.
    pub surface: In<CaromSurface>,
    /// How gravity and the air act on it. Null means the default.
    pub flight: In<CaromFlight>,
    /// The layers that it is on. The default is 1.
    pub layers: u32,
    /// The layers that it meets: two bodies meet when each one's `mask` has a bit of the other's `layers`. The default
    /// is all.
    pub mask: u32,
    /// The axes along which a dynamic body does not move.
    pub linear_locks: CaromAxes,
    /// The axes about which a dynamic body does not turn.
    /// In 2D: `CAROM_AXIS_Z` keeps a dynamic body from turning.
    pub angular_locks: CaromAxes,
    /// The share of the next tick that passes before a dynamic body appears, from 0 to below 1.
    pub release_fraction: Scalar,
    /// Seconds from its release to a `CAROM_EVENT_FUSE`, up to a day. The default is `CAROM_UNSET`.
    pub fuse: Scalar,
    /// A body that a dynamic one passes through until a tick ends with the two apart, or `CAROM_BODY_NONE`.
    pub thrower: CaromBody,
    /// For the caller. It changes no result.
    pub user_data: u64,
    /// The events that it asks for. The default is none.
    pub reports: CaromReports,
    /// Whether `gravity` is given. The default is 0.
    pub has_gravity: CaromBool,
    /// Its own gravity, in place of the world's. The flight's `gravity_scale` applies to either.
    pub gravity: CaromVector,
    /// Must be 0.
    pub spare: Only3d<Scalar>,
    /// Another centre of mass or inertia than the shape's.
    pub mass_override: CaromMassOverride,
    /// How its surface slides, if it is a conveyor.
    pub surface_velocity: CaromSurfaceVelocity,
}

impl Growable for CaromBodyDef {
    const LEAST_SIZE: usize = std::mem::offset_of!(Self, flags);
}

// SAFETY: it starts with its size, and holds only numbers and raw pointers.
unsafe impl Definition for CaromBodyDef {}

fn default_def(body_type: CaromBodyType) -> CaromBodyDef {
    let Filter { layers, mask } = Filter::default();
    CaromBodyDef {
        size: 0,
        body_type,
        shape: CaromShape { id: 0 },
        key: CAROM_KEY_AUTO,
        position: Vector::ZERO.into(),
        rotation: Rotation::IDENTITY.into(),
        velocity: Vector::ZERO.into(),
        angular_velocity: from_spin(Spin::default()),
        mass: to_scalar(ONE),
        flags: 0,
        material: CAROM_MATERIAL_NONE,
        surface: In::NULL,
        flight: In::NULL,
        layers,
        mask,
        linear_locks: 0,
        angular_locks: 0,
        release_fraction: ZERO,
        fuse: UNSET,
        thrower: CAROM_BODY_NONE,
        user_data: 0,
        reports: 0,
        has_gravity: 0,
        gravity: Vector::ZERO.into(),
        spare: Only3d::new(ZERO),
        mass_override: MassOverride::default().into(),
        surface_velocity: SurfaceVelocity::default().into(),
    }
}

pub fn read_body_def(def: In<CaromBodyDef>) -> Outcome<BodyDef> {
    let def = def.read("def", default_def(CAROM_DYNAMIC))?;
    let base = BodyDef::new(BODY_TYPES.value("body_type", def.body_type)?, def.shape.get()?.clone());
    let [projectile, sensor, sticky, cosmetic_spin, never_sleep, own_mask] = unpack("flags", def.flags, FLAGS)?;
    let flight = Flight { gravity: truth("has_gravity", def.has_gravity)?.then(|| def.gravity.into()), ..base.flight };
    check_spare(def.spare.get())?;
    Ok(BodyDef {
        key: (def.key != CAROM_KEY_AUTO).then_some(def.key),
        position: def.position.into(),
        rotation: def.rotation.into(),
        velocity: def.velocity.into(),
        angular_velocity: to_spin(def.angular_velocity),
        mass: to_real(def.mass),
        surface: if def.surface.is_null() { base.surface } else { read_surface(def.surface, &base.surface)? },
        material: material_id("material", def.material)?,
        flight: if def.flight.is_null() { flight } else { read_flight(def.flight, &flight)? },
        filter: Filter { layers: def.layers, mask: def.mask },
        filter_rule: if own_mask { FilterRule::OwnMask } else { FilterRule::Mutual },
        locks: to_locks(def.linear_locks, def.angular_locks)?,
        projectile,
        sensor,
        sticky,
        cosmetic_spin,
        release_fraction: to_real(def.release_fraction),
        fuse: to_optional(def.fuse),
        thrower: (def.thrower != CAROM_BODY_NONE).then(|| BodyId::from_bits(def.thrower)),
        user_data: def.user_data,
        can_sleep: !never_sleep,
        reports: to_reports(def.reports)?,
        mass_override: def.mass_override.try_into()?,
        surface_velocity: def.surface_velocity.into(),
        ..base
    })
}

/// Fills in a body at rest at the origin, with no shape yet. `size` is `sizeof *def`.
#[unsafe(export_name = symbol!("body_def_default"))]
pub unsafe extern "C" fn carom_body_def_default(
    def: *mut CaromBodyDef,
    size: usize,
    body_type: CaromBodyType,
) -> CaromResult {
    call(|| {
        BODY_TYPES.value("body_type", body_type)?;
        // SAFETY: the caller gives the size of its struct.
        unsafe { put_definition("def", def, size, default_def(body_type)) }
    })
}

/// Adds a body to a world. `body` may be null.
#[unsafe(export_name = symbol!("body_create"))]
pub extern "C" fn carom_body_create(world: CaromWorld, def: In<CaromBodyDef>, body: Out<CaromBody>) -> CaromResult {
    call(|| {
        body.offer(world.write(|world| Ok(world.add_body(&read_body_def(def)?)?))?.to_bits());
        Ok(())
    })
}

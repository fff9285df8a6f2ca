//! Bodies: their handles and constants, and the calls without a number in them.

use super::dimension::axes_of;
use super::engine::{BodyId, BodyType, BodyView, FilterRule, Integrator, Reports};
use super::material::CaromMaterial;
use super::shape::CaromShape;
use super::world::CaromWorld;
use crate::ffi::guard::call;
use crate::ffi::pointer::{Growable, Out, put_sized};
use crate::ffi::result::{CaromResult, Outcome};
use crate::ffi::values::{Choices, pack, unpack};

/// A handle to a body in one world. It goes stale when the body is destroyed.
///
/// Handles differ between machines. To name a body over the network, use its key.
pub type CaromBody = u64;
/// The handle of no body.
pub const CAROM_BODY_NONE: CaromBody = 0;

/// As a key, it lets the world choose. The world counts up from 2^62, which agrees between machines only if they make
/// their bodies in the same order.
pub const CAROM_KEY_AUTO: u64 = 0xFFFF_FFFF_FFFF_FFFF;

/// What moves a body: `CAROM_STATIC`, `CAROM_KINEMATIC` or `CAROM_DYNAMIC`.
pub type CaromBodyType = u32;
/// Nothing moves the body.
pub const CAROM_STATIC: CaromBodyType = 0;
/// The body keeps the velocities that it is given, whatever it meets.
pub const CAROM_KINEMATIC: CaromBodyType = 1;
/// Forces and contacts move the body.
pub const CAROM_DYNAMIC: CaromBodyType = 2;

pub const BODY_TYPES: Choices<BodyType> = Choices {
    names: "CAROM_STATIC, CAROM_KINEMATIC or CAROM_DYNAMIC",
    all: &[
        (CAROM_STATIC, BodyType::Static),
        (CAROM_KINEMATIC, BodyType::Kinematic),
        (CAROM_DYNAMIC, BodyType::Dynamic),
    ],
};

/// How a body behaves: a set of `CAROM_BODY_*` bits.
pub type CaromBodyFlags = u32;
/// Sweeps a dynamic body against everything, so that each of its impacts happens at its true time.
pub const CAROM_BODY_PROJECTILE: CaromBodyFlags = 1;
/// Makes a body report those that enter and leave it, instead of stopping them.
pub const CAROM_BODY_SENSOR: CaromBodyFlags = 2;
/// Makes a projectile stick to the first thing that it hits, and move with that.
pub const CAROM_BODY_STICKY: CaromBodyFlags = 4;
/// Makes a body's spin for the eye only: it collides as the largest ball about its centre of mass that fits in its
/// shape, contacts do not turn it, and it has no lift. The spin ends with its first lasting contact.
pub const CAROM_BODY_COSMETIC_SPIN: CaromBodyFlags = 8;
/// Keeps a dynamic body awake, and those that rest with it.
pub const CAROM_BODY_NEVER_SLEEP: CaromBodyFlags = 16;
/// Makes a dynamic body stop at the layers in its own mask, whatever the other body's mask is. What it meets is not
/// moved by it, unless that has its layers in turn. Sensors keep to the mutual rule.
pub const CAROM_BODY_OWN_MASK: CaromBodyFlags = 32;

/// The events that a body asks for: a set of `CAROM_REPORT_*` bits. Those that it does not ask for cost nothing.
pub type CaromReports = u32;
/// `CAROM_EVENT_CONTACT_BEGIN` and `CAROM_EVENT_CONTACT_END`.
pub const CAROM_REPORT_CONTACTS: CaromReports = 1;
/// `CAROM_EVENT_CONTACT_PERSIST` and `CAROM_EVENT_SENSOR_PERSIST`.
pub const CAROM_REPORT_PERSISTENCE: CaromReports = 2;
/// `CAROM_EVENT_SLEEP` and `CAROM_EVENT_WAKE`.
pub const CAROM_REPORT_SLEEP: CaromReports = 4;

const REPORTS: [CaromReports; 3] = [CAROM_REPORT_CONTACTS, CAROM_REPORT_PERSISTENCE, CAROM_REPORT_SLEEP];

/// What a body is doing: a set of `CAROM_STATUS_*` bits. Later versions may add bits.
pub type CaromBodyStatus = u32;
/// The body is at rest, and left out of the simulation.
pub const CAROM_STATUS_ASLEEP: CaromBodyStatus = 1;
/// The body has stuck to another.
pub const CAROM_STATUS_STUCK: CaromBodyStatus = 2;
/// The body has been taken out of the simulation.
pub const CAROM_STATUS_DISABLED: CaromBodyStatus = 4;

/// World axes: a set of `CAROM_AXIS_*` bits.
pub type CaromAxes = u32;
/// The X axis.
pub const CAROM_AXIS_X: CaromAxes = 1;
/// The Y axis.
pub const CAROM_AXIS_Y: CaromAxes = 2;
/// The Z axis. A 2D body turns about it.
pub const CAROM_AXIS_Z: CaromAxes = 4;

/// How a body's free flight is advanced: a `CAROM_INTEGRATOR_*`.
pub type CaromIntegrator = u32;
/// The true path, whatever the tick rate: a closed form where there is one, and fine steps where there is not.
pub const CAROM_INTEGRATOR_EXACT: CaromIntegrator = 0;
/// One step of semi-implicit Euler a tick, which gives the arcs of most other engines. First order.
pub const CAROM_INTEGRATOR_SEMI_IMPLICIT_EULER: CaromIntegrator = 1;
/// One step of velocity Verlet a tick. Second order.
pub const CAROM_INTEGRATOR_VERLET: CaromIntegrator = 2;
/// One step of classic Runge-Kutta a tick. Fourth order.
pub const CAROM_INTEGRATOR_RUNGE_KUTTA_4: CaromIntegrator = 3;

pub const INTEGRATORS: Choices<Integrator> = Choices {
    names: "a CAROM_INTEGRATOR_*",
    all: &[
        (CAROM_INTEGRATOR_EXACT, Integrator::Exact),
        (CAROM_INTEGRATOR_SEMI_IMPLICIT_EULER, Integrator::SemiImplicitEuler),
        (CAROM_INTEGRATOR_VERLET, Integrator::Verlet),
        (CAROM_INTEGRATOR_RUNGE_KUTTA_4, Integrator::RungeKutta4),
    ],
};

/// All of a body that is not a quantity. It may grow.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct CaromBodyInfo {
    /// Its name on every machine.
    pub key: u64,
    /// The caller's own number.
    pub user_data: u64,
    /// The body that it has stuck to, or `CAROM_BODY_NONE`.
    pub stuck_to: CaromBody,
    /// What moves it.
    pub body_type: CaromBodyType,
    /// What it is doing.
    pub status: CaromBodyStatus,
    /// How it behaves. Later versions may add bits.
    pub flags: CaromBodyFlags,
    /// Its named material, or `CAROM_MATERIAL_NONE`.
    pub material: CaromMaterial,
    /// The layers that it is on.
    pub layers: u32,
    /// The layers that it meets.
    pub mask: u32,
    /// The axes along which it does not move.
    pub linear_locks: CaromAxes,
    /// The axes about which it does not turn.
    pub angular_locks: CaromAxes,
    /// The events that it asks for.
    pub reports: CaromReports,
    /// Fills the struct out to a multiple of 8 bytes.
    pub reserved: u32,
}

impl Growable for CaromBodyInfo {
    const LEAST_SIZE: usize = std::mem::offset_of!(Self, flags);
}

pub const FLAGS: [CaromBodyFlags; 6] = [
    CAROM_BODY_PROJECTILE,
    CAROM_BODY_SENSOR,
    CAROM_BODY_STICKY,
    CAROM_BODY_COSMETIC_SPIN,
    CAROM_BODY_NEVER_SLEEP,
    CAROM_BODY_OWN_MASK,
];

pub fn to_reports(reports: CaromReports) -> Outcome<Reports> {
    unpack("reports", reports, REPORTS).map(|[contacts, persistence, sleep]| Reports { contacts, persistence, sleep })
}

pub fn status_of(body: &BodyView) -> CaromBodyStatus {
    pack(
        [CAROM_STATUS_ASLEEP, CAROM_STATUS_STUCK, CAROM_STATUS_DISABLED],
        [body.is_asleep(), body.stuck_to().is_some(), !body.is_enabled()],
    )
}

impl CaromWorld {
    pub fn view<T>(self, body: CaromBody, work: impl FnOnce(BodyView) -> T) -> Outcome<T> {
        self.read(|world| Ok(work(world.body(BodyId::from_bits(body))?)))
    }
}

/// Removes a body. What rested on it wakes, and what had stuck to it flies on, and may stick again.
#[unsafe(export_name = symbol!("body_destroy"))]
pub extern "C" fn carom_body_destroy(world: CaromWorld, body: CaromBody) -> CaromResult {
    call(|| world.edit(|world| world.remove_body(BodyId::from_bits(body))))
}

/// Gets a body's key, type, flags and the like. `size` is `sizeof *info`.
#[unsafe(export_name = symbol!("body_get_info"))]
pub unsafe extern "C" fn carom_body_get_info(
    world: CaromWorld,
    body: CaromBody,
    info: *mut CaromBodyInfo,
    size: usize,
) -> CaromResult {
    call(|| {
        let value = world.view(body, |body| CaromBodyInfo {
            key: body.key(),
            user_data: body.user_data(),
            stuck_to: body.stuck_to().map_or(CAROM_BODY_NONE, BodyId::to_bits),
            body_type: BODY_TYPES.code(body.body_type()),
            status: status_of(&body),
            flags: pack(
                FLAGS,
                [
                    body.is_projectile(),
                    body.is_sensor(),
                    body.is_sticky(),
                    body.has_cosmetic_spin(),
                    !body.can_sleep(),
                    body.filter_rule() == FilterRule::OwnMask,
                ],
            ),
            material: body.material().0.into(),
            layers: body.filter().layers,
            mask: body.filter().mask,
            linear_locks: axes_of(body.locks())[0],
            angular_locks: axes_of(body.locks())[1],
            reports: pack(REPORTS, [body.reports().contacts, body.reports().persistence, body.reports().sleep]),
            reserved: 0,
        })?;
        // SAFETY: the caller gives the size of its struct.
        unsafe { put_sized("info", info, size, value) }
    })
}

/// Makes a new handle to a body's shape, without copying the geometry. Destroy it with `carom_shape_destroy`.
#[unsafe(export_name = symbol!("body_share_shape"))]
pub extern "C" fn carom_body_share_shape(world: CaromWorld, body: CaromBody, shape: Out<CaromShape>) -> CaromResult {
    call(|| CaromShape::create(shape, || world.view(body, |body| body.shape().clone())))
}

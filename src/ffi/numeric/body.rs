//! Reading and changing where bodies are, and how they move.

use super::dimension::vector::angle_of;
use super::engine::{BodyId, BodyView};
use super::objects::body::{BODY_TYPES, CaromBody, CaromBodyStatus, CaromBodyType, status_of};
use super::objects::world::CaromWorld;
use super::vector::{CaromPose, CaromRotation, CaromSpin, CaromVector, from_spin, to_spin};
use super::{Only2d, Only3d, Scalar, ZERO, call, to_optional, to_real, to_scalar};
use crate::ffi::pointer::{Growable, Out, Room, put_sized, slice};
use crate::ffi::result::CaromResult;

/// What a renderer needs of a body. It may grow.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct CaromTransform {
    /// Its handle.
    pub body: CaromBody,
    /// The caller's own number.
    pub user_data: u64,
    /// Of its shape's frame.
    pub position: CaromVector,
    /// Of its shape's frame.
    pub rotation: CaromRotation,
    /// Fills the struct out to a multiple of 8 bytes.
    pub reserved: Only3d<Scalar>,
}

impl Growable for CaromTransform {
    const LEAST_SIZE: usize = std::mem::offset_of!(Self, reserved) + size_of::<Only3d<Scalar>>();
}

impl From<BodyView<'_>> for CaromTransform {
    fn from(body: BodyView) -> Self {
        let CaromPose { position, rotation } = body.pose().into();
        Self { body: body.id().to_bits(), user_data: body.user_data(), position, rotation, reserved: Only3d::new(ZERO) }
    }
}

/// Where a body is and how it moves, between ticks. It may grow.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct CaromBodyState {
    /// Its handle.
    pub body: CaromBody,
    /// Its name on every machine.
    pub key: u64,
    /// The caller's own number.
    pub user_data: u64,
    /// Of its shape's frame.
    pub position: CaromVector,
    /// Of its shape's frame.
    pub rotation: CaromRotation,
    /// The point that it turns about: a dynamic body's centre of mass, and any other's origin.
    pub center_of_mass: CaromVector,
    /// Of that point.
    pub velocity: CaromVector,
    /// In world axes.
    /// In 2D: Counter-clockwise.
    pub angular_velocity: CaromSpin,
    /// That of `rotation`, from -pi to pi.
    pub angle: Only2d<Scalar>,
    /// What moves it.
    pub body_type: CaromBodyType,
    /// What it is doing.
    pub status: CaromBodyStatus,
}

impl Growable for CaromBodyState {
    const LEAST_SIZE: usize = std::mem::offset_of!(Self, body_type);
}

impl From<BodyView<'_>> for CaromBodyState {
    fn from(body: BodyView) -> Self {
        Self {
            body: body.id().to_bits(),
            key: body.key(),
            user_data: body.user_data(),
            position: body.position().into(),
            rotation: body.rotation().into(),
            center_of_mass: body.center_of_mass().into(),
            velocity: body.velocity().into(),
            angular_velocity: from_spin(body.angular_velocity()),
            angle: angle_of(body.rotation()),
            body_type: BODY_TYPES.code(body.body_type()),
            status: status_of(&body),
        }
    }
}

/// Reads the transform of every kinematic and dynamic body, in key order, as an array. `size` is `sizeof *transforms`.
#[unsafe(export_name = symbol!("world_read_transforms"))]
pub unsafe extern "C" fn carom_world_read_transforms(
    world: CaromWorld,
    transforms: *mut CaromTransform,
    size: usize,
    capacity: usize,
    count: Out<usize>,
) -> CaromResult {
    call(|| {
        // SAFETY: the caller gives the measures of its array.
        let room = unsafe { Room::sized("transforms", transforms, size, capacity) }?;
        world.read(|world| room.fill(world.moving_bodies().map(Into::into), count))
    })
}

/// Reads the state of every kinematic and dynamic body, in key order, as an array. `size` is `sizeof *states`.
#[unsafe(export_name = symbol!("world_read_states"))]
pub unsafe extern "C" fn carom_world_read_states(
    world: CaromWorld,
    states: *mut CaromBodyState,
    size: usize,
    capacity: usize,
    count: Out<usize>,
) -> CaromResult {
    call(|| {
        // SAFETY: the caller gives the measures of its array.
        let room = unsafe { Room::sized("states", states, size, capacity) }?;
        world.read(|world| room.fill(world.moving_bodies().map(Into::into), count))
    })
}

/// Gets the poses of `count` chosen bodies, in the order given. If any handle is bad, none is written.
#[unsafe(export_name = symbol!("world_get_poses"))]
pub unsafe extern "C" fn carom_world_get_poses(
    world: CaromWorld,
    bodies: *const CaromBody,
    count: usize,
    poses: *mut CaromPose,
) -> CaromResult {
    const LIMIT: usize = isize::MAX as usize / size_of::<CaromPose>();
    call(|| {
        // SAFETY: the caller gives the length of both arrays.
        let (bodies, room) = unsafe { (slice("bodies", bodies, count, LIMIT)?, Room::plain("poses", poses, count)) };
        world.read(|world| {
            let views = || bodies.iter().map(|&body| world.body(BodyId::from_bits(body)));
            for (index, view) in views().enumerate() {
                view.map_err(|error| crate::Error::new(error.kind(), format!("bodies[{index}]"), error.cause()))?;
            }
            room.write(views().flatten().map(|body| body.pose().into())).map(drop)
        })
    })
}

/// Gets one body's state. `size` is `sizeof *state`.
#[unsafe(export_name = symbol!("body_get_state"))]
pub unsafe extern "C" fn carom_body_get_state(
    world: CaromWorld,
    body: CaromBody,
    state: *mut CaromBodyState,
    size: usize,
) -> CaromResult {
    call(|| {
        let value = world.view(body, |body| body.into())?;
        // SAFETY: the caller gives the size of its struct.
        unsafe { put_sized("state", state, size, value) }
    })
}

/// Moves a body at once, without sweeping it. The pose is that of its shape's frame. A stuck body comes loose.
#[unsafe(export_name = symbol!("body_set_pose"))]
pub extern "C" fn carom_body_set_pose(world: CaromWorld, body: CaromBody, pose: CaromPose) -> CaromResult {
    call(|| world.edit(|world| world.set_pose(BodyId::from_bits(body), &pose.into())))
}

/// Sets the velocity of a kinematic or dynamic body's centre of mass.
#[unsafe(export_name = symbol!("body_set_velocity"))]
pub extern "C" fn carom_body_set_velocity(world: CaromWorld, body: CaromBody, velocity: CaromVector) -> CaromResult {
    call(|| world.edit(|world| world.set_velocity(BodyId::from_bits(body), velocity.into())))
}

/// Sets the angular velocity of a kinematic or dynamic body, in world axes.
/// In 2D: Sets the counter-clockwise angular velocity of a kinematic or dynamic body.
#[unsafe(export_name = symbol!("body_set_angular_velocity"))]
pub extern "C" fn carom_body_set_angular_velocity(
    world: CaromWorld,
    body: CaromBody,
    angular_velocity: CaromSpin,
) -> CaromResult {
    call(|| world.edit(|world| world.set_angular_velocity(BodyId::from_bits(body), to_spin(angular_velocity))))
}

/// Gets a body's mass. Only a dynamic body's has any effect.
#[unsafe(export_name = symbol!("body_get_mass"))]
pub extern "C" fn carom_body_get_mass(world: CaromWorld, body: CaromBody, mass: Out<Scalar>) -> CaromResult {
    call(|| mass.put("mass", world.view(body, |body| to_scalar(body.mass()))?))
}

/// Changes a body's mass, and its inertia with it. Its velocities stay as they are.
#[unsafe(export_name = symbol!("body_set_mass"))]
pub extern "C" fn carom_body_set_mass(world: CaromWorld, body: CaromBody, mass: Scalar) -> CaromResult {
    call(|| world.edit(|world| world.set_mass(BodyId::from_bits(body), to_real(mass))))
}

/// Sets a body's fuse to run out this many seconds after the start of the next tick, up to a day. `CAROM_UNSET` puts it
/// out.
#[unsafe(export_name = symbol!("body_set_fuse"))]
pub extern "C" fn carom_body_set_fuse(world: CaromWorld, body: CaromBody, seconds: Scalar) -> CaromResult {
    call(|| world.edit(|world| world.set_fuse(BodyId::from_bits(body), to_optional(seconds))))
}

/// Gives a kinematic body the velocities that take it to `target` over the next tick, turning the shorter way. It
/// pushes and carries what it meets, ends the tick exactly there, and stops.
#[unsafe(export_name = symbol!("body_move_to"))]
pub extern "C" fn carom_body_move_to(world: CaromWorld, body: CaromBody, target: CaromPose) -> CaromResult {
    call(|| world.edit(|world| world.move_to(BodyId::from_bits(body), &target.into())))
}

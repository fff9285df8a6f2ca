//! A body's pose and velocities as one value: sampling it within the last tick, setting it, and going to a past time.

use super::engine::{BodyId, BodyState, Moment};
use super::objects::body::CaromBody;
use super::objects::snapshot::{CaromHistory, HISTORIES};
use super::objects::world::CaromWorld;
use super::vector::{CaromPose, CaromRotation, CaromSpin, CaromVector, from_spin, to_spin};
use super::{Only2d, Scalar, ZERO, call, check_spare, to_real};
use crate::ffi::pointer::{In, Out, Room, slice};
use crate::ffi::result::{CaromResult, Outcome};
use crate::ffi::values::{CaromBool, check_reserved, truth};

/// Where a body is and how it moves. It holds no handle, so it means the same on every machine. It never grows.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct CaromMotion {
    /// The body's key.
    pub key: u64,
    /// The point that it turns about: a dynamic body's centre of mass, and any other's origin.
    pub center: CaromVector,
    /// Of its shape's frame.
    pub rotation: CaromRotation,
    /// Of `center`.
    pub velocity: CaromVector,
    /// In world axes.
    /// In 2D: Counter-clockwise.
    pub angular_velocity: CaromSpin,
    /// Where `center` is in the shape's frame. It is zero for most shapes; for the rest see `carom_motion_get_pose`.
    pub local_center: CaromVector,
    /// Must be 0.
    pub spare: Only2d<Scalar>,
    /// Whether it is at rest and left out of the simulation.
    pub is_asleep: CaromBool,
    /// Must be 0.
    pub reserved: u32,
}

impl From<BodyState> for CaromMotion {
    fn from(state: BodyState) -> Self {
        Self {
            key: state.key,
            center: state.center.into(),
            rotation: state.rotation.into(),
            velocity: state.velocity.into(),
            angular_velocity: from_spin(state.angular_velocity),
            local_center: state.local_center.into(),
            is_asleep: state.is_asleep.into(),
            spare: Only2d::new(ZERO),
            reserved: 0,
        }
    }
}

impl CaromMotion {
    pub(super) fn state(self) -> Outcome<BodyState> {
        check_reserved(self.reserved)?;
        check_spare(self.spare.get())?;
        Ok(BodyState {
            key: self.key,
            center: self.center.into(),
            rotation: self.rotation.into(),
            velocity: self.velocity.into(),
            angular_velocity: to_spin(self.angular_velocity),
            local_center: self.local_center.into(),
            is_asleep: truth("is_asleep", self.is_asleep)?,
        })
    }
}

/// The states of a caller's array.
///
/// # Safety
///
/// As for [`slice`].
pub(super) unsafe fn states_of(motions: *const CaromMotion, count: usize) -> Outcome<Vec<BodyState>> {
    // SAFETY: the caller vouches for it.
    let all = unsafe { slice("motions", motions, count, 1 << 24) }?.iter().enumerate();
    all.map(|(index, motion)| motion.state().map_err(|failure| failure.within(format_args!("motions[{index}]"))))
        .collect()
}

/// Gets the pose of the shape's frame, which is what a game draws.
#[unsafe(export_name = symbol!("motion_get_pose"))]
pub extern "C" fn carom_motion_get_pose(motion: In<CaromMotion>, pose: Out<CaromPose>) -> CaromResult {
    call(|| pose.put("pose", motion.copy("motion")?.state()?.pose().into()))
}

/// Gets a body's motion at a share of the last tick, from 0 at its start to 1 at its end, which is now. It follows the
/// real path, so a projectile that is drawn with it touches the wall instead of cutting the corner.
///
/// A body that the last tick did not move gives its present motion, as do all after a restore.
#[unsafe(export_name = symbol!("body_sample"))]
pub extern "C" fn carom_body_sample(
    world: CaromWorld,
    body: CaromBody,
    fraction: Scalar,
    motion: Out<CaromMotion>,
) -> CaromResult {
    call(|| world.read(|world| motion.put("motion", world.sample(BodyId::from_bits(body), to_real(fraction))?.into())))
}

/// Reads the same for every kinematic and dynamic body, in key order, as an array.
#[unsafe(export_name = symbol!("world_read_motions"))]
pub unsafe extern "C" fn carom_world_read_motions(
    world: CaromWorld,
    fraction: Scalar,
    motions: *mut CaromMotion,
    capacity: usize,
    count: Out<usize>,
) -> CaromResult {
    // SAFETY: the caller gives the capacity of its array.
    let room = unsafe { Room::plain("motions", motions, capacity) };
    call(|| world.read(|world| room.fill(world.samples(to_real(fraction))?.map(Into::into), count)))
}

/// Gives a kinematic or dynamic body a motion at once, such as a server's. `key` and `local_center` are not used. A
/// stuck body comes loose, and one that is to sleep does so if it can.
#[unsafe(export_name = symbol!("body_set_motion"))]
pub extern "C" fn carom_body_set_motion(world: CaromWorld, body: CaromBody, motion: In<CaromMotion>) -> CaromResult {
    call(|| {
        let state = motion.copy("motion")?.state()?;
        world.edit(|world| world.set_state(BodyId::from_bits(body), &state))
    })
}

/// Makes `past`, a spare world, what the recorded one was when `tick` ticks and a `fraction` of the next had passed.
/// Any number of casts and overlaps can then be put to it. It has the bodies that were there then, with their handles
/// and keys.
#[unsafe(export_name = symbol!("history_rewind"))]
pub extern "C" fn carom_history_rewind(
    history: CaromHistory,
    tick: u64,
    fraction: Scalar,
    past: CaromWorld,
) -> CaromResult {
    let to = || Moment { tick, fraction: to_real(fraction) };
    call(|| HISTORIES.with(history.id, |history| past.edit(|past| history.rewind(to(), past))))
}

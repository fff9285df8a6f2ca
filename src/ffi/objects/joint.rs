//! Joints: their handles and constants, and the calls without a number in them.

use super::engine::{JointId, JointView};
use super::world::CaromWorld;
use crate::ffi::guard::call;
use crate::ffi::pointer::{Out, Room};
use crate::ffi::result::{CAROM_ERROR_NOT_FOUND, CaromResult, Failure, Outcome};

/// A handle to a joint in one world. It goes stale when the joint breaks, or it or one of its bodies is destroyed.
///
/// Handles differ between machines. To name a joint over the network, use its key.
pub type CaromJoint = u64;
/// The handle of no joint.
#[allow(dead_code, reason = "only C callers name it")]
pub const CAROM_JOINT_NONE: CaromJoint = 0;

/// What acts on one freedom of a joint: a set of `CAROM_FREEDOM_*` bits. With none, it is free.
pub type CaromFreedomFlags = u32;
/// It stays within `limits`.
pub const CAROM_FREEDOM_LIMITS: CaromFreedomFlags = 1;
/// `motor` drives it.
pub const CAROM_FREEDOM_MOTOR: CaromFreedomFlags = 2;
/// `spring` pulls it.
pub const CAROM_FREEDOM_SPRING: CaromFreedomFlags = 4;

impl CaromWorld {
    pub fn view_joint<T>(self, joint: CaromJoint, work: impl FnOnce(JointView) -> T) -> Outcome<T> {
        self.read(|world| Ok(work(world.joint(JointId::from_bits(joint))?)))
    }
}

/// Removes a joint. Its bodies wake.
#[unsafe(export_name = symbol!("joint_destroy"))]
pub extern "C" fn carom_joint_destroy(world: CaromWorld, joint: CaromJoint) -> CaromResult {
    call(|| world.edit(|world| world.remove_joint(JointId::from_bits(joint))))
}

/// Finds the joint with this key, or fails with `CAROM_ERROR_NOT_FOUND`.
#[unsafe(export_name = symbol!("world_find_joint"))]
pub extern "C" fn carom_world_find_joint(world: CaromWorld, key: u64, joint: Out<CaromJoint>) -> CaromResult {
    call(|| {
        let missing = || Failure::new(CAROM_ERROR_NOT_FOUND, format_args!("key is {key}, which no joint has"));
        joint.put("joint", world.read(|world| world.find_joint(key).ok_or_else(missing))?.to_bits())
    })
}

/// Reads the handles of the joints, in key order, as an array.
#[unsafe(export_name = symbol!("world_read_joints"))]
pub unsafe extern "C" fn carom_world_read_joints(
    world: CaromWorld,
    joints: *mut CaromJoint,
    capacity: usize,
    count: Out<usize>,
) -> CaromResult {
    call(|| {
        // SAFETY: the caller gives the capacity of its array.
        let room = unsafe { Room::plain("joints", joints, capacity) };
        world.read(|world| room.fill(world.joints().map(|joint| joint.id().to_bits()), count))
    })
}

//! Joints: their handles and constants, and the calls without a number in them.

use super::engine::{JointId, JointView};
use super::guard::call;
use super::pointer::{Out, Room};
use super::result::{CAROM_ERROR_NOT_FOUND, CaromResult, Failure, Outcome};
use super::world::CaromWorld;

/// A handle to a joint in one world. It goes stale when the joint breaks, or it or one of its bodies is destroyed.
///
/// Handles differ between machines. To name a joint over the network, use its key.
pub type CaromJoint = u64;
/// The handle of no joint.
#[allow(dead_code, reason = "only C callers name it")]
pub const CAROM_JOINT_NONE: CaromJoint = 0;

/// What a joint allows: a `CAROM_JOINT_*`. Each body has a frame at the joint, and the axis is X of the base's frame.
pub type CaromJointType = u32;
/// Nothing.
pub const CAROM_JOINT_FIXED: CaromJointType = 0;
/// Any turn about the anchor.
pub const CAROM_JOINT_BALL: CaromJointType = 1;
/// A turn about the axis, by the rule in `angular[0]`.
pub const CAROM_JOINT_HINGE: CaromJointType = 2;
/// A slide along the axis, by the rule in `linear[0]`.
pub const CAROM_JOINT_SLIDER: CaromJointType = 3;
/// Anything, but with the rule in `linear[0]` for the distance between the two anchors: a rod, a rope or a spring.
pub const CAROM_JOINT_DISTANCE: CaromJointType = 4;
/// A ball joint whose axes stay within `cone`, and twist by the rule in `angular[0]`.
pub const CAROM_JOINT_CONE_TWIST: CaromJointType = 5;
/// Any mix, by all six rules. The turn is a twist about X, and then a swing of that axis, which must stay below pi.
pub const CAROM_JOINT_SIX_AXIS: CaromJointType = 6;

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
#[unsafe(no_mangle)]
pub extern "C" fn carom_joint_destroy(world: CaromWorld, joint: CaromJoint) -> CaromResult {
    call(|| world.edit(|world| world.remove_joint(JointId::from_bits(joint))))
}

/// Finds the joint with this key, or fails with `CAROM_ERROR_NOT_FOUND`.
#[unsafe(no_mangle)]
pub extern "C" fn carom_world_find_joint(world: CaromWorld, key: u64, joint: Out<CaromJoint>) -> CaromResult {
    call(|| {
        let missing = || Failure::new(CAROM_ERROR_NOT_FOUND, format_args!("key is {key}, which no joint has"));
        joint.put("joint", world.read(|world| world.find_joint(key).ok_or_else(missing))?.to_bits())
    })
}

/// Reads the handles of the joints, in key order, as an array.
#[unsafe(no_mangle)]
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

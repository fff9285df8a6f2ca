//! The locks, and the kinds of shape and joint, that 3D has.

pub mod mesh;

use super::body::{CAROM_AXIS_X, CAROM_AXIS_Y, CAROM_AXIS_Z, CaromAxes};
use super::engine::AxisLocks;
use crate::ffi::result::Outcome;
use crate::ffi::values::{pack, unpack};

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

/// What a shape is: a `CAROM_SHAPE_*`. Later versions may add kinds.
pub type CaromShapeKind = u32;
/// A ball about the origin.
pub const CAROM_SHAPE_SPHERE: CaromShapeKind = 0;
/// A box about the origin.
pub const CAROM_SHAPE_BOX: CaromShapeKind = 1;
/// All points within a radius of a segment of the Y axis.
pub const CAROM_SHAPE_CAPSULE: CaromShapeKind = 2;
/// A cylinder with flat ends, along the Y axis.
pub const CAROM_SHAPE_CYLINDER: CaromShapeKind = 3;
/// A convex polyhedron.
pub const CAROM_SHAPE_HULL: CaromShapeKind = 4;
/// A surface of triangles.
pub const CAROM_SHAPE_MESH: CaromShapeKind = 5;
/// A surface over a grid.
pub const CAROM_SHAPE_HEIGHT_FIELD: CaromShapeKind = 6;
/// All that lies below the XZ plane.
pub const CAROM_SHAPE_PLANE: CaromShapeKind = 7;
/// Shapes that move as one.
pub const CAROM_SHAPE_COMPOUND: CaromShapeKind = 8;

const AXES: [CaromAxes; 3] = [CAROM_AXIS_X, CAROM_AXIS_Y, CAROM_AXIS_Z];

pub fn to_locks(linear: CaromAxes, angular: CaromAxes) -> Outcome<AxisLocks> {
    Ok(AxisLocks { linear: unpack("linear_locks", linear, AXES)?, angular: unpack("angular_locks", angular, AXES)? })
}

/// The linear ones, and the angular ones.
pub fn axes_of(locks: AxisLocks) -> [CaromAxes; 2] {
    [pack(AXES, locks.linear), pack(AXES, locks.angular)]
}

//! The locks, and the kinds of shape and joint, that 2D has.

use super::body::{CAROM_AXIS_X, CAROM_AXIS_Y, CAROM_AXIS_Z, CaromAxes};
use super::engine::AxisLocks;
use crate::Error;
use crate::ffi::result::Outcome;
use crate::ffi::values::{pack, unpack};

/// What a joint allows: a `CAROM_2D_JOINT_*`. Each body has a frame at the joint, and the axis is X of the base's
/// frame.
pub type CaromJointType = u32;
/// Nothing.
pub const CAROM_2D_JOINT_WELD: CaromJointType = 0;
/// A turn about the anchor, by the rule in `angular`.
pub const CAROM_2D_JOINT_PIN: CaromJointType = 1;
/// A slide along the axis, by the rule in `linear[0]`.
pub const CAROM_2D_JOINT_SLIDER: CaromJointType = 2;
/// Anything, but with the rule in `linear[0]` for the distance between the two anchors: a rod, a rope or a spring.
pub const CAROM_2D_JOINT_DISTANCE: CaromJointType = 3;
/// Travel along the axis by the rule in `linear[0]`, and a turn by that in `angular`.
pub const CAROM_2D_JOINT_WHEEL: CaromJointType = 4;
/// Any mix, by all three rules.
pub const CAROM_2D_JOINT_THREE_AXIS: CaromJointType = 5;

/// What a shape is: a `CAROM_2D_SHAPE_*`. Later versions may add kinds.
pub type CaromShapeKind = u32;
/// A disc about the origin.
pub const CAROM_2D_SHAPE_CIRCLE: CaromShapeKind = 0;
/// A box about the origin.
pub const CAROM_2D_SHAPE_BOX: CaromShapeKind = 1;
/// All points within a radius of a segment of the Y axis.
pub const CAROM_2D_SHAPE_CAPSULE: CaromShapeKind = 2;
/// A convex polygon.
pub const CAROM_2D_SHAPE_POLYGON: CaromShapeKind = 3;
/// Segments, end to end. A lone segment is a two-sided chain of two points.
pub const CAROM_2D_SHAPE_CHAIN: CaromShapeKind = 4;
/// All that lies below the X axis.
pub const CAROM_2D_SHAPE_PLANE: CaromShapeKind = 5;
/// Shapes that move as one, such as the convex parts of an outline.
pub const CAROM_2D_SHAPE_COMPOUND: CaromShapeKind = 6;

const AXES: [CaromAxes; 2] = [CAROM_AXIS_X, CAROM_AXIS_Y];

pub fn to_locks(linear: CaromAxes, angular: CaromAxes) -> Outcome<AxisLocks> {
    if angular & !CAROM_AXIS_Z != 0 {
        return Err(Error::invalid("angular_locks", angular, "0 or the Z axis, 4, about which a 2D body turns").into());
    }
    Ok(AxisLocks { linear: unpack("linear_locks", linear, AXES)?, angular: angular != 0 })
}

/// The linear ones, and the angular one.
pub fn axes_of(locks: AxisLocks) -> [CaromAxes; 2] {
    [pack(AXES, locks.linear), pack([CAROM_AXIS_Z], [locks.angular])]
}

//! The kinds of joint in 2D.

use super::super::engine::{Freedom, JointKind};
use super::super::joint_kind::{CaromFreedom, check_kept, read_freedoms};
use super::super::objects::dimension::{
    CAROM_2D_JOINT_DISTANCE, CAROM_2D_JOINT_PIN, CAROM_2D_JOINT_SLIDER, CAROM_2D_JOINT_THREE_AXIS, CAROM_2D_JOINT_WELD,
    CAROM_2D_JOINT_WHEEL, CaromJointType,
};
use crate::Error;
use crate::ffi::result::Outcome;
use crate::ffi::values::check_reserved;

pub const RIGID: JointKind = JointKind::Weld;

/// What a joint allows. Start from all zeros. A rule that the type does not use must have no flags.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct CaromJointKind {
    /// It says which of the other fields count.
    pub joint_type: CaromJointType,
    /// Must be 0.
    pub reserved: u32,
    /// Along X and Y of the base's frame.
    pub linear: [CaromFreedom; 2],
    /// The turn, counter-clockwise.
    pub angular: CaromFreedom,
}

impl From<JointKind> for CaromJointKind {
    fn from(kind: JointKind) -> Self {
        const UNUSED: Freedom = Freedom::FREE;
        let (joint_type, linear, angular) = match kind {
            JointKind::Weld => (CAROM_2D_JOINT_WELD, [UNUSED; 2], UNUSED),
            JointKind::Pin(turn) => (CAROM_2D_JOINT_PIN, [UNUSED; 2], turn),
            JointKind::Slider(slide) => (CAROM_2D_JOINT_SLIDER, [slide, UNUSED], UNUSED),
            JointKind::Distance(length) => (CAROM_2D_JOINT_DISTANCE, [length, UNUSED], UNUSED),
            JointKind::Wheel { travel, turn } => (CAROM_2D_JOINT_WHEEL, [travel, UNUSED], turn),
            JointKind::ThreeAxis { linear, angular } => (CAROM_2D_JOINT_THREE_AXIS, linear, angular),
        };
        Self { joint_type, reserved: 0, linear: linear.map(Into::into), angular: angular.into() }
    }
}

impl CaromJointKind {
    pub fn read(&self) -> Outcome<JointKind> {
        check_reserved(self.reserved)?;
        let linear = read_freedoms("linear", self.linear)?;
        let angular = Freedom::try_from(self.angular).map_err(|why| why.within("angular"))?;
        let kind = match self.joint_type {
            CAROM_2D_JOINT_WELD => JointKind::Weld,
            CAROM_2D_JOINT_PIN => JointKind::Pin(angular),
            CAROM_2D_JOINT_SLIDER => JointKind::Slider(linear[0]),
            CAROM_2D_JOINT_DISTANCE => JointKind::Distance(linear[0]),
            CAROM_2D_JOINT_WHEEL => JointKind::Wheel { travel: linear[0], turn: angular },
            CAROM_2D_JOINT_THREE_AXIS => JointKind::ThreeAxis { linear, angular },
            other => return Err(Error::invalid("joint_type", other, "a CAROM_2D_JOINT_*").into()),
        };
        let kept = Self::from(kind);
        check_kept("linear[0]", self.linear[0], kept.linear[0])?;
        check_kept("linear[1]", self.linear[1], kept.linear[1])?;
        check_kept("angular", self.angular, kept.angular).map(|()| kind)
    }
}

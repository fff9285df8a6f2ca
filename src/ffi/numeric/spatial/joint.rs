//! The kinds of joint in 3D.

use super::super::engine::{Freedom, JointKind};
use super::super::joint_kind::{CaromFreedom, check_kept, read_freedoms};
use super::super::objects::dimension::{
    CAROM_JOINT_BALL, CAROM_JOINT_CONE_TWIST, CAROM_JOINT_DISTANCE, CAROM_JOINT_FIXED, CAROM_JOINT_HINGE,
    CAROM_JOINT_SIX_AXIS, CAROM_JOINT_SLIDER, CaromJointType,
};
use super::super::{Scalar, ZERO, to_real, to_scalar};
use crate::Error;
use crate::ffi::result::Outcome;
use crate::ffi::values::check_reserved;

pub const RIGID: JointKind = JointKind::Fixed;

/// What a joint allows. Start from all zeros. A rule that the type does not use must have no flags.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct CaromJointKind {
    /// It says which of the other fields count.
    pub joint_type: CaromJointType,
    /// Must be 0.
    pub reserved: u32,
    /// The greatest angle between the two frames' X axes, from 0 to below pi.
    pub cone: Scalar,
    /// Along X, Y and Z of the base's frame.
    pub linear: [CaromFreedom; 3],
    /// About them.
    pub angular: [CaromFreedom; 3],
}

impl From<JointKind> for CaromJointKind {
    fn from(kind: JointKind) -> Self {
        let only = |first: Freedom| [first, Freedom::FREE, Freedom::FREE];
        let unused = only(Freedom::FREE);
        let (joint_type, linear, angular) = match kind {
            JointKind::Fixed => (CAROM_JOINT_FIXED, unused, unused),
            JointKind::Ball => (CAROM_JOINT_BALL, unused, unused),
            JointKind::Hinge(turn) => (CAROM_JOINT_HINGE, unused, only(turn)),
            JointKind::Slider(slide) => (CAROM_JOINT_SLIDER, only(slide), unused),
            JointKind::Distance(length) => (CAROM_JOINT_DISTANCE, only(length), unused),
            JointKind::ConeTwist { twist, .. } => (CAROM_JOINT_CONE_TWIST, unused, only(twist)),
            JointKind::SixAxis { linear, angular } => (CAROM_JOINT_SIX_AXIS, linear, angular),
        };
        let cone = if let JointKind::ConeTwist { cone, .. } = kind { to_scalar(cone) } else { ZERO };
        Self { joint_type, reserved: 0, cone, linear: linear.map(Into::into), angular: angular.map(Into::into) }
    }
}

impl CaromJointKind {
    pub fn read(&self) -> Outcome<JointKind> {
        check_reserved(self.reserved)?;
        let (linear, angular) = (read_freedoms("linear", self.linear)?, read_freedoms("angular", self.angular)?);
        let kind = match self.joint_type {
            CAROM_JOINT_FIXED => JointKind::Fixed,
            CAROM_JOINT_BALL => JointKind::Ball,
            CAROM_JOINT_HINGE => JointKind::Hinge(angular[0]),
            CAROM_JOINT_SLIDER => JointKind::Slider(linear[0]),
            CAROM_JOINT_DISTANCE => JointKind::Distance(linear[0]),
            CAROM_JOINT_CONE_TWIST => JointKind::ConeTwist { cone: to_real(self.cone), twist: angular[0] },
            CAROM_JOINT_SIX_AXIS => JointKind::SixAxis { linear, angular },
            other => return Err(Error::invalid("joint_type", other, "a CAROM_JOINT_*").into()),
        };
        let kept = Self::from(kind);
        for axis in 0..3 {
            check_kept(format_args!("linear[{axis}]"), self.linear[axis], kept.linear[axis])?;
            check_kept(format_args!("angular[{axis}]"), self.angular[axis], kept.angular[axis])?;
        }
        Ok(kind)
    }
}

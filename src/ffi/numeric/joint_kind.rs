//! What a joint allows.

use super::{Scalar, ZERO, call, to_real, to_scalar};
use crate::Error;
use crate::ffi::engine::{Freedom, JointId, JointKind, Motor, Spring};
use crate::ffi::joint::{
    CAROM_FREEDOM_LIMITS, CAROM_FREEDOM_MOTOR, CAROM_FREEDOM_SPRING, CAROM_JOINT_BALL, CAROM_JOINT_CONE_TWIST,
    CAROM_JOINT_DISTANCE, CAROM_JOINT_FIXED, CAROM_JOINT_HINGE, CAROM_JOINT_SIX_AXIS, CAROM_JOINT_SLIDER,
    CaromFreedomFlags, CaromJoint, CaromJointType,
};
use crate::ffi::pointer::Out;
use crate::ffi::result::{CaromResult, Failure, Outcome};
use crate::ffi::values::{check_reserved, pack, unpack};
use crate::ffi::world::CaromWorld;

/// Drives a joint towards a speed. With a speed of zero it is friction.
#[derive(Clone, Copy, Default)]
#[repr(C)]
pub struct CaromMotor {
    /// In m/s or rad/s.
    pub speed: Scalar,
    /// The greatest force or torque.
    pub max_force: Scalar,
}

/// Pulls a joint towards a position.
#[derive(Clone, Copy, Default)]
#[repr(C)]
pub struct CaromSpring {
    /// In metres or radians.
    pub target: Scalar,
    /// In N/m or N m/rad.
    pub stiffness: Scalar,
    /// In N s/m or N m s/rad.
    pub damping: Scalar,
}

/// The rule for one way in which a joint can move: along an axis, or about one, from -pi to pi. All zeros is free.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct CaromFreedom {
    /// Which of the parts below act.
    pub flags: CaromFreedomFlags,
    /// Must be 0.
    pub reserved: u32,
    /// The least and the greatest position. Equal ones lock it there.
    pub limits: [Scalar; 2],
    /// The limits stop it.
    pub motor: CaromMotor,
    /// The limits stop it.
    pub spring: CaromSpring,
}

const PARTS: [CaromFreedomFlags; 3] = [CAROM_FREEDOM_LIMITS, CAROM_FREEDOM_MOTOR, CAROM_FREEDOM_SPRING];

impl From<Freedom> for CaromFreedom {
    fn from(Freedom { limits, motor, spring }: Freedom) -> Self {
        Self {
            flags: pack(PARTS, [limits.is_some(), motor.is_some(), spring.is_some()]),
            reserved: 0,
            limits: limits.unwrap_or_default().map(to_scalar),
            motor: motor.map_or_else(CaromMotor::default, |motor| CaromMotor {
                speed: to_scalar(motor.speed),
                max_force: to_scalar(motor.max_force),
            }),
            spring: spring.map_or_else(CaromSpring::default, |spring| CaromSpring {
                target: to_scalar(spring.target),
                stiffness: to_scalar(spring.stiffness),
                damping: to_scalar(spring.damping),
            }),
        }
    }
}

impl TryFrom<CaromFreedom> for Freedom {
    type Error = Failure;

    fn try_from(CaromFreedom { flags, reserved, limits, motor, spring }: CaromFreedom) -> Outcome<Self> {
        let [has_limits, has_motor, has_spring] = unpack("flags", flags, PARTS)?;
        check_reserved(reserved)?;
        Ok(Self {
            limits: has_limits.then(|| limits.map(to_real)),
            motor: has_motor.then(|| Motor { speed: to_real(motor.speed), max_force: to_real(motor.max_force) }),
            spring: has_spring.then(|| Spring {
                target: to_real(spring.target),
                stiffness: to_real(spring.stiffness),
                damping: to_real(spring.damping),
            }),
        })
    }
}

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
        // A rule in the wrong place would otherwise be lost without a word.
        let kept = Self::from(kind);
        for (name, given, kept) in [("linear", self.linear, kept.linear), ("angular", self.angular, kept.angular)] {
            if let Some(axis) = (0..3).find(|&axis| given[axis].flags != kept[axis].flags) {
                let rule = "0, as this type of joint does not use it";
                return Err(Error::invalid(format!("{name}[{axis}].flags"), given[axis].flags, rule).into());
            }
        }
        Ok(kind)
    }
}

fn read_freedoms(name: &str, given: [CaromFreedom; 3]) -> Outcome<[Freedom; 3]> {
    let read = |axis: usize| Freedom::try_from(given[axis]).map_err(|why| why.within(format_args!("{name}[{axis}]")));
    Ok([read(0)?, read(1)?, read(2)?])
}

/// Gets what a joint allows.
#[unsafe(export_name = symbol!("joint_get_kind"))]
pub extern "C" fn carom_joint_get_kind(world: CaromWorld, joint: CaromJoint, kind: Out<CaromJointKind>) -> CaromResult {
    call(|| kind.put("kind", world.view_joint(joint, |joint| joint.def().kind.into())?))
}

/// Changes what a joint allows, such as its limits or its motor's speed. Its frames stay as they are. If anything
/// changes, its bodies wake.
#[unsafe(export_name = symbol!("joint_set_kind"))]
pub extern "C" fn carom_joint_set_kind(world: CaromWorld, joint: CaromJoint, kind: CaromJointKind) -> CaromResult {
    call(|| world.write(|world| Ok(world.set_joint_kind(JointId::from_bits(joint), &kind.read()?)?)))
}

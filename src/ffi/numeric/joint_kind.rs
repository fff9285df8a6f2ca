//! What a joint allows.

use super::dimension::joint::CaromJointKind;
use super::engine::{Freedom, JointId, Motor, Spring};
use super::objects::joint::{
    CAROM_FREEDOM_LIMITS, CAROM_FREEDOM_MOTOR, CAROM_FREEDOM_SPRING, CaromFreedomFlags, CaromJoint,
};
use super::objects::world::CaromWorld;
use super::{Scalar, call, to_real, to_scalar};
use crate::Error;
use crate::ffi::pointer::Out;
use crate::ffi::result::{CaromResult, Failure, Outcome};
use crate::ffi::values::{check_reserved, pack, unpack};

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

pub fn read_freedoms<const N: usize>(name: &str, given: [CaromFreedom; N]) -> Outcome<[Freedom; N]> {
    let mut read = [Freedom::FREE; N];
    for (axis, place) in read.iter_mut().enumerate() {
        *place = Freedom::try_from(given[axis]).map_err(|why| why.within(format_args!("{name}[{axis}]")))?;
    }
    Ok(read)
}

/// Refuses a rule that the joint's type has not kept, which would otherwise be lost without a word.
pub fn check_kept(name: impl std::fmt::Display, given: CaromFreedom, kept: CaromFreedom) -> Outcome {
    if given.flags == kept.flags {
        return Ok(());
    }
    Err(Error::invalid(format!("{name}.flags"), given.flags, "0, as this type of joint does not use it").into())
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

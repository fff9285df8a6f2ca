//! What a joint is made from.

use super::math::{PI, Pose, Real, Vector, ZERO, check, direction, range, tolerance};
use super::{BodyId, JointKind};
use crate::{Error, Result};

/// Drives a joint towards a speed. With a speed of zero it is friction.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Motor {
    /// In m/s or rad/s.
    pub speed: Real,
    /// The greatest force in N, or torque in N m.
    pub max_force: Real,
}

/// Pulls a joint towards a position.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Spring {
    /// In metres or radians.
    pub target: Real,
    /// In N/m or N m/rad.
    pub stiffness: Real,
    /// In N s/m or N m s/rad.
    pub damping: Real,
}

/// One way in which a joint can move: along an axis, in metres, or about one, in radians from -π to π.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Freedom {
    /// The least and the greatest position. Equal ones lock it there.
    pub limits: Option<[Real; 2]>,
    /// A motor, which the limits stop.
    pub motor: Option<Motor>,
    /// A spring, which the limits stop.
    pub spring: Option<Spring>,
}

impl Freedom {
    /// Nothing holds it.
    pub const FREE: Self = Self { limits: None, motor: None, spring: None };
    /// It is held at zero.
    pub const LOCKED: Self = Self::between(ZERO, ZERO);

    /// It is free between two limits.
    pub const fn between(least: Real, greatest: Real) -> Self {
        Self { limits: Some([least, greatest]), ..Self::FREE }
    }

    /// The same, with a motor.
    #[must_use]
    pub const fn with_motor(self, speed: Real, max_force: Real) -> Self {
        Self { motor: Some(Motor { speed, max_force }), ..self }
    }

    /// The same, with a spring.
    #[must_use]
    pub const fn with_spring(self, target: Real, stiffness: Real, damping: Real) -> Self {
        Self { spring: Some(Spring { target, stiffness, damping }), ..self }
    }

    pub(crate) fn is_locked(&self) -> bool {
        self.limits.is_some_and(|[least, greatest]| least == greatest)
    }

    pub(super) fn check_slide(&self) -> Result<()> {
        self.check(-range::MAX_SIZE, range::MAX_SIZE, range::MAX_SPEED)
    }

    pub(super) fn check_length(&self) -> Result<()> {
        self.check(ZERO, range::MAX_SIZE, range::MAX_SPEED)
    }

    pub(super) fn check_turn(&self) -> Result<()> {
        self.check(-PI, PI, range::MAX_SPIN)
    }

    /// Positions must be within `low..=high`.
    fn check(&self, low: Real, high: Real, fastest: Real) -> Result<()> {
        if let Some([least, greatest]) = self.limits {
            check::within("limits[0]", least, low, high)?;
            check::within("limits[1]", greatest, low, high)?;
            if least > greatest {
                return Err(Error::invalid(
                    "limits",
                    format_args!("[{least}, {greatest}]"),
                    "in order, the lesser first",
                ));
            }
        }
        if let Some(motor) = self.motor {
            check::within("motor.speed", motor.speed, -fastest, fastest)?;
            check::within("motor.max_force", motor.max_force, ZERO, range::MAX_FORCE)?;
        }
        if let Some(spring) = self.spring {
            check::within("spring.target", spring.target, low, high)?;
            check::within("spring.stiffness", spring.stiffness, ZERO, range::MAX_FORCE)?;
            check::within("spring.damping", spring.damping, ZERO, range::MAX_FORCE)?;
        }
        Ok(())
    }
}

/// What a joint is made from. Start from [`JointDef::new`].
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct JointDef {
    /// The joint's name on every machine, as for a body. Joints have keys of their own.
    pub key: Option<u64>,
    /// What it allows.
    pub kind: JointKind,
    /// The body whose position the joint measures.
    pub body: BodyId,
    /// The body that it is measured from, or `None` for the world.
    pub base: Option<BodyId>,
    /// Where the joint is, in the world as it is now.
    pub anchor: Vector,
    /// Where it is on the base, if that is elsewhere, as for a distance joint.
    pub base_anchor: Option<Vector>,
    /// The direction of the frames' X, in the world. The default is X.
    pub axis: Vector,
    /// Roughly the direction of their Y. With `None` it is as near to the world's Y as it can be, or else -X. In 2D
    /// the axis settles that, and this must be `None`.
    pub normal: Option<Vector>,
    /// The frames of the base and of the body, each in its own body's frame. They take the place of the four fields
    /// above, and do not depend on where the bodies are.
    pub frames: Option<[Pose; 2]>,
    /// Whether the two bodies still collide. The default is false.
    pub collide: bool,
    /// The force, in newtons, that breaks it. The force is the mean over a tick, impacts included.
    pub break_force: Option<Real>,
    /// The same for torque about the anchor, in N m.
    pub break_torque: Option<Real>,
    /// For the caller. It changes no result.
    pub user_data: u64,
}

impl JointDef {
    /// A joint at a point of the world, with all its positions zero as the bodies stand.
    pub fn new(kind: JointKind, body: BodyId, base: Option<BodyId>, anchor: Vector) -> Self {
        Self {
            key: None,
            kind,
            body,
            base,
            anchor,
            base_anchor: None,
            axis: Vector::X,
            normal: None,
            frames: None,
            collide: false,
            break_force: None,
            break_torque: None,
            user_data: 0,
        }
    }
}

/// The direction of an axis or a normal.
pub(super) fn unit(field: &str, v: Vector) -> Result<Vector> {
    check::vector(field, v, range::MAX_POSITION)?;
    let found = direction(v).filter(|&(_, length)| length > tolerance::SHORTEST_AXIS);
    found.map(|(unit, _)| unit).ok_or_else(|| Error::invalid(field, "zero", "a direction"))
}

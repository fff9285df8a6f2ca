//! What a joint is made from.

use super::BodyId;
use super::math::{PI, Pose, Real, Vec3, ZERO, check, range};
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

/// What a joint allows. Each body has a frame at the joint, and the joint's axis is X of the base's frame.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
#[allow(clippy::large_enum_variant, reason = "state is flat, without pointers")]
pub enum JointKind {
    /// Nothing.
    Fixed,
    /// Any turn about the anchor.
    Ball,
    /// A turn about the axis.
    Hinge(Freedom),
    /// A slide along the axis.
    Slider(Freedom),
    /// Anything, but with this rule for the distance between the two anchors: a rod, a rope or a spring.
    Distance(Freedom),
    /// A ball joint whose axes stay within a cone, as in a shoulder.
    ConeTwist {
        /// The greatest angle between the two frames' X axes, from 0 to below π.
        cone: Real,
        /// The turn about them.
        twist: Freedom,
    },
    /// Any mix. The turn is a twist about X, which may go round and round, and then a swing of that axis, which must
    /// stay below π. The second and third angles are the swing's parts about Y and Z.
    SixAxis {
        /// Along X, Y and Z.
        linear: [Freedom; 3],
        /// About X, Y and Z.
        angular: [Freedom; 3],
    },
}

impl JointKind {
    /// The three linear freedoms and the three angular ones. A distance takes the first place, and a cone the fifth.
    pub(crate) fn freedoms(&self) -> [Freedom; 6] {
        const FREE: Freedom = Freedom::FREE;
        const LOCKED: Freedom = Freedom::LOCKED;
        match *self {
            Self::Fixed => [LOCKED; 6],
            Self::Ball => [LOCKED, LOCKED, LOCKED, FREE, FREE, FREE],
            Self::Hinge(turn) => [LOCKED, LOCKED, LOCKED, turn, LOCKED, LOCKED],
            Self::Slider(slide) => [slide, LOCKED, LOCKED, LOCKED, LOCKED, LOCKED],
            Self::Distance(length) => [length, FREE, FREE, FREE, FREE, FREE],
            Self::ConeTwist { cone, twist } if cone == ZERO => Self::Hinge(twist).freedoms(),
            Self::ConeTwist { cone, twist } => [LOCKED, LOCKED, LOCKED, twist, Freedom::between(-cone, cone), FREE],
            Self::SixAxis { linear: [x, y, z], angular: [twist, first, second] } => [x, y, z, twist, first, second],
        }
    }

    pub(crate) fn check(&self) -> Result<()> {
        let slide = |freedom: &Freedom| freedom.check(-range::MAX_SIZE, range::MAX_SIZE, range::MAX_SPEED);
        let turn = |freedom: &Freedom| freedom.check(-PI, PI, range::MAX_SPIN);
        match self {
            Self::Fixed | Self::Ball => Ok(()),
            Self::Hinge(freedom) => turn(freedom),
            Self::Slider(freedom) => slide(freedom),
            Self::Distance(freedom) => freedom.check(ZERO, range::MAX_SIZE, range::MAX_SPEED),
            Self::ConeTwist { cone, .. } if !(ZERO..PI).contains(cone) => {
                Err(Error::invalid("cone", cone, "from 0 to below π"))
            }
            Self::ConeTwist { twist, .. } => turn(twist).map_err(|error| error.within("twist")),
            Self::SixAxis { linear, angular } => (0..3).try_for_each(|axis| {
                slide(&linear[axis]).map_err(|error| error.within(&format!("linear[{axis}]")))?;
                turn(&angular[axis]).map_err(|error| error.within(&format!("angular[{axis}]")))
            }),
        }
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
    pub anchor: Vec3,
    /// Where it is on the base, if that is elsewhere, as for a distance joint.
    pub base_anchor: Option<Vec3>,
    /// The direction of the frames' X, in the world. The default is X.
    pub axis: Vec3,
    /// Roughly the direction of their Y. With `None` it is as near to the world's Y as it can be, or else -X.
    pub normal: Option<Vec3>,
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
    pub fn new(kind: JointKind, body: BodyId, base: Option<BodyId>, anchor: Vec3) -> Self {
        Self {
            key: None,
            kind,
            body,
            base,
            anchor,
            base_anchor: None,
            axis: Vec3::X,
            normal: None,
            frames: None,
            collide: false,
            break_force: None,
            break_torque: None,
            user_data: 0,
        }
    }
}

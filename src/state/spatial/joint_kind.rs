//! The kinds of joint, and how their frames are turned.

use super::super::joint_def::unit;
use super::math::{Mat3, PI, Quat, Real, Vec3, ZERO, direction, tolerance};
use super::{Freedom, JointDef};
use crate::wire::wire_enum;
use crate::{Error, Result};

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
    pub(crate) fn is_cone(&self) -> bool {
        matches!(*self, Self::ConeTwist { cone, .. } if cone > ZERO)
    }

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
        match self {
            Self::Fixed | Self::Ball => Ok(()),
            Self::Hinge(freedom) => freedom.check_turn(),
            Self::Slider(freedom) => freedom.check_slide(),
            Self::Distance(freedom) => freedom.check_length(),
            Self::ConeTwist { cone, .. } if !(ZERO..PI).contains(cone) => {
                Err(Error::invalid("cone", cone, "from 0 to below π"))
            }
            Self::ConeTwist { twist, .. } => twist.check_turn().map_err(|error| error.within("twist")),
            Self::SixAxis { linear, angular } => (0..3).try_for_each(|axis| {
                linear[axis].check_slide().map_err(|error| error.within(&format!("linear[{axis}]")))?;
                angular[axis].check_turn().map_err(|error| error.within(&format!("angular[{axis}]")))
            }),
        }
    }
}

wire_enum!(JointKind {
    0 => Fixed,
    1 => Ball,
    2 => Hinge(turn),
    3 => Slider(slide),
    4 => Distance(length),
    5 => ConeTwist { cone, twist },
    6 => SixAxis { linear, angular },
});

/// The rotation of a frame whose X is the definition's axis.
pub fn frame_rotation(def: &JointDef) -> Result<Quat> {
    let x = unit("axis", def.axis)?;
    let across = |normal: Vec3| direction(x.cross(normal)).filter(|&(_, sine)| sine > tolerance::FOLDED_JOINT);
    let z = match def.normal {
        Some(normal) => across(unit("normal", normal)?),
        None => across(Vec3::Y).or_else(|| across(-Vec3::X)),
    };
    let (z, _) = z.ok_or_else(|| Error::invalid("normal", "along the axis", "across it"))?;
    Ok(Quat::from_mat3(&Mat3::from_cols(x, z.cross(x), z)).normalize())
}

//! The kinds of joint, and how their frames are turned.

use super::super::joint_def::unit;
use super::math::Rot2;
use super::{Freedom, JointDef};
use crate::wire::wire_enum;
use crate::{Error, Result};

/// What a joint allows. Each body has a frame at the joint, and the joint's axis is X of the base's frame.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum JointKind {
    /// Nothing.
    Weld,
    /// A turn about the anchor.
    Pin(Freedom),
    /// A slide along the axis.
    Slider(Freedom),
    /// Anything, but with this rule for the distance between the two anchors: a rod, a rope or a spring.
    Distance(Freedom),
    /// A slide along the axis and a turn, as of a wheel on its suspension, or a pin in a groove.
    Wheel {
        /// Along the axis.
        travel: Freedom,
        /// About the body's anchor.
        turn: Freedom,
    },
    /// Any mix.
    ThreeAxis {
        /// Along X and Y.
        linear: [Freedom; 2],
        /// The turn.
        angular: Freedom,
    },
}

impl JointKind {
    pub(crate) fn is_cone(&self) -> bool {
        false
    }

    /// The two linear freedoms and the angular one. A distance takes the first place.
    pub(crate) fn freedoms(&self) -> [Freedom; 3] {
        const LOCKED: Freedom = Freedom::LOCKED;
        match *self {
            Self::Weld => [LOCKED; 3],
            Self::Pin(turn) => [LOCKED, LOCKED, turn],
            Self::Slider(slide) => [slide, LOCKED, LOCKED],
            Self::Distance(length) => [length, Freedom::FREE, Freedom::FREE],
            Self::Wheel { travel, turn } => [travel, LOCKED, turn],
            Self::ThreeAxis { linear: [x, y], angular } => [x, y, angular],
        }
    }

    pub(crate) fn check(&self) -> Result<()> {
        let within = |field: &'static str| move |error: Error| error.within(field);
        match self {
            Self::Weld => Ok(()),
            Self::Pin(freedom) => freedom.check_turn(),
            Self::Slider(freedom) => freedom.check_slide(),
            Self::Distance(freedom) => freedom.check_length(),
            Self::Wheel { travel, turn } => {
                travel.check_slide().map_err(within("travel"))?;
                turn.check_turn().map_err(within("turn"))
            }
            Self::ThreeAxis { linear: [x, y], angular } => {
                x.check_slide().map_err(within("linear[0]"))?;
                y.check_slide().map_err(within("linear[1]"))?;
                angular.check_turn().map_err(within("angular"))
            }
        }
    }
}

wire_enum!(JointKind {
    0 => Weld,
    1 => Pin(turn),
    2 => Slider(slide),
    3 => Distance(length),
    4 => Wheel { travel, turn },
    5 => ThreeAxis { linear, angular },
});

/// The rotation of a frame whose X is the definition's axis.
pub fn frame_rotation(def: &JointDef) -> Result<Rot2> {
    if def.normal.is_some() {
        return Err(Error::invalid("normal", "set", "unset: in 2D, the axis alone turns a joint's frames"));
    }
    Ok(Rot2::from_array(unit("axis", def.axis)?.to_array()))
}

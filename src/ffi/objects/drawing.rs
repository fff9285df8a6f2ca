//! The constants of debug drawing.

use super::engine::LineKind;

/// What to draw: a set of `CAROM_DRAW_*` bits.
pub type CaromDrawFlags = u32;
/// The outlines of static bodies, which a caller may prefer to draw once.
pub const CAROM_DRAW_STATIC_SHAPES: CaromDrawFlags = 1;
/// The outlines of the other bodies. Disabled ones are never drawn.
pub const CAROM_DRAW_MOVING_SHAPES: CaromDrawFlags = 2;
/// Lasting contacts, awake or asleep.
pub const CAROM_DRAW_CONTACTS: CaromDrawFlags = 4;
/// The last tick's paths and impacts.
pub const CAROM_DRAW_SWEEPS: CaromDrawFlags = 8;
/// Joints.
pub const CAROM_DRAW_JOINTS: CaromDrawFlags = 16;

pub const DRAW_FLAGS: [CaromDrawFlags; 5] =
    [CAROM_DRAW_STATIC_SHAPES, CAROM_DRAW_MOVING_SHAPES, CAROM_DRAW_CONTACTS, CAROM_DRAW_SWEEPS, CAROM_DRAW_JOINTS];

/// What a debug line shows: a `CAROM_LINE_*`. Later versions may add kinds.
pub type CaromLineKind = u32;
/// An edge of a static body.
pub const CAROM_LINE_STATIC: CaromLineKind = 0;
/// An edge of a kinematic body.
pub const CAROM_LINE_KINEMATIC: CaromLineKind = 1;
/// An edge of a dynamic body that is awake.
pub const CAROM_LINE_DYNAMIC: CaromLineKind = 2;
/// An edge of a dynamic body that is asleep or has stuck.
pub const CAROM_LINE_RESTING: CaromLineKind = 3;
/// An edge of a sensor.
pub const CAROM_LINE_SENSOR: CaromLineKind = 4;
/// The normal at a point of a lasting contact.
pub const CAROM_LINE_CONTACT: CaromLineKind = 5;
/// A piece of the path of a body's centre in the last tick.
pub const CAROM_LINE_SWEEP: CaromLineKind = 6;
/// The normal of an impact in the last tick, or an arm of the cross at its point.
pub const CAROM_LINE_IMPACT: CaromLineKind = 7;
/// A part of a joint.
pub const CAROM_LINE_JOINT: CaromLineKind = 8;

pub fn code_of(kind: LineKind) -> CaromLineKind {
    match kind {
        LineKind::Static => CAROM_LINE_STATIC,
        LineKind::Kinematic => CAROM_LINE_KINEMATIC,
        LineKind::Dynamic => CAROM_LINE_DYNAMIC,
        LineKind::Resting => CAROM_LINE_RESTING,
        LineKind::Sensor => CAROM_LINE_SENSOR,
        LineKind::Contact => CAROM_LINE_CONTACT,
        LineKind::Sweep => CAROM_LINE_SWEEP,
        LineKind::Impact => CAROM_LINE_IMPACT,
        LineKind::Joint => CAROM_LINE_JOINT,
    }
}

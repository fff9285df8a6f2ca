//! The constants of characters.

use super::engine::Footing;
use crate::ffi::values::Choices;

/// What is under a character: a `CAROM_FOOTING_*`.
pub type CaromFooting = u32;
/// Nothing.
pub const CAROM_FOOTING_AIR: CaromFooting = 0;
/// Ground that it stands on.
pub const CAROM_FOOTING_GROUND: CaromFooting = 1;
/// A surface that it cannot stand on.
pub const CAROM_FOOTING_STEEP: CaromFooting = 2;

pub const FOOTINGS: Choices<Footing> = Choices {
    names: "a CAROM_FOOTING_*",
    all: &[
        (CAROM_FOOTING_AIR, Footing::Air),
        (CAROM_FOOTING_GROUND, Footing::Ground),
        (CAROM_FOOTING_STEEP, Footing::Steep),
    ],
};

/// What happened in a character's move: a set of `CAROM_MOVE_*` bits.
pub type CaromMoveFlags = u32;
/// A ceiling stopped its rise.
pub const CAROM_MOVE_HIT_CEILING: CaromMoveFlags = 1;
/// It is left overlapping something, with no room to get out.
pub const CAROM_MOVE_CRUSHED: CaromMoveFlags = 2;

/// What a character does about a surface that it touches: a `CAROM_RESPONSE_*`.
pub type CaromResponse = u32;
/// Slides along it, or steps over it if it is low. This is the default beyond the slope limit.
pub const CAROM_RESPONSE_SLIDE: CaromResponse = 0;
/// Stands and walks on it, unless it is steeper than 1.5 radians. This is the default within the slope limit.
pub const CAROM_RESPONSE_STAND: CaromResponse = 1;
/// Slides along it, and neither steps over it nor pushes it.
pub const CAROM_RESPONSE_WALL: CaromResponse = 2;
/// Goes no further in this tick, and loses its velocity.
pub const CAROM_RESPONSE_STOP: CaromResponse = 3;
/// Passes through all of that child of that body that has that material, for the rest of this tick.
pub const CAROM_RESPONSE_IGNORE: CaromResponse = 4;
/// Leaves with `launch_velocity`.
pub const CAROM_RESPONSE_LAUNCH: CaromResponse = 5;

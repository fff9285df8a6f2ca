//! A body as the rows that a gather takes.

use super::Mobility;
use super::math::lanes::{HalfRow, Row};
use super::math::{ONE, Real, Rot2, Vec2, ZERO};
use super::state::{BodyType, Kinematics, Traits};

pub type Record = [Row; 2];

pub const BLANK: Record = [Row::ZERO; 2];

/// The centre, the rotation, the velocity and the spin at the start, and the root of the inverse inertia.
pub const MOTION: usize = 0;
/// The inverse mass along each axis; 1 for a kinematic body; the velocity of its belt in world axes, and that belt's spin.
pub const MASS: usize = 1;

/// A vector and an angle of one body.
pub type Twist = HalfRow;

pub const NO_TWIST: Twist = HalfRow([ZERO; 4]);

#[inline]
pub fn twist(linear: Vec2, angular: Real) -> Twist {
    HalfRow([linear.x, linear.y, angular, ZERO])
}

#[inline]
pub fn untwist(&HalfRow([x, y, angular, _]): &Twist) -> (Vec2, Real) {
    // Adding zero makes all zeros positive. Their signs alone can depend on which contacts shared a batch.
    (Vec2::new(x + ZERO, y + ZERO), angular + ZERO)
}

#[inline]
pub fn write(traits: &Traits, at: &Kinematics, mass: Vec2, response: &Real) -> Record {
    let Kinematics { center, rotation, velocity, spin } = *at;
    let is_kinematic = if traits.body_type == BodyType::Kinematic { ONE } else { ZERO };
    let (belt, belt_spin) = match traits.is_conveyor {
        true => (rotation * traits.surface_velocity.linear, traits.surface_velocity.angular),
        false => (Vec2::ZERO, ZERO),
    };
    [
        Row([
            center.x,
            center.y,
            rotation.cos,
            rotation.sin,
            velocity.x,
            velocity.y,
            traits.felt_spin(spin),
            *response,
        ]),
        Row([mass.x, mass.y, is_kinematic, belt.x, belt.y, belt_spin, ZERO, ZERO]),
    ]
}

#[inline]
pub fn read(record: &Record) -> (Kinematics, Mobility) {
    let ([x, y, cos, sin, speed_x, speed_y, spin, response], [mass_x, mass_y, ..]) = (record[MOTION].0, record[MASS].0);
    (
        Kinematics {
            center: Vec2::new(x, y),
            rotation: Rot2 { cos, sin },
            velocity: Vec2::new(speed_x, speed_y),
            spin,
        },
        Mobility { inverse_mass: Vec2::new(mass_x, mass_y), response },
    )
}

//! A body as the rows that a gather takes.

use super::math::lanes::Row;
use super::math::{Mat3, ONE, Quat, Vec3, ZERO};
use super::state::{BodyType, Kinematics, Traits};
use super::{Mobility, belts};

pub type Record = [Row; 4];

pub const BLANK: Record = [Row::ZERO; 4];

/// The rows of a body's record.
pub mod body_rows {
    /// The centre; the last entry of the turn response; the rotation.
    pub const POSE: usize = 0;
    /// The velocity and the spin at the start.
    pub const MOTION: usize = 1;
    /// The other entries of the turn response, column by column.
    pub const RESPONSE: usize = 2;
    /// The inverse mass along each axis; a [belt](super::belts); in the last cell, 1 for a kinematic body.
    pub const MASS: usize = 3;
}

/// A linear and an angular vector of one body, in one row.
pub type Twist = [Row; 1];

pub const NO_TWIST: Twist = [Row::ZERO];

#[inline]
pub fn twist(linear: Vec3, angular: Vec3) -> Twist {
    [Row([linear.x, linear.y, linear.z, angular.x, angular.y, angular.z, ZERO, ZERO])]
}

#[inline]
pub fn untwist([Row(row)]: &Twist) -> (Vec3, Vec3) {
    // Adding zero makes all zeros positive. Their signs alone can depend on which contacts shared a batch.
    (Vec3::new(row[0], row[1], row[2]) + Vec3::ZERO, Vec3::new(row[3], row[4], row[5]) + Vec3::ZERO)
}

#[inline]
pub fn write(traits: &Traits, at: &Kinematics, mass: Vec3, response: &Mat3) -> Record {
    let (c, q, [x, y, z]) = (at.center, at.rotation, [response.x_axis, response.y_axis, response.z_axis]);
    let mut record = [
        Row([c.x, c.y, c.z, z.z, q.x, q.y, q.z, q.w]),
        twist(at.velocity, traits.felt_spin(at.spin))[0],
        Row([x.x, x.y, x.z, y.x, y.y, y.z, z.x, z.y]),
        twist(mass, Vec3::ZERO)[0],
    ];
    if traits.is_conveyor {
        belts::write(&mut record, &traits.surface_velocity, q);
    }
    if traits.body_type == BodyType::Kinematic {
        record[body_rows::MASS].0[7] = ONE;
    }
    record
}

#[inline]
pub fn read(record: &Record) -> (Kinematics, Mobility) {
    let (p, s) = (&record[body_rows::POSE].0, &record[body_rows::RESPONSE].0);
    let (center, rotation) = (Vec3::new(p[0], p[1], p[2]), Quat::from_xyzw(p[4], p[5], p[6], p[7]));
    let (velocity, spin) = untwist(&[record[body_rows::MOTION]]);
    let response =
        Mat3::from_cols(Vec3::new(s[0], s[1], s[2]), Vec3::new(s[3], s[4], s[5]), Vec3::new(s[6], s[7], p[3]));
    (
        Kinematics { center, rotation, velocity, spin },
        Mobility { inverse_mass: untwist(&[record[body_rows::MASS]]).0, response },
    )
}

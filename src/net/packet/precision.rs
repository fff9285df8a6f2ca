//! How closely a packet gives a body's state.
//!
//! Quantising is done in doubles, with operations that round alike everywhere.

use std::array::from_fn;
use std::ops::Range;

use super::dimension::{quantised, restored};
use super::math::{
    Real, Rotation, Vector, ZERO, check, clamp, from_raw, range, real, spin_of_parts, spin_parts, spin_rate, to_f64,
    to_raw, turn_between,
};
use super::rows::{CELLS, CENTER, LOCAL_CENTER, ROTATION, Row, SPIN, VELOCITY};
use super::world::BodyState;
use crate::Result;
use crate::wire::{wire_enum, wire_struct};

/// How far one state of a body may be from another.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Tolerances {
    /// In the world's units of length.
    pub position: Real,
    /// The angle between the two rotations, in radians.
    pub rotation: Real,
    /// In those units a second.
    pub velocity: Real,
    /// In rad/s.
    pub angular_velocity: Real,
}

/// How closely a packet gives each body.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum Precision {
    /// Every bit.
    Exact,
    /// With these errors at most, and the number type's own rounding. Each is at least 0.00001, and that of rotation
    /// is at most 0.1.
    Quantised(Tolerances),
}

wire_struct!(Tolerances { position, rotation, velocity, angular_velocity });
wire_enum!(Precision { 0 => Exact, 1 => Quantised(errors) });

impl Tolerances {
    /// None: the two must be equal.
    pub const ZERO: Self = Self { position: ZERO, rotation: ZERO, velocity: ZERO, angular_velocity: ZERO };
    /// 1 mm, 2 mrad, 1 cm/s and 0.02 rad/s: errors for packets that no player can see.
    pub const FINE: Self =
        Self { position: real(0.001), rotation: real(0.002), velocity: real(0.01), angular_velocity: real(0.02) };
    /// Ten times that: thresholds for prediction that those errors do not reach.
    pub const LOOSE: Self =
        Self { position: real(0.01), rotation: real(0.02), velocity: real(0.1), angular_velocity: real(0.2) };

    /// Lengths are in the game's units, which may be pixels, so only the number type's range bounds them.
    pub(crate) fn check(&self, least: Real, most_rotation: Real) -> Result<()> {
        check::within("position", self.position, least, range::MAX_POSITION)?;
        check::within("rotation", self.rotation, least, most_rotation)?;
        check::within("velocity", self.velocity, least, range::MAX_SPEED)?;
        check::within("angular_velocity", self.angular_velocity, least, range::MAX_SPIN)
    }

    /// Whether two states are within these of each other.
    pub(crate) fn allow(&self, a: &BodyState, b: &BodyState) -> bool {
        let near = |a: Vector, b: Vector, within: Real| a == b || (within > ZERO && (a - b).length() <= within);
        near(a.center, b.center, self.position)
            && near(a.velocity, b.velocity, self.velocity)
            && (a.angular_velocity == b.angular_velocity
                || (self.angular_velocity > ZERO
                    && spin_rate(a.angular_velocity - b.angular_velocity) <= self.angular_velocity))
            && (a.rotation == b.rotation
                || (self.rotation > ZERO && spin_rate(turn_between(a.rotation, b.rotation)) <= self.rotation))
    }
}

/// Rounding each of three axes by half a step moves a vector by √3 / 2 steps.
const VECTOR_STEP: f64 = 1.15;

impl Precision {
    pub(super) fn check(&self) -> Result<()> {
        let Self::Quantised(errors) = self else { return Ok(()) };
        errors.check(real(1e-5), real(0.1))
    }

    pub(super) fn row(&self, state: &BodyState) -> Row {
        let (mut cells, errors) = ([0; CELLS], self.errors());
        let mut put = |group: Range<usize>, parts: &[Real], error: Option<Real>| {
            for (cell, &part) in cells[group].iter_mut().zip(parts) {
                *cell = error.map_or(to_raw(part), |error| steps(to_f64(part), to_f64(error) * VECTOR_STEP));
            }
        };
        put(CENTER, &state.center.to_array(), errors.map(|errors| errors.position));
        put(ROTATION, &state.rotation.to_array(), None);
        put(VELOCITY, &state.velocity.to_array(), errors.map(|errors| errors.velocity));
        put(SPIN, &spin_parts(state.angular_velocity), errors.map(|errors| errors.angular_velocity));
        put(LOCAL_CENTER, &state.local_center.to_array(), None);
        if let Some(errors) = errors {
            cells[ROTATION].copy_from_slice(&quantised(state.rotation, to_f64(errors.rotation)));
        }
        Row { key: state.key, cells, is_asleep: state.is_asleep }
    }

    /// The state may be out of range, if the row came from elsewhere.
    pub(super) fn state(&self, row: &Row) -> BodyState {
        fn parts<const N: usize>(cells: &[i64], error: Option<Real>, limit: Real) -> [Real; N] {
            let scaled =
                |count: i64, error: Real| clamp(real(count as f64 * (to_f64(error) * VECTOR_STEP)), -limit, limit);
            from_fn(|axis| error.map_or(from_raw(cells[axis]), |error| scaled(cells[axis], error)))
        }

        let errors = self.errors();
        let vector = |group: Range<usize>, error, limit| Vector::from_array(parts(&row.cells[group], error, limit));
        let spin = parts(&row.cells[SPIN], errors.map(|errors| errors.angular_velocity), range::MAX_SPIN);
        BodyState {
            key: row.key,
            center: vector(CENTER, errors.map(|errors| errors.position), range::MAX_POSITION),
            rotation: match errors {
                None => Rotation::from_array(parts(&row.cells[ROTATION], None, ZERO)),
                Some(errors) => restored(from_fn(|part| row.cells[ROTATION][part]), to_f64(errors.rotation)),
            },
            velocity: vector(VELOCITY, errors.map(|errors| errors.velocity), range::MAX_SPEED),
            angular_velocity: spin_of_parts(spin),
            local_center: vector(LOCAL_CENTER, None, ZERO),
            is_asleep: row.is_asleep,
        }
    }

    fn errors(&self) -> Option<&Tolerances> {
        if let Self::Quantised(errors) = self { Some(errors) } else { None }
    }
}

pub fn steps(value: f64, step: f64) -> i64 {
    libm::round(value / step) as i64
}

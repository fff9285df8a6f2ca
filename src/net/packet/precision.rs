//! How closely a packet gives a body's state.
//!
//! Quantising is done in doubles, with operations that round alike everywhere.

use super::math::{Quat, Real, Vec3, ZERO, check, clamp, from_raw, range, real, to_f64, to_raw, turn_between};
use super::rows::{CENTER, LOCAL_CENTER, ROTATION, Row, SPIN, VELOCITY};
use super::world::BodyState;
use crate::Result;
use crate::wire::{wire_enum, wire_struct};

/// How far one state of a body may be from another.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Tolerances {
    /// In metres.
    pub position: Real,
    /// The angle between the two rotations, in radians.
    pub rotation: Real,
    /// In m/s.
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
    /// With these errors at most, and the number type's own rounding. Each is from 0.00001 to 10, or to 0.1 for
    /// rotation.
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

    pub(crate) fn check(&self, least: Real, most: Real) -> Result<()> {
        check::within("position", self.position, least, most)?;
        check::within("rotation", self.rotation, least, most)?;
        check::within("velocity", self.velocity, least, most)?;
        check::within("angular_velocity", self.angular_velocity, least, most)
    }

    /// Whether two states are within these of each other.
    pub(crate) fn allow(&self, a: &BodyState, b: &BodyState) -> bool {
        let near = |a: Vec3, b: Vec3, within: Real| a == b || (within > ZERO && (a - b).length() <= within);
        near(a.center, b.center, self.position)
            && near(a.velocity, b.velocity, self.velocity)
            && near(a.angular_velocity, b.angular_velocity, self.angular_velocity)
            && (a.rotation == b.rotation
                || (self.rotation > ZERO && turn_between(a.rotation, b.rotation).length() <= self.rotation))
    }
}

/// Rounding each of three axes by half a step moves a vector by √3 / 2 steps.
const VECTOR_STEP: f64 = 1.15;
/// The same for the three least parts of a quaternion. The fourth moves by up to √3 times as much, and the angle is
/// twice the whole.
const ROTATION_STEP: f64 = 1.0 / 3.8;

impl Precision {
    pub(super) fn check(&self) -> Result<()> {
        let Self::Quantised(errors) = self else { return Ok(()) };
        errors.check(real(1e-5), real(10.0))?;
        check::within("rotation", errors.rotation, real(1e-5), real(0.1))
    }

    pub(super) fn row(&self, state: &BodyState) -> Row {
        let mut cells = [0; 16];
        let errors = self.errors();
        let counts = |v: Vec3, error: Option<Real>| {
            v.to_array()
                .map(|value| error.map_or(to_raw(value), |error| steps(to_f64(value), to_f64(error) * VECTOR_STEP)))
        };
        cells[CENTER].copy_from_slice(&counts(state.center, errors.map(|errors| errors.position)));
        cells[VELOCITY].copy_from_slice(&counts(state.velocity, errors.map(|errors| errors.velocity)));
        cells[SPIN].copy_from_slice(&counts(state.angular_velocity, errors.map(|errors| errors.angular_velocity)));
        cells[LOCAL_CENTER].copy_from_slice(&counts(state.local_center, None));
        cells[ROTATION].copy_from_slice(&match errors {
            None => state.rotation.to_array().map(to_raw),
            Some(errors) => least_three(state.rotation.normalize(), to_f64(errors.rotation) * ROTATION_STEP),
        });
        Row { key: state.key, cells, is_asleep: state.is_asleep }
    }

    /// The state may be out of range, if the row came from elsewhere.
    pub(super) fn state(&self, row: &Row) -> BodyState {
        let errors = self.errors();
        let vector = |cells: &[i64], error: Option<Real>, limit: Real| {
            let scaled =
                |count: i64, error: Real| clamp(real(count as f64 * (to_f64(error) * VECTOR_STEP)), -limit, limit);
            Vec3::from_array(
                [0, 1, 2].map(|axis| error.map_or(from_raw(cells[axis]), |error| scaled(cells[axis], error))),
            )
        };
        let turn = [0, 1, 2, 3].map(|part| row.cells[ROTATION][part]);
        BodyState {
            key: row.key,
            center: vector(&row.cells[CENTER], errors.map(|errors| errors.position), range::MAX_POSITION),
            rotation: match errors {
                None => Quat::from_array(turn.map(from_raw)),
                Some(errors) => from_least_three(turn, to_f64(errors.rotation) * ROTATION_STEP),
            },
            velocity: vector(&row.cells[VELOCITY], errors.map(|errors| errors.velocity), range::MAX_SPEED),
            angular_velocity: vector(&row.cells[SPIN], errors.map(|errors| errors.angular_velocity), range::MAX_SPIN),
            local_center: vector(&row.cells[LOCAL_CENTER], None, ZERO),
            is_asleep: row.is_asleep,
        }
    }

    fn errors(&self) -> Option<&Tolerances> {
        if let Self::Quantised(errors) = self { Some(errors) } else { None }
    }
}

fn steps(value: f64, step: f64) -> i64 {
    libm::round(value / step) as i64
}

/// The three parts that follow the largest, which is made positive, and then how far that is from W.
fn least_three(rotation: Quat, step: f64) -> [i64; 4] {
    let parts = rotation.to_array().map(to_f64);
    let largest = (0..3).fold(3, |largest, part| if parts[part].abs() > parts[largest].abs() { part } else { largest });
    let step = if parts[largest] < 0.0 { -step } else { step };
    let [a, b, c] = [1, 2, 3].map(|after| steps(parts[(largest + after) % 4], step));
    [a, b, c, 3 - largest as i64]
}

fn from_least_three([a, b, c, from_w]: [i64; 4], step: f64) -> Quat {
    let [a, b, c] = [a, b, c].map(|count| count as f64 * step);
    let rest = 1.0 - (a * a + b * b + c * c);
    let mut parts = [a, b, c, if rest > 0.0 { rest.sqrt() } else { 0.0 }];
    parts.rotate_left((from_w & 3) as usize);
    Quat::from_array(parts.map(real))
}

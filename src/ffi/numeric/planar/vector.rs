//! Vectors, rotations and angles in 2D.

use super::super::engine::math::{check, real};
use super::super::engine::{Real, Rot2, Vec2};
use super::super::{Only2d, Scalar, call, to_real, to_scalar};
use crate::ffi::pointer::Out;
use crate::ffi::result::CaromResult;

/// A point or a direction.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct CaromVec2 {
    pub x: Scalar,
    pub y: Scalar,
}

/// A counter-clockwise rotation. One of a length from 0.5 to 2 is normalised, and any other is refused.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct CaromRot2 {
    /// The cosine of its angle.
    pub cos: Scalar,
    /// The sine.
    pub sin: Scalar,
}

impl CaromVec2 {
    pub fn to_array(self) -> [Scalar; 2] {
        [self.x, self.y]
    }
}

impl From<CaromVec2> for Vec2 {
    fn from(vector: CaromVec2) -> Self {
        Self::from_array(vector.to_array().map(to_real))
    }
}

impl From<Vec2> for CaromVec2 {
    fn from(vector: Vec2) -> Self {
        let [x, y] = vector.to_array().map(to_scalar);
        Self { x, y }
    }
}

impl From<CaromRot2> for Rot2 {
    fn from(CaromRot2 { cos, sin }: CaromRot2) -> Self {
        Self::from_array([cos, sin].map(to_real))
    }
}

impl From<Rot2> for CaromRot2 {
    fn from(rotation: Rot2) -> Self {
        let [cos, sin] = rotation.to_array().map(to_scalar);
        Self { cos, sin }
    }
}

pub fn to_spin(spin: Scalar) -> Real {
    to_real(spin)
}

pub fn from_spin(spin: Real) -> Scalar {
    to_scalar(spin)
}

pub fn angle_of(rotation: Rot2) -> Only2d<Scalar> {
    Only2d::new(to_scalar(rotation.angle()))
}

/// Gets the rotation by an angle of up to 1,000,000 radians either way. Unlike C's cosine and sine, it has the same
/// bits on every platform.
#[unsafe(export_name = symbol!("rotation_from_angle"))]
pub extern "C" fn carom_rotation_from_angle(angle: Scalar, rotation: Out<CaromRot2>) -> CaromResult {
    call(|| {
        check::within("angle", to_real(angle), const { real(-1e6) }, const { real(1e6) })?;
        rotation.put("rotation", Rot2::from_angle(to_real(angle)).into())
    })
}

/// Gets the angle of a rotation, from -pi to pi, with the same bits on every platform.
#[unsafe(export_name = symbol!("rotation_get_angle"))]
pub extern "C" fn carom_rotation_get_angle(rotation: CaromRot2, angle: Out<Scalar>) -> CaromResult {
    call(|| angle.put("angle", to_scalar(check::rotation("rotation", rotation.into())?.angle())))
}

//! Between Godot's vectors, transforms and variants and Carom's.

use godot::prelude::*;

use super::api::{GodotSpin, GodotVector, Transform};
use super::engine::Pose;
use super::engine::math::range;
use crate::report::{Error, Result};

dimension_module!();

pub use dimension::*;

/// Scales that differ by less than this share are the same. Godot's transforms gather that much rounding.
const SAME_SCALE: f32 = 1e-4;
/// An axis that is scaled by less than this has collapsed.
const LEAST_SCALE: f32 = 1e-9;

/// A velocity with a spin, or a force with a torque.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Pair {
    pub linear: Vector,
    pub angular: Spin,
}

impl Pair {
    pub const ZERO: Self = Self { linear: Vector::ZERO, angular: NO_SPIN };

    pub fn linear(linear: Vector) -> Self {
        Self { linear, ..Self::ZERO }
    }

    pub fn angular(angular: Spin) -> Self {
        Self { angular, ..Self::ZERO }
    }
}

impl std::ops::Add for Pair {
    type Output = Self;

    #[inline]
    fn add(self, other: Self) -> Self {
        Self { linear: self.linear + other.linear, angular: self.angular + other.angular }
    }
}

pub fn finite_vector(field: &str, value: GodotVector) -> Result<Vector> {
    if value.is_finite() { Ok(to_carom(value)) } else { Err(Error::invalid(field, value, "finite")) }
}

pub fn finite_spin(field: &str, value: GodotSpin) -> Result<Spin> {
    if value.is_finite() { Ok(spin_to_carom(value)) } else { Err(Error::invalid(field, value, "finite")) }
}

pub fn finite(field: &str, value: f32) -> Result<f32> {
    if value.is_finite() { Ok(value) } else { Err(Error::invalid(field, value, "finite")) }
}

/// Unlike `f32::clamp`, it gives a zero the same sign on every target.
pub fn within(value: f32, least: f32, most: f32) -> f32 {
    match value {
        _ if value < least => least,
        _ if value > most => most,
        _ => value,
    }
}

/// Reads a variant with the conversions that Godot allows, such as from an integer to a float.
pub fn read<T: FromGodot>(field: &str, value: &Variant) -> Result<T> {
    let wanted = || std::any::type_name::<T>().rsplit("::").next().unwrap_or_default().trim_end_matches('>');
    value
        .try_to_relaxed()
        .map_err(|_| Error::invalid(field, format_args!("{:?}", value.get_type()), format_args!("a {}", wanted())))
}

pub fn read_number(field: &str, value: &Variant) -> Result<f32> {
    finite(field, read(field, value)?)
}

pub fn read_vector(field: &str, value: &Variant) -> Result<Vector> {
    finite_vector(field, read(field, value)?)
}

/// A transform, split into a rigid pose and what is left. Carom moves the pose, and the rest goes into shapes.
#[derive(Clone, Copy, PartialEq)]
pub struct Frame {
    pub pose: Pose,
    /// The scale, mirroring and shear, which come before the rotation. Where it is nearly plain it is made exactly so.
    pub stretch: Matrix,
}

impl Frame {
    pub const IDENTITY: Self = Self { pose: Pose::IDENTITY, stretch: Matrix::IDENTITY };

    /// Refuses a transform that is not finite, is out of range, or has a scale of zero.
    pub fn of(transform: Transform) -> Result<Self> {
        Self::new(to_matrix(transform), to_carom(transform.origin))
    }

    pub fn new(matrix: Matrix, position: Vector) -> Result<Self> {
        let refuse = |rule: &str| Error::invalid("transform", to_transform(matrix, position), rule);
        if !(matrix.is_finite() && position.is_finite()) {
            return Err(refuse("finite"));
        }
        if position.abs().max_element() > range::MAX_POSITION {
            return Err(refuse(&format!("within {} {LENGTH_UNIT} of the origin", range::MAX_POSITION)));
        }
        if matrix == Matrix::IDENTITY {
            return Ok(Self { pose: Pose { position, ..Pose::IDENTITY }, ..Self::IDENTITY });
        }
        let axes = nearest_axes(matrix);
        let stretch = axes.transpose() * matrix;
        if !stretch.diagonal().abs().cmpge(Vector::splat(LEAST_SCALE)).all() {
            return Err(refuse("of a scale that is not zero on any axis"));
        }
        Ok(Self { pose: Pose { position, rotation: rotation_of(axes) }, stretch: tidied(stretch) })
    }

    #[inline]
    pub fn transform(&self) -> Transform {
        let axes = axes_of(self.pose.rotation);
        let matrix = if self.stretch == Matrix::IDENTITY { axes } else { axes * self.stretch };
        to_transform(matrix, self.pose.position)
    }
}

pub fn is_same_stretch(a: Matrix, b: Matrix) -> bool {
    a == b || (0..DIMENSIONS).all(|axis| a.col(axis).distance(b.col(axis)) <= a.col(axis).length() * SAME_SCALE)
}

/// Takes the rounding out of a stretch, so that a turned ball is still a ball, and of its own size.
fn tidied(stretch: Matrix) -> Matrix {
    let mut scale = stretch.diagonal();
    if !is_same_stretch(stretch, Matrix::from_diagonal(scale)) {
        return stretch;
    }
    for axis in 0..DIMENSIONS {
        let own = scale[axis];
        let mut plain = [1.0, -1.0, scale.x, scale.y].into_iter().take(2 + axis);
        scale[axis] = plain.find(|other| (other - own).abs() <= own.abs() * SAME_SCALE).unwrap_or(own);
    }
    Matrix::from_diagonal(scale)
}

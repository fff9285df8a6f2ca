//! Between Godot's vectors, transforms and variants and Carom's.

use carom::math::{Mat3, range};
use carom::{Pose, Quat, Vec3};
use godot::prelude::*;

use crate::report::{Error, Result};

/// Scales that differ by less than this share are the same. Godot's transforms gather that much rounding.
const SAME_SCALE: f32 = 1e-4;
/// An axis that is scaled by less than this has collapsed.
const LEAST_SCALE: f32 = 1e-9;

#[inline]
pub fn to_carom(v: Vector3) -> Vec3 {
    Vec3::new(v.x, v.y, v.z)
}

#[inline]
pub fn to_godot(v: Vec3) -> Vector3 {
    Vector3::new(v.x, v.y, v.z)
}

#[inline]
pub fn to_basis(m: Mat3) -> Basis {
    Basis::from_cols(to_godot(m.x_axis), to_godot(m.y_axis), to_godot(m.z_axis))
}

pub fn to_matrix(basis: Basis) -> Mat3 {
    Mat3::from_cols(to_carom(basis.col_a()), to_carom(basis.col_b()), to_carom(basis.col_c()))
}

pub fn finite_vector(field: &str, value: Vector3) -> Result<Vec3> {
    if value.is_finite() { Ok(to_carom(value)) } else { Err(Error::invalid(field, value, "finite")) }
}

pub fn finite(field: &str, value: f32) -> Result<f32> {
    if value.is_finite() { Ok(value) } else { Err(Error::invalid(field, value, "finite")) }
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

pub fn read_vector(field: &str, value: &Variant) -> Result<Vec3> {
    finite_vector(field, read(field, value)?)
}

/// A transform, split into a rigid pose and what is left. Carom moves the pose, and the rest goes into shapes.
#[derive(Clone, Copy, PartialEq)]
pub struct Frame {
    pub pose: Pose,
    /// The scale, mirroring and shear, which come before the rotation. Where it is nearly plain it is made exactly so.
    pub stretch: Mat3,
}

impl Frame {
    pub const IDENTITY: Self = Self { pose: Pose::IDENTITY, stretch: Mat3::IDENTITY };

    /// Refuses a transform that is not finite, is out of range, or has a scale of zero.
    pub fn of(transform: Transform3D) -> Result<Self> {
        Self::new(to_matrix(transform.basis), to_carom(transform.origin))
    }

    pub fn new(matrix: Mat3, position: Vec3) -> Result<Self> {
        let refuse =
            |rule: &str| Error::invalid("transform", Transform3D::new(to_basis(matrix), to_godot(position)), rule);
        if !(matrix.is_finite() && position.is_finite()) {
            return Err(refuse("finite"));
        }
        if position.abs().max_element() > range::MAX_POSITION {
            return Err(refuse(&format!("within {} m of the origin", range::MAX_POSITION)));
        }
        if matrix == Mat3::IDENTITY {
            return Ok(Self { pose: Pose { position, ..Pose::IDENTITY }, ..Self::IDENTITY });
        }
        // Like Godot, count a mirror as a negative scale on every axis.
        let proper = if matrix.determinant() < 0.0 { -matrix } else { matrix };
        let x = proper.x_axis.normalize_or_zero();
        let y = proper.y_axis.reject_from_normalized(x).normalize_or_zero();
        let axes = Mat3::from_cols(x, y, x.cross(y));
        let stretch = axes.transpose() * matrix;
        if !diagonal(stretch).abs().cmpge(Vec3::splat(LEAST_SCALE)).all() {
            return Err(refuse("of a scale that is not zero on any axis"));
        }
        Ok(Self { pose: Pose { position, rotation: Quat::from_mat3(&axes).normalize() }, stretch: tidied(stretch) })
    }

    #[inline]
    pub fn transform(&self) -> Transform3D {
        let axes = Mat3::from_quat(self.pose.rotation);
        let matrix = if self.stretch == Mat3::IDENTITY { axes } else { axes * self.stretch };
        Transform3D::new(to_basis(matrix), to_godot(self.pose.position))
    }
}

pub fn diagonal(m: Mat3) -> Vec3 {
    Vec3::new(m.x_axis.x, m.y_axis.y, m.z_axis.z)
}

pub fn is_same_stretch(a: Mat3, b: Mat3) -> bool {
    a == b || (0..3).all(|axis| a.col(axis).distance(b.col(axis)) <= a.col(axis).length() * SAME_SCALE)
}

/// Takes the rounding out of a stretch, so that a turned ball is still a ball, and of its own size.
fn tidied(stretch: Mat3) -> Mat3 {
    let mut scale = diagonal(stretch);
    if !is_same_stretch(stretch, Mat3::from_diagonal(scale)) {
        return stretch;
    }
    for axis in 0..3 {
        let own = scale[axis];
        let mut plain = [1.0, -1.0, scale.x, scale.y].into_iter().take(2 + axis);
        scale[axis] = plain.find(|other| (other - own).abs() <= own.abs() * SAME_SCALE).unwrap_or(own);
    }
    Mat3::from_diagonal(scale)
}

//! Vectors, spins and transforms in three dimensions.

use carom::math::Mat3;
pub use carom::math::{DIMENSIONS, Rotation, Spin, Vector};
use carom::{Quat, Vec3, WorldDef};
use godot::prelude::*;

pub type Matrix = Mat3;

pub const NO_SPIN: Spin = Vec3::ZERO;
pub const LENGTH_UNIT: &str = "m";

pub use self::{to_carom as spin_to_carom, to_godot as spin_to_godot};

/// A metre, in Godot's lengths.
#[inline]
pub fn meter() -> f32 {
    1.0
}

/// Carom's defaults, in those lengths.
pub fn plain_world() -> WorldDef {
    WorldDef::default()
}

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

pub fn to_matrix(Transform3D { basis, .. }: Transform3D) -> Mat3 {
    Mat3::from_cols(to_carom(basis.col_a()), to_carom(basis.col_b()), to_carom(basis.col_c()))
}

#[inline]
pub fn to_transform(matrix: Mat3, position: Vec3) -> Transform3D {
    Transform3D::new(to_basis(matrix), to_godot(position))
}

#[inline]
pub fn axes_of(rotation: Quat) -> Mat3 {
    Mat3::from_quat(rotation)
}

pub(super) fn rotation_of(axes: Mat3) -> Quat {
    Quat::from_mat3(&axes).normalize()
}

/// A matrix without its scale and shear. Like Godot, it counts a mirror as a negative scale on every axis.
pub(super) fn nearest_axes(matrix: Mat3) -> Mat3 {
    let proper = if matrix.determinant() < 0.0 { -matrix } else { matrix };
    let x = proper.x_axis.normalize_or_zero();
    let y = proper.y_axis.reject_from_normalized(x).normalize_or_zero();
    Mat3::from_cols(x, y, x.cross(y))
}

/// The turn that takes Y to a unit vector.
pub fn turn_from_y(up: Vec3) -> Quat {
    Quat::from_rotation_arc(Vec3::Y, up)
}

/// The velocity that a spin gives to the end of an arm.
#[inline]
pub fn swirl(spin: Vec3, arm: Vec3) -> Vec3 {
    spin.cross(arm)
}

pub fn moment(arm: Vec3, force: Vec3) -> Vec3 {
    arm.cross(force)
}

pub fn rotate_spin(rotation: Quat, spin: Vec3) -> Vec3 {
    rotation * spin
}

/// The size of its largest component.
pub fn largest_spin(spin: Vec3) -> f32 {
    spin.abs().max_element()
}

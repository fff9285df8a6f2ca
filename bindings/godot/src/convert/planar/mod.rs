//! Vectors, spins and transforms in the plane. Y is down in Godot, but both count angles from X towards Y.

pub use carom::planar::math::{DIMENSIONS, Rotation, Spin, Vector};
use carom::planar::{Rot2, Vec2, WorldDef};
use glam::Mat2;
use godot::prelude::*;

pub use crate::settings::pixels_per_meter as meter;
pub use std::convert::{identity as spin_to_carom, identity as spin_to_godot};

pub type Matrix = Mat2;

pub const NO_SPIN: Spin = 0.0;
pub const LENGTH_UNIT: &str = "pixels";

/// Carom's defaults, in pixels.
pub fn plain_world() -> WorldDef {
    let mut def = WorldDef::default();
    def.length_scale = meter();
    def
}

#[inline]
pub fn to_carom(v: Vector2) -> Vec2 {
    Vec2::new(v.x, v.y)
}

#[inline]
pub fn to_godot(v: Vec2) -> Vector2 {
    Vector2::new(v.x, v.y)
}

pub fn to_matrix(transform: Transform2D) -> Mat2 {
    Mat2::from_cols(to_carom(transform.a), to_carom(transform.b))
}

#[inline]
pub fn to_transform(matrix: Mat2, position: Vec2) -> Transform2D {
    Transform2D::from_cols(to_godot(matrix.x_axis), to_godot(matrix.y_axis), to_godot(position))
}

#[inline]
pub fn axes_of(rotation: Rot2) -> Mat2 {
    Mat2::from_cols(rotation.x_axis(), rotation.y_axis())
}

pub(super) fn rotation_of(axes: Mat2) -> Rot2 {
    Rot2::from_array(axes.x_axis.to_array())
}

/// A matrix without its scale and shear. Like Godot, it counts a mirror as a negative scale on Y.
pub(super) fn nearest_axes(matrix: Mat2) -> Mat2 {
    let x = matrix.x_axis.normalize_or_zero();
    Mat2::from_cols(x, x.perp())
}

/// The turn that takes Y to a unit vector.
pub fn turn_from_y(up: Vec2) -> Rot2 {
    Rot2::from_array([up.y, -up.x])
}

/// The velocity that a spin gives to the end of an arm.
#[inline]
pub fn swirl(spin: f32, arm: Vec2) -> Vec2 {
    arm.perp() * spin
}

pub fn moment(arm: Vec2, force: Vec2) -> f32 {
    arm.perp_dot(force)
}

pub fn rotate_spin(_rotation: Rot2, spin: f32) -> f32 {
    spin
}

pub fn largest_spin(spin: f32) -> f32 {
    spin.abs()
}

//! How an impulse at one point moves two bodies.

use super::math::{Mat3, Real, TINY, Vec3, max, tangents, tolerance};

/// A square matrix over a touch's normal and tangents.
pub type Matrix = Mat3;

/// From an impulse to a party's change of scaled spin.
pub type Arms = Mat3;

pub const NO_ARMS: Arms = Mat3::ZERO;

/// The normal and the tangents, as columns.
#[inline]
pub fn axes_about(normal: Vec3) -> Matrix {
    let (first, second) = tangents(normal);
    Mat3::from_cols(normal, first, second)
}

#[inline]
pub fn arms(response: &Mat3, arm: Vec3, axes: &Matrix) -> Arms {
    response.transpose() * Mat3::from_cols(arm.cross(axes.x_axis), arm.cross(axes.y_axis), arm.cross(axes.z_axis))
}

/// The inverse of the effective mass matrix.
#[inline]
pub fn give(axes: &Matrix, inverse_mass: Vec3, [a, b]: &[Arms; 2]) -> Matrix {
    let pushes = Mat3::from_cols(axes.x_axis * inverse_mass, axes.y_axis * inverse_mass, axes.z_axis * inverse_mass);
    axes.transpose() * pushes + a.transpose() * *a + b.transpose() * *b
}

/// The change of scaled spin that an impulse makes.
#[inline]
pub fn spin_of(arms: &Arms, impulse: Vec3) -> Vec3 {
    *arms * impulse
}

/// The velocity that a scaled spin gives the point.
#[inline]
pub fn velocity_of(arms: &Arms, spin: Vec3) -> Vec3 {
    arms.transpose() * spin
}

/// One give for both tangents, so that sliding friction ends up exactly against the slip.
#[inline]
pub fn sliding_give(give: &Matrix) -> Real {
    max(give.y_axis.y, give.z_axis.z) + give.y_axis.z.abs()
}

/// The impulse that changes the velocity by `change`, unless the matrix is near to having no inverse.
#[inline]
pub fn impulse_for(give: &Matrix, change: Vec3) -> Option<Vec3> {
    let (x, y, z) = (give.x_axis, give.y_axis, give.z_axis);
    let least = max(x.x, max(y.y, z.z)) * tolerance::LEAST_GIVE + TINY;
    // Gauss's elimination, which a symmetric matrix with positive pivots needs no swaps for.
    let first = (x.x > least).then(|| x / x.x)?;
    let (y, z, left) = (y - x * first.y, z - x * first.z, change - first * change.x);
    let second = (y.y > least).then(|| y.z / y.y)?;
    let last = z.z - second * y.z;
    let third = (last > least).then(|| (left.z - second * left.y) / last)?;
    let middle = left.y / y.y - second * third;
    Some(Vec3::new(change.x / x.x - first.y * middle - first.z * third, middle, third))
}

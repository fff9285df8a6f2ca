//! Operations on vectors and rotations beyond those of the number type's own module.

use super::{HALF, Mat3, ONE, Quat, Real, TWO, Vec3, ZERO, atan2, direction, max, sin_cos, small_turn};

/// The largest magnitude among the components.
#[inline]
pub fn largest(v: Vec3) -> Real {
    max(max(v.x.abs(), v.y.abs()), v.z.abs())
}

/// Two unit vectors that make a right-handed frame with the unit vector `n` (Duff et al., 2017).
#[inline]
pub fn tangents(n: Vec3) -> (Vec3, Vec3) {
    let sign = if n.z < ZERO { -ONE } else { ONE };
    let a = -ONE / (sign + n.z);
    let b = n.x * n.y * a;
    (Vec3::new(ONE + sign * n.x * n.x * a, sign * b, -sign * n.x), Vec3::new(b, sign + n.y * n.y * a, -n.y))
}

/// The rotation about the vector `by`, through its length in radians.
#[inline]
pub fn turn(by: Vec3) -> Quat {
    let half = by * HALF;
    let (sinc, cos) = small_turn(half.length_squared()).unwrap_or_else(|| {
        let angle = half.length();
        let (sin, cos) = sin_cos(angle);
        (sin / angle, cos)
    });
    Quat::from_xyzw(half.x * sinc, half.y * sinc, half.z * sinc, cos)
}

/// Restores the length of a rotation that rounding alone has moved from 1, by one Newton step.
#[inline]
pub fn renormalized(q: Quat) -> Quat {
    q * (ONE + HALF * (ONE - q.length_squared()))
}

/// The least rotation vector that takes `from` to `to`.
pub fn turn_between(from: Quat, to: Quat) -> Vec3 {
    let turn = to * from.conjugate();
    match direction(turn.xyz()).filter(|_| from != to) {
        Some((axis, sine)) => (if turn.w < ZERO { -axis } else { axis }) * (atan2(sine, turn.w.abs()) * TWO),
        None => Vec3::ZERO,
    }
}

/// Nearly the angle between two rotations, if that is small.
#[inline]
pub fn chord_between(from: Quat, to: Quat) -> Real {
    (to * from.conjugate()).xyz().length() * TWO
}

/// A share of a small rotation, taken the shorter way.
#[inline]
pub fn share_of_turn(small: Quat, share: Real) -> Quat {
    let Quat { x, y, z, w } = if small.w < ZERO { small * -ONE } else { small };
    Quat::from_xyzw(x * share, y * share, z * share, ONE + (w - ONE) * share).normalize()
}

/// The centre and the half extents of the least upright box around one that is turned about the origin.
#[inline]
pub fn turned_box(rotation: Quat, center: Vec3, half: Vec3) -> (Vec3, Vec3) {
    let axes = Mat3::from_quat(rotation);
    (axes * center, axes.x_axis.abs() * half.x + axes.y_axis.abs() * half.y + axes.z_axis.abs() * half.z)
}

/// Unit vectors at right angles to each other and to a unit vector.
#[inline]
pub fn across(normal: Vec3) -> [Vec3; 2] {
    tangents(normal).into()
}

/// The direction of the line in which two planes meet, and the sine of their angle.
pub fn crease(first: Vec3, second: Vec3) -> Option<(Vec3, Real)> {
    direction(first.cross(second))
}

/// The determinant of some columns, and for each the one with `other` in its place.
pub fn determinants([a, b, c]: [Vec3; 3], other: Vec3) -> (Real, Vec3) {
    (a.dot(b.cross(c)), Vec3::new(other.dot(b.cross(c)), other.dot(c.cross(a)), other.dot(a.cross(b))))
}

/// A rotation and a spin as they are seen in the mirror that changes the sign of X.
pub fn mirrored_turn(Quat { x, y, z, w }: Quat, spin: Vec3) -> (Quat, Vec3) {
    (Quat::from_xyzw(x, -y, -z, w), -spin * Vec3::new(-ONE, ONE, ONE))
}

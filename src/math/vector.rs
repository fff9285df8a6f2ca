//! Operations on vectors and rotations beyond those of the number type's own module.

use super::{HALF, ONE, Quat, Real, TWO, Vec3, ZERO, atan2, direction, max, real, sin_cos};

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
    const SINC: [Real; 4] = [real(-1.0 / 6.0), real(1.0 / 120.0), real(-1.0 / 5040.0), real(1.0 / 362_880.0)];
    const COS: [Real; 4] = [real(-0.5), real(1.0 / 24.0), real(-1.0 / 720.0), real(1.0 / 40_320.0)];
    /// Up to this square of the half angle, the series are exact to 3e-10.
    const SERIES_LIMIT: Real = real(0.25);

    let half = by * HALF;
    let square = half.length_squared();
    let (sinc, cos) = if square < SERIES_LIMIT {
        let series = |c: [Real; 4]| ONE + square * (c[0] + square * (c[1] + square * (c[2] + square * c[3])));
        (series(SINC), series(COS))
    } else {
        let angle = half.length();
        let (sin, cos) = sin_cos(angle);
        (sin / angle, cos)
    };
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

//! The angular freedoms of a joint.

use super::super::joint::wrapped;
use super::math::{ONE, Quat, Real, TWO, Vec3, ZERO, atan2, direction, max, tolerance};

/// The angular acceleration of a body against its base, if neither's spin changes.
#[inline]
pub fn precession(base_spin: Vec3, spin: Vec3) -> Vec3 {
    spin.cross(base_spin)
}

/// Splits a rotation into a twist about X and a swing. Each angle comes with its gradient in the base's frame.
pub fn angles(q: Quat, middle_twist: Real, is_cone: bool) -> [(Real, Vec3); 3] {
    let mut twist = TWO * atan2(q.x, q.w);
    twist = middle_twist + wrapped(twist - middle_twist);
    // With θ the swing, the first and last parts of the quaternion make cos θ/2, and the others sin θ/2.
    let cos = Vec3::new(q.x, q.w, ZERO).length();
    let safe_cos = max(cos, tolerance::FOLDED_JOINT);
    let swing = Vec3::new(ZERO, q.w * q.y - q.x * q.z, q.w * q.z + q.x * q.y) / safe_cos;
    let (about, sin) = direction(swing).unwrap_or((Vec3::Y, ZERO));
    let (angle, across) = (TWO * atan2(sin, cos), Vec3::X.cross(about));
    let twist = (twist, Vec3::X - across * (sin / safe_cos));
    if is_cone {
        return [twist, (angle, about), (ZERO, across)];
    }
    // θ cot θ, which is 1 at zero.
    let lean =
        if sin > tolerance::FOLDED_JOINT { angle * (cos * cos - sin * sin) / (TWO * sin * safe_cos) } else { ONE };
    let sideways = Vec3::X * angle + across * lean;
    [
        twist,
        (angle * about.y, about * about.y + sideways * across.y),
        (angle * about.z, about * about.z + sideways * across.z),
    ]
}

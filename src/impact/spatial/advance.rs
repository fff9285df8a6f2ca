//! The corners of each kind of shape, for a sweep's advance.

use super::super::advance::{Approach, Descent, first_root};
use super::super::math::{HALF, ONE, Real, Vec3, ZERO, capped_ratio, direction, max, min, real};
use super::super::shape::Convex;

/// The share of the time left before any part of a shape can reach the plane.
#[inline]
pub fn least_share(shape: Convex<'_>, approach: &Approach, normal: Vec3, descent: &Descent) -> Real {
    let (&Approach { pose, spin, .. }, &Descent { room, origin_height, origin_rate, up, climb, bend }) =
        (approach, descent);
    match shape {
        Convex::Capsule { half_height, .. } => descent.first_of(&[Vec3::Y * half_height, Vec3::Y * -half_height]),
        Convex::Cuboid { half_extents } => {
            let sign = |bit: usize| if bit == 0 { ONE } else { -ONE };
            descent.first_of(&std::array::from_fn::<_, 8, _>(|i| {
                half_extents * Vec3::new(sign(i & 1), sign(i & 2), sign(i & 4))
            }))
        }
        Convex::Hull(hull) => descent.first_of(hull.vertices()),
        Convex::Triangle(triangle) => descent.first_of(&triangle.corners),
        Convex::Cylinder { radius, half_height } => {
            // A rim hangs `radius |normal × axis|` below its middle. Bound that to first order and to second.
            let axis = pose.rotation * Vec3::Y;
            let (tilt, tilting) = (normal.cross(axis), normal.cross(spin.cross(axis)));
            let rim = |along: Real| {
                let height = room + max(origin_height + up.y * along - radius * tilt.length(), ZERO);
                let rate = origin_rate + climb.y * along;
                let bend = bend + approach.swing * HALF;
                let rough = first_root(height, rate - radius * tilting.length(), bend);
                direction(tilt).map_or(rough, |(towards, sine)| {
                    const SHARPEST: Real = real(1e4);
                    let sharpness = capped_ratio(tilting.length(), sine, SHARPEST);
                    let fine = first_root(
                        height,
                        rate - radius * towards.dot(tilting),
                        bend + radius * tilting.length() * sharpness,
                    );
                    if sharpness < SHARPEST { max(rough, fine) } else { rough }
                })
            };
            min(rim(half_height), rim(-half_height))
        }
        Convex::Sphere { .. } => ONE,
    }
}

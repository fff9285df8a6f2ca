//! How far a sweep can safely advance.
//!
//! Take the plane that touches B at the closest point, and hold it in B's frame. Each corner of A stays above a
//! parabola that starts with the corner's height and rate, and bends by a bound on its acceleration. The first of these
//! to reach the plane gives the step. Unlike a bound on speed alone, this converges as fast as Newton's method, and it
//! can start from a contact that is opening.

use super::collide::Separation;
use super::math::{HALF, ONE, Pose, Real, TWO, Vec3, ZERO, capped_ratio, direction, max, min, unit_scale};
use super::shape::Convex;

/// How A moves in B's frame, with time in units of what is left of the sweep.
pub struct Approach {
    /// Of A's piece.
    pub pose: Pose,
    /// A's centre of mass.
    pub center: Vec3,
    pub velocity: Vec3,
    pub spin: Vec3,
    /// The most that the centre accelerates towards the plane.
    pub pull: Real,
    /// The most that a corner does, beyond that.
    pub swing: Real,
}

/// When `height + rate s - bend s² / 2` first reaches zero, or 1 if that is later.
#[inline]
pub fn first_root(height: Real, rate: Real, bend: Real) -> Real {
    if height + rate >= bend * HALF {
        return ONE;
    }
    let scale = unit_scale(max(rate.abs(), bend));
    let (height, rate, bend) = (height * scale, rate * scale, bend * scale);
    let root = (rate * rate + TWO * bend * height).sqrt();
    if rate > ZERO { capped_ratio(rate + root, bend, ONE) } else { capped_ratio(TWO * height, root - rate, ONE) }
}

/// The share of the time left in which the gap certainly stays above `level`, which is below it now.
#[inline]
pub fn safe_share(shape: Convex<'_>, approach: &Approach, nearest: &Separation, level: Real) -> Real {
    let Approach { pose, center, velocity, spin, .. } = *approach;
    let (normal, room) = (nearest.normal, nearest.gap - level);
    let bend = max(approach.pull + approach.swing, ZERO);
    let origin_rate = normal.dot(velocity + spin.cross(pose.position - center));
    if let Convex::Sphere { .. } = shape {
        return first_root(room, origin_rate, bend);
    }
    let into_a = pose.rotation.conjugate();
    let (up, swirl) = (into_a * normal, into_a * normal.cross(spin));
    let origin_height = normal.dot(pose.position - nearest.point) - shape.radius();
    let corner = |at: Vec3| first_root(room + max(origin_height + up.dot(at), ZERO), origin_rate + swirl.dot(at), bend);
    let least = |corners: &[Vec3]| corners.iter().fold(ONE, |share, &at| min(share, corner(at)));
    match shape {
        Convex::Capsule { half_height, .. } => least(&[Vec3::Y * half_height, Vec3::Y * -half_height]),
        Convex::Cuboid { half_extents } => {
            let sign = |bit: usize| if bit == 0 { ONE } else { -ONE };
            least(&std::array::from_fn::<_, 8, _>(|i| half_extents * Vec3::new(sign(i & 1), sign(i & 2), sign(i & 4))))
        }
        Convex::Hull(hull) => least(hull.vertices()),
        Convex::Triangle(triangle) => least(&triangle.corners),
        Convex::Cylinder { radius, half_height } => {
            // A rim hangs `radius |normal × axis|` below its middle. Bound that to first order and to second.
            let axis = pose.rotation * Vec3::Y;
            let (tilt, tilting) = (normal.cross(axis), normal.cross(spin.cross(axis)));
            let rim = |along: Real| {
                let height = room + max(origin_height + up.y * along - radius * tilt.length(), ZERO);
                let rate = origin_rate + swirl.y * along;
                let bend = bend + approach.swing * HALF;
                let rough = first_root(height, rate - radius * tilting.length(), bend);
                direction(tilt).map_or(rough, |(towards, sine)| {
                    const SHARPEST: Real = super::math::real(1e4);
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

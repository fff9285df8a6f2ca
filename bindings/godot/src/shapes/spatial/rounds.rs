//! Points on round shapes, for the hulls that stand in for them under an uneven scale.
//!
//! Only square roots are used, so every machine gets the same points.

use carom::Vec3;

/// The steps along each edge of the octahedron that is blown up into a ball.
const STEPS: i32 = 8;

/// Points all over a capsule, or a ball if `half_height` is zero.
pub fn capsule(radius: f32, half_height: f32) -> Vec<Vec3> {
    let upper = (0..=STEPS).flat_map(|level| ring(STEPS - level).map(move |point| point.with_y(level as f32)));
    let cap = upper.map(|point| point.normalize() * radius + Vec3::Y * half_height);
    cap.flat_map(|point| [point, point.with_y(-point.y)]).collect()
}

pub fn cylinder(radius: f32, half_height: f32) -> Vec<Vec3> {
    let rim = ring(STEPS).map(|point| point.normalize() * radius);
    rim.flat_map(|point| [point.with_y(half_height), point.with_y(-half_height)]).collect()
}

/// The whole points of the XZ plane for which |x| + |z| is `size`.
fn ring(size: i32) -> impl Iterator<Item = Vec3> {
    (-size..=size).flat_map(move |x| [size - x.abs(), x.abs() - size].map(|z| Vec3::new(x as f32, 0.0, z as f32)))
}

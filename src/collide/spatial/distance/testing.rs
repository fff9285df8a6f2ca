//! Random shapes, and slow answers that share no code with the fast ones.

use super::math::{HUGE, ONE, Pose, Quat, Real, Vec3, ZERO, clamp, max, real, sin_cos, turn, unit_scale};
use super::math::{PI, direction, from_int, largest};
use super::shape::{Convex, Shape, Triangle};
use crate::random::Random;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Kind {
    Sphere,
    Capsule,
    Cuboid,
    Cylinder,
    Rock,
    Prism,
    Triangle,
}

pub const SOLIDS: [Kind; 6] = [Kind::Sphere, Kind::Capsule, Kind::Cuboid, Kind::Cylinder, Kind::Rock, Kind::Prism];

/// Every pair of kinds that a query takes.
pub fn pairs() -> impl Iterator<Item = (Kind, Kind)> {
    SOLIDS.into_iter().flat_map(|a| SOLIDS.into_iter().chain([Kind::Triangle]).map(move |b| (a, b)))
}

pub enum Sample {
    Solid(Shape),
    Triangle(Triangle),
}

pub fn vector(x: f64, y: f64, z: f64) -> Vec3 {
    Vec3::new(real(x), real(y), real(z))
}

pub fn normalized(v: Vec3) -> Option<Vec3> {
    direction(v * unit_scale(largest(v))).map(|(unit, _)| unit)
}

pub fn any_direction(random: &mut Random) -> Vec3 {
    loop {
        let v = vector(random.between(-1.0, 1.0), random.between(-1.0, 1.0), random.between(-1.0, 1.0));
        if (real(0.1)..ONE).contains(&v.length()) {
            return v.normalize();
        }
    }
}

pub fn any_rotation(random: &mut Random) -> Quat {
    turn(any_direction(random) * real(random.between(0.0, 3.1))).normalize()
}

/// Quarter turns, which line up faces and edges, and sometimes a slight tilt.
pub fn square_rotation(random: &mut Random) -> Quat {
    let mut quarter = |axis: Vec3| turn(axis * (PI * real(0.5 * random.below(2) as f64)));
    let square = quarter(Vec3::X) * quarter(Vec3::Y);
    (turn(any_direction(random) * real([0.0, 0.0, 1e-6, 1e-4, 1e-2][random.below(5)])) * square).normalize()
}

/// A triangle with open edges.
pub fn triangle(corners: [Vec3; 3]) -> Triangle {
    let [u, v] = [1, 2].map(|index| normalized(corners[index] - corners[0]).unwrap());
    Triangle { corners, normal: u.cross(v).normalize(), wings: [Vec3::ZERO; 3], material: 0, source: 0 }
}

/// An upright prism whose ends have this many corners.
pub fn prism(corners: i32, radius: Real, half_height: Real) -> Shape {
    let ends = (0..corners).flat_map(|index| {
        let (sin, cos) = sin_cos(PI * from_int(2 * index) / from_int(corners));
        [-half_height, half_height].map(|y| Vec3::new(cos * radius, y, sin * radius))
    });
    Shape::hull(&ends.collect::<Vec<_>>()).unwrap()
}

impl Sample {
    /// A shape that reaches about `size` from its origin.
    pub fn new(kind: Kind, size: f64, random: &mut Random) -> Self {
        let [x, y, z] = [(); 3].map(|()| real(size * [1.0, 0.5, random.between(0.2, 1.0)][random.below(3)]));
        let solid = match kind {
            Kind::Sphere => Shape::sphere(x),
            Kind::Capsule => Shape::capsule(x * real(0.5), y),
            Kind::Cuboid => Shape::cuboid(Vec3::new(x, y, z)),
            Kind::Cylinder => Shape::cylinder(x, y),
            Kind::Rock => {
                let (count, shift) = ([8, 16, 24, 60][random.below(4)], any_direction(random) * z);
                Shape::hull(&(0..count).map(|_| any_direction(random) * x + shift).collect::<Vec<_>>())
            }
            Kind::Prism => Ok(prism([3, 4, 6, 20][random.below(4)], x, y)),
            Kind::Triangle => {
                let corners = [Vec3::new(-x, ZERO, -z), Vec3::new(y - x, ZERO, z), Vec3::new(x, ZERO, -z)];
                let rotation = if random.below(2) == 0 { Quat::IDENTITY } else { any_rotation(random) };
                return Self::Triangle(triangle(corners.map(|corner| rotation * corner)));
            }
        };
        Self::Solid(solid.unwrap())
    }

    pub fn convex(&self) -> Convex<'_> {
        match self {
            Self::Solid(shape) => shape.convex().unwrap(),
            Self::Triangle(triangle) => Convex::Triangle(triangle),
        }
    }
}

/// How far the shape reaches along a unit direction.
pub fn extent(shape: Convex, along: Vec3) -> Real {
    let highest = |points: &[Vec3]| points.iter().fold(-HUGE, |most, point| max(most, point.dot(along)));
    match shape {
        Convex::Sphere { radius } => radius,
        Convex::Capsule { radius, half_height } => radius + half_height * along.y.abs(),
        Convex::Cuboid { half_extents } => half_extents.dot(along.abs()),
        Convex::Cylinder { radius, half_height } => {
            radius * Vec3::new(along.x, ZERO, along.z).length() + half_height * along.y.abs()
        }
        Convex::Hull(hull) => highest(hull.vertices()),
        Convex::Triangle(triangle) => highest(&triangle.corners),
    }
}

/// The gap between the two supporting planes square to `normal`.
pub fn gap_along(a: Convex, b: Convex, pose: &Pose, normal: Vec3) -> Real {
    normal.dot(pose.position) - extent(b, normal) - extent(a, pose.rotation.conjugate() * -normal)
}

/// How far `point` is outside the shape. Past an edge it may be an underestimate.
pub fn height(shape: Convex, point: Vec3) -> Real {
    match shape {
        Convex::Sphere { radius } => point.length() - radius,
        Convex::Capsule { radius, half_height } => {
            (point - Vec3::Y * clamp(point.y, -half_height, half_height)).length() - radius
        }
        Convex::Cuboid { half_extents } => (point.abs() - half_extents).to_array().into_iter().fold(-HUGE, max),
        Convex::Cylinder { radius, half_height } => {
            max(Vec3::new(point.x, ZERO, point.z).length() - radius, point.y.abs() - half_height)
        }
        Convex::Hull(hull) => hull.planes().iter().map(|plane| plane.normal.dot(point) - plane.offset).fold(-HUGE, max),
        Convex::Triangle(Triangle { corners, normal, .. }) => {
            let side = |i: usize| {
                normalized(corners[(i + 1) % 3] - corners[i]).unwrap().cross(*normal).dot(point - corners[i])
            };
            (0..3).map(side).fold(normal.dot(point - corners[0]).abs(), max)
        }
    }
}

/// The directions of the faces and of the straight edges.
fn axes(shape: Convex) -> (Vec<Vec3>, Vec<Vec3>) {
    match shape {
        Convex::Sphere { .. } => (vec![], vec![]),
        Convex::Capsule { .. } | Convex::Cylinder { .. } => (vec![Vec3::Y], vec![Vec3::Y]),
        Convex::Cuboid { .. } => (vec![Vec3::X, Vec3::Y, Vec3::Z], vec![Vec3::X, Vec3::Y, Vec3::Z]),
        Convex::Hull(hull) => {
            let points = hull.vertices();
            let ends =
                (0..points.len()).flat_map(|from| hull.neighbours(from).iter().map(move |&to| (from, usize::from(to))));
            let edges =
                ends.filter(|(from, to)| from < to).filter_map(|(from, to)| normalized(points[to] - points[from]));
            (hull.planes().iter().map(|plane| plane.normal).collect(), edges.collect())
        }
        Convex::Triangle(Triangle { corners, normal, .. }) => {
            (vec![*normal], (0..3).filter_map(|i| normalized(corners[(i + 1) % 3] - corners[i])).collect())
        }
    }
}

/// The greatest gap over the separating axes of the pair, and over a random climb from the best of them and `start`.
pub fn greatest_gap(a: Convex, b: Convex, pose: &Pose, start: Vec3, random: &mut Random) -> Real {
    let ((faces_a, edges_a), (mut normals, edges_b)) = (axes(a), axes(b));
    normals.extend(faces_a.iter().map(|&face| pose.rotation * face));
    if edges_a.len() * edges_b.len() < 1000 {
        normals.extend(
            edges_a.iter().flat_map(|&u| edges_b.iter().filter_map(move |&v| normalized(v.cross(pose.rotation * u)))),
        );
    }
    let mut best = (start, gap_along(a, b, pose, start));
    let consider = |best: &mut (Vec3, Real), normal: Vec3| {
        let gap = gap_along(a, b, pose, normal);
        *best = if gap > best.1 { (normal, gap) } else { *best };
    };
    normals.into_iter().flat_map(|normal| [normal, -normal]).for_each(|normal| consider(&mut best, normal));
    let mut step = real(3.0);
    for _ in 0..150 {
        let normal = (best.0 + any_direction(random) * step).normalize();
        consider(&mut best, normal);
        step *= real(0.93);
    }
    best.1
}

//! Shapes as triangles.

use std::array::from_fn;
use std::f64::consts::{FRAC_PI_2, TAU};

use super::Point;

/// A solid that is made when it is needed, so that a level of many bodies is never all in memory as triangles.
pub type Part = Box<dyn Fn() -> Solid>;

pub struct Solid {
    pub vertices: Vec<Point>,
    pub triangles: Vec<[u32; 3]>,
}

impl Solid {
    const SEGMENTS: u32 = 24;

    pub fn cuboid(low: Point, high: Point) -> Self {
        const FACES: [[u16; 4]; 6] =
            [[0, 4, 6, 2], [1, 3, 7, 5], [0, 1, 5, 4], [2, 6, 7, 3], [0, 2, 3, 1], [4, 5, 7, 6]];
        let corners = (0..8).map(|corner| from_fn(|axis| [low, high][corner >> axis & 1][axis]));
        Self::polyhedron(corners.collect(), FACES.iter().map(|face| &face[..]))
    }

    /// The XZ plane, out to beyond any picture.
    pub fn plane() -> Self {
        const FAR: f64 = 1e7;
        Self::loose(vec![[0.0, 0.0, FAR], [FAR, 0.0, -FAR], [-FAR, 0.0, -FAR]])
    }

    /// From three vertices for each triangle.
    pub fn loose(vertices: Vec<Point>) -> Self {
        Self { triangles: (0..vertices.len() as u32).step_by(3).map(|a| [a, a + 1, a + 2]).collect(), vertices }
    }

    /// From convex faces.
    pub fn polyhedron<'a>(vertices: Vec<Point>, faces: impl Iterator<Item = &'a [u16]>) -> Self {
        let fan = |face: &'a [u16]| face[1..].windows(2).map(|edge| [face[0], edge[0], edge[1]].map(u32::from));
        Self { vertices, triangles: faces.flat_map(fan).collect() }
    }

    pub fn capsule(radius: f64, half_height: f64) -> Self {
        let steps = Self::SEGMENTS / 4;
        let angles = (0..=steps).map(|step| FRAC_PI_2 * f64::from(step) / f64::from(steps));
        let cap = angles.map(|angle| [radius * angle.cos(), half_height + radius * angle.sin()]);
        Self::lathe(&cap.clone().rev().map(|[radius, y]| [radius, -y]).chain(cap).collect::<Vec<_>>())
    }

    pub fn cylinder(radius: f64, half_height: f64) -> Self {
        Self::lathe(&[[0.0, -half_height], [radius, -half_height], [radius, half_height], [0.0, half_height]])
    }

    /// Turns a profile of radii and heights about the Y axis.
    fn lathe(profile: &[[f64; 2]]) -> Self {
        const AROUND: u32 = Solid::SEGMENTS;
        let angles = (0..AROUND).map(|step| (TAU * f64::from(step) / f64::from(AROUND)).sin_cos());
        let ring = |&[radius, y]: &[f64; 2]| angles.clone().map(move |(sin, cos)| [radius * cos, y, radius * sin]);
        let quad = |a: u32| {
            let b = a - a % AROUND + (a + 1) % AROUND;
            [[a, a + AROUND, b], [b, a + AROUND, b + AROUND]]
        };
        let triangles = (0..(profile.len() as u32 - 1) * AROUND).flat_map(quad).collect();
        Self { vertices: profile.iter().flat_map(ring).collect(), triangles }
    }

    /// Turned by a unit quaternion, and then moved.
    pub fn placed(mut self, position: Point, [x, y, z, w]: [f64; 4]) -> Self {
        for vertex in &mut self.vertices {
            let once = cross([x, y, z], *vertex);
            let twice = cross([x, y, z], once);
            *vertex = from_fn(|i| position[i] + vertex[i] + 2.0 * (w * once[i] + twice[i]));
        }
        self
    }

    /// The distance from a point to the farthest vertex.
    pub fn reach(parts: &[Part], point: Point) -> f64 {
        vertices(parts).map(|vertex| length(between(point, vertex))).fold(0.0, f64::max)
    }
}

pub fn vertices(parts: &[Part]) -> impl Iterator<Item = Point> {
    parts.iter().flat_map(|part| part().vertices)
}

pub fn between(from: Point, to: Point) -> Point {
    from_fn(|i| to[i] - from[i])
}

pub fn along(from: Point, step: Point, times: f64) -> Point {
    from_fn(|i| from[i] + step[i] * times)
}

pub fn dot(a: Point, b: Point) -> f64 {
    (0..3).map(|i| a[i] * b[i]).sum()
}

pub fn cross(a: Point, b: Point) -> Point {
    from_fn(|i| a[(i + 1) % 3] * b[(i + 2) % 3] - a[(i + 2) % 3] * b[(i + 1) % 3])
}

pub fn length(vector: Point) -> f64 {
    dot(vector, vector).sqrt()
}

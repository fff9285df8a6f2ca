//! Shapes as triangles, or in 2D as the vertices along their edge.

use std::array::from_fn;
use std::f64::consts::{FRAC_PI_2, PI, TAU};

use super::Point;
use crate::figure::{Figure, Form};

/// A solid that is made when it is needed, so that a level of many bodies is never all in memory as triangles.
pub type Part = Box<dyn Fn() -> Solid>;

pub struct Solid {
    pub vertices: Vec<Point>,
    pub triangles: Vec<[u32; 3]>,
    pub look: Look,
}

/// How a 2D shape is drawn.
#[derive(Clone, Copy, Default)]
pub struct Look {
    pub is_chain: bool,
    pub is_one_sided: bool,
    pub is_one_way: bool,
}

/// Beyond any picture.
const FAR: f64 = 1e7;

impl From<Figure> for Solid {
    fn from(Figure { form, is_one_way }: Figure) -> Self {
        let mut look = Look { is_one_way, ..Look::default() };
        let vertices = match form {
            Form::Capsule { radius, half_height } => {
                let angles = (0..=Self::SEGMENTS).map(|step| PI * f64::from(step) / f64::from(Self::SEGMENTS));
                let cap = angles.map(|angle| [radius * angle.cos(), half_height + radius * angle.sin(), 0.0]);
                cap.clone().chain(cap.map(|point| point.map(|part| -part))).collect()
            }
            Form::Polygon(vertices) => vertices,
            Form::Chain { points, is_one_sided } => {
                (look.is_chain, look.is_one_sided) = (true, is_one_sided);
                points
            }
            Form::Plane => vec![[-FAR, 0.0, 0.0], [0.0, -FAR, 0.0], [FAR, 0.0, 0.0]],
        };
        Self { vertices, triangles: Vec::new(), look }
    }
}

impl Solid {
    const SEGMENTS: u32 = 24;

    pub fn new(vertices: Vec<Point>, triangles: Vec<[u32; 3]>) -> Self {
        Self { vertices, triangles, look: Look::default() }
    }

    pub fn cuboid(low: Point, high: Point) -> Self {
        const FACES: [[u16; 4]; 6] =
            [[0, 4, 6, 2], [1, 3, 7, 5], [0, 1, 5, 4], [2, 6, 7, 3], [0, 2, 3, 1], [4, 5, 7, 6]];
        let corners = (0..8).map(|corner| from_fn(|axis| [low, high][corner >> axis & 1][axis]));
        Self::polyhedron(corners.collect(), FACES.iter().map(|face| &face[..]))
    }

    /// The XZ plane, out to beyond any picture.
    pub fn plane() -> Self {
        Self::loose(vec![[0.0, 0.0, FAR], [FAR, 0.0, -FAR], [-FAR, 0.0, -FAR]])
    }

    /// From three vertices for each triangle.
    pub fn loose(vertices: Vec<Point>) -> Self {
        let triangles = (0..vertices.len() as u32).step_by(3).map(|a| [a, a + 1, a + 2]).collect();
        Self::new(vertices, triangles)
    }

    /// From convex faces.
    pub fn polyhedron<'a>(vertices: Vec<Point>, faces: impl Iterator<Item = &'a [u16]>) -> Self {
        let fan = |face: &'a [u16]| face[1..].windows(2).map(|edge| [face[0], edge[0], edge[1]].map(u32::from));
        Self::new(vertices, faces.flat_map(fan).collect())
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
        Self::new(profile.iter().flat_map(ring).collect(), triangles)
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

/// The part of a segment on which one coordinate is from `low` to `high`.
pub fn clip([from, to]: [Point; 2], axis: usize, low: f64, high: f64) -> Option<[Point; 2]> {
    if from[axis].max(to[axis]) < low || from[axis].min(to[axis]) > high {
        return None;
    }
    let step = between(from, to);
    Some([from, to].map(|end| match end[axis].clamp(low, high) - end[axis] {
        0.0 => end,
        excess => along(end, step, excess / step[axis]),
    }))
}

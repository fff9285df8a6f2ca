//! Random shapes and poses, and their distances by brute force.

use std::f64::consts::{FRAC_PI_2, PI, TAU};

use super::*;

pub type Point = [f64; 2];

pub fn vector([x, y]: Point) -> Vec2 {
    Vec2::new(real(x), real(y))
}

pub fn point(v: Vec2) -> Point {
    v.to_array().map(to_f64)
}

pub fn dot(a: Point, b: Point) -> f64 {
    a[0] * b[0] + a[1] * b[1]
}

/// `a + b * by`.
pub fn plus(a: Point, b: Point, by: f64) -> Point {
    [a[0] + b[0] * by, a[1] + b[1] * by]
}

pub fn unit(v: Point) -> Option<Point> {
    let length = v[0].hypot(v[1]);
    (length > 0.0).then(|| v.map(|part| part / length))
}

pub fn polar(length: f64, angle: f64) -> Point {
    [length * angle.cos(), length * angle.sin()]
}

pub fn pose(position: Point, angle: f64) -> Pose {
    Pose { position: vector(position), rotation: Rot2::from_array(polar(1.0, angle).map(real)) }
}

/// The error that rounding may leave among lengths of this size.
pub fn rounding(size: f64) -> f64 {
    if NUMBER_TYPE == "fixed" { 1e-8 + size * 4e-9 } else { size * 1.5e-6 }
}

#[derive(Debug)]
pub enum Specimen {
    Solid(Shape),
    Line(Segment),
}

impl Specimen {
    pub fn circle(radius: f64) -> Self {
        Self::Solid(Shape::circle(real(radius)).unwrap())
    }

    pub fn capsule(radius: f64, half_height: f64) -> Self {
        Self::Solid(Shape::capsule(real(radius), real(half_height)).unwrap())
    }

    pub fn cuboid(half: Point) -> Self {
        Self::Solid(Shape::cuboid(vector(half)).unwrap())
    }

    pub fn polygon(points: impl IntoIterator<Item = Point>) -> Self {
        Self::Solid(Shape::polygon(&points.into_iter().map(vector).collect::<Vec<_>>()).unwrap())
    }

    /// With the points at which the neighbours end, if it has any.
    pub fn segment(ends: [Point; 2], neighbours: [Option<Point>; 2]) -> Self {
        let corners = ends.map(vector);
        let towards = |from: Vec2, to: Point| vector(unit(plus(to, point(from), -1.0)).unwrap());
        let wings = [0, 1].map(|end| neighbours[end].map_or(Vec2::ZERO, |far| towards(corners[end], far)));
        let normal = towards(corners[0], point(corners[1])).perp();
        Self::Line(Segment { corners, normal, wings, material: 0, source: 0 })
    }

    /// Any solid that reaches about `size` from its origin.
    pub fn solid(random: &mut Random, size: f64) -> Self {
        let [x, y] = [0; 2].map(|_| size * [0.5, random.between(0.1, 0.7)][random.below(2)]);
        match random.below(7) {
            0 => Self::circle(x),
            1 | 2 => Self::capsule(x * 0.5, y),
            3 | 4 => Self::cuboid([x, y]),
            5 => Self::polygon([[-x, -y], [x, -y], [x * 0.5, y], [-x, y]]),
            _ => {
                let (count, shift) = ([3, 3, 5, 8, 24][random.below(5)], random.between(-0.6, 0.6) * size);
                Self::polygon((0..count).map(|corner| {
                    let [cos, sin] =
                        polar(1.0, TAU * (f64::from(corner) + random.between(0.0, 0.3)) / f64::from(count));
                    [x * cos + shift, y * sin]
                }))
            }
        }
    }

    pub fn any(random: &mut Random, size: f64) -> Self {
        if random.below(5) > 0 {
            return Self::solid(random, size);
        }
        let end = polar(size * random.between(0.2, 1.0), angle(random));
        Self::segment([end.map(|part| -part), end], [None; 2])
    }

    pub fn convex(&self) -> Convex<'_> {
        match self {
            Self::Solid(shape) => shape.primitive().unwrap(),
            Self::Line(segment) => Convex::Segment(segment),
        }
    }

    pub fn at(&self, pose: &Pose) -> Figure {
        let corners = match self.convex() {
            Convex::Circle { .. } => vec![Vec2::ZERO],
            Convex::Capsule { half_height, .. } => vec![Vec2::Y * half_height, -Vec2::Y * half_height],
            Convex::Cuboid { half_extents: half } => vec![half, half.with_x(-half.x), -half, half.with_y(-half.y)],
            Convex::Polygon(polygon) => polygon.vertices().to_vec(),
            Convex::Segment(segment) => segment.corners.to_vec(),
        };
        let [cos, sin] = unit(point(pose.rotation.x_axis())).unwrap();
        let place = |[x, y]: Point| plus(plus(point(pose.position), [cos, sin], x), [-sin, cos], y);
        Figure { corners: corners.into_iter().map(point).map(place).collect(), radius: to_f64(self.convex().radius()) }
    }
}

/// A core and its radius, in doubles.
pub struct Figure {
    corners: Vec<Point>,
    radius: f64,
}

impl Figure {
    /// The gap from `other` to this along a direction.
    pub fn gap_along(&self, other: &Self, normal: Point) -> f64 {
        let least = |figure: &Self, sign: f64| {
            figure.corners.iter().map(|&corner| sign * dot(normal, corner)).fold(f64::MAX, f64::min) - figure.radius
        };
        least(self, 1.0) + least(other, -1.0)
    }

    /// The signed distance and its direction: the greatest gap, along any face's normal or between any two corners.
    pub fn distance(&self, other: &Self) -> (f64, Point) {
        let mut directions = vec![[0.0, 1.0]];
        for corners in [&self.corners, &other.corners] {
            for (index, &from) in corners.iter().enumerate() {
                let [x, y] = plus(corners[(index + 1) % corners.len()], from, -1.0);
                directions.extend([[y, -x], [-y, x]]);
            }
        }
        for &own in &self.corners {
            directions.extend(other.corners.iter().map(|&corner| plus(own, corner, -1.0)));
        }
        let gaps = directions.into_iter().filter_map(unit).map(|normal| (self.gap_along(other, normal), normal));
        gaps.max_by(|a, b| a.0.total_cmp(&b.0)).unwrap()
    }

    /// How far a point is outside the surface.
    pub fn height_of(&self, at: Point) -> f64 {
        Self { corners: vec![at], radius: 0.0 }.distance(self).0
    }
}

/// Often square to the axes, or very nearly.
pub fn angle(random: &mut Random) -> f64 {
    let square = random.below(4) as f64 * FRAC_PI_2;
    match random.below(4) {
        0 => square,
        1 => square + random.between(-1.0, 1.0) * 10_f64.powf(random.between(-8.0, -1.0)),
        _ => random.between(-PI, PI),
    }
}

/// A pose of A within `size` of `near`. It is often lined up with that, and often all but touching B.
pub fn meeting(random: &mut Random, [a, b]: [&Specimen; 2], near: Point, size: f64) -> Pose {
    let offset = [0; 2].map(|_| size * [0.0, 0.5, -1.0, random.between(-1.5, 1.5)][random.below(8).min(3)]);
    let first = pose(plus(near, offset, 1.0), angle(random));
    if random.below(3) == 0 {
        return first;
    }
    let (gap, normal) = a.at(&first).distance(&b.at(&Pose::IDENTITY));
    let wanted = size * random.between(-1.0, 1.0) * 10_f64.powf(random.between(-9.0, -1.0));
    Pose { position: vector(plus(point(first.position), normal, wanted - gap)), ..first }
}

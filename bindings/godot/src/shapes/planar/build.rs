//! Makes Carom's shape from a form and a stretch.

use carom::planar::{ChainDef, Child, Pose, Shape, Vec2};
use glam::Mat2;

use super::super::{THIN, at_least, scale_of};
use super::Form;
use crate::planar::convert::meter;
use crate::report::{Result, refusal};

/// The steps along each edge of the diamond that is blown up into a circle.
const STEPS: i32 = 8;

impl Form {
    /// No form is large enough for its scaled shapes to share its data.
    pub fn shared_scale(&self, _stretch: Mat2) -> Option<Vec2> {
        None
    }

    pub fn build(&self, stretch: Mat2) -> Result<Shape> {
        let size = scale_of(stretch).map(Vec2::abs);
        let even = size.filter(|size| size.x == size.y).map(|size| size.x);
        match (self, size, even) {
            (&Self::Circle { radius }, _, Some(scale)) => Shape::circle(at_least(radius * scale)),
            (&Self::Circle { radius }, ..) => hull(&round(radius, 0.0), stretch),
            (&Self::Capsule { radius, half_height }, _, Some(scale)) => {
                Shape::capsule(at_least(radius * scale), half_height * scale)
            }
            (&Self::Capsule { radius, half_height }, ..) => hull(&round(radius, half_height), stretch),
            (&Self::Cuboid { half_extents }, Some(size), _) => Shape::cuboid((half_extents * size).map(at_least)),
            (&Self::Cuboid { half_extents }, ..) => hull(&corners(half_extents), stretch),
            (Self::Hull { points }, ..) => hull(points, stretch),
            (Self::Lines { runs }, ..) => lines(runs, stretch),
            (Self::Empty | Self::Plane { .. } | Self::Ray { .. }, ..) => Err(refusal("the shape has no geometry")),
        }
    }
}

fn corners(half: Vec2) -> [Vec2; 4] {
    [half, half.with_x(-half.x), -half, half.with_y(-half.y)]
}

/// Points around a capsule or a circle. Only square roots are used, so every machine gets the same ones.
fn round(radius: f32, half_height: f32) -> Vec<Vec2> {
    let diamond = (-STEPS..=STEPS).map(|x| Vec2::new(x as f32, (STEPS - x.abs()) as f32));
    diamond.map(|point| point.normalize() * radius + Vec2::Y * half_height).flat_map(|point| [point, -point]).collect()
}

/// Godot allows points that span no area. They are given a little.
fn hull(points: &[Vec2], stretch: Mat2) -> Result<Shape> {
    let points: Vec<Vec2> = points.iter().map(|&point| stretch * point).collect();
    Shape::polygon(&points).or_else(|error| {
        let padded = points.iter().flat_map(|&point| corners(Vec2::splat(THIN * meter())).map(|corner| point + corner));
        Shape::polygon(&padded.collect::<Vec<_>>()).map_err(|_| error)
    })
}

fn lines(runs: &[Vec<Vec2>], stretch: Mat2) -> Result<Shape> {
    let mut shapes = Vec::new();
    for run in runs {
        let points: Vec<Vec2> = run.iter().map(|&point| stretch * point).collect();
        let closed = run.len() > 3 && run.first() == run.last();
        let mut def = ChainDef::new(&points[..points.len() - usize::from(closed)]);
        (def.closed, def.two_sided) = (closed, true);
        match Shape::chain(&def) {
            Ok(chain) => shapes.push(chain),
            // Godot allows what a chain does not, such as a run that doubles back.
            Err(error) => {
                let count = shapes.len();
                shapes.extend(points.array_windows().filter_map(|&[start, end]| Shape::segment(start, end).ok()));
                if shapes.len() == count {
                    return Err(error);
                }
            }
        }
    }
    match <[Shape; 1]>::try_from(shapes) {
        Ok([only]) => Ok(only),
        Err(all) => Shape::compound(&all.into_iter().map(|it| Child::new(it, Pose::IDENTITY)).collect::<Vec<_>>()),
    }
}

//! Makes Carom's shape from a form and a stretch.

use carom::math::Mat3;
use carom::{HeightFieldDef, MeshDef, Shape, Vec3};

use super::super::{THIN, at_least, scale_of};
use super::{Form, rounds};
use crate::report::{Result, refusal};

impl Form {
    /// The scale at which Carom can share this form's data with its unscaled shape, if there is one.
    pub fn shared_scale(&self, stretch: Mat3) -> Option<Vec3> {
        let is_large = matches!(self, Self::Mesh { .. } | Self::Heights { .. });
        let is_allowed = |scale: &Vec3| scale.abs().to_array().iter().all(|factor| (1e-3..=1e3).contains(factor));
        scale_of(stretch).filter(|scale| is_large && *scale != Vec3::ONE && is_allowed(scale))
    }

    pub fn build(&self, stretch: Mat3) -> Result<Shape> {
        let size = scale_of(stretch).map(Vec3::abs);
        let across = size.filter(|size| size.x == size.z);
        let even = across.filter(|size| size.x == size.y).map(|size| size.x);
        match (self, size, across, even) {
            (&Self::Sphere { radius }, .., Some(scale)) => Shape::sphere(at_least(radius * scale)),
            (&Self::Sphere { radius }, ..) => hull(&rounds::capsule(radius, 0.0), stretch),
            (&Self::Capsule { radius, half_height }, .., Some(scale)) => {
                Shape::capsule(at_least(radius * scale), half_height * scale)
            }
            (&Self::Capsule { radius, half_height }, ..) => hull(&rounds::capsule(radius, half_height), stretch),
            (&Self::Cylinder { radius, half_height }, _, Some(size), _) => {
                Shape::cylinder(at_least(radius * size.x), at_least(half_height * size.y))
            }
            (&Self::Cylinder { radius, half_height }, ..) => hull(&rounds::cylinder(radius, half_height), stretch),
            (&Self::Cuboid { half_extents }, Some(size), ..) => Shape::cuboid((half_extents * size).map(at_least)),
            (&Self::Cuboid { half_extents }, ..) => hull(&corners(half_extents), stretch),
            (Self::Hull { points }, ..) => hull(points, stretch),
            (Self::Mesh { corners, one_sided }, ..) => mesh(corners, *one_sided, stretch),
            (Self::Heights { heights, columns }, ..) if stretch == Mat3::IDENTITY => height_field(heights, *columns),
            (Self::Heights { heights, columns }, ..) => mesh(&height_triangles(heights, *columns), false, stretch),
            (Self::Empty | Self::Plane { .. } | Self::Ray { .. }, ..) => Err(refusal("the shape has no geometry")),
        }
    }
}

fn corners(half: Vec3) -> [Vec3; 8] {
    std::array::from_fn(|i| half * Vec3::from_array([1, 2, 4].map(|bit| if i & bit == 0 { 1.0 } else { -1.0 })))
}

/// Godot allows points that span no volume. They are given a little.
fn hull(points: &[Vec3], stretch: Mat3) -> Result<Shape> {
    let points: Vec<Vec3> = points.iter().map(|&point| stretch * point).collect();
    Shape::hull(&points).or_else(|error| {
        let padded = points.iter().flat_map(|&point| corners(Vec3::splat(THIN)).map(|corner| point + corner));
        Shape::hull(&padded.collect::<Vec<_>>()).map_err(|_| error)
    })
}

fn mesh(corners: &[Vec3], one_sided: bool, stretch: Mat3) -> Result<Shape> {
    let vertices: Vec<Vec3> = corners.iter().map(|&corner| stretch * corner).collect();
    let order = if stretch.determinant() < 0.0 { [0, 2, 1] } else { [0, 1, 2] };
    let triangles: Vec<_> = (0..corners.len() as u32 / 3).map(|index| order.map(|i| index * 3 + i)).collect();
    let mut def = MeshDef::new(&vertices, &triangles);
    def.one_sided = one_sided;
    Shape::mesh(&def)
}

/// The indices of the four heights of each cell, row by row.
fn cells(count: usize, columns: usize) -> impl Iterator<Item = [usize; 4]> {
    let firsts = (0..count - columns).filter(move |first| first % columns != columns - 1);
    firsts.map(move |first| [first, first + 1, first + columns, first + columns + 1])
}

/// Godot splits each cell along the other diagonal than Carom does, so the field is built backwards and mirrored.
fn height_field(given: &[f32], columns: usize) -> Result<Shape> {
    let mut heights: Vec<f32> = given.chunks(columns).flat_map(|row| row.iter().rev().copied()).collect();
    let is_hole = |cell: &[usize; 4]| cell.iter().any(|&corner| !heights[corner].is_finite());
    let numbered = cells(heights.len(), columns).zip(0..);
    let holes: Vec<u32> = numbered.filter(|(cell, _)| is_hole(cell)).map(|(_, index)| index).collect();
    let filler = heights.iter().copied().find(|height| height.is_finite()).unwrap_or(0.0);
    heights.iter_mut().filter(|height| !height.is_finite()).for_each(|height| *height = filler);
    let mut def = HeightFieldDef::new(&heights, columns, 1.0);
    def.holes = &holes;
    Shape::height_field(&def)?.scaled(Vec3::new(-1.0, 1.0, 1.0))
}

fn height_triangles(heights: &[f32], columns: usize) -> Vec<Vec3> {
    let middle = Vec3::new((columns - 1) as f32, 0.0, (heights.len() / columns - 1) as f32) / 2.0;
    let point = |index: usize| Vec3::new((index % columns) as f32, heights[index], (index / columns) as f32) - middle;
    let whole = cells(heights.len(), columns).filter(|cell| cell.iter().all(|&corner| heights[corner].is_finite()));
    whole.flat_map(|[a, b, c, d]| [a, c, b, b, c, d].map(point)).collect()
}

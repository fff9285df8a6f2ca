//! Reads the data that Godot gives each type of shape.

use carom::planar::Vec2;
use godot::classes::physics_server_2d::ShapeType;
use godot::prelude::*;

use super::super::data::{self, points, size};
use super::Form;
use crate::planar::convert::{finite_vector, read, read_number};
use crate::report::{Result, refusal};

impl Form {
    pub fn read(shape_type: ShapeType, data: &Variant) -> Result<Self> {
        Ok(match shape_type {
            ShapeType::WORLD_BOUNDARY => {
                let [normal, distance] = two(data)?;
                let (normal, length) = data::direction(read("normal", &normal)?)?;
                Self::Plane { normal, offset: read_number("distance", &distance)? * length }
            }
            ShapeType::SEPARATION_RAY => data::ray(data)?,
            ShapeType::SEGMENT => {
                // The two fields are its ends.
                let Rect2 { position, size } = read("data", data)?;
                lines(&[finite_vector("a", position)?, finite_vector("b", size)?])?
            }
            ShapeType::CIRCLE => Self::Circle { radius: size("radius", read("radius", data)?)? },
            ShapeType::RECTANGLE => data::cuboid(data)?,
            ShapeType::CAPSULE => {
                let [height, radius] = match data.try_to::<Vector2>() {
                    Ok(both) => [both.y, both.x].map(Variant::from),
                    Err(_) => two(data)?,
                };
                data::capsule(size("radius", read("radius", &radius)?)?, size("height", read("height", &height)?)?)
            }
            ShapeType::CONVEX_POLYGON => data::hull(match data.get_type() {
                VariantType::PACKED_FLOAT32_ARRAY => corners(read::<PackedFloat32Array>("data", data)?.as_slice())?,
                _ => points("points", data)?,
            }),
            ShapeType::CONCAVE_POLYGON => lines(&points("segments", data)?)?,
            _ => return Err(data::unknown_type(shape_type)),
        })
    }
}

fn two(data: &Variant) -> Result<[Variant; 2]> {
    let entries: Vec<Variant> = read::<AnyArray>("data", data)?.iter_shared().collect();
    entries.try_into().map_err(|all: Vec<_>| refusal(format!("data has {} entries; it must have two", all.len())))
}

/// Each corner is followed by a normal, which is not needed.
fn corners(numbers: &[f32]) -> Result<Vec<Vec2>> {
    let (corners, []) = numbers.as_chunks::<4>() else {
        return Err(refusal(format!("data has {} numbers; it must have four for each corner", numbers.len())));
    };
    corners.iter().map(|&[x, y, ..]| finite_vector("points", Vector2::new(x, y))).collect()
}

/// Joins each segment to the one before if they meet, so that bodies slide from one to the next without a bump.
fn lines(ends: &[Vec2]) -> Result<Form> {
    let (segments, []) = ends.as_chunks::<2>() else {
        return Err(refusal(format!("segments has {} points; it must have two for each segment", ends.len())));
    };
    let mut runs: Vec<Vec<Vec2>> = Vec::new();
    for &[start, end] in segments.iter().filter(|[start, end]| start != end) {
        match runs.last_mut().filter(|run| run.last() == Some(&start)) {
            Some(run) => run.push(end),
            None => runs.push(vec![start, end]),
        }
    }
    Ok(if runs.is_empty() { Form::Empty } else { Form::Lines { runs } })
}

//! Reads the data that Godot gives each type of shape.

use carom::Vec3;
use godot::classes::physics_server_3d::ShapeType;
use godot::prelude::*;

use super::Form;
use crate::convert::{finite, finite_vector, read, read_number, read_vector};
use crate::report::{Error, Result, refusal};

impl Form {
    pub(super) fn read(shape_type: ShapeType, data: &Variant) -> Result<Self> {
        if data.is_nil() {
            return Ok(Self::Empty);
        }
        let entry = |name: &str| {
            read::<VarDictionary>("data", data)?.get(name).ok_or_else(|| refusal(format!("data has no \"{name}\"")))
        };
        let length = |name: &str| size(name, read_number(name, &entry(name)?)?);
        let flag = |name: &str| entry(name).is_ok_and(|value| value.booleanize());
        Ok(match shape_type {
            ShapeType::WORLD_BOUNDARY => plane(read("data", data)?)?,
            ShapeType::SEPARATION_RAY => Self::Ray { length: length("length")?, slides: flag("slide_on_slope") },
            ShapeType::SPHERE => Self::Sphere { radius: size("radius", read_number("radius", data)?)? },
            ShapeType::BOX => {
                let half_extents = read_vector("half extents", data)?;
                size("a half extent", half_extents.min_element())?;
                Self::Cuboid { half_extents }
            }
            ShapeType::CAPSULE => {
                // Godot's height takes in the caps.
                let (radius, half) = (length("radius")?, length("height")? / 2.0);
                Self::Capsule { radius, half_height: if half > radius { half - radius } else { 0.0 } }
            }
            ShapeType::CYLINDER => Self::Cylinder { radius: length("radius")?, half_height: length("height")? / 2.0 },
            ShapeType::CONVEX_POLYGON => match points("points", data)? {
                points if points.is_empty() => Self::Empty,
                points => Self::Hull { points },
            },
            ShapeType::CONCAVE_POLYGON => mesh(points("faces", &entry("faces")?)?, !flag("backface_collision"))?,
            ShapeType::HEIGHTMAP => {
                let counts = [read("width", &entry("width")?)?, read("depth", &entry("depth")?)?];
                heights(read::<PackedFloat32Array>("heights", &entry("heights")?)?.to_vec(), counts)?
            }
            _ => return Err(refusal(format!("shapes of the type {shape_type:?} are not supported"))),
        })
    }
}

fn size(field: &str, value: f32) -> Result<f32> {
    if value >= 0.0 { Ok(value) } else { Err(Error::invalid(field, value, "zero or more")) }
}

fn points(field: &str, data: &Variant) -> Result<Vec<Vec3>> {
    read::<PackedVector3Array>(field, data)?.as_slice().iter().map(|&point| finite_vector(field, point)).collect()
}

fn plane(Plane { normal, d }: Plane) -> Result<Form> {
    let (unit, length) = finite_vector("normal", normal)?.normalize_and_length();
    if length == 0.0 {
        return Err(Error::invalid("normal", normal, "a direction"));
    }
    Ok(Form::Plane { normal: unit, offset: finite("d", d)? / length })
}

fn mesh(mut corners: Vec<Vec3>, one_sided: bool) -> Result<Form> {
    let (triangles, []) = corners.as_chunks_mut::<3>() else {
        return Err(refusal(format!("faces has {} points; it must have three for each triangle", corners.len())));
    };
    // Godot's triangles wind clockwise.
    triangles.iter_mut().for_each(|triangle| triangle.swap(1, 2));
    Ok(if corners.is_empty() { Form::Empty } else { Form::Mesh { corners, one_sided } })
}

fn heights(mut heights: Vec<f32>, [columns, rows]: [u32; 2]) -> Result<Form> {
    if heights.len() as u64 != u64::from(columns) * u64::from(rows) {
        return Err(refusal(format!("heights has {} entries; it must have {columns} times {rows}", heights.len())));
    }
    // Godot's Jolt module takes either of these as a hole.
    heights.iter_mut().filter(|height| **height == f32::MAX).for_each(|height| *height = f32::NAN);
    Ok(if columns < 2 || rows < 2 { Form::Empty } else { Form::Heights { heights, columns: columns as usize } })
}

//! Reads the data that Godot gives each type of shape.

use carom::Vec3;
use godot::classes::physics_server_3d::ShapeType;
use godot::prelude::*;

use super::super::data::{self, flag, points, size};
use super::Form;
use crate::report::{Result, refusal};
use crate::spatial::convert::{finite, read, read_number};

impl Form {
    pub fn read(shape_type: ShapeType, data: &Variant) -> Result<Self> {
        let (entry, length) = (|name| data::entry(data, name), |name| data::size_entry(data, name));
        Ok(match shape_type {
            ShapeType::WORLD_BOUNDARY => plane(read("data", data)?)?,
            ShapeType::SEPARATION_RAY => data::ray(data)?,
            ShapeType::SPHERE => Self::Sphere { radius: size("radius", read_number("radius", data)?)? },
            ShapeType::BOX => data::cuboid(data)?,
            ShapeType::CAPSULE => data::capsule(length("radius")?, length("height")?),
            ShapeType::CYLINDER => Self::Cylinder { radius: length("radius")?, half_height: length("height")? / 2.0 },
            ShapeType::CONVEX_POLYGON => data::hull(points("points", data)?),
            ShapeType::CONCAVE_POLYGON => mesh(points("faces", &entry("faces")?)?, !flag(data, "backface_collision"))?,
            ShapeType::HEIGHTMAP => {
                let counts = [read("width", &entry("width")?)?, read("depth", &entry("depth")?)?];
                heights(read::<PackedFloat32Array>("heights", &entry("heights")?)?.to_vec(), counts)?
            }
            _ => return Err(data::unknown_type(shape_type)),
        })
    }
}

fn plane(Plane { normal, d }: Plane) -> Result<Form> {
    let (unit, length) = data::direction(normal)?;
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

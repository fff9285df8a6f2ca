//! Bakes a mesh file.

use std::path::Path;

use super::super::BakeOptions;
use super::super::level::{Handedness, Level};
use super::super::shape::Shape;
use super::super::state::{BodyDef, BodyType, WorldDef};
use super::super::world::World;
use crate::formats::file;
use crate::formats::model::Model;
use crate::{Error, Result};

pub fn bake_mesh(path: &Path, options: &BakeOptions) -> Result<Level> {
    const MOST_LISTED: usize = 8;
    let BakeOptions { scale, one_sided, key, .. } = *options;
    if !(1e-6..=1e6).contains(&scale) {
        return Err(Error::invalid("scale", scale, "from 0.000001 to 1000000"));
    }
    let (in_file, handedness) = (|error| file::named(path, &error), options.handedness.unwrap_or_default());
    let mut model = Model::load(path).map_err(in_file)?;
    if handedness == Handedness::Left {
        model.vertices.iter_mut().for_each(|vertex| vertex[0] = -vertex[0]);
        model.triangles.iter_mut().for_each(|triangle| triangle.swap(1, 2));
    }
    let names: Vec<String> = model.material_numbers.keys().take(MOST_LISTED).cloned().collect();
    let shape = Shape::from_model(model, scale, one_sided, &[]).map_err(in_file)?;
    let mut world = World::new(&WorldDef::default())?;
    world.add_body(&BodyDef { key: Some(key), ..BodyDef::new(BodyType::Static, shape) })?;

    let mut level = Level::from_world(&world, handedness)?;
    level.bodies[0].name = path.file_stem().unwrap_or_default().to_string_lossy().into_owned();
    if !names.is_empty() {
        level.warnings.push(format!(
            "the file's materials, such as {names:?}, say nothing of friction or bounce, and are left out; to keep \
             them, bake a scene that defines them"
        ));
    }
    Ok(level)
}

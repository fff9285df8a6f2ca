//! Baked levels and files: baking a scene or a mesh, and the `level` that a scene names.

use std::collections::HashMap;
use std::path::Path;

use super::level::{Handedness, Level, LevelBody};
use super::state::BodyId;
use super::world::World;
use super::{Scene, SceneBody, dimension};
use crate::formats::fields::{FromJson, mistyped, object, refusal};
use crate::formats::file;
use crate::formats::json::{Json, Value};
use crate::formats::model::Model;
use crate::transient::Transient;
use crate::{Format, Result, float_mode};

/// How a file is baked. Start from [`BakeOptions::default`].
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct BakeOptions {
    /// The handedness that the level is to have. If the file has the other, X changes sign. With `None` it keeps its
    /// own.
    pub handedness: Option<Handedness>,
    /// For a mesh file: metres in one of its units, from 0.000001 to 1,000,000. The default is 1.
    pub scale: f64,
    /// For a mesh file: whether bodies pass through from behind. The default is false.
    pub one_sided: bool,
    /// For a mesh file: the key of its body. The default is 2³², which no scene gives a body by default.
    pub key: u64,
}

impl Default for BakeOptions {
    fn default() -> Self {
        Self { handedness: None, scale: 1.0, one_sided: false, key: 1 << 32 }
    }
}

impl Level {
    /// The most bytes in a file that [`Level::load`] reads.
    pub const MAX_BYTES: u64 = 2047 * file::MEBIBYTE;

    /// Reads a baked level from a file. An error's field starts with the file's name.
    pub fn load(path: impl AsRef<Path>) -> Result<Self> {
        read(path.as_ref()).map_err(|error| file::named(path.as_ref(), &error))
    }

    /// Bakes a scene file, or in 3D a mesh whose name ends in `.obj`, `.gltf` or `.glb`. It also takes a baked level, to
    /// change its handedness. [`Level::warnings`] says what was left out.
    pub fn bake(path: impl AsRef<Path>, options: &BakeOptions) -> Result<Self> {
        let path = path.as_ref();
        if Model::is_named_by(path) {
            return float_mode::standard(|| dimension::bake_mesh(path, options));
        }
        if *options != (BakeOptions { handedness: options.handedness, ..BakeOptions::default() }) {
            return Err(refusal("", "a scale, a key or one side can be given only for an OBJ or glTF file"));
        }
        let bake = || {
            let bytes = file::read(path, Self::MAX_BYTES)?;
            let level = match Format::of(&bytes) {
                Some(_) => Self::from_bytes(&bytes)?,
                None => Self::from_scene(&Scene::parse(bytes, path.parent())?)?,
            };
            if level.bodies.is_empty() {
                return Err(refusal("", "has no static bodies, so there is nothing to bake"));
            }
            if options.handedness.is_some_and(|hand| hand != level.handedness()) { level.mirrored() } else { Ok(level) }
        };
        bake().map_err(|error| file::named(path, &error))
    }

    /// Bakes the static bodies of a scene, with their names. It is right-handed, unless it names a level that is not.
    pub fn from_scene(scene: &Scene) -> Result<Self> {
        let mut level = Self::from_world(&scene.world, scene.handedness())?;
        let names: HashMap<_, _> = scene.bodies.iter().map(|body| (body.key, &body.name)).collect();
        for body in &mut level.bodies {
            body.name = names.get(&body.key()).map_or_else(String::new, |&name| name.clone());
        }
        let (moving, joints) = (scene.world.moving_bodies().len(), scene.joints.len());
        if moving > 0 {
            let joints = if joints > 0 { format!(" and joints ({joints})") } else { String::new() };
            level
                .warnings
                .push(format!("a level holds only static bodies, so the others ({moving}){joints} are left out"));
        }
        Ok(level)
    }
}

fn read(path: &Path) -> Result<Level> {
    Level::from_bytes(&Transient(file::read(path, Level::MAX_BYTES)?))
}

/// Reads a scene's `level`, which is a file's name or an object, and adds it to the world.
pub(super) fn add(json: &Json, world: &mut World, folder: Option<&Path>) -> Result<(Level, Vec<SceneBody>)> {
    let (name, hash) = match json.value() {
        Value::Text(name) => (name, None),
        Value::Object(_) => object(json, |fields| Ok((fields.required("file")?, fields.with("hash", read_hash)?)))?,
        _ => return Err(mistyped(json, "the name of a baked level's file, or an object with its file and hash")),
    };
    let folder = folder.ok_or_else(|| refusal("", "is not allowed, as this scene has no folder"))?;
    let path = file::beside("", folder, name)?;
    let in_file = |error| file::named_by("", &path, &error);
    let level = read(&path).map_err(in_file)?;
    hash.map(|hash| level.check_hash(hash)).transpose().map_err(in_file)?;
    let named = |(body, id): (&LevelBody, BodyId)| {
        let name = if body.name.is_empty() { format!("level {}", body.key()) } else { body.name.clone() };
        SceneBody::new(name, id, body.key(), &body.def)
    };
    let bodies = level.bodies().iter().zip(level.add_to(world)?).map(named).collect();
    Ok((level, bodies))
}

fn read_hash(json: &Json) -> Result<u64> {
    let hash = <&str>::from_json(json).ok().and_then(|text| u64::from_str_radix(text, 16).ok());
    hash.ok_or_else(|| mistyped(json, "up to 16 hexadecimal digits, in double quotes"))
}

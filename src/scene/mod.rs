//! Scene files: a world described in JSON, with meshes from OBJ and glTF files. `docs/scenes.md` is the reference.
//!
//! Each part of the format has a reader that starts from the library's own default and replaces what the file gives.
//! The library then checks the ranges, so a file and a call are refused in the same words.

use super::{level, math, shape, state, world};

mod bodies;
mod body;
mod characters;
mod joints;
mod levels;
mod materials;
mod names;
mod resume;
mod settings;
mod shapes;
mod values;

dimension_module!();

use std::path::Path;

pub use crate::formats::scene_file::SceneFile;
pub use body::SceneBody;
pub use characters::SceneCharacter;
pub use levels::BakeOptions;

use crate::formats::fields::{inside, object};
use crate::formats::json::Json;
use crate::formats::{file, scene_file};
use crate::transient::give_back;
use crate::{Result, float_mode};
use level::{Handedness, Level};
use materials::Materials;
use math::DIMENSIONS;
use state::{BodyDef, BodyId, JointId};
use world::World;

/// A world that was read from a scene file, with the names of its bodies and joints.
///
/// The same text gives the same bits on every machine.
///
/// ```
/// let text = r#"{"bodies": [{"name": "ball", "shape": {"sphere": {"radius": 0.1}}}]}"#;
/// let mut scene = carom::scene::Scene::parse(text, None)?;
/// scene.world.step()?;
/// assert!(scene.world.body(scene.find("ball").unwrap())?.velocity().y < 0.0);
/// # Ok::<(), carom::Error>(())
/// ```
#[non_exhaustive]
pub struct Scene {
    /// The world, at tick 0.
    pub world: World,
    /// In the order of the file, and then those of its baked level.
    pub bodies: Vec<SceneBody>,
    /// In the order of the file.
    pub joints: Vec<SceneJoint>,
    /// The bodies that are characters, in order of key.
    pub characters: Vec<SceneCharacter>,
    /// The baked level that it names, which is already in the world.
    pub level: Option<Level>,
}

/// A joint of a [`Scene`].
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct SceneJoint {
    /// Its name, or its index in the file if it has none. Several joints may share one.
    pub name: String,
    /// Its handle.
    pub id: JointId,
    /// Its key, which is the `id` in the file.
    pub key: u64,
}

impl Scene {
    /// The newest version of the format, and the default.
    pub const VERSION: u32 = scene_file::VERSION;
    /// The most bytes in a scene file. Meshes in files of their own do not count.
    pub const MAX_BYTES: u64 = Json::MAX_BYTES;
    /// The most bodies in a scene.
    pub const MAX_BODIES: usize = 1 << 20;
    /// The most joints in a scene.
    pub const MAX_JOINTS: usize = 1 << 20;

    /// Reads a scene file. An error's field starts with the file's name.
    pub fn load(path: impl AsRef<Path>) -> Result<Self> {
        Self::from_file(&SceneFile::load(path)?)
    }

    /// The same for a file that has been read already.
    pub fn from_file(source: &SceneFile) -> Result<Self> {
        let path = source.path();
        float_mode::standard(|| Self::read(source.json(), path.parent())).map_err(|error| file::named(path, &error))
    }

    /// Reads a scene from its text. Mesh files are relative to `folder`; with `None`, the scene may open no file.
    pub fn parse(text: impl AsRef<[u8]>, folder: Option<&Path>) -> Result<Self> {
        float_mode::standard(|| Self::read(&Json::parse(text.as_ref())?, folder))
    }

    fn read(json: &Json, folder: Option<&Path>) -> Result<Self> {
        // The bodies wait until the other fields are known to be right, since a slip there would show in them.
        let (mut world, level, materials, bodies, joints) = object(json, |fields| {
            scene_file::check_format(fields, DIMENSIONS)?;
            let mut world = World::new(&settings::read(fields)?)?;
            settings::read_monitor(fields, &mut world)?;
            let level = fields.with("level", |json| levels::add(json, &mut world, folder))?;
            let materials = Materials::read(fields, &mut world)?;
            Ok((world, level, materials, fields.required("bodies")?, fields.optional("joints")?))
        })?;
        let in_bodies = |error| inside("bodies", &error);
        let (level, baked) = level.unzip();
        let (bodies, sleepers, characters) =
            bodies::add(bodies, baked.unwrap_or_default(), &mut world, &materials, folder).map_err(in_bodies)?;
        let joints = joints.map_or(Ok(Vec::new()), |json| joints::add(json, &mut world, &bodies));
        let joints = joints.map_err(|error| inside("joints", &error))?;
        bodies::put_to_sleep(&sleepers, &bodies, &mut world).map_err(in_bodies)?;
        Ok(Self { world, bodies, joints, characters, level })
    }

    /// How its coordinates are meant: as its baked level's are, or else right-handed.
    pub fn handedness(&self) -> Handedness {
        self.level.as_ref().map(Level::handedness).unwrap_or_default()
    }

    /// Moves each character that is enabled, and then steps the world.
    pub fn step(&mut self) -> Result<()> {
        self.characters.iter_mut().try_for_each(|character| character.advance(&mut self.world))?;
        self.world.step()
    }

    /// The first body with this name.
    pub fn find(&self, name: &str) -> Option<BodyId> {
        self.bodies.iter().find(|body| body.name == name).map(|body| body.id)
    }

    /// What one of its bodies was made from, with any later change to its properties. One that came from a snapshot
    /// is at rest, where the snapshot put it.
    pub fn definition(&self, body: &SceneBody) -> Result<BodyDef> {
        body.definition(&self.world)
    }

    /// Empties [`Scene::bodies`], to save its memory. The bodies stay in the world.
    pub fn forget_names(&mut self) {
        give_back(&mut self.bodies);
    }

    /// The first joint with this name.
    pub fn find_joint(&self, name: &str) -> Option<JointId> {
        self.joints.iter().find(|joint| joint.name == name).map(|joint| joint.id)
    }
}

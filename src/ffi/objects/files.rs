//! Scenes and levels in files. A library without the `scene` feature has the same calls, and refuses them.

use std::path::Path;

use super::engine::{BodyId, Handedness, JointId, Level, World};
use crate::ffi::result::Outcome;

/// The names of a scene's bodies and joints, in the order of its file.
pub struct Names {
    pub bodies: Vec<(String, BodyId)>,
    pub joints: Vec<(String, JointId)>,
}

std::cfg_select! {
    feature = "scene" => {
        use super::engine::scene::{BakeOptions, Scene};
        use crate::formats::{file, malformed};

        fn split(scene: Scene) -> (World, Names) {
            let bodies = scene.bodies.into_iter().map(|body| (body.name, body.id)).collect();
            let joints = scene.joints.into_iter().map(|joint| (joint.name, joint.id)).collect();
            (scene.world, Names { bodies, joints })
        }

        pub fn load_scene(path: &Path) -> Outcome<(World, Names)> {
            Ok(split(Scene::load(path)?))
        }

        pub fn parse_scene(text: &[u8], folder: Option<&Path>) -> Outcome<(World, Names)> {
            Ok(split(Scene::parse(text, folder)?))
        }

        pub fn bake_level(
            path: &Path,
            handedness: Option<Handedness>,
            scale: f64,
            one_sided: bool,
            key: u64,
        ) -> Outcome<Level> {
            Ok(Level::bake(path, &BakeOptions { handedness, scale, one_sided, key })?)
        }

        pub fn load_level(path: &Path) -> Outcome<Level> {
            Ok(Level::load(path)?)
        }

        pub fn save_level(level: &Level, path: &Path) -> Outcome {
            let unwritable = |error| file::named(path, &malformed("", format!("cannot be written: {error}")));
            Ok(std::fs::write(path, level.to_bytes()).map_err(unwritable)?)
        }
    }
    _ => {
        use crate::ffi::result::{CAROM_ERROR_UNSUPPORTED, Failure};

        pub fn refuse<T>() -> Outcome<T> {
            Err(Failure::new(CAROM_ERROR_UNSUPPORTED, "this library reads no files; build it with the scene feature"))
        }

        pub fn load_scene(_path: &Path) -> Outcome<(World, Names)> {
            refuse()
        }

        pub fn parse_scene(_text: &[u8], _folder: Option<&Path>) -> Outcome<(World, Names)> {
            refuse()
        }

        pub fn bake_level(_: &Path, _: Option<Handedness>, _scale: f64, _one_sided: bool, _key: u64) -> Outcome<Level> {
            refuse()
        }

        pub fn load_level(_path: &Path) -> Outcome<Level> {
            refuse()
        }

        pub fn save_level(_level: &Level, _path: &Path) -> Outcome {
            refuse()
        }
    }
}

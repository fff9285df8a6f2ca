//! The parts of the command that handle the simulation's own types. `library` is Carom in one number type.

use super::library;

mod account;
mod bake;
mod csv;
mod filming;
mod preview;
mod props;
mod replay;
mod rollback;
mod run;
mod selftest;
mod sketch;
mod totals;
mod view;

use std::collections::HashMap;
use std::path::Path;

use crate::arguments::{self, Command};
use crate::failure::{Outcome, tell};
use crate::text::printable;
use library::math::{NUMBER_TYPE, to_f64};
use library::scene::Scene;
use library::{Handedness, Vec3, World};

pub fn execute(command: &Command) -> Outcome {
    match command {
        Command::Run(arguments) => run::run(arguments),
        Command::Preview(arguments) => preview::preview(arguments),
        Command::View(arguments) => view::view(arguments),
        Command::Replay(arguments) => replay::replay(arguments),
        Command::Diff(arguments) => replay::diff(arguments),
        Command::Bake(arguments) => bake::bake(arguments),
        Command::Selftest => selftest::selftest(),
    }
}

/// A scene file, or else the built-in scene, with what to call it.
fn load(path: Option<&Path>) -> Outcome<(Scene, String)> {
    let simd = arguments::simd()?;
    let (mut scene, title) = match path {
        Some(path) => (Scene::load(path)?, title_of(path)),
        None => (Scene::parse(include_str!("../courtyard.json"), None)?, "The built-in courtyard".to_owned()),
    };
    scene.level.iter().flat_map(|level| level.warnings()).for_each(|warning| tell("warning", warning));
    scene.world.set_simd(simd)?;
    Ok((scene, title))
}

/// The names of a scene's bodies, by key.
fn names_of(scene: &Scene) -> HashMap<u64, String> {
    scene.bodies.iter().filter_map(|body| Some((body.def.key?, printable(&body.name)))).collect()
}

/// What a recording does not say, and `--scene` may.
fn names_in(scene: Option<&Path>) -> Outcome<(HashMap<u64, String>, Handedness)> {
    let scene = scene.map(Scene::load).transpose()?;
    Ok(scene.map(|scene| (names_of(&scene), scene.handedness())).unwrap_or_default())
}

fn title_of(path: &Path) -> String {
    printable(&path.file_name().unwrap_or_default().to_string_lossy())
}

/// The length of a run without `--ticks`.
fn default_ticks(world: &World) -> u64 {
    const SECONDS: f64 = 5.0;
    (SECONDS * to_f64(world.settings().tick_rate)).round() as u64
}

fn doubles(vector: Vec3) -> [f64; 3] {
    vector.to_array().map(to_f64)
}

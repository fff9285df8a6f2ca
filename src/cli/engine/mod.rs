//! The parts of the command that handle the simulation's own types. `library` is Carom in one number type and
//! dimension, and `dimension` is `spatial.rs` or `planar.rs`.

use super::{dimension, library};

mod account;
mod bake;
mod csv;
mod filming;
mod preview;
pub mod props;
mod replay;
mod rollback;
mod run;
mod selftest;
mod sketch;
mod totals;
mod view;

use std::collections::HashMap;
use std::path::Path;

use carom::scene::SceneFile;

use crate::Point;
use crate::arguments::{self, Command};
use crate::failure::{Outcome, tell};
use crate::text::{length_unit, printable, tuple};
use library::math::{DIMENSIONS, NUMBER_TYPE, Vector, real, to_f64};
use library::scene::{Scene, SceneBody};
use library::{BodyType, BodyView, Handedness, World};

/// `scene` is the file that the command simulates, if it names one.
pub fn execute(command: &Command, scene: Option<SceneFile>) -> Outcome {
    match command {
        Command::Run(arguments) => run::run(arguments, scene),
        Command::Preview(arguments) => preview::preview(arguments, scene),
        Command::View(arguments) => view::view(arguments, scene),
        Command::Replay(arguments) => replay::replay(arguments),
        Command::Diff(arguments) => replay::diff(arguments),
        Command::Bake(arguments) => bake::bake(arguments),
        Command::Selftest => selftest::selftest(),
    }
}

/// A scene file, or else the built-in scene, with what to call it.
fn load(file: Option<SceneFile>) -> Outcome<(Scene, String)> {
    let simd = arguments::simd()?;
    let (mut scene, title) = match file {
        Some(file) => (Scene::from_file(&file)?, title_of(file.path())),
        None => (Scene::parse(dimension::COURTYARD, None)?, "The built-in courtyard".to_owned()),
    };
    scene.level.iter().flat_map(|level| level.warnings()).for_each(|warning| tell("warning", warning));
    scene.world.set_simd(simd)?;
    Ok((scene, title))
}

/// The names of a scene's bodies, by key.
fn names_of(scene: &Scene) -> HashMap<u64, String> {
    scene.bodies.iter().map(|body| (body.key, printable(&body.name))).collect()
}

/// A scene's kinematic and dynamic bodies, in its order.
fn moving_in(scene: &Scene) -> impl Iterator<Item = (&SceneBody, BodyView<'_>)> {
    let viewed = scene.bodies.iter().filter_map(|body| Some((body, scene.world.body(body.id).ok()?)));
    viewed.filter(|(_, view)| view.body_type() != BodyType::Static)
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

fn unit_of(world: &World) -> &'static str {
    length_unit(dimension::length_scale(world))
}

fn coordinates(vector: Vector) -> [f64; DIMENSIONS] {
    vector.to_array().map(to_f64)
}

fn written(vector: Vector) -> String {
    tuple(&coordinates(vector))
}

pub fn doubles(vector: Vector) -> Point {
    let parts = coordinates(vector);
    std::array::from_fn(|axis| parts.get(axis).copied().unwrap_or(0.0))
}

/// It takes as many parts as it needs.
fn vector(parts: &[f64]) -> Vector {
    Vector::from_array(std::array::from_fn(|axis| real(parts[axis])))
}

//! The parts of the command that handle the simulation's own types. `library` is Carom in one number type.

use super::library;

mod account;
mod csv;
mod preview;
mod run;
mod selftest;
mod sketch;
mod totals;

use std::path::Path;

use crate::arguments::{self, Command};
use crate::failure::Outcome;
use crate::text::printable;
use library::Vec3;
use library::math::to_f64;
use library::scene::Scene;

pub fn execute(command: &Command) -> Outcome {
    match command {
        Command::Run(arguments) => run::run(arguments),
        Command::Preview(arguments) => preview::preview(arguments),
        Command::Selftest => selftest::selftest(),
    }
}

/// A scene file, or else the built-in scene, with what to call it.
fn load(path: Option<&Path>) -> Outcome<(Scene, String)> {
    let simd = arguments::simd()?;
    let (mut scene, title) = match path {
        Some(path) => (Scene::load(path)?, printable(&path.file_name().unwrap_or_default().to_string_lossy())),
        None => (Scene::parse(include_str!("../courtyard.json"), None)?, "The built-in courtyard".to_owned()),
    };
    scene.world.set_simd(simd)?;
    Ok((scene, title))
}

fn doubles(vector: Vec3) -> [f64; 3] {
    vector.to_array().map(to_f64)
}

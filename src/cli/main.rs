//! The `carom` command. `docs/command.md` is the reference.

// `engine` is mounted once for each number type and dimension, as the simulation is.
#![allow(clippy::duplicate_mod)]

mod arguments;
mod console;
mod drawing;
mod failure;
#[cfg_attr(not(feature = "planar"), allow(dead_code))]
mod figure;
#[cfg(feature = "fixed")]
mod fixed;
#[cfg(all(feature = "fixed", feature = "planar"))]
mod fixed_planar;
mod float;
#[cfg(feature = "planar")]
mod float_planar;
mod input;
mod output;
mod text;
mod viewer;

use std::process::ExitCode;
use std::sync::LazyLock;
use std::time::Instant;

use carom::scene::SceneFile;
use clap::Parser;

use arguments::{Arguments, Command, Scalar};
use failure::{Failure, Outcome};

/// A place in a picture, whatever the number type. In 2D, its Z is zero.
type Point = [f64; 3];

/// When the command began.
static LAUNCH: LazyLock<Instant> = LazyLock::new(Instant::now);

fn main() -> ExitCode {
    LazyLock::force(&LAUNCH);
    dispatch(Arguments::parse()).map_or_else(Failure::report, |()| ExitCode::SUCCESS)
}

/// Chooses the number type and the dimensions: those that are asked for, or else those of the input.
fn dispatch(Arguments { scalar, dimensions, command }: Arguments) -> Outcome {
    let command = command.unwrap_or_default();
    let stored = command.stored_input().and_then(input::origin_of);
    let is_fixed = stored.is_some_and(|origin| origin.number_type == "fixed");
    let scalar = scalar.unwrap_or(if is_fixed { Scalar::Fixed } else { Scalar::F32 });
    if let (Command::Selftest, None) = (&command, dimensions) {
        let spatial = execute(scalar, 3, &command, None);
        return spatial.and(if cfg!(feature = "planar") { execute(scalar, 2, &command, None) } else { Ok(()) });
    }
    let scene = input::scene_of(&command).map(SceneFile::load).transpose()?;
    let of_input = || {
        let of_scene = scene.as_ref().map(SceneFile::dimensions).or_else(|| input::dimensions_to_bake(&command));
        of_scene.or(stored.map(|origin| origin.dimensions))
    };
    execute(scalar, dimensions.or_else(of_input).unwrap_or(3), &command, scene)
}

fn execute(scalar: Scalar, dimensions: u8, command: &Command, scene: Option<SceneFile>) -> Outcome {
    match (scalar, dimensions) {
        (Scalar::F32, 3) => float::execute(command, scene),
        #[cfg(feature = "planar")]
        (Scalar::F32, 2) => float_planar::execute(command, scene),
        #[cfg(feature = "fixed")]
        (Scalar::Fixed, 3) => fixed::execute(command, scene),
        #[cfg(all(feature = "fixed", feature = "planar"))]
        (Scalar::Fixed, 2) => fixed_planar::execute(command, scene),
        (Scalar::Fixed, _) if !cfg!(feature = "fixed") => {
            Err(Failure::Input("--scalar fixed needs a build with the `fixed` feature".into()))
        }
        _ => Err(Failure::Input("2D needs a build with the `planar` feature".into())),
    }
}

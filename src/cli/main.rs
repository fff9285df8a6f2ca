//! The `carom` command. `docs/command.md` is the reference.

// `engine` is mounted once for each number type, as the simulation is.
#![allow(clippy::duplicate_mod)]

mod arguments;
mod console;
mod drawing;
mod failure;
#[cfg(feature = "fixed")]
mod fixed;
mod float;
mod input;
mod output;
mod text;
mod viewer;

use std::process::ExitCode;

use clap::Parser;

use arguments::{Arguments, Scalar};
use failure::Failure;

fn main() -> ExitCode {
    let Arguments { scalar, command } = Arguments::parse();
    let command = command.unwrap_or_default();
    let is_fixed = || command.stored_input().is_some_and(input::is_in_fixed_point);
    let outcome = match scalar.unwrap_or_else(|| if is_fixed() { Scalar::Fixed } else { Scalar::F32 }) {
        Scalar::F32 => float::execute(&command),
        #[cfg(feature = "fixed")]
        Scalar::Fixed => fixed::execute(&command),
        #[cfg(not(feature = "fixed"))]
        Scalar::Fixed => Err(Failure::Input("--scalar fixed needs a build with the `fixed` feature".into())),
    };
    outcome.map_or_else(Failure::report, |()| ExitCode::SUCCESS)
}

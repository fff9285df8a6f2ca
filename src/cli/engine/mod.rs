//! The parts of the command that handle the simulation's own types. `library` is Carom in one number type.

use super::library;

mod csv;
mod run;

use crate::arguments::Command;
use crate::failure::Outcome;

pub fn execute(command: &Command) -> Outcome {
    match command {
        Command::Run(arguments) => run::run(arguments),
    }
}

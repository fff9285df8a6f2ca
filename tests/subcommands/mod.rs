//! The subcommands that write and read files of their own.

mod bake;
#[cfg(feature = "planar")]
mod planar;
mod recordings;
mod view;

use std::path::Path;

use crate::{command, finish};

/// The message of a command that ends with status 2.
#[track_caller]
fn refusal(beside: &Path, arguments: &str) -> String {
    let [_, errors] = finish(&mut command(beside, arguments), 2);
    errors
}

//! The files that the command reads.

use std::fs::File;
use std::io::Read;
use std::path::Path;

use carom::scene::SceneFile;
use carom::{Format, Origin};

use crate::arguments::{Command, Preview, Run};
use crate::failure::{Failure, Outcome};

/// It is above the size of any recording.
const MOST_BYTES: u64 = 2047 << 20;

pub fn read(path: &Path) -> Outcome<Vec<u8>> {
    let refuse = |cause: String| Failure::Input(format!("{}: {cause}", path.display()));
    let too_large = || refuse(format!("is larger than the limit of {} MiB", MOST_BYTES >> 20));
    if path.metadata().is_ok_and(|file| file.len() > MOST_BYTES) {
        return Err(too_large());
    }
    let mut bytes = Vec::new();
    let read = File::open(path).and_then(|file| file.take(MOST_BYTES + 1).read_to_end(&mut bytes));
    let length = read.map_err(|error| refuse(format!("cannot be read: {error}")))?;
    if length as u64 > MOST_BYTES { Err(too_large()) } else { Ok(bytes) }
}

/// Which of Carom's formats a file starts like. A pipe is not looked at, since that would use it up.
pub fn format_of(path: &Path) -> Option<Format> {
    let mut start = [0; 4];
    File::open(Some(path).filter(|path| path.is_file())?).and_then(|mut file| file.read_exact(&mut start)).ok()?;
    Format::of(&start)
}

/// What wrote a file, if it is in one of Carom's formats.
pub fn origin_of(path: &Path) -> Option<Origin> {
    format_of(path).and_then(|_| Origin::of(&read(path).ok()?).ok())
}

pub fn is_mesh(path: &Path) -> bool {
    matches!(path.extension().unwrap_or_default().to_ascii_lowercase().to_str(), Some("obj" | "gltf" | "glb"))
}

fn may_be_scene(path: &Path) -> bool {
    format_of(path).is_none() && !is_mesh(path)
}

/// The scene file that a command is to simulate.
pub fn scene_of(command: &Command) -> Option<&Path> {
    match command {
        Command::Run(Run { scene, .. }) | Command::Preview(Preview { scene, .. }) => scene.as_deref(),
        Command::View(view) => view.input.as_deref().filter(|path| may_be_scene(path)),
        _ => None,
    }
}

/// Baking reads the scene for itself, and reports its faults. So a pipe is not looked at.
pub fn dimensions_to_bake(command: &Command) -> Option<u8> {
    let Command::Bake(bake) = command else { return None };
    let path = Some(&bake.input).filter(|path| path.is_file() && may_be_scene(path))?;
    SceneFile::load(path).ok().map(|scene| scene.dimensions())
}

/// For a call that takes two files, and so cannot say which is at fault.
pub fn check_kind(path: &Path, origin: &Origin, formats: &[Format], number_type: &str, dimensions: usize) -> Outcome {
    let cause = if !formats.contains(&origin.format) {
        let names: Vec<&str> = formats.iter().map(|format| format.name()).collect();
        format!("is a {}, not a {}", origin.format.name(), names.join(" or a "))
    } else if origin.number_type != number_type {
        format!("has the wrong number type: it is for {}, not {number_type}", origin.number_type)
    } else if usize::from(origin.dimensions) != dimensions {
        format!("has the wrong dimensions: it is {}D, not {dimensions}D", origin.dimensions)
    } else {
        return Ok(());
    };
    Err(Failure::Input(format!("{}: {cause}", path.display())))
}

//! The picture of a run: the level and the paths, from above and from the side.
//!
//! The paths are vectors. The level is shaded into an embedded image, so the file's size does not grow with it.

// No result depends on these numbers, so the platform's own functions will do.
#![allow(clippy::disallowed_methods)]

mod relief;
mod solid;
mod svg;
mod track;
mod view;

use std::fs::File;
use std::io::{BufWriter, Write};
use std::path::{Path, PathBuf};

pub use solid::{Part, Solid};
pub use track::{MarkKind, Track, Waypoint};

pub use crate::arguments::Point;
use crate::failure::{Failure, Outcome};

/// All that is drawn, in world coordinates.
#[derive(Default)]
pub struct Sketch {
    pub title: String,
    pub caption: String,
    /// It tells which way is up.
    pub gravity: Point,
    pub level: Vec<Part>,
    /// The parts of the level that have no end.
    pub planes: Vec<Part>,
    pub sensors: Vec<Part>,
    pub tracks: Vec<Track>,
    pub target: Option<Point>,
}

impl Sketch {
    /// The most paths, and the most sensors, that are drawn.
    pub const MAX_TRACKS: usize = 256;
}

/// It is opened before a run, so that a bad path does not waste a long one.
pub struct SvgFile {
    path: PathBuf,
    file: File,
}

impl SvgFile {
    pub fn create(path: &Path) -> Outcome<Self> {
        let refuse = |cause| Failure::Input(format!("--svg {}: {cause}", path.display()));
        // `--svg scene.json` is an easy slip.
        let is_svg = path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("svg"));
        if !is_svg && path.metadata().is_ok_and(|existing| existing.is_file() && existing.len() > 0) {
            return Err(refuse("would replace a file whose name does not end in .svg".to_owned()));
        }
        let file = File::create(path).map_err(|error| refuse(format!("cannot be written: {error}")))?;
        Ok(Self { path: path.to_owned(), file })
    }

    pub fn write(self, sketch: &Sketch) -> Outcome {
        let mut out = BufWriter::new(self.file);
        let written = svg::write(sketch, &mut out).and_then(|()| out.flush());
        written.map_err(|error| Failure::Run(format!("--svg {}: cannot be written: {error}", self.path.display())))
    }
}

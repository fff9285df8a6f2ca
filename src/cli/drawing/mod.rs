//! The picture of a run: the level and the paths. In 3D it is from above and from the side.
//!
//! The paths are vectors. A 3D level is shaded into an embedded image, so the file's size does not grow with it.

// No result depends on these numbers, so the platform's own functions will do.
#![allow(clippy::disallowed_methods)]

mod flat;
mod relief;
mod solid;
mod svg;
mod track;
mod view;

use std::path::Path;

pub use solid::{Part, Solid};
pub use track::{MarkKind, Track, Waypoint};

use crate::Point;
use crate::failure::Outcome;
use crate::output::OutputFile;

/// All that is drawn, in world coordinates.
#[derive(Default)]
pub struct Sketch {
    pub title: String,
    pub caption: String,
    /// It tells which way is up.
    pub gravity: Point,
    /// Whether it is a 2D world.
    pub is_flat: bool,
    /// Of length.
    pub unit: &'static str,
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

pub struct SvgFile(OutputFile);

impl SvgFile {
    pub fn create(path: &Path) -> Outcome<Self> {
        OutputFile::open("--svg", path, "svg", None).map(Self)
    }

    pub fn write(self, sketch: &Sketch) -> Outcome {
        self.0.write(|out| svg::write(sketch, out))
    }
}

//! One HTML page that plays a run. Its size is bounded however long the run, and however large the level.

// No result depends on these numbers, so the platform's own functions will do.
#![allow(clippy::disallowed_methods)]

mod energy;
mod flat;
mod packing;
mod reel;
mod surface;

use std::io::{self, Write};

pub use energy::Energy;
pub use reel::{Key, Reel};
pub use surface::{Source, Surface};

use crate::Point;
use crate::text::counted;

/// In the order in which they need each other.
const SCRIPTS: [&str; 13] = [
    include_str!("page/math.js"),
    include_str!("page/film.js"),
    include_str!("page/forms.js"),
    include_str!("page/extent.js"),
    include_str!("page/camera.js"),
    include_str!("page/shaders.js"),
    include_str!("page/batch.js"),
    include_str!("page/renderer.js"),
    include_str!("page/flat.js"),
    include_str!("page/overlay.js"),
    include_str!("page/plot.js"),
    include_str!("page/controls.js"),
    include_str!("page/main.js"),
];

/// All that the page shows. Times are in ticks since the first frame. `page/film.js` says what the fields mean.
#[derive(Default)]
pub struct Film {
    pub title: String,
    pub caption: String,
    /// What was thinned or left out.
    pub notes: Vec<String>,
    pub tick_rate: f64,
    pub first_tick: u64,
    pub duration: u64,
    pub up: Point,
    /// The height above which the level is cut away at first.
    pub ceiling: Option<f64>,
    pub is_left_handed: bool,
    /// Whether it is a 2D world.
    pub is_flat: bool,
    /// Of length.
    pub unit: &'static str,
    pub shapes: Vec<Vec<Part>>,
    pub meshes: Vec<Surface>,
    pub actors: Vec<Actor>,
    /// It has a path for each actor.
    pub reel: Reel,
    pub marks: Marks,
    pub energy: Energy,
}

#[derive(Default)]
pub struct Part {
    pub form: &'static str,
    pub size: [f64; 4],
    pub mesh: usize,
    pub position: Point,
    pub rotation: [f64; 4],
    /// Only a 2D shape has these.
    pub points: Vec<Point>,
    pub is_one_sided: bool,
    pub is_one_way: bool,
}

pub struct Actor {
    pub name: String,
    pub role: &'static str,
    pub is_sensor: bool,
    pub shape: usize,
    pub center: Point,
    pub reach: f64,
    pub life: [f64; 2],
}

pub struct Mark {
    pub kind: &'static str,
    pub time: f64,
    pub point: Point,
    pub normal: Point,
    /// It is infinite for what is not a bounce, so that those are the last to be left out.
    pub speed: f64,
    pub actor: usize,
    pub other: String,
}

/// The hardest bounces, in order of time.
#[derive(Default)]
pub struct Marks {
    kept: Vec<Mark>,
    count: u64,
}

impl Marks {
    const MOST: usize = 10_000;

    pub fn add(&mut self, mark: Mark) {
        self.count += 1;
        self.kept.push(mark);
        if self.kept.len() == 2 * Self::MOST {
            self.thin();
        }
    }

    fn thin(&mut self) {
        self.kept.sort_by(|a, b| b.speed.total_cmp(&a.speed));
        self.kept.truncate(Self::MOST);
        self.kept.sort_by(|a, b| a.time.total_cmp(&b.time));
    }

    fn finish(&mut self) -> Option<String> {
        self.thin();
        (self.count > self.kept.len() as u64)
            .then(|| format!("The {} hardest of {} bounces are marked.", self.kept.len(), self.count))
    }
}

impl Film {
    /// Takes the meshes, and thins all to fit.
    pub fn finish(&mut self, sources: &[Source]) {
        let (meshes, simplified) = surface::within_budget(sources);
        self.meshes = meshes;
        let notes =
            [simplified, flat::thin(&mut self.shapes), self.reel.finish(), self.marks.finish(), self.energy.note()];
        self.notes.extend(notes.into_iter().flatten());
        if self.duration > 0 {
            let (ticks, seconds) = (counted(self.duration, "tick", "ticks"), self.duration as f64 / self.tick_rate);
            self.caption += &format!(" · {ticks} at {} Hz, {seconds:.2} s", self.tick_rate as f32);
        }
    }

    /// Users' text is only in the packed data, which is Base64, so none of it can be taken for markup.
    pub fn write(&self, out: &mut dyn Write) -> io::Result<()> {
        let lines = SCRIPTS.iter().flat_map(|script| script.lines()).filter(|line| !line.starts_with("import "));
        let page = include_str!("page/page.html")
            .replacen("{style}", include_str!("page/style.css"), 1)
            .replacen("{script}", &lines.collect::<Vec<_>>().join("\n"), 1)
            .replacen("{film}", &packing::pack(self)?, 1);
        out.write_all(page.as_bytes())
    }
}

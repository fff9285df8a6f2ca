//! The command line and the environment.

use std::num::{NonZeroU32, NonZeroU64};
use std::path::{Path, PathBuf};
use std::sync::LazyLock;

use carom::Simd;
use clap::{Args, Parser, Subcommand, ValueEnum};

use crate::failure::{Failure, Outcome};

static VERSION: LazyLock<String> =
    LazyLock::new(|| format!("{} (simulation version {})", env!("CARGO_PKG_VERSION"), carom::SIMULATION_VERSION));

/// Deterministic rigid-body physics in which every bounce happens at its true time
#[derive(Parser)]
#[command(name = "carom", version = VERSION.as_str())]
pub struct Arguments {
    /// The simulation's number type [default: that of a recording, snapshot or baked level, or else f32]
    #[arg(long, value_enum, global = true)]
    pub scalar: Option<Scalar>,
    /// 2 or 3. It chooses the built-in scenes [default: that of the input, or else 3; a selftest does both]
    #[arg(long, value_name = "N", global = true, value_parser = clap::value_parser!(u8).range(2..=3))]
    pub dimensions: Option<u8>,
    #[command(subcommand)]
    pub command: Option<Command>,
}

#[derive(Clone, Copy, ValueEnum)]
pub enum Scalar {
    /// 32-bit floats
    F32,
    /// Q32.32 fixed point
    Fixed,
}

#[derive(Subcommand)]
pub enum Command {
    /// Simulate a scene, and tell of its bounces [the default]
    Run(Run),
    /// Show where one body of a scene would go, or aim it at a target
    Preview(Preview),
    /// Write one HTML page that plays a scene or a recording
    View(View),
    /// Play a recording back, and check its hashes
    Replay(Replay),
    /// Name the first tick, body and field in which two recordings or snapshots differ
    Diff(Diff),
    /// Turn a scene, OBJ or glTF file into a level that loads at once, with a hash to compare
    Bake(Bake),
    /// Check that this machine gets the recorded hashes from the built-in scenes
    Selftest,
}

impl Command {
    /// The file that may say which number type and dimensions to use.
    pub fn stored_input(&self) -> Option<&Path> {
        match self {
            Self::Run(Run { resume: path, .. }) | Self::View(View { input: path, .. }) => path.as_deref(),
            Self::Replay(Replay { recording: path })
            | Self::Diff(Diff { first: path, .. })
            | Self::Bake(Bake { input: path, .. }) => Some(path),
            Self::Preview(_) | Self::Selftest => None,
        }
    }
}

impl Default for Command {
    fn default() -> Self {
        Self::Run(Run::default())
    }
}

#[derive(Args, Default)]
pub struct Run {
    /// A scene file [default: grenades in a built-in courtyard]
    pub scene: Option<PathBuf>,
    /// The number of ticks to step [default: 5 seconds' worth]
    #[arg(long, value_name = "N")]
    pub ticks: Option<u64>,
    /// Print CSV rows at every K-th tick, and at the last [default: 1]
    #[arg(long, value_name = "K")]
    pub every: Option<NonZeroU64>,
    /// The most threads to use. It changes no result [default: 1]
    #[arg(long, value_name = "T")]
    pub threads: Option<NonZeroU32>,
    /// Print the state of each moving body as CSV
    #[arg(long, conflicts_with = "summary")]
    pub csv: bool,
    /// Print timings, totals and the final hash as JSON
    #[arg(long)]
    pub summary: bool,
    /// Add the size and speed of an in-memory snapshot to the summary
    #[arg(long, requires = "summary")]
    pub snapshot: bool,
    /// Write a recording of the run, for replay, diff and view
    #[arg(long, value_name = "FILE")]
    pub record: Option<PathBuf>,
    /// Write a portable snapshot after the last tick
    #[arg(long, value_name = "FILE")]
    pub save: Option<PathBuf>,
    /// Go on from a portable snapshot of this scene
    #[arg(long, value_name = "FILE")]
    pub resume: Option<PathBuf>,
    /// Draw the level and the paths; in 3D, from above and from the side
    #[arg(long, value_name = "FILE")]
    pub svg: Option<PathBuf>,
}

#[derive(Args)]
pub struct Preview {
    /// A scene file [default: the built-in courtyard]
    pub scene: Option<PathBuf>,
    /// The dynamic body to throw [default: the first projectile]
    #[arg(long, value_name = "NAME")]
    pub body: Option<String>,
    /// Throw it from here instead
    #[arg(long, value_name = "X,Y[,Z]", value_parser = coordinates, allow_hyphen_values = true)]
    pub from: Option<Coordinates>,
    /// Throw it with this velocity instead
    #[arg(long, value_name = "X,Y[,Z]", value_parser = coordinates, allow_hyphen_values = true, conflicts_with = "target")]
    pub velocity: Option<Coordinates>,
    /// Find the velocity that takes its centre of mass through this point
    #[arg(long, value_name = "X,Y[,Z]", value_parser = coordinates, allow_hyphen_values = true)]
    pub target: Option<Coordinates>,
    /// Reach the target with a throw of this speed, in m/s [default: the body's own]
    #[arg(long, requires = "target", allow_negative_numbers = true)]
    pub speed: Option<f64>,
    /// Take the higher of the two arcs of that speed
    #[arg(long, requires = "target")]
    pub lob: bool,
    /// Reach the target after this long, at whatever speed that takes
    #[arg(long, value_name = "SECONDS", requires = "target", conflicts_with_all = ["speed", "lob"])]
    pub time: Option<f64>,
    /// Look no further ahead than this
    #[arg(long, value_name = "SECONDS", default_value_t = 10.0, allow_negative_numbers = true)]
    pub duration: f64,
    /// Stop at the N-th impact
    #[arg(long, value_name = "N")]
    pub max_impacts: Option<NonZeroU32>,
    /// Print the answer as JSON, with the whole path
    #[arg(long)]
    pub json: bool,
    /// Draw the level and the path; in 3D, from above and from the side
    #[arg(long, value_name = "FILE")]
    pub svg: Option<PathBuf>,
}

#[derive(Args)]
pub struct View {
    /// A scene, a recording, a baked level or a mesh [default: the built-in courtyard]
    pub input: Option<PathBuf>,
    /// Where to write the page [default: the input's name, ending in .html]
    #[arg(short, long, value_name = "FILE")]
    pub output: Option<PathBuf>,
    /// The number of ticks to show [default: 5 seconds' worth of a scene, or all of a recording]
    #[arg(long, value_name = "N")]
    pub ticks: Option<u64>,
    /// For a recording: a scene to take the names of bodies from
    #[arg(long, value_name = "FILE")]
    pub scene: Option<PathBuf>,
}

#[derive(Args)]
pub struct Replay {
    /// A recording, from `carom run --record` or from a game
    pub recording: PathBuf,
}

#[derive(Args)]
pub struct Diff {
    /// A recording or a portable snapshot
    pub first: PathBuf,
    /// Another
    pub second: PathBuf,
    /// A scene to take the names of bodies from
    #[arg(long, value_name = "FILE")]
    pub scene: Option<PathBuf>,
}

#[derive(Args)]
pub struct Bake {
    /// A scene, or a mesh in .obj, .gltf or .glb. A level that is already baked is described
    pub input: PathBuf,
    /// Where to write the level [default: the input's name, ending in .level]
    #[arg(short, long, value_name = "FILE")]
    pub output: Option<PathBuf>,
    /// The level's axes. If the input has the other kind, X changes sign [default: the input's]
    #[arg(long, value_enum)]
    pub handedness: Option<Hand>,
    /// For a mesh: metres in one of its units [default: 1]
    #[arg(long, allow_negative_numbers = true)]
    pub scale: Option<f64>,
    /// For a mesh: let bodies pass through from behind
    #[arg(long)]
    pub one_sided: bool,
    /// For a mesh: the key of its body [default: 4294967296]
    #[arg(long)]
    pub key: Option<u64>,
}

#[derive(Clone, Copy, ValueEnum)]
pub enum Hand {
    /// As in scene files, glTF and Godot
    Right,
    /// As in Unity
    Left,
}

/// Two or three finite numbers.
#[derive(Clone)]
pub struct Coordinates(pub Vec<f64>);

/// Brackets are allowed, so that a point can be pasted from a scene file or from the command's own output.
fn coordinates(text: &str) -> Result<Coordinates, &'static str> {
    let number = |part: &str| part.trim().parse().ok().filter(|value: &f64| value.is_finite());
    let numbers: Option<Vec<f64>> = text.trim_matches(['(', ')', '[', ']', ' ']).split(',').map(number).collect();
    let numbers = numbers.filter(|numbers| matches!(numbers.len(), 2 | 3));
    numbers.map(Coordinates).ok_or("it must be three finite numbers, such as 1,2.5,-3, or two for a 2D scene")
}

/// The instruction set that `CAROM_SIMD` asks for, or else the widest.
pub fn simd() -> Outcome<Simd> {
    let Some(name) = std::env::var_os("CAROM_SIMD").filter(|name| !name.is_empty()) else { return Ok(Simd::widest()) };
    let available = || Simd::ALL.into_iter().filter(|simd| simd.is_available());
    available().find(|simd| name.eq_ignore_ascii_case(simd.name())).ok_or_else(|| {
        let names: Vec<&str> = available().map(Simd::name).collect();
        Failure::Input(format!("CAROM_SIMD is {name:?}; on this processor it must be one of {}", names.join(", ")))
    })
}

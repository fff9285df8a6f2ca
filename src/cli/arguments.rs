//! The command line and the environment.

use std::num::{NonZeroU32, NonZeroU64};
use std::path::PathBuf;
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
    /// The simulation's number type
    #[arg(long, value_enum, default_value = "f32", global = true)]
    pub scalar: Scalar,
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
    /// Check that this machine gets the recorded hashes from the built-in scenes
    Selftest,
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
    /// Draw the level and the paths, from above and from the side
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
    #[arg(long, value_name = "X,Y,Z", value_parser = point, allow_hyphen_values = true)]
    pub from: Option<Point>,
    /// Throw it with this velocity instead
    #[arg(long, value_name = "X,Y,Z", value_parser = point, allow_hyphen_values = true, conflicts_with = "target")]
    pub velocity: Option<Point>,
    /// Find the velocity that takes its centre of mass through this point
    #[arg(long, value_name = "X,Y,Z", value_parser = point, allow_hyphen_values = true)]
    pub target: Option<Point>,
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
    /// Draw the level and the path, from above and from the side
    #[arg(long, value_name = "FILE")]
    pub svg: Option<PathBuf>,
}

pub type Point = [f64; 3];

/// Brackets are allowed, so that a point can be pasted from a scene file or from the command's own output.
fn point(text: &str) -> Result<Point, &'static str> {
    let number = |part: &str| part.trim().parse().ok().filter(|value: &f64| value.is_finite());
    let numbers: Option<Vec<f64>> = text.trim_matches(['(', ')', '[', ']', ' ']).split(',').map(number).collect();
    numbers.and_then(|numbers| numbers.try_into().ok()).ok_or("it must be three finite numbers, such as 1,2.5,-3")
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

//! The command line and the environment.

use std::num::{NonZeroU32, NonZeroU64};
use std::path::PathBuf;

use carom::Simd;
use clap::{Args, Parser, Subcommand, ValueEnum};

use crate::failure::{Failure, Outcome};

/// Deterministic rigid-body physics in which every bounce happens at its true time
#[derive(Parser)]
#[command(name = "carom", version)]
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
    /// Simulate a scene
    Run(Run),
}

impl Default for Command {
    fn default() -> Self {
        Self::Run(Run::default())
    }
}

#[derive(Args, Default)]
pub struct Run {
    /// A scene file
    pub scene: Option<PathBuf>,
    /// The number of ticks to step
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

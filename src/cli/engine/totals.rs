//! A run's timings and counts: the summary, and the warnings about budgets that ran out.

use std::io::{self, Write};
use std::time::Duration;

use carom::StageTimes;

use super::library::math::{NUMBER_TYPE, to_f64};
use super::library::{StepReport, World};
use super::rollback::Rollback;
use crate::failure::tell;
use crate::text::counted;

/// One of the step report's counts: its name in the summary, and what it means if that calls for a warning.
struct Count(&'static str, fn(&StepReport) -> u32, Option<&'static str>);

const COUNTS: [Count; 7] = [
    Count("awake_bodies", |report| report.awake_bodies, None),
    Count("contacts", |report| report.contacts, None),
    Count("forced_apart", |report| report.forced_apart, Some("two bodies stayed too deep, and were forced apart")),
    Count("impacts", |report| report.impacts, None),
    Count(
        "budgets_exhausted",
        |report| report.budgets_exhausted,
        Some("a body used up its impact_budget, and waited for the rest of the tick"),
    ),
    Count(
        "crowded_impacts",
        |report| report.crowded_impacts,
        Some("an impact touched more bodies, or took more turns, than are solved at once"),
    ),
    Count(
        "out_of_range",
        |report| report.out_of_range,
        Some("a body was stopped at the edge of the number type's range"),
    ),
];

/// A stage of the step, and its name in the summary.
struct Stage(&'static str, fn(&StageTimes) -> Duration);

const STAGES: [Stage; 6] = [
    Stage("broad_phase", |times| times.broad_phase),
    Stage("narrow_phase", |times| times.narrow_phase),
    Stage("solver", |times| times.solver),
    Stage("impacts", |times| times.impacts),
    Stage("events", |times| times.events),
    Stage("finish", |times| times.finish),
];

#[derive(Default)]
pub struct Totals {
    ticks: u64,
    loading: Duration,
    spent: Duration,
    first: Option<Duration>,
    /// The longest step, and the tick that it led to.
    worst: (Duration, u64),
    stages: [Duration; STAGES.len()],
    /// For each of `COUNTS`, its sum, and the first tick in which it was not zero.
    sums: [(u64, Option<u64>); COUNTS.len()],
}

impl Totals {
    pub fn new(loading: Duration) -> Self {
        Self { loading, ..Self::default() }
    }

    /// Adds the tick that has just been stepped.
    pub fn add(&mut self, world: &World, spent: Duration) {
        self.ticks += 1;
        self.spent += spent;
        self.first.get_or_insert(spent);
        self.worst = self.worst.max((spent, world.tick()));
        for (Stage(_, read), sum) in STAGES.iter().zip(&mut self.stages) {
            *sum += read(world.stage_times());
        }
        for (Count(_, read, _), (sum, first)) in COUNTS.iter().zip(&mut self.sums) {
            *sum += u64::from(read(world.report()));
            *first = first.or((*sum > 0).then_some(world.tick()));
        }
    }

    pub fn print_summary(&self, world: &World, rollback: Option<Rollback>, out: &mut dyn Write) -> io::Result<()> {
        let (worst, worst_tick) = self.worst;
        let [loading, spent, first, worst] =
            [self.loading, self.spent, self.first.unwrap_or_default(), worst].map(milliseconds);
        let (ticks, hash, simd) = (self.ticks, world.state_hash(), world.simd().name());
        write!(out, r#"{{"ticks": {ticks}, "step_ms": {spent}, "worst_step_ms": {worst}, "hash": "{hash:016x}""#)?;
        write!(out, r#", "load_ms": {loading}, "first_step_ms": {first}, "worst_tick": {worst_tick}"#)?;
        let stage = |(Stage(name, _), sum): (&Stage, Duration)| format!(r#""{name}": {}"#, milliseconds(sum));
        let stages: Vec<String> = STAGES.iter().zip(self.stages).map(stage).collect();
        write!(out, r#", "stage_ms": {{{}}}"#, stages.join(", "))?;
        let (threads, bodies) = (world.workers().threads(), world.body_count());
        write!(out, r#", "scalar": "{NUMBER_TYPE}", "simd": "{simd}", "threads": {threads}, "bodies": {bodies}"#)?;
        for (Count(name, ..), (sum, _)) in COUNTS.iter().zip(self.sums) {
            write!(out, r#", "{name}": {sum}"#)?;
        }
        rollback.map(|rollback| write!(out, ", {rollback}")).transpose()?;
        let depth = world.deepest_overlap().map_or(0.0, |overlap| to_f64(overlap.depth));
        writeln!(out, r#", "deepest_overlap": {depth}}}"#)
    }

    pub fn warn(&self) {
        for (Count(.., meaning), (sum, first)) in COUNTS.iter().zip(self.sums) {
            if let Some((meaning, tick)) = meaning.zip(first) {
                tell("warning", format_args!("{meaning} ({}, first in tick {tick})", counted(sum, "time", "times")));
            }
        }
    }
}

fn milliseconds(time: Duration) -> f64 {
    time.as_nanos() as f64 / 1e6
}

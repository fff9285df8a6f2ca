//! `carom selftest`.

use std::io::Write;

use carom::SIMULATION_VERSION;

use super::library;
use super::library::math::{DIMENSIONS, NUMBER_TYPE};
use crate::console::Console;
use crate::failure::{Failure, Outcome};

pub fn selftest() -> Outcome {
    let outcome = library::selftest();
    // The status must tell of a failure even if nobody reads the table.
    let mut console = Console::new(true);
    writeln!(console, "Simulation version {SIMULATION_VERSION}, in {NUMBER_TYPE}, {DIMENSIONS}D")?;
    for checks in outcome.checks.chunk_by(|a, b| a.scene.name == b.scene.name) {
        write!(console, "{:<12}", checks[0].scene.name)?;
        for check in checks {
            write!(console, "  {} {}", check.simd.name(), if check.passed() { "ok" } else { "FAILED" })?;
        }
        writeln!(console)?;
    }
    for check in outcome.failures() {
        writeln!(console, "{check}")?;
    }
    console.settle()?;
    match (outcome.failures().count(), outcome.checks.len()) {
        (0, _) => Ok(()),
        (failed, all) => Err(Failure::Run(format!(
            "{failed} of {all} checks failed in {DIMENSIONS}D: this build would not agree with others"
        ))),
    }
}

//! `carom run`.

use std::time::Instant;

use super::account::Account;
use super::csv::Csv;
use super::library::World;
use super::library::scene::Scene;
use super::sketch::Recorder;
use super::totals::Totals;
use crate::arguments::Run;
use crate::console::Console;
use crate::drawing::SvgFile;
use crate::failure::Outcome;

/// What goes to standard output.
enum Report {
    Account(Account),
    Csv { csv: Csv, every: u64 },
    Summary,
}

struct Session {
    ticks: u64,
    report: Report,
    console: Console,
    totals: Totals,
    recorder: Option<Recorder>,
}

pub fn run(arguments: &Run) -> Outcome {
    let (mut scene, title) = super::load(arguments.scene.as_deref())?;
    let svg = arguments.svg.as_deref().map(SvgFile::create).transpose()?;
    let ticks = arguments.ticks.unwrap_or(super::default_ticks(&scene.world));
    let mut console = Console::new(svg.is_some());
    let report = if arguments.csv {
        Report::Csv { csv: Csv::begin(&scene, &mut console)?, every: arguments.every.map_or(1, u64::from) }
    } else if arguments.summary {
        Report::Summary
    } else {
        let account = Account::new(&scene);
        account.print_opening(&title, &scene.world, ticks, &mut console)?;
        Report::Account(account)
    };
    let recorder = svg.is_some().then(|| Recorder::new(&scene));
    let mut session = Session { ticks, report, console, totals: Totals::default(), recorder };

    // A run that fails part of the way still shows what led up to that.
    let outcome = session.simulate(&mut scene);
    let shown = session.console.settle();
    session.totals.warn();
    if let Some((svg, recorder)) = svg.zip(session.recorder) {
        svg.write(&recorder.finish(&scene.world, title))?;
    }
    outcome.and(shown.map_err(Into::into))
}

impl Session {
    fn simulate(&mut self, scene: &mut Scene) -> Outcome {
        while scene.world.tick() < self.ticks {
            let start = Instant::now();
            scene.step()?;
            let (end, world) = (Instant::now(), &scene.world);
            self.totals.add(world, end - start);
            self.report_tick(world)?;
            self.console.show_progress(world.tick(), self.ticks, end)?;
        }
        let world = &scene.world;
        match &self.report {
            Report::Account(account) => account.print_final_states(world, &mut self.console)?,
            Report::Summary => self.totals.print_summary(world, &mut self.console)?,
            Report::Csv { .. } => {}
        }
        Ok(())
    }

    fn report_tick(&mut self, world: &World) -> Outcome {
        if let Some(recorder) = &mut self.recorder {
            recorder.add_tick(world);
        }
        match &self.report {
            Report::Account(account) => {
                Ok(world.events().iter().try_for_each(|event| account.print_event(world, event, &mut self.console))?)
            }
            Report::Csv { csv, every } if world.tick().is_multiple_of(*every) || world.tick() == self.ticks => {
                csv.print_rows(world, &mut self.console)
            }
            _ => Ok(()),
        }
    }
}

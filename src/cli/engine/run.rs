//! `carom run`.

use std::time::Instant;

use carom::scene::SceneFile;
use carom::{Clock, Format, Workers};

use super::account::Account;
use super::csv::Csv;
use super::library::World;
use super::library::scene::Scene;
use super::rollback::Rollback;
use super::sketch::Recorder;
use super::totals::Totals;
use crate::arguments::Run;
use crate::console::Console;
use crate::drawing::SvgFile;
use crate::failure::{Failure, Outcome, in_file, tell};
use crate::input;
use crate::output::OutputFile;

/// What goes to standard output.
enum Report {
    Account(Account),
    Csv { csv: Csv, every: u64 },
    Summary,
}

struct Session {
    /// The world's tick at the start and at the end.
    span: [u64; 2],
    report: Report,
    console: Console,
    totals: Totals,
    recorder: Option<Recorder>,
}

pub fn run(arguments: &Run, file: Option<SceneFile>) -> Outcome {
    let (mut scene, title) = super::load(file)?;
    let threads = arguments.threads.map_or(1, |threads| threads.get() as usize).min(Workers::MAX_THREADS);
    scene.world.set_workers(Workers::new(threads)?);
    if let Some(path) = &arguments.resume {
        scene.resume(&input::read(path)?).map_err(in_file(path))?.warning().inspect(|warning| tell("warning", warning));
    }
    let totals = Totals::new(crate::LAUNCH.elapsed());
    if !scene.characters.is_empty() && (arguments.resume.is_some() || arguments.save.is_some()) {
        tell("warning", "a snapshot does not hold the state of characters, so a run that resumes from it may differ");
    }
    if arguments.record.is_some() && arguments.record == arguments.save {
        return Err(Failure::Input("--record and --save name the same file".into()));
    }
    let record =
        arguments.record.as_deref().map(|path| OutputFile::open("--record", path, "rec", Some(Format::Recording)));
    let save = arguments.save.as_deref().map(|path| OutputFile::open("--save", path, "snap", Some(Format::Snapshot)));
    let (record, save) = (record.transpose()?, save.transpose()?);
    let svg = arguments.svg.as_deref().map(SvgFile::create).transpose()?;
    let ticks = arguments.ticks.unwrap_or(super::default_ticks(&scene.world));
    let mut console = Console::new(svg.is_some() || record.is_some() || save.is_some());
    let report = if arguments.csv {
        Report::Csv { csv: Csv::begin(&scene, &mut console)?, every: arguments.every.map_or(1, u64::from) }
    } else if arguments.summary {
        scene.world.set_clock(Clock::System)?;
        Report::Summary
    } else {
        let account = Account::new(&scene);
        account.print_opening(&title, &scene.world, ticks, &mut console)?;
        Report::Account(account)
    };
    let recorder = svg.is_some().then(|| Recorder::new(&scene));
    scene.forget_names();
    let span = [scene.world.tick(), scene.world.tick().saturating_add(ticks)];
    let mut session = Session { span, report, console, totals, recorder };
    if record.is_some() {
        scene.world.start_recording();
    }

    // A run that fails part of the way still shows what led up to that.
    let outcome = session.simulate(&mut scene);
    let kept = keep(&mut scene.world, record, save.filter(|_| outcome.is_ok()));
    let outcome = outcome.and(kept).and_then(|()| session.conclude(&mut scene, arguments.snapshot));
    let shown = session.console.settle();
    session.totals.warn();
    if let Some((svg, recorder)) = svg.zip(session.recorder) {
        svg.write(&recorder.finish(&scene.world, title))?;
    }
    outcome.and(shown.map_err(Into::into))
}

/// Writes the recording and the snapshot.
fn keep(world: &mut World, record: Option<OutputFile>, save: Option<OutputFile>) -> Outcome {
    if let Some(file) = record {
        if !world.is_recording() {
            tell("warning", "the recording stopped at its size limit, before the end of the run");
        }
        file.write_bytes(&world.recording()?)?;
        world.stop_recording();
    }
    save.map_or(Ok(()), |file| file.write_bytes(&world.save_portable()))
}

impl Session {
    fn simulate(&mut self, scene: &mut Scene) -> Outcome {
        let [first, last] = self.span;
        while scene.world.tick() < last {
            let start = Instant::now();
            scene.step()?;
            let (end, world) = (Instant::now(), &scene.world);
            self.totals.add(world, end - start);
            self.report_tick(world)?;
            self.console.show_progress(world.tick() - first, last - first, end)?;
        }
        Ok(())
    }

    fn conclude(&mut self, scene: &mut Scene, measures_rollback: bool) -> Outcome {
        let rollback = measures_rollback.then(|| Rollback::measure(scene)).transpose()?;
        let world = &scene.world;
        match &self.report {
            Report::Account(account) => account.print_final_states(world, &mut self.console)?,
            Report::Summary => self.totals.print_summary(world, rollback, &mut self.console)?,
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
            Report::Csv { csv, every } if world.tick().is_multiple_of(*every) || world.tick() == self.span[1] => {
                csv.print_rows(world, &mut self.console)
            }
            _ => Ok(()),
        }
    }
}

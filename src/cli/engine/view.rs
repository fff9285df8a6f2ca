//! `carom view`.

use std::io::Write;
use std::path::{Path, PathBuf};
use std::time::Instant;

use carom::Format;
use carom::scene::SceneFile;

use super::filming::Filming;
use super::library::scene::BakeOptions;
use super::library::{Handedness, Level, World, WorldDef};
use super::replay;
use super::totals::Totals;
use crate::arguments::View;
use crate::console::Console;
use crate::failure::{Failure, Outcome, in_file, tell};
use crate::input::{format_of, is_mesh};
use crate::output::OutputFile;
use crate::text::printable;
use crate::viewer::Film;

/// A page keeps its times in 32-bit floats, which count exactly this far. It is three days at 64 Hz.
const MOST_TICKS: u64 = 1 << 24;

pub fn view(arguments: &View, scene: Option<SceneFile>) -> Outcome {
    let input = arguments.input.as_deref();
    if let Some(ticks) = arguments.ticks.filter(|&ticks| ticks > MOST_TICKS) {
        return Err(Failure::Input(format!("--ticks is {ticks}; a page holds at most {MOST_TICKS}")));
    }
    let format = input.and_then(format_of);
    if arguments.scene.is_some() && format != Some(Format::Recording) {
        return Err(Failure::Input(
            "--scene gives names to the bodies of a recording, and the input is not one".into(),
        ));
    }
    let beside = input.map_or_else(|| PathBuf::from("courtyard.html"), |input| input.with_extension("html"));
    let path = arguments.output.as_ref().unwrap_or(&beside);
    let output = OutputFile::open("--output", path, "html", None)?;
    let mut console = Console::new(true);
    // A run that fails part of the way still shows what led up to that.
    let (mut film, outcome) = match input {
        Some(input) if format == Some(Format::Recording) => of_recording(input, arguments, &mut console)?,
        Some(input) if format.is_some() || is_mesh(input) => (of_level(input)?, Ok(())),
        _ => of_scene(scene, arguments.ticks, &mut console)?,
    };
    console.settle()?;
    if let Err(Failure::Run(cause) | Failure::Input(cause)) = &outcome {
        film.notes.push(format!("It ends early: {cause}"));
    }
    output.write(|out| film.write(out))?;
    writeln!(console, "{}: {}", printable(&path.to_string_lossy()), film.caption)?;
    film.notes.iter().try_for_each(|note| writeln!(console, "{note}"))?;
    console.settle()?;
    outcome
}

fn of_level(path: &Path) -> Outcome<Film> {
    let level = Level::bake(path, &BakeOptions::default())?;
    let mut world = World::new(&WorldDef::default())?;
    level.warnings().iter().filter(|_| !is_mesh(path)).for_each(|warning| tell("warning", warning));
    level.add_to(&mut world)?;
    let filming = Filming::begin(&world, Default::default());
    Ok(filming.finish(super::title_of(path), level.handedness() == Handedness::Left))
}

fn of_scene(file: Option<SceneFile>, ticks: Option<u64>, console: &mut Console) -> Outcome<(Film, Outcome)> {
    let (mut scene, title) = super::load(file)?;
    let ticks = ticks.unwrap_or(super::default_ticks(&scene.world));
    let (mut filming, mut totals) = (Filming::begin(&scene.world, super::names_of(&scene)), Totals::default());
    let outcome = (1..=ticks).try_for_each(|tick| {
        scene.step()?;
        filming.add_tick(&scene.world);
        totals.add(&scene.world, Default::default());
        Ok(console.show_progress(tick, ticks, Instant::now())?)
    });
    console.settle()?;
    totals.warn();
    Ok((filming.finish(title, scene.handedness() == Handedness::Left), outcome))
}

/// Steps that a rollback undid are played, but not shown.
fn of_recording(path: &Path, arguments: &View, console: &mut Console) -> Outcome<(Film, Outcome)> {
    let (names, handedness) = super::names_in(arguments.scene.as_deref())?;
    let (mut player, mut world) = replay::open(path)?;
    let (total, ticks) = (player.step_count() as u64, arguments.ticks.unwrap_or(MOST_TICKS));
    let (mut filming, mut mismatch, mut undone) = (None, None, 0);
    let mut play = || {
        for step in 1.. {
            let has_step = player.prepare(&mut world).map_err(in_file(path))?;
            let mut shown = (!player.is_next_undone())
                .then(|| filming.get_or_insert_with(|| Filming::begin(&world, names.clone())));
            if shown.as_mut().is_some_and(|filming| !filming.catch_up(&world, ticks)) || !has_step {
                break;
            }
            let played = player.step(&mut world).map_err(in_file(path))?;
            mismatch = mismatch.take().or(played.and_then(replay::mismatch));
            undone += u64::from(shown.is_none());
            shown.into_iter().for_each(|filming| filming.add_tick(&world));
            console.show_progress(step, total, Instant::now())?;
        }
        Ok(())
    };
    let outcome = play();
    let filming = filming.unwrap_or_else(|| Filming::begin(&world, names));
    let mut film = filming.finish(super::title_of(path), handedness == Handedness::Left);
    film.notes.extend((undone > 0).then(|| format!("Steps that rollbacks undid ({undone}) are left out.")));
    film.notes.extend(mismatch.map(|mismatch| format!("This is not what was recorded, as {mismatch}.")));
    Ok((film, outcome))
}

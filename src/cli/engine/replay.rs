//! `carom replay` and `carom diff`.

use std::io::{self, Write};
use std::path::Path;
use std::time::Instant;

use carom::Origin;

use super::library::{self, Played, Player, World, WorldDef};
use crate::arguments::{Diff, Replay};
use crate::console::Console;
use crate::failure::{Failure, Outcome, in_file, tell};
use crate::input;
use crate::text::counted;

/// A recording, and the empty world to play it in.
pub fn open(path: &Path) -> Outcome<(Player, World)> {
    let player = Player::new(&input::read(path)?).map_err(in_file(path))?;
    player.origin().warning().inspect(|warning| tell("warning", warning));
    if player.is_cut_short() {
        tell("warning", "the recording stopped at its size limit, while its world went on");
    }
    let mut world = World::new(&WorldDef::default())?;
    world.set_simd(crate::arguments::simd()?)?;
    Ok((player, world))
}

/// Says how a step parted from the recording, if it did.
pub fn mismatch(Played { tick, recorded_hash, hash, .. }: Played) -> Option<String> {
    (hash != recorded_hash).then(|| {
        format!("the replay differs at tick {tick}: its hash is {hash:016x}, and the recorded one {recorded_hash:016x}")
    })
}

pub fn replay(arguments: &Replay) -> Outcome {
    let (path, mut console) = (&arguments.recording, Console::new(true));
    let (mut player, mut world) = open(path)?;
    let (total, mut steps, mut undone) = (player.step_count() as u64, 0, 0);
    let mut play = || {
        while let Some(played) = player.step(&mut world).map_err(in_file(path))? {
            mismatch(played).map_or(Ok(()), |message| Err(Failure::Run(message)))?;
            (steps, undone) = (steps + 1, undone + u64::from(played.is_undone));
            console.show_progress(steps, total, Instant::now())?;
        }
        Outcome::Ok(())
    };
    let outcome = play();
    console.settle()?;
    outcome?;
    let (title, steps, scalar) = (super::title_of(path), counted(steps, "step", "steps"), player.origin().number_type);
    let undone = if undone > 0 { format!(", of which rollbacks undid {undone}") } else { String::new() };
    writeln!(console, "{title}: {steps} in {scalar}{undone}, up to tick {}; every hash matches", world.tick())?;
    writeln!(console, "State hash: {:016x}", world.state_hash())?;
    Ok(console.settle()?)
}

pub fn diff(arguments: &Diff) -> Outcome {
    let read = |path: &Path| {
        let bytes = input::read(path)?;
        let origin = Origin::of(&bytes).map_err(in_file(path))?;
        let formats = [carom::Format::Recording, carom::Format::Snapshot];
        input::check_kind(path, &origin, &formats, super::NUMBER_TYPE, super::DIMENSIONS)?;
        origin.warning().inspect(|warning| tell("warning", format_args!("{}: {warning}", path.display())));
        Outcome::Ok(bytes)
    };
    let (first, second) = (read(&arguments.first)?, read(&arguments.second)?);
    let names = super::names_in(arguments.scene.as_deref())?.0;
    let Some(found) = library::diff(&first, &second)? else {
        return Ok(writeln!(io::stdout(), "They agree at every tick that both have.")?);
    };
    let name = found.body.and_then(|key| names.get(&key)).map(|name| format!(" ({name})")).unwrap_or_default();
    let body = found.body.map(|key| format!(", body {key}{name}")).unwrap_or_default();
    let [field, in_first, in_second] =
        [&found.field, &found.values[0], &found.values[1]].map(|text| crate::text::printable(text));
    let [first, second] = [&arguments.first, &arguments.second].map(|path| path.display());
    // Whether or not anyone reads this, the status must say that they differ.
    let _ = writeln!(
        io::stdout(),
        "They first differ at tick {}{body}, in {field}:\n  {first}: {in_first}\n  {second}: {in_second}",
        found.tick
    );
    Err(Failure::Differ)
}

//! Finds where two recordings or snapshots part.

use std::fmt;

use super::portable::read_with;
use super::state::WorldDef;
use super::state::shape_ref::KnownShapes;
use super::world::{Cast, Image, SavedBody, World};
use super::{Played, Player};
use crate::wire::{Wire, Word, Writer};
use crate::{Error, ErrorKind, Format, Origin, Result};

/// The first thing in which two worlds differ.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Difference {
    /// The number of ticks that had been stepped.
    pub tick: u64,
    /// The key of the body that it is in, if it is in one.
    pub body: Option<u64>,
    /// The path of the value, such as `velocity.y` or `surface.friction`.
    pub field: String,
    /// That value in the first world and in the second.
    pub values: [String; 2],
}

impl fmt::Display for Difference {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { tick, body, field, values: [first, second] } = self;
        let body = body.map_or(String::new(), |key| format!(", body {key}"));
        write!(f, "tick {tick}{body}: {field} is {first} in the first and {second} in the second")
    }
}

/// Compares two portable snapshots, or replays two recordings side by side, or compares a snapshot with a recording at
/// its tick. Ticks that a rollback undid are left out, as are user data and the events that bodies ask for.
///
/// Where a recording does not replay to its own hash, the machine that made it got other bits. The field is then
/// `recorded hash`, and no body can be named.
pub fn diff(first: &[u8], second: &[u8]) -> Result<Option<Difference>> {
    let mut known = KnownShapes { makes_stand_ins: true, ..KnownShapes::default() };
    let mut snapshot = |bytes: &[u8]| read_with::<Image>(Format::Snapshot, bytes, &mut known).map(|read| read.0);
    match [first, second].map(|bytes| Origin::of(bytes).map(|origin| origin.format == Format::Recording)) {
        [Err(error), _] | [_, Err(error)] => Err(error),
        [Ok(false), Ok(false)] => Ok(between_images([&snapshot(first)?, &snapshot(second)?])),
        [Ok(true), Ok(true)] => between_recordings([Run::of(first)?, Run::of(second)?]),
        [Ok(is_first), Ok(_)] => {
            let (recording, saved) = if is_first { (first, snapshot(second)?) } else { (second, snapshot(first)?) };
            let mut run = Run::of(recording)?;
            while run.world.tick() != saved.tick {
                if !run.advance()? {
                    return Err(no_common_tick());
                }
            }
            let played = snapshot(&run.world.save_portable())?;
            Ok(between_images(if is_first { [&played, &saved] } else { [&saved, &played] }))
        }
    }
}

fn no_common_tick() -> Error {
    Error::new(ErrorKind::Mismatch, "", "the two have no tick in common")
}

/// A recording that is being played.
struct Run {
    player: Player,
    world: World,
    last: Option<Played>,
}

impl Run {
    fn of(bytes: &[u8]) -> Result<Self> {
        let mut run = Self { player: Player::new(bytes)?, world: World::new(&WorldDef::default())?, last: None };
        run.player.enter(&mut run.world)?;
        Ok(run)
    }

    /// Goes on to the next step that stands.
    fn advance(&mut self) -> Result<bool> {
        loop {
            self.last = self.player.step(&mut self.world)?;
            if self.last.is_none_or(|played| !played.is_undone) {
                return Ok(self.last.is_some());
            }
        }
    }
}

fn between_recordings(mut runs: [Run; 2]) -> Result<Option<Difference>> {
    let mut have_met = false;
    loop {
        let ticks = [0, 1].map(|side| runs[side].world.tick());
        // How a recording starts is no difference, if its first calls make up for it.
        let steps = runs[0].last.zip(runs[1].last).filter(|_| ticks[0] == ticks[1]);
        if let Some((first, second)) = steps {
            have_met = true;
            let (tick, worlds) = (ticks[0], [&runs[0].world, &runs[1].world]);
            let found =
                between_levels(tick, worlds).or_else(|| between_images([&worlds[0].image(), &worlds[1].image()]));
            let recorded =
                || named(tick, None, "recorded hash", [&Word(first.recorded_hash), &Word(second.recorded_hash)]);
            if let Some(difference) = found.or_else(recorded) {
                return Ok(Some(difference));
            }
        }
        let behind = usize::from(ticks[1] < ticks[0]);
        if !runs[behind].advance()? {
            return if have_met { Ok(None) } else { Err(no_common_tick()) };
        }
    }
}

fn between_levels(tick: u64, worlds: [&World; 2]) -> Option<Difference> {
    let levels = (worlds[0].level_hash() != worlds[1].level_hash()).then(|| worlds.map(World::marked_bodies))?;
    between_bodies(tick, [&levels[0], &levels[1]])
}

fn between_images([a, b]: [&Image; 2]) -> Option<Difference> {
    let tick = a.tick;
    named(tick, None, "tick", [&a.tick, &b.tick])
        .or_else(|| named(tick, None, "level hash", [&a.level, &b.level]))
        .or_else(|| named(tick, None, "settings", [&a.settings, &b.settings]))
        .or_else(|| named(tick, None, "materials", [&a.materials, &b.materials]))
        .or_else(|| keyed(tick, "removed", [&a.removed, &b.removed], |&key| key))
        .or_else(|| between_casts(tick, [&a.cast, &b.cast]))
}

fn between_casts(tick: u64, [a, b]: [&Cast; 2]) -> Option<Difference> {
    let joints = [a, b].map(|cast| cast.joints.iter().map(|joint| joint.without_user_data()).collect::<Vec<_>>());
    let riders = [a, b].map(|cast| {
        let mut riders = cast.riders.clone();
        riders.sort_by_key(|rider| rider.key);
        riders
    });
    between_bodies(tick, [&a.bodies, &b.bodies])
        .or_else(|| keyed(tick, "fuse", [&a.fuses, &b.fuses], |fuse| fuse.key))
        .or_else(|| keyed(tick, "stuck", [&riders[0], &riders[1]], |rider| rider.key))
        .or_else(|| keyed(tick, "ignored", [&a.exceptions, &b.exceptions], |pair| pair[0]))
        .or_else(|| keyed(tick, "joint", [&joints[0], &joints[1]], |joint| joint.body))
        .or_else(|| keyed(tick, "contact", [&a.contacts.awake, &b.contacts.awake], |pair| pair.keys[0]))
        .or_else(|| keyed(tick, "contact", [&a.contacts.asleep, &b.contacts.asleep], |pair| pair.keys[0]))
}

/// A cause is named before its effects: what is there, then what it is made of, and then how it moves.
fn between_bodies(tick: u64, lists: [&[SavedBody]; 2]) -> Option<Difference> {
    let keys = lists.map(|bodies| bodies.iter().map(|body| body.key).collect::<Vec<_>>());
    let pairs = || lists[0].iter().zip(lists[1]);
    let definitions = |(a, b): (&SavedBody, &SavedBody)| {
        let found = named(tick, Some(a.key), "mass", [&a.mass, &b.mass]);
        let found = found.or_else(|| named(tick, Some(a.key), "", [&a.physical_def(), &b.physical_def()]))?;
        // A snapshot may have only the hashes of the two.
        let is_shape = found.field.starts_with("shape");
        let values = ["one".to_owned(), "another".to_owned()];
        Some(if is_shape { Difference { field: "shape".to_owned(), values, ..found } } else { found })
    };
    let rest = |body: &SavedBody| SavedBody { def: body.physical_def(), is_said_to_sleep: false, ..body.clone() };
    keyed(tick, "the body", [&keys[0], &keys[1]], |&key| key)
        .or_else(|| pairs().find_map(definitions))
        .or_else(|| pairs().find_map(|(a, b)| named(tick, Some(a.key), "", [&a.now, &b.now])))
        .or_else(|| pairs().find_map(|(a, b)| named(tick, Some(a.key), "", [&rest(a), &rest(b)])))
}

/// The first difference in two lists, whose items each belong to a body.
fn keyed<T: Wire>(tick: u64, name: &str, [a, b]: [&[T]; 2], body: fn(&T) -> u64) -> Option<Difference> {
    (0..a.len().max(b.len())).find_map(|place| match [a, b].map(|list| list.get(place).map(body)) {
        [first, second] if first == second => named(tick, first, name, [&a[place], &b[place]]),
        [first, second] => {
            let key = first.into_iter().chain(second).min();
            let values = [first, second].map(|own| if own == key { "there" } else { "missing" }.to_owned());
            Some(Difference { tick, body: key, field: name.to_owned(), values })
        }
    })
}

/// The first field in which two values differ.
fn named<T: Wire>(tick: u64, body: Option<u64>, name: &str, values: [&T; 2]) -> Option<Difference> {
    if Writer::bytes_of(values[0]) == Writer::bytes_of(values[1]) {
        return None;
    }
    Some(first_unlike(tick, body, name, values.map(Writer::list)))
}

fn first_unlike(tick: u64, body: Option<u64>, name: &str, [a, b]: [Vec<(String, String)>; 2]) -> Difference {
    let ((path, first), (_, second)) = a.into_iter().zip(b).find(|(a, b)| a != b).unwrap_or_default();
    let field = [name, &path].into_iter().filter(|part| !part.is_empty()).collect::<Vec<_>>().join(".");
    Difference { tick, body, field, values: [first, second] }
}

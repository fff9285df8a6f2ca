//! Plays a recording back, and compares each step with its hash.

use std::collections::BTreeMap;
use std::collections::btree_map::Entry::Vacant;

use super::math::INSTANCE;
use super::state::WorldDef;
use super::world::{Entry, Snapshot, World};
use crate::wire::{Reader, Shared, malformed, require};
use crate::{Error, ErrorKind, Format, Origin, Result, float_mode};

/// One step of a recording.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Played {
    /// The world's tick after it.
    pub tick: u64,
    /// The state hash that the recorded world had then.
    pub recorded_hash: u64,
    /// The one that this replay got.
    pub hash: u64,
    /// Whether a later rollback stepped this tick again. Leave these out to see only what finally happened.
    pub is_undone: bool,
}

/// How a whole replay went.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Replayed {
    /// The steps that were played, up to and with any that differed.
    pub steps: u64,
    /// How many of those a rollback undid.
    pub undone_steps: u64,
    /// The last of them.
    pub last: Option<Played>,
}

impl Replayed {
    /// Whether every step gave its recorded hash.
    pub fn matches(&self) -> bool {
        self.last.is_none_or(|last| last.hash == last.recorded_hash)
    }
}

/// Plays a recording back into a world.
pub struct Player {
    content: Vec<u8>,
    origin: Origin,
    is_cut_short: bool,
    plan: Plan,
    /// How far it has come, in bytes, entries and steps.
    offset: usize,
    entry: u64,
    step: usize,
    shared: Shared,
    /// The snapshots that rewinds are still to use, by entry.
    kept: BTreeMap<u64, Snapshot>,
    kept_bytes: usize,
    /// The tick that it left the world at.
    tick: Option<u64>,
}

/// What a first reading finds.
#[derive(Default)]
struct Plan {
    /// For each entry that a rewind goes back to, the last that does.
    last_rewinds: BTreeMap<u64, u64>,
    is_undone: Vec<bool>,
}

impl Plan {
    fn of(from: &mut Reader<'_>) -> Result<Self> {
        let (mut plan, mut tick) = (Self::default(), None);
        // The tick before each entry, and the ticks and numbers of the steps that stand.
        let (mut ticks, mut standing) = (Vec::new(), Vec::<(u64, usize)>::new());
        while !from.rest().is_empty() {
            ticks.push(tick);
            tick = match from.get()? {
                Entry::Level(_) => None,
                Entry::Image(image) => image.check().map(|()| Some(image.tick))?,
                _ if tick.is_none() => return Err(malformed("a recording starts with no world")),
                Entry::Call(_) => tick,
                Entry::Rewind(entry) => {
                    plan.last_rewinds.insert(entry, ticks.len() as u64 - 1);
                    let then = usize::try_from(entry).ok().and_then(|entry| *ticks.get(entry)?);
                    Some(then.ok_or_else(|| malformed("a rewind leads nowhere"))?)
                }
                Entry::Step(_) => tick.map(|tick| {
                    while let Some((_, step)) = standing.pop_if(|last| last.0 > tick) {
                        plan.is_undone[step] = true;
                    }
                    standing.push((tick + 1, plan.is_undone.len()));
                    plan.is_undone.push(false);
                    tick + 1
                }),
            };
        }
        require(!ticks.is_empty(), "a recording is empty")?;
        Ok(plan)
    }
}

impl Player {
    /// The most snapshots that a recording's rollbacks may need at once.
    const MOST_KEPT: usize = 4096;
    /// The most bytes in those. A few bytes of a recording ask for a whole one.
    const MOST_KEPT_BYTES: usize = 1 << 30;

    /// Checks a recording, and gets ready to play it.
    pub fn new(bytes: &[u8]) -> Result<Self> {
        let mut from = Format::Recording.open(INSTANCE, bytes)?;
        let is_cut_short = from.get()?;
        let (content, origin) = (from.rest().to_vec(), from.origin);
        let plan = float_mode::standard(|| Plan::of(&mut from))?;
        let (offset, entry, step, shared, kept, kept_bytes, tick) = Default::default();
        Ok(Self { content, origin, is_cut_short, plan, offset, entry, step, shared, kept, kept_bytes, tick })
    }

    /// What wrote it. See [`Origin::warning`].
    pub fn origin(&self) -> &Origin {
        &self.origin
    }

    /// Whether the recording stopped at its size limit, while the world went on.
    pub fn is_cut_short(&self) -> bool {
        self.is_cut_short
    }

    /// The number of steps in it, with those that were undone.
    pub fn step_count(&self) -> usize {
        self.plan.is_undone.len()
    }

    /// Whether the next step is one that a later rollback undoes.
    pub fn is_next_undone(&self) -> bool {
        self.plan.is_undone.get(self.step) == Some(&true)
    }

    /// Makes the recorded calls up to the next step, but not that step. At first this replaces all that is in `world`,
    /// and from then on nothing else may change it. Returns whether there is a next step.
    pub fn prepare(&mut self, world: &mut World) -> Result<bool> {
        self.run(world, &|tag| tag == Entry::STEP).map(|_| self.offset < self.content.len())
    }

    /// Makes `world` what the recorded one was when the recording began.
    pub(super) fn enter(&mut self, world: &mut World) -> Result<()> {
        self.run(world, &|tag| !Entry::WORLD.contains(&tag)).map(drop)
    }

    /// The same, and then takes that step. The world's events are then those of the recorded tick.
    pub fn step(&mut self, world: &mut World) -> Result<Option<Played>> {
        self.run(world, &|_| false)
    }

    /// Plays it all in a world of its own, until a hash differs from the recorded one.
    pub fn verify(mut self) -> Result<Replayed> {
        let (mut world, mut replayed) = (World::new(&WorldDef::default())?, Replayed::default());
        self.start_again();
        while replayed.matches()
            && let Some(played) = self.step(&mut world)?
        {
            replayed.steps += 1;
            replayed.undone_steps += u64::from(played.is_undone);
            replayed.last = Some(played);
        }
        Ok(replayed)
    }

    /// Goes back to the start.
    pub fn start_again(&mut self) {
        (self.offset, self.entry, self.step, self.shared, self.kept, self.kept_bytes, self.tick) = Default::default();
    }

    /// Plays up to the end of a step, or to just before an entry whose tag it is to stop at.
    fn run(&mut self, world: &mut World, stops_at: &dyn Fn(u8) -> bool) -> Result<Option<Played>> {
        if let Some(tick) = self.tick.filter(|&tick| tick != world.tick()) {
            let rule = format_args!("at tick {tick}, as the player left it");
            return Err(Error::invalid("world", format_args!("at tick {}", world.tick()), rule));
        }
        while self.content.get(self.offset).is_some_and(|&tag| !stops_at(tag)) {
            let mut from = Reader::new(&self.content[self.offset..], self.origin);
            std::mem::swap(&mut from.shared, &mut self.shared);
            let entry = float_mode::standard(|| from.get());
            let end = self.content.len() - from.rest().len();
            self.shared = from.shared;
            let played = self.play(&entry?, world).map_err(|error| {
                Error::new(error.kind(), "", format!("the replay stopped at tick {}: {error}", world.tick()))
            })?;
            (self.offset, self.entry, self.tick) = (end, self.entry + 1, Some(world.tick()));
            if played.is_some() {
                return Ok(played);
            }
        }
        Ok(None)
    }

    fn play(&mut self, entry: &Entry, world: &mut World) -> Result<Option<Played>> {
        if self.plan.last_rewinds.contains_key(&self.entry) {
            if self.kept.len() == Self::MOST_KEPT || self.kept_bytes > Self::MOST_KEPT_BYTES {
                let cause = format!("its rollbacks need more than {} snapshots, or 1 GiB, at once", Self::MOST_KEPT);
                return Err(Error::new(ErrorKind::LimitExceeded, "", cause));
            }
            if let Vacant(place) = self.kept.entry(self.entry) {
                self.kept_bytes += place.insert(world.snapshot()).byte_size();
            }
        }
        match entry {
            Entry::Level(bodies) => world.restore(&World::of_level(bodies)?.snapshot()),
            Entry::Image(image) => world.restore_image(image)?,
            Entry::Call(command) => world.obey(command)?,
            Entry::Rewind(entry) => {
                world.restore(self.kept.get(entry).ok_or_else(|| malformed("a rewind leads nowhere"))?);
                if self.plan.last_rewinds.get(entry) == Some(&self.entry) {
                    self.kept_bytes -= self.kept.remove(entry).map_or(0, |snapshot| snapshot.byte_size());
                }
            }
            Entry::Step(recorded) => {
                // A tick that overflowed was finished all the same, and so was recorded.
                let _overflow = world.step();
                let (tick, hash, is_undone) = (world.tick(), world.state_hash(), self.plan.is_undone[self.step]);
                self.step += 1;
                return Ok(Some(Played { tick, recorded_hash: recorded.0, hash, is_undone }));
            }
        }
        Ok(None)
    }
}

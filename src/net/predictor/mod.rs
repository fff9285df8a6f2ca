//! Prediction and reconciliation: a client steps ahead, and goes back when the server says otherwise.

use super::{Tolerances, commands, math, ring, state, world};

mod ledger;
mod news;
mod replay;

pub use ledger::{EventStatus, PredictedEvent};

use crate::{Error, ErrorKind, Format, Result, float_mode};
use ledger::Ledger;
use math::{ZERO, range};
use news::{News, Truth};
use ring::Ring;
use world::{BodyState, Command, Snapshot, World};

/// What a [`Predictor`] is made from. Start from [`PredictorDef::default`].
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct PredictorDef {
    /// How many ticks it can go back, from 1 to 4,096. The default is 64.
    pub window: u32,
    /// How far a body may be from the server's [`BodyState`] with no correction. Keep them above the errors of the
    /// packets. The default is [`Tolerances::LOOSE`].
    pub thresholds: Tolerances,
    /// The same for exact records and snapshots. The default is zero, which brings a client to the server's bits.
    pub exact_thresholds: Tolerances,
    /// An event that a correction moves by no more ticks than this is the same event. From 0 to 64; the default is 3.
    pub event_slack: u32,
}

impl Default for PredictorDef {
    fn default() -> Self {
        Self { window: 64, thresholds: Tolerances::LOOSE, exact_thresholds: Tolerances::ZERO, event_slack: 3 }
    }
}

/// What became of something from the server.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Receipt {
    /// [`Predictor::reconcile`] will use it, once the world has reached its tick.
    Accepted,
    /// It is from before the window, and was dropped.
    TooOld,
    /// It is from more than a window ahead, and was dropped. Only a snapshot can bring a client that far on.
    TooEarly,
}

/// A body that a reconciliation moved, at the present tick. Give the two to a [`Smoother`](super::Smoother).
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Correction {
    /// As it was predicted.
    pub before: BodyState,
    /// As it is now.
    pub after: BodyState,
}

/// What one reconciliation did.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Reconciliation {
    /// The tick that it went back to, unless all that had come agreed with the prediction.
    pub rewound_to: Option<u64>,
    /// The ticks that were stepped again.
    pub replayed_ticks: u32,
    /// Whether it jumped forward to a snapshot of a tick that the world had not reached.
    pub jumped: bool,
    /// Calls that were refused this time, such as those on a removed body, and messages that had left the window.
    pub refused_calls: u32,
    /// States that were left out, since the world had no kinematic or dynamic body with their keys.
    pub unknown_bodies: u32,
}

/// One tick of the window.
struct Frame {
    /// The world as the tick began, with the server's corrections and before any call.
    snapshot: Snapshot,
    truths: Vec<Truth>,
    commands: Vec<Command>,
    /// Whether the commands are the server's.
    is_settled: bool,
}

/// Steps a client's world ahead of the server, and keeps what it needs to go back.
///
/// The game edits the world as usual, and steps it through [`Predictor::step`]. Every call is kept, and made again
/// after a correction.
pub struct Predictor {
    def: PredictorDef,
    frames: Ring<Frame>,
    tick: u64,
    inbox: Vec<(u64, News)>,
    /// The server's commands are known for each tick before this one, back to a state that the server gave.
    settled_until: u64,
    ledger: Ledger,
    corrections: Vec<Correction>,
}

impl Predictor {
    /// The most that may wait for [`Predictor::reconcile`].
    const MOST_WAITING: usize = 16_384;

    /// Starts from the world as it is, and makes it capture its commands for this predictor.
    pub fn new(def: &PredictorDef, world: &mut World) -> Result<Self> {
        if !(1..=4096).contains(&def.window) {
            return Err(Error::invalid("window", def.window, "from 1 to 4096"));
        }
        if def.event_slack > 64 {
            return Err(Error::invalid("event_slack", def.event_slack, "from 0 to 64"));
        }
        def.thresholds.check(ZERO, range::MAX_SPIN).map_err(|error| error.within("thresholds"))?;
        def.exact_thresholds.check(ZERO, range::MAX_SPIN).map_err(|error| error.within("exact_thresholds"))?;
        let (frames, ledger) = (Ring::new("window", def.window as usize + 1)?, Ledger::new(def.event_slack.into()));
        let (tick, inbox, settled_until, corrections) = Default::default();
        let mut predictor = Self { def: *def, frames, tick, inbox, settled_until, ledger, corrections };
        predictor.restart(world);
        Ok(predictor)
    }

    /// Forgets the past, and starts again from the world as it is. Call it after stepping or restoring the world by
    /// hand.
    pub fn restart(&mut self, world: &mut World) {
        self.ledger.begin();
        self.start_at(world);
    }

    fn start_at(&mut self, world: &mut World) {
        world.journal.captured = Some(Vec::new());
        self.frames.clear();
        self.ledger.forget_before(u64::MAX);
        self.settled_until = world.tick();
        self.open_frame(world);
    }

    fn open_frame(&mut self, world: &World) {
        self.tick = world.tick();
        self.frames.push(self.tick, |spare| {
            let (snapshot, mut truths, mut commands) =
                spare.map_or((None, Vec::new(), Vec::new()), |old| (Some(old.snapshot), old.truths, old.commands));
            truths.clear();
            commands.clear();
            Frame { snapshot: world.snapshot_in(snapshot), truths, commands, is_settled: false }
        });
    }

    /// Moves the calls that the game has made into the present frame.
    fn collect(&mut self, world: &mut World) -> Result<()> {
        let frame = self.frames.get_mut(world.tick()).filter(|_| world.tick() == self.tick);
        let Some((frame, captured)) = frame.zip(world.journal.captured.as_mut()) else {
            let cause = format!("is not as the predictor left it, at tick {}: restart the predictor", self.tick);
            return Err(Error::new(ErrorKind::InvalidArgument, "world", cause));
        };
        frame.commands.append(captured);
        Ok(())
    }

    /// Steps the world one tick, as [`World::step`] does. Read [`Predictor::events`] instead of the world's.
    pub fn step(&mut self, world: &mut World) -> Result<()> {
        self.collect(world)?;
        let outcome = world.step();
        self.open_frame(world);
        self.ledger.begin();
        self.ledger.hear(world.events(), self.tick);
        self.ledger.forget_before(self.oldest());
        outcome
    }

    fn oldest(&self) -> u64 {
        self.frames.span().map_or(self.tick, |(oldest, _)| oldest)
    }

    /// The calls that came before the step from this tick, as [`World::take_commands`] gives them.
    pub fn commands(&self, tick: u64) -> Result<Vec<u8>> {
        let frame = self.frames.get(tick).filter(|_| tick < self.tick).ok_or_else(|| self.frames.lacks(tick))?;
        Ok(commands::bytes_of(tick, &frame.commands))
    }

    /// Takes a portable snapshot, body records, or a tick's commands from the server. Commands take the place of all
    /// that the client did in that tick. It does no harm for any to come late, twice or out of order.
    pub fn receive(&mut self, world: &World, bytes: &[u8]) -> Result<Receipt> {
        let (tick, news) = match Format::of(bytes) {
            Some(Format::Records) => news::records(world, bytes)?,
            Some(Format::Commands) => news::commands(world, bytes)?,
            _ => news::snapshot(world, bytes)?,
        };
        self.accept(tick, news)
    }

    /// The same for the states of some bodies at a tick, such as those of a [`Packet`](super::Packet).
    pub fn receive_states(&mut self, tick: u64, states: &[BodyState]) -> Result<Receipt> {
        self.accept(tick, float_mode::standard(|| news::states(states))?)
    }

    fn accept(&mut self, tick: u64, news: News) -> Result<Receipt> {
        if tick < self.oldest() {
            return Ok(Receipt::TooOld);
        }
        if tick > self.tick + u64::from(self.def.window) && !matches!(news, News::Truth(Truth::Snapshot(_))) {
            return Ok(Receipt::TooEarly);
        }
        if self.inbox.len() == Self::MOST_WAITING {
            let cause = format!("{} messages are waiting: reconcile more often", Self::MOST_WAITING);
            return Err(Error::new(ErrorKind::LimitExceeded, "", cause));
        }
        self.inbox.push((tick, news));
        Ok(Receipt::Accepted)
    }

    /// What the last step or reconciliation has to say of events. Each event is reported as new once, and later as
    /// confirmed or cancelled.
    pub fn events(&self) -> &[PredictedEvent] {
        self.ledger.reports()
    }

    /// The bodies that the last reconciliation moved, in key order.
    pub fn corrections(&self) -> &[Correction] {
        &self.corrections
    }
}

//! Going back to the first tick that the server disagrees with, and stepping to the present again.

use super::news::{News, Truth, are_same};
use super::state::Event;
use super::world::{BodyState, World};
use super::{Correction, Predictor, Reconciliation, Tolerances};
use crate::{Result, float_mode};

/// The most that is kept of what the server has said of one tick. Beyond it the oldest goes, having been used.
const MOST_TRUTHS: usize = 1024;

impl Predictor {
    /// Compares what has come with what was predicted. If any of it is beyond the thresholds, goes back to its tick,
    /// corrects the world, and makes the kept calls and steps again, up to the present.
    ///
    /// Handles of bodies that were made since that tick may change: find those by key.
    pub fn reconcile(&mut self, world: &mut World) -> Result<Reconciliation> {
        self.reconcile_with(world, &mut |_| false)
    }

    /// The same, for a game that works out its own calls again, such as a character's moves. `play` is called before
    /// each replayed step for which the server's commands have not come. If it returns true, the calls that it has made
    /// take the place of the kept ones.
    pub fn reconcile_with(
        &mut self,
        world: &mut World,
        play: &mut dyn FnMut(&mut World) -> bool,
    ) -> Result<Reconciliation> {
        self.collect(world)?;
        self.ledger.begin();
        self.corrections.clear();
        let mut report = Reconciliation::default();
        let states = |world: &World| world.moving_bodies().map(|body| body.state()).collect::<Vec<_>>();
        let mut before = None;
        if let Some(image) = self.take_snapshot_ahead() {
            before = Some(states(world));
            world.restore_image(&image)?;
            self.start_at(world);
            report.jumped = true;
        }
        let heard = float_mode::standard(|| self.file_news(&mut report));
        let mut outcome = Ok(());
        if let Some(from) = report.rewound_to {
            before.get_or_insert_with(|| states(world));
            outcome = self.replay(world, from, play, &mut report);
        }
        if let Some(before) = before {
            self.list_corrections(&before, world);
        }
        self.confirm(&heard);
        outcome.map(|()| report)
    }

    /// The newest snapshot, if it is of a tick that the world has not reached.
    fn take_snapshot_ahead(&mut self) -> Option<Box<super::world::Image>> {
        let ahead = self
            .inbox
            .iter()
            .enumerate()
            .filter(|(_, (tick, news))| *tick > self.tick && matches!(news, News::Truth(Truth::Snapshot(_))));
        let (place, _) = ahead.max_by_key(|(_, (tick, _))| *tick)?;
        if let (_, News::Truth(Truth::Snapshot(image))) = self.inbox.remove(place) { Some(image) } else { None }
    }

    /// Moves what is due from the inbox to its frame, and notes the first tick that it changes. Gives the ticks that
    /// states have come for.
    fn file_news(&mut self, report: &mut Reconciliation) -> Vec<u64> {
        let (now, mut heard) = (self.tick, Vec::new());
        let is_due = |(tick, news): &mut (u64, News)| *tick < now || (*tick == now && matches!(news, News::Truth(_)));
        for (tick, news) in self.inbox.extract_if(.., is_due) {
            let Some(frame) = self.frames.get_mut(tick) else {
                report.refused_calls += u32::from(!report.jumped);
                continue;
            };
            let agrees = match news {
                News::Commands(commands) => {
                    frame.is_settled = true;
                    are_same(&std::mem::replace(&mut frame.commands, commands), &frame.commands)
                }
                News::Truth(truth) => {
                    let stage = frame.snapshot.stage();
                    report.unknown_bodies += truth.count_unknown(stage) as u32;
                    let agrees = truth.agrees(stage, &self.def);
                    frame.truths.retain(|older| !truth.replaces(older));
                    frame.truths.drain(..frame.truths.len().saturating_sub(MOST_TRUTHS));
                    frame.truths.push(truth);
                    heard.push(tick);
                    agrees
                }
            };
            if !agrees {
                report.rewound_to = Some(report.rewound_to.map_or(tick, |earliest| earliest.min(tick)));
            }
        }
        heard
    }

    /// It fails only if a step overflows, and then finishes all the same.
    fn replay(
        &mut self,
        world: &mut World,
        from: u64,
        play: &mut dyn FnMut(&mut World) -> bool,
        report: &mut Reconciliation,
    ) -> Result<()> {
        let (mut events, mut moved, mut outcome) = (Vec::<Event>::new(), Vec::new(), Ok(()));
        for tick in from..=self.tick {
            let Some(frame) = self.frames.get_mut(tick) else { break };
            if tick == from {
                world.restore(&frame.snapshot);
            }
            for truth in &frame.truths {
                let enforced = float_mode::standard(|| truth.enforce(world, &self.def, &mut moved));
                report.refused_calls += u32::from(enforced.is_err());
            }
            world.save(&mut frame.snapshot);
            world.journal.captured = Some(Vec::new());
            if tick < self.tick && !frame.is_settled && play(world) {
                frame.commands = world.journal.captured.take().unwrap_or_default();
            } else {
                world.journal.captured = None;
                report.refused_calls +=
                    frame.commands.iter().filter(|command| world.obey(command).is_err()).count() as u32;
            }
            if tick < self.tick {
                outcome = outcome.and(world.step());
                events.extend_from_slice(world.events());
                report.replayed_ticks += 1;
            }
        }
        world.journal.captured = Some(Vec::new());
        moved.sort_by_key(|body| body.key);
        float_mode::standard(|| self.ledger.doubt(from, &moved));
        self.ledger.hear(&events, self.tick);
        outcome
    }

    fn list_corrections(&mut self, before: &[BodyState], world: &World) {
        let correction = |before: &BodyState| {
            let after = world.body(world.find_body(before.key)?).ok()?.state();
            (!Tolerances::ZERO.allow(before, &after)).then_some(Correction { before: *before, after })
        };
        self.corrections.extend(before.iter().filter_map(correction));
    }

    /// Confirms the events that the server has now spoken past.
    fn confirm(&mut self, heard: &[u64]) {
        for &tick in heard {
            for truth in self.frames.get(tick).iter().flat_map(|frame| &frame.truths) {
                self.ledger.confirm(tick, &|event| truth.names(event.key));
                if matches!(truth, Truth::Snapshot(_)) {
                    self.settled_until = self.settled_until.max(tick);
                }
            }
        }
        self.settled_until = self.settled_until.max(self.oldest());
        while self.frames.get(self.settled_until).is_some_and(|frame| frame.is_settled) {
            self.settled_until += 1;
        }
        self.ledger.confirm(self.settled_until, &|_| true);
    }
}

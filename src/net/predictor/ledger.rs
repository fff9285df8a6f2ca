//! Follows each event through rollbacks, so that a bounce is heard once.

use std::collections::BTreeMap;

use super::math::{Vector, ZERO, to_raw};
use super::state::{Event, EventKind};

/// What is known of a predicted event.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum EventStatus {
    /// It has been simulated for the first time. Play its sound.
    New,
    /// It will not be cancelled: the server has given its body's state at a later tick, or its commands up to there, or
    /// the event has left the window.
    Confirmed,
    /// It did not happen again after a correction. Undo its effects.
    Cancelled,
}

/// An event, and what is now known of it.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct PredictedEvent {
    /// What is known.
    pub status: EventStatus,
    /// As it was last simulated, but with the `id` that it had when it was new.
    pub event: Event,
}

/// The kind and the two keys, and then the tick and identity as it was last simulated.
type Place = ((EventKind, u64, u64), u64, u64);

fn place_of(event: &Event) -> Place {
    ((event.kind, event.key, event.other_key), event.tick, event.id)
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Doubt {
    None,
    /// It came just before its body was corrected, so it may come again, but it need not.
    MayRecur,
    /// It was undone, and is cancelled unless it comes again.
    MustRecur,
}

struct Heard {
    event: Event,
    doubt: Doubt,
    is_confirmed: bool,
    /// Whether it has been put in doubt by a correction that came after it. That is done only once.
    was_overtaken: bool,
}

/// A body that the server's word moved, with its velocity before and after.
pub struct Moved {
    pub key: u64,
    pub velocities: [Vector; 2],
}

impl Moved {
    /// Whether the body may have been taken back to before its event: for an impact, from leaving to approaching.
    fn may_repeat(&self, event: &Event) -> bool {
        let [before, after] = self.velocities.map(|velocity| velocity.dot(event.normal));
        event.kind != EventKind::Impact || (before >= ZERO && after < ZERO)
    }
}

pub struct Ledger {
    slack: u64,
    heard: BTreeMap<Place, Heard>,
    reports: Vec<PredictedEvent>,
    unmatched: Vec<Event>,
}

impl Ledger {
    pub fn new(slack: u64) -> Self {
        Self { slack, heard: BTreeMap::new(), reports: Vec::new(), unmatched: Vec::new() }
    }

    pub fn begin(&mut self) {
        self.reports.clear();
    }

    pub fn reports(&self) -> &[PredictedEvent] {
        &self.reports
    }

    /// Takes in that the ticks from this one have been undone, and that some bodies, in key order, were moved.
    pub fn doubt(&mut self, from: u64, moved: &[Moved]) {
        for Heard { event, doubt, was_overtaken, .. } in self.heard.values_mut() {
            let own = moved[moved.partition_point(|body| body.key < event.key)..].first();
            let may_repeat = || own.is_some_and(|body| body.key == event.key && body.may_repeat(event));
            if event.tick >= from {
                *doubt = Doubt::MustRecur;
            } else if *doubt == Doubt::None && !*was_overtaken && event.tick + self.slack >= from && may_repeat() {
                (*doubt, *was_overtaken) = (Doubt::MayRecur, true);
            }
        }
    }

    /// Takes the events of the ticks up to `now`. Those that recur in their own tick are matched first.
    pub fn hear(&mut self, events: &[Event], now: u64) {
        let mut unmatched = std::mem::take(&mut self.unmatched);
        unmatched.extend(events.iter().filter(|event| !self.recur(place_of(event), event)));
        for event in unmatched.drain(..) {
            let (subject, tick, _) = place_of(&event);
            let near = self
                .heard
                .range((subject, tick.saturating_sub(self.slack), 0)..=(subject, tick + self.slack, u64::MAX));
            let doubted = near.filter(|(_, heard)| heard.doubt != Doubt::None).map(|(place, _)| *place);
            if !doubted.min_by_key(|place| place.1.abs_diff(tick)).is_some_and(|place| self.recur(place, &event)) {
                self.heard.insert(
                    place_of(&event),
                    Heard { event, doubt: Doubt::None, is_confirmed: false, was_overtaken: false },
                );
                self.reports.push(PredictedEvent { status: EventStatus::New, event });
            }
        }
        self.unmatched = unmatched;
        self.close(|heard, slack| heard.doubt == Doubt::MustRecur && heard.event.tick + slack < now);
    }

    /// Takes an event for the one at this place, if there is one.
    fn recur(&mut self, place: Place, event: &Event) -> bool {
        let Some(old) = self.heard.remove(&place) else { return false };
        let heard = Heard { event: Event { id: old.event.id, ..*event }, doubt: Doubt::None, ..old };
        self.heard.insert(place_of(event), heard);
        true
    }

    /// Confirms the chosen events that came before a tick.
    pub fn confirm(&mut self, before: u64, is_chosen: &dyn Fn(&Event) -> bool) {
        let first = self.reports.len();
        for Heard { event, doubt, is_confirmed, .. } in self.heard.values_mut() {
            if !*is_confirmed && *doubt != Doubt::MustRecur && event.tick < before && is_chosen(event) {
                *is_confirmed = true;
                self.reports.push(PredictedEvent { status: EventStatus::Confirmed, event: *event });
            }
        }
        self.order_from(first);
    }

    /// Gives the last word on the events that no rollback can reach or repeat.
    pub fn forget_before(&mut self, tick: u64) {
        self.confirm(tick, &|_| true);
        self.close(|heard, slack| heard.event.tick + slack < tick);
    }

    /// Forgets some events, and cancels those of them that were never confirmed.
    fn close(&mut self, is_over: impl Fn(&Heard, u64) -> bool) {
        let (first, slack) = (self.reports.len(), self.slack);
        let over = self.heard.extract_if(.., |_, heard| is_over(heard, slack)).filter(|(_, heard)| !heard.is_confirmed);
        self.reports
            .extend(over.map(|(_, heard)| PredictedEvent { status: EventStatus::Cancelled, event: heard.event }));
        self.order_from(first);
    }

    fn order_from(&mut self, first: usize) {
        let order = |report: &PredictedEvent| (report.event.tick, to_raw(report.event.time), report.event.id);
        self.reports[first..].sort_unstable_by_key(order);
    }
}

//! Brings each pair's manifolds up to date, and drops the pairs that have parted.

use std::ops::Range;

use super::encounter::Side;
use super::math::{Real, ZERO};
use super::narrow::{Narrow, Rules};
use super::pairing::is_flying_projectile;
use super::state::{
    Bodies, Body, Contacts, Event, EventKind, FETCH_AHEAD, Log, Manifold, Pair, Slot, State, Traits, WorldDef,
};
use super::{Index, Level, PairCache, Stage};
use crate::tasks::{Crew, Padded, Shared};

const PAIRS_IN_A_TASK: usize = 24;

/// Notes something of each pair that has manifolds, while they and its bodies are at hand.
pub trait Lister: Sync {
    type Item: Send;

    /// `first` is the place of the first of the manifolds.
    fn list(&self, bodies: [(Slot, &Body, &Traits); 2], manifolds: &[Manifold], first: u32, list: &mut Vec<Self::Item>);

    /// For when an item's manifold has moved this far up the list.
    fn shift(item: &mut Self::Item, by: u32);
}

#[derive(Default)]
pub struct Upkeep {
    runs: Vec<Padded<Run>>,
    /// Where the pairs that are kept go, if there are several runs.
    spare_pairs: Vec<Pair<PairCache>>,
    /// Bodies that must be swept: those with a point that was kept back for an impact, or near a sleeping projectile.
    pub striking: Vec<Slot>,
}

/// What came of one run of the pairs.
#[derive(Default)]
struct Run {
    narrow: Narrow,
    /// The pairs that it kept, which it has moved to its front.
    kept: Range<usize>,
    manifolds: Vec<Manifold>,
    /// Where its pairs and its manifolds start among all.
    offsets: (usize, usize),
    striking: Vec<Slot>,
    disturbed: Vec<Slot>,
    jams: Vec<Event>,
}

/// What every run reads.
struct Survey<'a> {
    bodies: &'a Bodies,
    settings: &'a WorldDef,
    rules: Rules<'a>,
    slop: Real,
    earlier: &'a [Manifold],
}

impl Upkeep {
    /// The narrow phase. It wakes the islands that awake bodies come near.
    ///
    /// Returns how many of `lists` hold what `lister` made of the pairs, in key order, unless waking has added to those.
    pub fn update_manifolds<L: Lister>(
        &mut self,
        state: &mut Stage,
        index: &Index,
        (lister, lists): (&L, &mut Vec<Padded<Vec<L::Item>>>),
        log: &mut Log,
        crew: Crew<'_>,
    ) -> Option<usize> {
        let State { bodies, contacts, settings, materials, .. } = state;
        let rules = Rules::new(settings, materials, settings.tick_length()).on(Level { index, bodies });
        let survey = Survey { bodies, settings, rules, slop: settings.slop(), earlier: &contacts.manifolds };
        let (cuts, pairs) = (crew.cut(contacts.pairs.len(), PAIRS_IN_A_TASK), Shared::new(&mut contacts.pairs));
        lists.resize_with(lists.len().max(cuts.parts), Padded::default);
        let lists = Shared::new(lists);
        let runs = crew.each(&mut self.runs, cuts.parts, |part, run| {
            let range = cuts.range(part);
            // SAFETY: the parts do not overlap.
            let (pairs, Padded(list)) = unsafe { (pairs.slice(range.clone()), lists.item(part)) };
            run.kept = range.start..range.start + run.update_all(pairs, &survey, lister, list);
        });
        join(runs, contacts, &mut self.spare_pairs, crew, |part, by| {
            // SAFETY: each part comes once.
            unsafe { lists.item(part) }.0.iter_mut().for_each(|item| L::shift(item, by));
        });

        self.striking.clear();
        let has_woken = runs.iter().any(|run| !run.0.disturbed.is_empty());
        for Padded(run) in runs {
            self.striking.append(&mut run.striking);
            log.report.forced_apart += run.jams.len() as u32;
            log.events.append(&mut run.jams);
            run.disturbed.drain(..).for_each(|slot| state.wake(slot));
        }
        state.admit_pairs();
        (!has_woken).then_some(cuts.parts)
    }
}

/// Puts the runs' pairs and manifolds end to end, and tells `shifted` how far each run's manifolds have moved.
fn join(
    runs: &mut [Padded<Run>],
    contacts: &mut Contacts<PairCache>,
    spare: &mut Vec<Pair<PairCache>>,
    crew: Crew<'_>,
    shifted: impl Fn(usize, u32) + Sync,
) {
    if let [Padded(only)] = runs {
        contacts.pairs.truncate(only.kept.end);
        return std::mem::swap(&mut contacts.manifolds, &mut only.manifolds);
    }
    let mut total = (0, 0);
    for Padded(run) in &mut *runs {
        (run.offsets, total) = (total, (total.0 + run.kept.len(), total.1 + run.manifolds.len()));
    }
    let stays = total.0 == contacts.pairs.len();
    if !stays {
        spare.resize_with(total.0, Pair::blank);
    }
    contacts.manifolds.resize(total.1, Manifold::BLANK);
    let (runs, manifolds) = (Shared::new(runs), Shared::new(&mut contacts.manifolds));
    let (old, new) = (Shared::new(&mut contacts.pairs), Shared::new(spare));
    crew.run(runs.len(), &|part, _| {
        // SAFETY: each run comes once, and has its own stretch of each list.
        unsafe {
            let Padded(Run { kept, manifolds: own, offsets: (first_pair, first), .. }) = &*runs.item(part);
            manifolds.slice(*first..first + own.len()).copy_from_slice(own);
            old.slice(kept.clone()).iter_mut().for_each(|pair| pair.first_manifold += *first as u32);
            shifted(part, *first as u32);
            if !stays {
                new.slice(*first_pair..first_pair + kept.len()).copy_from_slice(old.slice(kept.clone()));
            }
        }
    });
    if !stays {
        std::mem::swap(&mut contacts.pairs, spare);
    }
}

impl Run {
    /// Returns how many pairs it has kept.
    fn update_all<L: Lister>(
        &mut self,
        pairs: &mut [Pair<PairCache>],
        survey: &Survey<'_>,
        lister: &L,
        list: &mut Vec<L::Item>,
    ) -> usize {
        self.manifolds.clear();
        list.clear();
        let (bodies, mut kept) = (survey.bodies, 0);
        for place in 0..pairs.len() {
            if let Some(next) = pairs.get(place + FETCH_AHEAD) {
                bodies.prefetch(next.a.slot());
                bodies.prefetch(next.b.slot());
            }
            let pair = &mut pairs[place];
            let ends = [pair.a.slot(), pair.b.slot()].map(|slot| (slot, bodies.body(slot), bodies.traits(slot)));
            if self.update(pair, ends, survey) {
                if pair.manifold_count > 0 {
                    lister.list(ends, &self.manifolds[pair.manifolds()], pair.first_manifold, list);
                }
                if kept < place {
                    pairs[kept] = pairs[place];
                }
                kept += 1;
            }
        }
        kept
    }

    /// Returns whether the pair goes on.
    #[inline(always)]
    fn update(&mut self, pair: &mut Pair<PairCache>, ends: [(Slot, &Body, &Traits); 2], survey: &Survey<'_>) -> bool {
        let (&Survey { settings, ref rules, slop, earlier, .. }, [(slot_a, a, ta), (slot_b, b, tb)]) = (survey, ends);
        if ta.address != pair.a
            || tb.address != pair.b
            || !a.roomy_bounds.overlaps(&b.roomy_bounds)
            || !ta.collides_with(tb)
        {
            return false;
        }
        let first = self.manifolds.len();
        let is_active =
            a.awake_index().is_some() || (b.awake_index().is_some() && (tb.is_dynamic() || !b.now.is_still()));
        if is_active && a.release_fraction == ZERO && b.release_fraction == ZERO {
            let sides = [Side { traits: ta, at: &a.now }, Side { traits: tb, at: &b.now }];
            let (earlier, unit) = (&earlier[pair.manifolds()], settings.length_scale);
            if a.is_edited || b.is_edited {
                pair.cache = PairCache::default();
            }
            let strikes = self.narrow.collide(sides, rules, &mut pair.cache, earlier, &mut self.manifolds);
            if pair.cache.jam.needs_watching(slop, unit) {
                let found = &mut self.manifolds[first..];
                if let Some((depth, at)) = pair.cache.jam.watch([&a.now, &b.now], found, slop, unit) {
                    self.jams.push(jam_event(sides, &found[at], depth));
                }
            }
            if strikes || ta.projectile || tb.projectile {
                self.striking.push(if a.is_asleep() { slot_b } else { slot_a });
            }
        } else {
            pair.cache = PairCache::default();
        }
        (pair.first_manifold, pair.manifold_count) = (first as u32, (self.manifolds.len() - first) as u32);
        if pair.manifold_count > 0 && (a.is_asleep() || (b.is_asleep() && tb.is_dynamic())) {
            self.disturbed.push(if a.is_asleep() { slot_a } else { slot_b });
        }
        pair.manifold_count > 0 || !(is_flying_projectile(a, ta) || is_flying_projectile(b, tb))
    }
}

#[cold]
fn jam_event([a, b]: [Side<'_>; 2], manifold: &Manifold, depth: Real) -> Event {
    let (point, (other_material, triangle)) = (a.at.center + manifold.locate(0, a.at, b.at).0, manifold.part());
    let event = Event::between(EventKind::ForcedApart, ZERO, a.traits, b.traits, point);
    Event { normal: b.at.rotation * manifold.normal(), amount: depth, other_material, triangle, ..event }
}

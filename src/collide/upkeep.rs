//! Brings each pair's manifolds up to date, and drops the pairs that have parted.
//!
//! A pair's manifolds stay where they are, if the new ones fit there, and otherwise go to the end of the list. Once that
//! has left too many gaps, all are moved back into key order.

use std::ops::Range;

use super::calm::{Calm, Gist, SAFE_SHARE};
use super::encounter::Side;
use super::math::{Real, ZERO};
use super::narrow::{Collision, Narrow, Rules};
use super::pairing::is_flying_projectile;
use super::state::{
    Address, Bodies, Body, Contacts, Event, EventKind, FETCH_AHEAD, Log, Manifold, Pair, Slot, State, Traits, WorldDef,
};
use super::tidying::Tidying;
use super::{Index, Level, PairCache, Pairing, Stage};
use crate::simd::prefetch_whole;
use crate::tasks::{Crew, Padded, Shared};

const PAIRS_IN_A_TASK: usize = 24;
/// Marks the place of a manifold that is still in its run's own list.
const IN_RUN: u32 = 1 << 31;

/// One body of a pair, as a [`Lister`] needs it.
#[derive(Clone, Copy)]
pub struct Holder {
    pub slot: Slot,
    /// Its place in the awake list, if the other can move it.
    pub place: Option<u32>,
    pub inverse_mass: Real,
}

impl Holder {
    #[inline(always)]
    pub fn both([a, b]: [(Slot, &Body, &Traits); 2]) -> [Self; 2] {
        let of = |(slot, body, own): (Slot, &Body, &Traits), other: &Traits| {
            let place = body.awake_index().filter(|_| own.is_dynamic() && !own.is_unmoved_by(other));
            Self { slot, place: place.map(|place| place as u32), inverse_mass: own.inverse_mass }
        };
        [of(a, b.2), of(b, a.2)]
    }

    #[inline(always)]
    fn of_gist(slot: Slot, gist: Option<&Gist>) -> Self {
        Self { slot, place: gist.map(|gist| gist.place), inverse_mass: gist.map_or(ZERO, |gist| gist.inverse_mass) }
    }
}

/// Notes something of each pair's manifolds, while they are at hand.
pub trait Lister: Sync {
    type Item: Send;

    /// `first` is the place of the first of the manifolds.
    fn list(&self, bodies: &Bodies, ends: [Holder; 2], manifolds: &[Manifold], first: u32, list: &mut Vec<Self::Item>);

    /// The place of an item's manifold, which may yet change.
    fn place_of(item: &mut Self::Item) -> &mut u32;
}

#[derive(Default)]
pub struct Upkeep {
    runs: Vec<Padded<Run>>,
    tidying: Tidying,
    /// How many manifolds the pairs had after the last tick.
    in_use: usize,
    /// Bodies that must be swept: those with a point that was kept back for an impact, or near a sleeping projectile.
    pub striking: Vec<Slot>,
}

/// What came of one run of the pairs.
#[derive(Default)]
struct Run {
    narrow: Narrow,
    /// The pairs that it kept, which it has moved to its front, and how many manifolds they have.
    kept: Range<usize>,
    in_use: usize,
    /// How many of them it looked for anew.
    changed: usize,
    /// Those that have not stayed where they were, and the places of their pairs among the kept.
    manifolds: Vec<Manifold>,
    movers: Vec<u32>,
    /// Where its pairs and those manifolds start among all.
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
    calm: &'a Calm,
    /// Each pair has a stretch of its own.
    manifolds: Shared<'a, Manifold>,
}

impl Upkeep {
    /// The narrow phase. It wakes the islands that awake bodies come near.
    ///
    /// Returns how many of `lists` hold what `lister` made of the pairs, in key order, unless waking has added to those.
    pub fn update_manifolds<L: Lister>(
        &mut self,
        state: &mut Stage,
        (index, pairing): (&Index, &mut Pairing),
        (lister, lists): (&L, &mut Vec<Padded<Vec<L::Item>>>),
        log: &mut Log,
        crew: Crew<'_>,
    ) -> Option<usize> {
        /// A shorter list is tidied whenever it has a gap, so that snapshots hold few.
        const SHORT: usize = 512;

        let State { bodies, contacts, settings, materials, .. } = state;
        let rules = Rules::new(settings, materials, settings.tick_length()).on(Level { index, bodies });
        let gaps = contacts.manifolds.len().saturating_sub(self.in_use);
        if gaps > if self.in_use < SHORT { 0 } else { self.in_use / 8 } {
            self.tidying.run(&mut contacts.pairs, &mut contacts.manifolds, gaps);
        }
        let manifolds = Shared::new(&mut contacts.manifolds);
        let survey = Survey { bodies, settings, rules, slop: settings.slop(), calm: &pairing.calm, manifolds };
        let (cuts, pairs) = (crew.cut(contacts.pairs.len(), PAIRS_IN_A_TASK), Shared::new(&mut contacts.pairs));
        lists.resize_with(lists.len().max(cuts.parts), Padded::default);
        let lists = Shared::new(lists);
        let runs = crew.each(&mut self.runs, cuts.parts, |part, run| {
            let range = cuts.range(part);
            // SAFETY: the parts do not overlap.
            let (pairs, Padded(list)) = unsafe { (pairs.slice(range.clone()), lists.item(part)) };
            run.kept = range.start..range.start + run.update_all(pairs, &survey, lister, list);
        });
        join(runs, contacts, crew, |part, first| {
            // SAFETY: each part comes once.
            unsafe { lists.item(part) }.0.iter_mut().for_each(|item| settle(L::place_of(item), first));
        });

        self.striking.clear();
        pairing.calm.end(contacts.pairs.len(), runs.iter().map(|run| run.0.changed).sum());
        self.in_use = runs.iter().map(|run| run.0.in_use).sum();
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

/// Makes the place of a manifold final, now that those of its run start at `first`.
#[inline(always)]
fn settle(place: &mut u32, first: u32) {
    if *place >= IN_RUN {
        *place = *place - IN_RUN + first;
    }
}

/// Puts the runs' pairs end to end, and their manifolds after those that have stayed. It tells `placed` where each
/// run's start.
fn join(
    runs: &mut [Padded<Run>],
    contacts: &mut Contacts<PairCache>,
    crew: Crew<'_>,
    placed: impl Fn(usize, u32) + Sync,
) {
    let mut total = (0, contacts.manifolds.len());
    for Padded(run) in &mut *runs {
        (run.offsets, total) = (total, (total.0 + run.kept.len(), total.1 + run.manifolds.len()));
    }
    let moves_pairs = runs.len() > 1 && total.0 != contacts.pairs.len();
    if moves_pairs {
        contacts.spare.resize_with(total.0, Pair::blank);
    }
    // The first tick's are far more than any later one's, so their room should not be kept twice.
    if let ([Padded(only)], 0) = (&mut *runs, contacts.manifolds.capacity()) {
        std::mem::swap(&mut contacts.manifolds, &mut only.manifolds);
    }
    contacts.manifolds.resize(total.1, Manifold::BLANK);
    let (runs, manifolds) = (Shared::new(runs), Shared::new(&mut contacts.manifolds));
    let (old, new) = (Shared::new(&mut contacts.pairs), Shared::new(&mut contacts.spare));
    crew.run(runs.len(), &|part, _| {
        // SAFETY: each run comes once, and has its own stretch of each list.
        unsafe {
            let Padded(Run { kept, manifolds: own, movers, offsets: (first_pair, first), .. }) = &*runs.item(part);
            let pairs = old.slice(kept.clone());
            if !movers.is_empty() {
                manifolds.slice(*first..*first + own.len()).copy_from_slice(own);
                movers.iter().for_each(|&place| settle(&mut pairs[place as usize].first_manifold, *first as u32));
                placed(part, *first as u32);
            }
            if moves_pairs {
                new.slice(*first_pair..*first_pair + kept.len()).copy_from_slice(pairs);
            }
        }
    });
    if moves_pairs {
        std::mem::swap(&mut contacts.pairs, &mut contacts.spare);
    }
    contacts.pairs.truncate(total.0);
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
        self.movers.clear();
        self.changed = 0;
        list.clear();
        let (slow, mut kept, mut in_use) = (survey.rules.still_speed * SAFE_SHARE, 0, 0);
        for place in 0..pairs.len() {
            prefetch_whole(pairs.as_ptr().wrapping_add(place + 2 * FETCH_AHEAD));
            let ahead = pairs.get(place + FETCH_AHEAD).map(|next| {
                if next.manifold_count > 0 {
                    prefetch_whole(survey.manifolds.as_ptr().wrapping_add(next.first_manifold as usize));
                }
                [next.a.slot(), next.b.slot()]
            });
            // It moves before it is changed, for a copy so soon after would stall.
            if kept < place {
                pairs[kept] = pairs[place];
            }
            let pair = &mut pairs[kept];
            // SAFETY: no other pair has these.
            let own = unsafe { survey.manifolds.slice(pair.manifolds()) };
            if let Some(ends) = pass_calm(pair, survey, slow) {
                lister.list(survey.bodies, ends, own, pair.first_manifold, list);
            } else {
                ahead.into_iter().flatten().for_each(|slot| survey.bodies.prefetch(slot));
                let end = |slot: Slot| (slot, survey.bodies.body(slot), survey.bodies.traits(slot));
                let (ends, first) = ([end(pair.a.slot()), end(pair.b.slot())], self.manifolds.len());
                if !self.update(pair, ends, own, survey) {
                    continue;
                }
                if pair.manifold_count > 0 {
                    let manifolds = match self.manifolds.len() > first {
                        true => self.place_manifolds((kept, pair), own, first),
                        false => own,
                    };
                    lister.list(survey.bodies, Holder::both(ends), manifolds, pair.first_manifold, list);
                } else {
                    pair.first_manifold = 0;
                }
            }
            in_use += pair.manifold_count as usize;
            kept += 1;
        }
        self.in_use = in_use;
        kept
    }

    /// Finds a place for a pair's new manifolds, which are the run's from `first` on.
    #[inline(always)]
    fn place_manifolds<'a>(
        &'a mut self,
        (number, pair): (usize, &mut Pair<PairCache>),
        own: &'a mut [Manifold],
        first: usize,
    ) -> &'a [Manifold] {
        let Some(place) = own.get_mut(..self.manifolds.len() - first) else {
            pair.first_manifold = IN_RUN + first as u32;
            self.movers.push(number as u32);
            return &self.manifolds[first..];
        };
        place.iter_mut().zip(&self.manifolds[first..]).for_each(|(place, new)| *place = *new);
        self.manifolds.truncate(first);
        place
    }

    /// Counts the pair's manifolds, and adds them to the run's unless its `own` will do. Returns whether it goes on.
    #[inline(always)]
    fn update(
        &mut self,
        pair: &mut Pair<PairCache>,
        [(slot_a, a, ta), (slot_b, b, tb)]: [(Slot, &Body, &Traits); 2],
        own: &mut [Manifold],
        survey: &Survey<'_>,
    ) -> bool {
        let &Survey { settings, ref rules, slop, .. } = survey;
        if ta.address != pair.a
            || tb.address != pair.b
            || !a.roomy_bounds.overlaps(&b.roomy_bounds)
            || !ta.collides_with(tb)
        {
            return false;
        }
        let (first, unit) = (self.manifolds.len(), settings.length_scale);
        let is_active =
            a.awake_index().is_some() || (b.awake_index().is_some() && (tb.is_dynamic() || !b.now.is_still()));
        if is_active && a.release_fraction == ZERO && b.release_fraction == ZERO {
            let sides = [Side { traits: ta, at: &a.now }, Side { traits: tb, at: &b.now }];
            if a.is_edited || b.is_edited {
                pair.cache = PairCache::default();
            }
            let collision = self.narrow.collide(sides, rules, &mut pair.cache, own, &mut self.manifolds);
            let found = if collision == Collision::Unchanged { own } else { &mut self.manifolds[first..] };
            pair.manifold_count = found.len() as u32;
            self.changed += usize::from(collision != Collision::Unchanged);
            if pair.cache.jam.needs_watching(slop, unit) {
                pair.cache.leeway = ZERO;
                if let Some((depth, at)) = pair.cache.jam.watch([&a.now, &b.now], found, slop, unit) {
                    self.jams.push(jam_event(sides, &found[at], depth));
                }
            }
            if collision == Collision::Striking || ta.projectile || tb.projectile {
                self.striking.push(if a.is_asleep() { slot_b } else { slot_a });
                pair.cache.leeway = ZERO;
            }
        } else {
            (pair.cache, pair.manifold_count) = (PairCache::default(), 0);
        }
        if pair.manifold_count > 0 && (a.is_asleep() || (b.is_asleep() && tb.is_dynamic())) {
            self.disturbed.push(if a.is_asleep() { slot_a } else { slot_b });
        }
        pair.manifold_count > 0 || !(is_flying_projectile(a, ta) || is_flying_projectile(b, tb))
    }
}

/// The bodies of a pair, if it is certain that [`Run::update`] would leave it as it is.
#[inline(always)]
fn pass_calm(pair: &mut Pair<PairCache>, survey: &Survey<'_>, slow: Real) -> Option<[Holder; 2]> {
    if !survey.calm.is_on || pair.cache.leeway <= ZERO {
        return None;
    }
    let (a, b, moved) = survey.calm.of_pair(pair.a.slot(), pair.b.slot(), slow)?;
    let bounds = |address: Address| &survey.bodies.body(address.slot()).roomy_bounds;
    if (a.has_outgrown || b.is_some_and(|b| b.has_outgrown)) && !bounds(pair.a).overlaps(bounds(pair.b)) {
        return None;
    }
    pair.cache.leeway -= moved;
    let has_sped_up = b.is_some() & !pair.cache.is_wary & (a.speed() > survey.rules.wary_speed);
    (pair.cache.leeway > ZERO && !has_sped_up)
        .then(|| [Holder::of_gist(pair.a.slot(), Some(a)), Holder::of_gist(pair.b.slot(), b)])
}

#[cold]
fn jam_event([a, b]: [Side<'_>; 2], manifold: &Manifold, depth: Real) -> Event {
    let (point, (other_material, triangle)) = (a.at.center + manifold.locate(0, a.at, b.at).0, manifold.part());
    let event = Event::between(EventKind::ForcedApart, ZERO, a.traits, b.traits, point);
    Event { normal: b.at.rotation * manifold.normal(), amount: depth, other_material, triangle, ..event }
}

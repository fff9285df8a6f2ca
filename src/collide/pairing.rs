//! Keeps the list of pairs: finds the new ones, and brings each one's manifolds up to date.
//!
//! A pair lasts while its bodies' roomy boxes overlap. A projectile in flight has no pairs: it is swept instead, and
//! gets one when an impact ends in a lasting contact. While it lies on the level, it has pairs with what is near.

use super::encounter::{Side, comes_first};
use super::math::{Aabb, Real, TWO, Vector, ZERO, min, spin_rate, tolerance};
use super::narrow::{Narrow, Rules};
use super::state::{Body, Event, EventKind, Log, Manifold, Pair, Slot, State, Traits};
use super::{Index, Level, PairCache, Stage};

#[derive(Default)]
pub struct Pairing {
    boxes: Vec<Aabb>,
    earlier_boxes: Vec<Aabb>,
    searching: Vec<bool>,
    has_projectiles: bool,
    narrow: Narrow,
    manifolds: Vec<Manifold>,
    disturbed: Vec<Slot>,
    /// Bodies that must be swept: those with a point that was kept back for an impact, or near a sleeping projectile.
    pub striking: Vec<Slot>,
}

/// The pair of two bodies, the right way round.
#[inline]
pub fn pair_of(first: &Traits, second: &Traits) -> Pair<PairCache> {
    if comes_first(first, second) { Pair::new(first, second) } else { Pair::new(second, first) }
}

#[inline]
fn is_flying_projectile(body: &Body, traits: &Traits) -> bool {
    traits.projectile && !body.is_asleep()
}

impl Pairing {
    /// The broad phase.
    pub fn find_pairs(&mut self, state: &mut Stage, index: &mut Index) {
        let changed = self.refresh_boxes(state, index);
        let State { bodies, contacts, .. } = state;
        index.gather_awake(bodies, &self.boxes, changed);
        if self.searching.contains(&true) {
            let awake = bodies.awake();
            let mut consider = |mine: usize, other: Slot, earlier: Option<&Aabb>| {
                let (body, traits) = (bodies.body(other), bodies.traits(other));
                let is_new = !self.earlier_boxes[mine].overlaps(earlier.unwrap_or(&body.roomy_bounds));
                if is_new && self.boxes[mine].overlaps(&body.roomy_bounds) {
                    let own = bodies.traits(awake[mine]);
                    if own.collides_with(traits) && !own.projectile && !is_flying_projectile(body, traits) {
                        contacts.arrivals.push(pair_of(own, traits));
                    }
                }
            };
            index.awake_pairs(&self.searching, |a, b| consider(a, awake[b], Some(&self.earlier_boxes[b])));
            for mine in (0..awake.len()).filter(|&mine| self.searching[mine]) {
                index.visit_level(&self.boxes[mine], |other| consider(mine, other, None));
                index.visit_resting(&self.boxes[mine], |other| consider(mine, other, None));
            }
        }
        state.admit_pairs();
        if self.has_projectiles {
            pair_grounded_projectiles(state, index);
        }
    }

    /// Gives a new roomy box to each awake body that may leave its old one in this tick.
    fn refresh_boxes(&mut self, state: &mut Stage, index: &mut Index) -> bool {
        let duration = state.settings.tick_length();
        let margin = Rules::new(&state.settings, &state.materials, duration).margin();
        self.boxes.clear();
        self.earlier_boxes.clear();
        self.searching.clear();
        self.has_projectiles = false;
        let mut changed = false;
        for place in 0..state.bodies.awake().len() {
            let slot = state.bodies.awake()[place];
            index.forget(&mut state.bodies, slot);
            let (body, traits) = state.bodies.both_mut(slot);
            let travel = (body.now.velocity * duration).to_array();
            let needed = extent(body, traits, duration).swept(travel).grown(margin);
            let outgrown = !body.roomy_bounds.contains(&needed);
            self.earlier_boxes.push(body.roomy_bounds);
            if outgrown {
                let room = min(traits.reach * tolerance::ROOM_SHARE, tolerance::ROOM * state.settings.length_scale);
                body.roomy_bounds = if traits.projectile { needed } else { needed.swept(travel) }.grown(room);
            }
            self.boxes.push(body.roomy_bounds);
            self.searching.push(outgrown && !traits.projectile && !traits.sensor);
            self.has_projectiles |= traits.projectile;
            changed |= outgrown;
        }
        changed
    }

    /// The narrow phase. It wakes the islands that awake bodies come near.
    pub fn update_manifolds(&mut self, state: &mut Stage, index: &Index, log: &mut Log) {
        let State { bodies, contacts, settings, materials, .. } = state;
        let rules = Rules::new(settings, materials, settings.tick_length()).on(Level { index, bodies });
        let (slop, unit) = (settings.slop(), settings.length_scale);
        self.manifolds.clear();
        self.striking.clear();
        contacts.pairs.retain_mut(|pair| {
            let slots = [pair.a.slot(), pair.b.slot()];
            let ([a, b], [ta, tb]) = (slots.map(|slot| bodies.body(slot)), slots.map(|slot| bodies.traits(slot)));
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
                let earlier = &contacts.manifolds[pair.manifolds()];
                if a.is_edited || b.is_edited {
                    pair.cache = PairCache::default();
                }
                let strikes = self.narrow.collide(sides, &rules, &mut pair.cache, earlier, &mut self.manifolds);
                if pair.cache.jam.needs_watching(slop, unit) {
                    let found = &mut self.manifolds[first..];
                    if let Some((depth, at)) = pair.cache.jam.watch([&a.now, &b.now], found, slop, unit) {
                        report_jam(sides, &found[at], depth, log);
                    }
                }
                if strikes || ta.projectile || tb.projectile {
                    self.striking.push(slots[usize::from(a.is_asleep())]);
                }
            } else {
                pair.cache = PairCache::default();
            }
            (pair.first_manifold, pair.manifold_count) = (first as u32, (self.manifolds.len() - first) as u32);
            if pair.manifold_count > 0 && (a.is_asleep() || (b.is_asleep() && tb.is_dynamic())) {
                self.disturbed.push(slots[usize::from(!a.is_asleep())]);
            }
            pair.manifold_count > 0 || !(is_flying_projectile(a, ta) || is_flying_projectile(b, tb))
        });
        std::mem::swap(&mut contacts.manifolds, &mut self.manifolds);

        for slot in self.disturbed.drain(..) {
            state.wake(slot);
        }
        state.admit_pairs();
    }
}

#[cold]
fn report_jam([a, b]: [Side<'_>; 2], manifold: &Manifold, depth: Real, log: &mut Log) {
    let (point, (other_material, triangle)) = (a.at.center + manifold.locate(0, a.at, b.at).0, manifold.part());
    let event = Event::between(EventKind::ForcedApart, ZERO, a.traits, b.traits, point);
    let normal = b.at.rotation * manifold.normal();
    log.events.push(Event { normal, amount: depth, other_material, triangle, ..event });
    log.report.forced_apart += 1;
}

/// Pairs each projectile that lies on a static body with the others near it, which may be the next pieces of floor.
fn pair_grounded_projectiles(state: &mut Stage, index: &Index) {
    let State { bodies, contacts, .. } = state;
    for pair in contacts.pairs.iter().filter(|pair| pair.manifold_count > 0 && pair.b.slot().is_static()) {
        let (body, own) = (bodies.body(pair.a.slot()), bodies.traits(pair.a.slot()));
        if is_flying_projectile(body, own) && bodies.is_live(pair.a) && bodies.is_live(pair.b) {
            index.visit_level(&body.roomy_bounds, |other| {
                let traits = bodies.traits(other);
                if other != pair.b.slot() && own.collides_with(traits) {
                    contacts.arrivals.push(pair_of(own, traits));
                }
            });
        }
    }
    state.admit_pairs();
}

/// A box that holds a body however it turns in `duration`, if it stays where it is.
#[inline]
fn extent(body: &Body, traits: &Traits, duration: Real) -> Aabb {
    let ball = Aabb::around(body.now.center, Vector::splat(traits.reach));
    if traits.projectile || traits.lever == ZERO {
        return ball;
    }
    let sway = min(spin_rate(body.now.spin) * duration, TWO) * traits.lever;
    traits.bounds(&body.now).grown(sway).intersection(&ball)
}

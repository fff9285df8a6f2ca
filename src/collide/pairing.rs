//! Finds the new pairs.
//!
//! A pair lasts while its bodies' roomy boxes overlap. A projectile in flight has no pairs: it is swept instead, and
//! gets one when an impact ends in a lasting contact. While it lies on the level, it has pairs with what is near.

use super::calm::Calm;
use super::encounter::comes_first;
use super::math::{Aabb, Real, TWO, Vector, min, spin_rate, tolerance};
use super::narrow::Rules;
use super::state::{BODIES_IN_A_TASK, Body, NONE, Pair, Slot, State, Traits};
use super::{Index, PairCache, Stage};
use crate::tasks::{Crew, Padded, Shared};

#[derive(Default)]
pub struct Pairing {
    pub(super) calm: Calm,
    /// These three are by awake index.
    boxes: Vec<Aabb>,
    earlier_boxes: Vec<Aabb>,
    searching: Vec<bool>,
    refreshed: Vec<Padded<Refreshed>>,
    found: Vec<Padded<Vec<[Slot; 2]>>>,
}

/// What some awake bodies turned out to be.
#[derive(Default)]
struct Refreshed {
    in_trees: Vec<usize>,
    has_outgrown: bool,
    has_projectiles: bool,
}

/// The pair of two bodies, the right way round.
#[inline]
pub fn pair_of(first: &Traits, second: &Traits) -> Pair<PairCache> {
    if comes_first(first, second) { Pair::new(first, second) } else { Pair::new(second, first) }
}

#[inline]
pub fn is_flying_projectile(body: &Body, traits: &Traits) -> bool {
    traits.projectile && !body.is_asleep()
}

impl Pairing {
    /// The broad phase.
    pub fn find_pairs(&mut self, state: &mut Stage, index: &mut Index, crew: Crew<'_>) {
        let (has_outgrown, has_projectiles) = self.refresh_boxes(state, index, crew);
        let State { bodies, contacts, .. } = state;
        index.gather_awake(bodies, &self.boxes, has_outgrown);
        let searchers = self.searching.iter().filter(|&&is_searching| is_searching).count();
        if searchers > 0 {
            let Self { boxes, earlier_boxes, searching, found, .. } = self;
            let (awake, parts) = (bodies.awake(), crew.cut(searchers, BODIES_IN_A_TASK / 4).parts);
            let found = crew.each(found, parts, |part, found| {
                let mut consider = |mine: usize, other: Slot| {
                    let (own, traits) = (bodies.traits(awake[mine]), bodies.traits(other));
                    if own.collides_with(traits) && !own.projectile && !is_flying_projectile(bodies.body(other), traits)
                    {
                        found.push([awake[mine], other]);
                    }
                };
                index.awake_pairs(searching, [part, parts], |a, b| {
                    if !earlier_boxes[a].overlaps(&earlier_boxes[b]) && boxes[a].overlaps(&boxes[b]) {
                        consider(a, awake[b]);
                    }
                });
                for mine in
                    (awake.len() * part / parts..awake.len() * (part + 1) / parts).filter(|&mine| searching[mine])
                {
                    let mut consider_still = |other: Slot| {
                        let bounds = &bodies.body(other).roomy_bounds;
                        if !earlier_boxes[mine].overlaps(bounds) && boxes[mine].overlaps(bounds) {
                            consider(mine, other);
                        }
                    };
                    index.visit_level(&boxes[mine], &mut consider_still);
                    index.visit_resting(&boxes[mine], consider_still);
                }
            });
            let found = found.iter_mut().flat_map(|found| found.0.drain(..));
            contacts.arrivals.extend(found.map(|[own, other]| pair_of(bodies.traits(own), bodies.traits(other))));
        }
        state.admit_pairs_with(crew);
        if has_projectiles {
            pair_grounded_projectiles(state, index);
        }
    }

    /// Gives a new roomy box to each awake body that may leave its old one in this tick. Returns whether any got one, and
    /// whether any is a projectile.
    fn refresh_boxes(&mut self, state: &mut Stage, index: &mut Index, crew: Crew<'_>) -> (bool, bool) {
        let State { bodies, settings, materials, .. } = state;
        let (duration, most_room) = (settings.tick_length(), tolerance::ROOM * settings.length_scale);
        let (Rules { margin, still_speed, .. }, count) =
            (Rules::new(settings, materials, duration), bodies.awake().len());
        let is_calm = self.calm.begin(bodies.moving_slots(), bodies.level_edits());
        let (turn, gists) = (self.calm.turn, Shared::new(&mut self.calm.gists));
        self.boxes.resize(count, Aabb::EMPTY);
        self.earlier_boxes.resize(count, Aabb::EMPTY);
        self.searching.resize(count, false);
        let (boxes, earlier_boxes) = (Shared::new(&mut self.boxes), Shared::new(&mut self.earlier_boxes));
        let searching = Shared::new(&mut self.searching);
        let parts = bodies.edit_awake(crew, &mut self.refreshed, |part, found| {
            (found.has_outgrown, found.has_projectiles) = (false, false);
            for (place, body, traits) in part {
                let (earlier, travel) = (body.roomy_bounds, (body.now.velocity * duration).to_array());
                let needed = extent(body, traits, duration).swept(travel).grown(margin);
                let outgrown = !earlier.contains(&needed);
                if outgrown {
                    let room = min(traits.reach * tolerance::ROOM_SHARE, most_room);
                    body.roomy_bounds = if traits.projectile { needed } else { needed.swept(travel) }.grown(room);
                }
                // An empty box is how waking, and many an edit, ask for a fresh look.
                if is_calm && earlier.min[0] <= earlier.max[0] {
                    // SAFETY: each body comes once.
                    let gist = unsafe { gists.item(traits.address.slot().index()) };
                    gist.note((place, body, traits), outgrown, still_speed, turn);
                }
                // SAFETY: each place comes once.
                unsafe {
                    (*earlier_boxes.item(place), *boxes.item(place)) = (earlier, body.roomy_bounds);
                    *searching.item(place) = outgrown && !traits.projectile && !traits.sensor;
                }
                if body.leaf != NONE {
                    found.in_trees.push(place);
                }
                found.has_outgrown |= outgrown;
                found.has_projectiles |= traits.projectile;
            }
        });
        for place in parts.iter_mut().flat_map(|part| part.0.in_trees.drain(..)) {
            let slot = bodies.awake()[place];
            index.forget(bodies, slot);
        }
        (parts.iter().any(|part| part.0.has_outgrown), parts.iter().any(|part| part.0.has_projectiles))
    }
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
    if traits.projectile {
        return ball;
    }
    let sway = min(spin_rate(body.now.spin) * duration, TWO) * traits.lever;
    traits.bounds(&body.now).grown(sway).intersection(&ball)
}

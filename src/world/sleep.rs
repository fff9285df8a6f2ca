//! Finds the islands that have come to rest. An island is a set of dynamic bodies that manifolds and joints join.

use super::collide::{Index, Stage};
use super::math::{Aabb, ZERO, tolerance};
use super::solver::UnionFind;
use super::state::{NONE, Slot, State, Status};

#[derive(Default)]
pub struct Drowsing {
    sets: UnionFind,
    /// By awake index: first of each body, and then of each set's root.
    is_ready: Vec<bool>,
    islands: Vec<u32>,
    sleepers: Vec<(Slot, u32)>,
    neighbours: Vec<Slot>,
}

impl Drowsing {
    pub fn put_islands_to_sleep(&mut self, state: &mut Stage, index: &mut Index) {
        state.admit_pairs();
        self.find_sleepers(state);
        if self.sleepers.is_empty() {
            return;
        }
        let State { bodies, contacts, islands, .. } = state;
        for &(slot, island) in &self.sleepers {
            islands.add_body(island, slot, bodies);
            let bounds = bodies.body(slot).roomy_bounds;
            index.place(bodies, slot, bounds);
        }
        contacts.pairs.retain(|pair| {
            let (a, b) = (bodies.body(pair.a.slot()), bodies.body(pair.b.slot()));
            let Status::Asleep { island } = a.status else { return true };
            if b.awake_index().is_none() && pair.manifold_count > 0 {
                islands.add_pair(island, pair, &contacts.manifolds[pair.manifolds()]);
            }
            b.awake_index().is_some()
        });
        // Nothing sweeps a sleeping projectile, so the bodies near it must look for it afresh.
        for &(slot, _) in self.sleepers.iter().filter(|&&(slot, _)| bodies.traits(slot).projectile) {
            let bounds = bodies.body(slot).roomy_bounds;
            index.visit_moving(bodies, &bounds, |other| {
                let body = bodies.body(other);
                if body.awake_index().is_some() && body.roomy_bounds.overlaps(&bounds) {
                    self.neighbours.push(other);
                }
            });
        }
        for slot in self.neighbours.drain(..) {
            bodies.body_mut(slot).roomy_bounds = Aabb::EMPTY;
        }
    }

    /// The bodies that this tick put to sleep.
    pub fn sleepers(&self) -> impl Iterator<Item = Slot> {
        self.sleepers.iter().map(|&(slot, _)| slot)
    }

    fn find_sleepers(&mut self, state: &mut Stage) {
        let State { bodies, settings, .. } = &*state;
        self.sleepers.clear();
        self.is_ready.clear();
        self.is_ready.extend(bodies.awake().iter().map(|&slot| {
            let (body, traits) = (bodies.body(slot), bodies.traits(slot));
            // A kinematic body that is still needs no waiting: only an edit can start it again.
            body.rest_time > ZERO
                && body.roomy_bounds != Aabb::EMPTY
                && (!traits.is_dynamic()
                    || (settings.sleep && traits.can_sleep && body.rest_time >= tolerance::TIME_TO_SLEEP))
        }));
        if !self.is_ready.contains(&true) {
            return;
        }
        join_islands(state, &mut self.sets, &mut self.is_ready);
        let State { bodies, islands, .. } = state;
        self.islands.clear();
        self.islands.resize(self.is_ready.len(), NONE);
        for (place, &slot) in bodies.awake().iter().enumerate() {
            let root = self.sets.root(place);
            if self.is_ready[root] {
                if self.islands[root] == NONE {
                    self.islands[root] = islands.open();
                }
                self.sleepers.push((slot, self.islands[root]));
            }
        }
    }
}

/// Joins the awake bodies into islands, by awake index. `is_ready` comes in for each body, and goes out for each set's
/// root: whether all its bodies are ready, and nothing from outside keeps it moving.
pub fn join_islands(state: &Stage, sets: &mut UnionFind, is_ready: &mut [bool]) {
    let State { bodies, contacts, .. } = state;
    sets.reset(is_ready.len());
    for pair in contacts.pairs.iter().filter(|pair| pair.manifold_count > 0) {
        let Some(a) = bodies.body(pair.a.slot()).awake_index() else { continue };
        let (other, traits) = (bodies.body(pair.b.slot()), bodies.traits(pair.b.slot()));
        is_ready[a] = is_ready[a] && !traits.is_conveyor && !bodies.traits(pair.a.slot()).is_conveyor;
        match other.awake_index() {
            Some(b) if traits.is_dynamic() => sets.join(a, b),
            _ => is_ready[a] &= !traits.is_dynamic() && other.now.is_still(),
        }
    }
    for (a, &slot) in bodies.awake().iter().enumerate().filter(|_| !state.joints.is_empty()) {
        let traits = bodies.traits(slot);
        for joint in traits.joints.iter().filter(|joint| traits.is_dynamic() && joint.is_live(bodies)) {
            // A motor that is stalled may soon be free again.
            is_ready[a] &= !state.joints[joint.joint].is_driven();
            let Some(other) = joint.other.map(|other| bodies.slot(other)) else { continue };
            match (bodies.body(other).awake_index(), bodies.traits(other).is_dynamic()) {
                (Some(b), true) => sets.join(a, b),
                _ => is_ready[a] &= bodies.body(other).now.is_still(),
            }
        }
    }
    for place in 0..is_ready.len() {
        let root = sets.root(place);
        is_ready[root] &= is_ready[place];
    }
}

//! Finds the islands that have come to rest. An island is a set of dynamic bodies that manifolds and joints join.

use super::collide::{Index, Stage};
use super::math::{Aabb, ZERO, tolerance};
use super::solver::UnionFind;
use super::state::{BODIES_IN_A_TASK, NONE, Slot, State, Status};
use crate::tasks::{Crew, Padded};

#[derive(Default)]
pub struct Drowsing {
    readiness: Readiness,
    /// By awake index: first of each body, and then of each set's root.
    is_ready: Vec<bool>,
    islands: Vec<u32>,
    sleepers: Vec<(Slot, u32)>,
    neighbours: Vec<Slot>,
}

impl Drowsing {
    pub fn put_islands_to_sleep(&mut self, state: &mut Stage, index: &mut Index, crew: Crew<'_>) {
        state.admit_pairs_with(crew);
        self.find_sleepers(state, crew);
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

    fn find_sleepers(&mut self, state: &mut Stage, crew: Crew<'_>) {
        let State { bodies, settings, .. } = &*state;
        self.sleepers.clear();
        crew.fill(&mut self.is_ready, bodies.awake().len(), BODIES_IN_A_TASK * 4, |place| {
            let (body, traits) = (bodies.body(bodies.awake()[place]), bodies.traits(bodies.awake()[place]));
            // A kinematic body that is still needs no waiting: only an edit can start it again.
            body.rest_time > ZERO
                && body.roomy_bounds != Aabb::EMPTY
                && (!traits.is_dynamic()
                    || (settings.sleep && traits.can_sleep && body.rest_time >= tolerance::TIME_TO_SLEEP))
        });
        if !self.is_ready.contains(&true) {
            return;
        }
        self.readiness.judge(state, &mut self.is_ready, crew);
        let State { bodies, islands, .. } = state;
        self.islands.clear();
        self.islands.resize(self.is_ready.len(), NONE);
        for (place, &slot) in bodies.awake().iter().enumerate() {
            let root = self.readiness.sets.root(place);
            if self.is_ready[root] {
                if self.islands[root] == NONE {
                    self.islands[root] = islands.open();
                }
                self.sleepers.push((slot, self.islands[root]));
            }
        }
    }
}

/// Finds the islands whose bodies are all ready for something.
#[derive(Default)]
pub struct Readiness {
    /// By awake index. A set that is not ready may be only a part of its island.
    pub sets: UnionFind,
    /// Bodies, each with one that it touches and that is ready, or [`NONE`] if something holds it back.
    findings: Vec<Padded<Vec<[u32; 2]>>>,
}

impl Readiness {
    /// `is_ready` comes in for each awake body, and goes out for each set's root: whether all of its island is ready, and
    /// nothing from outside keeps it moving.
    pub fn judge(&mut self, state: &Stage, is_ready: &mut [bool], crew: Crew<'_>) {
        const PAIRS_IN_A_TASK: usize = 512;

        let (State { bodies, contacts, .. }, Self { sets, findings }) = (state, self);
        let cuts = crew.cut(contacts.pairs.len(), PAIRS_IN_A_TASK);
        let findings = crew.each(findings, cuts.parts, |part, found| {
            for pair in contacts.pairs[cuts.range(part)].iter().filter(|pair| pair.manifold_count > 0) {
                let (Some(a), other) = (bodies.body(pair.a.slot()).awake_index(), bodies.body(pair.b.slot())) else {
                    continue;
                };
                let ready_b = other.awake_index().filter(|&b| is_ready[b]);
                if !is_ready[a] && ready_b.is_none() {
                    continue;
                }
                let traits = bodies.traits(pair.b.slot());
                let is_carried = traits.is_conveyor || bodies.traits(pair.a.slot()).is_conveyor;
                match ready_b.filter(|_| traits.is_dynamic()) {
                    Some(b) => found.push([a as u32, b as u32]),
                    None if traits.is_dynamic() || !other.now.is_still() => found.push([a as u32, NONE]),
                    None => {}
                }
                if is_carried {
                    found.push([a as u32, NONE]);
                }
            }
        });
        sets.reset(is_ready.len());
        for [a, b] in findings.iter_mut().flat_map(|found| found.0.drain(..)) {
            if b == NONE { is_ready[a as usize] = false } else { sets.join(a as usize, b as usize) }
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
}

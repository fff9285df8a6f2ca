//! Gives the solver the tick's lasting contacts and joints, and turns its answers into motions.
//!
//! Each island is solved with as many passes as it needs. Islands that need the same number share a solver, and so
//! fill its lanes together.

use super::collide::{Index, Stage};
use super::impact::{Motion, Timeline, drift, supported_span};
use super::math::ZERO;
use super::sleep::join_islands;
use super::solver::{Effort, Solver, Span, UnionFind};
use super::state::{Bodies, Log, NONE, Slot, State, WorldDef};
use crate::Simd;

/// The islands that have one number of passes.
#[derive(Default)]
struct Tier {
    passes: u32,
    solver: Solver,
    /// The joints, in the solver's order.
    joints: Vec<u32>,
    /// Most contacts with the level are with the same body as the last one.
    last_obstacle: Option<(Slot, u32)>,
}

#[derive(Default)]
pub struct Support {
    tiers: Vec<Tier>,
    /// For each awake body: its island's passes, and its number in that tier's solver, or [`NONE`].
    passes: Vec<u32>,
    numbers: Vec<u32>,
    joints: Vec<(u64, u32)>,
    sets: UnionFind,
    unused: Vec<bool>,
}

impl Tier {
    /// A body's number in the solver, which it is added to if need be.
    #[inline]
    fn number(&mut self, bodies: &Bodies, settings: &WorldDef, numbers: &mut [u32], slot: Slot) -> u32 {
        let (body, traits) = (bodies.body(slot), bodies.traits(slot));
        let Some(place) = body.awake_index().filter(|_| traits.is_dynamic()) else {
            self.last_obstacle.take_if(|last| last.0 != slot);
            return self.last_obstacle.get_or_insert_with(|| (slot, self.solver.add_obstacle(traits, &body.now))).1;
        };
        if numbers[place] == NONE {
            let drift = drift(body, traits, &body.now, settings, settings.tick_length());
            numbers[place] = self.solver.add_body(traits, &body.now, drift);
        }
        numbers[place]
    }
}

/// The awake index of a dynamic body.
#[inline]
fn yielding(bodies: &Bodies, slot: Slot) -> Option<usize> {
    bodies.body(slot).awake_index().filter(|_| bodies.traits(slot).is_dynamic())
}

#[inline]
fn tier_with(tiers: &mut Vec<Tier>, passes: u32) -> &mut Tier {
    let place = tiers.iter().position(|tier| tier.passes == passes).unwrap_or_else(|| {
        tiers.push(Tier { passes, ..Tier::default() });
        tiers.len() - 1
    });
    &mut tiers[place]
}

impl Support {
    pub fn solve(&mut self, state: &mut Stage, simd: Simd, log: &mut Log) {
        state.joints.list_active(&state.bodies, &mut self.joints);
        self.choose_passes(state);
        self.fill_tiers(state);
        let State { bodies, contacts, joints, settings, .. } = state;
        for tier in &mut self.tiers {
            let span = Span { duration: settings.tick_length(), passes: tier.passes, settings, simd };
            tier.solver.solve(&mut contacts.manifolds, span);
            for (number, &joint) in tier.joints.iter().enumerate() {
                let joint = &mut joints[joint];
                tier.solver.store_joint(number, joint);
                (joint.reaction, joint.strain) = (tier.solver.joint_reaction(number), Default::default());
                joint.note_strain(joint.reaction);
            }
            log.report.contacts += tier.solver.contact_count() as u32;
        }
        log.report.awake_bodies = bodies.awake().len() as u32;
        log.report.passes = self.passes.iter().copied().max().unwrap_or(0);
    }

    fn choose_passes(&mut self, state: &Stage) {
        let State { bodies, contacts, joints, settings, .. } = state;
        self.passes.clear();
        self.passes.resize(bodies.awake().len(), 0);
        let (effort, mut least, mut most) = (Effort::new(settings), u32::MAX, 0);
        let side = |slot: Slot| (bodies.traits(slot), &bodies.body(slot).now);
        let mut need = |slots: [Slot; 2], passes: u32| {
            (least, most) = (least.min(passes), most.max(passes));
            for place in slots.into_iter().filter_map(|slot| yielding(bodies, slot)) {
                self.passes[place] = self.passes[place].max(passes);
            }
        };
        for pair in contacts.pairs.iter().filter(|pair| pair.manifold_count > 0) {
            let slots = [pair.a.slot(), pair.b.slot()];
            need(slots, effort.of_contact(&contacts.manifolds[pair.manifolds()], [side(slots[0]), side(slots[1])]));
        }
        for &(_, joint) in &self.joints {
            let (base, body) = joints[joint].slots(bodies);
            need([base.unwrap_or(body), body], effort.of_joint(&joints[joint], base.map(side), side(body)));
        }
        if least < most {
            self.unused.resize(self.passes.len(), false);
            join_islands(state, &mut self.sets, &mut self.unused);
            for place in 0..self.passes.len() {
                let root = self.sets.root(place);
                self.passes[root] = self.passes[root].max(self.passes[place]);
            }
            for place in 0..self.passes.len() {
                self.passes[place] = self.passes[self.sets.root(place)];
            }
        }
    }

    fn fill_tiers(&mut self, state: &Stage) {
        let State { bodies, contacts, joints, settings, .. } = state;
        let Self { tiers, passes, numbers, .. } = self;
        for tier in tiers.iter_mut() {
            tier.solver.clear();
            tier.joints.clear();
            tier.last_obstacle = None;
        }
        numbers.clear();
        numbers.resize(passes.len(), NONE);
        let passes_of = |a: Slot, b: Slot| Some(passes[yielding(bodies, a).or_else(|| yielding(bodies, b))?]);
        for pair in contacts.pairs.iter().filter(|pair| pair.manifold_count > 0) {
            let Some(passes) = passes_of(pair.a.slot(), pair.b.slot()) else { continue };
            let tier = tier_with(tiers, passes);
            let mut number = |own: Slot, other: Slot| {
                if bodies.traits(own).is_unmoved_by(bodies.traits(other)) {
                    return tier.solver.add_obstacle(bodies.traits(own), &bodies.body(own).now);
                }
                tier.number(bodies, settings, numbers, own)
            };
            let (a, b) = (number(pair.a.slot(), pair.b.slot()), number(pair.b.slot(), pair.a.slot()));
            for manifold in pair.manifolds() {
                tier.solver.add_contact(a, b, manifold, &contacts.manifolds[manifold]);
            }
        }
        for &(_, joint) in &self.joints {
            let (base, body) = joints[joint].slots(bodies);
            let Some(passes) = passes_of(body, base.unwrap_or(body)) else { continue };
            let tier = tier_with(tiers, passes);
            let base = base.map(|base| tier.number(bodies, settings, numbers, base));
            let body = tier.number(bodies, settings, numbers, body);
            tier.solver.add_joint(&joints[joint], bodies, settings.length_scale, base, body);
            tier.joints.push(joint);
        }
    }

    /// Gives every awake body its first motion of the tick.
    pub fn plan_motions(&self, state: &mut Stage, index: &mut Index, timeline: &mut Timeline) {
        timeline.clear(state.settings.tick_length());
        for (place, (&number, &passes)) in self.numbers.iter().zip(&self.passes).enumerate() {
            let slot = state.bodies.awake()[place];
            let body = state.bodies.body(slot);
            let tier = self.tiers.iter().find(|tier| number != NONE && tier.passes == passes);
            let outcome = tier.and_then(|tier| tier.solver.outcome(number));
            let start = if outcome.is_some() { ZERO } else { body.release_fraction * timeline.tick_length };
            let mut motion = timeline.plan(state, slot, body.now, start, outcome);
            if outcome.is_some() && supported_span(state.bodies.traits(slot), &body.now, timeline.tick_length).is_some()
            {
                // A motion that ends at once is solved again, in shorter spans, among the impacts.
                motion = Motion::held(body.now, ZERO, ZERO);
                motion.is_supported = true;
            }
            timeline.push(&mut state.bodies, index, motion);
        }
    }
}

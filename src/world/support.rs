//! Gives the solver the tick's lasting contacts, and turns its answers into motions.

use super::collide::{Index, Stage};
use super::impact::{Timeline, drift};
use super::solver::{Solver, Span};
use super::state::{Log, NONE, Slot, State};
use crate::Simd;

#[derive(Default)]
pub struct Support {
    solver: Solver,
    /// For each awake body, its number in the solver, or [`NONE`].
    numbers: Vec<u32>,
}

impl Support {
    pub fn solve(&mut self, state: &mut Stage, simd: Simd, log: &mut Log) {
        let State { bodies, contacts, settings, .. } = state;
        let tick_length = settings.tick_length();
        self.solver.clear();
        self.numbers.clear();
        self.numbers.resize(bodies.awake().len(), NONE);
        // Most contacts with the level are with the same body as the last one.
        let mut last_obstacle: Option<(Slot, u32)> = None;
        for pair in contacts.pairs.iter().filter(|pair| pair.manifold_count > 0) {
            let mut number = |slot: Slot| {
                let body = bodies.body(slot);
                let Some(place) = body.awake_index() else {
                    last_obstacle.take_if(|last| last.0 != slot);
                    return last_obstacle
                        .get_or_insert_with(|| (slot, self.solver.add_obstacle(bodies.traits(slot), &body.now)))
                        .1;
                };
                if self.numbers[place] == NONE {
                    let traits = bodies.traits(slot);
                    self.numbers[place] = if traits.is_dynamic() {
                        self.solver.add_body(traits, &body.now, drift(body, traits, &body.now, settings, tick_length))
                    } else {
                        self.solver.add_obstacle(traits, &body.now)
                    };
                }
                self.numbers[place]
            };
            let (a, b) = (number(pair.a.slot()), number(pair.b.slot()));
            for manifold in pair.manifolds() {
                self.solver.add_contact(a, b, manifold, &contacts.manifolds[manifold]);
            }
        }
        self.solver.solve(
            &mut contacts.manifolds,
            Span { duration: tick_length, tick_length, settings: &settings.solver, simd },
        );
        log.report.awake_bodies = bodies.awake().len() as u32;
        log.report.contacts = self.solver.contact_count() as u32;
    }

    /// Gives every awake body its first motion of the tick.
    pub fn plan_motions(&self, state: &mut Stage, index: &mut Index, timeline: &mut Timeline) {
        timeline.clear(state.settings.tick_length());
        for (place, &number) in self.numbers.iter().enumerate() {
            let slot = state.bodies.awake()[place];
            let body = state.bodies.body(slot);
            let outcome = self.solver.outcome(number).filter(|_| state.bodies.traits(slot).is_dynamic());
            let motion = timeline.plan(state, slot, body.now, body.release_fraction * timeline.tick_length, outcome);
            timeline.push(&mut state.bodies, index, motion);
        }
    }
}

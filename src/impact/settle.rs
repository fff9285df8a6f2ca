//! After an impact, solves the lasting contacts of the bodies that it involved, for the rest of the tick.

use super::collide::{Level, Narrow, Rules, Side, pair_of};
use super::flight::drift;
use super::group::{Group, Member};
use super::math::{ONE, Real, TWO, max, min, spin_rate, tolerance};
use super::motion::supported_span;
use super::recent::Recent;
use super::scene::Scene;
use super::solver::{Effort, Entrant, Outcome, Solver, Span};
use super::state::{Manifold, PairKey, State};
use super::thrift::affordable_spin;
use crate::Simd;

#[derive(Default)]
pub struct Settle {
    narrow: Narrow,
    solver: Solver,
    found: Vec<Manifold>,
    pub recent: Recent,
    /// The share of the solver's final spins that the members keep.
    spin_share: Real,
    /// Each manifold's pair, its two members, and its place among the recent ones.
    links: Vec<(PairKey, [usize; 2], usize)>,
}

impl Settle {
    /// Adds to `group` the bodies that its members rest on or will push, and solves them together. Their pairs join
    /// the recent ones.
    pub fn solve(&mut self, scene: &mut Scene<'_>, group: &mut Group, simd: Simd) {
        self.links.clear();
        self.recent.prune();
        let mut place = 0;
        while place < group.members.len() {
            if group.members[place].yields {
                group.follow_joints(scene, place);
                self.gather(scene, group, place);
            }
            place += 1;
        }

        let State { bodies, joints, settings, .. } = &mut *scene.state;
        let manifolds = &mut self.recent.manifolds;
        let (tick_length, left) = (scene.timeline.tick_length, scene.timeline.tick_length - scene.now);
        let yielding = group.members.iter().filter(|member| member.yields);
        let spans = yielding.filter_map(|member| supported_span(bodies.traits(member.slot), &member.at, tick_length));
        let turns_fast = spans.clone().next().is_some();
        let duration = spans.filter(|&span| span < left - tolerance::SHORTEST_SOLVE * TWO).fold(left, min);
        self.solver.clear();
        for member in &group.members {
            let traits = bodies.traits(member.slot);
            if member.yields {
                let drift = drift(bodies.body(member.slot), traits, &member.at, settings, duration);
                self.solver.add(&Entrant::yielding(traits, &member.at, drift));
            } else {
                self.solver.add(&Entrant::obstacle(traits, &member.at));
            }
        }
        // Bodies that were left out of a crowd are obstacles too, but the true ones must have the last word.
        let is_left_out = |member: &Member| !member.yields && bodies.traits(member.slot).is_dynamic();
        self.links.sort_unstable_by_key(|&(key, ends, manifold)| {
            (!ends.iter().any(|&end| is_left_out(&group.members[end])), key, manifold)
        });
        group.joints.sort_unstable_by_key(|joint| joint.0);
        let (effort, mut passes) = (Effort::new(settings), settings.solver.passes);
        let side = |place: usize| (bodies.traits(group.members[place].slot), &group.members[place].at);
        for &(_, [a, b], manifold) in &self.links {
            let [first, second] = [(a, b), (b, a)].map(|(own, other)| match side(own) {
                (traits, at) if traits.is_unmoved_by(side(other).0) => self.solver.add(&Entrant::obstacle(traits, at)),
                _ => own as u32,
            });
            self.solver.add_contact(first, second, manifold, manifolds[manifold].form());
            let inverse_mass = max(side(a).0.inverse_mass, side(b).0.inverse_mass);
            let own = effort.of_contact(&manifolds[manifold..=manifold], inverse_mass, || [side(a), side(b)]);
            passes = passes.max(own);
        }
        for &(_, joint, base, body) in &group.joints {
            self.solver.add_joint(
                &joints[joint],
                bodies,
                settings.length_scale,
                base.map(|base| base as u32),
                body as u32,
            );
            passes = passes.max(effort.of_joint(&joints[joint], base.map(side), side(body)));
        }
        self.solver.solve(manifolds, Span { duration, passes, settings, simd });
        self.spin_share = ONE;
        if turns_fast && group.joints.is_empty() {
            self.spin_share = affordable_spin(bodies, settings, &group.members, |place| self.outcome(place));
        }
        for (number, &(_, joint, ..)) in group.joints.iter().enumerate() {
            joints[joint].note_strain(self.solver.joint_reaction(number));
        }
    }

    /// How the member at `place` moves, if contacts push it.
    pub fn outcome(&self, place: usize) -> Option<Outcome> {
        self.solver.outcome(place as u32).map(|outcome| Outcome { spin: outcome.spin * self.spin_share, ..outcome })
    }

    fn gather(&mut self, scene: &mut Scene<'_>, group: &mut Group, place: usize) {
        let (own, duration) = (group.members[place], scene.timeline.tick_length - scene.now);
        let traits = scene.state.bodies.traits(own.slot);
        let rules = Rules::new(&scene.state.settings, &scene.state.materials, duration);
        let bounds = if traits.projectile {
            traits.bounds(&own.at).grown(rules.projectile_margin(&own.at))
        } else {
            let sway = min(spin_rate(own.at.spin) * duration, TWO) * traits.lever;
            traits.bounds(&own.at).grown(rules.margin).swept((own.at.velocity * duration).to_array()).grown(sway)
        };
        for number in 0..group.look_around(scene.view(), place, &bounds) {
            let Some((mut other, known)) = group.neighbour(scene.view(), number) else { continue };
            let State { bodies, contacts, settings, materials, .. } = &*scene.state;
            let rules = Rules::new(settings, materials, duration).on(Level { index: scene.index, bodies });
            let [own_side, other_side] =
                [&own, &other].map(|member| Side { traits: bodies.traits(member.slot), at: &member.at });
            if rules.are_far_apart(own_side, other_side) {
                continue;
            }
            let mut pair = pair_of(bodies.traits(own.slot), bodies.traits(other.slot));
            let in_order = pair.a.slot() == own.slot;
            let sides = if in_order { [own_side, other_side] } else { [other_side, own_side] };
            let earlier = contacts.find(pair.key).map_or(&[][..], |pair| &contacts.manifolds[pair.manifolds()]);
            self.found.clear();
            self.narrow.collide(sides, &rules, &mut pair.cache, earlier, &mut self.found);
            if self.found.is_empty() {
                continue;
            }
            let other_place = known.unwrap_or_else(|| {
                other.yields =
                    scene.state.bodies.traits(other.slot).is_dynamic() && group.has_room_for(scene, other.slot);
                group.add(scene, other)
            });
            let places = if in_order { [place, other_place] } else { [other_place, place] };
            self.links.extend(self.recent.add(pair, &self.found).map(|manifold| (pair.key, places, manifold)));
        }
    }
}

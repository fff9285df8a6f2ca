//! Gives the solver the tick's lasting contacts and joints, and turns its answers into motions.

use super::collide::{Index, Stage};
use super::impact::{Motion, Timeline, drift, supported_span};
use super::math::ZERO;
use super::solver::{Entrant, Outcome, Shift, Solver, Span};
use super::state::{BODIES_IN_A_TASK, Bodies, FREEDOMS, Hold, Joints, Log, Manifold, NONE, State, WorldDef};
use super::ties::{End, Group, Tie, Ties};
use crate::Simd;
use crate::tasks::{Crew, Padded, Shared};

#[derive(Default)]
pub struct Support {
    ties: Ties,
    /// One for each thread.
    benches: Vec<Padded<Bench>>,
    /// For each awake body: its number in its group's solve, or [`NONE`]; and if it has one, what came of that.
    numbers: Vec<u32>,
    outcomes: Vec<Option<Outcome>>,
}

/// Where one thread solves group after group.
#[derive(Default)]
struct Bench {
    solver: Solver,
    members: Vec<End>,
    /// Each joint that it has solved, with its new loads and its reaction.
    joints: Vec<(u32, [Hold; FREEDOMS], Shift)>,
}

/// What all groups share. Each has bodies and manifolds of its own.
struct Site<'a> {
    bodies: &'a Bodies,
    joints: &'a Joints,
    settings: &'a WorldDef,
    simd: Simd,
    ties: &'a [Tie],
    manifolds: Shared<'a, Manifold>,
    numbers: Shared<'a, u32>,
    outcomes: Shared<'a, Option<Outcome>>,
}

impl Support {
    pub fn solve(&mut self, state: &mut Stage, simd: Simd, log: &mut Log, crew: Crew<'_>) {
        self.ties.gather(state, crew);
        let State { bodies, contacts, joints, settings, .. } = state;
        self.numbers.clear();
        self.numbers.resize(bodies.awake().len(), NONE);
        if !self.ties.groups.is_empty() {
            self.outcomes.resize(self.outcomes.len().max(self.numbers.len()), None);
        }
        let site = &Site {
            bodies,
            joints,
            settings,
            simd,
            ties: &self.ties.sorted,
            manifolds: Shared::new(&mut contacts.manifolds),
            numbers: Shared::new(&mut self.numbers),
            outcomes: Shared::new(&mut self.outcomes),
        };
        let groups = &self.ties.groups;
        crew.with_scratch(&mut self.benches, groups.len(), |group, bench| {
            if !groups[group].is_shared {
                bench.solve(&groups[group], site, Crew::ALONE);
            }
        });
        groups.iter().filter(|group| group.is_shared).for_each(|group| self.benches[0].0.solve(group, site, crew));

        for (index, loads, reaction) in self.benches.iter_mut().flat_map(|bench| bench.0.joints.drain(..)) {
            let joint = &mut joints[index];
            (joint.loads, joint.reaction, joint.strain) = (loads, reaction, Default::default());
            joint.note_strain(reaction);
        }
        log.report.contacts = self.ties.contact_count as u32;
        log.report.awake_bodies = bodies.awake().len() as u32;
        log.report.passes = groups.iter().map(|group| group.passes).max().unwrap_or(0);
    }

    /// Gives every awake body its first motion of the tick.
    pub fn plan_motions(&self, state: &mut Stage, index: &mut Index, timeline: &mut Timeline, crew: Crew<'_>) {
        let tick_length = state.settings.tick_length();
        let (numbers, outcomes) = (&self.numbers, &self.outcomes);
        timeline.begin(state, index, crew, |state, place| {
            let slot = state.bodies.awake()[place];
            let (body, traits) = (state.bodies.body(slot), state.bodies.traits(slot));
            let outcome = if numbers[place] == NONE { None } else { outcomes[place] };
            if outcome.is_some() && supported_span(traits, &body.now, tick_length).is_some() {
                // A motion that ends at once is solved again, in shorter spans, among the impacts.
                let mut motion = Motion::held(body.now, ZERO, ZERO);
                motion.is_supported = true;
                return motion;
            }
            let start = if outcome.is_some() { ZERO } else { body.release_fraction * tick_length };
            Timeline::plan(state, slot, body.now, start..tick_length, outcome)
        });
    }
}

impl Bench {
    fn solve(&mut self, group: &Group, site: &Site<'_>, crew: Crew<'_>) {
        let Site { bodies, joints, settings, simd, .. } = *site;
        let (Self { solver, members, .. }, duration) = (&mut *self, settings.tick_length());
        let ties = &site.ties[group.ties.clone()];
        let (contacts, bonds) = ties.split_at(ties.partition_point(|tie| tie.points > 0));
        solver.clear();
        let mut roll =
            Roll { members, numbers: site.numbers, last_obstacle: None, shares_obstacles: crew.threads() == 1 };
        roll.members.clear();
        for tie in contacts {
            solver.add_contact(
                roll.number(tie.ends[0]),
                roll.number(tie.ends[1]),
                tie.index as usize,
                tie.points.into(),
            );
        }
        bonds.iter().flat_map(|tie| tie.ends).filter(|end| end.place().is_some()).for_each(|end| _ = roll.number(end));
        solver.add_all(roll.members.len(), crew, {
            let members = &*roll.members;
            move |number| entrant(members[number], bodies, settings)
        });
        for tie in bonds {
            let [body, base] = tie.ends.map(|end| match end.place() {
                Some(_) => roll.number(end),
                None => solver.add(&entrant(end, bodies, settings)),
            });
            let joint = &joints[tie.index];
            solver.add_joint(joint, bodies, settings.length_scale, joint.base.map(|_| base), body);
        }

        // SAFETY: no other group has these manifolds, and a crew's roll gives each contact an obstacle of its own.
        unsafe { solver.solve_shared(site.manifolds, Span { duration, passes: group.passes, settings, simd }, crew) };

        let (solver, members) = (&self.solver, &self.members);
        crew.split(members.len(), BODIES_IN_A_TASK, |range| {
            for (number, place) in range.filter_map(|number| Some((number, members[number].place()?))) {
                // SAFETY: a body that yields is in one group, once.
                *unsafe { site.outcomes.item(place) } = solver.outcome(number as u32);
            }
        });
        self.joints.extend(bonds.iter().enumerate().map(|(number, tie)| {
            (tie.index, solver.joint_loads(number, &joints[tie.index]), solver.joint_reaction(number))
        }));
    }
}

#[inline]
fn entrant(end: End, bodies: &Bodies, settings: &WorldDef) -> Entrant {
    let slot = end.slot(bodies);
    let (body, traits) = (bodies.body(slot), bodies.traits(slot));
    match end.place() {
        Some(_) => {
            Entrant::yielding(traits, &body.now, drift(body, traits, &body.now, settings, settings.tick_length()))
        }
        None => Entrant::obstacle(traits, &body.now),
    }
}

/// Numbers the bodies of one group as they come.
struct Roll<'a> {
    members: &'a mut Vec<End>,
    numbers: Shared<'a, u32>,
    /// Most contacts with the level are with the same body as the last one.
    last_obstacle: Option<(End, u32)>,
    shares_obstacles: bool,
}

impl Roll<'_> {
    #[inline]
    fn number(&mut self, end: End) -> u32 {
        let next = self.members.len() as u32;
        let number = match end.place() {
            Some(place) => {
                // SAFETY: a body that yields is in one group.
                let number = unsafe { self.numbers.item(place) };
                *number = next.min(*number);
                *number
            }
            None => {
                self.last_obstacle.take_if(|last| last.0 != end || !self.shares_obstacles);
                self.last_obstacle.get_or_insert((end, next)).1
            }
        };
        if number == next {
            self.members.push(end);
        }
        number
    }
}

//! Gives the solver the tick's lasting contacts and joints, and turns its answers into motions.

use super::collide::{Index, Stage};
use super::impact::{Forces, Motion, Opening, Timeline, drift, supported_span, turns_far};
use super::math::{Real, ZERO};
use super::solver::{Entrant, Outcome, Shift, Solver, Span};
use super::state::{BODIES_IN_A_TASK, Bodies, FETCH_AHEAD, FREEDOMS, Hold, Log, Manifold, NONE, WorldDef};
use super::ties::{End, Group, Tie, Ties};
use crate::Simd;
use crate::tasks::{Crew, Padded, Shared};

#[derive(Default)]
pub struct Support {
    pub ties: Ties,
    /// One for each thread.
    benches: Vec<Padded<Bench>>,
    /// For each awake body, its number in its group's solve, or [`NONE`].
    numbers: Vec<u32>,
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
    /// Its manifolds have been taken out, to be shared below.
    state: &'a Stage,
    simd: Simd,
    ties: &'a [Tie],
    manifolds: Shared<'a, Manifold>,
    numbers: Shared<'a, u32>,
    opening: Opening<'a>,
    tick_length: Real,
}

impl Support {
    /// Gives every awake body its first motion of the tick. The ties must have been gathered.
    pub fn plan_motions(
        &mut self,
        (state, index): (&mut Stage, &mut Index),
        timeline: &mut Timeline,
        simd: Simd,
        log: &mut Log,
        crew: Crew<'_>,
    ) {
        let (mut manifolds, count) = (std::mem::take(&mut state.contacts.manifolds), state.bodies.awake().len());
        self.numbers.clear();
        self.numbers.resize(count, NONE);
        let site = &Site {
            state,
            simd,
            ties: &self.ties.sorted,
            manifolds: Shared::new(&mut manifolds),
            numbers: Shared::new(&mut self.numbers),
            // SAFETY: a body that gets a number is planned by its group, and the others are after that.
            opening: unsafe { timeline.open(state) },
            tick_length: state.settings.tick_length(),
        };
        let groups = &self.ties.groups;
        crew.with_scratch(&mut self.benches, groups.len(), |group, bench| {
            if !groups[group].is_shared {
                bench.solve(&groups[group], site, Crew::ALONE);
            }
        });
        groups.iter().filter(|group| group.is_shared).for_each(|group| self.benches[0].0.solve(group, site, crew));
        crew.split(count, BODIES_IN_A_TASK, |range| {
            // SAFETY: the parts do not overlap, and no group has these bodies.
            unsafe {
                for place in range.filter(|&place| *site.numbers.item(place) == NONE) {
                    if let Some(&next) = state.bodies.awake().get(place + FETCH_AHEAD) {
                        state.bodies.traits(next).prefetch();
                    }
                    site.plan(place, None);
                }
            }
        });
        state.contacts.manifolds = manifolds;
        // SAFETY: it has been opened.
        unsafe { timeline.begin(&mut state.bodies, index) };

        for (index, loads, reaction) in self.benches.iter_mut().flat_map(|bench| bench.0.joints.drain(..)) {
            let joint = &mut state.joints[index];
            (joint.loads, joint.reaction, joint.strain) = (loads, reaction, Default::default());
            joint.note_strain(reaction);
        }
        log.report.contacts = self.ties.contact_count as u32;
        log.report.awake_bodies = count as u32;
        log.report.passes = groups.iter().map(|group| group.passes).max().unwrap_or(0);
    }
}

impl Site<'_> {
    /// # Safety
    ///
    /// No other call may be for that place in the awake list.
    #[inline(always)]
    unsafe fn plan(&self, place: usize, outcome: Option<Outcome>) {
        let (bodies, end) = (&self.state.bodies, self.tick_length);
        let slot = bodies.awake()[place];
        let (body, traits) = (bodies.body(slot), bodies.traits(slot));
        // The two usual motions are written straight to their places, which saves a slow copy.
        // SAFETY: the caller has the place alone.
        unsafe {
            match outcome {
                Some(outcome) if !(traits.projectile || traits.cosmetic_spin || turns_far(&outcome)) => {
                    return self.opening.set(place, body, traits, Motion::supported(body.now, ZERO, end, &outcome));
                }
                None if traits.is_dynamic() && body.release_fraction == ZERO => {
                    if let Some(pull) = Forces::on(body, traits, body.now.spin, &self.state.settings).steady_pull() {
                        return self.opening.set(
                            place,
                            body,
                            traits,
                            Motion::parabola(body, body.now, ZERO, end, pull),
                        );
                    }
                }
                _ => {}
            }
            self.plan_any(place, outcome);
        }
    }

    /// # Safety
    ///
    /// As for [`Site::plan`].
    #[inline(never)]
    unsafe fn plan_any(&self, place: usize, outcome: Option<Outcome>) {
        let (slot, end) = (self.state.bodies.awake()[place], self.tick_length);
        let (body, traits) = (self.state.bodies.body(slot), self.state.bodies.traits(slot));
        let motion = if outcome.is_some() && supported_span(traits, &body.now, end).is_some() {
            // A motion that ends at once is solved again, in shorter spans, among the impacts.
            let mut motion = Motion::held(body.now, ZERO, ZERO);
            motion.is_supported = true;
            motion
        } else {
            let start = if outcome.is_some() { ZERO } else { body.release_fraction * end };
            Timeline::plan(self.state, slot, body.now, start..end, outcome)
        };
        // SAFETY: the caller has the place alone.
        unsafe { self.opening.set(place, body, traits, motion) }
    }
}

impl Bench {
    fn solve(&mut self, group: &Group, site: &Site<'_>, crew: Crew<'_>) {
        let Site { state: Stage { bodies, joints, settings, .. }, simd, tick_length: duration, .. } = *site;
        let Self { solver, members, .. } = self;
        let ties = &site.ties[group.ties.clone()];
        let (contacts, bonds) = ties.split_at(ties.partition_point(|tie| tie.form.points > 0));
        solver.clear_ties();
        let mut roll =
            Roll { members, numbers: site.numbers, last_obstacle: None, shares_obstacles: crew.threads() == 1 };
        roll.members.clear();
        for tie in contacts {
            solver.add_contact(roll.number(tie.ends[0]), roll.number(tie.ends[1]), tie.index as usize, tie.form);
        }
        bonds.iter().flat_map(|tie| tie.ends).filter(|end| end.place().is_some()).for_each(|end| _ = roll.number(end));
        let members = &*roll.members;
        solver.add_all(
            members.len(),
            (simd, crew),
            |number| members[number].place().is_some(),
            |number| {
                members.get(number + FETCH_AHEAD).inspect(|next| bodies.prefetch(next.slot(bodies)));
                entrant(members[number], bodies, settings, duration)
            },
        );
        for tie in bonds {
            let [body, base] = tie.ends.map(|end| match end.place() {
                Some(_) => roll.number(end),
                None => solver.add(&entrant(end, bodies, settings, duration)),
            });
            let joint = &joints[tie.index];
            solver.add_joint(joint, bodies, settings.length_scale, joint.base.map(|_| base), body);
        }

        // SAFETY: no other group has these manifolds, and a crew's roll gives each contact an obstacle of its own.
        unsafe { solver.solve_shared(site.manifolds, Span { duration, passes: group.passes, settings, simd }, crew) };

        let (solver, members) = (&self.solver, &self.members);
        crew.split(members.len(), BODIES_IN_A_TASK, |range| {
            for (number, place) in range.filter_map(|number| Some((number, members[number].place()?))) {
                members.get(number + FETCH_AHEAD).inspect(|next| bodies.prefetch(next.slot(bodies)));
                // SAFETY: a body that yields is in one group, once.
                unsafe { site.plan(place, solver.outcome(number as u32)) };
            }
        });
        self.joints.extend(bonds.iter().enumerate().map(|(number, tie)| {
            (tie.index, solver.joint_loads(number, &joints[tie.index]), solver.joint_reaction(number))
        }));
    }
}

#[inline(always)]
fn entrant(end: End, bodies: &Bodies, settings: &WorldDef, duration: Real) -> Entrant {
    let slot = end.slot(bodies);
    let (body, traits) = (bodies.body(slot), bodies.traits(slot));
    match end.place() {
        Some(_) => Entrant::yielding(traits, &body.now, drift(body, traits, &body.now, settings, duration)),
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

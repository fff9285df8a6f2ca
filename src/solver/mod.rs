//! Lasting contact, by projection.
//!
//! A tick is cut into sub-steps. In each, one pass of sequential impulses projects the velocities onto the contact and
//! friction cones, starting from the impulses of the sub-step before. Many short steps with one pass each make a stack
//! far stiffer than one long step with as many passes (Macklin et al., "Small Steps in Physics Simulation", 2019).
//! Overlap is then removed by moving the bodies, shared by inverse mass. That changes no velocity, so it adds no
//! kinetic energy, and it cannot feed back through the warm start and shake a tall stack.
//!
//! The unknowns are each body's *changes* of velocity since the start, with spin scaled by the root of the inertia.
//! The Jacobians are fixed for the tick, so starting from the last impulses is the same as repeating each body's last
//! change of velocity: only the first sub-step needs a pass to warm start.

use super::{math, state};

mod colouring;
mod effort;
mod joint;
mod kernel;
mod layers;
mod rules;
mod schedule;
mod spin_error;
mod stages;
mod union_find;

dimension_module!();

pub(crate) use effort::Effort;
pub(crate) use joint::{Bond, Linkage, Mobility, NO_SHIFT, Shift};
pub(crate) use spin_error::unpaid_spin_energy;
pub(crate) use union_find::UnionFind;

use std::slice;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use crate::Simd;
use crate::tasks::{Crew, Shared};
use colouring::Link;
use dimension::record::{self, NO_TWIST, Record, Twist, twist, untwist};
use math::lanes::LaneBuffer;
use math::{LengthScale, NO_MAP, NO_SPIN, Real, Rotation, Spin, Vector};
use rules::Constants;
use schedule::Schedule;
use state::{Bodies, FREEDOMS, Form, Hold, Joint, Kinematics, Manifold, Traits, WorldDef};

/// The stretch of time to solve.
#[derive(Clone, Copy)]
pub(crate) struct Span<'a> {
    pub duration: Real,
    /// Sub-steps in a whole tick.
    pub passes: u32,
    pub settings: &'a WorldDef,
    pub simd: Simd,
}

/// How a supported body moves over the span.
#[derive(Clone, Copy)]
pub(crate) struct Outcome {
    pub duration: Real,
    pub offset: Vector,
    /// In radians, about each axis.
    pub turn: Spin,
    pub velocity: Vector,
    pub spin: Spin,
    /// The last rotation of a body with joints, which one steady turn only comes near.
    pub rotation: Option<Rotation>,
}

/// A body, as the solver takes it.
pub(crate) struct Entrant {
    record: Record,
    drift: Twist,
    yields: bool,
    is_conveyor: bool,
}

impl Entrant {
    /// One that contacts move. `drift` is how its velocity and spin would change without them.
    #[inline]
    pub fn yielding(traits: &Traits, at: &Kinematics, drift: (Vector, Spin)) -> Self {
        let scaled_spin = if drift.1 == NO_SPIN || traits.cosmetic_spin {
            NO_SPIN
        } else {
            traits.inertia.unscale(at.rotation, traits.inverse_mass_root, drift.1)
        };
        let response = traits.contact_response(at.rotation, traits.inverse_mass_root);
        let record = record::write(traits, at, traits.linear_freedom() * traits.inverse_mass, &response);
        Self { record, drift: twist(drift.0, scaled_spin), yields: true, is_conveyor: traits.is_conveyor }
    }

    /// One that keeps its velocity.
    #[inline]
    pub fn obstacle(traits: &Traits, at: &Kinematics) -> Self {
        let record = record::write(traits, at, Vector::ZERO, &NO_MAP);
        Self { record, drift: NO_TWIST, yields: false, is_conveyor: traits.is_conveyor }
    }
}

/// One problem: add bodies and contacts, solve, and read the outcomes. Its memory is kept for the next.
#[derive(Default)]
pub(crate) struct Solver {
    records: Vec<Record>,
    yields: Vec<bool>,
    has_belts: bool,
    pushed: Vec<bool>,
    links: Vec<Link>,
    schedule: Schedule,
    is_scheduled: bool,
    motion: kernel::BodyMotion,
    rows: LaneBuffer,
    layers: layers::Layers,
    rig: joint::Rig,
    constants: Constants,
}

impl Solver {
    const BODIES_IN_A_TASK: usize = 128;

    pub fn clear(&mut self) {
        self.records.clear();
        self.motion.change.clear();
        self.yields.clear();
        self.clear_ties();
    }

    /// The same, for when [`Solver::add_all`] will replace the bodies.
    pub fn clear_ties(&mut self) {
        (self.has_belts, self.is_scheduled) = (false, false);
        self.links.clear();
        self.rig.clear();
    }

    /// Returns its number.
    #[inline]
    pub fn add(&mut self, entrant: &Entrant) -> u32 {
        self.records.push(entrant.record);
        self.motion.change.push(entrant.drift);
        self.yields.push(entrant.yields);
        self.has_belts |= entrant.is_conveyor;
        self.records.len() as u32 - 1
    }

    /// Adds the first `count` bodies at once, after the contacts. One thread sorts those meanwhile.
    pub fn add_all(
        &mut self,
        count: usize,
        (simd, crew): (Simd, Crew<'_>),
        yields: impl Fn(usize) -> bool,
        entrant: impl Fn(usize) -> Entrant + Sync,
    ) {
        self.records.resize(count, record::BLANK);
        self.motion.change.resize(count, NO_TWIST);
        self.yields.clear();
        self.yields.extend((0..count).map(yields));
        let (records, drifts) = (Shared::new(&mut self.records), Shared::new(&mut self.motion.change));
        let (schedule, has_belts) = (Shared::new(slice::from_mut(&mut self.schedule)), AtomicBool::new(false));
        let (links, yields, threads) = (&self.links, &self.yields, crew.threads());
        let cuts = crew.cut(count, Self::BODIES_IN_A_TASK);
        crew.run(cuts.parts + 1, &|task, _| {
            let Some(part) = task.checked_sub(1) else {
                // SAFETY: this task comes once.
                return unsafe { schedule.item(0) }.sort(links, yields, threads, simd);
            };
            for number in cuts.range(part) {
                let entrant = entrant(number);
                // SAFETY: each number comes once.
                unsafe { (*records.item(number), *drifts.item(number)) = (entrant.record, entrant.drift) };
                if entrant.is_conveyor {
                    has_belts.store(true, Relaxed);
                }
            }
        });
        (self.has_belts, self.is_scheduled) = (has_belts.into_inner(), true);
    }

    /// Contacts must be added in key order. If a crew is to share the solve, no two may have the same obstacle.
    #[inline]
    pub fn add_contact(&mut self, a: u32, b: u32, manifold: usize, form: Form) {
        self.links.push(Link { a, b, manifold: manifold as u32, form });
    }

    /// Joints must be added in key order. A joint with no base is held by the world.
    pub fn add_joint(&mut self, joint: &Joint, bodies: &Bodies, unit: LengthScale, base: Option<u32>, body: u32) {
        let base = base.unwrap_or_else(|| {
            let traits = bodies.traits(bodies.slot(joint.body));
            self.add(&Entrant::obstacle(traits, &Linkage::ground(joint)))
        });
        let ends = [(base as usize, joint.base), (body as usize, Some(joint.body))].map(|(number, id)| {
            let (start, mobility) = record::read(&self.records[number]);
            let heft = |id| joint::Heft::of(bodies, id, untwist(&self.motion.change[number]));
            (number, start, mobility, id.filter(|_| self.yields[number]).map(heft))
        });
        self.rig.add(joint, Linkage::of(joint, bodies, unit), ends);
    }

    /// Solves the contacts and joints, and leaves the contacts' new loads in `manifolds`.
    pub fn solve(&mut self, manifolds: &mut [Manifold], span: Span<'_>) {
        // SAFETY: the borrow keeps out all else, and there is one thread.
        unsafe { self.solve_shared(Shared::new(manifolds), span, Crew::ALONE) }
    }

    /// # Safety
    ///
    /// Nothing else may use the manifolds of its contacts meanwhile. With more than one thread, no two of those may have
    /// the same obstacle.
    pub unsafe fn solve_shared(&mut self, manifolds: Shared<'_, Manifold>, span: Span<'_>, crew: Crew<'_>) {
        self.pushed.clear();
        if self.links.is_empty() && self.rig.is_empty() {
            return;
        }
        if !self.is_scheduled {
            self.schedule.sort(&self.links, &self.yields, crew.threads(), span.simd);
        }
        self.schedule.take_in(self.records.len());
        self.constants = Constants::new(span, self.has_belts);
        self.run_passes(manifolds, crew);
        if span.settings.solver.stack_pass {
            // SAFETY: it touches only its own.
            self.settle_layers(unsafe { manifolds.cells() }, span.settings.gravity);
        }
        self.rig.finish(&self.motion.change, &self.motion.travel);
    }

    /// The linear and angular impulse that a joint gave its body. Joints are numbered as they were added.
    pub fn joint_reaction(&self, number: usize) -> (Vector, Spin) {
        self.rig.reaction(number)
    }

    /// The loads that a joint starts the next tick from.
    pub fn joint_loads(&self, number: usize, joint: &Joint) -> [Hold; FREEDOMS] {
        self.rig.loads(number, joint.loads, &self.constants)
    }

    /// How a body moves, unless nothing held it, so that it is free to follow its true path.
    #[inline(always)]
    pub fn outcome(&self, body: u32) -> Option<Outcome> {
        let (body, duration) = (body as usize, self.constants.duration);
        let (rotation, excess) = self.rig.ending(body).unzip();
        if !*self.pushed.get(body)? && rotation.is_none() {
            return None;
        }
        let (extra_offset, extra_turn) = untwist(&self.motion.travel[body]);
        let (extra_velocity, extra_spin) = untwist(&self.motion.change[body]);
        let (Kinematics { velocity, spin, .. }, Mobility { response, .. }) = record::read(&self.records[body]);
        let (last_velocity, last_spin) = (velocity + extra_velocity, spin + response * extra_spin);
        Some(Outcome {
            duration,
            offset: velocity * duration + extra_offset,
            turn: spin * duration + response * extra_turn,
            velocity: excess.map_or(last_velocity, |excess| last_velocity - excess.0),
            spin: excess.map_or(last_spin, |excess| last_spin - excess.1),
            rotation,
        })
    }
}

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
mod union_find;

dimension_module!();

pub(crate) use effort::Effort;
pub(crate) use joint::{Bond, Linkage, Mobility, NO_SHIFT, Shift};
pub(crate) use union_find::UnionFind;

use crate::Simd;
use colouring::{Colouring, Link};
use dimension::record::{self, NO_TWIST, Record, Twist, twist, untwist};
use kernel::Job;
use math::lanes::LaneBuffer;
use math::{LengthScale, NO_MAP, NO_SPIN, Real, Rotation, Spin, SpinMap, Vector, ZERO, widths};
use rules::Constants;
use state::{Bodies, Joint, Kinematics, Manifold, Traits, WorldDef};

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

/// One problem: add bodies and contacts, solve, and read the outcomes. Its memory is kept for the next.
#[derive(Default)]
pub(crate) struct Solver {
    records: Vec<Record>,
    /// The change of velocity that gravity and the air would make over the whole span.
    drifts: Vec<Twist>,
    yields: Vec<bool>,
    has_belts: bool,
    pushed: Vec<bool>,
    links: Vec<Link>,
    colouring: Colouring,
    motion: kernel::BodyMotion,
    batches: LaneBuffer,
    layers: layers::Layers,
    rig: joint::Rig,
    constants: Constants,
}

impl Solver {
    pub fn clear(&mut self) {
        self.records.clear();
        self.drifts.clear();
        self.yields.clear();
        self.has_belts = false;
        self.links.clear();
        self.rig.clear();
    }

    pub fn contact_count(&self) -> usize {
        self.links.len()
    }

    /// Adds a body that contacts move. `drift` is how its velocity and spin would change without them.
    #[inline]
    pub fn add_body(&mut self, traits: &Traits, at: &Kinematics, drift: (Vector, Spin)) -> u32 {
        let scaled_spin = if drift.1 == NO_SPIN || traits.cosmetic_spin {
            NO_SPIN
        } else {
            traits.inertia.unscale(at.rotation, traits.inverse_mass_root, drift.1)
        };
        let response = traits.contact_response(at.rotation, traits.inverse_mass_root);
        self.add(
            traits,
            at,
            traits.linear_freedom() * traits.inverse_mass,
            &response,
            twist(drift.0, scaled_spin),
            true,
        )
    }

    /// Adds a body that keeps its velocity.
    #[inline]
    pub fn add_obstacle(&mut self, traits: &Traits, at: &Kinematics) -> u32 {
        self.add(traits, at, Vector::ZERO, &NO_MAP, NO_TWIST, false)
    }

    #[inline]
    fn add(
        &mut self,
        traits: &Traits,
        at: &Kinematics,
        mass: Vector,
        response: &SpinMap,
        drift: Twist,
        yields: bool,
    ) -> u32 {
        self.records.push(record::write(traits, at, mass, response));
        self.has_belts |= traits.is_conveyor;
        self.drifts.push(drift);
        self.yields.push(yields);
        self.records.len() as u32 - 1
    }

    /// Contacts must be added in key order.
    #[inline]
    pub fn add_contact(&mut self, a: u32, b: u32, index: usize, manifold: &Manifold) {
        self.links.push(Link { a, b, manifold: index as u32, points: manifold.count() as u8 });
    }

    /// Joints must be added in key order. A joint with no base is held by the world.
    pub fn add_joint(&mut self, joint: &Joint, bodies: &Bodies, unit: LengthScale, base: Option<u32>, body: u32) {
        let base = base.unwrap_or_else(|| {
            let traits = bodies.traits(bodies.slot(joint.body));
            self.add_obstacle(traits, &Linkage::ground(joint))
        });
        let ends = [base, body].map(|number| {
            let (start, mobility) = record::read(&self.records[number as usize]);
            (number as usize, start, mobility)
        });
        self.rig.add(joint, Linkage::of(joint, bodies, unit), ends);
    }

    /// Solves the contacts and joints, and leaves the contacts' new loads in `manifolds`.
    pub fn solve(&mut self, manifolds: &mut [Manifold], span: Span<'_>) {
        if self.links.is_empty() && self.rig.is_empty() {
            self.pushed.clear();
            return;
        }
        self.colouring.sort(&self.links, &self.yields);
        // Every width gives the same bits, so the choice is only one of speed.
        let simd = if self.links.len() <= 2 * self.colouring.colour_count() { Simd::Scalar } else { span.simd };
        self.constants = Constants::new(span, self.has_belts);
        let job = Job {
            records: &self.records,
            drifts: &self.drifts,
            colouring: &mut self.colouring,
            motion: &mut self.motion,
            buffer: &mut self.batches,
            rig: &mut self.rig,
            manifolds: Manifold::records(manifolds),
            constants: self.constants,
        };
        widths::dispatch(simd, job);
        if span.settings.solver.stack_pass {
            self.settle_layers(manifolds, span.settings.gravity);
        }
        self.rig.catch_up(&self.motion.travel, ZERO);
        self.pushed.clear();
        self.pushed.resize(self.records.len(), false);
        for link in self.links.iter().filter(|link| manifolds[link.manifold as usize].impulse() > ZERO) {
            (self.pushed[link.a as usize], self.pushed[link.b as usize]) = (true, true);
        }
    }

    /// The linear and angular impulse that a joint gave its body. Joints are numbered as they were added.
    pub fn joint_reaction(&self, number: usize) -> (Vector, Spin) {
        self.rig.reaction(number)
    }

    /// Leaves a joint's loads for the next tick.
    pub fn store_joint(&self, number: usize, joint: &mut Joint) {
        self.rig.store(number, joint, &self.constants);
    }

    /// How a body moves, unless nothing held it, so that it is free to follow its true path.
    #[inline]
    pub fn outcome(&self, body: u32) -> Option<Outcome> {
        let (body, duration) = (body as usize, self.constants.duration);
        let rotation = self.rig.rotation(body);
        if !*self.pushed.get(body)? && rotation.is_none() {
            return None;
        }
        let (extra_offset, extra_turn) = untwist(&self.motion.travel[body]);
        let (extra_velocity, extra_spin) = untwist(&self.motion.change[body]);
        let (Kinematics { velocity, spin, .. }, Mobility { response, .. }) = record::read(&self.records[body]);
        Some(Outcome {
            duration,
            offset: velocity * duration + extra_offset,
            turn: spin * duration + response * extra_turn,
            velocity: velocity + extra_velocity,
            spin: spin + response * extra_spin,
            rotation,
        })
    }
}

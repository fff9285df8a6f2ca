//! Joints. Every kind is a choice of rules for the same few freedoms, so one solver serves them all.
//!
//! Unlike a contact's, a joint's rows are made again in each sub-step, from the poses that the bodies have reached: a
//! chain under tension would whip itself apart on rows that lagged by a tick. Each row also allows for the curve of the
//! step ahead, as in SHAKE, so that a pendulum keeps its energy.

use super::{math, state};

mod block;
mod bond;
mod drive;
mod gauge;

pub(crate) use block::{Mobility, NO_SHIFT, Shift};
pub(crate) use bond::Bond;
pub(crate) use gauge::Linkage;
pub(super) use gauge::wrapped;

use super::rules::Constants;
use super::{Twist, twist, untwist};
use block::{Block, Plan, reaction, stop_at_limits};
use drive::Drive;
use gauge::Gauge;
use math::{DIMENSIONS, HALF, NO_SPIN, Real, Rotation, Spin, Vector, ZERO, clamp, renormalized, tolerance, turn};
use state::{FREEDOMS, Freedom, Hold, Joint, Kinematics, NONE};

/// A body that has joints.
struct Limb {
    number: usize,
    start: Kinematics,
    mobility: Mobility,
    rotation: Rotation,
    /// The scaled turn that `rotation` already includes.
    turned: Spin,
}

impl Limb {
    /// Brings the rotation up to date, after `time` more has passed.
    fn catch_up(&mut self, travel: &[Twist], time: Real) {
        let turned = untwist(&travel[self.number]).1;
        let by =
            self.start.spin * time + self.mobility.response * (turned - std::mem::replace(&mut self.turned, turned));
        self.rotation = turn(by) * self.rotation;
    }

    /// Its state, with its centre measured from `origin`.
    fn state(&self, origin: Vector, time: Real, change: &[Twist], travel: &[Twist]) -> Kinematics {
        let (velocity, spin) = untwist(&change[self.number]);
        Kinematics {
            center: self.start.center - origin + self.start.velocity * time + untwist(&travel[self.number]).0,
            rotation: self.rotation,
            velocity: self.start.velocity + velocity,
            spin: self.start.spin + self.mobility.response * spin,
        }
    }
}

/// A joint during a solve.
struct Working {
    limbs: [usize; 2],
    linkage: Linkage,
    freedoms: [Freedom; FREEDOMS],
    gauges: [Gauge; FREEDOMS],
    block: Block,
    /// Each freedom's speed if no velocity had changed, with half the sub-step's curve.
    bias: [Real; FREEDOMS],
    holds: [Hold; FREEDOMS],
    /// What the holds do to the bodies in a sub-step.
    applied: [Shift; 2],
    reaction: (Vector, Spin),
}

/// The joints of one solve.
#[derive(Default)]
pub struct Rig {
    limbs: Vec<Limb>,
    /// For each of the solver's bodies, its limb or [`NONE`].
    limb_of: Vec<u32>,
    joints: Vec<Working>,
    time: Real,
}

fn add_shifts(twists: &mut [Twist], numbers: [usize; 2], shifts: [Shift; 2]) {
    for (number, shift) in numbers.into_iter().zip(shifts) {
        let (linear, angular) = untwist(&twists[number]);
        twists[number] = twist(linear + shift.0, angular + shift.1);
    }
}

impl Rig {
    pub fn clear(&mut self) {
        self.limbs.clear();
        self.limb_of.clear();
        self.joints.clear();
        self.time = ZERO;
    }

    pub fn is_empty(&self) -> bool {
        self.joints.is_empty()
    }

    /// `ends` are the base and the body: each one's number in the solver, its state and its mobility.
    pub fn add(&mut self, joint: &Joint, linkage: Linkage, ends: [(usize, Kinematics, Mobility); 2]) {
        let limbs = ends.map(|(number, start, mobility)| {
            if self.limb_of.len() <= number {
                self.limb_of.resize(number + 1, NONE);
            }
            if self.limb_of[number] == NONE {
                self.limb_of[number] = self.limbs.len() as u32;
                self.limbs.push(Limb { number, start, mobility, rotation: start.rotation, turned: NO_SPIN });
            }
            self.limb_of[number] as usize
        });
        let freedoms = joint.kind.freedoms();
        let mut block = Block::default();
        block.plan = Plan::new(|i| freedoms[i].is_locked(), |i| freedoms[i] != Freedom::FREE);
        self.joints.push(Working {
            limbs,
            linkage,
            freedoms,
            gauges: [Gauge::default(); FREEDOMS],
            block,
            bias: [ZERO; FREEDOMS],
            holds: joint.loads,
            applied: [NO_SHIFT; 2],
            reaction: NO_SHIFT,
        });
    }

    /// Turns the stored loads into the impulses of a sub-step.
    pub fn begin(&mut self, constants: &Constants) {
        for hold in self.joints.iter_mut().flat_map(|joint| &mut joint.holds) {
            *hold = hold.scaled(constants.warm_scale);
        }
    }

    /// The joints' part of a sub-step's velocity pass.
    #[inline(never)]
    pub fn project_velocities(&mut self, change: &mut [Twist], travel: &[Twist], step: Real) {
        let Self { limbs, joints, time, .. } = self;
        for joint in joints.iter_mut() {
            let numbers = joint.remake(limbs, *time, change, travel);
            let starts = joint.limbs.map(|limb| limbs[limb].start);
            for &i in joint.block.plan.freedoms() {
                joint.bias[i] = joint.gauges[i].speed(&starts) + joint.gauges[i].curve * step * HALF;
            }
            // The bodies have just repeated the old impulses. Turn those to the new rows.
            let new = joint.block.effect(&joint.holds.map(|hold| hold.total()));
            let old = std::mem::replace(&mut joint.applied, new);
            add_shifts(change, numbers, [0, 1].map(|end| (new[end].0 - old[end].0, new[end].1 - old[end].1)));
        }
        // One way alone would make a chain flutter. The last joint has both turns too, since which joint is last
        // depends on other islands.
        for index in (0..joints.len()).chain((0..joints.len()).rev()) {
            joints[index].correct(limbs, change, step);
        }
        for joint in joints {
            let (linear, angular) = reaction(&joint.gauges, &joint.holds.map(|hold| hold.total()));
            joint.reaction = (joint.reaction.0 + linear, joint.reaction.1 + angular);
        }
    }

    /// Follows the bodies through a sub-step, or with no time through a pass of position projection.
    #[inline(never)]
    pub fn catch_up(&mut self, travel: &[Twist], time: Real) {
        self.time += time;
        self.limbs.iter_mut().for_each(|limb| limb.catch_up(travel, time));
    }

    /// One pass of position projection, on the poses themselves.
    #[inline(never)]
    pub fn project_positions(&mut self, change: &[Twist], travel: &mut [Twist]) {
        for joint in &mut self.joints {
            joint.limbs.into_iter().for_each(|limb| self.limbs[limb].catch_up(travel, ZERO));
            let numbers = joint.remake(&self.limbs, self.time, change, travel);
            let (mut errors, mut rooms, mut pushes) = ([ZERO; FREEDOMS], [[math::HUGE; 2]; FREEDOMS], [ZERO; FREEDOMS]);
            for &i in joint.block.plan.freedoms() {
                let (Some([least, greatest]), position) = (joint.freedoms[i].limits, joint.gauges[i].position) else {
                    continue;
                };
                let most = joint.linkage.along(i, tolerance::JOINT_CORRECTION);
                let tamed = |error: Real| clamp(error, -most, most);
                errors[i] = if least == greatest { tamed(position - least) } else { ZERO };
                rooms[i] = [tamed(position - least), tamed(greatest - position)];
            }
            let still = [NO_SHIFT; 2];
            let impulses = joint
                .block
                .solve(&errors, &still, |i, moved, give| stop_at_limits(&mut pushes[i], moved, give, rooms[i]));
            add_shifts(travel, numbers, joint.block.effect(&impulses));
        }
    }

    /// The rotation that a body has reached, if it has joints.
    pub fn rotation(&self, number: usize) -> Option<Rotation> {
        let limb = self.limbs.get(*self.limb_of.get(number)? as usize)?;
        Some(renormalized(limb.rotation))
    }

    /// The linear and angular impulse that a joint gave its body.
    pub fn reaction(&self, index: usize) -> (Vector, Spin) {
        self.joints[index].reaction
    }

    /// A joint's loads for the next tick, with the same lag as a contact's.
    pub fn loads(&self, index: usize, mut loads: [Hold; FREEDOMS], constants: &Constants) -> [Hold; FREEDOMS] {
        for (load, hold) in loads.iter_mut().zip(&self.joints[index].holds) {
            let (old, new) = (load.stop, hold.scaled(constants.store_scale));
            let lasts = (old > ZERO && new.stop > ZERO) || (old < ZERO && new.stop < ZERO);
            let lag = if lasts { tolerance::LOAD_LAG * constants.warm_share } else { ZERO };
            *load = Hold { stop: new.stop + (old - new.stop) * lag, ..new };
        }
        loads
    }
}

impl Working {
    /// Makes the rows for the bodies' present poses. Returns the bodies' numbers.
    fn remake(&mut self, limbs: &[Limb], time: Real, change: &[Twist], travel: &[Twist]) -> [usize; 2] {
        let (base, body) = (&limbs[self.limbs[0]], &limbs[self.limbs[1]]);
        let origin = body.start.center;
        let ends = [base.state(origin, time, change, travel), body.state(origin, time, change, travel)];
        self.gauges = self.linkage.measure(&ends, self.block.plan.turns());
        self.block = Block::new(self.block.plan, &self.gauges, [&base.mobility, &body.mobility]);
        [base.number, body.number]
    }

    fn correct(&mut self, limbs: &[Limb], change: &mut [Twist], step: Real) {
        let numbers = [limbs[self.limbs[0]].number, limbs[self.limbs[1]].number];
        let shifts = [untwist(&change[numbers[0]]), untwist(&change[numbers[1]])];
        let impulses = self.block.solve(&self.bias, &shifts, |i, speed, give| {
            let (position, loaded_gap) = (self.gauges[i].position, self.linkage.along(i, tolerance::LOADED_GAP));
            let drive = Drive { freedom: &self.freedoms[i], position, is_angle: i >= DIMENSIONS, step, loaded_gap };
            drive.adjust(&mut self.holds[i], speed, give)
        });
        for &i in self.block.plan.locked() {
            self.holds[i].stop += impulses[i];
        }
        let effect = self.block.effect(&impulses);
        for (applied, added) in self.applied.iter_mut().zip(effect) {
            *applied = (applied.0 + added.0, applied.1 + added.1);
        }
        add_shifts(change, numbers, effect);
    }
}

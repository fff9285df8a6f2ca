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
mod governor;
mod lever;
mod limb;

pub(crate) use block::{Mobility, NO_SHIFT, Shift};
pub(crate) use bond::Bond;
pub(crate) use gauge::Linkage;
pub(super) use gauge::wrapped;
pub(super) use limb::Heft;

use std::array::from_fn;

use super::rules::Constants;
use super::{Twist, twist, untwist};
use block::{Block, Plan, reaction, stop_at_limits};
use drive::{Drive, stretch};
use gauge::Gauge;
use governor::{Ending, Governor};
use lever::Levers;
use limb::Limb;
use math::{
    DIMENSIONS, HALF, ONE, Real, Rotation, Spin, Vector, ZERO, clamp, max, min, renormalized, saturating_product,
    spin_rate, tolerance,
};
use state::{FREEDOMS, Freedom, Hold, Joint, Kinematics, NONE};

/// A joint during a solve.
struct Working {
    limbs: [usize; 2],
    /// The one of those that is lighter.
    lighter: usize,
    linkage: Linkage,
    levers: Levers,
    freedoms: [Freedom; FREEDOMS],
    gauges: [Gauge; FREEDOMS],
    block: Block,
    /// Each freedom's speed if no velocity had changed, and the same with half the sub-step's curve.
    speeds: [Real; FREEDOMS],
    bias: [Real; FREEDOMS],
    holds: [Hold; FREEDOMS],
    /// What the holds do to the bodies in a sub-step.
    applied: [Shift; 2],
    reaction: (Vector, Spin),
    /// The work of its locks, limits and springs, over the lighter body's mass.
    work: Real,
    /// Whether a sub-step has been too long for its rows.
    is_strained: bool,
}

/// The joints of one solve.
#[derive(Default)]
pub struct Rig {
    limbs: Vec<Limb>,
    /// For each of the solver's bodies, its limb or [`NONE`].
    limb_of: Vec<u32>,
    joints: Vec<Working>,
    time: Real,
    governor: Governor,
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

    /// `ends` are the base and the body: each one's number in the solver, its state, its mobility and its heft.
    pub fn add(&mut self, joint: &Joint, linkage: Linkage, ends: [(usize, Kinematics, Mobility, Option<Heft>); 2]) {
        let limbs = ends.map(|(number, start, mobility, heft)| {
            if self.limb_of.len() <= number {
                self.limb_of.resize(number + 1, NONE);
            }
            if self.limb_of[number] == NONE {
                self.limb_of[number] = self.limbs.len() as u32;
                self.limbs.push(Limb::new(number, start, mobility, heft));
            }
            self.limb_of[number] as usize
        });
        let freedoms = joint.kind.freedoms();
        let mut block = Block::default();
        block.plan = Plan::new(|i| freedoms[i].is_locked(), |i| freedoms[i] != Freedom::FREE);
        let lightness = ends.map(|end| end.3.map(|heft| heft.inverse_mass));
        self.joints.push(Working {
            limbs,
            lighter: limbs[usize::from(lightness[1] >= lightness[0])],
            linkage,
            levers: Levers::new(linkage.arms(&ends.map(|end| end.1)), &ends.map(|end| end.2)),
            freedoms,
            gauges: [Gauge::default(); FREEDOMS],
            block,
            speeds: [ZERO; FREEDOMS],
            bias: [ZERO; FREEDOMS],
            holds: joint.loads,
            applied: [NO_SHIFT; 2],
            reaction: NO_SHIFT,
            work: ZERO,
            is_strained: false,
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
            let (base, body) = (&limbs[joint.limbs[0]], &limbs[joint.limbs[1]]);
            let (numbers, ends) = ([base.number, body.number], joint.measure([base, body], *time, change, travel));
            let turn_shares = joint.levers.turn_shares(joint.spring_pull(step));
            joint.is_strained |= turn_shares != [ONE; 2];
            joint.block = Block::new(joint.block.plan, &joint.gauges, [&base.mobility, &body.mobility], turn_shares);
            joint.aim([base, body], &ends, step);
            joint.ease(step);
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

    /// Follows the bodies through a sub-step.
    #[inline(never)]
    pub fn catch_up(&mut self, travel: &[Twist], time: Real) {
        self.time += time;
        self.limbs.iter_mut().for_each(|limb| limb.catch_up(travel, time));
        for joint in &mut self.joints {
            let Some(heft) = self.limbs[joint.lighter].heft else { continue };
            let speeds = joint.block.speeds(joint.speeds, &joint.limbs.map(|limb| self.limbs[limb].mean_pace));
            for &i in joint.block.plan.freedoms() {
                let hold = &joint.holds[i];
                joint.work += saturating_product((hold.stop + hold.spring) * speeds[i], heft.inverse_mass);
            }
        }
    }

    /// Follows the bodies to the end of the solve, and finds what they must give back.
    #[inline(never)]
    pub fn finish(&mut self, change: &[Twist], travel: &[Twist]) {
        self.limbs.iter_mut().for_each(|limb| limb.catch_up(travel, ZERO));
        self.governor.check(&mut self.limbs, &self.joints, Ending { time: self.time, change, travel });
    }

    /// One pass of position projection, on the poses themselves.
    #[inline(never)]
    pub fn project_positions(&mut self, change: &[Twist], travel: &mut [Twist]) {
        for joint in &mut self.joints {
            joint.limbs.into_iter().for_each(|limb| self.limbs[limb].catch_up(travel, ZERO));
            let (base, body) = (&self.limbs[joint.limbs[0]], &self.limbs[joint.limbs[1]]);
            joint.measure([base, body], self.time, change, travel);
            let (mut errors, mut rooms, mut pushes) = ([ZERO; FREEDOMS], [[math::HUGE; 2]; FREEDOMS], [ZERO; FREEDOMS]);
            for &i in joint.block.plan.freedoms() {
                let (Some([least, greatest]), position) = (joint.freedoms[i].limits, joint.gauges[i].position) else {
                    continue;
                };
                // The turn that mends one joint moves the next one by its lever, which must be mended as fast.
                let lever = if i < DIMENSIONS { joint.levers.longest } else { ZERO };
                let most =
                    max(joint.linkage.along(i, tolerance::JOINT_CORRECTION), lever * tolerance::JOINT_CORRECTION);
                let tamed = |error: Real| clamp(error, -most, most);
                errors[i] = if least == greatest { tamed(position - least) } else { ZERO };
                rooms[i] = [tamed(position - least), tamed(greatest - position)];
            }
            let gap = Vector::from_array(from_fn(|i| min(min(rooms[i][0], rooms[i][1]), ZERO))).length();
            let turn_shares = joint.levers.turn_shares(joint.levers.pull_to_close(gap));
            joint.is_strained |= turn_shares != [ONE; 2];
            joint.block = Block::new(joint.block.plan, &joint.gauges, [&base.mobility, &body.mobility], turn_shares);
            let still = [NO_SHIFT; 2];
            let impulses = joint
                .block
                .solve(&errors, &still, |i, moved, give| stop_at_limits(&mut pushes[i], moved, give, rooms[i]));
            add_shifts(travel, [base.number, body.number], joint.block.effect(&impulses));
        }
    }

    /// If a body has joints: the rotation that it has reached, and the velocity and spin that it must give back.
    #[inline]
    pub fn ending(&self, number: usize) -> Option<(Rotation, (Vector, Spin))> {
        let limb = self.limbs.get(*self.limb_of.get(number)? as usize)?;
        Some((renormalized(limb.rotation), limb.excess))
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
    /// Reads the gauges at the bodies' present poses. Returns the bodies' states.
    fn measure(&mut self, [base, body]: [&Limb; 2], time: Real, change: &[Twist], travel: &[Twist]) -> [Kinematics; 2] {
        let origin = body.start.center;
        let ends = [base.state(origin, time, change, travel), body.state(origin, time, change, travel)];
        self.gauges = self.linkage.measure(&ends, self.block.plan.turns());
        ends
    }

    /// Sets the bias.
    ///
    /// On a true curve, a freedom leaves each sub-step as fast as it came in, the other way, and so keeps its energy. The
    /// curve is only an estimate, so where it is large beside the speeds, it is held to that.
    fn aim(&mut self, [base, body]: [&Limb; 2], ends: &[Kinematics; 2], step: Real) {
        let (starts, mut bends, mut is_sharp) = ([base.start, body.start], [ZERO; FREEDOMS], false);
        let scales = [(ends[1].velocity - ends[0].velocity).length(), spin_rate(ends[1].spin - ends[0].spin)];
        for &i in self.block.plan.freedoms() {
            (self.speeds[i], bends[i]) = (self.gauges[i].speed(&starts), self.gauges[i].curve * step * HALF);
            is_sharp |= bends[i].abs() > scales[usize::from(i >= DIMENSIONS)] * tolerance::SHARP_CURVE;
        }
        if is_sharp {
            bends = self.block.no_greater(&bends, &self.block.speeds(self.speeds, &[base.pace, body.pace]));
        }
        self.bias = from_fn(|i| self.speeds[i] + bends[i]);
        self.is_strained |= is_sharp;
    }

    /// The force of its springs, times the square of the step.
    fn spring_pull(&self, step: Real) -> Real {
        let pull = |i: usize| match &self.freedoms[i] {
            freedom @ Freedom { spring: Some(spring), .. } if !freedom.is_locked() => {
                (spring.stiffness * step * step * stretch(freedom, spring, self.gauges[i].position, false)).abs()
            }
            _ => ZERO,
        };
        (0..DIMENSIONS).fold(ZERO, |sum, i| sum + pull(i))
    }

    /// Lessens the impulses that a sub-step starts from, if they would swing a lever past its line.
    fn ease(&mut self, step: Real) {
        let pull = Vector::from_array(from_fn(|i| self.holds[i].stop)).length();
        let share = self.levers.safe_share(pull * step, self.linkage.rod_length(&self.gauges));
        if share < ONE {
            self.holds.iter_mut().for_each(|hold| hold.stop *= share);
            self.is_strained = true;
        }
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

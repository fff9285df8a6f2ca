//! Keeps joined bodies that move violently from gaining energy.
//!
//! A solve takes each inertia as fixed, and each sub-step takes the levers as fixed. Where they turn fast, the errors feed
//! on each other. So for each assembly of joined bodies, what those errors added is summed: the work of locks and limits,
//! which should do none; the work of springs beyond what they stored; and the energy that came with the turn of an
//! inertia or with a lift by position projection. Any gain is taken back out of the motion within the assembly, which
//! leaves its momentum alone. Contacts, forces, motors and kinematic bodies do their work freely.

use super::super::{Twist, UnionFind, unpaid_spin_energy};
use super::Working;
use super::drive::stretch;
use super::limb::{Heft, Limb};
use super::math::{
    DIMENSIONS, HALF, ONE, Real, Vector, ZERO, capped_ratio, max, saturating_product, spin_dot, spin_rate, tolerance,
    transposed,
};
use super::state::Kinematics;

/// The bodies at the end of a solve.
#[derive(Clone, Copy)]
pub struct Ending<'a> {
    pub time: Real,
    pub change: &'a [Twist],
    pub travel: &'a [Twist],
}

impl Ending<'_> {
    fn state(&self, limb: &Limb, origin: Vector) -> Kinematics {
        limb.state(origin, self.time, self.change, self.travel)
    }
}

/// Masses and energies are in units of the heaviest body's mass, which keeps them in range.
#[derive(Clone, Copy, Default)]
struct Assembly {
    is_violent: bool,
    heaviest: Real,
    /// The velocity of the first obstacle that it is joined to.
    mooring: Option<Vector>,
    mass: Real,
    momentum: Vector,
    gain: Real,
    /// The energy of the motion within it.
    stir: Real,
}

impl Assembly {
    fn velocity(&self) -> Vector {
        self.mooring.unwrap_or(self.momentum / self.mass)
    }
}

#[derive(Default)]
pub struct Governor {
    sets: UnionFind,
    /// By the limb that stands for each.
    assemblies: Vec<Assembly>,
}

impl Governor {
    /// Sets each limb's excess.
    pub fn check(&mut self, limbs: &mut [Limb], joints: &[Working], ending: Ending<'_>) {
        let is_violent =
            |joint: &Working| joint.is_strained || joint.limbs.iter().any(|&limb| turns_fast(&limbs[limb], ending));
        if !joints.iter().any(is_violent) {
            return;
        }
        self.sets.reset(limbs.len());
        for joint in joints.iter().filter(|joint| joint.limbs.iter().all(|&limb| limbs[limb].heft.is_some())) {
            self.sets.join(joint.limbs[0], joint.limbs[1]);
        }
        let (roots, assemblies) = (self.sets.roots(), &mut self.assemblies);
        assemblies.clear();
        assemblies.resize(limbs.len(), Assembly::default());
        for joint in joints {
            let assembly = &mut assemblies[roots[joint.lighter] as usize];
            assembly.is_violent |= is_violent(joint);
            for limb in joint.limbs.map(|limb| &limbs[limb]) {
                match limb.heft {
                    Some(heft) => assembly.heaviest = max(assembly.heaviest, heft.mass),
                    None => assembly.mooring = assembly.mooring.or(Some(limb.start.velocity)),
                }
            }
        }
        for joint in joints {
            let assembly = &mut assemblies[roots[joint.lighter] as usize];
            if let Some(heft) = limbs[joint.lighter].heft.filter(|_| assembly.is_violent) {
                let stored = stored_in_springs(joint, limbs, heft, ending);
                assembly.gain += (joint.work + stored) * (heft.mass / assembly.heaviest);
            }
        }
        let mut visit = |action: &dyn Fn(&mut Assembly, &mut Limb, Heft, Kinematics)| {
            for (limb, &root) in limbs.iter_mut().zip(roots) {
                let assembly = &mut assemblies[root as usize];
                if let Some(heft) = limb.heft.filter(|_| assembly.is_violent) {
                    let end = ending.state(limb, limb.start.center);
                    action(assembly, limb, heft, end);
                }
            }
        };
        visit(&|assembly, limb, heft, end| {
            let share = heft.mass / assembly.heaviest;
            assembly.mass += share;
            assembly.momentum += end.velocity * share;
            assembly.gain += unpaid_energy(limb, heft, &end, ending) * share;
        });
        visit(&|assembly, _, heft, end| {
            let (within, turning) =
                (end.velocity - assembly.velocity(), heft.inertia.unscale(end.rotation, ONE, end.spin));
            assembly.stir += (within.dot(within) + spin_dot(turning, turning)) * HALF * (heft.mass / assembly.heaviest);
        });
        visit(&|assembly, limb, _, end| {
            if assembly.gain > ZERO {
                let taken = ONE - (ONE - capped_ratio(assembly.gain, assembly.stir, ONE)).sqrt();
                limb.excess = ((end.velocity - assembly.velocity()) * taken, end.spin * taken);
            }
        });
    }
}

fn turns_fast(limb: &Limb, ending: Ending<'_>) -> bool {
    let last = limb.start.spin + limb.mobility.response * limb.pace.1;
    max(spin_rate(limb.start.spin), spin_rate(last)) * ending.time > tolerance::GUARDED_TURN
}

/// The energy that a body got from no impulse or outside force, for one kilogram.
fn unpaid_energy(limb: &Limb, heft: Heft, end: &Kinematics, ending: Ending<'_>) -> Real {
    let (start, response, time) = (&limb.start, limb.mobility.response, ending.time);
    let (fall, drift) = heft.drift;
    let wobble = response * (drift - transposed(&response) * (heft.torque * time));
    let mean_spin = start.spin + response * limb.travel.1 / time;
    let lift = -fall.dot(limb.travel.0 - limb.coasted) / time;
    unpaid_spin_energy(&heft.inertia, start.rotation, (end.rotation, end.spin), wobble, mean_spin) + lift
}

/// The energy that a joint's springs took up, over the mass of `heft`.
fn stored_in_springs(joint: &Working, limbs: &[Limb], heft: Heft, ending: Ending<'_>) -> Real {
    let springs = joint.freedoms.iter().enumerate().filter(|(_, freedom)| !freedom.is_locked());
    let mut springs = springs.filter_map(|(i, freedom)| Some((i, freedom, freedom.spring?))).peekable();
    if springs.peek().is_none() {
        return ZERO;
    }
    let (ends, origin) = (joint.limbs.map(|limb| &limbs[limb]), limbs[joint.limbs[1]].start.center);
    let states = [ends.map(|limb| limb.start), ends.map(|limb| ending.state(limb, origin))];
    let gauges = states.map(|states| joint.linkage.measure(&states, joint.block.plan.turns()));
    springs.fold(ZERO, |sum, (i, freedom, spring)| {
        let [first, last] =
            gauges.each_ref().map(|gauges| stretch(freedom, &spring, gauges[i].position, i >= DIMENSIONS));
        sum + saturating_product(spring.stiffness * (last - first) * (last + first) * HALF, heft.inverse_mass)
    })
}

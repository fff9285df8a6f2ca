//! The impact law: the impulses at a set of touching points, all at one instant.
//!
//! The points that are closing act together, in two phases. Compression finds the normal and Coulomb friction impulses
//! that stop them. Expansion adds the restitution's share of each normal impulse (Poisson's law), and finds the
//! friction again within the larger cone. With friction, off centre, that could give back more energy than the
//! restitution allows, so the expansion is cut short where it would: Stronge's bound.
//!
//! Supports, joints, and contacts that do not bounce, take part in both phases. Other bodies that merely touch wait
//! until the impact has set them closing, and then have a turn of their own, so that it passes along a row of balls
//! (after Smith et al., "Reflections on Simultaneous Impact", 2012).

use super::dimension::grip::{self, Arms, Matrix, NO_ARMS};
use super::math::{HALF, NO_MAP, ONE, Real, Spin, SpinMap, TINY, Vector, ZERO, max, min, spin_rate, swirl, tolerance};
use super::solver::{Bond, Mobility, NO_SHIFT, Shift};
use super::state::Blend;

/// A body in an impact. Masses are in units of one of the bodies', which keeps the numbers near 1.
#[derive(Clone, Copy)]
pub struct Party {
    pub yields: bool,
    pub center: Vector,
    pub velocity: Vector,
    pub spin: Spin,
    pub inverse_mass: Vector,
    /// The root of the inverse inertia.
    pub response: SpinMap,
}

impl Party {
    fn held(self) -> Self {
        Self { yields: false, inverse_mass: Vector::ZERO, response: NO_MAP, ..self }
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Role {
    Strikes,
    Supports,
    Waits,
}

/// One touching point. Its vectors have a part along the normal and then those along the surface.
#[derive(Clone, Copy)]
pub struct Touch {
    parties: [usize; 2],
    axes: Matrix,
    /// For each party: from an impulse to its change of scaled spin.
    arms: [Arms; 2],
    blend: Blend,
    /// The relative velocity before the impact.
    initial: Vector,
    /// The inverse of the effective mass matrix.
    give: Matrix,
    role: Role,
    /// Within one turn: the velocity before it; the impulse; that and the velocity after compression.
    before: Vector,
    impulse: Vector,
    compressed: (Vector, Vector),
    total: Vector,
    /// The greatest speed at which it closed.
    pub speed: Real,
}

impl Touch {
    /// The whole impulse on the first party, in world axes.
    pub fn impulse(&self) -> Vector {
        self.axes * self.total
    }

    /// The speed at which it was closing before the impact.
    pub fn first_speed(&self) -> Real {
        -self.initial.x
    }

    pub fn normal_impulse(&self) -> Real {
        self.total.x
    }
}

#[derive(Default)]
pub struct Impact {
    parties: Vec<Party>,
    /// Each party's change of velocity, and of scaled spin.
    changes: Vec<Shift>,
    pub touches: Vec<Touch>,
    /// Each with the parties that are its base and its body.
    pub bonds: Vec<(Bond, [usize; 2])>,
}

impl Impact {
    /// A row of this many balls is passed in one impact, and a ball in a wedge gets as many reflections.
    const MOST_TURNS: usize = 64;
    /// Passes over the touches in one phase, divided among them.
    const WORK: usize = 512;
    const LEAST_PASSES: usize = 8;
    /// Marks the place of a party that does not yield, which is added once the real ones all have been.
    const STAND_IN: usize = usize::MAX;

    pub fn clear(&mut self) {
        self.parties.clear();
        self.changes.clear();
        self.touches.clear();
        self.bonds.clear();
    }

    pub fn add_party(&mut self, party: Party) {
        self.parties.push(party);
        self.changes.push(NO_SHIFT);
    }

    pub fn party_count(&self) -> usize {
        self.parties.len()
    }

    pub fn mobility(&self, party: usize) -> Mobility {
        Mobility { inverse_mass: self.parties[party].inverse_mass, response: self.parties[party].response }
    }

    /// `arm` is from the first party's centre to the point, and `normal` points towards that party. To this touch, a
    /// party that is `unmoved` keeps the velocity that it came with.
    pub fn add_touch(&mut self, parties: [usize; 2], unmoved: [bool; 2], arm: Vector, normal: Vector, blend: Blend) {
        let [a, b] = [0, 1].map(|side| match self.parties[parties[side]] {
            party if unmoved[side] => party.held(),
            party => party,
        });
        let (a, b, parties) = (&a, &b, [0, 1].map(|side| if unmoved[side] { Self::STAND_IN } else { parties[side] }));
        let (axes, arm_b) = (grip::axes_about(normal), arm + (a.center - b.center));
        let scaled =
            |party: &Party, arm: Vector| if party.yields { grip::arms(&party.response, arm, &axes) } else { NO_ARMS };
        let arms = [scaled(a, arm), scaled(b, arm_b)];
        let initial = axes.transpose() * (a.velocity + swirl(a.spin, arm) - b.velocity - swirl(b.spin, arm_b));
        let give = grip::give(&axes, a.inverse_mass + b.inverse_mass, &arms);
        let (zero, role) = (Vector::ZERO, Role::Waits);
        let (before, impulse, compressed, total) = (zero, zero, (zero, zero), zero);
        self.touches.push(Touch {
            parties,
            axes,
            arms,
            blend,
            initial,
            give,
            role,
            before,
            impulse,
            compressed,
            total,
            speed: ZERO,
        });
    }

    /// Makes the surfaces of the last touch slide past each other by `slip` as well, less any part along the normal.
    pub fn add_slip(&mut self, slip: Vector) {
        if let Some(Touch { initial, axes, .. }) = self.touches.last_mut() {
            *initial += (axes.transpose() * slip).with_x(ZERO);
        }
    }

    /// Makes the last touch close more slowly, by the part of a kinematic body's push that it does not pass on.
    pub fn withhold(&mut self, speed: Real) {
        if let Some(touch) = self.touches.last_mut() {
            touch.initial.x += speed;
        }
    }

    /// A party's change of velocity and of spin.
    pub fn change(&self, party: usize) -> Shift {
        (self.changes[party].0, self.parties[party].response * self.changes[party].1)
    }

    /// The most that a touch can have dissipated, over its normal impulse: the share of its closing speed that
    /// restitution does not return, and Coulomb's limit times its greatest slip.
    pub fn greatest_loss(&self, touch: &Touch, threshold: Real) -> Real {
        let slip = |velocity: Vector| velocity.with_x(ZERO).length();
        let slip = max(slip(touch.initial), slip(velocity(touch, &self.changes)));
        let returned = if touch.speed > threshold { touch.blend.restitution } else { ZERO };
        touch.speed * (ONE - returned) + touch.blend.friction * slip
    }

    /// Whether some touch is left too slow to part.
    pub fn leaves_contact(&self, threshold: Real) -> bool {
        self.touches.iter().any(|touch| velocity(touch, &self.changes).x <= threshold)
    }

    /// Finds the impulses. Returns false if the turns ran out, so that the rest of the impact did not bounce.
    /// `accuracy` is a share of the greatest speed.
    pub fn resolve(&mut self, threshold: Real, accuracy: Real) -> bool {
        let (stand_in, mut is_needed) = (self.parties.len(), false);
        for party in self.touches.iter_mut().flat_map(|touch| &mut touch.parties).filter(|it| **it == Self::STAND_IN) {
            (*party, is_needed) = (stand_in, true);
        }
        if is_needed {
            self.add_party(self.parties[0].held());
        }
        // The velocities round at the scale of the hardest blow, so later turns can be no more accurate.
        let mut hardest = ZERO;
        for turn in 0..=Self::MOST_TURNS {
            let mut fastest = ZERO;
            for touch in &mut self.touches {
                touch.before = velocity(touch, &self.changes);
                fastest = max(fastest, -touch.before.x);
            }
            if fastest <= if turn == 0 { ZERO } else { threshold * tolerance::SETTLED_SHARE } {
                break;
            }
            let is_last = fastest <= threshold || turn == Self::MOST_TURNS;
            for touch in &mut self.touches {
                let (speed, b) = (-touch.before.x, &self.parties[touch.parties[1]]);
                let supports = speed >= -threshold && (!b.yields || touch.blend.restitution == ZERO);
                touch.role = match () {
                    () if speed > threshold && !is_last => Role::Strikes,
                    () if supports || is_last => Role::Supports,
                    () => Role::Waits,
                };
                touch.speed = max(touch.speed, speed);
            }
            hardest = max(hardest, fastest);
            self.take_turn(hardest * accuracy);
            if is_last {
                return fastest <= threshold;
            }
        }
        true
    }

    fn take_turn(&mut self, calm: Real) {
        self.relax(calm, false);
        // Each energy is doubled: an impulse changes the energy by its product with the mean velocity.
        let (mut absorbed, mut bounce) = (ZERO, ZERO);
        for touch in &mut self.touches {
            touch.compressed = (touch.impulse, velocity(touch, &self.changes));
            absorbed -= touch.impulse.dot(touch.before + touch.compressed.1);
            if touch.role == Role::Strikes {
                bounce = max(bounce, max(touch.blend.restitution, touch.blend.tangential_restitution));
            }
        }
        if absorbed < ZERO {
            // Friction did not settle, and would add energy. Without it, the impulses cannot.
            self.blend_back(ZERO, |_| Vector::ZERO);
            self.touches.iter_mut().for_each(|touch| touch.blend.friction = ZERO);
            self.relax(calm, false);
        } else if bounce > ZERO {
            self.relax(calm, true);
            let (mut linear, mut square) = (ZERO, ZERO);
            for touch in &self.touches {
                let (added, start) = (touch.impulse - touch.compressed.0, touch.compressed.1);
                linear += added.dot(start + start);
                square += added.dot(velocity(touch, &self.changes) - start);
            }
            let allowed = absorbed * bounce * bounce;
            if linear + square > allowed + allowed * tolerance::ENERGY_ROUNDING {
                self.blend_back(share_that_gives(linear, square, allowed), |touch| touch.compressed.0);
            }
        }
        for touch in &mut self.touches {
            touch.total += std::mem::replace(&mut touch.impulse, Vector::ZERO);
        }
    }

    /// Keeps only `share` of each impulse's difference from its `base`.
    fn blend_back(&mut self, share: Real, base: impl Fn(&Touch) -> Vector) {
        for touch in &mut self.touches {
            let impulse = base(touch) + (touch.impulse - base(touch)) * share;
            apply(touch, impulse, &self.parties, &mut self.changes);
        }
        (0..Self::LEAST_PASSES).for_each(|_| _ = self.hold_bonds());
    }

    /// One pass over the joints. Returns the greatest change that it made to a velocity.
    fn hold_bonds(&mut self) -> Real {
        let mut unrest = ZERO;
        for (bond, parties) in &mut self.bonds {
            let added = bond.hold(&parties.map(|party| self.changes[party]));
            for (&party, (velocity, spin)) in parties.iter().zip(added) {
                self.changes[party] = (self.changes[party].0 + velocity, self.changes[party].1 + spin);
                unrest = max(unrest, velocity.length() + spin_rate(spin));
            }
        }
        unrest
    }

    /// Projected Gauss-Seidel, until no touch's velocity changes by more than `calm`.
    fn relax(&mut self, calm: Real, expands: bool) {
        let passes = (Self::WORK / (self.touches.len() + self.bonds.len())).max(Self::LEAST_PASSES);
        let is_alone = self.bonds.is_empty() && self.touches.iter().filter(|it| it.role != Role::Waits).count() == 1;
        for pass in 0..passes {
            let mut unrest = ZERO;
            for touch in self.touches.iter_mut().filter(|touch| touch.role != Role::Waits) {
                let (mut least, mut error) = (ZERO, velocity(touch, &self.changes));
                if expands && touch.role == Role::Strikes {
                    least = touch.compressed.0.x * (ONE + touch.blend.restitution);
                    error += touch.before.with_x(ZERO) * touch.blend.tangential_restitution;
                }
                let guess = if is_alone && pass == 0 { guess(touch, error, least) } else { None };
                let impulse = guess.unwrap_or_else(|| improved(touch, error, least));
                unrest = max(unrest, (touch.give * (impulse - touch.impulse)).length());
                apply(touch, impulse, &self.parties, &mut self.changes);
            }
            if max(unrest, self.hold_bonds()) <= calm {
                break;
            }
        }
    }
}

#[inline(always)]
fn velocity(touch: &Touch, changes: &[Shift]) -> Vector {
    let [a, b] = touch.parties.map(|index| changes[index]);
    touch.initial + touch.axes.transpose() * (a.0 - b.0) + grip::velocity_of(&touch.arms[0], a.1)
        - grip::velocity_of(&touch.arms[1], b.1)
}

/// Changes a touch's impulse, and its parties' velocities with it.
#[inline(always)]
fn apply(touch: &mut Touch, impulse: Vector, parties: &[Party], changes: &mut [Shift]) {
    let added = impulse - std::mem::replace(&mut touch.impulse, impulse);
    let ([a, b], push) = (touch.parties, touch.axes * added);
    changes[a] = (changes[a].0 + push * parties[a].inverse_mass, changes[a].1 + grip::spin_of(&touch.arms[0], added));
    changes[b] = (changes[b].0 - push * parties[b].inverse_mass, changes[b].1 - grip::spin_of(&touch.arms[1], added));
}

/// A better impulse for one touch, whose velocity is off by `error`. The normal part is at least `least`.
#[inline]
fn improved(touch: &Touch, error: Vector, least: Real) -> Vector {
    let (give, old) = (&touch.give, touch.impulse);
    if give.x_axis.x <= TINY {
        return old;
    }
    let normal = max(old.x - error.x / give.x_axis.x, least);
    let slip = error + give.x_axis * (normal - old.x);
    let softest = grip::sliding_give(give);
    if softest <= TINY {
        return Vector::ZERO.with_x(normal);
    }
    let friction = old.with_x(ZERO) - slip.with_x(ZERO) / softest;
    let (size, limit) = (friction.length(), touch.blend.friction * normal);
    if size <= limit {
        return Vector::X * normal + friction;
    }
    // Sliding friction grows with the normal impulse. Where it helps to part the bodies, a step that left that out would
    // overshoot, and with a high friction would swing to and fro for ever.
    let (along, coupling) = (friction / size, give.x_axis.with_x(ZERO));
    let help = touch.blend.friction * coupling.dot(along);
    let closing = error.x + help * old.x - coupling.dot(old);
    let normal = if help > ZERO { max(old.x - closing / (give.x_axis.x + help), least) } else { normal };
    Vector::X * normal + along * min(size, touch.blend.friction * normal)
}

/// The impulse that takes away all of a touch's `error` at once, if that leaves it pushing and within its friction.
#[inline]
fn guess(touch: &Touch, error: Vector, least: Real) -> Option<Vector> {
    let impulse = touch.impulse - grip::impulse_for(&touch.give, error)?;
    (impulse.x >= least && impulse.with_x(ZERO).length() <= touch.blend.friction * impulse.x).then_some(impulse)
}

/// The largest `s` up to 1 for which `linear s + square s²` is at most `allowed`.
fn share_that_gives(linear: Real, square: Real, allowed: Real) -> Real {
    const BITS: u32 = 22;
    let (mut share, mut step) = (ZERO, HALF);
    for _ in 0..BITS {
        let tried = share + step;
        if (linear + square * tried) * tried <= allowed {
            share = tried;
        }
        step *= HALF;
    }
    share
}

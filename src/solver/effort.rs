//! How many passes a constraint needs. An island takes the most that any of its own does.
//!
//! With sub-steps of length `h`, a constraint that bears a force `F` on a mass `m` acts as a spring that gives by about
//! `F h² / m` before its impulse has built up.

use super::Linkage;
use super::math::{Real, ZERO, from_int, max, saturating_product, spin_rate};
use super::state::{Joint, Kinematics, Manifold, SolverSettings, Traits, WorldDef};

type Sides<'a> = [(&'a Traits, &'a Kinematics); 2];

#[derive(Clone, Copy)]
pub struct Effort {
    settings: SolverSettings,
    /// The speed that covers the tolerance in a tick.
    speed: Real,
}

impl Effort {
    /// An adaptive island has no fewer, so that a change of load is still followed within a tick.
    const LEAST_PASSES: u32 = 2;

    pub fn new(settings: &WorldDef) -> Self {
        Self {
            settings: settings.solver,
            speed: settings.solver.tolerance * settings.length_scale * settings.tick_rate,
        }
    }

    /// `inverse_mass` is the lighter body's.
    #[inline(always)]
    pub fn of_contact<'a>(
        &self,
        manifolds: &[Manifold],
        inverse_mass: Real,
        bodies: impl FnOnce() -> Sides<'a>,
    ) -> u32 {
        let load = manifolds.iter().fold(ZERO, |most, manifold| max(most, manifold.total_load()));
        self.of(load, inverse_mass, bodies, self.settings.max_passes)
    }

    pub fn of_joint(&self, joint: &Joint, base: Option<(&Traits, &Kinematics)>, body: (&Traits, &Kinematics)) -> u32 {
        let ground = Linkage::ground(joint);
        let base = base.unwrap_or((body.0, &ground));
        let lighter = if base.0.inverse_mass > body.0.inverse_mass { base.0 } else { body.0 };
        self.of(joint.load(lighter.reach), lighter.inverse_mass, || [body, base], self.settings.max_joint_passes)
    }

    #[inline(always)]
    fn of<'a>(&self, load: Real, inverse_mass: Real, bodies: impl FnOnce() -> Sides<'a>, most: u32) -> u32 {
        let strain = load * inverse_mass;
        let is_enough = |passes: u32| strain <= saturating_product(self.speed, from_int((passes * passes) as i32));
        let mut passes = self.settings.passes;
        if self.settings.adaptive && load > ZERO && self.is_calm(bodies()) {
            while passes / 2 >= Self::LEAST_PASSES && is_enough(passes / 2) {
                passes /= 2;
            }
        }
        while passes < most && !is_enough(passes) {
            passes = (passes * 2).min(most);
        }
        passes
    }

    /// Whether the last tick left the two bodies with too little relative motion to matter.
    fn is_calm(&self, [a, b]: Sides<'_>) -> bool {
        (a.1.velocity - b.1.velocity).length() + spin_rate(a.1.spin - b.1.spin) * a.0.reach <= self.speed
    }
}

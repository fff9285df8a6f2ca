//! The forces on a free body, and their integration.

use super::dimension::tumble::tumble;
use super::math::{
    HALF, NO_SPIN, ONE, Real, Rotation, Spin, TWO, Vector, ZERO, exp, from_int, min, real, spin_rate, swirl, to_int,
    tolerance, turn,
};
use super::state::{Body, Integrator, Kinematics, Traits, WorldDef};

const THIRD: Real = real(1.0 / 3.0);
const SIXTH: Real = real(1.0 / 6.0);

/// For `x` ≥ 0: `e⁻ˣ`, then `(1 - e⁻ˣ) / x`, then `(e⁻ˣ - 1 + x) / x²`, none of them losing digits near zero.
#[inline]
fn decay(x: Real) -> [Real; 3] {
    const SERIES: [Real; 7] = {
        let (mut terms, mut factorial, mut i) = ([ZERO; 7], 2.0, 0);
        while i < terms.len() {
            terms[i] = real(1.0 / factorial);
            factorial *= (i + 3) as f64;
            i += 1;
        }
        terms
    };
    const SERIES_LIMIT: Real = real(0.25);
    if x < SERIES_LIMIT {
        let second = SERIES.iter().rev().fold(ZERO, |sum, &term| term - x * sum);
        let first = ONE - x * second;
        return [ONE - x * first, first, second];
    }
    let left = exp(-x);
    let first = (ONE - left) / x;
    [left, first, (ONE - first) / x]
}

/// A body's acceleration, as a function of its velocity and of time.
pub struct Forces<'a> {
    traits: &'a Traits,
    /// The part that does not depend on the velocity.
    steady: Vector,
    /// The rate at which the velocity decays.
    damping: Real,
    wind: Vector,
    /// The spin times the Magnus coefficient.
    lift: Spin,
}

impl<'a> Forces<'a> {
    #[inline(always)]
    pub fn on(body: &Body, traits: &'a Traits, spin: Spin, settings: &WorldDef) -> Self {
        let flight = &traits.flight;
        let pull = flight.gravity_in(settings) * flight.gravity_scale + body.force * traits.inverse_mass;
        Self {
            traits,
            steady: (pull + settings.wind * flight.linear_drag) * traits.linear_freedom(),
            damping: flight.linear_damping + flight.linear_drag,
            wind: settings.wind,
            lift: traits.felt_spin(spin) * flight.magnus,
        }
    }

    #[inline]
    fn is_linear(&self) -> bool {
        self.traits.flight.quadratic_drag == ZERO && self.lift == NO_SPIN
    }

    /// The acceleration, if it is the same at every velocity.
    #[inline]
    pub fn uniform(&self) -> Option<Vector> {
        (self.damping == ZERO && self.is_linear()).then_some(self.steady)
    }

    /// The same, if the body's integrator follows such a pull exactly.
    #[inline(always)]
    pub fn steady_pull(&self) -> Option<Vector> {
        self.uniform().filter(|_| self.traits.flight.integrator != Integrator::SemiImplicitEuler)
    }

    /// The rate at which the acceleration changes along the path, relative to itself.
    #[inline]
    pub fn stiffness(&self, velocity: Vector, duration: Real) -> Real {
        let fastest = (velocity - self.wind).length() + self.steady.length() * duration;
        self.damping + TWO * self.traits.flight.quadratic_drag * fastest + spin_rate(self.lift)
    }

    /// `step` is the integrator's. No drag may do more than stop the body within one, or the integrator would diverge.
    #[inline]
    pub fn at(&self, velocity: Vector, time: Real, step: Real) -> Vector {
        let flight = &self.traits.flight;
        let through_air = velocity - self.wind;
        let tamed = |rate: Real| if rate * step > ONE { ONE / step } else { rate };
        let mut air = through_air * -tamed(flight.quadratic_drag * through_air.length());
        if self.lift != NO_SPIN {
            air += swirl(self.lift, through_air) * decay(flight.angular_damping * time)[0];
        }
        self.steady - velocity * tamed(self.damping) + air * self.traits.linear_freedom()
    }

    /// One step of classic Runge-Kutta: the mean and the final velocity, each less the starting one.
    #[inline]
    pub fn runge_kutta(&self, velocity: Vector, time: Real, step: Real) -> (Vector, Vector) {
        let half = step * HALF;
        let first = self.at(velocity, time, step);
        let second = self.at(velocity + first * half, time + half, step);
        let third = self.at(velocity + second * half, time + half, step);
        let fourth = self.at(velocity + third * step, time + step, step);
        ((first + second + third) * SIXTH * step, ((first + fourth) * SIXTH + (second + third) * THIRD) * step)
    }

    /// The same for the true path: in closed form if there is one, and otherwise in steps that suit the stiffness.
    #[inline(never)]
    pub fn follow(&self, velocity: Vector, duration: Real) -> (Vector, Vector) {
        const MOST_STEPS: Real = real(256.0);
        if self.is_linear() {
            let [_, first, second] = decay(self.damping * duration);
            let change = (self.steady - velocity * self.damping) * duration;
            return (change * second, change * first);
        }
        let wanted = self.stiffness(velocity, duration) * duration;
        let count = 1 + to_int(min(wanted, MOST_STEPS * tolerance::FLIGHT_STEP) / tolerance::FLIGHT_STEP);
        let step = duration / from_int(count);
        let (mut sum, mut change) = (Vector::ZERO, Vector::ZERO);
        for i in 0..count {
            let (mean, last) = self.runge_kutta(velocity + change, step * from_int(i), step);
            (sum, change) = (sum + change + mean, change + last);
        }
        (sum / from_int(count), change)
    }
}

/// The rotation and spin of a free dynamic body after `time`, under a steady torque and its angular damping.
///
/// Damping only rescales time, and the torque acts as two kicks, so the angular momentum is exact.
#[inline(always)]
pub fn spin_freely(traits: &Traits, from: &Kinematics, torque: Spin, time: Real, horizon: Real) -> (Rotation, Spin) {
    if torque == NO_SPIN && traits.flight.angular_damping == ZERO && !traits.has_angular_lock() {
        tumble(&traits.inertia, from.rotation, from.spin, time, horizon)
    } else {
        spin_under_torque(traits, from, torque, time, horizon)
    }
}

#[inline(never)]
fn spin_under_torque(traits: &Traits, from: &Kinematics, torque: Spin, time: Real, horizon: Real) -> (Rotation, Spin) {
    let damping = traits.flight.angular_damping;
    let [left, mean, _] = if damping == ZERO { [ONE; 3] } else { decay(damping * time) };
    let (mut spin, kick) = (from.spin, mean * time * HALF);
    if torque != NO_SPIN {
        spin += traits.spin_from(from.rotation, torque * kick);
    }
    let (rotation, mut spin) = if traits.has_angular_lock() {
        (turn(spin * (mean * time)) * from.rotation, spin)
    } else {
        tumble(&traits.inertia, from.rotation, spin, mean * time, horizon)
    };
    spin *= left;
    if torque != NO_SPIN {
        spin += traits.spin_from(rotation, torque * (kick * (TWO - left)));
    }
    (rotation, spin)
}

/// How a dynamic body's velocity and spin would change over `duration` if it touched nothing.
#[inline(always)]
pub fn drift(body: &Body, traits: &Traits, at: &Kinematics, settings: &WorldDef, duration: Real) -> (Vector, Spin) {
    let forces = Forces::on(body, traits, at.spin, settings);
    let linear = forces.uniform().map_or_else(|| forces.follow(at.velocity, duration).1, |pull| pull * duration);
    let turns_slowly = spin_rate(at.spin) * duration < tolerance::GYROSCOPIC_TURN;
    let angular = if turns_slowly && body.torque == NO_SPIN && traits.flight.angular_damping == ZERO {
        NO_SPIN
    } else {
        spin_freely(traits, at, body.torque, duration, duration).1 - at.spin
    };
    (linear, angular)
}

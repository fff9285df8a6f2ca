//! Turns manifolds and poses into constraint rows, and stores the rows' impulses back.

use std::cell::Cell;

use super::batch::{Axis, Batch, Point};
use super::math::lanes::{Row, Wide};
use super::math::{ONE, Real, WideVec, ZERO, real, tolerance};
use super::record::{MASS, MOTION, Record};
use super::rules::{Constants, mass_for, newness};
use super::schedule::Lanes;
use super::state::manifold_rows::{LOADS, POINTS, SURFACE};

/// In N s. It is too small to matter, and large enough for fixed point.
const TRACE: Real = real(1e-8);

/// One body in each lane.
struct Side<W> {
    center: WideVec<W>,
    rotation: WideVec<W>,
    velocity: WideVec<W>,
    spin: W,
    response: W,
    inverse_mass: WideVec<W>,
    is_kinematic: W,
    belt: WideVec<W>,
    belt_spin: W,
}

impl<W: Wide> Side<W> {
    #[inline(always)]
    fn gather(records: &[Cell<Record>], index: &[u32]) -> Self {
        let (motion, mass) = (W::gather(records, index, MOTION), W::gather(records, index, MASS));
        Self {
            center: WideVec::at(&motion, 0),
            rotation: WideVec::at(&motion, 2),
            velocity: WideVec::at(&motion, 4),
            spin: motion[6],
            response: motion[7],
            inverse_mass: WideVec::at(&mass, 0),
            is_kinematic: mass[2],
            belt: WideVec::at(&mass, 3),
            belt_spin: mass[5],
        }
    }
}

struct Sides<W> {
    a: Side<W>,
    b: Side<W>,
    /// From B's centre to A's.
    apart: WideVec<W>,
}

impl<W: Wide> Sides<W> {
    /// A row that has no mass yet.
    #[inline(always)]
    fn axis(&self, torque_a: W, torque_b: W, linear_speed: W, impulse: W) -> Axis<W> {
        let speed = linear_speed + torque_a * self.a.spin - torque_b * self.b.spin;
        let (arm_a, arm_b) = (self.a.response * torque_a, self.b.response * torque_b);
        Axis { arm_a, arm_b, speed, impulse, mass: W::splat(ZERO) }
    }

    /// The row for a force along `direction`, at `arm` from A's centre.
    #[inline(always)]
    fn force_axis(&self, arm: WideVec<W>, direction: WideVec<W>, impulse: W) -> Axis<W> {
        let linear_speed = direction.dot(self.a.velocity - self.b.velocity);
        self.axis(arm.perp_dot(direction), (arm + self.apart).perp_dot(direction), linear_speed, impulse)
    }

    /// How the surface of A slides over that of B there, beyond what the bodies' own motion gives.
    #[inline(always)]
    fn belt_slip(&self, arm: WideVec<W>) -> WideVec<W> {
        self.a.belt + arm.perp() * self.a.belt_spin - (self.b.belt + (arm + self.apart).perp() * self.b.belt_spin)
    }
}

/// Fills in a batch, with the impulses of the tick before.
#[inline(always)]
pub fn prepare<W: Wide>(
    batch: &mut Batch<'_, W>,
    lanes: &Lanes<'_>,
    records: &[Cell<Record>],
    manifolds: &[Cell<[Row; 3]>],
    constants: &Constants,
) {
    let (zero, one, scale) = (W::splat(ZERO), W::splat(ONE), W::splat(constants.warm_scale));
    let (a, b) = (Side::<W>::gather(records, lanes.a), Side::<W>::gather(records, lanes.b));
    let sides = Sides { apart: a.center - b.center, a, b };
    let surface = W::gather(manifolds, lanes.manifold, SURFACE);
    let cells = W::gather(manifolds, lanes.manifold, POINTS);
    let loads = W::gather(manifolds, lanes.manifold, LOADS);
    let [_, _, rounding, sliding_friction, static_friction, rolling, _, is_jammed] = surface;
    let (normal, count) = (WideVec::at(&surface, 0).rotated(sides.b.rotation), cells[6]);
    (batch.core.inverse_mass_a, batch.core.inverse_mass_b) = (sides.a.inverse_mass, sides.b.inverse_mass);
    (batch.core.normal, batch.core.total, batch.core.newness) = (normal, zero, newness(loads[0] + loads[1]));

    let (mut arms, mut gaps) = ([normal; 2], [zero; 2]);
    for i in 0..batch.points.len().min(2) {
        let anchor = WideVec::at(&cells, i * 3).rotated(sides.a.rotation);
        (arms[i], gaps[i]) = (anchor - normal * rounding, normal.dot(anchor + sides.apart) - cells[i * 3 + 2]);
        let mut axis = sides.force_axis(arms[i], normal, loads[i] * scale);
        let clearance = constants.clearance(gaps[i], axis.speed, is_jammed);
        if constants.withheld > ZERO {
            let push = normal.dot(sides.b.velocity + (arms[i] + sides.apart).perp() * sides.b.spin).greater(zero);
            axis.speed = axis.speed + push * sides.b.is_kinematic * W::splat(constants.withheld);
        }
        batch.points[i] = Point { axis, headroom: constants.headroom(gaps[i], loads[i]), give: zero, clearance };
    }
    batch.couple_points();
    batch.points[0].axis.mass = mass_for(batch.points[0].give);

    // Friction acts at the deeper point.
    let mut arm = arms[0];
    if batch.points.len() > 1 {
        batch.points[1].axis.mass = one.if_less(count, mass_for(batch.points[1].give), zero);
        let second = one.if_less(count, gaps[1], gaps[0]);
        arm = WideVec { x: second.if_less(gaps[0], arms[1].x, arm.x), y: second.if_less(gaps[0], arms[1].y, arm.y) };
    }
    let tangent = normal.perp();
    let mut slide = sides.force_axis(arm, tangent, WideVec::at(&loads, 2).dot(tangent) * scale);
    slide.mass = mass_for(batch.linear_give(tangent) + slide.coupling(&slide));
    if constants.has_belts {
        slide.speed = slide.speed + tangent.dot(sides.belt_slip(arm));
    }
    let (slip, sticking) = (slide.speed.greater(-slide.speed), W::splat(tolerance::STICKING_SPEED * constants.unit));
    (batch.core.slide, batch.core.friction) = (slide, slip.if_less(sticking, static_friction, sliding_friction));

    if let Some(roll) = &mut batch.roll {
        roll.arm = rolling * (-arm.dot(normal)).greater(zero);
        // A lane with no limit must start from zero, for another batch might skip this row altogether.
        roll.axis = sides.axis(one, one, zero, loads[4] * zero.if_less(roll.arm, scale, zero));
        roll.axis.mass = mass_for(roll.axis.coupling(&roll.axis));
    }
}

/// Stores the loads that the next tick starts from.
#[inline(always)]
pub fn store<W: Wide>(batch: &Batch<'_, W>, lanes: &Lanes<'_>, manifolds: &[Cell<[Row; 3]>], constants: &Constants) {
    let zero = W::splat(ZERO);
    let held = batch.core.normal.perp() * batch.core.slide.impulse;
    let second = if batch.points.len() > 1 { batch.points[1].axis.impulse } else { zero };
    let impulses = [batch.points[0].axis.impulse, second, held.x, held.y];
    let mut loads = W::gather(manifolds, lanes.manifold, LOADS);
    let lasts = (loads[0] + loads[1]).lesser(impulses[0] + impulses[1]);
    for (load, impulse) in loads.iter_mut().zip(impulses) {
        *load = constants.stored(impulse, *load, lasts);
    }
    loads[4] =
        if let Some(roll) = &batch.roll { roll.axis.impulse * W::splat(constants.store_scale) + zero } else { zero };
    loads[5] = batch.core.total;
    W::scatter(loads, manifolds, lanes.manifold, LOADS);
}

/// Gives a trace of an impulse to the contacts that only had to move their bodies apart. Returns the total.
#[inline(always)]
pub fn store_total<W: Wide>(
    batch: &Batch<'_, W>,
    lanes: &Lanes<'_>,
    manifolds: &[Cell<[Row; 3]>],
    constants: &Constants,
) -> W {
    let zero = W::splat(ZERO);
    let total =
        zero.if_less(batch.core.total, batch.core.total, batch.core.pushed.lesser(W::splat(TRACE * constants.unit)));
    if batch.core.total.any_less(total) {
        let mut loads = W::gather(manifolds, lanes.manifold, LOADS);
        loads[5] = total;
        W::scatter(loads, manifolds, lanes.manifold, LOADS);
    }
    total
}

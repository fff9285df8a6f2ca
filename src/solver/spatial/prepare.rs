//! Turns manifolds and poses into constraint rows, and stores the rows' impulses back.

use std::cell::Cell;

use super::batch::{Arms, Axis, Batch, Point, give_index};
use super::belts::Slip;
use super::math::lanes::{Row, Wide};
use super::math::{ONE, WideQuat, WideVec, ZERO, from_int, tolerance};
use super::record::body_rows::{MASS, MOTION, POSE, RESPONSE};
use super::rules::{Constants, mass_for, newness};
use super::schedule::Lanes;
use super::state::manifold_rows::{EXTRA, LOADS, POINTS, SURFACE};

/// One body in each lane.
struct Side<W> {
    center: WideVec<W>,
    rotation: WideQuat<W>,
    velocity: WideVec<W>,
    spin: WideVec<W>,
    response: [WideVec<W>; 3],
    inverse_mass: WideVec<W>,
    is_kinematic: W,
}

impl<W: Wide> Side<W> {
    #[inline(always)]
    fn gather(records: &[Cell<[Row; 4]>], index: &[u32]) -> Self {
        let (pose, motion) = (W::gather(records, index, POSE), W::gather(records, index, MOTION));
        let (s, mass) = (W::gather(records, index, RESPONSE), W::gather(records, index, MASS));
        Self {
            center: WideVec::at(&pose, 0),
            rotation: WideQuat { axis: WideVec::at(&pose, 4), w: pose[7] },
            velocity: WideVec::at(&motion, 0),
            spin: WideVec::at(&motion, 3),
            response: [WideVec::at(&s, 0), WideVec::at(&s, 3), WideVec::new(s[6], s[7], pose[3])],
            inverse_mass: WideVec::at(&mass, 0),
            is_kinematic: mass[7],
        }
    }

    #[inline(always)]
    fn scaled(&self, torque: WideVec<W>) -> WideVec<W> {
        WideVec::new(self.response[0].dot(torque), self.response[1].dot(torque), self.response[2].dot(torque))
    }
}

struct Sides<W> {
    a: Side<W>,
    b: Side<W>,
    /// From B's centre to A's.
    apart: WideVec<W>,
}

impl<W: Wide> Sides<W> {
    #[inline(always)]
    fn axis(&self, torque_a: WideVec<W>, torque_b: WideVec<W>, linear_speed: W, impulse: W) -> Axis<W> {
        let speed = linear_speed + torque_a.dot(self.a.spin) - torque_b.dot(self.b.spin);
        Axis { arms: Arms { a: self.a.scaled(torque_a), b: self.b.scaled(torque_b) }, speed, impulse }
    }

    /// The row for a force along `direction`, at `arm` from A's centre.
    #[inline(always)]
    fn force_axis(&self, arm: WideVec<W>, direction: WideVec<W>, impulse: W) -> Axis<W> {
        let linear_speed = direction.dot(self.a.velocity - self.b.velocity);
        self.axis(arm.cross(direction), (arm + self.apart).cross(direction), linear_speed, impulse)
    }

    #[inline(always)]
    fn torque_axis(&self, direction: WideVec<W>, impulse: W) -> Axis<W> {
        self.axis(direction, direction, W::splat(ZERO), impulse)
    }

    #[inline(always)]
    fn linear_give(&self, first: WideVec<W>, second: WideVec<W>) -> W {
        first.dot(second.scaled(self.a.inverse_mass + self.b.inverse_mass))
    }
}

/// One mass for a pair of rows that share a circular limit, from a bound on their matrix's larger eigenvalue. The
/// full inverse would converge sooner, but would leave sliding friction pointing off the line of the slip.
#[inline(always)]
fn pair_mass<W: Wide>(axes: &[Axis<W>; 2], linear: [W; 2]) -> W {
    let shared = axes[0].coupling(&axes[1]);
    let own = (linear[0] + axes[0].coupling(&axes[0])).greater(linear[1] + axes[1].coupling(&axes[1]));
    mass_for(own + shared.greater(-shared))
}

/// Fills in a batch, with the impulses of the tick before.
#[inline(always)]
pub fn prepare<W: Wide>(
    batch: &mut Batch<'_, W>,
    lanes: &Lanes<'_>,
    records: &[Cell<[Row; 4]>],
    manifolds: &[Cell<[Row; 5]>],
    constants: &Constants,
) {
    let (zero, one, scale) = (W::splat(ZERO), W::splat(ONE), W::splat(constants.warm_scale));
    let (a, b) = (Side::<W>::gather(records, lanes.a), Side::<W>::gather(records, lanes.b));
    let sides = Sides { apart: a.center - b.center, a, b };
    let surface = W::gather(manifolds, lanes.manifold, SURFACE);
    let loads = W::gather(manifolds, lanes.manifold, LOADS);
    let extra = W::gather(manifolds, lanes.manifold, EXTRA);
    let [_, _, _, rounding, sliding_friction, static_friction, rolling, twisting] = surface;
    let normal = sides.b.rotation.rotate(WideVec::at(&surface, 0));
    (batch.core.inverse_mass_a, batch.core.inverse_mass_b) = (sides.a.inverse_mass, sides.b.inverse_mass);
    (batch.core.normal, batch.core.total) = (normal, zero);
    batch.core.newness = newness(loads[0] + loads[1] + loads[2] + loads[3]);

    let count = batch.points.len().min(4);
    let mut arms = [WideVec::zero(); 4];
    let mut gaps = [zero; 4];
    let mut cells = W::gather(manifolds, lanes.manifold, POINTS);
    for i in 0..count {
        if i == 2 {
            cells = W::gather(manifolds, lanes.manifold, POINTS + 1);
        }
        let index = W::splat(from_int(i as i32));
        let anchor = sides.a.rotation.rotate(WideVec::at(&cells, i % 2 * 4));
        let gap = normal.dot(anchor + sides.apart) - cells[i % 2 * 4 + 3];
        arms[i] = anchor - normal * rounding;
        gaps[i] = index.if_less(extra[3], gap.greater(zero), gaps[0] + one);
        let axis = sides.force_axis(arms[i], normal, loads[i] * scale);
        batch.points[i] = Point {
            axis,
            mass: zero,
            headroom: constants.headroom(gap, loads[i]),
            twist_arm: zero,
            clearance: constants.clearance(gap, axis.speed, extra[7]),
        };
        if constants.withheld > ZERO {
            let push = normal.dot(sides.b.velocity + sides.b.spin.cross(arms[i] + sides.apart)).greater(zero);
            batch.points[i].axis.speed = axis.speed + push * sides.b.is_kinematic * W::splat(constants.withheld);
        }
    }
    batch.couple_points();
    for i in 0..count {
        batch.points[i].mass =
            W::splat(from_int(i as i32)).if_less(extra[3], mass_for(batch.give[give_index(i, i)]), zero);
    }

    let middle = middle_of_patch(&arms, &gaps, count);
    let tangents = normal.tangents();
    let held = WideVec::at(&loads, 4) * scale;
    batch.core.tangents = tangents;
    batch.core.slide = [
        sides.force_axis(middle, tangents[0], held.dot(tangents[0])),
        sides.force_axis(middle, tangents[1], held.dot(tangents[1])),
    ];
    let linear = [sides.linear_give(tangents[0], tangents[0]), sides.linear_give(tangents[1], tangents[1])];
    batch.core.slide_mass = pair_mass(&batch.core.slide, linear);
    let belts = if constants.has_belts { Some(Slip::gather(records, lanes, middle, sides.apart)) } else { None };
    if let Some(belts) = &belts {
        batch.core.slide[0].speed = batch.core.slide[0].speed + tangents[0].dot(belts.velocity);
        batch.core.slide[1].speed = batch.core.slide[1].speed + tangents[1].dot(belts.velocity);
    }
    let slip = W::hypotenuse(batch.core.slide[0].speed, batch.core.slide[1].speed);
    batch.core.friction =
        slip.if_less(W::splat(tolerance::STICKING_SPEED * constants.unit), static_friction, sliding_friction);

    // A lane with no limit must start from zero, for another batch might skip these rows altogether.
    let radius = (-middle.dot(normal)).greater(zero);
    if let Some(twist) = &mut batch.twist {
        let mut limit = zero;
        for (point, arm) in batch.points[..count].iter_mut().zip(arms) {
            let spoke = arm - middle;
            let spread = W::hypotenuse(spoke.dot(tangents[0]), spoke.dot(tangents[1]));
            point.twist_arm = batch.core.friction * spread + twisting * radius;
            limit = limit + point.twist_arm * point.axis.impulse;
        }
        twist.axis = sides.torque_axis(normal, (loads[7] * scale).greater(-limit).lesser(limit));
        twist.mass = mass_for(twist.axis.coupling(&twist.axis));
        if let Some(belts) = belts {
            twist.axis.speed = twist.axis.speed + normal.dot(belts.spin);
        }
    }
    if let Some(roll) = &mut batch.roll {
        roll.arm = rolling * radius;
        let held = WideVec::at(&extra, 0) * zero.if_less(roll.arm, scale, zero);
        roll.axes = [
            sides.torque_axis(tangents[0], held.dot(tangents[0])),
            sides.torque_axis(tangents[1], held.dot(tangents[1])),
        ];
        roll.mass = pair_mass(&roll.axes, [zero, zero]);
    }
}

/// The mean of the points that touch, or that are nearest to touching.
#[inline(always)]
fn middle_of_patch<W: Wide>(arms: &[WideVec<W>; 4], gaps: &[W; 4], count: usize) -> WideVec<W> {
    if count == 1 {
        return arms[0];
    }
    let mut least = gaps[0];
    for gap in &gaps[1..count] {
        least = least.lesser(*gap);
    }
    let (mut sum, mut weights) = (WideVec::zero(), W::splat(ZERO));
    for i in 0..count {
        let fade = (gaps[i] - least).lesser(W::splat(ONE)) * W::splat(ONE / tolerance::PATCH_DEPTH);
        let weight = (W::splat(ONE) - fade).greater(W::splat(ZERO));
        (sum, weights) = (sum + arms[i] * weight, weights + weight);
    }
    sum * (W::splat(ONE) / weights)
}

/// Stores the normal, sliding and twisting loads that the next tick starts from.
#[inline(always)]
pub fn store<W: Wide>(batch: &Batch<'_, W>, lanes: &Lanes<'_>, manifolds: &[Cell<[Row; 5]>], constants: &Constants) {
    let zero = W::splat(ZERO);
    let held =
        batch.core.tangents[0] * batch.core.slide[0].impulse + batch.core.tangents[1] * batch.core.slide[1].impulse;
    let twist = if let Some(twist) = &batch.twist { twist.axis.impulse } else { zero };
    let mut loads = [zero, zero, zero, zero, held.x, held.y, held.z, twist];
    for (load, point) in loads.iter_mut().zip(&*batch.points) {
        *load = point.axis.impulse;
    }
    let old = W::gather(manifolds, lanes.manifold, LOADS);
    let lasts = (old[0] + old[1] + old[2] + old[3]).lesser(loads[0] + loads[1] + loads[2] + loads[3]);
    for (load, old) in loads.iter_mut().zip(old) {
        *load = constants.stored(*load, old, lasts);
    }
    W::scatter(loads, manifolds, lanes.manifold, LOADS);
}

/// Stores the rolling impulses, and the total, which it returns.
#[inline(always)]
pub fn store_total<W: Wide>(
    batch: &Batch<'_, W>,
    lanes: &Lanes<'_>,
    manifolds: &[Cell<[Row; 5]>],
    constants: &Constants,
) -> W {
    let mut extra = W::gather(manifolds, lanes.manifold, EXTRA);
    let mut rolling = WideVec::zero();
    if let Some(roll) = &batch.roll {
        let held = batch.core.tangents[0] * roll.axes[0].impulse + batch.core.tangents[1] * roll.axes[1].impulse;
        rolling = rolling + held * W::splat(constants.store_scale);
    }
    (extra[0], extra[1], extra[2], extra[6]) = (rolling.x, rolling.y, rolling.z, batch.core.total);
    W::scatter(extra, manifolds, lanes.manifold, EXTRA);
    batch.core.total
}

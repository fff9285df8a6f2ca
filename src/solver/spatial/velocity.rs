//! One pass of sequential impulses over a batch.

use std::cell::Cell;

use super::Twist;
use super::batch::{Axis, Batch, Ends, Twisting};
use super::math::lanes::Wide;
use super::math::{ONE, Real, TINY, ZERO};
use super::schedule::Lanes;

/// Applies a share of the batch's impulses.
#[inline(always)]
pub fn apply<W: Wide>(batch: &Batch<'_, W>, lanes: &Lanes<'_>, twists: &[Cell<Twist>], share: W) {
    let mut ends = Ends::<W>::gather(twists, lanes);
    let mut load = W::splat(ZERO);
    for point in &*batch.points {
        ends.turn(&point.axis.arms, point.axis.impulse * share);
        load = load + point.axis.impulse;
    }
    let [first, second] = &batch.core.slide;
    ends.turn(&first.arms, first.impulse * share);
    ends.turn(&second.arms, second.impulse * share);
    let push =
        batch.core.normal * load + batch.core.tangents[0] * first.impulse + batch.core.tangents[1] * second.impulse;
    ends.push(batch, push * share);
    if let Some(twist) = &batch.twist {
        ends.turn(&twist.axis.arms, twist.axis.impulse * share);
    }
    if let Some(roll) = &batch.roll {
        ends.turn(&roll.axes[0].arms, roll.axes[0].impulse * share);
        ends.turn(&roll.axes[1].arms, roll.axes[1].impulse * share);
    }
    ends.scatter(twists, lanes);
}

/// Keeps the blow of a new contact from being repeated in the next sub-step. One pass could not take it all back, and
/// a body that should land dead would hop. Adding it to the `earlier` velocities leaves it out of their last change.
#[inline(always)]
pub fn forget_blows<W: Wide>(
    batch: &mut Batch<'_, W>,
    lanes: &Lanes<'_>,
    load: W,
    earlier: &[Cell<Twist>],
    blow_speed: Real,
) {
    let (zero, one, least) = (W::splat(ZERO), W::splat(ONE), W::splat(blow_speed));
    let blow = zero.if_less(batch.core.newness, load * batch.give[0], zero);
    batch.core.newness = batch.core.newness - zero.if_less(load, one, zero);
    if !least.any_less(blow) {
        return;
    }
    apply(batch, lanes, earlier, least.if_less(blow, one, zero));
    let kept = least.if_less(blow, zero, one);
    for point in &mut *batch.points {
        point.axis.impulse = point.axis.impulse * kept;
    }
    forget(&mut batch.core.slide, least, blow);
    if let Some(twist) = &mut batch.twist {
        forget(std::slice::from_mut(&mut twist.axis), least, blow);
    }
    if let Some(roll) = &mut batch.roll {
        forget(&mut roll.axes, least, blow);
    }
}

#[inline(always)]
fn forget<W: Wide>(axes: &mut [Axis<W>], least: W, blow: W) {
    for axis in axes {
        axis.impulse = least.if_less(blow, W::splat(ZERO), axis.impulse);
    }
}

/// Corrects the batch's impulses, so that no point closes by more than its gap, and friction holds what it can.
/// Returns the normal impulse.
#[inline(always)]
pub fn project<W: Wide>(batch: &mut Batch<'_, W>, lanes: &Lanes<'_>, twists: &[Cell<Twist>]) -> W {
    let zero = W::splat(ZERO);
    batch.ahead.fetch(0, 6);
    let mut ends = Ends::<W>::gather(twists, lanes);
    batch.ahead.fetch(1, 6);
    let (load, twist_limit) = match batch.points.len() {
        1 => project_points::<W, 1>(batch, &mut ends),
        2 => project_points::<W, 2>(batch, &mut ends),
        _ => project_points::<W, 4>(batch, &mut ends),
    };
    if let Some(roll) = &mut batch.roll {
        project_pair(&mut roll.axes, [zero, zero], roll.mass, roll.arm * load, &mut ends);
    }
    if let Some(Twisting { axis: twist, mass }) = &mut batch.twist {
        let wanted = twist.impulse - *mass * (twist.speed + ends.turning(&twist.arms));
        let impulse = wanted.greater(-twist_limit).lesser(twist_limit);
        ends.turn(&twist.arms, impulse - twist.impulse);
        twist.impulse = impulse;
    }
    batch.ahead.fetch(4, 6);
    let linear = [batch.core.tangents[0].dot(ends.relative()), batch.core.tangents[1].dot(ends.relative())];
    let change =
        project_pair(&mut batch.core.slide, linear, batch.core.slide_mass, batch.core.friction * load, &mut ends);
    ends.push(batch, batch.core.tangents[0] * change[0] + batch.core.tangents[1] * change[1]);
    batch.ahead.fetch(5, 6);
    ends.scatter(twists, lanes);
    load
}

/// The same for the normal impulses alone.
pub fn project_normals(batch: &mut Batch<'_, Real>, lanes: &Lanes<'_>, twists: &[Cell<Twist>]) {
    let mut ends = Ends::gather(twists, lanes);
    project_points::<Real, 4>(batch, &mut ends);
    ends.scatter(twists, lanes);
}

/// Returns the normal impulse, and the torque about the normal that it lets friction bear.
#[inline(always)]
fn project_points<W: Wide, const N: usize>(batch: &mut Batch<'_, W>, ends: &mut Ends<W>) -> (W, W) {
    let zero = W::splat(ZERO);
    let parting = batch.core.normal.dot(ends.relative());
    let mut rooms = [zero; N];
    for (room, point) in rooms.iter_mut().zip(&batch.points[..N]) {
        *room = point.axis.speed + point.headroom + ends.turning(&point.axis.arms) + parting;
    }
    batch.ahead.fetch(2, 6);
    let added = batch.relieve(&mut rooms, ends);
    batch.ahead.fetch(3, 6);
    let (mut load, mut twist_limit) = (zero, zero);
    for (room, point) in rooms.iter().zip(&mut batch.points[..N]) {
        point.headroom = zero.if_less(point.axis.impulse, zero, room.greater(zero));
        (load, twist_limit) = (load + point.axis.impulse, twist_limit + point.axis.impulse * point.twist_arm);
    }
    ends.push(batch, batch.core.normal * added);
    batch.core.total = batch.core.total + load;
    (load, twist_limit)
}

/// Moves two impulses towards stopping their rows, within a circle. It applies the angular part of their change, and
/// returns the change.
#[inline(always)]
fn project_pair<W: Wide>(axes: &mut [Axis<W>; 2], linear: [W; 2], mass: W, limit: W, ends: &mut Ends<W>) -> [W; 2] {
    let [first, second] = axes;
    let x = first.impulse - mass * (first.speed + linear[0] + ends.turning(&first.arms));
    let y = second.impulse - mass * (second.speed + linear[1] + ends.turning(&second.arms));
    let size = W::hypotenuse(x, y);
    let share = (limit / size.greater(limit).greater(W::splat(TINY))).lesser(W::splat(ONE));
    let (x, y) = (x * share, y * share);
    let change = [x - first.impulse, y - second.impulse];
    ends.turn(&first.arms, change[0]);
    ends.turn(&second.arms, change[1]);
    (first.impulse, second.impulse) = (x, y);
    change
}

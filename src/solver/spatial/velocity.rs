//! One pass of sequential impulses over a batch.

use std::cell::Cell;

use super::Twist;
use super::batch::{Axis, Batch, Ends};
use super::colouring::Lanes;
use super::math::lanes::Wide;
use super::math::{ONE, Real, TINY, ZERO};

/// Applies a share of the batch's impulses.
#[inline(always)]
pub fn apply<W: Wide>(batch: &Batch<W>, lanes: &Lanes, twists: &[Cell<Twist>], share: W) {
    let mut ends = Ends::<W>::gather(twists, lanes);
    let mut load = W::splat(ZERO);
    for point in &batch.points[..lanes.points.min(4)] {
        ends.turn(&point.axis.arms, point.axis.impulse * share);
        load = load + point.axis.impulse;
    }
    let [first, second] = &batch.slide;
    ends.turn(&first.arms, first.impulse * share);
    ends.turn(&second.arms, second.impulse * share);
    let push = batch.normal * load + batch.tangents[0] * first.impulse + batch.tangents[1] * second.impulse;
    ends.push(batch, push * share);
    if lanes.twists() {
        ends.turn(&batch.twist.arms, batch.twist.impulse * share);
    }
    if lanes.resists {
        ends.turn(&batch.roll[0].arms, batch.roll[0].impulse * share);
        ends.turn(&batch.roll[1].arms, batch.roll[1].impulse * share);
    }
    ends.scatter(twists, lanes);
}

/// Keeps the blow of a new contact from being repeated in the next sub-step. One pass could not take it all back, and
/// a body that should land dead would hop. Adding it to the `earlier` velocities leaves it out of their last change.
#[inline(always)]
pub fn forget_blows<W: Wide>(batch: &mut Batch<W>, lanes: &Lanes, load: W, earlier: &[Cell<Twist>], blow_speed: Real) {
    let (zero, one, least) = (W::splat(ZERO), W::splat(ONE), W::splat(blow_speed));
    let blow = zero.if_less(batch.newness, load * batch.give[0], zero);
    batch.newness = batch.newness - zero.if_less(load, one, zero);
    if !least.any_less(blow) {
        return;
    }
    apply(batch, lanes, earlier, least.if_less(blow, one, zero));
    let kept = least.if_less(blow, zero, one);
    for point in &mut batch.points[..lanes.points.min(4)] {
        point.axis.impulse = point.axis.impulse * kept;
    }
    let Batch { slide: [first, second], twist, roll: [third, fourth], .. } = batch;
    for axis in [first, second, twist, third, fourth] {
        axis.impulse = least.if_less(blow, zero, axis.impulse);
    }
}

/// Corrects the batch's impulses, so that no point closes by more than its gap, and friction holds what it can.
/// Returns the normal impulse.
#[inline(always)]
pub fn project<W: Wide>(batch: &mut Batch<W>, lanes: &Lanes, twists: &[Cell<Twist>]) -> W {
    let zero = W::splat(ZERO);
    let mut ends = Ends::<W>::gather(twists, lanes);
    let (load, twist_limit) = match lanes.points {
        1 => project_points::<W, 1>(batch, &mut ends),
        2 => project_points::<W, 2>(batch, &mut ends),
        _ => project_points::<W, 4>(batch, &mut ends),
    };
    if lanes.resists {
        project_pair(&mut batch.roll, [zero, zero], batch.roll_mass, batch.roll_arm * load, &mut ends);
    }
    if lanes.twists() {
        let twist = &mut batch.twist;
        let wanted = twist.impulse - batch.twist_mass * (twist.speed + ends.turning(&twist.arms));
        let impulse = wanted.greater(-twist_limit).lesser(twist_limit);
        ends.turn(&twist.arms, impulse - twist.impulse);
        twist.impulse = impulse;
    }
    let linear = [batch.tangents[0].dot(ends.relative()), batch.tangents[1].dot(ends.relative())];
    let change = project_pair(&mut batch.slide, linear, batch.slide_mass, batch.friction * load, &mut ends);
    ends.push(batch, batch.tangents[0] * change[0] + batch.tangents[1] * change[1]);
    ends.scatter(twists, lanes);
    load
}

/// The same for the normal impulses alone.
pub fn project_normals(batch: &mut Batch<Real>, lanes: &Lanes, twists: &[Cell<Twist>]) {
    let mut ends = Ends::gather(twists, lanes);
    project_points::<Real, 4>(batch, &mut ends);
    ends.scatter(twists, lanes);
}

/// Returns the normal impulse, and the torque about the normal that it lets friction bear.
#[inline(always)]
fn project_points<W: Wide, const N: usize>(batch: &mut Batch<W>, ends: &mut Ends<W>) -> (W, W) {
    let zero = W::splat(ZERO);
    let parting = batch.normal.dot(ends.relative());
    let mut rooms = [zero; N];
    for (room, point) in rooms.iter_mut().zip(&batch.points) {
        *room = point.axis.speed + point.headroom + ends.turning(&point.axis.arms) + parting;
    }
    let added = batch.relieve(&mut rooms, ends);
    let (mut load, mut twist_limit) = (zero, zero);
    for (room, point) in rooms.iter().zip(&mut batch.points) {
        point.headroom = zero.if_less(point.axis.impulse, zero, room.greater(zero));
        (load, twist_limit) = (load + point.axis.impulse, twist_limit + point.axis.impulse * point.twist_arm);
    }
    ends.push(batch, batch.normal * added);
    batch.total = batch.total + load;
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

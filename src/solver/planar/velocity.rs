//! One pass of sequential impulses over a batch.

use std::cell::Cell;

use super::Twist;
use super::batch::{Axis, Batch, Ends};
use super::colouring::Lanes;
use super::math::lanes::Wide;
use super::math::{ONE, Real, ZERO};

/// Applies a share of the batch's impulses.
#[inline(always)]
pub fn apply<W: Wide>(batch: &Batch<W>, lanes: &Lanes, twists: &[Cell<Twist>], share: W) {
    let mut ends = Ends::<W>::gather(twists, lanes);
    let mut load = W::splat(ZERO);
    for point in &batch.points[..lanes.points.min(2)] {
        ends.turn(&point.axis, point.axis.impulse * share);
        load = load + point.axis.impulse;
    }
    ends.turn(&batch.slide, batch.slide.impulse * share);
    ends.push(batch, (batch.normal * load + batch.normal.perp() * batch.slide.impulse) * share);
    if lanes.resists {
        ends.turn(&batch.roll, batch.roll.impulse * share);
    }
    ends.scatter(twists, lanes);
}

/// Keeps the blow of a new contact from being repeated in the next sub-step, where a body that should land dead would
/// hop. Adding it to the `earlier` velocities leaves it out of their last change.
#[inline(always)]
pub fn forget_blows<W: Wide>(batch: &mut Batch<W>, lanes: &Lanes, load: W, earlier: &[Cell<Twist>], blow_speed: Real) {
    let (zero, one, least) = (W::splat(ZERO), W::splat(ONE), W::splat(blow_speed));
    if !zero.any_less(batch.newness) {
        return;
    }
    let blow = zero.if_less(batch.newness, load * batch.points[0].give, zero);
    batch.newness = batch.newness - zero.if_less(load, one, zero);
    if least.any_less(blow) {
        apply(batch, lanes, earlier, least.if_less(blow, one, zero));
        let Batch { points: [first, second], slide, roll, .. } = batch;
        for axis in [&mut first.axis, &mut second.axis, slide, roll] {
            axis.impulse = least.if_less(blow, zero, axis.impulse);
        }
    }
}

/// Corrects the batch's impulses, so that no point closes by more than its gap, and friction holds what it can.
/// Returns the normal impulse.
#[inline(always)]
pub fn project<W: Wide>(batch: &mut Batch<W>, lanes: &Lanes, twists: &[Cell<Twist>]) -> W {
    let mut ends = Ends::<W>::gather(twists, lanes);
    let load = match lanes.points {
        1 => project_points::<W, 1>(batch, &mut ends),
        _ => project_points::<W, 2>(batch, &mut ends),
    };
    if lanes.resists {
        project_within(&mut batch.roll, W::splat(ZERO), batch.roll_arm * load, &mut ends);
    }
    let sliding = batch.normal.perp_dot(ends.relative());
    let change = project_within(&mut batch.slide, sliding, batch.friction * load, &mut ends);
    ends.push(batch, batch.normal.perp() * change);
    ends.scatter(twists, lanes);
    load
}

/// The same for the normal impulses alone.
pub fn project_normals(batch: &mut Batch<Real>, lanes: &Lanes, twists: &[Cell<Twist>]) {
    let mut ends = Ends::gather(twists, lanes);
    project_points::<Real, 2>(batch, &mut ends);
    ends.scatter(twists, lanes);
}

/// Returns the normal impulse.
#[inline(always)]
fn project_points<W: Wide, const N: usize>(batch: &mut Batch<W>, ends: &mut Ends<W>) -> W {
    let zero = W::splat(ZERO);
    let parting = batch.normal.dot(ends.relative());
    let mut rooms = [zero; N];
    for (room, point) in rooms.iter_mut().zip(&batch.points) {
        *room = point.axis.speed + point.headroom + ends.turning(&point.axis) + parting;
    }
    let added = batch.relieve(&mut rooms, ends);
    let mut load = zero;
    for (room, point) in rooms.iter().zip(&mut batch.points) {
        point.headroom = zero.if_less(point.axis.impulse, zero, room.greater(zero));
        load = load + point.axis.impulse;
    }
    ends.push(batch, batch.normal * added);
    batch.total = batch.total + load;
    load
}

/// Moves an impulse towards stopping its row, within a limit either way. It applies the angular part of the change, and
/// returns the change.
#[inline(always)]
fn project_within<W: Wide>(axis: &mut Axis<W>, linear: W, limit: W, ends: &mut Ends<W>) -> W {
    let wanted = axis.impulse - axis.mass * (axis.speed + linear + ends.turning(axis));
    let impulse = wanted.greater(-limit).lesser(limit);
    let change = impulse - std::mem::replace(&mut axis.impulse, impulse);
    ends.turn(axis, change);
    change
}

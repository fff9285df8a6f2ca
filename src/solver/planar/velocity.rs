//! One pass of sequential impulses over a batch.

use std::cell::Cell;

use super::Twist;
use super::batch::{Axis, Batch, Ends};
use super::math::lanes::Wide;
use super::math::{ONE, Real, ZERO};
use super::schedule::Lanes;

/// Applies a share of the batch's impulses.
#[inline(always)]
pub fn apply<W: Wide>(batch: &Batch<'_, W>, lanes: &Lanes<'_>, twists: &[Cell<Twist>], share: W) {
    let mut ends = Ends::<W>::gather(twists, lanes);
    let mut load = W::splat(ZERO);
    for point in &*batch.points {
        ends.turn(&point.axis, point.axis.impulse * share);
        load = load + point.axis.impulse;
    }
    ends.turn(&batch.core.slide, batch.core.slide.impulse * share);
    ends.push(batch, (batch.core.normal * load + batch.core.normal.perp() * batch.core.slide.impulse) * share);
    if let Some(roll) = &batch.roll {
        ends.turn(&roll.axis, roll.axis.impulse * share);
    }
    ends.scatter(twists, lanes);
}

/// Keeps the blow of a new contact from being repeated in the next sub-step, where a body that should land dead would
/// hop. Adding it to the `earlier` velocities leaves it out of their last change.
#[inline(always)]
pub fn forget_blows<W: Wide>(
    batch: &mut Batch<'_, W>,
    lanes: &Lanes<'_>,
    load: W,
    earlier: &[Cell<Twist>],
    blow_speed: Real,
) {
    let (zero, one, least) = (W::splat(ZERO), W::splat(ONE), W::splat(blow_speed));
    if !zero.any_less(batch.core.newness) {
        return;
    }
    let blow = zero.if_less(batch.core.newness, load * batch.points[0].give, zero);
    batch.core.newness = batch.core.newness - zero.if_less(load, one, zero);
    if least.any_less(blow) {
        apply(batch, lanes, earlier, least.if_less(blow, one, zero));
        for point in &mut *batch.points {
            point.axis.impulse = least.if_less(blow, zero, point.axis.impulse);
        }
        batch.core.slide.impulse = least.if_less(blow, zero, batch.core.slide.impulse);
        if let Some(roll) = &mut batch.roll {
            roll.axis.impulse = least.if_less(blow, zero, roll.axis.impulse);
        }
    }
}

/// Corrects the batch's impulses, so that no point closes by more than its gap, and friction holds what it can.
/// Returns the normal impulse.
#[inline(always)]
pub fn project<W: Wide>(batch: &mut Batch<'_, W>, lanes: &Lanes<'_>, twists: &[Cell<Twist>]) -> W {
    batch.ahead.fetch(0, 4);
    let mut ends = Ends::<W>::gather(twists, lanes);
    batch.ahead.fetch(1, 4);
    let load = match batch.points.len() {
        1 => project_points::<W, 1>(batch, &mut ends),
        _ => project_points::<W, 2>(batch, &mut ends),
    };
    if let Some(roll) = &mut batch.roll {
        project_within(&mut roll.axis, W::splat(ZERO), roll.arm * load, &mut ends);
    }
    batch.ahead.fetch(2, 4);
    let sliding = batch.core.normal.perp_dot(ends.relative());
    let change = project_within(&mut batch.core.slide, sliding, batch.core.friction * load, &mut ends);
    ends.push(batch, batch.core.normal.perp() * change);
    batch.ahead.fetch(3, 4);
    ends.scatter(twists, lanes);
    load
}

/// The same for the normal impulses alone.
pub fn project_normals(batch: &mut Batch<'_, Real>, lanes: &Lanes<'_>, twists: &[Cell<Twist>]) {
    let mut ends = Ends::gather(twists, lanes);
    project_points::<Real, 2>(batch, &mut ends);
    ends.scatter(twists, lanes);
}

/// Returns the normal impulse.
#[inline(always)]
fn project_points<W: Wide, const N: usize>(batch: &mut Batch<'_, W>, ends: &mut Ends<W>) -> W {
    let zero = W::splat(ZERO);
    let parting = batch.core.normal.dot(ends.relative());
    let mut rooms = [zero; N];
    for (room, point) in rooms.iter_mut().zip(&batch.points[..N]) {
        *room = point.axis.speed + point.headroom + ends.turning(&point.axis) + parting;
    }
    let added = batch.relieve(&mut rooms, ends);
    let mut load = zero;
    for (room, point) in rooms.iter().zip(&mut batch.points[..N]) {
        point.headroom = zero.if_less(point.axis.impulse, zero, room.greater(zero));
        load = load + point.axis.impulse;
    }
    ends.push(batch, batch.core.normal * added);
    batch.core.total = batch.core.total + load;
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

//! One pass of position projection over a batch.

use std::cell::Cell;

use super::Twist;
use super::batch::{Batch, Ends};
use super::math::ZERO;
use super::math::lanes::Wide;
use super::schedule::Lanes;

/// Makes the batch ready for [`project`], which keeps each point's total push where its impulse was.
#[inline(always)]
pub fn reset<W: Wide>(batch: &mut Batch<'_, W>) {
    for point in &mut *batch.points {
        point.axis.impulse = W::splat(ZERO);
    }
}

/// Adds to the bodies' travel, so that no point ends deeper than it may.
#[inline(always)]
pub fn project<W: Wide>(batch: &mut Batch<'_, W>, lanes: &Lanes<'_>, travel: &[Cell<Twist>]) {
    batch.ahead.fetch(0, 3);
    let mut ends = Ends::<W>::gather(travel, lanes);
    batch.ahead.fetch(1, 3);
    let moved = match batch.points.len() {
        1 => project_points::<W, 1>(batch, &mut ends),
        2 => project_points::<W, 2>(batch, &mut ends),
        _ => project_points::<W, 4>(batch, &mut ends),
    };
    batch.ahead.fetch(2, 3);
    if moved {
        ends.scatter(travel, lanes);
    }
}

/// Returns false if it had nothing to do in any lane.
#[inline(always)]
pub fn project_points<W: Wide, const N: usize>(batch: &mut Batch<'_, W>, ends: &mut Ends<W>) -> bool {
    let zero = W::splat(ZERO);
    let parting = batch.core.normal.dot(ends.relative());
    let (mut rooms, mut unrest) = ([zero; N], zero);
    for (room, point) in rooms.iter_mut().zip(&batch.points[..N]) {
        *room = point.clearance + ends.turning(&point.axis.arms) + parting;
        unrest = unrest.greater(point.axis.impulse).greater(-(*room * point.mass));
    }
    if !zero.any_less(unrest) {
        return false;
    }
    let added = batch.relieve(&mut rooms, ends);
    ends.push(batch, batch.core.normal * added);
    batch.core.total = batch.core.total.greater(added);
    true
}

//! One pass of position projection over a batch.

use std::cell::Cell;

use super::Twist;
use super::batch::{Batch, Ends};
use super::colouring::Lanes;
use super::math::ZERO;
use super::math::lanes::Wide;

/// Makes the batch ready for [`project`], which keeps each point's total push where its impulse was.
#[inline(always)]
pub fn reset<W: Wide>(batch: &mut Batch<W>, _lanes: &Lanes) {
    let zero = W::splat(ZERO);
    (batch.points[0].axis.impulse, batch.points[1].axis.impulse, batch.pushed) = (zero, zero, zero);
}

/// Adds to the bodies' travel, so that no point ends deeper than it may.
#[inline(always)]
pub fn project<W: Wide>(batch: &mut Batch<W>, lanes: &Lanes, travel: &[Cell<Twist>]) {
    let mut ends = Ends::<W>::gather(travel, lanes);
    let moved = match lanes.points {
        1 => project_points::<W, 1>(batch, &mut ends),
        _ => project_points::<W, 2>(batch, &mut ends),
    };
    if moved {
        ends.scatter(travel, lanes);
    }
}

/// Returns false if it had nothing to do in any lane.
#[inline(always)]
fn project_points<W: Wide, const N: usize>(batch: &mut Batch<W>, ends: &mut Ends<W>) -> bool {
    let zero = W::splat(ZERO);
    let parting = batch.normal.dot(ends.relative());
    let (mut rooms, mut unrest) = ([zero; N], zero);
    for ((room, point), clearance) in rooms.iter_mut().zip(&batch.points).zip(&batch.clearances) {
        *room = *clearance + ends.turning(&point.axis) + parting;
        unrest = unrest.greater(point.axis.impulse).greater(-(*room * point.axis.mass));
    }
    if !zero.any_less(unrest) {
        return false;
    }
    let added = batch.relieve(&mut rooms, ends);
    ends.push(batch, batch.normal * added);
    batch.pushed = added.greater(batch.pushed);
    true
}

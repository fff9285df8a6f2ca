//! One pass of position projection over a batch.

use super::Twist;
use super::batch::{Batch, Ends};
use super::colouring::Lanes;
use super::math::ZERO;
use super::math::lanes::Wide;

/// Makes the batch ready for [`project`], which keeps each point's total push where its impulse was.
#[inline(always)]
pub fn reset<W: Wide>(batch: &mut Batch<W>, lanes: &Lanes) {
    for point in &mut batch.points[..lanes.points.min(4)] {
        point.axis.impulse = W::splat(ZERO);
    }
}

/// Adds to the bodies' travel, so that no point ends deeper than it may.
#[inline(always)]
pub fn project<W: Wide>(batch: &mut Batch<W>, lanes: &Lanes, travel: &mut [Twist]) {
    let zero = W::splat(ZERO);
    let mut ends = Ends::<W>::gather(travel, lanes);
    let mut parting = batch.normal.dot(ends.relative());
    let (mut added, mut moved) = (zero, zero);
    for point in &mut batch.points[..lanes.points.min(4)] {
        let room = point.clearance + parting + ends.turning(&point.axis.arms);
        let push = (point.axis.impulse - point.mass * room).greater(zero);
        let change = push - point.axis.impulse;
        ends.turn(&point.axis.arms, change);
        parting = parting + change * batch.linear_give;
        point.axis.impulse = push;
        (added, moved) = (added + change, moved.greater(change.greater(-change)));
    }
    if zero.any_less(moved) {
        ends.push(batch, batch.normal * added);
        ends.scatter(travel, lanes);
    }
    batch.total = batch.total.greater(moved);
}

//! One contact of the stack pass.

use std::cell::Cell;

use super::Twist;
use super::batch::{Arms, Batch, Ends, give_index};
use super::math::{Real, WideVec, ZERO};
use super::rules::mass_for;
use super::schedule::Lanes;

/// Takes the lower body out of a batch's rows, and makes its motion part of their constants.
pub fn hold_lower(
    batch: &mut Batch<'_, Real>,
    lanes: &Lanes<'_>,
    a_is_upper: bool,
    [change, travel]: [&[Cell<Twist>]; 2],
) {
    let (change, travel) = (Ends::<Real>::gather(change, lanes), Ends::<Real>::gather(travel, lanes));
    let none = WideVec::zero();
    *(if a_is_upper { &mut batch.core.inverse_mass_b } else { &mut batch.core.inverse_mass_a }) = none;
    for point in &mut *batch.points {
        let (of_a, of_b) = (Arms { b: none, ..point.axis.arms }, Arms { a: none, ..point.axis.arms });
        let (upper, lower) = if a_is_upper { (of_a, of_b) } else { (of_b, of_a) };
        point.axis.arms = upper;
        point.axis.speed += change.turning(&lower);
        point.clearance += travel.turning(&lower);
    }
    batch.couple_points();
    for (i, point) in batch.points.iter_mut().enumerate().filter(|(_, point)| point.mass > ZERO) {
        point.mass = mass_for(batch.give[give_index(i, i)]);
    }
}

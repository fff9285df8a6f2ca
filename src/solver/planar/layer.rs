//! One contact of the stack pass.

use std::cell::Cell;

use super::Twist;
use super::batch::{Axis, Batch, Ends};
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
    *(if a_is_upper { &mut batch.core.inverse_mass_b } else { &mut batch.core.inverse_mass_a }) =
        WideVec { x: ZERO, y: ZERO };
    for point in &mut *batch.points {
        let (of_a, of_b) = (Axis { arm_b: ZERO, ..point.axis }, Axis { arm_a: ZERO, ..point.axis });
        let (upper, lower) = if a_is_upper { (of_a, of_b) } else { (of_b, of_a) };
        point.axis = Axis { speed: upper.speed + change.turning(&lower), ..upper };
        point.clearance += travel.turning(&lower);
    }
    batch.couple_points();
    for point in batch.points.iter_mut().filter(|point| point.axis.mass > ZERO) {
        point.axis.mass = mass_for(point.give);
    }
}

//! Cheap tests of where a ball that moves along a line can first touch a part.

use super::dimension::cull::outward;
use super::math::{DIMENSIONS, ONE, Real, Vector, ZERO, direction, max, min};
use super::shape::Facet;

/// Narrows `window`, a range of shares of a line, to where a value that runs from `first` to `last` is at most zero.
#[inline]
fn clip(window: [Real; 2], first: Real, last: Real) -> Option<[Real; 2]> {
    let window = match (first > ZERO, last > ZERO) {
        (true, true) => return None,
        (true, false) => [max(window[0], first / (first - last)), window[1]],
        (false, true) => [window[0], min(window[1], first / (first - last))],
        (false, false) => window,
    };
    (window[0] <= window[1]).then_some(window)
}

/// The share of a line before it comes within `reach` of the origin.
#[inline]
pub fn share_to_ball([first, last]: [Vector; 2], reach: Real) -> Option<Real> {
    if first.length() <= reach {
        return Some(ZERO);
    }
    let (heading, length) = direction(last - first)?;
    let along = -first.dot(heading);
    let miss = (first + heading * along).length();
    if along < ZERO || miss > reach {
        return None;
    }
    let entry = along - (reach - miss).sqrt() * (reach + miss).sqrt();
    (entry < length).then(|| max(entry, ZERO) / length)
}

/// The share of a line before it comes within `reach` of a facet's plane and of its sides' planes.
#[inline]
pub fn share_to_facet(facet: &Facet, [first, last]: [Vector; 2], reach: Real) -> Option<Real> {
    let heights = [first, last].map(|at| facet.normal.dot(at - facet.corners[0]));
    let mut window = clip([ZERO, ONE], heights[0] - reach, heights[1] - reach)?;
    window = clip(window, -heights[0] - reach, -heights[1] - reach)?;
    for (i, &corner) in facet.corners.iter().enumerate() {
        let (outward, length) = outward(facet, i);
        let limit = reach * length;
        window = clip(window, outward.dot(first - corner) - limit, outward.dot(last - corner) - limit)?;
    }
    Some(window[0])
}

/// The same for the faces of a box.
#[inline]
pub fn share_to_box(half_extents: Vector, [first, last]: [Vector; 2], reach: Real) -> Option<Real> {
    let mut window = [ZERO, ONE];
    for axis in 0..DIMENSIONS {
        let limit = half_extents[axis] + reach;
        window = clip(window, first[axis] - limit, last[axis] - limit)?;
        window = clip(window, -first[axis] - limit, -last[axis] - limit)?;
    }
    Some(window[0])
}

//! Guides, which lead a query through a tree of boxes, nearest box first.
//!
//! A guide gives each box a rank: a distance below which nothing in the box can be found. A search holds a limit, which
//! falls as it finds things, and passes over boxes whose rank is above that. Ranks err low by more than any rounding,
//! so that what a query finds does not depend on the shape of a tree.

use std::array::from_fn;

use super::widths::overlapping_lanes;
use super::{Aabb, DIMENSIONS, HUGE, ONE, RELATIVE_ROUNDING, Real, TINY, Vector, ZERO};
use super::{largest, length, max, min, real, saturating_product, to_f64, tolerance};

/// One corner of each of eight boxes, axis by axis.
pub type Corners = [[Real; 8]; DIMENSIONS];

/// A limit that ends a search, since no rank is negative.
pub const STOP: Real = real(-1.0);

/// A bound on the rounding of a query's arithmetic, as a share of the lengths in it.
const ROUNDING: Real = real(16.0 * to_f64(RELATIVE_ROUNDING));

/// How much larger a guide's box is made, for its rounding and that of the boxes it meets.
#[inline]
fn margin(center: Vector, half: Vector) -> Real {
    tolerance::QUERY_MARGIN + (largest(center) + largest(half)) * ROUNDING
}

pub trait Guide {
    /// The rank of each box. It is [`HUGE`] for one that cannot be reached.
    fn ranks<const N: usize>(&self, lows: &[[Real; N]; DIMENSIONS], highs: &[[Real; N]; DIMENSIONS]) -> [Real; N];

    #[inline(always)]
    fn rank(&self, bounds: &Aabb) -> Real {
        self.ranks(&from_fn(|axis| [bounds.min[axis]]), &from_fn(|axis| [bounds.max[axis]]))[0]
    }

    /// Those of eight boxes that are within `limit`.
    #[inline(always)]
    fn queue(&self, lows: &Corners, highs: &Corners, limit: Real) -> Queue {
        let ranks = self.ranks(lows, highs);
        Queue { waiting: overlapping_lanes(&[ranks], &[ranks], &[ZERO], &[limit]), ranks }
    }
}

/// The children of a node that a search has still to see.
pub struct Queue {
    ranks: [Real; 8],
    waiting: u32,
}

impl Queue {
    /// Takes out the lane of the lowest rank, unless that is over `limit`.
    #[inline(always)]
    pub fn take(&mut self, limit: Real) -> Option<usize> {
        let lowest = |bits: u32| bits.trailing_zeros() as usize % 8;
        if self.waiting == 0 {
            return None;
        }
        let (mut best, mut others) = (lowest(self.waiting), self.waiting & (self.waiting - 1));
        while others != 0 {
            best = std::hint::select_unpredictable(self.ranks[lowest(others)] < self.ranks[best], lowest(others), best);
            others &= others - 1;
        }
        self.waiting &= !(1 << best);
        (self.ranks[best] <= limit).then_some(best)
    }
}

/// A point or box that moves along a line. A box's rank is the distance at which the beam enters it.
///
/// It is the slab test (Kay and Kajiya, 1986) on a narrow cone, which widens as fast as rounding grows.
#[derive(Clone, Copy)]
pub struct Beam {
    length: Real,
    /// Along each axis, the sides of the moving box that enter a slab first and leave it last.
    front: [Real; DIMENSIONS],
    back: [Real; DIMENSIONS],
    /// The distance along the beam in which each of those moves one metre.
    front_pace: [Real; DIMENSIONS],
    back_pace: [Real; DIMENSIONS],
}

impl Beam {
    /// The box that reaches `half` from `center`, moving along a unit `direction` for `length`.
    #[inline]
    pub fn new(center: Vector, half: Vector, direction: Vector, length: Real) -> Self {
        let margin = margin(center, half);
        let [mut front, mut back, mut front_pace, mut back_pace] = [[ZERO; DIMENSIONS]; 4];
        for axis in 0..DIMENSIONS {
            let (sign, speed) = (if direction[axis] < ZERO { -ONE } else { ONE }, direction[axis].abs());
            // The back of the cone would move backwards here, so it starts where it would end.
            let retreat = max(ROUNDING - speed, ZERO) * length;
            front[axis] = center[axis] + sign * (half[axis] + margin);
            back[axis] = center[axis] - sign * (half[axis] + margin + retreat);
            front_pace[axis] = sign / (speed + ROUNDING);
            back_pace[axis] = sign / max(speed - ROUNDING, TINY);
        }
        Self { length, front, back, front_pace, back_pace }
    }
}

impl Guide for Beam {
    #[inline(always)]
    fn ranks<const N: usize>(&self, lows: &[[Real; N]; DIMENSIONS], highs: &[[Real; N]; DIMENSIONS]) -> [Real; N] {
        let (mut entries, mut exits) = ([ZERO; N], [self.length; N]);
        for axis in 0..DIMENSIONS {
            let (near, far) =
                if self.front_pace[axis] < ZERO { (&highs[axis], &lows[axis]) } else { (&lows[axis], &highs[axis]) };
            for lane in 0..N {
                let entry = saturating_product(near[lane] - self.front[axis], self.front_pace[axis]);
                let exit = saturating_product(far[lane] - self.back[axis], self.back_pace[axis]);
                (entries[lane], exits[lane]) = (max(entry, entries[lane]), min(exit, exits[lane]));
            }
        }
        for lane in 0..N {
            entries[lane] = if entries[lane] <= exits[lane] { entries[lane] } else { HUGE };
        }
        entries
    }
}

/// A point or box that stays where it is. A box's rank is its distance from the halo.
#[derive(Clone, Copy)]
pub struct Halo(Aabb);

impl Halo {
    /// The box that reaches `half` from `center`.
    #[inline]
    pub fn new(center: Vector, half: Vector) -> Self {
        Self(Aabb::around(center, half).grown(margin(center, half)))
    }
}

impl Guide for Halo {
    #[inline(always)]
    fn ranks<const N: usize>(&self, lows: &[[Real; N]; DIMENSIONS], highs: &[[Real; N]; DIMENSIONS]) -> [Real; N] {
        let Self(own) = self;
        let mut ranks = [ZERO; N];
        for (lane, rank) in ranks.iter_mut().enumerate() {
            let gap = |axis: usize| max(max(lows[axis][lane] - own.max[axis], own.min[axis] - highs[axis][lane]), ZERO);
            *rank = min(length::<DIMENSIONS>(from_fn(gap)) * (ONE - ROUNDING), HUGE);
        }
        ranks
    }
}

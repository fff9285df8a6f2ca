//! The constraint rows of a batch of manifolds, one manifold in each lane.
//!
//! A manifold has a row for each point's normal, and, for the patch as a whole, two for sliding at its middle, one for
//! twisting and two for rolling.

use std::cell::Cell;

use super::Twist;
use super::math::lanes::{Ahead, Plain, Wide, carve};
use super::math::{Real, WideVec, ZERO};
use super::schedule::Lanes;
use super::state::Form;

/// The angular part of a row. Spins are scaled so that each vector is both the Jacobian and the response.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct Arms<W> {
    pub a: WideVec<W>,
    pub b: WideVec<W>,
}

#[derive(Clone, Copy)]
#[repr(C)]
pub struct Axis<W> {
    pub arms: Arms<W>,
    /// The relative speed along the row when the span began.
    pub speed: W,
    /// The impulse of one sub-step.
    pub impulse: W,
}

#[derive(Clone, Copy)]
#[repr(C)]
pub struct Point<W> {
    pub axis: Axis<W>,
    /// The effective mass. It is zero in a lane that lacks this point.
    pub mass: W,
    /// The speed that would close the gap in one sub-step.
    pub headroom: W,
    /// The torque about the normal that friction can bear, for each unit of impulse here.
    pub twist_arm: W,
    /// How far the point would end above where it must, if no velocity changed.
    pub clearance: W,
}

/// What every batch has.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct Core<W> {
    pub inverse_mass_a: WideVec<W>,
    pub inverse_mass_b: WideVec<W>,
    pub normal: WideVec<W>,
    /// The normal impulse over all sub-steps and points.
    pub total: W,
    /// The loaded sub-steps for which the contact still counts as new.
    pub newness: W,
    pub tangents: [WideVec<W>; 2],
    pub slide: [Axis<W>; 2],
    pub slide_mass: W,
    pub friction: W,
}

#[derive(Clone, Copy)]
#[repr(C)]
pub struct Twisting<W> {
    pub axis: Axis<W>,
    pub mass: W,
}

#[derive(Clone, Copy)]
#[repr(C)]
pub struct Rolling<W> {
    pub axes: [Axis<W>; 2],
    pub mass: W,
    /// The torque against rolling, for each unit of normal impulse.
    pub arm: W,
}

// SAFETY: it is `repr(C)`, and made only of `W`, which is `Plain`.
unsafe impl<W: Wide> Plain for Point<W> {}
// SAFETY: the same.
unsafe impl<W: Wide> Plain for Core<W> {}
// SAFETY: the same.
unsafe impl<W: Wide> Plain for Twisting<W> {}
// SAFETY: the same.
unsafe impl<W: Wide> Plain for Rolling<W> {}

/// Only the rows that some lane needs, which for one point is less than half of them.
pub struct Batch<'a, W> {
    pub core: &'a mut Core<W>,
    pub points: &'a mut [Point<W>],
    /// How an impulse at one point changes the speed at another: the lower triangle, row by row.
    pub give: &'a mut [W],
    pub twist: Option<&'a mut Twisting<W>>,
    pub roll: Option<&'a mut Rolling<W>>,
    pub ahead: Ahead<'a, W>,
}

/// How many a batch has of each part but the first.
#[inline(always)]
fn counts(Form { points, resists }: Form) -> [usize; 4] {
    [points.into(), give_index(0, points.into()), (points > 1 || resists).into(), resists.into()]
}

#[inline]
pub fn numbers_in_a_lane(form: Form) -> usize {
    let [points, gives, twists, rolls] = counts(form);
    let turning = twists * size_of::<Twisting<Real>>() + rolls * size_of::<Rolling<Real>>();
    gives + (size_of::<Core<Real>>() + points * size_of::<Point<Real>>() + turning) / size_of::<Real>()
}

/// The place in [`Batch::give`] of the entry for two points.
#[inline(always)]
pub const fn give_index(i: usize, j: usize) -> usize {
    if i < j { j * (j + 1) / 2 + i } else { i * (i + 1) / 2 + j }
}

impl<'a, W: Wide> Batch<'a, W> {
    /// There must be [`numbers_in_a_lane`] vectors.
    #[inline(always)]
    pub fn new(mut vectors: &'a mut [W], form: Form) -> Self {
        let ([points, gives, twists, rolls], rest) = (counts(form), &mut vectors);
        let (core, points, give) = (&mut carve(rest, 1)[0], carve(rest, points), carve(rest, gives));
        Self {
            core,
            points,
            give,
            twist: carve(rest, twists).first_mut(),
            roll: carve(rest, rolls).first_mut(),
            ahead: Ahead(&[]),
        }
    }

    /// Changes the impulses of the first `N` points, so that each has no negative room, and no impulse if it has room
    /// to spare. It applies the angular part of the change, and returns the sum for the linear part.
    ///
    /// It goes over the points forwards and then backwards. One way alone would favour a corner, and a tall stack
    /// would lean and sway.
    #[inline(always)]
    pub fn relieve<const N: usize>(&mut self, rooms: &mut [W; N], ends: &mut Ends<W>) -> W {
        let zero = W::splat(ZERO);
        let mut impulses = [zero; N];
        for (impulse, point) in impulses.iter_mut().zip(&self.points[..N]) {
            *impulse = point.axis.impulse;
        }
        for i in 0..N {
            self.relieve_point(i, &mut impulses, rooms);
        }
        for i in (0..N).rev() {
            self.relieve_point(i, &mut impulses, rooms);
        }
        let mut added = zero;
        for (impulse, point) in impulses.iter().zip(&mut self.points[..N]) {
            let change = *impulse - point.axis.impulse;
            ends.turn(&point.axis.arms, change);
            (point.axis.impulse, added) = (*impulse, added + change);
        }
        added
    }

    #[inline(always)]
    fn relieve_point<const N: usize>(&self, i: usize, impulses: &mut [W; N], rooms: &mut [W; N]) {
        let impulse = (impulses[i] - self.points[i].mass * rooms[i]).greater(W::splat(ZERO));
        let change = impulse - std::mem::replace(&mut impulses[i], impulse);
        let give = &self.give[..give_index(0, N)];
        for (j, room) in rooms.iter_mut().enumerate() {
            *room = *room + change * give[give_index(i, j)];
        }
    }

    /// Fills in the gives, from the points' arms.
    #[inline(always)]
    pub fn couple_points(&mut self) {
        let linear = self.core.normal.dot(self.core.normal.scaled(self.core.inverse_mass_a + self.core.inverse_mass_b));
        for i in 0..self.points.len() {
            for j in 0..=i {
                self.give[give_index(i, j)] = linear + self.points[i].axis.coupling(&self.points[j].axis);
            }
        }
    }
}

impl<W: Wide> Axis<W> {
    /// How an impulse on this row changes another's speed, by turning the bodies.
    #[inline(always)]
    pub fn coupling(&self, other: &Self) -> W {
        self.arms.a.dot(other.arms.a) + self.arms.b.dot(other.arms.b)
    }
}

/// The velocities, or the displacements, of the two bodies in each lane.
pub struct Ends<W> {
    pub linear_a: WideVec<W>,
    pub angular_a: WideVec<W>,
    pub linear_b: WideVec<W>,
    pub angular_b: WideVec<W>,
}

impl<W: Wide> Ends<W> {
    #[inline(always)]
    pub fn gather(twists: &[Cell<Twist>], lanes: &Lanes<'_>) -> Self {
        let (a, b) = (W::gather(twists, lanes.a, 0), W::gather(twists, lanes.b, 0));
        Self {
            linear_a: WideVec::at(&a, 0),
            angular_a: WideVec::at(&a, 3),
            linear_b: WideVec::at(&b, 0),
            angular_b: WideVec::at(&b, 3),
        }
    }

    #[inline(always)]
    pub fn scatter(&self, twists: &[Cell<Twist>], lanes: &Lanes<'_>) {
        Self::scatter_one(self.linear_a, self.angular_a, twists, lanes.a);
        Self::scatter_one(self.linear_b, self.angular_b, twists, lanes.b);
    }

    #[inline(always)]
    fn scatter_one(v: WideVec<W>, w: WideVec<W>, twists: &[Cell<Twist>], index: &[u32]) {
        W::scatter([v.x, v.y, v.z, w.x, w.y, w.z, W::splat(ZERO), W::splat(ZERO)], twists, index, 0);
    }

    #[inline(always)]
    pub fn relative(&self) -> WideVec<W> {
        self.linear_a - self.linear_b
    }

    /// What the angular parts add along a row.
    #[inline(always)]
    pub fn turning(&self, arms: &Arms<W>) -> W {
        arms.a.dot(self.angular_a) - arms.b.dot(self.angular_b)
    }

    #[inline(always)]
    pub fn turn(&mut self, arms: &Arms<W>, impulse: W) {
        self.angular_a = self.angular_a + arms.a * impulse;
        self.angular_b = self.angular_b - arms.b * impulse;
    }

    #[inline(always)]
    pub fn push(&mut self, batch: &Batch<'_, W>, impulse: WideVec<W>) {
        self.linear_a = self.linear_a + impulse.scaled(batch.core.inverse_mass_a);
        self.linear_b = self.linear_b - impulse.scaled(batch.core.inverse_mass_b);
    }
}

//! The constraint rows of a batch of manifolds, one manifold in each lane.
//!
//! A manifold has a row for each point's normal, and, for the patch as a whole, two for sliding at its middle, one for
//! twisting and two for rolling.

use std::cell::Cell;

use super::Twist;
use super::colouring::Lanes;
use super::math::lanes::{LaneIndices, Plain, Wide};
use super::math::{WideVec, ZERO};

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

#[derive(Clone, Copy)]
#[repr(C)]
pub struct Batch<W> {
    pub inverse_mass_a: WideVec<W>,
    pub inverse_mass_b: WideVec<W>,
    pub normal: WideVec<W>,
    /// How an impulse at one point changes the speed at another: the lower triangle, row by row.
    pub give: [W; 10],
    /// The normal impulse over all sub-steps and points.
    pub total: W,
    /// The loaded sub-steps for which the contact still counts as new.
    pub newness: W,
    pub tangents: [WideVec<W>; 2],
    pub slide: [Axis<W>; 2],
    pub slide_mass: W,
    pub friction: W,
    pub points: [Point<W>; 4],
    pub twist: Axis<W>,
    pub twist_mass: W,
    pub roll: [Axis<W>; 2],
    pub roll_mass: W,
    /// The torque against rolling, for each unit of normal impulse.
    pub roll_arm: W,
}

// SAFETY: it is `repr(C)`, and made only of `W`, which is `Plain`.
unsafe impl<W: Wide> Plain for Batch<W> {}

/// The place in [`Batch::give`] of the entry for two points.
#[inline(always)]
pub const fn give_index(i: usize, j: usize) -> usize {
    if i < j { j * (j + 1) / 2 + i } else { i * (i + 1) / 2 + j }
}

impl<W: Wide> Batch<W> {
    /// Changes the impulses of the first `N` points, so that each has no negative room, and no impulse if it has room
    /// to spare. It applies the angular part of the change, and returns the sum for the linear part.
    ///
    /// It goes over the points forwards and then backwards. One way alone would favour a corner, and a tall stack
    /// would lean and sway.
    #[inline(always)]
    pub fn relieve<const N: usize>(&mut self, rooms: &mut [W; N], ends: &mut Ends<W>) -> W {
        let zero = W::splat(ZERO);
        let mut impulses = [zero; N];
        for (impulse, point) in impulses.iter_mut().zip(&self.points) {
            *impulse = point.axis.impulse;
        }
        for i in 0..N {
            self.relieve_point(i, &mut impulses, rooms);
        }
        for i in (0..N).rev() {
            self.relieve_point(i, &mut impulses, rooms);
        }
        let mut added = zero;
        for (impulse, point) in impulses.iter().zip(&mut self.points) {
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
        for (j, room) in rooms.iter_mut().enumerate() {
            *room = *room + change * self.give[give_index(i, j)];
        }
    }

    /// Fills in the gives of the first `count` points, from their arms.
    #[inline(always)]
    pub fn couple_points(&mut self, count: usize) {
        let linear = self.normal.dot(self.normal.scaled(self.inverse_mass_a + self.inverse_mass_b));
        for i in 0..count {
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
    pub fn gather(twists: &[Cell<Twist>], lanes: &Lanes) -> Self {
        let (a, b) = (W::gather(twists, &lanes.a, 0), W::gather(twists, &lanes.b, 0));
        Self {
            linear_a: WideVec::at(&a, 0),
            angular_a: WideVec::at(&a, 3),
            linear_b: WideVec::at(&b, 0),
            angular_b: WideVec::at(&b, 3),
        }
    }

    #[inline(always)]
    pub fn scatter(&self, twists: &[Cell<Twist>], lanes: &Lanes) {
        Self::scatter_one(self.linear_a, self.angular_a, twists, &lanes.a);
        Self::scatter_one(self.linear_b, self.angular_b, twists, &lanes.b);
    }

    #[inline(always)]
    fn scatter_one(v: WideVec<W>, w: WideVec<W>, twists: &[Cell<Twist>], index: &LaneIndices) {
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
    pub fn push(&mut self, batch: &Batch<W>, impulse: WideVec<W>) {
        self.linear_a = self.linear_a + impulse.scaled(batch.inverse_mass_a);
        self.linear_b = self.linear_b - impulse.scaled(batch.inverse_mass_b);
    }
}

impl Lanes {
    /// Whether any lane can bear a torque about its normal.
    #[inline(always)]
    pub fn twists(&self) -> bool {
        self.points > 1 || self.resists
    }
}

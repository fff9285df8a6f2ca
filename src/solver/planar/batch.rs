//! The constraint rows of a batch of manifolds, one manifold in each lane.
//!
//! A manifold has a row for each point's normal, one for sliding and one for rolling. Both points lie on the line that
//! they slide along, so one row for friction is exact.

use std::cell::Cell;

use super::Twist;
use super::math::lanes::{Ahead, Plain, Wide, carve};
use super::math::{Real, WideVec, ZERO};
use super::schedule::Lanes;
use super::state::Form;

/// One row. Spins are scaled so that each arm is both the Jacobian and the response.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct Axis<W> {
    pub arm_a: W,
    pub arm_b: W,
    /// The relative speed along the row when the span began.
    pub speed: W,
    /// The impulse of one sub-step.
    pub impulse: W,
    /// The effective mass. It is zero in a lane that lacks this row.
    pub mass: W,
}

#[derive(Clone, Copy)]
#[repr(C)]
pub struct Point<W> {
    pub axis: Axis<W>,
    /// The speed that would close the gap in one sub-step.
    pub headroom: W,
    /// How an impulse here changes the speed here.
    pub give: W,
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
    pub slide: Axis<W>,
    pub friction: W,
    /// How an impulse at one point changes the speed at the other.
    pub coupling: W,
    /// The greatest push of position projection.
    pub pushed: W,
}

#[derive(Clone, Copy)]
#[repr(C)]
pub struct Rolling<W> {
    pub axis: Axis<W>,
    /// The torque against rolling, for each unit of normal impulse.
    pub arm: W,
}

// SAFETY: it is `repr(C)`, and made only of `W`, which is `Plain`.
unsafe impl<W: Wide> Plain for Point<W> {}
// SAFETY: the same.
unsafe impl<W: Wide> Plain for Core<W> {}
// SAFETY: the same.
unsafe impl<W: Wide> Plain for Rolling<W> {}

/// Only the rows that some lane needs.
pub struct Batch<'a, W> {
    pub core: &'a mut Core<W>,
    pub points: &'a mut [Point<W>],
    pub roll: Option<&'a mut Rolling<W>>,
    pub ahead: Ahead<'a, W>,
}

#[inline]
pub fn numbers_in_a_lane(Form { points, resists }: Form) -> usize {
    let parts = usize::from(points) * size_of::<Point<Real>>() + usize::from(resists) * size_of::<Rolling<Real>>();
    (size_of::<Core<Real>>() + parts) / size_of::<Real>()
}

impl<'a, W: Wide> Batch<'a, W> {
    /// There must be [`numbers_in_a_lane`] vectors.
    #[inline(always)]
    pub fn new(mut vectors: &'a mut [W], Form { points, resists }: Form) -> Self {
        let (core, points) = (&mut carve(&mut vectors, 1)[0], carve(&mut vectors, points.into()));
        Self { core, points, roll: carve(&mut vectors, resists.into()).first_mut(), ahead: Ahead(&[]) }
    }

    /// Changes the impulses of the first `N` points, so that each has no negative room, and no impulse if it has room
    /// to spare. It applies the angular part of the change, and returns the sum for the linear part.
    ///
    /// The first point has a second turn. One way alone would favour a corner, and a tall stack would lean and sway.
    #[inline(always)]
    pub fn relieve<const N: usize>(&mut self, rooms: &mut [W; N], ends: &mut Ends<W>) -> W {
        let mut impulses = [W::splat(ZERO); N];
        for (impulse, point) in impulses.iter_mut().zip(&self.points[..N]) {
            *impulse = point.axis.impulse;
        }
        for i in 0..N {
            self.relieve_point(i, &mut impulses, rooms);
        }
        self.relieve_point(0, &mut impulses, rooms);
        let mut added = W::splat(ZERO);
        for (impulse, point) in impulses.iter().zip(&mut self.points[..N]) {
            let change = *impulse - std::mem::replace(&mut point.axis.impulse, *impulse);
            ends.turn(&point.axis, change);
            added = added + change;
        }
        added
    }

    #[inline(always)]
    fn relieve_point<const N: usize>(&self, i: usize, impulses: &mut [W; N], rooms: &mut [W; N]) {
        let impulse = (impulses[i] - self.points[i].axis.mass * rooms[i]).greater(W::splat(ZERO));
        let change = impulse - std::mem::replace(&mut impulses[i], impulse);
        for (j, room) in rooms.iter_mut().enumerate() {
            *room = *room + change * if i == j { self.points[i].give } else { self.core.coupling };
        }
    }

    /// How an impulse along a direction changes the speed along it, without turning the bodies.
    #[inline(always)]
    pub fn linear_give(&self, direction: WideVec<W>) -> W {
        direction.dot(direction.scaled(self.core.inverse_mass_a + self.core.inverse_mass_b))
    }

    /// Fills in the gives, from the points' arms.
    #[inline(always)]
    pub fn couple_points(&mut self) {
        let linear = self.linear_give(self.core.normal);
        for point in &mut *self.points {
            point.give = linear + point.axis.coupling(&point.axis);
        }
        if let [first, second] = &*self.points {
            self.core.coupling = linear + first.axis.coupling(&second.axis);
        }
    }
}

impl<W: Wide> Axis<W> {
    /// How an impulse on this row changes another's speed, by turning the bodies.
    #[inline(always)]
    pub fn coupling(&self, other: &Self) -> W {
        self.arm_a * other.arm_a + self.arm_b * other.arm_b
    }
}

/// The velocities, or the displacements, of the two bodies in each lane.
pub struct Ends<W> {
    pub linear_a: WideVec<W>,
    pub angular_a: W,
    pub linear_b: WideVec<W>,
    pub angular_b: W,
}

impl<W: Wide> Ends<W> {
    #[inline(always)]
    pub fn gather(twists: &[Cell<Twist>], lanes: &Lanes<'_>) -> Self {
        let (a, b) = (W::gather_half(twists, lanes.a), W::gather_half(twists, lanes.b));
        Self { linear_a: WideVec::at(&a, 0), angular_a: a[2], linear_b: WideVec::at(&b, 0), angular_b: b[2] }
    }

    #[inline(always)]
    pub fn scatter(&self, twists: &[Cell<Twist>], lanes: &Lanes<'_>) {
        W::scatter_half([self.linear_a.x, self.linear_a.y, self.angular_a, W::splat(ZERO)], twists, lanes.a);
        W::scatter_half([self.linear_b.x, self.linear_b.y, self.angular_b, W::splat(ZERO)], twists, lanes.b);
    }

    #[inline(always)]
    pub fn relative(&self) -> WideVec<W> {
        self.linear_a - self.linear_b
    }

    /// What the angular parts add along a row.
    #[inline(always)]
    pub fn turning(&self, axis: &Axis<W>) -> W {
        axis.arm_a * self.angular_a - axis.arm_b * self.angular_b
    }

    #[inline(always)]
    pub fn turn(&mut self, axis: &Axis<W>, impulse: W) {
        self.angular_a = self.angular_a + axis.arm_a * impulse;
        self.angular_b = self.angular_b - axis.arm_b * impulse;
    }

    #[inline(always)]
    pub fn push(&mut self, batch: &Batch<'_, W>, impulse: WideVec<W>) {
        self.linear_a = self.linear_a + impulse.scaled(batch.core.inverse_mass_a);
        self.linear_b = self.linear_b - impulse.scaled(batch.core.inverse_mass_b);
    }
}

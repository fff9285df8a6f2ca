//! The part of a body that ticks change.

use super::NONE;
use super::math::{Aabb, HUGE, NO_SPIN, Pose, Real, Rotation, Spin, Vector, ZERO, largest, range, spin_parts};

/// Where a body is and how it moves.
#[derive(Clone, Copy, Debug)]
pub struct Kinematics {
    /// The centre of mass.
    pub center: Vector,
    pub rotation: Rotation,
    pub velocity: Vector,
    /// The angular velocity, in world axes.
    pub spin: Spin,
}

impl Kinematics {
    /// The frame at the centre.
    #[inline]
    pub fn frame(&self) -> Pose {
        Pose { position: self.center, rotation: self.rotation }
    }

    #[inline]
    pub fn is_still(&self) -> bool {
        self.velocity == Vector::ZERO && self.spin == NO_SPIN
    }

    #[inline]
    #[must_use]
    pub fn stilled(&self) -> Self {
        Self { velocity: Vector::ZERO, spin: NO_SPIN, ..*self }
    }

    /// Whether the number type can go on with this state. One that holds a NaN is not in range.
    #[inline]
    pub fn is_in_range(&self) -> bool {
        let within = |parts: &[Real], limit: Real| parts.iter().fold(true, |all, part| all & (part.abs() <= limit));
        let [.., last] = self.rotation.to_array();
        within(&self.center.to_array(), range::MAX_POSITION)
            & within(&self.velocity.to_array(), range::MAX_SPEED)
            & within(&spin_parts(self.spin), range::MAX_SPIN)
            & (last.abs() <= range::MAX_SPIN)
    }

    /// How far rounding alone can move the centre.
    #[inline]
    pub fn rounding(&self) -> Real {
        largest(self.center) * super::math::RELATIVE_ROUNDING
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    /// At this place in the awake list.
    Awake {
        index: u32,
    },
    Asleep {
        island: u32,
    },
    /// Carried by another body, and out of all collisions.
    Stuck,
    /// Out of the simulation, until it is enabled.
    Disabled,
    /// Static, or removed.
    Inert,
}

#[derive(Clone, Copy)]
pub struct Body {
    pub now: Kinematics,
    pub status: Status,
    /// A box with room to move. A pair is kept while the boxes overlap. [`Aabb::EMPTY`] asks for a new search.
    pub roomy_bounds: Aabb,
    /// Seconds for which it has been slow enough to sleep.
    pub rest_time: Real,
    /// Its leaf in the broad phase's tree, or [`NONE`].
    pub leaf: u32,
    /// Whether an edit has made its manifolds out of date.
    pub is_edited: bool,
    /// Whether its last sleep or wake event said that it was asleep.
    pub is_said_to_sleep: bool,
    /// Its place in the list of targets, or [`NONE`].
    pub target: u32,
    /// These three act on the next tick, and are then cleared.
    pub force: Vector,
    pub torque: Spin,
    pub release_fraction: Real,
    /// The tick after the last one for which the character mover set its velocity, or 0 if it never has.
    pub driven_until: u64,
}

impl Body {
    /// The `rest_time` of a body that has been put to sleep since the last tick. Whatever wakes a body resets it.
    pub const LULLED: Real = HUGE;

    pub fn new(now: Kinematics) -> Self {
        Self {
            now,
            status: Status::Inert,
            roomy_bounds: Aabb::EMPTY,
            rest_time: ZERO,
            leaf: NONE,
            is_edited: false,
            is_said_to_sleep: false,
            target: NONE,
            force: Vector::ZERO,
            torque: NO_SPIN,
            release_fraction: ZERO,
            driven_until: 0,
        }
    }

    pub fn mark_edited(&mut self) {
        (self.roomy_bounds, self.rest_time, self.is_edited) = (Aabb::EMPTY, ZERO, true);
    }

    /// Its place in the awake list.
    #[inline]
    pub fn awake_index(&self) -> Option<usize> {
        if let Status::Awake { index } = self.status { Some(index as usize) } else { None }
    }

    #[inline]
    pub fn is_lulled(&self) -> bool {
        self.rest_time == Self::LULLED
    }

    /// Whether it takes part in the simulation.
    #[inline]
    pub fn is_present(&self) -> bool {
        !matches!(self.status, Status::Stuck | Status::Disabled)
    }

    #[inline]
    pub fn is_disabled(&self) -> bool {
        self.status == Status::Disabled
    }

    #[inline]
    pub fn is_asleep(&self) -> bool {
        matches!(self.status, Status::Asleep { .. })
    }
}

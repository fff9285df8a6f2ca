//! The queue of what will happen within a tick, in order of time and then of keys.

use std::cmp::Ordering;
use std::collections::BinaryHeap;

use super::math::Real;
use super::state::{PairKey, Slot};

/// Two bodies will touch. If they are the same body, its motion ends and needs a successor.
#[derive(Clone, Copy)]
pub struct Appointment {
    pub time: Real,
    pub key: PairKey,
    /// A, then B.
    pub bodies: [Slot; 2],
    /// The edition of each one's motion. If either has changed since, the appointment is void.
    pub editions: [u32; 2],
    /// If its outcome has been worked out ahead: by which task, and where that has it.
    pub foreseen: Option<[u32; 2]>,
}

impl Appointment {
    #[inline]
    pub fn new(time: Real, key: PairKey, bodies: [Slot; 2], editions: [u32; 2]) -> Self {
        Self { time, key, bodies, editions, foreseen: None }
    }
}

impl Ord for Appointment {
    fn cmp(&self, other: &Self) -> Ordering {
        let by_time = other.time.partial_cmp(&self.time).unwrap_or(Ordering::Equal);
        by_time.then(other.key.cmp(&self.key))
    }
}

impl PartialOrd for Appointment {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl PartialEq for Appointment {
    fn eq(&self, other: &Self) -> bool {
        self.cmp(other) == Ordering::Equal
    }
}

impl Eq for Appointment {}

pub type Agenda = BinaryHeap<Appointment>;

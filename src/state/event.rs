//! What happened during a tick.

use super::math::{Real, Vector, ZERO};
use super::{BodyId, JointId, Ledger, MaterialId, PairKey, Traits};
use crate::hash::Hasher;

/// What an [`Event`] tells of.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[non_exhaustive]
pub enum EventKind {
    /// `body` hit `other`.
    Impact,
    /// `body` stuck to `other`. It follows the impact that caused it.
    Stick,
    /// The fuse of `body` ran out. `point` is its centre of mass.
    Fuse,
    /// `body` entered the sensor `other`. `point` is its centre of mass.
    SensorEnter,
    /// `body` left the sensor `other`, or one of them was removed before this tick, which makes its handle stale.
    SensorExit,
    /// `body` used up its impacts for this tick, and waited at `point` for the rest of it.
    BudgetExhausted,
    /// `body` would have left the number type's range of positions or speeds. It was stopped at `point`.
    OutOfRange,
    /// A lasting contact between `body` and `other` began.
    ContactBegin,
    /// That contact went on through this tick, and was awake.
    ContactPersist,
    /// That contact ended. If one of the two was removed before this tick, its handle is stale.
    ContactEnd,
    /// `body` was inside the sensor `other` for the whole of this tick. `point` is its centre of mass.
    SensorPersist,
    /// `body` fell asleep.
    Sleep,
    /// `body` woke, during this tick or by an edit before it.
    Wake,
    /// `body` had stayed too deep in `other`, by `amount` metres, and is being forced out.
    ForcedApart,
    /// The energy of the island whose least key `body` has left the monitor's band. `amount` is the ratio.
    EnergyOutOfBand,
    /// `joint` bore too much, and is gone. `impulse` is what it gave `body` in this tick.
    JointBroken,
    /// `joint` was removed with one of its bodies, before this tick.
    JointRemoved,
}

/// Something that happened during the last tick. A field that does not apply to its kind is zero or `None`.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Event {
    /// What happened.
    pub kind: EventKind,
    /// The same whenever this tick is simulated again and this still happens, on any machine. It is made from the
    /// tick, the kind, the keys, and the count of such events before it in the tick.
    pub id: u64,
    /// The number of ticks that came before this one.
    pub tick: u64,
    /// Seconds since the start of the tick.
    pub time: Real,
    /// The body that it happened to. In an impact it is dynamic.
    pub body: BodyId,
    /// The key of `body`.
    pub key: u64,
    /// The other body, or [`BodyId::NONE`].
    pub other: BodyId,
    /// The key of `other`.
    pub other_key: u64,
    /// Where it happened.
    pub point: Vector,
    /// A unit vector from `other` towards `body`.
    pub normal: Vector,
    /// The impulse on `body`, friction included, in N s.
    pub impulse: Vector,
    /// The speed at which the two were closing, in m/s.
    pub speed: Real,
    /// The joint, whose handle is stale by now, or [`JointId::NONE`]. `body` is its body, and `other` its base.
    pub joint: JointId,
    /// The key of `joint`.
    pub joint_key: u64,
    /// What a self-check measured.
    pub amount: Real,
    /// The material of `body` at the point.
    pub material: MaterialId,
    /// The material of `other` at the point.
    pub other_material: MaterialId,
    /// On a mesh or height field of `other`, the index of the triangle in the list that it was made from. In 2D,
    /// that of a chain's segment.
    pub triangle: Option<u32>,
    /// If `body` is a compound, the index of the child in the list that it was made from.
    pub child: Option<u32>,
    /// The same for `other`.
    pub other_child: Option<u32>,
}

impl Event {
    /// An event of one body. [`Log::finish`] fills in the tick and the identity.
    pub(crate) fn of(kind: EventKind, time: Real, body: &Traits, point: Vector) -> Self {
        Self {
            kind,
            id: 0,
            tick: 0,
            time,
            body: body.id,
            key: body.key,
            other: BodyId::NONE,
            other_key: 0,
            point,
            normal: Vector::ZERO,
            impulse: Vector::ZERO,
            speed: ZERO,
            joint: JointId::NONE,
            joint_key: 0,
            amount: ZERO,
            material: body.material,
            other_material: MaterialId::NONE,
            triangle: None,
            child: None,
            other_child: None,
        }
    }

    /// An event of two bodies.
    pub(crate) fn between(kind: EventKind, time: Real, body: &Traits, other: &Traits, point: Vector) -> Self {
        Self {
            other: other.id,
            other_key: other.key,
            other_material: other.material,
            ..Self::of(kind, time, body, point)
        }
    }
}

/// A lasting contact that has begun and not ended.
#[derive(Clone, Copy)]
pub struct Touch {
    pub key: PairKey,
    /// Whether either body asked for its end, which may come after that body is gone.
    pub tells_end: bool,
    /// How it was when it was last awake.
    pub last: Event,
}

impl Touch {
    /// Whether it is of these bodies, and not of earlier ones with their keys.
    #[inline]
    pub fn is_between(&self, a: BodyId, b: BodyId) -> bool {
        [(a, b), (b, a)].contains(&(self.last.body, self.last.other))
    }
}

/// Counts for the last tick.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct StepReport {
    /// Kinematic and dynamic bodies that were simulated.
    pub awake_bodies: u32,
    /// Lasting contacts that were solved.
    pub contacts: u32,
    /// Pairs that stayed too deep, and began to be forced apart.
    pub forced_apart: u32,
    /// The most solver passes that any island had.
    pub passes: u32,
    /// Impacts that were taken at their true time.
    pub impacts: u32,
    /// Bodies that used up their impacts, and waited for the rest of the tick.
    pub budgets_exhausted: u32,
    /// Impacts that touched more bodies, or took more turns, than are solved at once. The rest took theirs afterwards.
    pub crowded_impacts: u32,
    /// Bodies that were stopped at the edge of the number type's range.
    pub out_of_range: u32,
    /// Islands that the energy monitor reported.
    pub energy_faults: u32,
}

/// The events and counts of one tick.
#[derive(Clone, Default)]
pub struct Log {
    pub events: Vec<Event>,
    pub report: StepReport,
    pub ledger: Ledger,
    /// While events are numbered: the id that each would have as the first of its kind between its bodies, and its place.
    alike: Vec<u128>,
}

impl Log {
    pub fn clear(&mut self) {
        self.events.clear();
        self.ledger.transfers.clear();
        self.report = StepReport::default();
    }

    /// Gives the events their identities, and puts them in order of time.
    pub fn finish(&mut self, tick: u64) {
        // Until the end, `tick` holds the order of arrival, which breaks ties without the allocation of a stable sort.
        for (arrival, event) in self.events.iter_mut().enumerate() {
            event.tick = arrival as u64;
        }
        let by_time = |a: &Event, b: &Event| a.time.partial_cmp(&b.time).unwrap_or(std::cmp::Ordering::Equal);
        self.events.sort_unstable_by(|a, b| by_time(a, b).then(a.tick.cmp(&b.tick)));

        let id = |event: &Event, count: u64| Hasher::of([tick, event.kind as u64, event.key, event.other_key, count]);
        self.alike.clear();
        for (place, event) in self.events.iter_mut().enumerate() {
            (event.tick, event.id) = (tick, id(event, 0));
            self.alike.push(u128::from(event.id) << 64 | place as u128);
        }
        self.alike.sort_unstable();
        for alike in self.alike.chunk_by(|a, b| a >> 64 == b >> 64) {
            for (count, &entry) in alike.iter().enumerate().skip(1) {
                let event = &mut self.events[entry as u64 as usize];
                event.id = id(event, count as u64);
            }
        }
    }
}

//! The kinds of event.

use super::engine::EventKind;

/// What an event tells of: a `CAROM_EVENT_*`. Later versions may add kinds, so pass over those that you do not know.
pub type CaromEventKind = u32;
/// `body` hit `other`.
pub const CAROM_EVENT_IMPACT: CaromEventKind = 0;
/// `body` stuck to `other`. It follows the impact that caused it.
pub const CAROM_EVENT_STICK: CaromEventKind = 1;
/// The fuse of `body` ran out. `point` is its centre of mass.
pub const CAROM_EVENT_FUSE: CaromEventKind = 2;
/// `body` entered the sensor `other`. `point` is its centre of mass.
pub const CAROM_EVENT_SENSOR_ENTER: CaromEventKind = 3;
/// `body` left the sensor `other`, or one of them was removed before this tick, which makes its handle stale.
pub const CAROM_EVENT_SENSOR_EXIT: CaromEventKind = 4;
/// `body` used up its impacts for this tick, and waited at `point` for the rest of it.
pub const CAROM_EVENT_BUDGET_EXHAUSTED: CaromEventKind = 5;
/// `body` would have left the number type's range of positions or speeds. It was stopped at `point`.
pub const CAROM_EVENT_OUT_OF_RANGE: CaromEventKind = 6;
/// A lasting contact between `body` and `other` began.
pub const CAROM_EVENT_CONTACT_BEGIN: CaromEventKind = 7;
/// That contact went on through this tick, and was awake.
pub const CAROM_EVENT_CONTACT_PERSIST: CaromEventKind = 8;
/// That contact ended. If one of the two was removed before this tick, its handle is stale.
pub const CAROM_EVENT_CONTACT_END: CaromEventKind = 9;
/// `body` was inside the sensor `other` for the whole of this tick.
pub const CAROM_EVENT_SENSOR_PERSIST: CaromEventKind = 10;
/// `body` fell asleep.
pub const CAROM_EVENT_SLEEP: CaromEventKind = 11;
/// `body` woke, during this tick or by an edit before it.
pub const CAROM_EVENT_WAKE: CaromEventKind = 12;
/// `body` had stayed too deep in `other`, by `amount` metres, and is being forced out.
pub const CAROM_EVENT_FORCED_APART: CaromEventKind = 13;
/// The energy of the island whose least key `body` has left the monitor's band. `amount` is the ratio.
pub const CAROM_EVENT_ENERGY_OUT_OF_BAND: CaromEventKind = 14;
/// `joint` bore too much, and is gone. `impulse` is what it gave `body` in this tick.
pub const CAROM_EVENT_JOINT_BROKEN: CaromEventKind = 15;
/// `joint` was removed with one of its bodies, before this tick.
pub const CAROM_EVENT_JOINT_REMOVED: CaromEventKind = 16;

/// Stands for a triangle, a segment or a child, where the shape has none.
pub const CAROM_INDEX_NONE: u32 = 0xFFFF_FFFF;

pub fn code_of(kind: EventKind) -> CaromEventKind {
    match kind {
        EventKind::Impact => CAROM_EVENT_IMPACT,
        EventKind::Stick => CAROM_EVENT_STICK,
        EventKind::Fuse => CAROM_EVENT_FUSE,
        EventKind::SensorEnter => CAROM_EVENT_SENSOR_ENTER,
        EventKind::SensorExit => CAROM_EVENT_SENSOR_EXIT,
        EventKind::BudgetExhausted => CAROM_EVENT_BUDGET_EXHAUSTED,
        EventKind::OutOfRange => CAROM_EVENT_OUT_OF_RANGE,
        EventKind::ContactBegin => CAROM_EVENT_CONTACT_BEGIN,
        EventKind::ContactPersist => CAROM_EVENT_CONTACT_PERSIST,
        EventKind::ContactEnd => CAROM_EVENT_CONTACT_END,
        EventKind::SensorPersist => CAROM_EVENT_SENSOR_PERSIST,
        EventKind::Sleep => CAROM_EVENT_SLEEP,
        EventKind::Wake => CAROM_EVENT_WAKE,
        EventKind::ForcedApart => CAROM_EVENT_FORCED_APART,
        EventKind::EnergyOutOfBand => CAROM_EVENT_ENERGY_OUT_OF_BAND,
        EventKind::JointBroken => CAROM_EVENT_JOINT_BROKEN,
        EventKind::JointRemoved => CAROM_EVENT_JOINT_REMOVED,
    }
}

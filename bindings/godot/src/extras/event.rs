//! One event, for scripts.

use godot::prelude::*;

use super::api::{GodotVector, PlacedNode};
use super::convert::to_godot;
use super::engine::{EventKind, EventStatus};
use super::per_dimension;
use super::physics::extras::{Instance, Told};
use super::{key_to_godot, object_of};

#[per_dimension]
/// Something that happened at an exact time within a physics tick.
///
/// Events come from the signals of [CaromBody] and [CaromSpace], and from previews. A property that does not apply
/// to the kind is zero or empty.
#[derive(GodotClass)]
#[class(no_init, rename = CaromEvent)]
pub struct CaromEvent {
    /// What happened: one of the `KIND_` constants.
    #[var(no_set)]
    kind: i32,
    /// One of the `STATUS_` constants. Without a [CaromPredictor] it is always `STATUS_NEW`.
    #[var(no_set)]
    status: i32,
    /// The same whenever this tick is simulated again, on any machine. Use it to play each sound once.
    #[var(no_set)]
    id: i64,
    /// The number of ticks that came before this one.
    #[var(no_set)]
    tick: i64,
    /// The seconds from the start of that tick.
    #[var(no_set)]
    time: f32,
    /// The node that it happened to, or `null` if that has been freed.
    #[var(no_set, get)]
    body: PhantomVar<Option<Gd<PlacedNode>>>,
    /// The node that was hit. It is `null` for a part of a baked level that has no node.
    #[var(no_set, get)]
    other: PhantomVar<Option<Gd<PlacedNode>>>,
    /// The key of the body.
    #[var(no_set)]
    key: i64,
    /// The key of the other body, or -1.
    #[var(no_set)]
    other_key: i64,
    /// In global coordinates: the point of contact for an impact, and otherwise the body's center of mass.
    #[var(no_set)]
    position: GodotVector,
    /// A unit vector from the other body towards the body.
    #[var(no_set)]
    normal: GodotVector,
    /// The impulse on the body, with friction.
    #[var(no_set)]
    impulse: GodotVector,
    /// The speed at which the two were closing.
    #[var(no_set)]
    speed: f32,
    /// The name of the body's [CaromMaterial] at the point.
    #[var(no_set)]
    material: GString,
    /// The name of the other body's material at the point.
    #[var(no_set)]
    other_material: GString,
    /// The index of the triangle that was hit, if the other body has a concave shape. Otherwise -1.
    #[var(no_set)]
    triangle: i64,
    nodes: [Instance; 2],
}

#[per_dimension]
#[godot_api]
impl CaromEvent {
    /// A kind that has no constant here.
    #[constant]
    const KIND_OTHER: i32 = 0;
    /// The body hit the other.
    #[constant]
    const KIND_IMPACT: i32 = 1;
    /// The body stuck to the other. It follows the impact that caused it.
    #[constant]
    const KIND_STICK: i32 = 2;
    /// The body's fuse ran out.
    #[constant]
    const KIND_FUSE: i32 = 3;
    /// The body entered a sensor of a baked level.
    #[constant]
    const KIND_SENSOR_ENTER: i32 = 4;
    /// The body left a sensor of a baked level.
    #[constant]
    const KIND_SENSOR_EXIT: i32 = 5;
    /// The body fell asleep.
    #[constant]
    const KIND_SLEEP: i32 = 6;
    /// The body woke.
    #[constant]
    const KIND_WAKE: i32 = 7;
    /// The body used up its impacts for this tick, and waited for the rest of it.
    #[constant]
    const KIND_BUDGET_EXHAUSTED: i32 = 8;
    /// The body reached the edge of the world or the greatest speed, and was stopped.
    #[constant]
    const KIND_OUT_OF_RANGE: i32 = 9;

    /// It has been simulated for the first time.
    #[constant]
    const STATUS_NEW: i32 = 0;
    /// It was predicted earlier, and will not be cancelled.
    #[constant]
    const STATUS_CONFIRMED: i32 = 1;
    /// It was predicted earlier, and did not happen again after a correction. Undo its effects.
    #[constant]
    const STATUS_CANCELLED: i32 = 2;

    #[func]
    fn get_body(&self) -> Option<Gd<PlacedNode>> {
        object_of(self.nodes[0])
    }

    #[func]
    fn get_other(&self) -> Option<Gd<PlacedNode>> {
        object_of(self.nodes[1])
    }
}

#[per_dimension]
impl CaromEvent {
    pub fn of(told: &Told) -> Gd<Self> {
        let event = &told.event;
        Gd::from_object(Self {
            kind: match event.kind {
                EventKind::Impact => Self::KIND_IMPACT,
                EventKind::Stick => Self::KIND_STICK,
                EventKind::Fuse => Self::KIND_FUSE,
                EventKind::SensorEnter => Self::KIND_SENSOR_ENTER,
                EventKind::SensorExit => Self::KIND_SENSOR_EXIT,
                EventKind::Sleep => Self::KIND_SLEEP,
                EventKind::Wake => Self::KIND_WAKE,
                EventKind::BudgetExhausted => Self::KIND_BUDGET_EXHAUSTED,
                EventKind::OutOfRange => Self::KIND_OUT_OF_RANGE,
                _ => Self::KIND_OTHER,
            },
            status: match told.status {
                EventStatus::Confirmed => Self::STATUS_CONFIRMED,
                EventStatus::Cancelled => Self::STATUS_CANCELLED,
                _ => Self::STATUS_NEW,
            },
            id: event.id as i64,
            tick: event.tick as i64,
            time: event.time,
            body: PhantomVar::default(),
            other: PhantomVar::default(),
            key: event.key as i64,
            other_key: key_to_godot(told.is_of_pair().then_some(event.other_key)),
            position: to_godot(event.point),
            normal: to_godot(event.normal),
            impulse: to_godot(event.impulse),
            speed: event.speed,
            material: GString::from(&told.materials[0]),
            other_material: GString::from(&told.materials[1]),
            triangle: event.triangle.map_or(-1, i64::from),
            nodes: told.nodes,
        })
    }
}

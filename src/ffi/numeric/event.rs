//! Reading what happened during a tick.

use super::engine::Event;
use super::objects::body::CaromBody;
use super::objects::event::{CAROM_INDEX_NONE, CaromEventKind, code_of};
use super::objects::joint::CaromJoint;
use super::objects::material::CaromMaterial;
use super::objects::world::CaromWorld;
use super::vector::CaromVector;
use super::{Only2d, Scalar, ZERO, call, to_scalar};
use crate::ffi::pointer::{Growable, Out, Room};
use crate::ffi::result::CaromResult;

/// Something that happened during a tick. A field that does not apply to its kind is zero. It may grow.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct CaromEvent {
    /// What happened.
    pub kind: CaromEventKind,
    /// On a mesh or height field of `other`, the index of the triangle in the list that it was made from. Otherwise
    /// `CAROM_INDEX_NONE`.
    /// In 2D: On a chain of `other`, the index of the segment. Otherwise `CAROM_INDEX_NONE`.
    pub triangle: u32,
    /// The same whenever this tick is simulated again and this still happens, on any machine.
    pub id: u64,
    /// The number of ticks that came before this one.
    pub tick: u64,
    /// The body that it happened to. In an impact it is dynamic.
    pub body: CaromBody,
    /// The key of `body`.
    pub key: u64,
    /// The other body, or `CAROM_BODY_NONE`.
    pub other: CaromBody,
    /// The key of `other`.
    pub other_key: u64,
    /// Seconds since the start of the tick.
    pub time: Scalar,
    /// Where it happened.
    pub point: CaromVector,
    /// A unit vector from `other` towards `body`.
    pub normal: CaromVector,
    /// The impulse on `body`, friction included.
    pub impulse: CaromVector,
    /// The speed at which the two were closing.
    pub speed: Scalar,
    /// What a self-check measured.
    pub amount: Scalar,
    /// It is 0.
    pub reserved: Only2d<Scalar>,
    /// The material of `body`.
    pub material: CaromMaterial,
    /// The material of `other` at the point.
    pub other_material: CaromMaterial,
    /// If `body` is a compound, the index of the child in the list that it was made from. Otherwise `CAROM_INDEX_NONE`.
    pub child: u32,
    /// The same for `other`.
    pub other_child: u32,
    /// The joint that broke or was removed, whose handle is now stale. `other` is its base.
    pub joint: CaromJoint,
    /// The key of `joint`.
    pub joint_key: u64,
}

impl Growable for CaromEvent {
    const LEAST_SIZE: usize = std::mem::offset_of!(Self, material);
}

impl From<&Event> for CaromEvent {
    fn from(event: &Event) -> Self {
        Self {
            kind: code_of(event.kind),
            triangle: event.triangle.unwrap_or(CAROM_INDEX_NONE),
            id: event.id,
            tick: event.tick,
            body: event.body.to_bits(),
            key: event.key,
            other: event.other.to_bits(),
            other_key: event.other_key,
            time: to_scalar(event.time),
            point: event.point.into(),
            normal: event.normal.into(),
            impulse: event.impulse.into(),
            speed: to_scalar(event.speed),
            amount: to_scalar(event.amount),
            reserved: Only2d::new(ZERO),
            material: event.material.0.into(),
            other_material: event.other_material.0.into(),
            child: event.child.unwrap_or(CAROM_INDEX_NONE),
            other_child: event.other_child.unwrap_or(CAROM_INDEX_NONE),
            joint: event.joint.to_bits(),
            joint_key: event.joint_key,
        }
    }
}

/// Reads the events of the last tick, in order of time, as an array. They stay until the next step. `size` is
/// `sizeof *events`.
#[unsafe(export_name = symbol!("world_read_events"))]
pub unsafe extern "C" fn carom_world_read_events(
    world: CaromWorld,
    events: *mut CaromEvent,
    size: usize,
    capacity: usize,
    count: Out<usize>,
) -> CaromResult {
    call(|| {
        // SAFETY: the caller gives the measures of its array.
        let room = unsafe { Room::sized("events", events, size, capacity) }?;
        world.read(|world| room.fill(world.events().iter().map(Into::into), count))
    })
}

//! Queries: their filter and constants.

use super::body::CaromBody;
use super::engine::{BodyId, QueryFilter};
use crate::ffi::pointer::{Definition, Growable, In, slice};
use crate::ffi::result::Outcome;
use crate::ffi::values::{check_reserved, unpack};

/// The most queries in a batch, and the most bodies that a filter excludes.
pub const LIST_LIMIT: usize = 1 << 24;

/// What a query sees: a set of `CAROM_QUERY_*` bits.
pub type CaromQueryFlags = u32;
/// Static bodies.
pub const CAROM_QUERY_STATIC: CaromQueryFlags = 1;
/// Kinematic bodies.
pub const CAROM_QUERY_KINEMATIC: CaromQueryFlags = 2;
/// Dynamic bodies.
pub const CAROM_QUERY_DYNAMIC: CaromQueryFlags = 4;
/// Sensors of those types.
pub const CAROM_QUERY_SENSORS: CaromQueryFlags = 8;
/// Bodies that have stuck to others. Each one in the world adds to the cost.
pub const CAROM_QUERY_STUCK: CaromQueryFlags = 16;
/// A cast hits one-sided triangles and chains from behind, and a ray hits a solid where it leaves.
pub const CAROM_QUERY_BACK_FACES: CaromQueryFlags = 32;
/// A cast that starts in a solid always hits it at once. Otherwise a ray passes out of it, and so does a shape that is
/// not heading deeper.
pub const CAROM_QUERY_FROM_INSIDE: CaromQueryFlags = 64;

/// How a hit came about: a set of `CAROM_HIT_*` bits.
pub type CaromHitFlags = u32;
/// The cast started inside the body.
pub const CAROM_HIT_STARTED_INSIDE: CaromHitFlags = 1;
/// It is the back of a triangle or a segment, or the place where a ray leaves a solid.
pub const CAROM_HIT_BACK_FACE: CaromHitFlags = 2;

/// Which bodies and surfaces a query sees. Start from `carom_query_filter_default`, for which a null pointer stands.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct CaromQueryFilter {
    /// The size of this struct, as the caller knows it.
    pub size: u32,
    /// A body is seen if it is on one of these layers. Its own mask has no say. The default is all.
    pub mask: u32,
    /// The default is the three types of body.
    pub flags: CaromQueryFlags,
    /// Must be 0.
    pub reserved: u32,
    /// Bodies that are not seen. A stale handle matches nothing.
    pub exclude: *const CaromBody,
    /// The length of `exclude`, which may be null if this is 0.
    pub exclude_count: usize,
}

impl Growable for CaromQueryFilter {
    const LEAST_SIZE: usize = std::mem::offset_of!(Self, exclude);
}

// SAFETY: it starts with its size, and holds only numbers and a raw pointer.
unsafe impl Definition for CaromQueryFilter {}

pub const DEFAULT_FILTER: CaromQueryFilter = CaromQueryFilter {
    size: 0,
    mask: u32::MAX,
    flags: CAROM_QUERY_STATIC | CAROM_QUERY_KINEMATIC | CAROM_QUERY_DYNAMIC,
    reserved: 0,
    exclude: std::ptr::null(),
    exclude_count: 0,
};

/// The result borrows the caller's array, so it must not outlast the call.
pub fn read_filter(filter: &In<CaromQueryFilter>) -> Outcome<QueryFilter<'_>> {
    let CaromQueryFilter { mask, flags, reserved, exclude, exclude_count, .. } =
        filter.read_optional("filter", DEFAULT_FILTER)?;
    check_reserved(reserved)?;
    let bits = [
        CAROM_QUERY_STATIC,
        CAROM_QUERY_KINEMATIC,
        CAROM_QUERY_DYNAMIC,
        CAROM_QUERY_SENSORS,
        CAROM_QUERY_STUCK,
        CAROM_QUERY_BACK_FACES,
        CAROM_QUERY_FROM_INSIDE,
    ];
    let [static_bodies, kinematic_bodies, dynamic_bodies, sensors, stuck_bodies, back_faces, from_inside] =
        unpack("flags", flags, bits)?;
    // SAFETY: the caller gives the length of its array, and a `BodyId` is any `u64`.
    let exclude = unsafe { slice("exclude", exclude.cast::<BodyId>(), exclude_count, LIST_LIMIT) }?;
    Ok(QueryFilter {
        mask,
        static_bodies,
        kinematic_bodies,
        dynamic_bodies,
        sensors,
        stuck_bodies,
        back_faces,
        from_inside,
        exclude,
    })
}

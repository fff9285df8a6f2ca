//! Queries and characters: their filter and constants, and the object that holds lists of hits.

use parking_lot::Mutex;

use super::body::CaromBody;
use super::engine::math::DIMENSIONS;
use super::engine::{BodyId, CharacterMove, CharacterRule, Footing, Hit, QueryFilter, World};
use super::world::CaromWorld;
use crate::ffi::guard::call;
use crate::ffi::pointer::{Definition, Growable, In, Out, slice};
use crate::ffi::result::{CAROM_ERROR_INVALID_ARGUMENT, CaromResult, Failure, Outcome};
use crate::ffi::table::{Kind, Table};
use crate::ffi::values::{Choices, check_reserved, unpack};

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

/// What is under a character: a `CAROM_FOOTING_*`.
pub type CaromFooting = u32;
/// Nothing.
pub const CAROM_FOOTING_AIR: CaromFooting = 0;
/// Ground that it stands on.
pub const CAROM_FOOTING_GROUND: CaromFooting = 1;
/// A surface that it cannot stand on.
pub const CAROM_FOOTING_STEEP: CaromFooting = 2;

pub const FOOTINGS: Choices<Footing> = Choices {
    names: "a CAROM_FOOTING_*",
    all: &[
        (CAROM_FOOTING_AIR, Footing::Air),
        (CAROM_FOOTING_GROUND, Footing::Ground),
        (CAROM_FOOTING_STEEP, Footing::Steep),
    ],
};

/// What happened in a character's move: a set of `CAROM_MOVE_*` bits.
pub type CaromMoveFlags = u32;
/// A ceiling stopped its rise.
pub const CAROM_MOVE_HIT_CEILING: CaromMoveFlags = 1;
/// It is left overlapping something, with no room to get out.
pub const CAROM_MOVE_CRUSHED: CaromMoveFlags = 2;

/// What a character does about a surface that it touches: a `CAROM_RESPONSE_*`.
pub type CaromResponse = u32;
/// Slides along it, or steps over it if it is low. This is the default beyond the slope limit.
pub const CAROM_RESPONSE_SLIDE: CaromResponse = 0;
/// Stands and walks on it, unless it is steeper than 1.5 radians. This is the default within the slope limit.
pub const CAROM_RESPONSE_STAND: CaromResponse = 1;
/// Slides along it, and neither steps over it nor pushes it.
pub const CAROM_RESPONSE_WALL: CaromResponse = 2;
/// Goes no further in this tick, and loses its velocity.
pub const CAROM_RESPONSE_STOP: CaromResponse = 3;
/// Passes through all of that child of that body that has that material, for the rest of this tick.
pub const CAROM_RESPONSE_IGNORE: CaromResponse = 4;
/// Leaves with `launch_velocity`.
pub const CAROM_RESPONSE_LAUNCH: CaromResponse = 5;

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

/// The hits of the last query, and of the last character's move, that it was given to. It serves any world, and once
/// it has grown to fit, nothing is allocated. Calls on one take turns, so keep one for each thread.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct CaromHitList {
    /// Opaque. 0 is the null handle.
    pub id: u64,
}

#[derive(Default)]
pub struct Lists {
    pub hits: Vec<Hit>,
    pub last_move: CharacterMove,
    /// Whether `last_move` was planned to its end, and has not been carried out.
    pub has_plan: bool,
    pub rules: Vec<CharacterRule>,
}

impl Lists {
    pub fn drive(&mut self, world: &mut World) -> Outcome {
        if !self.has_plan {
            let message = "list holds no plan; a plan that succeeded can be carried out once";
            return Err(Failure::new(CAROM_ERROR_INVALID_ARGUMENT, message));
        }
        world.drive_character(&self.last_move)?;
        self.has_plan = false;
        Ok(())
    }
}

static LISTS: Table<Mutex<Lists>> = Table::new(Kind::HitList, Some(DIMENSIONS));

impl CaromHitList {
    pub fn with<T>(self, work: impl FnOnce(&mut Lists) -> Outcome<T>) -> Outcome<T> {
        work(&mut LISTS.get(self.id)?.lock())
    }
}

/// Makes an empty list. Destroy it with `carom_hit_list_destroy`.
#[unsafe(export_name = symbol!("hit_list_create"))]
pub extern "C" fn carom_hit_list_create(list: Out<CaromHitList>) -> CaromResult {
    call(|| {
        list.require("list")?.set(CaromHitList { id: LISTS.insert(Mutex::default())? });
        Ok(())
    })
}

/// Destroys a list.
#[unsafe(export_name = symbol!("hit_list_destroy"))]
pub extern "C" fn carom_hit_list_destroy(list: CaromHitList) -> CaromResult {
    call(|| LISTS.remove(list.id))
}

/// Carries out the move that `carom_character_plan` left in `list`, which must be for this world's next tick.
#[unsafe(export_name = symbol!("character_drive"))]
pub extern "C" fn carom_character_drive(world: CaromWorld, list: CaromHitList) -> CaromResult {
    call(|| list.with(|list| world.write(|world| list.drive(world))))
}

//! The object that holds a query's hits, or a character's move.

use parking_lot::Mutex;

use super::engine::math::DIMENSIONS;
use super::engine::{CharacterMove, CharacterRule, Hit, World};
use super::world::CaromWorld;
use crate::ffi::guard::call;
use crate::ffi::pointer::Out;
use crate::ffi::result::{CAROM_ERROR_INVALID_ARGUMENT, CaromResult, Failure, Outcome};
use crate::ffi::table::{Kind, Table};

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
        LISTS.with(self.id, work)
    }
}

/// Makes an empty list. Destroy it with `carom_hit_list_destroy`.
#[unsafe(export_name = symbol!("hit_list_create"))]
pub extern "C" fn carom_hit_list_create(list: Out<CaromHitList>) -> CaromResult {
    call(|| LISTS.create(list.require("list")?, |id| CaromHitList { id }, Lists::default()))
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

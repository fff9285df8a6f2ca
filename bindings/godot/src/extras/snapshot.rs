//! Snapshots in memory.

use godot::prelude::*;

use super::per_dimension;
use super::physics::extras::Saved;

#[per_dimension]
/// A space at one moment, kept in memory for rolling back.
///
/// It comes from [method CaromSpace.snapshot], and never changes. It shares the level and the shapes with its space, so
/// a game can keep one for every tick. To store or send a state, use [method CaromSpace.save_portable].
#[derive(GodotClass)]
#[class(no_init, rename = CaromSnapshot)]
pub struct CaromSnapshot {
    pub saved: Saved,
}

#[per_dimension]
#[godot_api]
impl CaromSnapshot {
    /// Returns the number of ticks that the space had been stepped.
    #[func]
    fn get_tick(&self) -> i64 {
        self.saved.world.tick() as i64
    }

    /// Returns whether a body had this key.
    #[func]
    fn has_key(&self, key: i64) -> bool {
        self.saved.world.body(key as u64).is_some()
    }
}

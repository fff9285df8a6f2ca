//! The classes that Godot calls.

mod body_state;
mod calls;
pub mod flush;
mod news;
mod results;
mod space_state;
mod worker;

dimension_module!();

use godot::prelude::*;

use super::api::{DIMENSION, ServerManager};
use super::physics::{self, Physics};
use super::{api, convert, extras, per_dimension};
use crate::fallback::Fallback;
use crate::report::Result;
use worker::Worker;

#[per_dimension]
/// Carom as Godot's 3D physics engine.
///
/// Choose "Carom" in the project setting `physics/3d/physics_engine`, and `PhysicsServer3D` is an instance of this
/// class.
#[derive(GodotClass)]
#[class(base = PhysicsServer3DExtension, tool, init)]
pub struct CaromPhysicsServer3D {
    base: Base<godot::classes::PhysicsServer3DExtension>,
    worker: Option<Worker>,
}

#[per_dimension]
#[godot_api]
impl CaromPhysicsServer3D {
    /// Godot calls this at start-up, if Carom is the chosen engine.
    #[func]
    fn _create_server() -> Gd<Self> {
        physics::start();
        Self::new_alloc()
    }
}

pub fn unregister() {
    body_state::CLASS.unregister();
}

pub fn register() {
    body_state::CLASS.register();
    let create = Callable::from_class_static(&format!("CaromPhysicsServer{DIMENSION}"), "_create_server");
    ServerManager::singleton().register_server("Carom", &create);
}

/// Runs a call under the lock. If it is refused, the error is printed and Godot gets a harmless answer.
#[inline]
pub fn call<T: Fallback>(name: &str, work: impl FnOnce(&mut Physics) -> Result<T>) -> T {
    physics::with(name, work).unwrap_or_else(T::fallback)
}

//! The classes that Godot calls.

mod bare;
mod body_state;
mod calls;
pub mod flush;
mod news;
mod results;
mod space_state;
mod worker;

use godot::classes::physics_server_3d::{BodyMode, JointType, ShapeType};
use godot::classes::{PhysicsServer3DExtension, PhysicsServer3DManager};
use godot::prelude::*;

use crate::physics::{self, Physics};
use crate::report::Result;
use worker::Worker;

/// Carom as Godot's 3D physics engine.
///
/// Choose "Carom" in the project setting `physics/3d/physics_engine`, and `PhysicsServer3D` is an instance of this
/// class.
#[derive(GodotClass)]
#[class(base = PhysicsServer3DExtension, tool, init)]
pub struct CaromPhysicsServer3D {
    base: Base<PhysicsServer3DExtension>,
    worker: Option<Worker>,
}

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
    let create = Callable::from_class_static("CaromPhysicsServer3D", "_create_server");
    PhysicsServer3DManager::singleton().register_server("Carom", &create);
}

/// Runs a call under the lock. If it is refused, the error is printed and Godot gets a harmless answer.
#[inline]
pub fn call<T: Fallback>(name: &str, work: impl FnOnce(&mut Physics) -> Result<T>) -> T {
    physics::with(name, work).unwrap_or_else(T::fallback)
}

/// The answer to a call that was refused.
pub trait Fallback {
    fn fallback() -> Self;
}

macro_rules! fallbacks {
    ($($kind:ty = $value:expr;)*) => {$(
        impl Fallback for $kind {
            fn fallback() -> Self {
                $value
            }
        }
    )*};
}

fallbacks! {
    () = ();
    bool = false;
    i32 = 0;
    u32 = 0;
    u64 = 0;
    f32 = 0.0;
    Rid = Rid::Invalid;
    Vector3 = Vector3::ZERO;
    Basis = Basis::IDENTITY;
    Transform3D = Transform3D::IDENTITY;
    Aabb = Aabb::default();
    Variant = Variant::nil();
    Array<Rid> = Array::new();
    PackedVector3Array = PackedVector3Array::new();
    ShapeType = ShapeType::CUSTOM;
    BodyMode = BodyMode::STATIC;
    JointType = JointType::MAX;
}

impl<T> Fallback for Option<T> {
    fn fallback() -> Self {
        None
    }
}

//! The classes for what Godot's physics API lacks. They work on the server's spaces, and on those of `nodes`.
//!
//! The comments on each class and its members are its help in the editor.

mod body;
mod event;
mod material;
mod packets;
mod predictor;
mod preview;
mod signals;
mod snapshot;
mod space;
mod tree;
mod visual;

dimension_module!();

use godot::classes::Engine;
use godot::prelude::*;

pub use body::CaromBody;
pub use dimension::*;
pub use event::CaromEvent;
pub use preview::CaromPreview;
pub use signals::{deliver_notices, place_nodes};
pub use space::CaromSpace;
pub use tree::{descendants, key_in};

use super::api::{CollisionNode, DIMENSION, PhysicsServer};
use super::physics::extras::{Instance, Subject};
use super::physics::{self, Physics};
use super::{api, convert, engine, per_dimension, server};
use crate::report::{Result, refusal};

/// Runs `work` under the lock, whichever engine the project has chosen.
pub fn run<T>(call: &str, work: impl FnOnce(&mut Physics) -> Result<T>) -> Option<T> {
    physics::start();
    physics::with(call, work)
}

/// Called as the main loop ends, and again before the scene classes are unloaded.
pub fn shut_down(is_last: bool) {
    run("finish", |physics| {
        physics.release_facades();
        Ok(())
    });
    physics::take_out_garbage();
    if is_last && !is_the_engine() {
        physics::stop();
    }
}

pub fn is_the_engine() -> bool {
    PhysicsServer::singleton().get_class().to_string() == format!("CaromPhysicsServer{DIMENSION}")
}

pub fn is_editor() -> bool {
    Engine::singleton().is_editor_hint()
}

pub fn instance_of<T: GodotClass>(object: &Gd<T>) -> Instance {
    if object.is_instance_valid() { object.instance_id().to_i64() as u64 } else { 0 }
}

/// `None` if it has been freed.
pub fn object_of<T: GodotClass>(instance: Instance) -> Option<Gd<T>> {
    Gd::try_from_instance_id(InstanceId::try_from_i64(instance as i64)?).ok()
}

/// The RID of a physics body or a projectile node. Any other node has an invalid one.
pub fn rid_of(node: &Gd<Node>) -> Rid {
    match node.clone().try_cast::<CollisionNode>() {
        Ok(object) => object.get_rid(),
        Err(_) if is_editor() => Rid::Invalid,
        Err(node) => rid_of_projectile(node),
    }
}

pub fn subject_of(node: &Gd<Node>) -> Subject {
    Subject { rid: rid_of(node), instance: instance_of(node) }
}

/// Refuses a null argument.
pub fn given<T>(name: &str, value: Option<T>) -> Result<T> {
    value.ok_or_else(|| refusal(format!("{name} is null")))
}

/// As `carom run` prints a hash.
pub fn hex(hash: u64) -> GString {
    GString::from(&format!("{hash:016x}"))
}

/// Keys have 64 bits, and GDScript's integers have a sign. -1 stands for none.
pub fn key_to_godot(key: Option<u64>) -> i64 {
    key.map_or(-1, |key| key as i64)
}

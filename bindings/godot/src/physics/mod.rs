//! All that Godot has made through the server, and its mirror in Carom's worlds.
//!
//! A record keeps what Godot has set. While a body is in a space, its pose and velocities are in that space's world
//! alone, and its `user_data` there is its RID. Methods that Godot calls have the names of its server's.
//!
//! Everything is behind one lock, and no script runs while that is held.

mod area;
mod body;
mod body_calls;
mod body_forces;
mod body_mass;
mod body_motion;
mod body_params;
mod collider;
mod contacts;
pub mod extras;
mod field;
mod finder;
mod gauge;
mod joint;
mod membership;
mod monitor;
mod motion_test;
mod overlaps;
pub mod project;
mod queries;
mod reading;
mod shape_calls;
mod space;
mod step;
mod table;
mod watch;

dimension_module!();

use std::any::Any;
use std::sync::atomic::{AtomicU64, Ordering};

use godot::prelude::*;
use parking_lot::Mutex;

pub use body::{Body, Hooks};
pub use dimension::*;
pub use finder::{Found, Scope};
pub use motion_test::{MotionOutcome, MotionTest};
pub use queries::{RayQuery, ShapeQuery};
pub use reading::Reading;
pub use table::Id;

use super::api::{DIMENSION, SETTINGS};
use super::{api, convert, engine, shapes};
use crate::report::{Result, refusal, reported, warn_once};
use area::Area;
use joint::Joint;
use shape_calls::ShapeRecord;
use space::Space;
use table::Table;

pub struct Physics {
    pub shapes: Table<ShapeRecord>,
    pub spaces: Table<Space>,
    pub bodies: Table<Body>,
    pub areas: Table<Area>,
    pub joints: Table<Joint>,
    /// Only 3D has any.
    pub soft_bodies: Table<()>,
    pub is_active: bool,
    pub is_flushing: bool,
    /// The seconds of a step that has been asked for. Whichever thread takes the lock next runs it.
    due_step: Option<f32>,
    /// The bodies and areas whose shapes have changed since they were last built.
    stale: Vec<Id>,
    /// Dropping one of Godot's values can run a script, so it waits here until the lock is released.
    garbage: Vec<Box<dyn Any>>,
}

struct Shared(Option<Physics>);

// SAFETY: what is not `Send` is Godot's variants, callables and objects. Their reference counts are atomic, they are
// touched only under the lock, and they are called and dropped only on the thread that flushes queries.
unsafe impl Send for Shared {}

static SHARED: Mutex<Shared> = Mutex::new(Shared(None));
static VISITS: AtomicU64 = AtomicU64::new(0);

/// How often the lock has been taken. What was read under it still holds while this is the same.
#[inline]
pub fn visits() -> u64 {
    VISITS.load(Ordering::Relaxed)
}

/// Runs `work` under the lock. If it fails, the error is printed as that of `call`.
#[inline]
pub fn with<T>(call: &str, work: impl FnOnce(&mut Physics) -> Result<T>) -> Option<T> {
    let result = match &mut SHARED.lock().0 {
        Some(physics) => {
            VISITS.store(visits() + 1, Ordering::Relaxed);
            if let Some(seconds) = physics.due_step.take() {
                physics.step_active_spaces(seconds);
            }
            work(physics)
        }
        None => {
            Err(refusal(format!("Carom is not the {DIMENSION} physics engine; choose it in {SETTINGS}/physics_engine")))
        }
    };
    reported(call, result)
}

/// Waits for the step that was asked for, or runs it.
pub fn finish_step() {
    with("step", |_| Ok(()));
}

pub fn start() {
    SHARED.lock().0.get_or_insert_with(|| Physics {
        shapes: Table::new("shape"),
        spaces: Table::new("space"),
        bodies: Table::new("body"),
        areas: Table::new("area"),
        joints: Table::new("joint"),
        soft_bodies: Table::new("soft body"),
        is_active: true,
        is_flushing: false,
        due_step: None,
        stale: Vec::new(),
        garbage: Vec::new(),
    });
}

/// Frees all that the game has left, and says how much that was.
pub fn stop() {
    // Callbacks may hold the last reference to a shape, which is then no leak.
    with("finish", |physics| {
        physics.drop_callbacks();
        Ok(())
    });
    take_out_garbage();
    let Some(physics) = SHARED.lock().0.take() else { return };
    let Physics { shapes, spaces, bodies, areas, joints, .. } = &physics;
    let left = [shapes.ids(), spaces.ids(), bodies.ids(), areas.ids(), joints.ids()];
    for (noun, ids) in ["shape", "space", "body", "area", "joint"].into_iter().zip(left) {
        if !ids.is_empty() {
            warn_once(format_args!(
                "{} {DIMENSION} {noun} RIDs were leaked at exit; free them with free_rid().",
                ids.len()
            ));
        }
    }
}

/// Drops what has been thrown away. The caller must hold neither the lock nor a borrow of the server.
pub fn take_out_garbage() {
    let take = |physics: &mut Physics| Ok(std::mem::take(&mut physics.garbage));
    while with("free_rid", take).is_some_and(|garbage| !garbage.is_empty()) {}
}

/// An object that Godot does not count references to, and that is freed with its owner.
pub struct Owned(pub Gd<Object>);

impl Drop for Owned {
    fn drop(&mut self) {
        if self.0.is_instance_valid() {
            self.0.clone().free();
        }
    }
}

impl Physics {
    fn discard(&mut self, value: impl Any) {
        self.garbage.push(Box::new(value));
    }

    fn drop_callbacks(&mut self) {
        for id in self.bodies.ids() {
            let hooks = self.bodies.find_mut(id).map(|body| std::mem::take(&mut body.hooks));
            self.discard(hooks);
        }
        for id in self.areas.ids() {
            let monitors = self.areas.find_mut(id).map(|area| std::mem::take(&mut area.monitors));
            self.discard(monitors);
        }
    }

    pub fn set_active(&mut self, is_active: bool) -> Result<()> {
        self.is_active = is_active;
        Ok(())
    }

    pub fn ask_for_step(&mut self, seconds: f32) -> Result<()> {
        self.due_step = Some(seconds);
        Ok(())
    }

    pub fn free_rid(&mut self, rid: Rid) -> Result<()> {
        if self.shapes.has(rid) {
            self.free_shape(rid)
        } else if self.bodies.has(rid) {
            self.free_body(rid)
        } else if self.areas.has(rid) {
            self.free_area(rid)
        } else if self.spaces.has(rid) {
            self.free_space(rid)
        } else if self.joints.has(rid) {
            self.joint_clear(rid)?;
            self.joints.remove(rid);
            Ok(())
        } else {
            let unknown = || refusal(format!("RID({}) names nothing; it may have been freed", rid.to_u64()));
            self.soft_bodies.remove(rid).ok_or_else(unknown)
        }
    }
}

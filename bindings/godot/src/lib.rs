//! Carom as a physics engine for Godot 4.
//!
//! `server` holds the classes that Godot calls. They only forward to `physics`, which keeps what Godot has asked for,
//! and mirrors it in Carom worlds. `shapes` and `convert` translate Godot's data, and know nothing of the server.
//! `extras` holds the classes for what Godot's API lacks, and `nodes` those for a world beside another engine.
//!
//! `spatial.rs` and `planar.rs` each mount all those folders but `nodes`, over their own `engine` and `api`. What only
//! one of them has is in the folder's `spatial` or `planar`.

#![allow(clippy::duplicate_mod)]

mod bare;
mod fallback;
#[cfg(any())]
mod folders;
mod material;
mod nodes;
mod planar;
mod pool;
mod report;
mod settings;
mod spatial;

use godot::init::{InitLevel, InitStage};
use godot::prelude::*;

struct Carom;

// SAFETY: the addon's only unsafe code is in this crate, each use with its argument.
#[gdextension]
unsafe impl ExtensionLibrary for Carom {
    /// Godot chooses its physics engine before it loads any scene class.
    fn min_level() -> InitLevel {
        InitLevel::Servers
    }

    fn on_stage_init(stage: InitStage) {
        if stage == InitStage::Servers {
            settings::define();
            spatial::server::register();
            planar::server::register();
        }
    }

    fn on_stage_deinit(stage: InitStage) {
        if stage == InitStage::Servers {
            spatial::server::unregister();
            planar::server::unregister();
        }
        if matches!(stage, InitStage::MainLoop | InitStage::Scene) {
            pool::shut_down();
            spatial::extras::shut_down(stage == InitStage::Scene);
            planar::extras::shut_down(stage == InitStage::Scene);
        }
    }
}

//! Carom as a physics engine for Godot 4.
//!
//! `server` holds the classes that Godot calls. They only forward to `physics`, which keeps what Godot has asked for,
//! and mirrors it in Carom worlds. `shapes` and `convert` translate Godot's data, and know nothing of the server.
//! `extras` holds the classes for what Godot's API lacks, and `nodes` those for a world beside another engine.

mod convert;
mod extras;
mod nodes;
mod physics;
mod report;
mod server;
mod settings;
mod shapes;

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
            server::register();
        }
    }

    fn on_stage_deinit(stage: InitStage) {
        if stage == InitStage::Servers {
            server::unregister();
        }
        if matches!(stage, InitStage::MainLoop | InitStage::Scene) {
            extras::shut_down(stage == InitStage::Scene);
        }
    }
}

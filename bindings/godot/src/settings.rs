//! Carom's entries in the project settings.

use std::sync::OnceLock;

use carom::{Workers, WorldDef};
use godot::classes::{Engine, ProjectSettings};
use godot::prelude::*;
use godot::register::info::PropertyHint;

use crate::report::{Error, reported};

pub const SOLVER_PRESET: &str = "physics/carom/solver_preset";
pub const BOUNCE_THRESHOLD: &str = "physics/carom/bounce_threshold";
pub const IMPACT_BUDGET: &str = "physics/carom/impact_budget";
pub const THREADS: &str = "physics/carom/threads";
const PIXELS_PER_METER: &str = "physics/carom/pixels_per_meter";
const USUAL_PIXELS_PER_METER: f32 = 100.0;

pub fn define() {
    let world = WorldDef::default();
    define_one(SOLVER_PRESET, &1.to_variant(), PropertyHint::ENUM, "Mobile,Desktop,Precise");
    define_one(BOUNCE_THRESHOLD, &world.bounce_threshold.to_variant(), PropertyHint::RANGE, "0.001,100,0.001");
    define_one(IMPACT_BUDGET, &world.impact_budget.to_variant(), PropertyHint::RANGE, "1,10000,1");
    define_one(THREADS, &0.to_variant(), PropertyHint::RANGE, &format!("0,{},1", Workers::MAX_THREADS));
    define_one(PIXELS_PER_METER, &USUAL_PIXELS_PER_METER.to_variant(), PropertyHint::RANGE, "0.001,10000,0.001,exp");
    ProjectSettings::singleton().set_restart_if_changed(PIXELS_PER_METER, true);
}

fn define_one(name: &str, default: &Variant, hint: PropertyHint, choices: &str) {
    let mut settings = ProjectSettings::singleton();
    if !settings.has_setting(name) {
        settings.set_setting(name, default);
    }
    settings.set_initial_value(name, default);
    let mut info = VarDictionary::new();
    info.set("name", name);
    info.set("type", default.get_type().ord());
    info.set("hint", hint.ord());
    info.set("hint_string", choices);
    settings.add_property_info(&info);
}

pub fn read<T: FromGodot>(name: &str) -> Option<T> {
    ProjectSettings::singleton().get_setting_with_override(name).try_to_relaxed().ok()
}

pub fn ticks_per_second() -> f32 {
    Engine::singleton().get_physics_ticks_per_second().clamp(1, 10_000) as f32
}

/// It is read once, because shapes and spaces must agree on it.
pub fn pixels_per_meter() -> f32 {
    static SCALE: OnceLock<f32> = OnceLock::new();
    *SCALE.get_or_init(|| {
        let given = read(PIXELS_PER_METER).unwrap_or(USUAL_PIXELS_PER_METER);
        let refuse = || Error::invalid(PIXELS_PER_METER, given, "from 0.001 to 10000");
        let checked = Some(given).filter(|scale| (0.001..=10_000.0).contains(scale)).ok_or_else(refuse);
        reported("project settings", checked).unwrap_or(USUAL_PIXELS_PER_METER)
    })
}

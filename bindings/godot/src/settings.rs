//! Carom's entries in the project settings.

use carom::{SolverSettings, WorldDef};
use godot::classes::{Engine, ProjectSettings};
use godot::prelude::*;
use godot::register::info::PropertyHint;

use crate::report::unsupported;

const SOLVER_PRESET: &str = "physics/carom/solver_preset";
const BOUNCE_THRESHOLD: &str = "physics/carom/bounce_threshold";
const IMPACT_BUDGET: &str = "physics/carom/impact_budget";

pub fn define() {
    let world = WorldDef::default();
    define_one(SOLVER_PRESET, &1.to_variant(), PropertyHint::ENUM, "Mobile,Desktop,Precise");
    define_one(BOUNCE_THRESHOLD, &world.bounce_threshold.to_variant(), PropertyHint::RANGE, "0.001,100,0.001");
    define_one(IMPACT_BUDGET, &world.impact_budget.to_variant(), PropertyHint::RANGE, "1,10000,1");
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

fn read<T: FromGodot>(name: &str) -> Option<T> {
    ProjectSettings::singleton().get_setting_with_override(name).try_to_relaxed().ok()
}

/// What the project asks of a new world, apart from its gravity.
pub fn world_def() -> WorldDef {
    let mut def = WorldDef::default();
    def.tick_rate = ticks_per_second();
    def.solver = match read(SOLVER_PRESET) {
        Some(0) => SolverSettings::MOBILE,
        Some(2) => SolverSettings::PRECISE,
        _ => SolverSettings::DESKTOP,
    };
    def.bounce_threshold = read(BOUNCE_THRESHOLD).unwrap_or(def.bounce_threshold);
    def.impact_budget = read(IMPACT_BUDGET).unwrap_or(def.impact_budget);
    def
}

/// Warns of each setting that tunes GodotPhysics3D, and that the project has changed.
pub fn warn_of_unused() {
    const UNUSED: [&str; 8] = [
        "sleep_threshold_linear",
        "sleep_threshold_angular",
        "time_before_sleep",
        "solver/solver_iterations",
        "solver/contact_recycle_radius",
        "solver/contact_max_separation",
        "solver/contact_max_allowed_penetration",
        "solver/default_contact_bias",
    ];
    let settings = ProjectSettings::singleton();
    for name in UNUSED.map(|name| format!("physics/3d/{name}")) {
        let default = settings.property_get_revert(name.as_str()).try_to_relaxed::<f32>();
        if default.ok().zip(read::<f32>(&name)).is_some_and(|(default, value)| (default - value).abs() > 1e-5) {
            unsupported(format_args!("the project setting {name}"));
        }
    }
}

pub fn ticks_per_second() -> f32 {
    Engine::singleton().get_physics_ticks_per_second().clamp(1, 10_000) as f32
}

pub fn runs_on_separate_thread() -> bool {
    read("physics/3d/run_on_separate_thread").unwrap_or(false)
}

//! What the project settings ask of this dimension.

use godot::classes::ProjectSettings;
use godot::prelude::*;

use super::api::SETTINGS;
use super::convert::plain_world;
use super::dimension::OWN_UNUSED_SETTINGS;
use super::engine::{SolverSettings, WorldDef};
use crate::report::unsupported;
use crate::settings::{self, BOUNCE_THRESHOLD, IMPACT_BUDGET, SOLVER_PRESET};

/// A new world, apart from its gravity.
pub fn world_def() -> WorldDef {
    let mut def = plain_world();
    def.tick_rate = settings::ticks_per_second();
    def.solver = match settings::read(SOLVER_PRESET) {
        Some(0) => SolverSettings::MOBILE,
        Some(2) => SolverSettings::PRECISE,
        _ => SolverSettings::DESKTOP,
    };
    def.bounce_threshold = settings::read(BOUNCE_THRESHOLD).unwrap_or(def.bounce_threshold);
    def.impact_budget = settings::read(IMPACT_BUDGET).unwrap_or(def.impact_budget);
    def
}

/// Warns of each setting that tunes Godot's own engine, and that the project has changed.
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
    let project = ProjectSettings::singleton();
    for name in UNUSED.iter().chain(OWN_UNUSED_SETTINGS).map(|name| format!("{SETTINGS}/{name}")) {
        let default = project.property_get_revert(name.as_str()).try_to_relaxed::<f32>();
        if default.ok().zip(settings::read::<f32>(&name)).is_some_and(|(default, value)| (default - value).abs() > 1e-5)
        {
            unsupported(format_args!("the project setting {name}"));
        }
    }
}

pub fn runs_on_separate_thread() -> bool {
    settings::read(&format!("{SETTINGS}/run_on_separate_thread")).unwrap_or(false)
}

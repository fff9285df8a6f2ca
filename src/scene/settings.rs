//! The fields of the world itself.

use super::dimension;
use super::math::DIMENSIONS;
use super::state::{SolverSettings, WorldDef};
use super::world::{EnergyMonitor, World};
use crate::Result;
use crate::formats::dimensions::{WORLD_FIELDS, check_fields};
use crate::formats::fields::{Fields, choice, object};

pub fn read(fields: &mut Fields) -> Result<WorldDef> {
    check_fields(fields, WORLD_FIELDS, DIMENSIONS)?;
    let mut def = dimension::read_world(fields)?;
    fields.set("tick_rate", &mut def.tick_rate)?;
    fields.set("gravity", &mut def.gravity)?;
    fields.set("wind", &mut def.wind)?;
    fields.set("sleep", &mut def.sleep)?;
    fields.set("bounce_threshold", &mut def.bounce_threshold)?;
    fields.set("impact_budget", &mut def.impact_budget)?;
    fields.with("solver", |json| object(json, |fields| read_solver(fields, &mut def.solver)))?;
    Ok(def)
}

/// Starts the energy monitor, if the scene asks for it.
pub fn read_monitor(fields: &mut Fields, world: &mut World) -> Result<()> {
    let start = |fields: &mut Fields| {
        let mut monitor = EnergyMonitor::default();
        fields.set("low", &mut monitor.low)?;
        fields.set("high", &mut monitor.high)?;
        fields.set("base_energy", &mut monitor.base_energy)?;
        world.set_energy_monitor(Some(&monitor))
    };
    fields.with("energy_monitor", |json| object(json, start)).map(drop)
}

fn read_solver(fields: &mut Fields, solver: &mut SolverSettings) -> Result<()> {
    let presets = [
        ("mobile", SolverSettings::MOBILE),
        ("desktop", SolverSettings::DESKTOP),
        ("precise", SolverSettings::PRECISE),
    ];
    *solver = fields.with("preset", |json| choice(json, &presets))?.unwrap_or(*solver);
    fields.set("passes", &mut solver.passes)?;
    fields.set("max_passes", &mut solver.max_passes)?;
    fields.set("max_joint_passes", &mut solver.max_joint_passes)?;
    fields.set("adaptive", &mut solver.adaptive)?;
    fields.set("stack_pass", &mut solver.stack_pass)?;
    fields.set("tolerance", &mut solver.tolerance)?;
    fields.set("warm_start", &mut solver.warm_start)?;
    fields.set("kinematic_scale", &mut solver.kinematic_scale)?;
    fields.set("slop", &mut solver.slop)?;
    fields.set("correction", &mut solver.correction)?;
    fields.set("max_push_speed", &mut solver.max_push_speed)
}

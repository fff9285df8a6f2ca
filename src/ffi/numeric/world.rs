//! Making a world, and its settings.

use super::dimension::{edited_length_scale, length_scale_of};
use super::engine::math::Vector;
use super::engine::{Real, SolverSettings, World, WorldDef};
use super::objects::world::CaromWorld;
use super::vector::CaromVector;
use super::{Only2d, Scalar, call, to_real, to_scalar};
use crate::ffi::library::check_abi;
use crate::ffi::pointer::{Definition, Growable, In, Out, put_definition};
use crate::ffi::result::{CaromResult, Outcome};
use crate::ffi::values::{CaromBool, truth};

/// What a world is made from. Start from `carom_world_def_default`.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct CaromWorldDef {
    /// The size of this struct, as the caller knows it.
    pub size: u32,
    /// Whether bodies at rest stop being simulated until something disturbs them. The default is 1.
    pub sleep: CaromBool,
    /// Ticks in a second, from 1 to 10,000. The default is 64.
    pub tick_rate: Scalar,
    /// The default is 9.81 down the Y axis.
    pub gravity: CaromVector,
    /// The velocity of the air, for drag and lift.
    pub wind: CaromVector,
    /// An impact slower than this does not bounce, and starts a lasting contact. From 0.001 to 100; the default is
    /// 0.05.
    pub bounce_threshold: Scalar,
    /// The most impacts that one body takes in a tick. A body that needs more waits for the rest of the tick, with a
    /// `CAROM_EVENT_BUDGET_EXHAUSTED`. From 1 to 10,000; the default is 64.
    pub impact_budget: u32,
    /// The usual passes over the contacts and joints in each tick, from 1 to 256.
    pub solver_passes: u32,
    /// The overlap that is left alone, from 0 to 1.
    pub solver_slop: Scalar,
    /// The share of any further overlap that each tick removes, from 0 to 1.
    pub solver_correction: Scalar,
    /// The greatest speed at which overlapping bodies are moved apart, from 0 to 1,000.
    pub solver_max_push_speed: Scalar,
    /// The most passes that heavily loaded contacts raise their island to, from 1 to 256.
    pub solver_max_passes: u32,
    /// The same for heavily loaded joints.
    pub solver_max_joint_passes: u32,
    /// Whether an island stops short of `solver_passes` when its error is within the tolerance with fewer.
    pub solver_adaptive: CaromBool,
    /// Whether a last pass goes up each stack from the ground, holding each layer still for the one above.
    pub solver_stack_pass: CaromBool,
    /// How far a contact or joint may give under its load before it gets more passes, from 0.000001 to 1.
    pub solver_tolerance: Scalar,
    /// The share of the last tick's impulses that a tick starts from, from 0 to 1.
    pub solver_warm_start: Scalar,
    /// The share of a kinematic body's speed into a contact that it passes on, from 0 to 1.
    pub solver_kinematic_scale: Scalar,
    /// The game's units in a metre, such as 100 for pixels. From 0.001 to 10,000; the default is 1. Lengths, speeds,
    /// forces and gravity are then in the game's units, and Carom's tolerances follow. A change converts nothing.
    /// `bounce_threshold`, `solver_slop`, `solver_tolerance` and `solver_max_push_speed` stay in metres.
    pub length_scale: Only2d<Scalar>,
}

impl Growable for CaromWorldDef {
    const LEAST_SIZE: usize = std::mem::offset_of!(Self, wind);
}

// SAFETY: it starts with its size, and holds only numbers.
unsafe impl Definition for CaromWorldDef {}

impl From<&WorldDef> for CaromWorldDef {
    fn from(def: &WorldDef) -> Self {
        Self {
            size: 0,
            sleep: def.sleep.into(),
            tick_rate: to_scalar(def.tick_rate),
            gravity: def.gravity.into(),
            wind: def.wind.into(),
            bounce_threshold: to_scalar(def.bounce_threshold),
            impact_budget: def.impact_budget,
            solver_passes: def.solver.passes,
            solver_slop: to_scalar(def.solver.slop),
            solver_correction: to_scalar(def.solver.correction),
            solver_max_push_speed: to_scalar(def.solver.max_push_speed),
            solver_max_passes: def.solver.max_passes,
            solver_max_joint_passes: def.solver.max_joint_passes,
            solver_adaptive: def.solver.adaptive.into(),
            solver_stack_pass: def.solver.stack_pass.into(),
            solver_tolerance: to_scalar(def.solver.tolerance),
            solver_warm_start: to_scalar(def.solver.warm_start),
            solver_kinematic_scale: to_scalar(def.solver.kinematic_scale),
            length_scale: length_scale_of(def),
        }
    }
}

/// A float cannot hold every fixed-point number, so a setting that the caller left alone keeps its own bits.
pub fn edited(given: Scalar, before: Real) -> Real {
    if given == to_scalar(before) { before } else { to_real(given) }
}

fn edited_vector(given: CaromVector, before: Vector) -> Vector {
    let (given, before) = (given.to_array(), before.to_array());
    Vector::from_array(std::array::from_fn(|axis| edited(given[axis], before[axis])))
}

fn read(def: In<CaromWorldDef>, base: &WorldDef) -> Outcome<WorldDef> {
    let def = def.read("def", base.into())?;
    Ok(WorldDef {
        length_scale: edited_length_scale(def.length_scale, base.length_scale),
        tick_rate: edited(def.tick_rate, base.tick_rate),
        gravity: edited_vector(def.gravity, base.gravity),
        wind: edited_vector(def.wind, base.wind),
        sleep: truth("sleep", def.sleep)?,
        bounce_threshold: edited(def.bounce_threshold, base.bounce_threshold),
        impact_budget: def.impact_budget,
        solver: SolverSettings {
            passes: def.solver_passes,
            slop: edited(def.solver_slop, base.solver.slop),
            correction: edited(def.solver_correction, base.solver.correction),
            max_push_speed: edited(def.solver_max_push_speed, base.solver.max_push_speed),
            max_passes: def.solver_max_passes,
            max_joint_passes: def.solver_max_joint_passes,
            adaptive: truth("solver_adaptive", def.solver_adaptive)?,
            stack_pass: truth("solver_stack_pass", def.solver_stack_pass)?,
            tolerance: edited(def.solver_tolerance, base.solver.tolerance),
            warm_start: edited(def.solver_warm_start, base.solver.warm_start),
            kinematic_scale: edited(def.solver_kinematic_scale, base.solver.kinematic_scale),
        },
    })
}

/// Fills in the default settings. `size` is `sizeof *def`.
#[unsafe(export_name = symbol!("world_def_default"))]
pub unsafe extern "C" fn carom_world_def_default(def: *mut CaromWorldDef, size: usize) -> CaromResult {
    // SAFETY: the caller gives the size of its struct.
    call(|| unsafe { put_definition("def", def, size, (&WorldDef::default()).into()) })
}

/// Makes an empty world. Pass `CAROM_ABI_VERSION`, so that a header that does not match the library is refused.
/// Destroy the world with `carom_world_destroy`.
#[unsafe(export_name = symbol!("world_create"))]
pub extern "C" fn carom_world_create(abi_version: u32, def: In<CaromWorldDef>, world: Out<CaromWorld>) -> CaromResult {
    call(|| {
        check_abi(abi_version)?;
        world.put_new("world", || CaromWorld::new(World::new(&read(def, &WorldDef::default())?)?))
    })
}

/// Gets the current settings. `size` is `sizeof *def`.
#[unsafe(export_name = symbol!("world_get_settings"))]
pub unsafe extern "C" fn carom_world_get_settings(
    world: CaromWorld,
    def: *mut CaromWorldDef,
    size: usize,
) -> CaromResult {
    // SAFETY: the caller gives the size of its struct.
    call(|| world.read(|world| unsafe { put_definition("def", def, size, world.settings().into()) }))
}

/// Changes any setting but the tick rate. Start from `carom_world_get_settings`. If anything changes, every body wakes.
#[unsafe(export_name = symbol!("world_set_settings"))]
pub extern "C" fn carom_world_set_settings(world: CaromWorld, def: In<CaromWorldDef>) -> CaromResult {
    call(|| world.write(|world| Ok(world.set_settings(&read(def, world.settings())?)?)))
}

/// Changes the tick rate from the next tick on, as for slow motion. Nothing wakes, fuses keep their time in seconds,
/// and kinematic bodies still reach their targets in the next tick.
#[unsafe(export_name = symbol!("world_set_tick_rate"))]
pub extern "C" fn carom_world_set_tick_rate(world: CaromWorld, tick_rate: Scalar) -> CaromResult {
    call(|| world.write(|world| Ok(world.set_tick_rate(to_real(tick_rate))?)))
}

//! Worlds: their handles, stepping, and what they say of themselves.

use super::body::{BODY_TYPES, CaromBody, CaromBodyType};
use super::engine::{BodyType, SolverSettings, World, WorldDef};
use crate::Simd;
use crate::ffi::guard::call;
use crate::ffi::pointer::{Growable, Out, Room, put_sized};
use crate::ffi::result::{CAROM_ERROR_NOT_FOUND, CaromResult, Failure};
use crate::ffi::values::Choices;
use crate::ffi::workers::CaromWorkers;

/// A set of bodies that move and collide, one tick at a time.
///
/// Any thread may use it. Calls that only read it run side by side; a call that changes it waits for its turn.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct CaromWorld {
    /// Opaque. 0 is the null handle.
    pub id: u64,
}

/// An instruction set for the solver: a `CAROM_SIMD_*`. Every one gives the same bits.
pub type CaromSimd = u32;
/// One lane, on any processor.
pub const CAROM_SIMD_SCALAR: CaromSimd = 0;
/// Four lanes on x86-64.
pub const CAROM_SIMD_SSE2: CaromSimd = 1;
/// Eight lanes on x86-64.
pub const CAROM_SIMD_AVX2: CaromSimd = 2;
/// Sixteen lanes on x86-64.
pub const CAROM_SIMD_AVX512: CaromSimd = 3;
/// Four lanes on AArch64.
pub const CAROM_SIMD_NEON: CaromSimd = 4;

const SIMD: Choices<Simd> = Choices {
    names: "a CAROM_SIMD_*",
    all: &[
        (CAROM_SIMD_SCALAR, Simd::Scalar),
        (CAROM_SIMD_SSE2, Simd::Sse2),
        (CAROM_SIMD_AVX2, Simd::Avx2),
        (CAROM_SIMD_AVX512, Simd::Avx512),
        (CAROM_SIMD_NEON, Simd::Neon),
    ],
};

/// A set of all the solver's settings: a `CAROM_SOLVER_*`.
pub type CaromSolverPreset = u32;
/// 4 passes, and up to 8 under load, with a slop of 5 mm.
pub const CAROM_SOLVER_MOBILE: CaromSolverPreset = 0;
/// 8 passes, and up to 16 under load, with a slop of 0.5 mm. It is the default.
pub const CAROM_SOLVER_DESKTOP: CaromSolverPreset = 1;
/// 24 passes, and up to 96 under load, with a slop of 0.1 mm.
pub const CAROM_SOLVER_PRECISE: CaromSolverPreset = 2;

const PRESETS: Choices<SolverSettings> = Choices {
    names: "a CAROM_SOLVER_*",
    all: &[
        (CAROM_SOLVER_MOBILE, SolverSettings::MOBILE),
        (CAROM_SOLVER_DESKTOP, SolverSettings::DESKTOP),
        (CAROM_SOLVER_PRECISE, SolverSettings::PRECISE),
    ],
};

/// Counts for the last tick. It may grow.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct CaromStepReport {
    /// Kinematic and dynamic bodies that were simulated.
    pub awake_bodies: u32,
    /// Lasting contacts that were solved.
    pub contacts: u32,
    /// Impacts that were taken at their true time.
    pub impacts: u32,
    /// Bodies that used up their impacts, and waited for the rest of the tick.
    pub budgets_exhausted: u32,
    /// Impacts that touched more bodies, or took more turns, than are solved at once.
    pub crowded_impacts: u32,
    /// Bodies that were stopped at the edge of the number type's range.
    pub out_of_range: u32,
    /// Pairs that stayed too deep, and began to be forced apart.
    pub forced_apart: u32,
    /// Islands that the energy monitor reported.
    pub energy_faults: u32,
    /// The most solver passes that any island had.
    pub passes: u32,
}

impl Growable for CaromStepReport {
    const LEAST_SIZE: usize = std::mem::offset_of!(Self, budgets_exhausted);
}

/// Destroys a world and its bodies. Calls that other threads have begun on it finish first, or are refused.
#[unsafe(export_name = symbol!("world_destroy"))]
pub extern "C" fn carom_world_destroy(world: CaromWorld) -> CaromResult {
    call(|| world.destroy())
}

/// Advances the world by one tick. Its events and report then tell what happened.
///
/// `CAROM_ERROR_OVERFLOW` means that a fixed-point value passed its range. It was held at the limit, and the tick was
/// finished with the same bits on every machine, but it is not to be trusted.
#[unsafe(export_name = symbol!("world_step"))]
pub extern "C" fn carom_world_step(world: CaromWorld) -> CaromResult {
    call(|| world.edit(World::step))
}

/// Gets the number of ticks that have been stepped.
#[unsafe(export_name = symbol!("world_get_tick"))]
pub extern "C" fn carom_world_get_tick(world: CaromWorld, tick: Out<u64>) -> CaromResult {
    call(|| world.read(|world| tick.put("tick", world.tick())))
}

/// Gets a hash of the key, pose and velocities of every kinematic and dynamic body, in key order.
#[unsafe(export_name = symbol!("world_get_state_hash"))]
pub extern "C" fn carom_world_get_state_hash(world: CaromWorld, hash: Out<u64>) -> CaromResult {
    call(|| world.read(|world| hash.put("hash", world.state_hash())))
}

/// Gets the counts for the last tick, with any budget or limit that it hit. `size` is `sizeof *report`.
#[unsafe(export_name = symbol!("world_get_report"))]
pub unsafe extern "C" fn carom_world_get_report(
    world: CaromWorld,
    report: *mut CaromStepReport,
    size: usize,
) -> CaromResult {
    call(|| {
        let last = world.read(|world| Ok(*world.report()))?;
        let value = CaromStepReport {
            awake_bodies: last.awake_bodies,
            contacts: last.contacts,
            impacts: last.impacts,
            budgets_exhausted: last.budgets_exhausted,
            crowded_impacts: last.crowded_impacts,
            out_of_range: last.out_of_range,
            forced_apart: last.forced_apart,
            energy_faults: last.energy_faults,
            passes: last.passes,
        };
        // SAFETY: the caller gives the size of its struct.
        unsafe { put_sized("report", report, size, value) }
    })
}

/// Gets the instruction set that the solver uses. A new world has the widest that the processor offers.
#[unsafe(export_name = symbol!("world_get_simd"))]
pub extern "C" fn carom_world_get_simd(world: CaromWorld, simd: Out<CaromSimd>) -> CaromResult {
    call(|| world.read(|world| simd.put("simd", SIMD.code(world.simd()))))
}

/// Chooses the instruction set. It changes the speed, and no result. One that the processor lacks is refused.
#[unsafe(export_name = symbol!("world_set_simd"))]
pub extern "C" fn carom_world_set_simd(world: CaromWorld, simd: CaromSimd) -> CaromResult {
    call(|| world.write(|world| Ok(world.set_simd(SIMD.value("simd", simd)?)?)))
}

/// Chooses the threads that help the world to step. They change the speed, and no result. The null handle means none,
/// as in a new world. A clone of the world shares them.
#[unsafe(export_name = symbol!("world_set_workers"))]
pub extern "C" fn carom_world_set_workers(world: CaromWorld, workers: CaromWorkers) -> CaromResult {
    call(|| {
        let workers = workers.get()?;
        let replace = |world: &mut World| {
            let earlier = world.workers().clone();
            world.set_workers(workers.clone());
            Ok(earlier)
        };
        // Their end may call the host, so it comes after the world is unlocked.
        world.write(replace).map(drop)
    })
}

/// Gets the most threads that a step uses, with the one that calls.
#[unsafe(export_name = symbol!("world_get_thread_count"))]
pub extern "C" fn carom_world_get_thread_count(world: CaromWorld, threads: Out<u32>) -> CaromResult {
    call(|| world.read(|world| threads.put("threads", world.workers().threads() as u32)))
}

/// Replaces all the `solver_` settings with a preset. `carom_world_set_settings` can then change some of them.
#[unsafe(export_name = symbol!("world_set_solver_preset"))]
pub extern "C" fn carom_world_set_solver_preset(world: CaromWorld, preset: CaromSolverPreset) -> CaromResult {
    call(|| {
        let solver = PRESETS.value("preset", preset)?;
        world.edit(|world| world.set_settings(&WorldDef { solver, ..*world.settings() }))
    })
}

/// Gets the number of bodies of all types.
#[unsafe(export_name = symbol!("world_get_body_count"))]
pub extern "C" fn carom_world_get_body_count(world: CaromWorld, count: Out<usize>) -> CaromResult {
    call(|| world.read(|world| count.put("count", world.body_count())))
}

/// Finds the body with this key, or fails with `CAROM_ERROR_NOT_FOUND`.
#[unsafe(export_name = symbol!("world_find_body"))]
pub extern "C" fn carom_world_find_body(world: CaromWorld, key: u64, body: Out<CaromBody>) -> CaromResult {
    call(|| {
        let missing = || Failure::new(CAROM_ERROR_NOT_FOUND, format_args!("key is {key}, which no body has"));
        body.put("body", world.read(|world| world.find_body(key).ok_or_else(missing))?.to_bits())
    })
}

/// Reads the handles of the bodies of one type, in key order, as an array.
#[unsafe(export_name = symbol!("world_read_bodies"))]
pub unsafe extern "C" fn carom_world_read_bodies(
    world: CaromWorld,
    body_type: CaromBodyType,
    bodies: *mut CaromBody,
    capacity: usize,
    count: Out<usize>,
) -> CaromResult {
    call(|| {
        let wanted = BODY_TYPES.value("body_type", body_type)?;
        // SAFETY: the caller gives the capacity of its array.
        let room = unsafe { Room::plain("bodies", bodies, capacity) };
        world.read(|world| {
            if wanted == BodyType::Static {
                return room.fill(world.static_bodies().map(|body| body.id().to_bits()), count);
            }
            let chosen = || world.moving_bodies().filter(|body| body.body_type() == wanted);
            room.fill_from(chosen().count(), chosen().map(|body| body.id().to_bits()), count)
        })
    })
}

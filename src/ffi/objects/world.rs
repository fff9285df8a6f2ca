//! Worlds: their handles, their locks, and stepping.

use std::sync::atomic::{AtomicBool, Ordering};
use std::thread::panicking;

use parking_lot::RwLock;

use super::body::{BODY_TYPES, CaromBody, CaromBodyType};
use super::engine::math::DIMENSIONS;
use super::engine::{BodyType, SolverSettings, World, WorldDef};
use crate::Simd;
use crate::ffi::guard::call;
use crate::ffi::pointer::{Growable, Out, Room, put_sized};
use crate::ffi::result::{CAROM_ERROR_NOT_FOUND, CAROM_ERROR_POISONED, CaromResult, Failure, Outcome};
use crate::ffi::table::{Kind, Table};
use crate::ffi::values::Choices;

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

struct Shared {
    world: RwLock<World>,
    is_poisoned: AtomicBool,
}

static WORLDS: Table<Shared> = Table::new(Kind::World, Some(DIMENSIONS));

/// A locked world. A panic poisons it before the lock is let go, so that a thread that waits never sees what was left
/// half done.
struct Locked<'a, Guard> {
    world: Guard,
    is_poisoned: &'a AtomicBool,
    was_panicking: bool,
}

impl<Guard> Drop for Locked<'_, Guard> {
    #[inline(never)]
    fn drop(&mut self) {
        if panicking() && !self.was_panicking {
            self.is_poisoned.store(true, Ordering::Relaxed);
        }
    }
}

impl Shared {
    #[inline(never)]
    fn lock<'a, Guard>(&'a self, take: fn(&'a RwLock<World>) -> Guard) -> Outcome<Locked<'a, Guard>> {
        let world = take(&self.world);
        if self.is_poisoned.load(Ordering::Relaxed) {
            return Err(Failure::new(CAROM_ERROR_POISONED, "world is poisoned by an earlier panic; destroy it"));
        }
        Ok(Locked { world, is_poisoned: &self.is_poisoned, was_panicking: panicking() })
    }
}

impl CaromWorld {
    pub fn new(world: World) -> Outcome<Self> {
        WORLDS.insert(Shared { world: RwLock::new(world), is_poisoned: AtomicBool::new(false) }).map(|id| Self { id })
    }

    pub fn destroy(self) -> Outcome {
        WORLDS.remove(self.id)
    }

    pub fn read<T>(self, work: impl FnOnce(&World) -> Outcome<T>) -> Outcome<T> {
        work(&WORLDS.get(self.id)?.lock(RwLock::read)?.world)
    }

    pub fn write<T>(self, work: impl FnOnce(&mut World) -> Outcome<T>) -> Outcome<T> {
        work(&mut WORLDS.get(self.id)?.lock(RwLock::write)?.world)
    }

    /// For a read that cannot fail.
    pub fn look(self, work: impl FnOnce(&World)) -> Outcome {
        self.read(|world| {
            work(world);
            Ok(())
        })
    }

    /// For an edit that cannot fail.
    pub fn change(self, work: impl FnOnce(&mut World)) -> Outcome {
        self.write(|world| {
            work(world);
            Ok(())
        })
    }

    /// For an edit that needs nothing more converted.
    pub fn edit(self, work: impl FnOnce(&mut World) -> crate::Result<()>) -> Outcome {
        self.write(|world| Ok(work(world)?))
    }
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

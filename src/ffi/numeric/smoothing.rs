//! Fading corrections, and drawing remote bodies.

use super::engine::{Interpolator, InterpolatorDef, Moment, Smoother, SmootherDef, WorldDef};
use super::motion::{CaromMotion, states_of};
use super::objects::replication::{CaromInterpolator, CaromSmoother, INTERPOLATORS, SMOOTHERS};
use super::{Scalar, call, to_real, to_scalar};
use crate::ffi::pointer::{Definition, Growable, In, Out, Room};
use crate::ffi::result::{CAROM_ERROR_NOT_FOUND, CaromResult, Failure};
use crate::ffi::values::check_reserved;

/// How corrections fade. Start from `carom_smoother_def_default`.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct CaromSmootherDef {
    /// The size of this struct, as the caller knows it.
    pub size: u32,
    /// Must be 0.
    pub reserved: u32,
    /// The seconds that one takes, from 0.001 to 10. The default is 0.15.
    pub duration: Scalar,
    /// One that is further than this snaps instead. From 0 to 1,000; the default is 2.
    pub snap_distance: Scalar,
    /// The same for the rotation alone, from 0 to π. The default is 2.
    pub snap_angle: Scalar,
}

impl Growable for CaromSmootherDef {
    const LEAST_SIZE: usize = size_of::<Self>();
}

// SAFETY: it starts with its size, and holds only numbers.
unsafe impl Definition for CaromSmootherDef {}

pub fn default_smoother() -> CaromSmootherDef {
    let SmootherDef { duration, snap_distance, snap_angle } = SmootherDef::default();
    let [duration, snap_distance, snap_angle] = [duration, snap_distance, snap_angle].map(to_scalar);
    CaromSmootherDef { size: 0, reserved: 0, duration, snap_distance, snap_angle }
}

/// What an interpolator is made from. Start from `carom_interpolator_def_default`.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct CaromInterpolatorDef {
    /// The size of this struct, as the caller knows it.
    pub size: u32,
    /// How many ticks' motions it keeps, from 2 to 4,096. The default is 32.
    pub capacity: u32,
    /// That of the world that the motions come from. The default is 64.
    pub tick_rate: Scalar,
    /// The seconds for which a body goes on past its last motion before it stops, from 0 to 10. The default is 0.25.
    pub extrapolation: Scalar,
    /// A move that is longer by this than its speeds explain is shown as a jump. From 0 to 1,000; the default is 2.
    pub snap_distance: Scalar,
}

impl Growable for CaromInterpolatorDef {
    const LEAST_SIZE: usize = size_of::<Self>();
}

// SAFETY: it starts with its size, and holds only numbers.
unsafe impl Definition for CaromInterpolatorDef {}

pub fn default_interpolator() -> CaromInterpolatorDef {
    let InterpolatorDef { tick_rate, capacity, extrapolation, snap_distance } =
        InterpolatorDef::new(WorldDef::default().tick_rate);
    let [tick_rate, extrapolation, snap_distance] = [tick_rate, extrapolation, snap_distance].map(to_scalar);
    CaromInterpolatorDef { size: 0, capacity, tick_rate, extrapolation, snap_distance }
}

/// Makes a smoother with nothing to hide. `def` may be null. Destroy it with `carom_smoother_destroy`.
#[unsafe(export_name = symbol!("smoother_create"))]
pub extern "C" fn carom_smoother_create(def: In<CaromSmootherDef>, smoother: Out<CaromSmoother>) -> CaromResult {
    call(|| {
        let def = def.read_optional("def", default_smoother())?;
        check_reserved(def.reserved)?;
        let [duration, snap_distance, snap_angle] = [def.duration, def.snap_distance, def.snap_angle].map(to_real);
        let made = Smoother::new(&SmootherDef { duration, snap_distance, snap_angle })?;
        SMOOTHERS.create(smoother.require("smoother")?, |id| CaromSmoother { id }, made)
    })
}

/// Takes a body's motions just before and after a correction. One that comes during a fade goes on from what is shown.
#[unsafe(export_name = symbol!("smoother_correct"))]
pub extern "C" fn carom_smoother_correct(
    smoother: CaromSmoother,
    before: In<CaromMotion>,
    after: In<CaromMotion>,
) -> CaromResult {
    call(|| {
        let (before, after) = (before.copy("before")?.state()?, after.copy("after")?.state()?);
        SMOOTHERS.with(smoother.id, |smoother| Ok(smoother.correct(&before, &after)?))
    })
}

/// Lets the seconds of one frame pass.
#[unsafe(export_name = symbol!("smoother_advance"))]
pub extern "C" fn carom_smoother_advance(smoother: CaromSmoother, seconds: Scalar) -> CaromResult {
    call(|| SMOOTHERS.with(smoother.id, |smoother| Ok(smoother.advance(to_real(seconds))?)))
}

/// Changes each of `count` true motions, in place, to the one to draw.
#[unsafe(export_name = symbol!("smoother_apply"))]
pub unsafe extern "C" fn carom_smoother_apply(
    smoother: CaromSmoother,
    motions: *mut CaromMotion,
    count: usize,
) -> CaromResult {
    call(|| {
        // SAFETY: the caller gives the length of its array, which has been read in full before it is written.
        let (states, room) = unsafe { (states_of(motions, count)?, Room::plain("motions", motions, count)) };
        SMOOTHERS
            .with(smoother.id, |smoother| room.write(states.iter().map(|state| smoother.apply(state).into())).map(drop))
    })
}

/// Makes an empty interpolator. Destroy it with `carom_interpolator_destroy`.
#[unsafe(export_name = symbol!("interpolator_create"))]
pub extern "C" fn carom_interpolator_create(
    def: In<CaromInterpolatorDef>,
    interpolator: Out<CaromInterpolator>,
) -> CaromResult {
    call(|| {
        let def = def.read("def", default_interpolator())?;
        let [tick_rate, extrapolation, snap_distance] =
            [def.tick_rate, def.extrapolation, def.snap_distance].map(to_real);
        let made =
            Interpolator::new(&InterpolatorDef { tick_rate, capacity: def.capacity, extrapolation, snap_distance })?;
        INTERPOLATORS.create(interpolator.require("interpolator")?, |id| CaromInterpolator { id }, made)
    })
}

/// Takes the motions of a tick, which may come late or in parts. A body's first motion for a tick stands. When the
/// buffer is full, the oldest tick goes.
#[unsafe(export_name = symbol!("interpolator_push"))]
pub unsafe extern "C" fn carom_interpolator_push(
    interpolator: CaromInterpolator,
    tick: u64,
    motions: *const CaromMotion,
    count: usize,
) -> CaromResult {
    // SAFETY: the caller gives the length of its array.
    call(|| INTERPOLATORS.with(interpolator.id, |own| Ok(own.push(tick, &unsafe { states_of(motions, count) }?)?)))
}

/// Gets a body's motion when `tick` ticks and a `fraction` of the next had passed. It fails with
/// `CAROM_ERROR_NOT_FOUND` if none has come for it from then or earlier.
#[unsafe(export_name = symbol!("interpolator_sample"))]
pub extern "C" fn carom_interpolator_sample(
    interpolator: CaromInterpolator,
    key: u64,
    tick: u64,
    fraction: Scalar,
    motion: Out<CaromMotion>,
) -> CaromResult {
    call(|| {
        let found = INTERPOLATORS
            .with(interpolator.id, |own| Ok(own.sample(key, Moment { tick, fraction: to_real(fraction) })?))?;
        let missing =
            || Failure::new(CAROM_ERROR_NOT_FOUND, format_args!("key is {key}, which has no motion by tick {tick}"));
        motion.put("motion", found.ok_or_else(missing)?.into())
    })
}

/// Reads the same for each body of the last tick that is not after that time, in key order, as an array.
#[unsafe(export_name = symbol!("interpolator_read_motions"))]
pub unsafe extern "C" fn carom_interpolator_read_motions(
    interpolator: CaromInterpolator,
    tick: u64,
    fraction: Scalar,
    motions: *mut CaromMotion,
    capacity: usize,
    count: Out<usize>,
) -> CaromResult {
    // SAFETY: the caller gives the capacity of its array.
    let room = unsafe { Room::plain("motions", motions, capacity) };
    call(|| {
        let at = Moment { tick, fraction: to_real(fraction) };
        INTERPOLATORS.with(interpolator.id, |own| room.fill(own.samples(at)?.map(Into::into), count))
    })
}

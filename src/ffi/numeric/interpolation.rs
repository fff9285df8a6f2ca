//! Drawing remote bodies, a little in the past.

use super::engine::{Interpolator, InterpolatorDef, Moment, WorldDef};
use super::motion::{CaromMotion, states_of};
use super::objects::smoothing::{CaromInterpolator, INTERPOLATORS};
use super::{Scalar, call, to_real, to_scalar};
use crate::ffi::pointer::{Definition, Growable, In, Out, Room};
use crate::ffi::result::{CAROM_ERROR_NOT_FOUND, CaromResult, Failure};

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
    /// A move that is longer by this than its speeds explain is shown as a jump. The default is 2.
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

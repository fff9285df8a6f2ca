//! Fading corrections.

use super::engine::{Smoother, SmootherDef};
use super::motion::{CaromMotion, states_of};
use super::objects::smoothing::{CaromSmoother, SMOOTHERS};
use super::{Scalar, call, to_real, to_scalar};
use crate::ffi::pointer::{Definition, Growable, In, Out, Room};
use crate::ffi::result::CaromResult;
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
    /// One that is further than this snaps instead. The default is 2.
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

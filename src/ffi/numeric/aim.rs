//! The launch velocities that reach a target.

use super::body_def::{CaromBodyDef, read_body_def};
use super::engine::Launch;
use super::engine::math::Vector;
use super::objects::world::CaromWorld;
use super::vector::CaromVector;
use super::{Scalar, UNSET, call, to_real, to_scalar};
use crate::ffi::pointer::{Growable, In, Room, put_sized};
use crate::ffi::result::CaromResult;

/// A throw that reaches a target. It may grow.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct CaromLaunch {
    /// For the body's definition.
    pub velocity: CaromVector,
    /// Seconds from the release to the target, or `CAROM_UNSET` if there is no such throw.
    pub time: Scalar,
}

impl Growable for CaromLaunch {
    const LEAST_SIZE: usize = std::mem::offset_of!(Self, time) + size_of::<Scalar>();
}

impl From<Option<Launch>> for CaromLaunch {
    fn from(launch: Option<Launch>) -> Self {
        match launch {
            Some(Launch { velocity, time }) => Self { velocity: velocity.into(), time: to_scalar(time) },
            None => Self { velocity: Vector::ZERO.into(), time: UNSET },
        }
    }
}

/// Finds the velocities of a given speed that take a body's centre of mass through `target` within 120 s: the flatter
/// one in `arcs[0]`, and the lob in `arcs[1]`. `size` is `sizeof *arcs`.
///
/// The body's drag, lift, gravity scale and integrator count, and so does the wind, but obstacles do not: check the
/// answer with a preview.
#[unsafe(export_name = symbol!("world_aim_at_speed"))]
pub unsafe extern "C" fn carom_world_aim_at_speed(
    world: CaromWorld,
    def: In<CaromBodyDef>,
    target: CaromVector,
    speed: Scalar,
    arcs: *mut CaromLaunch,
    size: usize,
) -> CaromResult {
    call(|| {
        // SAFETY: the caller gives an array of two, and the size of each.
        let room = unsafe { Room::sized("arcs", arcs, size, 2) }?;
        let found =
            world.read(|world| Ok(world.aim_at_speed(&read_body_def(def)?, target.into(), to_real(speed))?))?;
        room.write([found.low.into(), found.high.into()]).map(drop)
    })
}

/// Finds the velocity that takes a body's centre of mass to `target` in `time` seconds from its release, from 0.0001 to
/// 120. `size` is `sizeof *launch`.
#[unsafe(export_name = symbol!("world_aim_in_time"))]
pub unsafe extern "C" fn carom_world_aim_in_time(
    world: CaromWorld,
    def: In<CaromBodyDef>,
    target: CaromVector,
    time: Scalar,
    launch: *mut CaromLaunch,
    size: usize,
) -> CaromResult {
    call(|| {
        let found = world.read(|world| Ok(world.aim_in_time(&read_body_def(def)?, target.into(), to_real(time))?))?;
        // SAFETY: the caller gives the size of its struct.
        unsafe { put_sized("launch", launch, size, found.into()) }
    })
}

//! The bodies that are inside sensors.

use super::body::CaromBody;
use super::world::CaromWorld;
use crate::ffi::guard::call;
use crate::ffi::pointer::{Growable, Out, Room};
use crate::ffi::result::CaromResult;

/// A body that is inside a sensor. It may grow.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct CaromSensorOverlap {
    /// The body.
    pub body: CaromBody,
    /// The sensor.
    pub sensor: CaromBody,
}

impl Growable for CaromSensorOverlap {
    const LEAST_SIZE: usize = 2 * size_of::<CaromBody>();
}

/// Reads each body that was inside a sensor when the last tick ended, in order of the bodies' keys and then of the
/// sensors', as an array. `size` is `sizeof *overlaps`.
#[unsafe(export_name = symbol!("world_read_sensor_overlaps"))]
pub unsafe extern "C" fn carom_world_read_sensor_overlaps(
    world: CaromWorld,
    overlaps: *mut CaromSensorOverlap,
    size: usize,
    capacity: usize,
    count: Out<usize>,
) -> CaromResult {
    call(|| {
        // SAFETY: the caller gives the measures of its array.
        let room = unsafe { Room::sized("overlaps", overlaps, size, capacity) }?;
        world.read(|world| {
            let all = world.sensor_overlaps();
            room.fill(
                all.map(|(body, sensor)| CaromSensorOverlap { body: body.to_bits(), sensor: sensor.to_bits() }),
                count,
            )
        })
    })
}

//! Running previews, and reading their results.

use super::body_def::{CaromBodyDef, read_body_def};
use super::engine::{Preview, PreviewOptions};
use super::event::CaromEvent;
use super::objects::preview::{CaromPreview, CaromPreviewEnd, code_of};
use super::objects::world::CaromWorld;
use super::vector::{CaromPose, CaromVector};
use super::{Only2d, Scalar, UNSET, ZERO, call, to_real, to_scalar};
use crate::ffi::pointer::{Definition, Growable, In, Out, Room, definitions, put_sized};
use crate::ffi::result::{CaromResult, Outcome};
use crate::ffi::values::{CaromBool, check_reserved, truth};

/// How far a preview looks. Start from `carom_preview_options_default`.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct CaromPreviewOptions {
    /// The size of this struct, as the caller knows it.
    pub size: u32,
    /// Must be 0.
    pub reserved: u32,
    /// Seconds from the start of the next tick, from 0 to 600, rounded to the nearest whole tick. The default is 3.
    pub duration: Scalar,
    /// Ends the preview at this impact, counting from 1. The default, 0, is no limit.
    pub max_impacts: u32,
    /// Whether to keep the path. The default is 1.
    pub record_path: CaromBool,
}

impl Growable for CaromPreviewOptions {
    const LEAST_SIZE: usize = std::mem::offset_of!(Self, max_impacts);
}

// SAFETY: it starts with its size, and holds only numbers.
unsafe impl Definition for CaromPreviewOptions {}

pub fn default_options() -> CaromPreviewOptions {
    let PreviewOptions { duration, max_impacts, record_path } = PreviewOptions::default();
    CaromPreviewOptions {
        size: 0,
        reserved: 0,
        duration: to_scalar(duration),
        max_impacts: max_impacts.unwrap_or(0),
        record_path: record_path.into(),
    }
}

fn read_options(options: In<CaromPreviewOptions>) -> Outcome<PreviewOptions> {
    let options = options.read_optional("options", default_options())?;
    check_reserved(options.reserved)?;
    Ok(PreviewOptions {
        duration: to_real(options.duration),
        max_impacts: (options.max_impacts != 0).then_some(options.max_impacts),
        record_path: truth("record_path", options.record_path)?,
    })
}

/// What a throw would do. Times are in seconds from the start of the world's next tick. It may grow.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct CaromPreviewSummary {
    /// The world's tick when the preview was made.
    pub first_tick: u64,
    /// Why it ended.
    pub end: CaromPreviewEnd,
    /// The number of impacts among its events.
    pub impact_count: u32,
    /// When it ended.
    pub end_time: Scalar,
    /// Where the centre of mass was then.
    pub end_point: CaromVector,
    /// When the body first touched a dynamic one, which a preview treats as unmoving, or else `CAROM_UNSET`. Until then
    /// the preview has the live throw's bits, unless the world is edited or a dynamic body comes into the way.
    pub uncertain_from: Scalar,
    /// The seconds between the poses of the path.
    pub tick_length: Scalar,
    /// It is 0.
    pub reserved: Only2d<Scalar>,
    /// The number of poses in the path.
    pub pose_count: u32,
    /// The number of events.
    pub event_count: u32,
}

impl Growable for CaromPreviewSummary {
    const LEAST_SIZE: usize = std::mem::offset_of!(Self, pose_count);
}

impl From<&Preview> for CaromPreviewSummary {
    fn from(preview: &Preview) -> Self {
        let impacts = preview.events.iter().filter(|event| event.kind == super::engine::EventKind::Impact);
        Self {
            first_tick: preview.first_tick,
            end: code_of(preview.end),
            impact_count: impacts.count() as u32,
            end_time: to_scalar(preview.end_time),
            end_point: preview.end_point.into(),
            uncertain_from: preview.uncertain_from.map_or(UNSET, to_scalar),
            tick_length: to_scalar(preview.tick_length),
            reserved: Only2d::new(ZERO),
            pose_count: preview.path.len() as u32,
            event_count: preview.events.len() as u32,
        }
    }
}

/// Finds what would happen if this dynamic body were added now, and keeps that as result 0. `options` may be null.
///
/// The world is only read, so many threads may preview at once. Kinematic bodies keep their velocities, and dynamic
/// ones are held where they are. A run that fails leaves no results.
#[unsafe(export_name = symbol!("preview_run"))]
pub extern "C" fn carom_preview_run(
    preview: CaromPreview,
    world: CaromWorld,
    def: In<CaromBodyDef>,
    options: In<CaromPreviewOptions>,
) -> CaromResult {
    call(|| {
        preview.run(world, |throws| {
            throws.push(read_body_def(def)?);
            read_options(options)
        })
    })
}

/// Previews up to 1,048,576 throws, each on its own, and keeps a result for each under its index.
#[unsafe(export_name = symbol!("preview_run_batch"))]
pub unsafe extern "C" fn carom_preview_run_batch(
    preview: CaromPreview,
    world: CaromWorld,
    throws: *const CaromBodyDef,
    count: usize,
    options: In<CaromPreviewOptions>,
) -> CaromResult {
    const LIMIT: usize = 1 << 20;
    call(|| {
        preview.run(world, |all| {
            // SAFETY: the caller gives the length of its array.
            for (index, def) in unsafe { definitions("throws", throws, count, LIMIT) }?.enumerate() {
                all.push(read_body_def(def).map_err(|failure| failure.within(format_args!("throws[{index}]")))?);
            }
            read_options(options)
        })
    })
}

/// Gets where, when and why a result ended. `size` is `sizeof *summary`.
#[unsafe(export_name = symbol!("preview_get_summary"))]
pub unsafe extern "C" fn carom_preview_get_summary(
    preview: CaromPreview,
    index: usize,
    summary: *mut CaromPreviewSummary,
    size: usize,
) -> CaromResult {
    // SAFETY: the caller gives the size of its struct.
    call(|| preview.result(index, |result| unsafe { put_sized("summary", summary, size, result.into()) }))
}

/// Reads a result's path as an array: the pose of the shape's frame at the start, and then after each tick, up to the
/// one in which the preview ended.
#[unsafe(export_name = symbol!("preview_read_path"))]
pub unsafe extern "C" fn carom_preview_read_path(
    preview: CaromPreview,
    index: usize,
    poses: *mut CaromPose,
    capacity: usize,
    count: Out<usize>,
) -> CaromResult {
    call(|| {
        // SAFETY: the caller gives the capacity of its array.
        let room = unsafe { Room::plain("poses", poses, capacity) };
        preview.result(index, |result| room.fill(result.path.iter().map(|&pose| pose.into()), count))
    })
}

/// Reads a result's events as an array, as the live world would report them. The thrown body has no handle yet, so
/// `CAROM_BODY_NONE` stands for it. `size` is `sizeof *events`.
#[unsafe(export_name = symbol!("preview_read_events"))]
pub unsafe extern "C" fn carom_preview_read_events(
    preview: CaromPreview,
    index: usize,
    events: *mut CaromEvent,
    size: usize,
    capacity: usize,
    count: Out<usize>,
) -> CaromResult {
    call(|| {
        // SAFETY: the caller gives the measures of its array.
        let room = unsafe { Room::sized("events", events, size, capacity) }?;
        preview.result(index, |result| room.fill(result.events.iter().map(Into::into), count))
    })
}

/// Reads the time of each of a result's events, in seconds from the start of the preview, as an array.
#[unsafe(export_name = symbol!("preview_read_event_times"))]
pub unsafe extern "C" fn carom_preview_read_event_times(
    preview: CaromPreview,
    index: usize,
    times: *mut Scalar,
    capacity: usize,
    count: Out<usize>,
) -> CaromResult {
    call(|| {
        // SAFETY: the caller gives the capacity of its array.
        let room = unsafe { Room::plain("times", times, capacity) };
        preview.result(index, |result| {
            room.fill(result.events.iter().map(|event| to_scalar(result.time_of(event))), count)
        })
    })
}

//! The result of a preview, for scripts.

use godot::prelude::*;

use super::api::{GodotVector, PackedVectors, Transform};
use super::convert::{Frame, Vector, to_godot};
use super::engine::{EventKind, Pose, Preview, PreviewEnd, PreviewOptions, Shape};
use super::per_dimension;
use super::physics::extras::{Throw, Told};
use super::{CaromEvent, run, signals};

#[per_dimension]
/// What a throw would do, from [method CaromSpace.preview].
///
/// While the throw touches only static bodies, and kinematic ones that keep their velocities, the preview has the bits
/// of the real throw. Times are in seconds from the start of the next tick.
#[derive(GodotClass)]
#[class(no_init, rename = CaromPreview)]
pub struct CaromPreview {
    /// Why it ended: one of the `END_` constants.
    #[var(no_set)]
    end: i32,
    /// When it ended.
    #[var(no_set)]
    end_time: f32,
    /// Where the center of mass was then.
    #[var(no_set)]
    end_position: GodotVector,
    /// When the body first touched a rigid one, which a preview holds still. From there on the path is an estimate. It
    /// is `INF` if the whole path is certain.
    #[var(no_set)]
    pub uncertain_from: f32,
    /// The seconds between the transforms.
    #[var(no_set)]
    tick_length: f32,
    preview: Preview,
    shape: Shape,
    events: Vec<Told>,
}

#[per_dimension]
#[godot_api]
impl CaromPreview {
    /// The duration passed.
    #[constant]
    const END_TIME_UP: i32 = 0;
    /// The body came to rest.
    #[constant]
    const END_REST: i32 = 1;
    /// Its fuse ran out.
    #[constant]
    const END_FUSE: i32 = 2;
    /// It stuck.
    #[constant]
    const END_STUCK: i32 = 3;
    /// It took the last of the impacts that were asked for.
    #[constant]
    const END_IMPACT_LIMIT: i32 = 4;
    /// It reached the edge of the world.
    #[constant]
    const END_OUT_OF_RANGE: i32 = 5;

    /// Returns the body's position and rotation at the start, and after each tick.
    #[func]
    fn get_transforms(&self) -> Array<Transform> {
        self.preview.path.iter().map(|&pose| Frame { pose, ..Frame::IDENTITY }.transform()).collect()
    }

    /// Returns a line to draw: the center of mass after each tick and at each bounce, up to the end.
    #[func]
    fn get_points(&self) -> PackedVectors {
        self.line().into_iter().map(|(_, point)| to_godot(point)).collect()
    }

    /// Returns the body's events, from its point of view.
    #[func]
    fn get_events(&self) -> Array<Gd<CaromEvent>> {
        self.events.iter().map(CaromEvent::of).collect()
    }
}

impl CaromPreview {
    pub fn of(space: Rid, throw: &Throw, options: &PreviewOptions) -> Option<Gd<Self>> {
        signals::flush_transforms(space);
        let (preview, shape, events) = run("preview", |physics| physics.preview(space, throw, options))?;
        Some(Gd::from_object(Self {
            end: match preview.end {
                PreviewEnd::Rest => Self::END_REST,
                PreviewEnd::Fuse => Self::END_FUSE,
                PreviewEnd::Stuck => Self::END_STUCK,
                PreviewEnd::ImpactLimit => Self::END_IMPACT_LIMIT,
                PreviewEnd::OutOfRange => Self::END_OUT_OF_RANGE,
                _ => Self::END_TIME_UP,
            },
            end_time: preview.end_time,
            end_position: to_godot(preview.end_point),
            uncertain_from: preview.uncertain_from.unwrap_or(f32::INFINITY),
            tick_length: preview.tick_length,
            preview,
            shape,
            events,
        }))
    }

    /// The time, point and normal of each impact.
    pub fn impacts(&self) -> impl Iterator<Item = (f32, Vector, Vector)> {
        let impacts = self.events.iter().map(|told| &told.event).filter(|event| event.kind == EventKind::Impact);
        impacts.map(|event| (self.preview.time_of(event), event.point, event.normal))
    }

    /// Each point with its time. At a bounce it is exact for a ball, and within the size of any other body.
    pub fn line(&self) -> Vec<(f32, Vector)> {
        let (bounds, center) = (self.shape.bounds(&Pose::IDENTITY), self.shape.mass_properties().center);
        let radius = (Vector::from(bounds.max) - Vector::from(bounds.min)).min_element() / 2.0;
        let ticks = self
            .preview
            .path
            .iter()
            .zip(0..)
            .map(|(pose, tick)| (tick as f32 * self.tick_length, pose.transform(center)));
        let corners = self.impacts().map(|(time, point, normal)| (time, point + normal * radius));
        let mut line: Vec<_> = ticks.chain(corners).filter(|(time, _)| *time < self.end_time).collect();
        line.sort_by(|a, b| a.0.total_cmp(&b.0));
        line.push((self.end_time, self.preview.end_point));
        line
    }
}

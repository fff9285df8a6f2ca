//! Turns a world, and what happened in it, into something to draw.

use std::collections::HashMap;

use super::library::math::{DIMENSIONS, Vector, to_f64};
use super::library::scene::Scene;
use super::library::{BodyDef, BodyId, BodyView, Event, EventKind, Geometry, Pose, Preview, Shape, World};
use super::{dimension, doubles, unit_of};
use crate::Point;
use crate::drawing::{MarkKind, Part, Sketch, Solid, Track, Waypoint};
use crate::text::{counted, printable};

/// Follows bodies through a run.
pub struct Recorder {
    /// Each with its body, and the point of that which it follows.
    tracks: Vec<(BodyId, Vector, Track)>,
    /// For each followed body's key, its place in `tracks`.
    places: HashMap<u64, usize>,
}

impl Recorder {
    /// If there are too many bodies to follow, projectiles come first.
    pub fn new(scene: &Scene) -> Self {
        let mut bodies: Vec<_> = super::moving_in(scene).filter(|(_, view)| !is_plane(view.shape())).collect();
        bodies.sort_by_key(|(_, view)| !view.is_projectile());
        bodies.truncate(Sketch::MAX_TRACKS);
        let (mut tracks, mut places) = (Vec::new(), HashMap::new());
        for (body, view) in &bodies {
            let Ok(def) = scene.definition(body) else { continue };
            places.insert(body.key, tracks.len());
            tracks.push((body.id, center_of(&def), start_track(&body.name, &def, view.pose(), bodies.len())));
        }
        Self { tracks, places }
    }

    pub fn add_tick(&mut self, world: &World) {
        for event in world.events() {
            let other = (event.kind == EventKind::Impact).then_some(event.other_key);
            for &place in [Some(event.key), other].iter().flatten().filter_map(|key| self.places.get(key)) {
                self.tracks[place].2.expect(waypoint(world, event));
            }
        }
        for (id, center, track) in &mut self.tracks {
            if let Ok(body) = world.body(*id) {
                track.end_tick(doubles(body.pose().transform(*center)));
            }
        }
    }

    pub fn finish(self, world: &World, title: String) -> Sketch {
        let seconds = world.tick() as f64 / to_f64(world.settings().tick_rate);
        let mut caption = format!("{}, {seconds:.2} s", counted(world.tick(), "tick", "ticks"));
        if self.tracks.len() < world.moving_bodies().len() {
            caption += &format!("; {} of {} moving bodies are shown", self.tracks.len(), world.moving_bodies().len());
        }
        let mut sketch = backdrop(world, world.static_bodies(), title, caption);
        for (id, _, mut track) in self.tracks {
            track.finish(world.body(id).map(|body| parts(body.shape(), body.pose())).unwrap_or_default());
            sketch.tracks.push(track);
        }
        sketch
    }
}

pub fn of_preview(
    world: &World,
    title: String,
    name: &str,
    throw: &BodyDef,
    preview: &Preview,
    target: Option<Point>,
) -> Sketch {
    let caption = format!("preview of {:.2} s; other bodies are shown where they start", to_f64(preview.end_time));
    let mut sketch = backdrop(world, world.static_bodies().chain(world.moving_bodies()), title, caption);
    let first = preview.path.first().copied().unwrap_or(Pose { position: throw.position, rotation: throw.rotation });
    let mut track = start_track(name, throw, first, 1);
    let mut events = preview.events.iter().peekable();
    for (tick, pose) in (preview.first_tick..).zip(preview.path.iter().skip(1)) {
        while let Some(event) = events.next_if(|event| event.tick <= tick) {
            track.expect(waypoint(world, event));
        }
        let is_last = tick - preview.first_tick + 2 == preview.path.len() as u64;
        track.end_tick(doubles(if is_last { preview.end_point } else { pose.transform(center_of(throw)) }));
    }
    track.finish(Vec::new());
    (sketch.tracks, sketch.target) = (vec![track], target);
    sketch
}

fn backdrop<'a>(world: &World, bodies: impl Iterator<Item = BodyView<'a>>, title: String, caption: String) -> Sketch {
    let (gravity, is_flat, unit) = (doubles(world.settings().gravity), DIMENSIONS == 2, unit_of(world));
    let mut sketch = Sketch { title, caption, gravity, is_flat, unit, ..Sketch::default() };
    for body in bodies {
        let list = match (body.is_sensor(), is_plane(body.shape())) {
            (true, _) => &mut sketch.sensors,
            (false, true) => &mut sketch.planes,
            (false, false) => &mut sketch.level,
        };
        list.extend(parts(body.shape(), body.pose()));
    }
    sketch
}

fn is_plane(shape: &Shape) -> bool {
    matches!(shape.geometry(), Geometry::Plane)
}

/// The centre of mass, in the shape's frame.
fn center_of(def: &BodyDef) -> Vector {
    def.mass_override.center.unwrap_or(def.shape.mass_properties().center)
}

fn start_track(name: &str, def: &BodyDef, pose: Pose, among: usize) -> Track {
    let start = doubles(pose.transform(center_of(def)));
    Track::new(printable(name), start, Solid::reach(&parts(&def.shape, pose), start), among)
}

fn waypoint(world: &World, event: &Event) -> Option<Waypoint> {
    let kind = match event.kind {
        EventKind::Impact => MarkKind::Bounce,
        EventKind::Stick => MarkKind::Stick,
        EventKind::Fuse => MarkKind::Fuse,
        _ => return None,
    };
    Some(Waypoint { kind, point: doubles(event.point), share: to_f64(event.time) * to_f64(world.settings().tick_rate) })
}

fn parts(shape: &Shape, pose: Pose) -> Vec<Part> {
    if let Geometry::Compound(compound) = shape.geometry() {
        return compound.children().iter().flat_map(|child| parts(&child.shape, pose.compose(&child.pose))).collect();
    }
    let shape = shape.clone();
    vec![Box::new(move || {
        dimension::solid(&shape).placed(doubles(pose.position), dimension::quaternion(pose.rotation))
    })]
}

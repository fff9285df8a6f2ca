//! Follows a world from tick to tick, for `carom view`. Bodies may come, go and change on the way.

// No result depends on these numbers, so the platform's own functions will do.
#![allow(clippy::disallowed_methods)]

use std::collections::HashMap;

use super::library::math::{DIMENSIONS, NUMBER_TYPE, Vector, real, to_f64};
use super::library::{BodyId, BodyType, BodyView, Event, EventKind, Geometry, Pose, QueryFilter, Ray, World};
use super::props::{Props, count_parts};
use super::{dimension, doubles, unit_of, vector};
use crate::Point;
use crate::text::counted;
use crate::viewer::{Actor, Film, Key, Mark};

/// Indices of what is kept apart for static bodies and for the others.
const LEVEL: usize = 0;
const MOVING: usize = 1;
/// The most shapes, with each child of a compound counted.
const MOST_PARTS: [usize; 2] = [100_000, 50_000];

/// A body that is in the world now.
struct Present {
    /// If its shape, role or being a sensor changes, it becomes another actor.
    look: (u64, &'static str, bool),
    /// Its index, and the point that it follows, unless there was no room for it.
    actor: Option<(usize, Vector)>,
    is_seen: bool,
}

pub struct Filming {
    film: Film,
    props: Props,
    /// By key.
    names: HashMap<u64, String>,
    /// By key.
    present: [HashMap<u64, Present>; 2],
    parts: [usize; 2],
    left_out: u64,
}

impl Filming {
    /// Takes the first frame.
    pub fn begin(world: &World, names: HashMap<u64, String>) -> Self {
        let gravity = doubles(world.settings().gravity);
        let up = if gravity == [0.0; 3] {
            [0.0, 1.0, 0.0]
        } else {
            gravity.map(|part| -part / dot(gravity, gravity).sqrt())
        };
        let (first_tick, tick_rate) = (world.tick(), to_f64(world.settings().tick_rate));
        let film =
            Film { first_tick, tick_rate, up, is_flat: DIMENSIONS == 2, unit: unit_of(world), ..Film::default() };
        let (props, present, parts, left_out) = Default::default();
        let mut filming = Self { film, props, names, present, parts, left_out };
        filming.add_edits(world);
        filming
    }

    /// Notes what a recording has done since the last tick, which may be to jump to a later one. Returns whether there
    /// is room for another, among the first `most_ticks`.
    pub fn catch_up(&mut self, world: &World, most_ticks: u64) -> bool {
        let wanted = self.film.duration..=most_ticks;
        let Some(now) = world.tick().checked_sub(self.film.first_tick).filter(|now| wanted.contains(now)) else {
            return false;
        };
        let changes = [
            (now > self.film.duration, "The recording jumps over some ticks, in which bodies are shown still."),
            (
                to_f64(world.settings().tick_rate) != self.film.tick_rate,
                "The tick rate changes, and times are at the first.",
            ),
        ];
        for (has_come, note) in changes {
            if has_come && !self.film.notes.iter().any(|earlier| earlier == note) {
                self.film.notes.push(note.to_owned());
            }
        }
        self.film.reel.hold_until(self.film.duration as f32, now as f32);
        self.film.duration = now;
        self.add_edits(world);
        now < most_ticks
    }

    /// Only this looks at static bodies.
    fn add_edits(&mut self, world: &World) {
        self.look(world, LEVEL, world.static_bodies());
        self.look_at_moving(world);
    }

    /// Adds the tick that has just been stepped.
    pub fn add_tick(&mut self, world: &World) {
        let start = self.film.duration as f64;
        for event in world.events() {
            let share = (to_f64(event.time) * to_f64(world.settings().tick_rate)).min(1.0);
            self.add_mark(event, start + share);
            if event.kind == EventKind::Impact {
                [event.body, event.other].into_iter().for_each(|body| self.add_corner(world, body, share));
            }
        }
        self.film.duration += 1;
        self.look_at_moving(world);
    }

    fn look<'a>(&mut self, world: &World, kind: usize, bodies: impl Iterator<Item = BodyView<'a>>) {
        let now = self.film.duration;
        bodies.filter(BodyView::is_enabled).for_each(|body| self.follow(world, kind, &body, now));
        self.present[kind].retain(|_, body| {
            if let Some((actor, _)) = body.actor.filter(|_| !body.is_seen) {
                self.film.actors[actor].life[1] = now as f64;
            }
            std::mem::take(&mut body.is_seen)
        });
    }

    /// If there is not room for all, projectiles come first.
    fn look_at_moving(&mut self, world: &World) {
        let those = |are_projectiles| world.moving_bodies().filter(move |body| body.is_projectile() == are_projectiles);
        self.look(world, MOVING, those(true).chain(those(false)));

        let per_joule = dimension::length_scale(world).powi(2);
        self.film.energy.start_sample(self.film.duration);
        for body in world.moving_bodies().filter(|body| body.body_type() == BodyType::Dynamic && body.is_enabled()) {
            let (flight, up) = (body.flight(), self.film.up);
            let fall = -dot(doubles(flight.gravity.unwrap_or(world.settings().gravity)), up);
            let weight = to_f64(body.mass()) * to_f64(flight.gravity_scale) * fall;
            let height = dot(doubles(body.center_of_mass()), up);
            self.film.energy.add_body(kinetic_energy(&body) / per_joule, weight / per_joule, height);
        }
    }

    fn follow(&mut self, world: &World, kind: usize, body: &BodyView, now: u64) {
        let role = match body.body_type() {
            BodyType::Static => "static",
            BodyType::Kinematic => "kinematic",
            BodyType::Dynamic if body.is_projectile() => "projectile",
            BodyType::Dynamic => "dynamic",
        };
        let look = (body.shape().content_hash(), role, body.is_sensor());
        let actor = match self.present[kind].get(&body.key()).map(|known| (known.look, known.actor)) {
            Some((known, actor)) if known == look => actor,
            earlier => {
                if let Some((_, Some((actor, _)))) = earlier {
                    self.film.actors[actor].life[1] = now as f64;
                }
                self.cast(world, kind, body, role)
            }
        };
        self.present[kind].insert(body.key(), Present { look, actor, is_seen: true });
        if let Some((actor, center)) = actor {
            self.film.reel.add(actor, key(now as f64, body.pose(), center));
        }
    }

    /// Makes an actor for a body, if there is room.
    fn cast(&mut self, world: &World, kind: usize, body: &BodyView, role: &'static str) -> Option<(usize, Vector)> {
        let shape = body.shape();
        if self.parts[kind] + count_parts(shape) > MOST_PARTS[kind] {
            self.left_out += 1;
            return None;
        }
        self.parts[kind] += count_parts(shape);
        if body.body_type() == BodyType::Dynamic && !self.film.is_flat {
            self.find_ceiling(world, body);
        }
        let (center, bounds) = (body.pose().localize(body.center_of_mass()), shape.bounds(&Pose::IDENTITY));
        let corner = doubles((bounds.center() - center).abs() + bounds.half_extents());
        self.film.actors.push(Actor {
            name: self.name(body.key()),
            role,
            is_sensor: body.is_sensor(),
            shape: self.props.place_of(shape),
            center: doubles(center),
            reach: if let Geometry::Plane = shape.geometry() { 0.0 } else { dot(corner, corner).sqrt() },
            life: [self.film.duration as f64, f64::MAX],
        });
        Some((self.film.actors.len() - 1, center))
    }

    /// A roof over one of the first bodies would hide it.
    fn find_ceiling(&mut self, world: &World, body: &BodyView) {
        const MOST_PARTS_TRIED: usize = 16;
        /// The share of the way to a roof at which the level is cut.
        const CUT: f64 = 0.9;
        let mut filter = QueryFilter::default();
        (filter.kinematic_bodies, filter.dynamic_bodies) = (false, false);
        let ray = Ray::new(body.center_of_mass(), vector(&self.film.up), Ray::MAX_DISTANCE);
        if self.parts[MOVING] <= MOST_PARTS_TRIED
            && let Ok(Some(roof)) = world.cast_ray(&ray, &filter)
        {
            let height = dot(doubles(ray.origin), self.film.up) + CUT * to_f64(roof.distance);
            self.film.ceiling = self.film.ceiling.filter(|&other| other > height).or(Some(height));
        }
    }

    fn add_mark(&mut self, event: &Event, time: f64) {
        let (kind, speed) = match event.kind {
            EventKind::Impact => ("bounce", to_f64(event.speed)),
            EventKind::Stick => ("stick", f64::INFINITY),
            EventKind::Fuse => ("fuse", f64::INFINITY),
            _ => return,
        };
        let actor_of = |key| self.present[MOVING].get(&key).and_then(|body| body.actor);
        if let Some((actor, _)) = actor_of(event.key) {
            let (point, normal, other) = (doubles(event.point), doubles(event.normal), self.name(event.other_key));
            self.film.marks.add(Mark { kind, time, point, normal, speed, actor, other });
        }
    }

    /// Makes a path touch the wall, instead of cutting the corner between two ticks.
    fn add_corner(&mut self, world: &World, body: BodyId, share: f64) {
        let Ok(state) = world.sample(body, real(share)) else { return };
        if let Some((actor, center)) = self.present[MOVING].get(&state.key).and_then(|body| body.actor) {
            let is_corner = self.film.actors[actor].role == "projectile";
            self.film
                .reel
                .add(actor, Key { is_corner, ..key(self.film.duration as f64 + share, state.pose(), center) });
        }
    }

    /// A scene names a body by its index, unless it is given a name.
    fn name(&self, key: u64) -> String {
        let name = self.names.get(&key).cloned().unwrap_or_else(|| key.to_string());
        if name.parse::<u64>().is_ok() { format!("body {name}") } else { name }
    }

    pub fn finish(self, title: String, is_left_handed: bool) -> Film {
        let bodies = counted(self.film.actors.len() as u64 + self.left_out, "body", "bodies");
        let caption = format!("{bodies} in {NUMBER_TYPE}");
        let mut film = Film { title, caption, is_left_handed, shapes: self.props.shapes, ..self.film };
        if self.left_out > 0 {
            let ([level, moving], bodies) = (MOST_PARTS, counted(self.left_out, "body is", "bodies are"));
            film.notes.push(format!("{bodies} left out: a page holds {level} static shapes, and {moving} that move."));
        }
        film.finish(&self.props.meshes);
        film
    }
}

fn key(time: f64, pose: Pose, center: Vector) -> Key {
    Key {
        time: time as f32,
        position: doubles(pose.transform(center)).map(|part| part as f32),
        rotation: dimension::quaternion(pose.rotation).map(|part| part as f32),
        is_corner: false,
    }
}

fn dot(a: Point, b: Point) -> f64 {
    (0..3).map(|axis| a[axis] * b[axis]).sum()
}

fn kinetic_energy(body: &BodyView) -> f64 {
    let velocity = doubles(body.velocity());
    to_f64(body.mass()) * dot(velocity, velocity) / 2.0 + dimension::spin_energy(body)
}

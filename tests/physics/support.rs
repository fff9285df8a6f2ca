//! Short ways to build scenes, run them and compare the results with doubles.

use std::ops::{Deref, DerefMut};

pub use super::random::Random;
pub use crate::api::math::{real, to_f64};
pub use crate::api::*;

pub type Triple = [f64; 3];

pub const RADIUS: f64 = 0.05;
pub const TICK: f64 = 1.0 / 60.0;

pub fn vector(components: Triple) -> Vec3 {
    Vec3::from_array(components.map(real))
}

pub fn triple(vector: Vec3) -> Triple {
    vector.to_array().map(to_f64)
}

/// Passes within a relative 1e-4, or the given distance.
macro_rules! assert_near {
    ($actual:expr, $expected:expr) => {
        assert_near!($actual, $expected, 1e-4 * Figure::size($expected).max(1e-3))
    };
    ($actual:expr, $expected:expr, $within:expr $(, $($context:tt)+)?) => {{
        let (actual, expected) = (Figure::parts($actual), Figure::parts($expected));
        let error = distance(actual, expected);
        let context = String::new() $(+ &format!($($context)+))?;
        assert!(error <= $within, "{actual:?} is {error:e} from {expected:?}; the limit is {:e}. {context}", $within);
    }};
}
pub(crate) use assert_near;

/// A number or a vector, of either kind.
pub trait Figure: Sized {
    fn parts(self) -> Triple;

    fn size(self) -> f64 {
        distance(self.parts(), [0.0; 3])
    }
}

impl Figure for f64 {
    fn parts(self) -> Triple {
        [self, 0.0, 0.0]
    }
}

impl Figure for Real {
    fn parts(self) -> Triple {
        to_f64(self).parts()
    }
}

impl Figure for Triple {
    fn parts(self) -> Triple {
        self
    }
}

impl Figure for Vec3 {
    fn parts(self) -> Triple {
        triple(self)
    }
}

pub fn distance(a: Triple, b: Triple) -> f64 {
    (0..3).map(|axis| (a[axis] - b[axis]).powi(2)).sum::<f64>().sqrt()
}

/// An event, and its time since the world began.
#[derive(Clone, Copy, Debug)]
pub struct Timed {
    pub at: f64,
    pub event: Event,
}

/// A world, and every event that it has had.
pub struct Sim {
    world: World,
    pub log: Vec<Timed>,
}

impl Deref for Sim {
    type Target = World;

    fn deref(&self) -> &World {
        &self.world
    }
}

impl DerefMut for Sim {
    fn deref_mut(&mut self) -> &mut World {
        &mut self.world
    }
}

impl Sim {
    pub fn new(tick_rate: f64, gravity: f64) -> Self {
        let mut def = WorldDef::default();
        (def.tick_rate, def.gravity) = (real(tick_rate), vector([0.0, -gravity, 0.0]));
        Self { world: World::new(&def).unwrap(), log: Vec::new() }
    }

    pub fn space() -> Self {
        Self::new(60.0, 0.0)
    }

    /// With a gravity of 10.
    pub fn earth() -> Self {
        Self::new(60.0, 10.0)
    }

    /// The same, with a floor at y = 0.
    pub fn ground() -> Self {
        let mut sim = Self::earth();
        sim.add(floor(Build::Box));
        sim
    }

    pub fn set(mut self, edit: impl FnOnce(&mut WorldDef)) -> Self {
        let mut def = *self.settings();
        edit(&mut def);
        self.set_settings(&def).unwrap();
        self
    }

    pub fn add(&mut self, def: BodyDef) -> BodyId {
        self.add_body(&def).unwrap()
    }

    pub fn now(&self) -> f64 {
        self.tick() as f64 / to_f64(self.settings().tick_rate)
    }

    pub fn ticks(&mut self, count: usize) {
        for _ in 0..count {
            let start = self.now();
            self.world.step().unwrap();
            self.log.extend(self.world.events().iter().map(|&event| Timed { at: start + to_f64(event.time), event }));
        }
    }

    pub fn run(&mut self, seconds: f64) {
        self.ticks((seconds * to_f64(self.settings().tick_rate)).round() as usize);
    }

    pub fn all(&self, kind: EventKind) -> Vec<Timed> {
        self.log.iter().filter(|timed| timed.event.kind == kind).copied().collect()
    }

    pub fn impacts(&self) -> Vec<Timed> {
        self.all(EventKind::Impact)
    }

    /// Checks that the events of a kind came at just these times.
    #[track_caller]
    pub fn assert_times(&self, kind: EventKind, expected: &[f64]) {
        let times: Vec<f64> = self.all(kind).iter().map(|timed| timed.at).collect();
        assert_eq!(times.len(), expected.len(), "{kind:?} came at {times:?}, and not at {expected:?}");
        for (&time, &expected) in times.iter().zip(expected) {
            assert_near!(time, expected);
        }
    }

    pub fn view(&self, body: BodyId) -> BodyView<'_> {
        self.body(body).unwrap()
    }

    pub fn place(&self, body: BodyId) -> Triple {
        triple(self.view(body).center_of_mass())
    }

    pub fn velocity(&self, body: BodyId) -> Triple {
        triple(self.view(body).velocity())
    }

    pub fn spin(&self, body: BodyId) -> Triple {
        triple(self.view(body).angular_velocity())
    }

    fn dynamic_bodies(&self) -> impl Iterator<Item = BodyView<'_>> {
        self.moving_bodies().filter(|body| body.body_type() == BodyType::Dynamic)
    }

    /// Kinetic and potential.
    pub fn energy(&self) -> f64 {
        let of = |body: BodyView<'_>| {
            let turning = to_f64(body.angular_velocity().dot(spin_momentum(&body)));
            let height = -to_f64(self.settings().gravity.dot(body.center_of_mass()));
            to_f64(body.mass()) * (height + body.velocity().size().powi(2) / 2.0) + turning / 2.0
        };
        self.dynamic_bodies().map(of).sum()
    }

    pub fn momentum(&self) -> Vec3 {
        self.dynamic_bodies().fold(Vec3::ZERO, |sum, body| sum + body.velocity() * body.mass())
    }

    /// About the origin.
    pub fn angular_momentum(&self) -> Vec3 {
        let of = |body: BodyView<'_>| spin_momentum(&body) + body.center_of_mass().cross(body.velocity()) * body.mass();
        self.dynamic_bodies().fold(Vec3::ZERO, |sum, body| sum + of(body))
    }
}

fn spin_momentum(body: &BodyView<'_>) -> Vec3 {
    let properties = body.shape().mass_properties();
    let axes = body.rotation() * properties.axes;
    axes * ((axes.conjugate() * body.angular_velocity()) * properties.moments) * body.mass()
}

/// Edits that chain.
pub trait Editing: Sized {
    fn with(self, edit: impl FnOnce(&mut BodyDef)) -> BodyDef;

    fn at(self, position: Triple) -> BodyDef {
        self.with(|def| def.position = vector(position))
    }

    fn turned(self, by: Triple) -> BodyDef {
        self.with(|def| def.rotation = Quat::from_scaled_axis(vector(by)))
    }

    fn moving(self, velocity: Triple) -> BodyDef {
        self.with(|def| def.velocity = vector(velocity))
    }

    fn spinning(self, spin: Triple) -> BodyDef {
        self.with(|def| def.angular_velocity = vector(spin))
    }

    fn weighing(self, mass: f64) -> BodyDef {
        self.with(|def| def.mass = real(mass))
    }

    fn bouncing(self, restitution: f64) -> BodyDef {
        self.with(|def| def.surface.restitution = real(restitution))
    }

    fn rubbing(self, friction: f64) -> BodyDef {
        self.with(|def| def.surface.friction = real(friction))
    }

    /// A ball that rolls along X on the floor.
    fn rolling(self, x: f64, speed: f64) -> BodyDef {
        self.at([x, RADIUS, 0.0]).moving([speed, 0.0, 0.0]).spinning([0.0, 0.0, -speed / RADIUS])
    }

    /// Not a projectile.
    fn ordinary(self) -> BodyDef {
        self.with(|def| def.projectile = false)
    }

    fn kinematic(self) -> BodyDef {
        self.with(|def| def.body_type = BodyType::Kinematic)
    }

    fn sensing(self) -> BodyDef {
        self.with(|def| def.sensor = true)
    }
}

impl Editing for BodyDef {
    fn with(mut self, edit: impl FnOnce(&mut BodyDef)) -> BodyDef {
        edit(&mut self);
        self
    }
}

pub fn sphere(radius: f64) -> Shape {
    Shape::sphere(real(radius)).unwrap()
}

pub fn cuboid(half_extents: Triple) -> Shape {
    Shape::cuboid(vector(half_extents)).unwrap()
}

pub fn mesh(vertices: &[Triple], triangles: &[[u32; 3]]) -> Shape {
    let vertices: Vec<Vec3> = vertices.iter().copied().map(vector).collect();
    Shape::mesh(&MeshDef::new(&vertices, triangles)).unwrap()
}

pub fn corners(half: Triple) -> [Triple; 8] {
    std::array::from_fn(|i| [0, 1, 2].map(|axis| if i >> axis & 1 == 0 { -half[axis] } else { half[axis] }))
}

/// The closed surface of a box.
pub fn room(half_extents: Triple) -> Shape {
    let faces = [[0, 4, 6, 2], [1, 3, 7, 5], [0, 1, 5, 4], [2, 6, 7, 3], [0, 2, 3, 1], [4, 5, 7, 6]];
    mesh(&corners(half_extents), faces.map(|[a, b, c, d]| [[a, b, c], [a, c, d]]).as_flattened())
}

/// A projectile with neither bounce nor friction.
pub fn thrown(shape: Shape) -> BodyDef {
    BodyDef::projectile(shape, Vec3::ZERO, Vec3::ZERO).rubbing(0.0)
}

pub fn ball() -> BodyDef {
    thrown(sphere(RADIUS))
}

/// An ordinary cube of 1 kg with a side of 1 m, which stands on the floor.
pub fn cube() -> BodyDef {
    BodyDef::new(BodyType::Dynamic, cuboid([0.5; 3])).at([0.0, 0.5, 0.0])
}

/// A static body that leaves restitution and friction to whatever meets it.
pub fn scenery(shape: Shape) -> BodyDef {
    BodyDef::new(BodyType::Static, shape).rubbing(100.0).with(|def| def.surface.friction_combine = Combine::Min)
}

/// What a flat surface is made of.
#[derive(Clone, Copy, Debug)]
pub enum Build {
    Box,
    Mesh,
}

pub const BUILDS: [Build; 2] = [Build::Box, Build::Mesh];

/// A plane across an axis, which faces the way of `facing`, 1 or -1.
pub fn plane(build: Build, axis: usize, coordinate: f64, facing: f64) -> BodyDef {
    const HALF_WIDTH: f64 = 100.0;
    let place = |parts: Triple| [0, 1, 2].map(|i| parts[(i + 3 - axis) % 3]);
    match build {
        Build::Box => {
            scenery(cuboid(place([0.5, HALF_WIDTH, HALF_WIDTH]))).at(place([coordinate - facing / 2.0, 0.0, 0.0]))
        }
        Build::Mesh => {
            let corners = [[-1.0, -1.0], [1.0, -1.0], [1.0, 1.0], [-1.0, 1.0]];
            let corners = corners.map(|[u, v]| place([0.0, u * HALF_WIDTH, v * HALF_WIDTH * facing]));
            scenery(mesh(&corners, &[[0, 1, 2], [0, 2, 3]])).at(place([coordinate, 0.0, 0.0]))
        }
    }
}

pub fn floor(build: Build) -> BodyDef {
    plane(build, 1, 0.0, 1.0)
}

/// A wall across X that faces the origin.
pub fn wall(build: Build, x: f64) -> BodyDef {
    plane(build, 0, x, -x.signum())
}

/// Random things for the scenes.
pub trait Choosing {
    fn triple(&mut self, limit: f64) -> Triple;
    /// Any convex shape, with a reach of under 0.3.
    fn shape(&mut self) -> Shape;
    /// A projectile at the origin, with any shape, rotation, spin, mass and surface.
    fn projectile(&mut self) -> BodyDef;
}

impl Choosing for Random {
    fn triple(&mut self, limit: f64) -> Triple {
        [0; 3].map(|_| self.between(-limit, limit))
    }

    fn shape(&mut self) -> Shape {
        let sizes = [0; 3].map(|_| self.between(0.03, 0.14));
        match self.below(5) {
            0 => sphere(sizes[0]),
            1 => cuboid(sizes),
            2 => Shape::capsule(real(sizes[0]), real(sizes[1])).unwrap(),
            3 => Shape::cylinder(real(sizes[0]), real(sizes[1])).unwrap(),
            _ => Shape::hull(&[0; 12].map(|_| vector(self.triple(0.12)))).unwrap(),
        }
    }

    fn projectile(&mut self) -> BodyDef {
        let def = thrown(self.shape()).turned(self.triple(3.0)).spinning(self.triple(30.0));
        let def = def.weighing(self.between(0.2, 5.0)).rubbing(self.between(-0.2, 1.2).max(0.0));
        let def = def.bouncing(self.between(-0.1, 1.3).clamp(0.0, 1.0));
        def.with(|def| def.surface.tangential_restitution = real(self.between(-1.0, 1.2).clamp(0.0, 1.0)))
    }
}

pub fn child(shape: Shape, position: Triple) -> Child {
    Child::new(shape, Pose { position: vector(position), ..Pose::IDENTITY })
}

pub fn turned_child(shape: Shape, position: Triple, by: Triple) -> Child {
    Child::new(shape, Pose { position: vector(position), rotation: Quat::from_scaled_axis(vector(by)) })
}

pub fn compound(children: &[Child]) -> Shape {
    Shape::compound(children).unwrap()
}

pub fn box_hull(half_extents: Triple) -> Shape {
    Shape::hull(&corners(half_extents).map(vector)).unwrap()
}

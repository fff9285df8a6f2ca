//! Short ways to build scenes in either dimension, run them and compare the results with doubles.

use std::ops::{Deref, DerefMut};

pub use super::random::Random;
pub use crate::api::math::{DIMENSIONS, Vector, real, to_f64};
pub use crate::api::*;

pub type Parts = [f64; DIMENSIONS];

pub const RADIUS: f64 = 0.05;
pub const TICK: f64 = 1.0 / 60.0;

pub fn vector(components: Parts) -> Vector {
    Vector::from_array(components.map(real))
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
    fn parts(self) -> Parts;

    fn size(self) -> f64 {
        distance(self.parts(), [0.0; DIMENSIONS])
    }
}

impl Figure for f64 {
    fn parts(self) -> Parts {
        std::array::from_fn(|axis| if axis == 0 { self } else { 0.0 })
    }
}

impl Figure for Real {
    fn parts(self) -> Parts {
        to_f64(self).parts()
    }
}

impl Figure for Parts {
    fn parts(self) -> Parts {
        self
    }
}

impl Figure for Vector {
    fn parts(self) -> Parts {
        self.to_array().map(to_f64)
    }
}

pub fn distance(a: Parts, b: Parts) -> f64 {
    (0..DIMENSIONS).map(|axis| (a[axis] - b[axis]).powi(2)).sum::<f64>().sqrt()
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
        (def.tick_rate, def.gravity) = (real(tick_rate), Vector::ZERO.with_y(real(-gravity)));
        Self { world: World::new(&def).unwrap(), log: Vec::new() }
    }

    pub fn space() -> Self {
        Self::new(60.0, 0.0)
    }

    /// With a gravity of 10.
    pub fn earth() -> Self {
        Self::new(60.0, 10.0)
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

    pub fn place(&self, body: BodyId) -> Parts {
        self.view(body).center_of_mass().parts()
    }

    pub fn velocity(&self, body: BodyId) -> Parts {
        self.view(body).velocity().parts()
    }

    pub fn dynamic_bodies(&self) -> impl Iterator<Item = BodyView<'_>> {
        self.moving_bodies().filter(|body| body.body_type() == BodyType::Dynamic)
    }

    pub fn momentum(&self) -> Vector {
        self.dynamic_bodies().fold(Vector::ZERO, |sum, body| sum + body.velocity() * body.mass())
    }
}

/// Edits that chain.
pub trait Editing: Sized {
    fn with(self, edit: impl FnOnce(&mut BodyDef)) -> BodyDef;

    fn at(self, position: Parts) -> BodyDef {
        self.with(|def| def.position = vector(position))
    }

    fn moving(self, velocity: Parts) -> BodyDef {
        self.with(|def| def.velocity = vector(velocity))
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

pub fn cuboid(half_extents: Parts) -> Shape {
    Shape::cuboid(vector(half_extents)).unwrap()
}

/// A projectile with neither bounce nor friction.
pub fn thrown(shape: Shape) -> BodyDef {
    BodyDef::projectile(shape, Vector::ZERO, Vector::ZERO).rubbing(0.0)
}

/// A static body that leaves restitution and friction to whatever meets it.
pub fn scenery(shape: Shape) -> BodyDef {
    BodyDef::new(BodyType::Static, shape).rubbing(100.0).with(|def| def.surface.friction_combine = Combine::Min)
}

pub fn child(shape: Shape, position: Parts) -> Child {
    Child::new(shape, Pose { position: vector(position), ..Pose::IDENTITY })
}

pub fn compound(children: &[Child]) -> Shape {
    Shape::compound(children).unwrap()
}

//! Short ways to build scenes in a plane.

pub use super::sim::*;

impl Sim {
    /// With a gravity of 10, and a floor at y = 0.
    pub fn ground() -> Self {
        let mut sim = Self::earth();
        sim.add(floor(Build::Box));
        sim
    }

    pub fn spin(&self, body: BodyId) -> f64 {
        to_f64(self.view(body).angular_velocity())
    }

    pub fn angle(&self, body: BodyId) -> f64 {
        to_f64(self.view(body).rotation().angle())
    }

    /// Kinetic and potential.
    pub fn energy(&self) -> f64 {
        let of = |body: BodyView<'_>| {
            let turning = inertia(&body) * to_f64(body.angular_velocity()).powi(2);
            let height = -to_f64(self.settings().gravity.dot(body.center_of_mass()));
            to_f64(body.mass()) * (height + body.velocity().size().powi(2) / 2.0) + turning / 2.0
        };
        self.dynamic_bodies().map(of).sum()
    }

    /// About the origin.
    pub fn angular_momentum(&self) -> f64 {
        let of = |body: BodyView<'_>| {
            let orbit = to_f64(body.center_of_mass().perp_dot(body.velocity()) * body.mass());
            inertia(&body) * to_f64(body.angular_velocity()) + orbit
        };
        self.dynamic_bodies().map(of).sum()
    }
}

fn inertia(body: &BodyView<'_>) -> f64 {
    to_f64(body.shape().mass_properties().moment) * to_f64(body.mass())
}

pub const WELD: JointKind = JointKind::Weld;

pub fn hinge(turn: Freedom) -> JointKind {
    JointKind::Pin(turn)
}

/// Edits that set how a body turns.
pub trait Turning: Editing {
    fn turned(self, angle: f64) -> BodyDef {
        self.with(|def| def.rotation = Rot2::from_angle(real(angle)))
    }

    /// With its top tipped towards X.
    fn leaning(self, angle: f64) -> BodyDef {
        self.turned(-angle)
    }

    fn spinning(self, spin: f64) -> BodyDef {
        self.with(|def| def.angular_velocity = real(spin))
    }
}

impl Turning for BodyDef {}

pub fn circle(radius: f64) -> Shape {
    Shape::circle(real(radius)).unwrap()
}

pub fn capsule(radius: f64, half_height: f64) -> Shape {
    Shape::capsule(real(radius), real(half_height)).unwrap()
}

pub fn vectors(points: &[Parts]) -> Vec<Vec2> {
    points.iter().copied().map(vector).collect()
}

pub fn polygon(points: &[Parts]) -> Shape {
    Shape::polygon(&vectors(points)).unwrap()
}

/// Solid from the left of the way along the points.
pub fn chain(points: &[Parts]) -> Shape {
    Shape::chain(&ChainDef::new(&vectors(points))).unwrap()
}

pub fn disc() -> BodyDef {
    thrown(circle(RADIUS))
}

/// An ordinary square of 1 kg with a side of 1 m, which stands on the floor.
pub fn square() -> BodyDef {
    BodyDef::new(BodyType::Dynamic, cuboid([0.5; 2])).at([0.0, 0.5])
}

/// What a flat surface is made of.
#[derive(Clone, Copy, Debug)]
pub enum Build {
    Box,
    Chain,
    Plane,
}

pub const BUILDS: [Build; 3] = [Build::Box, Build::Chain, Build::Plane];

/// The line y = 0, which faces up.
pub fn floor(build: Build) -> BodyDef {
    match build {
        Build::Box => scenery(cuboid([100.0, 0.5])).at([0.0, -0.5]),
        Build::Chain => scenery(chain(&(-100..=100).map(|x| [f64::from(x), 0.0]).collect::<Vec<_>>())),
        Build::Plane => scenery(Shape::plane()),
    }
}

/// Random things for the scenes.
pub trait Choosing {
    fn pair(&mut self, limit: f64) -> Parts;
    /// Any convex shape, with a reach of under 0.3.
    fn shape(&mut self) -> Shape;
    /// A projectile at the origin, with any shape, rotation, spin, mass and surface.
    fn projectile(&mut self) -> BodyDef;
}

impl Choosing for Random {
    fn pair(&mut self, limit: f64) -> Parts {
        [0; 2].map(|_| self.between(-limit, limit))
    }

    fn shape(&mut self) -> Shape {
        let sizes = [0; 2].map(|_| self.between(0.03, 0.14));
        match self.below(4) {
            0 => circle(sizes[0]),
            1 => cuboid(sizes),
            2 => capsule(sizes[0], sizes[1]),
            _ => polygon(&[0; 9].map(|_| self.pair(0.12))),
        }
    }

    fn projectile(&mut self) -> BodyDef {
        let def = thrown(self.shape()).turned(self.between(-3.0, 3.0)).spinning(self.between(-30.0, 30.0));
        let def = def.weighing(self.between(0.2, 5.0)).rubbing(self.between(-0.2, 1.2).max(0.0));
        def.bouncing(self.between(-0.1, 1.3).clamp(0.0, 1.0))
    }
}

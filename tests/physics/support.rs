//! Short ways to build scenes in space.

pub use super::sim::*;

pub type Triple = Parts;

pub fn triple(vector: Vec3) -> Triple {
    vector.parts()
}

impl Sim {
    /// With a gravity of 10, and a floor at y = 0.
    pub fn ground() -> Self {
        let mut sim = Self::earth();
        sim.add(floor(Build::Box));
        sim
    }

    pub fn spin(&self, body: BodyId) -> Triple {
        triple(self.view(body).angular_velocity())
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

pub const WELD: JointKind = JointKind::Fixed;

pub fn hinge(turn: Freedom) -> JointKind {
    JointKind::Hinge(turn)
}

/// Edits that set how a body turns.
pub trait Turning: Editing {
    fn turned(self, by: Triple) -> BodyDef {
        self.with(|def| def.rotation = Quat::from_scaled_axis(vector(by)))
    }

    /// With its top tipped towards X.
    fn leaning(self, angle: f64) -> BodyDef {
        self.turned([0.0, 0.0, -angle])
    }

    fn spinning(self, spin: Triple) -> BodyDef {
        self.with(|def| def.angular_velocity = vector(spin))
    }

    /// A ball that rolls along X on the floor.
    fn rolling(self, x: f64, speed: f64) -> BodyDef {
        self.at([x, RADIUS, 0.0]).moving([speed, 0.0, 0.0]).spinning([0.0, 0.0, -speed / RADIUS])
    }
}

impl Turning for BodyDef {}

pub fn sphere(radius: f64) -> Shape {
    Shape::sphere(real(radius)).unwrap()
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

pub fn ball() -> BodyDef {
    thrown(sphere(RADIUS))
}

/// An ordinary cube of 1 kg with a side of 1 m, which stands on the floor.
pub fn cube() -> BodyDef {
    BodyDef::new(BodyType::Dynamic, cuboid([0.5; 3])).at([0.0, 0.5, 0.0])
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

pub fn turned_child(shape: Shape, position: Triple, by: Triple) -> Child {
    Child::new(shape, Pose { position: vector(position), rotation: Quat::from_scaled_axis(vector(by)) })
}

pub fn box_hull(half_extents: Triple) -> Shape {
    Shape::hull(&corners(half_extents).map(vector)).unwrap()
}

//! The core of Carom's scene files, which every engine can express. `README.md` lists it.
//!
//! Unknown fields are refused: a peer that silently dropped a joint would do different work.

use std::collections::HashMap;
use std::fmt::Debug;

use serde::Deserialize;
use serde::de::DeserializeOwned;

pub type Vec2 = [f32; 2];
pub type Vec3 = [f32; 3];

/// What differs between scenes of two and of three dimensions.
pub trait Space {
    type Vector: Numbers + Default;
    type Rotation: Numbers;
    type Spin: Numbers + Default;
    type Shape: Debug + DeserializeOwned;
    const CSV_HEADER: &str;

    fn gravity() -> Self::Vector;
    fn identity() -> Self::Rotation;
    fn normalise(rotation: Self::Rotation) -> Result<Self::Rotation, String>;
    fn check(shape: &Self::Shape) -> Result<(), String>;
}

pub struct Planar;
pub struct Spatial;

/// A number or an array of them.
pub trait Numbers: Copy + DeserializeOwned + PartialEq {
    fn numbers(&self) -> &[f32];
}

impl Numbers for f32 {
    fn numbers(&self) -> &[f32] {
        std::slice::from_ref(self)
    }
}

impl<const N: usize> Numbers for [f32; N]
where
    Self: DeserializeOwned,
{
    fn numbers(&self) -> &[f32] {
        self
    }
}

pub enum AnyScene {
    Planar(Scene<Planar>),
    Spatial(Scene<Spatial>),
}

#[derive(Deserialize)]
#[serde(bound = "", deny_unknown_fields)]
pub struct Scene<S: Space = Spatial> {
    #[serde(default = "one::<u32>")]
    version: u32,
    /// Already read, to choose `S`.
    #[serde(default, rename = "dimensions")]
    _dimensions: u32,
    #[serde(default = "default_tick_rate")]
    tick_rate: f64,
    #[serde(default = "S::gravity")]
    pub gravity: S::Vector,
    #[serde(default = "one::<bool>")]
    pub sleep: bool,
    pub bodies: Vec<Body<S>>,
}

#[derive(Deserialize)]
#[serde(bound = "", deny_unknown_fields)]
pub struct Body<S: Space = Spatial> {
    #[serde(default)]
    pub name: String,
    /// Unused: these engines order bodies by creation.
    #[serde(default, rename = "id")]
    _id: u64,
    #[serde(default, rename = "type")]
    pub kind: Kind,
    #[serde(default)]
    pub position: S::Vector,
    #[serde(default = "S::identity")]
    pub rotation: S::Rotation,
    #[serde(default)]
    pub velocity: S::Vector,
    #[serde(default)]
    pub angular_velocity: S::Spin,
    #[serde(default = "one::<f32>")]
    pub mass: f32,
    #[serde(default, rename = "restitution")]
    given_restitution: Option<f32>,
    #[serde(skip)]
    pub restitution: f32,
    #[serde(default = "default_friction")]
    pub friction: f32,
    #[serde(default)]
    pub linear_damping: f32,
    #[serde(default)]
    pub angular_damping: f32,
    #[serde(default)]
    pub projectile: bool,
    pub shape: S::Shape,
    /// The index of the first body with an equal shape, so that an engine can share one copy.
    #[serde(skip)]
    pub shape_key: usize,
}

#[derive(Clone, Copy, Default, Deserialize, PartialEq)]
#[serde(rename_all = "lowercase")]
pub enum Kind {
    #[default]
    Dynamic,
    Static,
    Kinematic,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields, rename_all = "lowercase")]
pub enum Shape {
    Sphere { radius: f32 },
    Box { half_extents: Vec3 },
    Capsule { radius: f32, half_height: f32 },
    Cylinder { radius: f32, half_height: f32 },
    Hull { points: Vec<Vec3> },
    Mesh { vertices: Vec<Vec3>, triangles: Vec<[u32; 3]> },
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields, rename_all = "lowercase")]
pub enum PlanarShape {
    Circle { radius: f32 },
    Box { half_extents: Vec2 },
    Capsule { radius: f32, half_height: f32 },
    Polygon { points: Vec<Vec2> },
    Chain(Chain),
}

/// Its front is on the left when walking along the points.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Chain {
    pub points: Vec<Vec2>,
    #[serde(default)]
    pub closed: bool,
}

fn one<T: From<bool>>() -> T {
    T::from(true)
}

fn default_tick_rate() -> f64 {
    64.0
}

fn default_friction() -> f32 {
    0.5
}

fn require(ok: bool, cause: &str) -> Result<(), String> {
    if ok { Ok(()) } else { Err(cause.to_owned()) }
}

fn finite(values: &[f32]) -> bool {
    values.iter().all(|v| v.is_finite())
}

fn positive(values: &[f32]) -> bool {
    finite(values) && values.iter().all(|&v| v > 0.0)
}

impl AnyScene {
    pub fn load(path: &str) -> Result<Self, String> {
        #[derive(Deserialize)]
        struct Header {
            dimensions: Option<u32>,
        }
        let text = std::fs::read_to_string(path).map_err(|e| e.to_string())?;
        match serde_json::from_str::<Header>(&text).map_err(|e| e.to_string())?.dimensions {
            Some(2) => Scene::parse(&text).map(Self::Planar),
            Some(3) | None => Scene::parse(&text).map(Self::Spatial),
            Some(_) => Err("dimensions: must be 2 or 3".into()),
        }
    }
}

impl<S: Space> Scene<S> {
    fn parse(text: &str) -> Result<Self, String> {
        let mut scene: Self = serde_json::from_str(text).map_err(|e| e.to_string())?;
        require(scene.version == 1, "version: must be 1")?;
        require(positive(&[scene.dt()]), "tick_rate: must be positive")?;
        require(finite(scene.gravity.numbers()), "gravity: too large")?;
        let mut first_use = HashMap::new();
        for (index, body) in scene.bodies.iter_mut().enumerate() {
            body.normalise().map_err(|cause| format!("bodies[{index}]: {cause}"))?;
            if body.name.is_empty() {
                body.name = index.to_string();
            }
            body.shape_key = *first_use.entry(format!("{:?}", body.shape)).or_insert(index);
        }
        Ok(scene)
    }

    pub fn dt(&self) -> f32 {
        (1.0 / self.tick_rate) as f32
    }

    /// Calls `add` for every body, and says which one it refused.
    pub fn add_bodies<T>(&self, mut add: impl FnMut(&Body<S>) -> Result<T, String>) -> Result<Vec<T>, String> {
        let bodies = self.bodies.iter().enumerate();
        bodies.map(|(index, body)| add(body).map_err(|cause| format!("bodies[{index}]: {cause}"))).collect()
    }
}

impl<S: Space> Body<S> {
    /// Checks the body, and clears what its type gives no meaning to.
    fn normalise(&mut self) -> Result<(), String> {
        self.restitution = self.given_restitution.unwrap_or(if self.kind == Kind::Dynamic { 0.0 } else { 1.0 });
        let motion = [self.position.numbers(), self.velocity.numbers(), self.angular_velocity.numbers()];
        require(motion.into_iter().all(finite), "position or velocity is too large")?;
        require(self.kind != Kind::Dynamic || positive(&[self.mass]), "mass must be positive")?;
        let coefficients = [self.restitution, self.friction, self.linear_damping, self.angular_damping];
        require(
            finite(&coefficients) && coefficients.iter().all(|&c| c >= 0.0),
            "restitution, friction and damping must not be negative",
        )?;
        S::check(&self.shape)?;

        self.rotation = S::normalise(self.rotation)?;
        if self.kind != Kind::Dynamic {
            (self.linear_damping, self.angular_damping, self.projectile) = (0.0, 0.0, false);
        }
        if self.kind == Kind::Static {
            (self.velocity, self.angular_velocity) = Default::default();
        }
        Ok(())
    }

    /// A moving kinematic body must stay awake however slow it is, as sleep would stop it.
    pub fn may_sleep(&self) -> bool {
        self.kind != Kind::Kinematic || (self.velocity, self.angular_velocity) == Default::default()
    }
}

impl Space for Spatial {
    type Vector = Vec3;
    type Rotation = [f32; 4];
    type Spin = Vec3;
    type Shape = Shape;
    const CSV_HEADER: &str = "tick,body,px,py,pz,qx,qy,qz,qw,vx,vy,vz,wx,wy,wz";

    fn gravity() -> Vec3 {
        [0.0, -9.81, 0.0]
    }

    fn identity() -> [f32; 4] {
        [0.0, 0.0, 0.0, 1.0]
    }

    fn normalise(rotation: [f32; 4]) -> Result<[f32; 4], String> {
        let length = rotation.iter().map(|&c| f64::from(c).powi(2)).sum::<f64>().sqrt();
        require(positive(&[length as f32]), "rotation must not be zero")?;
        Ok(rotation.map(|c| (f64::from(c) / length) as f32))
    }

    fn check(shape: &Shape) -> Result<(), String> {
        match shape {
            Shape::Sphere { radius } => require(positive(&[*radius]), "radius must be positive"),
            Shape::Box { half_extents } => require(positive(half_extents), "half_extents must be positive"),
            Shape::Capsule { radius, half_height } | Shape::Cylinder { radius, half_height } => {
                require(positive(&[*radius, *half_height]), "radius and half_height must be positive")
            }
            Shape::Hull { points } => {
                require(points.len() >= 4 && finite(points.as_flattened()), "a hull needs 4 or more finite points")
            }
            Shape::Mesh { vertices, triangles } => {
                require(finite(vertices.as_flattened()), "a vertex is too large")?;
                require(!triangles.is_empty(), "a mesh needs a triangle")?;
                let in_range = triangles.as_flattened().iter().all(|&i| (i as usize) < vertices.len());
                require(in_range, "a triangle names a vertex that does not exist")
            }
        }
    }
}

impl Space for Planar {
    type Vector = Vec2;
    type Rotation = f32;
    type Spin = f32;
    type Shape = PlanarShape;
    const CSV_HEADER: &str = "tick,body,px,py,angle,vx,vy,w";

    fn gravity() -> Vec2 {
        [0.0, -9.81]
    }

    fn identity() -> f32 {
        0.0
    }

    fn normalise(angle: f32) -> Result<f32, String> {
        require(angle.is_finite(), "rotation is too large").map(|()| angle)
    }

    fn check(shape: &PlanarShape) -> Result<(), String> {
        match shape {
            PlanarShape::Circle { radius } => require(positive(&[*radius]), "radius must be positive"),
            PlanarShape::Box { half_extents } => require(positive(half_extents), "half_extents must be positive"),
            PlanarShape::Capsule { radius, half_height } => {
                require(positive(&[*radius, *half_height]), "radius and half_height must be positive")
            }
            PlanarShape::Polygon { points } => {
                require(points.len() >= 3 && finite(points.as_flattened()), "a polygon needs 3 or more finite points")?;
                let [x, y] = points[0];
                let spans = |a: &Vec2, b: &Vec2| (a[0] - x) * (b[1] - y) != (a[1] - y) * (b[0] - x);
                require(points.iter().any(|a| points.iter().any(|b| spans(a, b))), "a polygon needs an area")
            }
            PlanarShape::Chain(chain @ Chain { points, closed }) => {
                let enough = points.len() >= 2 + usize::from(*closed) && finite(points.as_flattened());
                require(enough, "a chain needs 2 or more finite points, or 3 if it is closed")?;
                let distinct = chain.segments().all(|[from, to]| points[from] != points[to]);
                require(distinct, "a chain has a segment of no length")
            }
        }
    }
}

impl Chain {
    /// The indices of each segment's first and second point.
    pub fn segments(&self) -> impl Iterator<Item = [usize; 2]> {
        let count = self.points.len();
        (0..count - usize::from(!self.closed)).map(move |index| [index, (index + 1) % count])
    }
}

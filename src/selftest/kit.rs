//! The parts that the scenes are built from. Whole numbers are hundredths: of a metre, a radian, and so on.
//!
//! The scenes are written for space. In 2D, [`xyz`] lays the rows that Z keeps apart side by side, along X.

pub use super::dimension::{per_axis, spin, xyz};
use super::dimension::{round, turned};
use super::math::{Pose, Real, Vector, ZERO, from_int};
use super::run::Run;
use super::shape::Shape;
use super::state::{BodyDef, BodyType, Surface};
use crate::Result;

pub fn cm(hundredths: i32) -> Real {
    from_int(hundredths) / from_int(100)
}

pub fn at(position: Vector) -> Pose {
    Pose { position, ..Pose::IDENTITY }
}

pub fn cuboid(x: i32, y: i32, z: i32) -> Result<Shape> {
    Shape::cuboid(per_axis(x, y, z))
}

pub fn scenery(shape: Shape, position: Vector) -> BodyDef {
    BodyDef { position, ..BodyDef::new(BodyType::Static, shape) }
}

pub fn kinematic(shape: Shape, position: Vector) -> BodyDef {
    BodyDef { position, ..BodyDef::new(BodyType::Kinematic, shape) }
}

pub fn dynamic(shape: Shape, position: Vector) -> BodyDef {
    BodyDef { position, ..BodyDef::new(BodyType::Dynamic, shape) }
}

/// A slab whose top is at y = 0.
pub fn floor() -> Result<BodyDef> {
    Ok(scenery(Shape::cuboid(xyz(4000, 50, 4000))?, xyz(0, -50, 0)))
}

/// A cube of half a metre.
pub fn cube(position: Vector) -> Result<BodyDef> {
    Ok(dynamic(cuboid(25, 25, 25)?, position))
}

/// A projectile that bounces.
pub fn ball(position: Vector, velocity: Vector) -> Result<BodyDef> {
    let surface = Surface::new(cm(60), cm(40));
    Ok(BodyDef { surface, ..BodyDef::projectile(round(cm(8))?, position, velocity) })
}

/// How many of the kinds that [`Run::solid`] makes are convex. They come first.
pub const CONVEX_KINDS: i32 = 5;
/// How many kinds it makes.
pub const SOLID_KINDS: i32 = 8;

impl Run<'_> {
    /// A dynamic body with a random rotation, motion, mass and surface.
    pub fn tossed(&mut self, shape: Shape, position: Vector, projectile: bool) -> BodyDef {
        BodyDef {
            rotation: turned(self.draw_spin(300)),
            velocity: self.draw_vector(if projectile { 600 } else { 150 }),
            angular_velocity: self.draw_spin(800),
            mass: self.draw_real(50, 400),
            surface: Surface::new(self.draw_real(10, 80), self.draw_real(10, 90)),
            projectile,
            ..dynamic(shape, position)
        }
    }

    /// Adds a static body whose bounding box has the middle of its top at `top`.
    pub fn add_ground(&mut self, shape: Shape, top: Vector) -> Result<()> {
        let bounds = shape.bounds(&Pose::IDENTITY);
        let mut middle = (Vector::from_array(bounds.min) + Vector::from_array(bounds.max)) * cm(50);
        middle.y = ZERO;
        self.add(scenery(shape, top - middle - Vector::Y * bounds.max[1])).map(drop)
    }
}

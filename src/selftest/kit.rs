//! The parts that the scenes are built from. Whole numbers are hundredths: of a metre, a radian, and so on.

use super::math::{Pose, Quat, Real, Vec3, ZERO, from_int};
use super::run::Run;
use super::shape::{Child, HeightFieldDef, MeshDef, Shape};
use super::state::{BodyDef, BodyType, Surface};
use crate::Result;

pub fn cm(hundredths: i32) -> Real {
    from_int(hundredths) / from_int(100)
}

pub fn xyz(x: i32, y: i32, z: i32) -> Vec3 {
    Vec3::from_array([x, y, z].map(cm))
}

pub fn at(position: Vec3) -> Pose {
    Pose { position, ..Pose::IDENTITY }
}

pub fn cuboid(x: i32, y: i32, z: i32) -> Result<Shape> {
    Shape::cuboid(xyz(x, y, z))
}

pub fn scenery(shape: Shape, position: Vec3) -> BodyDef {
    BodyDef { position, ..BodyDef::new(BodyType::Static, shape) }
}

pub fn kinematic(shape: Shape, position: Vec3) -> BodyDef {
    BodyDef { position, ..BodyDef::new(BodyType::Kinematic, shape) }
}

pub fn dynamic(shape: Shape, position: Vec3) -> BodyDef {
    BodyDef { position, ..BodyDef::new(BodyType::Dynamic, shape) }
}

/// A slab whose top is at y = 0.
pub fn floor() -> Result<BodyDef> {
    Ok(scenery(cuboid(4000, 50, 4000)?, xyz(0, -50, 0)))
}

/// A cube of half a metre.
pub fn cube(position: Vec3) -> Result<BodyDef> {
    Ok(dynamic(cuboid(25, 25, 25)?, position))
}

/// A projectile that bounces.
pub fn ball(position: Vec3, velocity: Vec3) -> Result<BodyDef> {
    let surface = Surface::new(cm(60), cm(40));
    Ok(BodyDef { surface, ..BodyDef::projectile(Shape::sphere(cm(8))?, position, velocity) })
}

/// How many of the kinds that [`Run::solid`] makes are convex. They come first.
pub const CONVEX_KINDS: i32 = 5;
/// How many kinds it makes.
pub const SOLID_KINDS: i32 = 8;
/// The samples along each side of a square of rough ground. They are a metre apart.
const SIDE: u32 = 13;

impl Run<'_> {
    /// A shape for a dynamic body, of a random size, that reaches less than 45 cm.
    pub fn solid(&mut self, kind: i32) -> Result<Shape> {
        let sizes = Vec3::from_array([0; 3].map(|_| self.draw_real(8, 18)));
        match kind % SOLID_KINDS {
            0 => Shape::sphere(sizes.x),
            1 => Shape::cuboid(sizes),
            2 => Shape::capsule(sizes.x, sizes.y),
            3 => Shape::cylinder(sizes.x, sizes.y),
            4 => Shape::hull(&[0; 12].map(|_| self.draw_vector(18))),
            5 => self.solid(4)?.scaled(xyz(130, 70, 100)),
            6 => {
                let head = Child::new(Shape::sphere(sizes.x)?, at(xyz(0, 20, 0)));
                let handle = Child::new(Shape::capsule(cm(5), sizes.y)?, Pose::IDENTITY);
                let foot = Child::new(cuboid(15, 4, 8)?, at(xyz(3, -20, 0)));
                Shape::compound(&[Child { density: cm(300), ..head }, handle, foot])
            }
            _ => {
                let corners = [xyz(20, 20, 20), xyz(20, -20, -20), xyz(-20, 20, -20), xyz(-20, -20, 20)];
                Shape::mesh(&MeshDef::new(&corners, &[[0, 1, 2], [0, 3, 1], [0, 2, 3], [1, 3, 2]]))
            }
        }
    }

    /// A dynamic body with a random rotation, motion, mass and surface.
    pub fn tossed(&mut self, shape: Shape, position: Vec3, projectile: bool) -> BodyDef {
        BodyDef {
            rotation: Quat::from_scaled_axis(self.draw_vector(300)),
            velocity: self.draw_vector(if projectile { 600 } else { 150 }),
            angular_velocity: self.draw_vector(800),
            mass: self.draw_real(50, 400),
            surface: Surface::new(self.draw_real(10, 80), self.draw_real(10, 90)),
            projectile,
            ..dynamic(shape, position)
        }
    }

    fn heights(&mut self) -> Vec<Real> {
        (0..SIDE * SIDE).map(|_| self.draw_real(-25, 0)).collect()
    }

    /// Rough ground below y = 0, from the origin to 12 m along X and Z. Its triangles take `materials` in turn.
    pub fn rough_mesh(&mut self, materials: &[u16], one_sided: bool) -> Result<Shape> {
        let along = |index: u32| from_int(index as i32);
        let place = |(index, height)| Vec3::new(along(index % SIDE), height, along(index / SIDE));
        let vertices: Vec<Vec3> = (0..).zip(self.heights()).map(place).collect();
        let cells = (0..SIDE * (SIDE - 1)).filter(|corner| corner % SIDE < SIDE - 1);
        let triangles: Vec<_> = cells.flat_map(|a| [[a, a + SIDE, a + 1], [a + 1, a + SIDE, a + SIDE + 1]]).collect();
        let materials: Vec<u16> = materials.iter().copied().cycle().take(triangles.len()).collect();
        Shape::mesh(&MeshDef { materials: &materials, one_sided, ..MeshDef::new(&vertices, &triangles) })
    }

    /// The same as a height field, with a hole.
    pub fn rough_field(&mut self) -> Result<Shape> {
        let heights = self.heights();
        Shape::height_field(&HeightFieldDef { holes: &[40], ..HeightFieldDef::new(&heights, SIDE as usize, cm(100)) })
    }

    /// Adds a static body whose bounding box has the middle of its top at `top`.
    pub fn add_ground(&mut self, shape: Shape, top: Vec3) -> Result<()> {
        let bounds = shape.bounds(&Pose::IDENTITY);
        let middle = (Vec3::from_array(bounds.min) + Vec3::from_array(bounds.max)) * cm(50);
        self.add(scenery(shape, top - Vec3::new(middle.x, ZERO, middle.z) - Vec3::Y * bounds.max[1])).map(drop)
    }
}

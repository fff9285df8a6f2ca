//! The parts of the scenes that are particular to 3D.

use super::HashScene;
use super::kit::{SOLID_KINDS, at, cm, cuboid, scenery};
use super::math::{Pose, Quat, Real, Vec3, from_int};
use super::run::Run;
use super::shape::{Child, HeightFieldDef, MeshDef, Shape};
use super::state::{AxisLocks, Freedom, JointKind};
use crate::Result;

/// What goes before a scene's name in the record and in messages.
pub const PREFIX: &str = "";
pub const OWN_SCENES: [HashScene; 0] = [];
pub const LOCKS: AxisLocks = AxisLocks { linear: [true, false, false], angular: [false, true, true] };
/// The samples along each side of a square of rough ground. They are a metre apart.
const SIDE: u32 = 13;

pub fn xyz(x: i32, y: i32, z: i32) -> Vec3 {
    Vec3::from_array([x, y, z].map(cm))
}

pub use self::{xyz as per_axis, xyz as spin};

pub fn turned(by: Vec3) -> Quat {
    Quat::from_scaled_axis(by)
}

pub fn round(radius: Real) -> Result<Shape> {
    Shape::sphere(radius)
}

pub fn pedestal() -> Result<Shape> {
    Shape::cylinder(cm(80), cm(10))
}

pub fn hinge(rule: Freedom) -> JointKind {
    JointKind::Hinge(rule)
}

pub fn joint_kinds(limited: Freedom, driven: Freedom, sprung: Freedom) -> [JointKind; 8] {
    [
        JointKind::Fixed,
        JointKind::Ball,
        JointKind::Hinge(limited),
        JointKind::Hinge(driven),
        JointKind::Slider(sprung),
        JointKind::Distance(Freedom::between(cm(10), cm(45))),
        JointKind::ConeTwist { cone: cm(50), twist: limited },
        JointKind::SixAxis { linear: [Freedom::LOCKED, sprung, limited], angular: [driven, limited, sprung] },
    ]
}

/// The closed room of the long scene.
pub fn room(run: &mut Run) -> Result<()> {
    let ground = run.rough_ground(&[], false)?;
    run.add_ground(ground, xyz(0, 0, 0))?;
    for side in [-650, 650] {
        run.add(scenery(cuboid(100, 500, 800)?, xyz(side, 300, 0)))?;
        run.add(scenery(cuboid(800, 500, 100)?, xyz(0, 300, side)))?;
    }
    run.add(scenery(cuboid(800, 100, 800)?, xyz(0, 700, 0))).map(drop)
}

/// Where a body starts in it.
pub fn berth(i: i32) -> Vec3 {
    xyz(i % 7 * 110 - 330, 60 + i / 49 * 110, i / 7 % 7 * 110 - 330)
}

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

    fn heights(&mut self) -> Vec<Real> {
        (0..SIDE * SIDE).map(|_| self.draw_real(-25, 0)).collect()
    }

    /// Rough ground below y = 0, from the origin to 12 m along X and Z. Its triangles take `materials` in turn.
    pub fn rough_ground(&mut self, materials: &[u16], one_sided: bool) -> Result<Shape> {
        let along = |index: u32| from_int(index as i32);
        let place = |(index, height)| Vec3::new(along(index % SIDE), height, along(index / SIDE));
        let vertices: Vec<Vec3> = (0..).zip(self.heights()).map(place).collect();
        let cells = (0..SIDE * (SIDE - 1)).filter(|corner| corner % SIDE < SIDE - 1);
        let triangles: Vec<_> = cells.flat_map(|a| [[a, a + SIDE, a + 1], [a + 1, a + SIDE, a + SIDE + 1]]).collect();
        let materials: Vec<u16> = materials.iter().copied().cycle().take(triangles.len()).collect();
        Shape::mesh(&MeshDef { materials: &materials, one_sided, ..MeshDef::new(&vertices, &triangles) })
    }

    /// The same as a height field, with a hole.
    pub fn other_ground(&mut self) -> Result<Shape> {
        let heights = self.heights();
        Shape::height_field(&HeightFieldDef { holes: &[40], ..HeightFieldDef::new(&heights, SIDE as usize, cm(100)) })
    }
}

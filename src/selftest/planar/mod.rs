//! The parts of the scenes that are particular to 2D.

mod games;

use super::HashScene;
use super::kit::{SOLID_KINDS, at, cm, cuboid, scenery};
use super::math::{Pose, Real, Rot2, Vec2};
use super::run::Run;
use super::shape::{ChainDef, Child, Shape};
use super::state::{AxisLocks, Freedom, JointKind};
use crate::Result;

/// What goes before a scene's name in the record and in messages.
pub const PREFIX: &str = "2D ";
pub const OWN_SCENES: [HashScene; 2] = [
    HashScene { name: "one_way", ticks: 128, script: games::one_way },
    HashScene { name: "pixels", ticks: 128, script: games::pixels },
];
pub const LOCKS: AxisLocks = AxisLocks { linear: [true, false], angular: true };

fn xy(x: i32, y: i32) -> Vec2 {
    Vec2::new(cm(x), cm(y))
}

/// A place or a velocity. A step along Z is five along X, which is room for a row of five.
pub fn xyz(x: i32, y: i32, z: i32) -> Vec2 {
    xy(x + 5 * z, y)
}

/// A size or a scale.
pub fn per_axis(x: i32, y: i32, _: i32) -> Vec2 {
    xy(x, y)
}

pub fn spin(x: i32, y: i32, z: i32) -> Real {
    cm(x + y + z)
}

pub fn turned(by: Real) -> Rot2 {
    Rot2::from_angle(by)
}

pub fn round(radius: Real) -> Result<Shape> {
    Shape::circle(radius)
}

pub fn pedestal() -> Result<Shape> {
    Shape::polygon(&[xy(-80, -10), xy(80, -10), xy(60, 10), xy(-60, 10)])
}

pub fn hinge(rule: Freedom) -> JointKind {
    JointKind::Pin(rule)
}

pub fn joint_kinds(limited: Freedom, driven: Freedom, sprung: Freedom) -> [JointKind; 8] {
    [
        JointKind::Weld,
        JointKind::Pin(Freedom::FREE),
        JointKind::Pin(limited),
        JointKind::Pin(driven),
        JointKind::Slider(sprung),
        JointKind::Distance(Freedom::between(cm(10), cm(45))),
        JointKind::Wheel { travel: sprung, turn: driven },
        JointKind::ThreeAxis { linear: [sprung, limited], angular: limited },
    ]
}

/// The closed room of the long scene.
pub fn room(run: &mut Run) -> Result<()> {
    let ground = run.rough_ground(&[], true)?.scaled(xy(300, 100))?;
    run.add_ground(ground, Vec2::ZERO)?;
    for side in [-1750, 1750] {
        run.add(scenery(cuboid(100, 500, 0)?, xy(side, 300)))?;
    }
    run.add(scenery(Shape::segment(xy(-1800, 0), xy(1800, 0))?, xy(0, 600))).map(drop)
}

/// Where a body starts in it.
pub fn berth(i: i32) -> Vec2 {
    xy(i % 25 * 120 - 1440, 60 + i / 25 * 110)
}

impl Run<'_> {
    /// A shape for a dynamic body, of a random size, that reaches less than 45 cm.
    pub fn solid(&mut self, kind: i32) -> Result<Shape> {
        let sizes = Vec2::from_array([0; 2].map(|_| self.draw_real(8, 18)));
        match kind % SOLID_KINDS {
            0 => Shape::circle(sizes.x),
            1 => Shape::cuboid(sizes),
            2 => Shape::capsule(sizes.x, sizes.y),
            3 => Shape::polygon(&[sizes, xy(-15, 5), xy(5, -15)]),
            4 => Shape::polygon(&[0; 12].map(|_| self.draw_vector(18))),
            5 => self.solid(4)?.scaled(xy(-130, 70)),
            6 => {
                let head = Child::new(Shape::circle(sizes.x)?, at(xy(0, 20)));
                let handle = Child::new(Shape::capsule(cm(5), sizes.y)?, Pose::IDENTITY);
                let foot = Child::new(cuboid(15, 4, 0)?, at(xy(3, -20)));
                Shape::compound(&[Child { density: cm(300), ..head }, handle, foot])
            }
            _ => Shape::outline(&[xy(-20, -20), xy(20, -20), xy(20, 20), xy(5, -5), xy(-5, -5), xy(-20, 20)]),
        }
    }

    fn skyline(&mut self) -> Vec<Vec2> {
        (0..=24).map(|i| xy(i * 50, self.draw(-25, 0))).collect()
    }

    /// Rough ground below y = 0, from the origin to 12 m along X. Its segments take `materials` in turn.
    pub fn rough_ground(&mut self, materials: &[u16], one_sided: bool) -> Result<Shape> {
        let points = self.skyline();
        let materials: Vec<u16> = materials.iter().copied().cycle().take(points.len() - 1).collect();
        Shape::chain(&ChainDef { materials: &materials, two_sided: !one_sided, ..ChainDef::new(&points) })
    }

    /// The same as the top of a closed chain.
    pub fn other_ground(&mut self) -> Result<Shape> {
        let points = [self.skyline(), vec![xy(1200, -45), xy(0, -45)]].concat();
        Shape::chain(&ChainDef { closed: true, ..ChainDef::new(&points) })
    }
}

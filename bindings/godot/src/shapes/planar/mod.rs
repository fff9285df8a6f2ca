//! The shapes of `PhysicsServer2D`.

mod build;
mod read;

use carom::planar::{Child, Geometry, OneWay, Shape, Vec2};

use super::{Kind, Placed, rod};
use crate::planar::convert::{meter, within};
use crate::report::Result;

/// In radians. Godot stops whatever meets a one-way shape at less than a right angle to its solid side.
const ONE_WAY_ANGLE: f32 = 1.55;
/// In metres: the range of the depth beyond which a rigid body passes on through a one-way shape.
const ONE_WAY_DEPTHS: [f32; 2] = [0.02, 1.0];

/// A shape's data, checked.
pub enum Form {
    /// It has no points yet.
    Empty,
    Plane {
        normal: Vec2,
        offset: f32,
    },
    Ray {
        length: f32,
        slides: bool,
    },
    Circle {
        radius: f32,
    },
    Cuboid {
        half_extents: Vec2,
    },
    Capsule {
        radius: f32,
        half_height: f32,
    },
    Hull {
        points: Vec<Vec2>,
    },
    /// Runs of segments that lie end to end. Each has two points or more.
    Lines {
        runs: Vec<Vec<Vec2>>,
    },
}

impl Form {
    pub fn kind(&self) -> Kind {
        if matches!(self, Self::Lines { .. }) { Kind::Mesh { one_sided: false } } else { Kind::Convex }
    }
}

/// A thin rod for each segment.
pub fn stand_in(shape: &Shape) -> Option<Shape> {
    let parts = match shape.geometry() {
        Geometry::Chain(chain) => {
            let points = chain.points();
            let ends = points.iter().cycle().skip(1).take(points.len() - usize::from(!chain.is_closed()));
            points.iter().zip(ends).map(|(&start, &end)| rod(start, end - start).ok()).collect()
        }
        Geometry::Compound(compound) => {
            let solid = |run: &Child| Some(Child::new(stand_in(&run.shape)?, run.pose));
            compound.children().iter().map(solid).collect::<Option<Vec<_>>>()
        }
        _ => None,
    };
    Shape::compound(&parts?).ok()
}

pub fn with_rules(placed: &Placed, shape: &Shape) -> Result<Shape> {
    let Some(given) = placed.one_way else { return Ok(shape.clone()) };
    let mut rule = OneWay::new(placed.pose.rotation.conjugate() * given.up);
    (rule.max_angle, rule.depth) =
        (ONE_WAY_ANGLE, within(given.margin / meter(), ONE_WAY_DEPTHS[0], ONE_WAY_DEPTHS[1]));
    shape.one_way(&rule)
}

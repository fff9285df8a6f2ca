//! The shapes of `PhysicsServer3D`.

mod build;
mod read;
mod rounds;

use carom::{Shape, Vec3};

use super::{Kind, Placed};
use crate::report::Result;

/// A shape's data, checked and in Carom's conventions.
pub enum Form {
    /// It has no points or faces yet.
    Empty,
    Plane {
        normal: Vec3,
        offset: f32,
    },
    Ray {
        length: f32,
        slides: bool,
    },
    Sphere {
        radius: f32,
    },
    Cuboid {
        half_extents: Vec3,
    },
    Capsule {
        radius: f32,
        half_height: f32,
    },
    Cylinder {
        radius: f32,
        half_height: f32,
    },
    Hull {
        points: Vec<Vec3>,
    },
    /// Three corners for each triangle, counter-clockwise seen from the front.
    Mesh {
        corners: Vec<Vec3>,
        one_sided: bool,
    },
    /// A height that is not finite is a hole.
    Heights {
        heights: Vec<f32>,
        columns: usize,
    },
}

impl Form {
    pub fn kind(&self) -> Kind {
        match *self {
            Self::Mesh { one_sided, .. } => Kind::Mesh { one_sided },
            Self::Heights { .. } => Kind::Heights,
            _ => Kind::Convex,
        }
    }
}

/// No solid has the outline of a mesh.
pub fn stand_in(_shape: &Shape) -> Option<Shape> {
    None
}

pub fn with_rules(_placed: &Placed, shape: &Shape) -> Result<Shape> {
    Ok(shape.clone())
}

//! Godot's shapes as Carom's. The data is that of `PhysicsServer3D.shape_get_data`, so it may come from any engine.

mod build;
mod read;
mod rounds;

use carom::math::Mat3;
use carom::{Pose, Quat, Shape, Vec3};
use godot::classes::physics_server_3d::ShapeType;
use godot::prelude::*;

use crate::convert::{Frame, to_carom, to_matrix};
use crate::report::Result;

/// A shape's data, checked and in Carom's conventions.
enum Form {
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

/// What a query must know about a shape.
#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    Convex,
    Plane,
    Mesh {
        one_sided: bool,
    },
    Heights,
    /// A separation ray from `start` to `tip`, in the owner's frame. Its shape is a thin rod.
    Ray {
        start: Vec3,
        tip: Vec3,
        slides: bool,
    },
}

/// A shape where its owner has put it.
#[derive(Clone)]
pub struct Placed {
    pub shape: Shape,
    pub pose: Pose,
    pub kind: Kind,
}

/// One of Godot's shapes, from which Carom's are made at any scale.
pub struct ShapeSource {
    form: Form,
    /// Those that were last made, the latest first. Bodies at one scale share their geometry.
    made: Vec<(Mat3, Shape)>,
}

impl Default for ShapeSource {
    fn default() -> Self {
        Self { form: Form::Empty, made: Vec::new() }
    }
}

impl ShapeSource {
    pub fn read(shape_type: ShapeType, data: &Variant) -> Result<Self> {
        Ok(Self { form: Form::read(shape_type, data)?, made: Vec::new() })
    }

    /// The shape under the transform `local`, within an owner that has this stretch. An empty shape gives `None`.
    pub fn place(&mut self, stretch: Mat3, local: Transform3D) -> Result<Option<Placed>> {
        let (matrix, origin) = (stretch * to_matrix(local.basis), stretch * to_carom(local.origin));
        let frame = Frame::new(matrix, origin)?;
        let kind = match self.form {
            Form::Empty => return Ok(None),
            Form::Plane { normal, offset } => {
                let up = (matrix.inverse().transpose() * normal).normalize();
                let position = origin + matrix * (normal * offset);
                let pose = Pose { position, rotation: Quat::from_rotation_arc(Vec3::Y, up) };
                return Ok(Some(Placed { shape: Shape::plane(), pose, kind: Kind::Plane }));
            }
            Form::Ray { length, slides } => return build::rod(origin, matrix.z_axis * length, slides).map(Some),
            Form::Mesh { one_sided, .. } => Kind::Mesh { one_sided },
            Form::Heights { .. } => Kind::Heights,
            _ => Kind::Convex,
        };
        Ok(Some(Placed { shape: self.stretched(frame.stretch)?, pose: frame.pose, kind }))
    }

    fn stretched(&mut self, stretch: Mat3) -> Result<Shape> {
        const MOST_KEPT: usize = 8;

        let shape = match self.made.iter().position(|made| made.0 == stretch) {
            Some(place) => self.made.remove(place).1,
            None => match self.form.shared_scale(stretch) {
                Some(scale) => self.stretched(Mat3::IDENTITY)?.scaled(scale)?,
                None => self.form.build(stretch)?,
            },
        };
        self.made.truncate(MOST_KEPT - 1);
        self.made.insert(0, (stretch, shape.clone()));
        Ok(shape)
    }
}

//! Godot's shapes as Carom's. The data is that of the server's `shape_get_data`, so it may come from any engine.

mod data;

dimension_module!();

use std::cell::OnceCell;

use godot::prelude::*;

use super::api::{ShapeType, Transform};
use super::convert::{DIMENSIONS, Frame, Matrix, Vector, meter, to_carom, to_matrix, turn_from_y};
use super::engine::math::range::MIN_SIZE;
use super::engine::{Child, Pose, Shape};
use super::{api, convert};
use crate::report::Result;
use dimension::Form;

/// In metres: the radius of the rod that stands in for a line, and half the thickness of a flat hull.
const THIN: f32 = 0.001;

/// What a query must know about a shape.
#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    Convex,
    Plane,
    /// Triangles, or segments in the plane.
    Mesh {
        one_sided: bool,
    },
    #[allow(dead_code, reason = "only 3D has it")]
    Heights,
    /// A separation ray from `start` to `tip`, in the owner's frame. Its shape is a thin rod.
    Ray {
        start: Vector,
        tip: Vector,
        slides: bool,
    },
}

/// A shape where its owner has put it.
#[derive(Clone)]
pub struct Placed {
    pub shape: Shape,
    pub pose: Pose,
    pub kind: Kind,
    pub one_way: Option<OneWay>,
    stand_in: OnceCell<Option<Shape>>,
}

/// What makes a shape solid from one side only. Only 2D has it.
#[derive(Clone, Copy)]
pub struct OneWay {
    /// The way that the solid side faces, in the owner's frame.
    pub up: Vector,
    /// A character that is deeper than this passes on.
    pub margin: f32,
}

impl Placed {
    fn new(shape: Shape, pose: Pose, kind: Kind) -> Self {
        Self { shape, pose, kind, one_way: None, stand_in: OnceCell::new() }
    }

    /// The same outline with an inside, so that a query can be made with it.
    pub fn exact_solid(&self) -> Option<&Shape> {
        match self.kind {
            Kind::Convex | Kind::Ray { .. } => Some(&self.shape),
            _ => self.stand_in.get_or_init(|| dimension::stand_in(&self.shape)).as_ref(),
        }
    }

    /// What it moves as, if it can move.
    pub fn solid(&self) -> Option<&Shape> {
        self.exact_solid().or(self.shape.is_solid().then_some(&self.shape))
    }

    /// It as a part of a body, with `shape` as its own or its solid.
    pub fn child(&self, shape: &Shape) -> Result<Child> {
        Ok(Child::new(dimension::with_rules(self, shape)?, self.pose))
    }
}

/// Godot allows a size of zero.
fn at_least(size: f32) -> f32 {
    if size < MIN_SIZE { MIN_SIZE } else { size }
}

fn scale_of(stretch: Matrix) -> Option<Vector> {
    Some(stretch.diagonal()).filter(|&scale| stretch == Matrix::from_diagonal(scale))
}

fn rod(start: Vector, span: Vector) -> Result<Child> {
    let (half, radius) = (span.length() / 2.0, at_least(THIN * meter()));
    let pose = Pose { position: start + span / 2.0, rotation: turn_from_y(span.normalize_or(Vector::Y)) };
    Ok(Child::new(Shape::capsule(radius, if half > radius { half - radius } else { 0.0 })?, pose))
}

/// One of Godot's shapes, from which Carom's are made at any scale.
pub struct ShapeSource {
    form: Form,
    /// Those that were last made, the latest first. Bodies at one scale share their geometry.
    made: Vec<(Matrix, Shape)>,
}

impl Default for ShapeSource {
    fn default() -> Self {
        Self { form: Form::Empty, made: Vec::new() }
    }
}

impl ShapeSource {
    pub fn read(shape_type: ShapeType, data: &Variant) -> Result<Self> {
        let form = if data.is_nil() { Form::Empty } else { Form::read(shape_type, data)? };
        Ok(Self { form, made: Vec::new() })
    }

    /// The shape under the transform `local`, within an owner that has this stretch. An empty shape gives `None`.
    pub fn place(&mut self, stretch: Matrix, local: Transform) -> Result<Option<Placed>> {
        let (matrix, origin) = (stretch * to_matrix(local), stretch * to_carom(local.origin));
        let frame = Frame::new(matrix, origin)?;
        let kind = match self.form {
            Form::Empty => return Ok(None),
            Form::Plane { normal, offset } => {
                let up = (matrix.inverse().transpose() * normal).normalize();
                let position = origin + matrix * (normal * offset);
                let pose = Pose { position, rotation: turn_from_y(up) };
                return Ok(Some(Placed::new(Shape::plane(), pose, Kind::Plane)));
            }
            Form::Ray { length, slides } => {
                // It lies along the last axis.
                let span = matrix.col(DIMENSIONS - 1) * length;
                let (Child { shape, pose, .. }, tip) = (rod(origin, span)?, origin + span);
                return Ok(Some(Placed::new(shape, pose, Kind::Ray { start: origin, tip, slides })));
            }
            _ => self.form.kind(),
        };
        Ok(Some(Placed::new(self.stretched(frame.stretch)?, frame.pose, kind)))
    }

    fn stretched(&mut self, stretch: Matrix) -> Result<Shape> {
        const MOST_KEPT: usize = 8;

        let shape = match self.made.iter().position(|made| made.0 == stretch) {
            Some(place) => self.made.remove(place).1,
            None => match self.form.shared_scale(stretch) {
                Some(scale) => self.stretched(Matrix::IDENTITY)?.scaled(scale)?,
                None => self.form.build(stretch)?,
            },
        };
        self.made.truncate(MOST_KEPT - 1);
        self.made.insert(0, (stretch, shape.clone()));
        Ok(shape)
    }
}

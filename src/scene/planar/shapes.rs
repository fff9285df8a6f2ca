//! The shapes of the plane.

use super::super::math::Vec2;
use super::super::shape::{ChainDef, OneWay, Shape};
use super::super::shapes::{Reader, Shapes};
use crate::Result;
use crate::formats::fields::Fields;

impl<'a> Shapes<'a> {
    pub const OWN_KINDS: [(&'static str, Reader<'a>); 6] = [
        ("circle", |_, fields| Shape::circle(fields.required("radius")?)),
        ("polygon", |_, fields| Shape::polygon(&fields.required::<Vec<Vec2>>("points")?)),
        ("outline", |_, fields| Shape::outline(&fields.required::<Vec<Vec2>>("points")?)),
        ("segment", |_, fields| Shape::segment(fields.required("a")?, fields.required("b")?)),
        ("chain", Self::read_chain),
        ("one_way", Self::read_one_way),
    ];

    fn read_chain(&mut self, fields: &mut Fields<'a>) -> Result<Shape> {
        let points: Vec<Vec2> = fields.required("points")?;
        let materials = self.read_materials(fields)?;
        let mut def = ChainDef { materials: &materials, ..ChainDef::new(&points) };
        fields.set("closed", &mut def.closed)?;
        fields.set("two_sided", &mut def.two_sided)?;
        Shape::chain(&def)
    }

    fn read_one_way(&mut self, fields: &mut Fields<'a>) -> Result<Shape> {
        let shape = self.read_field(fields)?;
        let mut rule = OneWay::new(fields.optional("direction")?.unwrap_or(Vec2::Y));
        fields.set("max_angle", &mut rule.max_angle)?;
        fields.set("depth", &mut rule.depth)?;
        shape.one_way(&rule)
    }
}

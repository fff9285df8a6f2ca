//! A height field as bytes. Its pyramid takes one pass over the heights, so it is made again.

use std::sync::Arc;

use super::super::scale::is_instance_scale;
use super::super::wire::{Renumbering, get_once, is_in_range, put_once};
use super::{HeightField, HeightFieldDef, MAX_SIZE, MIN_SIZE, ONE, Prepared, Real, Samples, TWO, Vec3};
use crate::Result;
use crate::wire::{Reader, Writer, malformed, require};

impl HeightField {
    pub(in super::super) fn put(&self, to: &mut Writer) {
        put_once::<Samples>(to, self.samples.content_hash(), |to| {
            to.field("columns", &(self.columns() as u32));
            to.field("heights", &self.samples.heights);
            to.field("materials", &self.samples.materials);
            to.field("holes", &self.samples.holes);
        });
        to.field("step", &self.step);
    }

    pub(in super::super) fn get(from: &mut Reader<'_>) -> Result<Prepared> {
        let (samples, highest_material) = get_once(from, Samples::get)?;
        let step: Vec3 = from.get()?;
        let is_spaced = [step.x, step.z].iter().all(|side| (MIN_SIZE..=MAX_SIZE * TWO).contains(&side.abs()));
        require(is_spaced && is_instance_scale(Vec3::splat(step.y)), "a height field's scale is out of range")?;
        let field = Self { samples, step };
        let is_within = [field.bounds().min, field.bounds().max].map(Vec3::from_array).into_iter().all(is_in_range);
        require(is_within, "a height field is too large")?;
        Ok(field.prepared(highest_material))
    }
}

impl Samples {
    fn get(from: &mut Reader<'_>) -> Result<(Arc<Self>, u16)> {
        let (columns, heights): (u32, Vec<Real>) = from.get()?;
        let (mut materials, holes): (Vec<u16>, Vec<u64>) = from.get()?;
        let plain = HeightFieldDef::new(&heights, columns as usize, ONE);
        let cells = HeightFieldDef { materials: &materials, ..plain }.check_samples().map_err(malformed)?;
        let words = (cells[0] * cells[1]).div_ceil(64);
        require(holes.is_empty() || holes.len() == words, "a height field's holes do not fit it")?;
        let highest_material = Renumbering::apply(from, &mut materials);
        Ok((Arc::new(Self::new(heights, cells, materials, holes).map_err(malformed)?), highest_material))
    }
}

//! A level as bytes.

use std::sync::OnceLock;

use super::math::INSTANCE;
use super::shape::Renumbering;
use super::state::Materials;
use super::{Handedness, Level, LevelBody};
use crate::wire::{Format, Reader, Wire, Writer, malformed, require, wire_enum};
use crate::{Result, float_mode};

wire_enum!(Handedness { 0 => Right, 1 => Left });

impl Level {
    /// The level as one versioned file with a checksum.
    pub fn to_bytes(&self) -> Vec<u8> {
        Format::Level.sealed(INSTANCE, self)
    }

    /// Reads what [`Level::to_bytes`] wrote, on any platform. The bytes may come from a stranger.
    ///
    /// Truncated or corrupt data, a newer format, and the other number type are each refused by name. Data from another
    /// simulation version opens, with one of [`Level::warnings`].
    pub fn from_bytes(bytes: &[u8]) -> Result<Self> {
        let mut from = Format::Level.open(INSTANCE, bytes)?;
        let level: Self = float_mode::standard(|| from.get_last())?;
        float_mode::standard(|| level.check())?;
        Ok(Self { warnings: from.origin.warning().into_iter().collect(), ..level })
    }

    /// The bodies, with `numbers[n]` for material `n`. Reading them again keeps shared what was shared.
    pub(super) fn renumbered_bodies(&self, numbers: Vec<u16>) -> Result<Vec<LevelBody>> {
        let bytes = Format::Level.sealed(INSTANCE, &self.bodies);
        let mut from = Format::Level.open(INSTANCE, &bytes)?;
        *from.shared.get() = Renumbering(numbers);
        float_mode::standard(|| from.get_last())
    }

    fn check(&self) -> Result<()> {
        require(self.pairs.len() <= Self::MAX_MATERIAL_PAIRS, "it has too many pairs of materials")?;
        let are_ordered = self.pairs.is_sorted_by(|a, b| a.0 < b.0) && self.pairs.iter().all(|pair| pair.0.is_sorted());
        require(are_ordered, "its pairs of materials repeat, or are out of order")?;
        let mut materials = Materials::default();
        for (name, surface) in &self.materials {
            materials.add(name, surface).map_err(malformed)?;
        }
        for ([a, b], surface) in &self.pairs {
            materials.set_pair(*a, *b, Some(surface)).map_err(malformed)?;
        }
        require(self.bodies.is_sorted_by(|a, b| a.key() < b.key()), "its keys repeat, or are out of order")?;
        let highest = self.bodies.iter().map(|body| body.def.material.0.max(body.def.shape.highest_material())).max();
        require(usize::from(highest.unwrap_or(0)) <= self.materials.len(), "a body has a material that is not there")
    }
}

impl Wire for Level {
    fn put(&self, to: &mut Writer) {
        to.field("handedness", &self.handedness);
        to.field("materials", &self.materials);
        to.field("pairs", &self.pairs);
        to.field("bodies", &self.bodies);
    }

    fn get(from: &mut Reader<'_>) -> Result<Self> {
        let (handedness, materials, pairs, bodies) = (from.get()?, from.get()?, from.get()?, from.get()?);
        Ok(Self { handedness, materials, pairs, bodies, warnings: Vec::new(), hash: OnceLock::new() })
    }
}

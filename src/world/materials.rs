//! A world's named materials.

use std::sync::Arc;

use super::World;
use super::command::Command;
use super::state::{MaterialId, Surface};
use crate::{Result, float_mode};

impl World {
    /// Adds a named material, for bodies and for the triangles of meshes. A world holds up to 4,096.
    pub fn add_material(&mut self, name: &str, surface: &Surface) -> Result<MaterialId> {
        let material = Arc::make_mut(&mut self.state.materials).add(name, surface)?;
        self.journal.note(|| Command::AddMaterial { name: name.to_owned(), surface: *surface });
        Ok(material)
    }

    /// Changes a material. Every body wakes.
    pub fn set_material(&mut self, material: MaterialId, surface: &Surface) -> Result<()> {
        Arc::make_mut(&mut self.state.materials).set(material, surface)?;
        self.journal.note(|| Command::SetMaterial { material, surface: *surface });
        self.disturb_all();
        Ok(())
    }

    /// Makes a pair of materials use the values of `surface` as they are, instead of combining their own. `None` undoes
    /// that. Every body wakes.
    pub fn set_material_pair(&mut self, a: MaterialId, b: MaterialId, surface: Option<&Surface>) -> Result<()> {
        float_mode::standard(|| Arc::make_mut(&mut self.state.materials).set_pair(a, b, surface))?;
        self.journal.note(|| Command::SetMaterialPair { a, b, surface: surface.copied() });
        self.disturb_all();
        Ok(())
    }

    /// The material with this name.
    pub fn find_material(&self, name: &str) -> Option<MaterialId> {
        self.state.materials.find(name)
    }

    /// A material's name and surface.
    pub fn material(&self, material: MaterialId) -> Result<(&str, &Surface)> {
        self.state.materials.get("material", material).map(|(name, surface)| (name.as_str(), surface))
    }

    /// The name and surface of each material, in the order of their numbers, which count from 1.
    pub fn materials(&self) -> impl ExactSizeIterator<Item = (&str, &Surface)> {
        self.state.materials.named().iter().map(|(name, surface)| (name.as_str(), surface))
    }

    /// Each pair of materials that has values of its own, in order, with the lesser material first.
    pub fn material_pairs(&self) -> impl ExactSizeIterator<Item = ([MaterialId; 2], Surface)> {
        self.state.materials.pairs()
    }
}

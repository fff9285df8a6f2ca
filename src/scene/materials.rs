//! Surfaces, named materials, and overrides for pairs of them.

use std::collections::{BTreeMap, BTreeSet};

use super::math::DIMENSIONS;
use super::state::{MaterialId, Surface};
use super::world::World;
use crate::formats::dimensions::{SURFACE_FIELDS, check_fields};
use crate::formats::fields::{Fields, FromJson, list, object, refusal, table, unknown_name};
use crate::formats::json::Json;
use crate::{Error, ErrorKind, Result};

/// A scene's materials, by name.
pub struct Materials(BTreeMap<String, MaterialId>);

impl Materials {
    /// An override is put in its place in a sorted list, so the time for all of them grows with the square of this.
    const MAX_PAIRS: usize = 1 << 14;

    /// Reads `materials` and `material_pairs`, and adds them to the world. It may repeat those of its baked level.
    pub fn read(fields: &mut Fields, world: &mut World) -> Result<Self> {
        let add = |name, json| {
            let surface = object(json, |fields| read_surface(fields, Surface::DYNAMIC))?;
            match world.find_material(name) {
                None => world.add_material(name, &surface).map(drop),
                Some(baked) if world.material(baked)?.1.acts_like(&surface) => Ok(()),
                Some(_) => Err(refusal("", "has other values in the baked level; leave it out, or bake that again")),
            }
        };
        fields.with("materials", |json| table(json, add))?;
        let materials = Self(world.materials().map(|(name, _)| name.to_owned()).zip((1..).map(MaterialId)).collect());

        let mut seen = BTreeSet::new();
        let add_pair = |_, json| {
            let (pair, surface) = object(json, |fields| materials.read_pair(fields))?;
            if !seen.insert(pair) {
                return Err(Error::new(ErrorKind::Duplicate, "between", "names the same pair as an earlier entry"));
            }
            world.set_material_pair(pair[0], pair[1], Some(&surface))
        };
        fields.with("material_pairs", |json| list(json, Self::MAX_PAIRS, add_pair))?;
        Ok(materials)
    }

    fn read_pair(&self, fields: &mut Fields) -> Result<([MaterialId; 2], Surface)> {
        let pair = fields.with("between", |json| {
            <[&Json; 2]>::from_json(json)?;
            list(json, 2, |_, name| self.resolve(name))
        })?;
        let mut pair = pair.ok_or_else(|| fields.missing("between"))?;
        pair.sort_unstable();
        Ok(([pair[0], pair[1]], read_coefficients(fields, Surface::DYNAMIC)?))
    }

    pub fn find(&self, name: &str) -> Option<MaterialId> {
        self.0.get(name).copied()
    }

    /// Reads the `material` of a body or a child.
    pub fn read_field(&self, fields: &mut Fields) -> Result<MaterialId> {
        Ok(fields.with("material", |json| self.resolve_or_none(json))?.unwrap_or_default())
    }

    /// The material that a value names. `null` is no material.
    pub fn resolve_or_none(&self, json: &Json) -> Result<MaterialId> {
        if json.is_null() { Ok(MaterialId::NONE) } else { self.resolve(json) }
    }

    fn resolve(&self, json: &Json) -> Result<MaterialId> {
        let found = <&str>::from_json(json).ok().and_then(|name| self.find(name));
        found.ok_or_else(|| unknown_name(json, "one of the scene's materials", self.0.keys().map(String::as_str)))
    }
}

/// Replaces the values of `surface` that the object gives.
pub fn read_surface(fields: &mut Fields, surface: Surface) -> Result<Surface> {
    let mut surface = read_coefficients(fields, surface)?;
    fields.set("restitution_combine", &mut surface.restitution_combine)?;
    fields.set("friction_combine", &mut surface.friction_combine)?;
    Ok(surface)
}

fn read_coefficients(fields: &mut Fields, mut surface: Surface) -> Result<Surface> {
    fields.set("restitution", &mut surface.restitution)?;
    fields.set("tangential_restitution", &mut surface.tangential_restitution)?;
    fields.set("friction", &mut surface.friction)?;
    fields.set("static_friction", &mut surface.static_friction)?;
    fields.set("rolling_resistance", &mut surface.rolling_resistance)?;
    check_fields(fields, SURFACE_FIELDS, DIMENSIONS)?;
    fields.set("twisting_resistance", &mut surface.twisting_resistance)?;
    Ok(surface)
}

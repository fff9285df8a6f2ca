//! One body of a level.

use std::collections::BTreeMap;
use std::collections::btree_map::Entry;

use super::math::{ONE, Pose, Vector, mirrored_turn, spin_parts};
use super::shape::{Digest, Renumbering};
use super::state::{BodyDef, BodyType, SurfaceVelocity};
use super::world::BodyView;
use super::{digest_choice, digest_surface};
use crate::Result;
use crate::wire::{Reader, Wire, Writer, malformed};

/// A static body of a [`Level`](super::Level).
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct LevelBody {
    /// Its name in the scene that it was baked from. It may be empty.
    pub name: String,
    /// What it is made from. It has a key, and its materials have the level's own numbers.
    pub def: BodyDef,
    /// Whether it takes part in the simulation.
    pub is_enabled: bool,
}

impl LevelBody {
    pub(super) fn of(body: BodyView<'_>) -> Self {
        let def = BodyDef {
            key: Some(body.key()),
            position: body.position(),
            rotation: body.rotation(),
            surface: *body.surface(),
            material: body.material(),
            surface_velocity: body.surface_velocity(),
            filter: body.filter(),
            filter_rule: body.filter_rule(),
            sensor: body.is_sensor(),
            reports: body.reports(),
            user_data: body.user_data(),
            ..BodyDef::new(BodyType::Static, body.shape().clone())
        };
        Self { name: String::new(), def, is_enabled: body.is_enabled() }
    }

    /// Its key.
    pub fn key(&self) -> u64 {
        self.def.key.unwrap_or_default()
    }

    pub(super) fn digest(&self, digest: &mut Digest) {
        let def = &self.def;
        digest.words(&[self.key(), def.shape.content_hash()]);
        digest.words(&[def.material.0.into(), def.filter.layers, def.filter.mask]);
        digest.pose(&Pose { position: def.position, rotation: def.rotation });
        digest_surface(digest, &def.surface);
        let belt = [&def.surface_velocity.linear.to_array()[..], &spin_parts(def.surface_velocity.angular)];
        digest.list(&belt, |digest, parts| digest.reals(parts));
        digest.words(&[def.sensor, def.reports.contacts, def.reports.persistence, def.reports.sleep, self.is_enabled]);
        digest_choice(digest, &def.filter_rule);
    }
}

/// Only what a static body has is stored.
impl Wire for LevelBody {
    fn put(&self, to: &mut Writer) {
        let def = &self.def;
        to.field("shape", &def.shape);
        to.field("key", &self.key());
        to.field("position", &def.position);
        to.field("rotation", &def.rotation);
        to.field("surface", &def.surface);
        to.field("material", &def.material);
        to.field("surface_velocity", &Some(def.surface_velocity).filter(|&own| own != SurfaceVelocity::default()));
        to.field("filter", &def.filter);
        to.field("filter_rule", &def.filter_rule);
        to.field("sensor", &def.sensor);
        to.field("reports", &def.reports);
        to.field("user_data", &def.user_data);
        to.field("name", &self.name);
        to.field("is_enabled", &self.is_enabled);
    }

    fn get(from: &mut Reader<'_>) -> Result<Self> {
        let plain = BodyDef::new(BodyType::Static, from.get()?);
        let mut def = BodyDef {
            key: Some(from.get()?),
            position: from.get()?,
            rotation: from.get()?,
            surface: from.get()?,
            material: from.get()?,
            surface_velocity: from.get::<Option<_>>()?.unwrap_or_default(),
            filter: from.get()?,
            filter_rule: from.get()?,
            sensor: from.get()?,
            reports: from.get()?,
            user_data: from.get()?,
            ..plain
        };
        def.check().map_err(malformed)?;
        Renumbering::apply(from, [&mut def.material.0]);
        Ok(Self { name: from.get()?, def, is_enabled: from.get()? })
    }
}

/// Reflects bodies, so that X changes sign. Those that shared a shape still do.
pub(super) fn mirror_all(bodies: &[LevelBody]) -> Result<Vec<LevelBody>> {
    let (mirror, mut shapes) = (Vector::ONE.with_x(-ONE), BTreeMap::new());
    let mirrored = |body: &LevelBody| {
        let BodyDef { position, rotation, surface_velocity: SurfaceVelocity { linear, angular }, .. } = body.def;
        let shape = match shapes.entry(body.def.shape.content_hash()) {
            Entry::Occupied(made) => made.into_mut(),
            Entry::Vacant(place) => place.insert(body.def.shape.scaled(mirror)?),
        };
        let (rotation, angular) = mirrored_turn(rotation, angular);
        let def = BodyDef {
            shape: shape.clone(),
            position: position * mirror,
            rotation,
            surface_velocity: SurfaceVelocity { linear: linear * mirror, angular },
            ..body.def.clone()
        };
        Ok(LevelBody { def, ..body.clone() })
    };
    bodies.iter().map(mirrored).collect()
}

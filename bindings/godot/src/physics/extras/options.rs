//! What a `CaromBody` gives a body: drag, a material, a fuse and so on.

use godot::prelude::*;

use super::super::Physics;
use super::Instance;
use super::convert::Vector;
use super::engine::{BodyDef, BodyId, BodyType, Flight, MaterialId, Shape, Surface, World, WorldDef};
use crate::report::{Result, refusal, reported, warn_once};

#[derive(Clone, PartialEq)]
pub struct Material {
    /// Empty for a surface that is the body's own.
    pub name: String,
    pub surface: Surface,
}

#[derive(Clone, Default, PartialEq)]
pub struct Options {
    pub key: Option<u64>,
    pub air: Flight,
    pub material: Option<Material>,
    /// Lit when the body enters a space.
    pub fuse: Option<f32>,
    pub launch: Launch,
}

/// What only a new body can be given.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Launch {
    pub is_sticky: bool,
    pub has_cosmetic_spin: bool,
    pub release_fraction: f32,
    pub thrower: Instance,
}

impl Material {
    /// Its number in a world, to which it is added if it is new there.
    pub fn enter(&self, world: &mut World) -> Result<MaterialId> {
        if self.name.is_empty() {
            return Ok(MaterialId::NONE);
        }
        let Some(found) = world.find_material(&self.name) else { return world.add_material(&self.name, &self.surface) };
        let plain = |mut surface: Surface| {
            surface.static_friction.get_or_insert(surface.friction);
            surface
        };
        if plain(*world.material(found)?.1) != plain(self.surface) {
            warn_once(format_args!("a space has other values for the material {:?}, and keeps them.", self.name));
        }
        Ok(found)
    }

    /// The same, but its values replace any that the world has.
    pub fn define(&self, world: &mut World) -> Result<MaterialId> {
        if self.name.is_empty() {
            return Err(refusal("the material has no name"));
        }
        match world.find_material(&self.name) {
            Some(found) if *world.material(found)?.1 == self.surface => Ok(found),
            Some(found) => world.set_material(found, &self.surface).map(|()| found),
            None => world.add_material(&self.name, &self.surface),
        }
    }
}

impl Options {
    /// Asks the engine, so that the ranges stand in one place.
    pub fn check(&self) -> Result<()> {
        let mut world = World::new(&WorldDef::default())?;
        let mut def = BodyDef::projectile(Shape::cuboid(Vector::ONE)?, Vector::ZERO, Vector::ZERO);
        (def.flight, def.fuse, def.release_fraction) = (self.air, self.fuse, self.launch.release_fraction);
        if let Some(material) = &self.material {
            (def.surface, def.material) = (material.surface, material.enter(&mut world)?);
        }
        world.add_body(&def).map(drop)
    }
}

impl Physics {
    /// Adds a body's options to the definition with which it is about to enter a space.
    pub(in super::super) fn add_options(&mut self, rid: Rid, space: Rid, def: &mut BodyDef) -> Result<()> {
        let Options { material, fuse, launch, .. } = &self.bodies.get(rid)?.extras.options;
        let thrower = self.body_of_instance(space, launch.thrower).and_then(|it| self.bodies.find(it.to_u64()));
        let world = &mut self.spaces.get_mut(space)?.world;
        if let Some(material) = material {
            def.material = reported("material", material.enter(world)).unwrap_or_default();
        }
        def.fuse = *fuse;
        if def.body_type == BodyType::Dynamic {
            (def.sticky, def.projectile) = (launch.is_sticky, def.projectile || launch.is_sticky);
            (def.cosmetic_spin, def.release_fraction) = (launch.has_cosmetic_spin, launch.release_fraction);
            def.thrower = thrower.map(|body| body.handle);
            self.spaces.get(space)?.extras.check_bounce(def.surface);
        }
        Ok(())
    }

    /// The options must have been checked.
    pub fn set_options(&mut self, rid: Rid, options: Options, watcher: Instance) -> Result<()> {
        if options.key != self.bodies.get(rid)?.extras.options.key {
            self.set_key(rid, options.key)?;
        }
        let body = self.bodies.get_mut(rid)?;
        let old = std::mem::replace(&mut body.extras.options, options.clone());
        (body.air, body.extras.watcher) = (options.air, watcher);
        let Some(space) = self.spaces.find_mut(body.collider.space) else { return Ok(()) };
        space.extras.is_watched |= watcher != 0;
        if options.fuse != old.fuse {
            space.world.set_fuse(body.handle, options.fuse)?;
        }
        if let Some((new, old)) = options.material.as_ref().zip(old.material.as_ref())
            && new.name == old.name
            && new.surface != old.surface
            && !new.name.is_empty()
        {
            new.define(&mut space.world)?;
        }
        if options.launch != old.launch && body.is_rigid() {
            return self.enter_again(rid);
        }
        self.update_surface(rid)?;
        self.update_flight(rid)
    }

    pub fn update_surface(&mut self, rid: Rid) -> Result<()> {
        self.edit_body(rid, |body, world| {
            let material = body.extras.options.material.as_ref().map_or(Ok(MaterialId::NONE), |it| it.enter(world))?;
            for handle in body.handles() {
                if *world.body(handle)?.surface() != body.surface() {
                    world.set_surface(handle, &body.surface())?;
                }
                if world.body(handle)?.material() != material {
                    world.set_body_material(handle, material)?;
                }
            }
            Ok(())
        })
    }

    /// A body loses some options while it is frozen.
    pub(in super::super) fn renew_launch(&mut self, rid: Rid) -> Result<()> {
        if self.bodies.get(rid)?.extras.options.launch == Launch::default() { Ok(()) } else { self.enter_again(rid) }
    }

    /// Calls `work` on a body that must be in a space.
    pub fn with_live_body<T>(&mut self, rid: Rid, work: impl FnOnce(&mut World, BodyId) -> Result<T>) -> Result<T> {
        let body = self.bodies.find(rid.to_u64()).filter(|body| body.collider.space != 0);
        let body = body.ok_or_else(|| refusal("the body is in no space of Carom's"))?;
        let (space, handle) = (Rid::new(body.collider.space), body.handle);
        work(self.world(space)?, handle)
    }
}

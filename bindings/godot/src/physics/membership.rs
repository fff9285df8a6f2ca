//! Puts a body in a space and takes it out, and keeps its shapes there up to date.

use godot::prelude::*;

use super::body::Body;
use super::convert::Pair;
use super::dimension::{SHAPES_WITHOUT_INSIDE, shape_for_none};
use super::engine::{BodyDef, BodyId, BodyType, Filter, Geometry, MassOverride, Pose, Shape, World};
use super::extras::key_of_plane;
use super::shapes::{Kind, Placed};
use super::space::Space;
use super::{Id, Physics};
use crate::report::{Result, reported, warn_once};

impl Body {
    /// Joins the built shapes into that of its main body, and notes the slot of each part.
    pub(super) fn assemble(&mut self) -> Result<Shape> {
        let (mut parts, mut children) = (Vec::new(), Vec::new());
        for (slot, placed) in self.collider.placed() {
            let shape = match placed.kind {
                _ if self.is_rigid() => solid_for(placed, "on a rigid body"),
                Kind::Ray { .. } | Kind::Plane => None,
                _ => Some(&placed.shape),
            };
            if let Some(shape) = shape {
                parts.push(slot);
                children.push(placed.child(shape)?);
            }
        }
        let shape = match &children[..] {
            [] => None,
            // A compound must be a child, or its parts would be taken for slots.
            [only] if only.pose == Pose::IDENTITY && !matches!(only.shape.geometry(), Geometry::Compound(_)) => {
                Some(only.shape.clone())
            }
            _ => reported("a body's shapes are left out", Shape::compound(&children)),
        };
        self.parts = if shape.is_some() { parts } else { Vec::new() };
        shape.map_or_else(shape_for_none, Ok)
    }

    /// Gives each plane a body of its own, because none can be in a compound.
    fn add_planes(&mut self, world: &mut World, pose: Pose) -> Result<()> {
        for slot in 0..if self.is_rigid() { 0 } else { self.collider.built.len() } {
            let Some(placed) = self.collider.built[slot].as_ref().filter(|it| it.kind == Kind::Plane) else { continue };
            let filter = Filter { layers: self.collider.layer, mask: u32::MAX };
            let mut def = self.definition(placed.child(&placed.shape)?.shape, pose.compose(&placed.pose), filter);
            def.key = self.key.map(|key| key_of_plane(key, slot));
            def.material = world.body(self.handle)?.material();
            self.collider.pieces.push((add_or_fall_back(world, def)?, slot));
        }
        Ok(())
    }
}

/// What a shape moves as. If it cannot, a warning says where it is left out.
pub fn solid_for<'a>(placed: &'a Placed, place: &str) -> Option<&'a Shape> {
    if placed.solid().is_none() {
        warn_once(format_args!("{SHAPES_WITHOUT_INSIDE} {place} is left out."));
    }
    placed.solid()
}

/// A node must not be left out of its space for a key that is taken, or a spin that cannot be cosmetic.
fn add_or_fall_back(world: &mut World, mut def: BodyDef) -> Result<BodyId> {
    if def.key.is_some() || def.cosmetic_spin {
        match reported("a body's key or cosmetic spin is left out", world.add_body(&def)) {
            Some(handle) => return Ok(handle),
            None => (def.key, def.cosmetic_spin) = (def.key.filter(|&key| world.find_body(key).is_none()), false),
        }
    }
    world.add_body(&def)
}

impl Space {
    /// Enters a body in the lists that fit it, or takes it out of all.
    pub(super) fn file(&mut self, body: &Body, is_member: bool) {
        let lists = [
            (&mut self.bodies, true),
            (&mut self.pushed, body.is_rigid() && body.constant != Pair::ZERO),
            (&mut self.listeners, body.max_contacts > 0),
            (&mut self.influenced, !body.areas.is_empty()),
        ];
        for (list, fits) in lists {
            if is_member && fits {
                list.insert(body.collider.id)
            } else {
                list.remove(&body.collider.id)
            };
        }
    }

    /// Makes the areas look again at a body that has changed.
    pub(super) fn note_change(&mut self, body: &Body) {
        if body.body_type() == BodyType::Static {
            self.watch.changed_level.insert(body.collider.id);
        }
    }
}

impl Physics {
    pub fn body_create(&mut self) -> Result<Rid> {
        Ok(self.bodies.add(Body::new))
    }

    pub(super) fn free_body(&mut self, rid: Rid) -> Result<()> {
        self.body_set_space(rid, Rid::Invalid)?;
        self.clear_shapes(rid)?;
        let body = self.bodies.get(rid)?;
        let (joints, others) = (body.joints.clone(), body.exceptions.clone());
        joints.into_iter().try_for_each(|joint| self.release_joint(Rid::new(joint)))?;
        others.into_iter().try_for_each(|other| self.body_remove_collision_exception(rid, Rid::new(other)))?;
        for other in self.bodies.get(rid)?.excepted_by.clone() {
            self.body_remove_collision_exception(Rid::new(other), rid)?;
        }
        let body = self.bodies.remove(rid);
        self.discard(body);
        Ok(())
    }

    pub fn body_set_space(&mut self, body: Rid, space: Rid) -> Result<()> {
        self.end_absence(body)?;
        if self.bodies.get(body)?.collider.space == space.to_u64() {
            return Ok(());
        }
        if space.is_valid() {
            self.spaces.get(space)?;
        }
        self.leave_space(body)?;
        if space.is_valid() { self.enter_space(body, space) } else { Ok(()) }
    }

    fn leave_space(&mut self, rid: Rid) -> Result<()> {
        let motion = self.motion(rid);
        let body = self.bodies.get_mut(rid)?;
        let Some(space) = self.spaces.find_mut(body.collider.space) else { return Ok(()) };
        // A body is gone from the world already if that was put back to before it was made.
        if let Ok(motion) = motion {
            body.parked = motion;
            space.world.remove_body(body.handle)?;
        }
        body.collider.remove_pieces(&mut space.world);
        body.parked.pose = body.target.take().unwrap_or(body.parked.pose);
        space.file(body, false);
        space.note_change(body);
        space.driven.remove(&rid.to_u64());
        (body.handle, body.collider.space, body.travel, body.has_news) = (BodyId::NONE, 0, Pair::ZERO, false);
        body.extras.is_muted = false;
        body.areas.clear();
        body.touches.clear();
        Ok(())
    }

    fn enter_space(&mut self, rid: Rid, space_rid: Rid) -> Result<()> {
        let (body, space) = (self.bodies.get(rid)?, self.spaces.get(space_rid)?);
        let field = self.field_of(body, body.parked.pose.position, space);
        self.bodies.get_mut(rid)?.field = field;
        if self.claim(rid, space_rid)? {
            return Ok(());
        }
        let (body, space) = (self.bodies.get_mut(rid)?, self.spaces.get_mut(space_rid)?);
        body.collider.build(&mut self.shapes);
        let (shape, parked) = (body.assemble()?, body.parked);
        let mut def = body.definition(shape, parked.pose, body.filter(body.handle));
        (def.key, def.flight) = (body.key, body.flight(space.world.settings().gravity));
        if body.is_rigid() {
            (def.velocity, def.angular_velocity) = (parked.velocity, parked.spin);
        }
        self.add_options(rid, space_rid, &mut def)?;
        let (body, space) = (self.bodies.get_mut(rid)?, self.spaces.get_mut(space_rid)?);
        body.handle = add_or_fall_back(&mut space.world, def)?;
        (body.collider.space, body.entered_at) = (space_rid.to_u64(), space.steps);
        space.file(body, true);
        space.note_change(body);
        body.add_planes(&mut space.world, parked.pose)?;
        reported("mass properties", body.apply_mass_override(&mut space.world));
        let Pair { linear: force, angular: torque } = std::mem::take(&mut body.parked_push);
        if body.is_rigid() {
            space.world.apply_force(body.handle, force)?;
            space.world.apply_torque(body.handle, torque)?;
        }
        let joints = body.joints.clone();
        self.apply_exceptions(rid)?;
        joints.into_iter().try_for_each(|joint| self.update_joint(Rid::new(joint)))?;
        if parked.is_asleep { self.set_sleeping(rid, true) } else { Ok(()) }
    }

    /// Gives a body in a space its present shapes and mode.
    pub(super) fn rebuild_body(&mut self, rid: Rid) -> Result<()> {
        let body = self.bodies.get_mut(rid)?;
        let Some(space) = self.spaces.find_mut(body.collider.space) else { return Ok(()) };
        space.watch.changed_level.insert(rid.to_u64());
        space.file(body, true);
        let (world, handle) = (&mut space.world, body.handle);
        body.collider.remove_pieces(world);
        body.collider.build(&mut self.shapes);
        let (shape, view) = (body.assemble()?, world.body(handle)?);
        let (pose, velocity, was_rigid) = (view.pose(), view.velocity(), view.body_type() == BodyType::Dynamic);
        // Each call checks the whole body, so the order must keep it valid throughout.
        world.set_mass_override(handle, &MassOverride::default())?;
        if !body.is_rigid() {
            world.set_body_type(handle, body.body_type())?;
        }
        world.set_shape(handle, &shape)?;
        world.set_body_type(handle, body.body_type())?;
        world.set_locks(handle, body.locks())?;
        world.set_filter(handle, body.filter(handle))?;
        world.set_surface_velocity(handle, body.surface_velocity(&pose))?;
        if was_rigid && body.is_rigid() {
            world.set_velocity(handle, velocity)?;
        }
        body.add_planes(world, pose)?;
        reported("mass properties", body.apply_mass_override(world));
        let joints = body.joints.clone();
        self.apply_exceptions(rid)?;
        joints.into_iter().try_for_each(|joint| self.update_joint(Rid::new(joint)))
    }

    fn apply_exceptions(&mut self, rid: Rid) -> Result<()> {
        let body = self.bodies.get(rid)?;
        let others: Vec<Id> = body.exceptions.iter().chain(&body.excepted_by).copied().collect();
        others.into_iter().try_for_each(|other| self.apply_exception(rid, Rid::new(other)))
    }

    /// Two bodies pass through each other if either has an exception for the other.
    pub(super) fn apply_exception(&mut self, first: Rid, second: Rid) -> Result<()> {
        let (a, Some(b)) = (self.bodies.get(first)?, self.bodies.find(second.to_u64())) else { return Ok(()) };
        let is_shared = a.collider.space == b.collider.space && first != second;
        let Some(space) = self.spaces.find_mut(a.collider.space).filter(|_| is_shared) else { return Ok(()) };
        let is_ignored = a.exceptions.contains(&b.collider.id) || a.excepted_by.contains(&b.collider.id);
        a.handles().try_for_each(|a| b.handles().try_for_each(|b| space.world.set_pair_ignored(a, b, is_ignored)))
    }
}

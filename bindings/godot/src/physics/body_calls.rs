//! A body's layers, exceptions, flags and callbacks.

use std::sync::Arc;

use godot::prelude::*;

use super::Physics;
use super::body::{Body, Hooks};
use crate::report::{Error, Result, unsupported};

impl Physics {
    fn set_layers(&mut self, rid: Rid, edit: impl FnOnce(&mut Body)) -> Result<()> {
        let body = self.bodies.get_mut(rid)?;
        let before = (body.collider.layer, body.collider.mask);
        edit(body);
        let is_changed = (body.collider.layer, body.collider.mask) != before;
        let Some(space) = self.spaces.find_mut(body.collider.space).filter(|_| is_changed) else { return Ok(()) };
        space.note_change(body);
        body.handles().try_for_each(|handle| space.world.set_filter(handle, body.filter(handle)))
    }

    pub fn body_set_collision_layer(&mut self, body: Rid, layer: u32) -> Result<()> {
        self.set_layers(body, |body| body.collider.layer = layer)
    }

    pub fn body_set_collision_mask(&mut self, body: Rid, mask: u32) -> Result<()> {
        self.set_layers(body, |body| body.collider.mask = mask)
    }

    pub fn body_set_collision_priority(&mut self, body: Rid, priority: f32) -> Result<()> {
        if !(priority.is_finite() && priority > 0.0) {
            return Err(Error::invalid("priority", priority, "positive"));
        }
        self.bodies.get_mut(body)?.params.priority = priority;
        Ok(())
    }

    pub fn body_get_collision_priority(&self, body: Rid) -> Result<f32> {
        Ok(self.bodies.get(body)?.params.priority)
    }

    pub fn body_set_continuous(&mut self, body: Rid, is_continuous: bool) -> Result<()> {
        self.bodies.get_mut(body)?.params.is_continuous = is_continuous;
        self.edit_body(body, |body, world| {
            world.set_projectile(body.handle, is_continuous || body.extras.options.launch.is_sticky)
        })
    }

    pub fn body_add_collision_exception(&mut self, body: Rid, other: Rid) -> Result<()> {
        self.bodies.get(body)?;
        // Nodes pass areas and soft bodies too. Neither stops a body, so the exception holds already.
        if self.areas.has(other) || self.soft_bodies.has(other) {
            return Ok(());
        }
        if self.bodies.get_mut(other)?.excepted_by.insert(body.to_u64()) {
            self.bodies.get_mut(body)?.exceptions.push(other.to_u64());
        }
        self.apply_exception(body, other)
    }

    pub fn body_remove_collision_exception(&mut self, body: Rid, other: Rid) -> Result<()> {
        self.bodies.get_mut(body)?.exceptions.retain(|&id| id != other.to_u64());
        if let Some(other) = self.bodies.find_mut(other.to_u64()) {
            other.excepted_by.remove(&body.to_u64());
        }
        self.apply_exception(body, other)
    }

    pub fn body_get_collision_exceptions(&self, body: Rid) -> Result<Array<Rid>> {
        Ok(self.bodies.get(body)?.exceptions.iter().copied().map(Rid::new).collect())
    }

    pub fn body_set_max_contacts_reported(&mut self, body: Rid, amount: i32) -> Result<()> {
        let body = self.bodies.get_mut(body)?;
        body.max_contacts = usize::try_from(amount).map_err(|_| Error::invalid("amount", amount, "zero or more"))?;
        body.touches.truncate(body.max_contacts);
        if let Some(space) = self.spaces.find_mut(body.collider.space) {
            space.file(body, true);
        }
        Ok(())
    }

    pub fn body_get_max_contacts_reported(&self, body: Rid) -> Result<i32> {
        Ok(self.bodies.get(body)?.max_contacts as i32)
    }

    pub fn body_set_depth_threshold(&mut self, body: Rid, threshold: f32) -> Result<()> {
        self.bodies.get_mut(body)?.params.depth_threshold = threshold;
        if threshold != 0.0 {
            unsupported("a depth threshold for reported contacts");
        }
        Ok(())
    }

    pub fn body_get_depth_threshold(&self, body: Rid) -> Result<f32> {
        Ok(self.bodies.get(body)?.params.depth_threshold)
    }

    pub fn body_set_omit_force_integration(&mut self, body: Rid, omits: bool) -> Result<()> {
        self.bodies.get_mut(body)?.params.omits_forces = omits;
        self.update_flight(body)
    }

    pub fn body_is_omitting_force_integration(&self, body: Rid) -> Result<bool> {
        Ok(self.bodies.get(body)?.params.omits_forces)
    }

    fn edit_hooks(&mut self, body: Rid, edit: impl FnOnce(&mut Hooks)) -> Result<()> {
        let hooks = &mut self.bodies.get_mut(body)?.hooks;
        let old = Arc::clone(hooks);
        edit(Arc::make_mut(hooks));
        self.discard(old);
        Ok(())
    }

    pub fn body_set_state_sync_callback(&mut self, body: Rid, callable: Callable) -> Result<()> {
        self.edit_hooks(body, |hooks| hooks.sync = callable.is_valid().then(|| callable.to_variant()))
    }

    pub fn body_set_force_integration_callback(&mut self, body: Rid, callable: Callable, data: Variant) -> Result<()> {
        self.edit_hooks(body, |hooks| hooks.integrate = callable.is_valid().then_some((callable, data)))
    }
}
